package fold

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/rewrite"
	"github.com/notefold/notefold/notes"
)

// A pourer pours branches into one tree, as one decision.
type pourer struct {
	doc      *rewrite.Document
	decision *rewrite.Decision
	habits   habits
	// restyles is set in a roll-up, which makes one release of several. Moved items then take the bullets
	// of the list that they join, and are sorted in. Without it their bytes and their order stay.
	restyles bool
	// keepsNotes is [Limits.KeepsNotes].
	keepsNotes bool
	// prepends is set where the file runs oldest first, so that what arrives goes above a list's own entries.
	prepends bool
	// destination names the receiving tree in reports.
	destination string
	// retitled holds the headings that are to get another title.
	retitled map[int]string
	// bullets holds the items that are to get another bullet or indentation.
	bullets map[int]string
}

// receiving is what a branch knows about its content, once something has been poured into it.
type receiving struct {
	indexed bool
	// received is set once it has been given content.
	received bool
	// has holds the words of its pieces, and of the entries that are no notes.
	has map[string]bool
	// joinable holds the pieces that others may join, by their [pourer.keyOf].
	joinable map[string]*piece
	// opening is the number of pieces of prose above all else.
	opening int
	// byTitle and byMeaning hold its sections, and those within its wrappers.
	byTitle, byMeaning map[string]*branch
	wrappers           []*branch
}

// pour moves all that one branch holds into another. The caller sees to the heading of the emptied one.
func (p *pourer) pour(from, into *branch) {
	p.index(into)
	p.pourPieces(from, into)
	counts := map[string]int{}
	for _, sub := range from.subs {
		counts[titleOf(p.doc, sub.Section)]++
	}
	for _, sub := range from.subs {
		// Labels that come in turns, such as "From" and "To", only make sense in their order.
		inTurns := counts[titleOf(p.doc, sub.Section)] > 1 && !sub.NamesKind()
		if inTurns && !into.has[wordsOf(p.doc, sub.all()...)] {
			p.pour(sub, p.addSub(sub, into, true))
		} else {
			p.pourSub(sub, into)
		}
	}
}

// index records what a branch holds, the first time that it receives.
func (p *pourer) index(b *branch) {
	if b.indexed {
		return
	}
	b.receiving = receiving{
		indexed: true, has: map[string]bool{}, joinable: map[string]*piece{},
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

func (p *pourer) register(pc *piece, b *branch) {
	if pc.sort != list {
		b.has[wordsOf(p.doc, pc.all()...)] = true
	}
	if p.isParagraph(pc) {
		b.has[templateOf(p.doc, pc.blocks[0])] = true
		for _, name := range namesIn(p.doc, pc.blocks[0]) {
			b.has[name] = true
		}
	}
	if pc.sort == introduced { // Its paragraph stands alone in a copy whose items have all been merged.
		b.has[wordsOf(p.doc, pc.blocks...)] = true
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
			for end++; end < len(entries) && isExplanation(p.doc, entries[end]); {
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
	case p.doc.IsFurniture(first), p.isKept(first), p.doc.IsNote(first) && len(unit) == 1:
		return ""
	case strings.HasSuffix(p.doc.Body(first), ":") && len(unit) == 1: // It is a label for the items after it.
		return ""
	case p.restyles && len(unit) == 1 && p.doc.SectionOf(first).Holds() == dialect.People:
		return "person " + markup.Plain(p.doc.Body(first))
	}
	return wordsOf(p.doc, unit...)
}

// keyOf returns what two pieces must share to be joined, or "" for one that joins none.
func (p *pourer) keyOf(pc *piece) string {
	switch pc.sort {
	case list:
		return "list"
	case table: // The delimiter may be as wide as each table needs.
		last := len(pc.blocks) - 1
		columns := strings.Fields(rewrite.Lines(p.doc.Source(pc.blocks[last]))[0].Text)
		return "table " + wordsOf(p.doc, pc.blocks[:last]...) + strings.Join(columns, " ")
	case introduced:
		return "introduced " + wordsOf(p.doc, pc.blocks...)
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

func (p *pourer) pourPieces(from, into *branch) {
	opening := p.openingOf(from)
	goesOn := false // The piece before this one gave instructions, which this one may continue.
	for n, pc := range from.pieces {
		isRepeat := pc.sort != list && !goesOn && p.repeats(pc, into)
		like := into.joinable[p.keyOf(pc)]
		switch {
		case like != nil && pc.sort == nested:
			p.foldSection(pc.branch, like.branch)
		case like != nil:
			p.join(pc, like, into)
		case isRepeat:
			p.removeAll(pc.all(), "a repeat of what "+p.destination+" says")
			continue
		case n < opening:
			p.add(pc, into, into.opening)
			into.opening++
		case pc.sort == list || pc.sort == table && len(pc.blocks) == 1: // Nothing above it may seem to introduce it.
			p.add(pc, into, into.opening)
		default:
			p.add(pc, into, len(into.pieces))
		}
		into.markReceived()
		goesOn = like == nil && p.instructs(pc)
	}
}

// openingOf returns the number of pieces of prose that open a branch, and speak of all that it holds.
// Prose that leads up to instructions stays with those.
func (p *pourer) openingOf(b *branch) int {
	for n, pc := range b.pieces {
		switch {
		case pc.sort == prose:
		case pc.sort == list, pc.sort == table, pc.sort == nested && pc.branch.Opener != outline.IntroOpener:
			return n
		default:
			return 0
		}
	}
	return len(b.pieces)
}

func (p *pourer) instructs(pc *piece) bool {
	return pc.sort == steps || pc.sort == prose && len(pc.blocks) > 1
}

// isKept reports whether a block is a note that no repeat may take with it.
func (p *pourer) isKept(i int) bool { return isKept(p.doc, i) || p.keepsNotes && p.doc.IsNote(i) }

func (b *branch) markReceived() {
	for ; b != nil && !b.received; b = b.parent {
		b.received = true
	}
}

// add inserts a piece that has no like.
func (p *pourer) add(pc *piece, into *branch, at int) {
	first := pc.firstBlock()
	isGroup := pc.sort == nested && pc.branch.Opener == outline.BulletOpener
	if pc.sort != prose || !p.doc.IsFurniture(first) {
		p.reportMove(first, pc.sort == list || pc.sort == table || isGroup)
	}
	if pc.sort == nested {
		pc.branch.parent = into
	}
	pc.hasArrived = true
	into.pieces = slices.Insert(into.pieces, at, pc)
	p.register(pc, into)
}

// join adds the entries of a list or table to its like, less those that it has.
func (p *pourer) join(pc, like *piece, into *branch) {
	p.removeAll(pc.blocks, "what opened a list or table that joins another")
	var arrivals []int
	for unit := range p.unitsOf(pc.entries) {
		key := p.keyOfUnit(unit)
		if key != "" && into.has[key] {
			p.removeAll(unit, "a repeat of what "+p.destination+" says")
			continue
		}
		into.has[key], arrivals = true, append(arrivals, unit...)
	}
	if len(arrivals) > 0 {
		p.reportMove(arrivals[0], true)
		p.receive(like, arrivals)
	}
}

// reportMove reports a move. Changes hold wherever they stand, but prose and known issues may not.
func (p *pourer) reportMove(first int, isList bool) {
	code, message := notes.CodeProse, "this text now stands in "+p.destination+": check that it holds there"
	switch {
	case isList && p.doc.SectionOf(first).Kind != dialect.KnownIssue:
		code, message = notes.CodeMoved, "moved this list to "+p.destination
	case p.restyles && prereleaseWords.MatchString(markup.Plain(p.doc.Body(first))):
		message = "this text speaks of a pre-release, and now stands in " + p.destination + ": edit or remove it"
	}
	p.decision.Report(first, code, message)
}

var prereleaseWords = regexp.MustCompile(
	`(?i)\b(?:pre-?release|release candidate|alpha|beta|rc\d*)\b|\d(?:a|b|rc|\.dev)\d`)

// removeAll removes blocks. The report on a table's head covers its rows.
func (p *pourer) removeAll(blocks []int, what string) {
	for n, i := range blocks {
		if p.doc.Blocks[i].Kind == block.Row && n > 0 && blocks[n-1] == i-1 {
			p.decision.Drop(i)
		} else {
			p.decision.Remove(i, what)
		}
	}
}

// foldSection pours a section into its like, and removes its heading.
func (p *pourer) foldSection(from, into *branch) {
	if from.head != rewrite.None {
		what := fmt.Sprintf("the heading %q, whose content joins line %d", from.Title, p.doc.Line(into.head))
		p.decision.Fold(from.head, into.head, what)
	}
	if from.closer != rewrite.None {
		p.decision.Remove(from.closer, "the end of a <details> block that joins another")
	}
	p.pour(from, into)
}
