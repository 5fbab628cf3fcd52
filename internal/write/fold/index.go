package fold

import (
	"iter"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// receiving is what a branch knows about its content, once something has been poured into it.
type receiving struct {
	indexed bool
	// received is set once it has been given content.
	received bool
	// has holds the words of its pieces, of its sections that name no kind, and of the entries that are no notes.
	has map[string]bool
	// templates holds the [templateOf] its paragraphs, and people the names that it thanks.
	templates, people map[string]bool
	// joinable holds the pieces that others may join, by their [pourer.keyOf].
	joinable map[string]*piece
	// opening is the number of pieces of prose above all else.
	opening int
	// byTitle and byMeaning hold its sections, and those within its wrappers.
	byTitle, byMeaning map[string]*branch
	wrappers           []*branch
}

// index records what a branch holds, the first time that it receives.
func (p *pourer) index(b *branch) {
	if b.indexed {
		return
	}
	b.receiving = receiving{
		indexed: true, joinable: map[string]*piece{},
		has: map[string]bool{}, templates: map[string]bool{}, people: map[string]bool{},
		byTitle: map[string]*branch{}, byMeaning: map[string]*branch{},
	}
	for n, own := range b.pieces {
		p.register(own, b)
		if own.sort == prose && b.opening == n {
			b.opening++
		}
	}
	for _, sub := range b.subs {
		p.registerSub(sub, b)
	}
}

// register records one piece of a branch.
func (p *pourer) register(pc *piece, b *branch) {
	if pc.sort != list {
		b.has[p.doc.Words(pc.all()...)] = true
	}
	if p.isParagraph(pc) {
		b.templates[templateOf(p.doc, pc.blocks[0])] = true
		for _, name := range namesIn(p.doc, pc.blocks[0]) {
			b.people[name] = true
		}
	}
	if pc.sort == introduced { // Its paragraph stands alone in a copy whose items have all been merged.
		b.has[p.doc.Words(pc.blocks...)] = true
	}
	if key := p.keyOf(pc); key != "" && b.joinable[key] == nil {
		b.joinable[key] = pc
	}
	for unit := range p.unitsOf(pc.entries) {
		if key := p.keyOfUnit(unit); key != "" {
			b.has[key] = true
		}
	}
}

// unitsOf yields each entry of a list together with its explanation.
func (p *pourer) unitsOf(entries []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for start, end := 0, 0; start < len(entries); start = end {
			for end++; end < len(entries) && p.doc.IsExplanation(entries[end]); {
				end++
			}
			if !yield(entries[start:end]) {
				return
			}
		}
	}
}

// keyOfUnit returns what an entry must share with another to be dropped as its repeat, or "" if it never is.
// A plain note is left to the merge, which can tell more. A person is known by name, whatever the link says.
func (p *pourer) keyOfUnit(unit []int) string {
	first := unit[0]
	switch {
	case p.doc.IsFurniture(first), p.mustStay(first), p.doc.IsNote(first) && len(unit) == 1:
		return ""
	case strings.HasSuffix(p.doc.Body(first), ":") && len(unit) == 1: // It is a label for the items after it.
		return ""
	case p.restyles && len(unit) == 1 && p.doc.SectionOf(first).Holds() == dialect.People:
		return markup.Plain(p.doc.Body(first))
	}
	return p.doc.Words(unit...)
}

// keyOf returns what two pieces must share to be joined, or "" for one that joins none.
func (p *pourer) keyOf(pc *piece) string {
	switch pc.sort {
	case list:
		return "list"
	case table: // The delimiter may be as wide as each table needs.
		last := len(pc.blocks) - 1
		columns := strings.Fields(rewrite.Lines(p.doc.Source(pc.blocks[last]))[0].Text)
		return "table " + p.doc.Words(pc.blocks[:last]...) + strings.Join(columns, " ")
	case introduced:
		return "introduced " + p.doc.Words(pc.blocks...)
	case nested:
		if !pc.branch.opensWithSteps() {
			return titleOf(p.doc, pc.branch.Section)
		}
	case prose, steps:
	}
	return ""
}

func (b *branch) opensWithSteps() bool {
	return len(b.pieces) > 0 && b.pieces[0].sort == steps && len(b.pieces[0].blocks) == 0
}
