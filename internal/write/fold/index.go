package fold

import (
	"iter"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// An index is what a tree holds, in the form that a merge looks it up by.
type index struct {
	// words holds those of its pieces, of its sections that name no kind, and of the entries that may be repeats.
	words map[string]bool
	// statements holds what [Merger.Says] of its paragraphs and entries.
	statements map[string]bool
	// joinable holds the pieces that others may join, by their [Merger.joinKey].
	joinable map[string]*Piece
	// opening is the number of pieces of prose above all else.
	opening int
	// byTitle and byMeaning hold its sections, and those within its wrappers.
	byTitle, byMeaning map[string]*Tree
	wrappers           []*Tree
}

// buildIndex records what a tree holds, the first time that it receives.
func (m *Merger) buildIndex(d *Tree) {
	if d.index != nil {
		return
	}
	d.index = &index{
		words: map[string]bool{}, statements: map[string]bool{}, joinable: map[string]*Piece{},
		byTitle: map[string]*Tree{}, byMeaning: map[string]*Tree{},
	}
	for n, own := range d.Pieces {
		m.indexPiece(own, d.index)
		if own.Kind == changelog.Prose && d.index.opening == n {
			d.index.opening++
		}
	}
	for _, sub := range d.Subs {
		m.indexSub(sub, d)
		if sub.Opener != changelog.LabelOpener {
			continue
		}
		for _, p := range sub.Pieces { // A label speaks only of its list. The prose after that is the tree's own.
			if p.Kind == changelog.Prose {
				m.indexWords(p.Lead, d.index)
			}
		}
	}
}

func (m *Merger) indexPiece(p *Piece, in *index) {
	if p.Kind != changelog.List {
		m.indexWords(p.Blocks(), in)
	}
	if p.Kind == changelog.IntroducedList { // Its paragraph stands alone in a copy whose items have all been merged.
		in.words[m.Doc.Words(p.Lead...)] = true
	}
	if key := m.joinKey(p); key != "" && in.joinable[key] == nil {
		in.joinable[key] = p
	}
	for entry := range m.withExplanations(p.Entries) {
		if m.mayGoAsRepeat(entry) {
			m.indexWords(entry, in)
		}
	}
}

func (m *Merger) indexWords(blocks []int, in *index) {
	in.words[m.Doc.Words(blocks...)] = true
	for _, statement := range m.statements(blocks) {
		in.statements[statement] = true
	}
}

func (m *Merger) statements(blocks []int) []string {
	if m.Says == nil || len(blocks) != 1 {
		return nil
	}
	return m.Says(blocks[0])
}

// isSaid reports whether a section has the words of some blocks, or makes all their statements.
func (m *Merger) isSaid(blocks []int, in *index) bool {
	if in.words[m.Doc.Words(blocks...)] {
		return true
	}
	statements := m.statements(blocks)
	return len(statements) > 0 && !slices.ContainsFunc(statements, func(s string) bool { return !in.statements[s] })
}

// isRepeat reports whether a tree already says what a piece says.
func (m *Merger) isRepeat(p *Piece, in *Tree) bool {
	blocks := p.Blocks()
	switch {
	case p.Kind == changelog.List: // Its entries are judged one by one, once it joins another.
		return false
	case p.Kind == changelog.Prose && strings.HasPrefix(m.Doc.Body(blocks[0]), "<"): // A tag may close something.
		return false
	}
	return !slices.ContainsFunc(blocks, m.mustStay) && m.isSaid(blocks, in.index)
}

// mustStay reports whether a block must not go as part of a repeat.
func (m *Merger) mustStay(i int) bool { return m.Doc.MarksKeep(i) || m.KeepsNotes && m.Doc.IsNote(i) }

// withExplanations yields each entry of a list together with its explanation.
func (m *Merger) withExplanations(entries []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for start, end := 0, 0; start < len(entries); start = end {
			for end++; end < len(entries) && m.Doc.IsExplanation(entries[end]); {
				end++
			}
			if !yield(entries[start:end]) {
				return
			}
		}
	}
}

// mayGoAsRepeat reports whether an entry and its explanation are removed where the list has them already.
// A plain note is left to package group, which can tell more. An item that ends in a colon labels those after it.
func (m *Merger) mayGoAsRepeat(entry []int) bool {
	first := entry[0]
	if m.Doc.IsLayout(first) || m.mustStay(first) {
		return false
	}
	return len(entry) > 1 || !m.Doc.IsNote(first) && !strings.HasSuffix(m.Doc.Body(first), ":")
}

// joinKey returns what two pieces must share to be joined, or "" for one that joins none.
func (m *Merger) joinKey(p *Piece) string {
	switch {
	case p.Kind == changelog.List:
		return "list"
	case p.Kind == changelog.Table: // The delimiter may be as wide as each table needs.
		last := len(p.Lead) - 1
		columns := strings.Fields(rewrite.Lines(m.Doc.Source(p.Lead[last]))[0].Text)
		return "table " + m.Doc.Words(p.Lead[:last]...) + strings.Join(columns, " ")
	case p.Kind == changelog.IntroducedList:
		return "introduced " + m.Doc.Words(p.Lead...)
	case p.Kind == Nested && !p.Section.opensWithSteps():
		return titleOf(m.Doc, p.Section.Section)
	}
	return ""
}
