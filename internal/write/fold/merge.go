package fold

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A Merger merges trees into one, as a single decision. What moves keeps its order, and its bytes but for indentation.
type Merger struct {
	Doc      *rewrite.Document
	Decision *rewrite.Decision
	// Destination names the receiving tree in reports.
	Destination string
	// KeepsNotes is [Limits.KeepsNotes].
	KeepsNotes bool
	// BelongsAbove places a section that the receiving tree lacks, as [UsualOrder.BelongsAbove] does.
	BelongsAbove func(a, b *Tree) int
	// Says, if it is set, returns the statements of a lone paragraph or of an entry that is no note. Such a
	// block is a repeat where the receiving section makes them all, and not only where that has its very words.
	Says func(block int) []string

	// Moves holds what the merges so far have moved. The caller reports them.
	Moves []Move

	titles  map[int]string // The headings that are to get another title.
	bullets map[int]string // The items that are to get another bullet or indentation.
}

// A Move is a piece that now stands in the receiving tree.
type Move struct {
	// Block is the first of the piece.
	Block int
	// IsRoutine is set for a list of changes, which hold wherever they stand. Prose and known issues may not.
	IsRoutine bool
}

// Merge moves all that one tree holds into another. The caller sees to the heading of the emptied one.
func (m *Merger) Merge(from, into *Tree) {
	m.buildIndex(into)
	m.mergePieces(from, into)
	counts := map[string]int{}
	for _, sub := range from.Subs {
		counts[titleOf(m.Doc, sub.Section)]++
	}
	for _, sub := range from.Subs {
		// Labels that come in turns, such as "From" and "To", only make sense in their order.
		inTurns := counts[titleOf(m.Doc, sub.Section)] > 1 && !sub.NamesKind()
		if inTurns && !into.index.words[m.Doc.Words(sub.Blocks()...)] {
			m.Merge(sub, m.addSub(sub, into, true))
		} else {
			m.mergeSub(sub, into)
		}
	}
}

// MergeSection merges a section into its counterpart, and removes its heading.
func (m *Merger) MergeSection(from, into *Tree) {
	if from.Head != changelog.None {
		what := fmt.Sprintf("the heading %q, whose content joins line %d", from.Title, m.Doc.Line(into.Head))
		m.Decision.Fold(from.Head, into.Head, what)
	}
	if from.closer != changelog.None {
		m.Decision.Remove(from.closer, "the end of a <details> block that joins another")
	}
	m.Merge(from, into)
}

func (m *Merger) mergePieces(from, into *Tree) {
	opening := countOpening(from)
	continuesInstructions := false // Such a piece stays even if it is a repeat, as "Then restart." may be.
	for n, p := range from.Pieces {
		counterpart := into.index.joinable[m.joinKey(p)]
		if counterpart == nil && !continuesInstructions && m.isRepeat(p, into) {
			m.removeRepeat(p.Blocks())
			continue
		}
		switch {
		case counterpart != nil && p.Kind == Nested:
			m.MergeSection(p.Section, counterpart.Section)
		case counterpart != nil:
			m.join(p, counterpart, into)
		case n < opening: // Opening prose follows opening prose.
			m.add(p, into, into.index.opening)
			into.index.opening++
		case p.standsAlone() && !m.followsItem(p): // Further down, another paragraph would seem to introduce it.
			m.add(p, into, into.index.opening)
		default:
			m.add(p, into, len(into.Pieces))
		}
		into.markGained()
		continuesInstructions = counterpart == nil && p.givesInstructions()
	}
}

func (p *Piece) standsAlone() bool {
	return p.Kind == changelog.List || p.Kind == changelog.Table && len(p.Lead) == 1
}

// followsItem finds a table right below a list, which may be a part of its last item that was not indented.
func (m *Merger) followsItem(p *Piece) bool {
	return p.Kind == changelog.Table && m.Doc.Blocks[p.firstBlock()-1].Kind == block.Item
}

func (p *Piece) givesInstructions() bool {
	return p.Kind == changelog.Steps || p.Kind == changelog.Prose && len(p.Lead) > 1
}

// countOpening returns the number of pieces of prose that open a tree, and speak of all that it holds.
// Prose that leads up to instructions stays with those.
func countOpening(d *Tree) int {
	for n, p := range d.Pieces {
		switch {
		case p.Kind == changelog.Prose:
		case p.Kind == changelog.List, p.Kind == changelog.Table,
			p.Kind == Nested && p.Section.Opener != changelog.IntroOpener:
			return n
		default:
			return 0
		}
	}
	return len(d.Pieces)
}

func (d *Tree) markGained() {
	for ; d != nil && !d.HasGained; d = d.parent {
		d.HasGained = true
	}
}

// goesOnAt reports whether the opening prose of a tree goes on, at the given piece, to a list that it introduces.
func (d *Tree) goesOnAt(at int) bool {
	if at == 0 || at == len(d.Pieces) || d.Pieces[at].HasMoved {
		return false
	}
	return d.Pieces[at].Kind == changelog.IntroducedList || d.Pieces[at].Kind == changelog.Steps
}

// add inserts a piece that has no counterpart.
func (m *Merger) add(p *Piece, into *Tree, at int) {
	first := p.firstBlock()
	isGroup := p.Kind == Nested && p.Section.Opener == changelog.BulletOpener
	switch {
	case p.standsAlone() && into.goesOnAt(at):
		message := "this list now stands within the text of " + m.Destination + ": check its place"
		m.Decision.Report(first, changelog.CodeProse, message)
	case p.Kind != changelog.Prose || !m.Doc.IsLayout(first):
		m.recordMove(first, p.Kind == changelog.List || p.Kind == changelog.Table && !m.followsItem(p) || isGroup)
	}
	if p.Kind == Nested {
		p.Section.parent = into
	}
	p.HasMoved = true
	into.Pieces = slices.Insert(into.Pieces, at, p)
	m.indexPiece(p, into.index)
}

// join adds the entries of a list or table to its counterpart, less those that it has.
func (m *Merger) join(p, counterpart *Piece, into *Tree) {
	m.Remove(p.Lead, "what opened a list or table that joins another")
	var arrivals []int
	for entry := range m.withExplanations(p.Entries) {
		if m.mayGoAsRepeat(entry) {
			if m.isSaid(entry, into.index) {
				m.removeRepeat(entry)
				continue
			}
			m.indexWords(entry, into.index)
		}
		arrivals = append(arrivals, entry...)
	}
	if len(arrivals) > 0 {
		m.recordMove(arrivals[0], true)
		counterpart.Arrivals = append(counterpart.Arrivals, arrivals)
	}
}

func (m *Merger) recordMove(first int, isList bool) {
	m.Moves = append(m.Moves, Move{first, isList && m.Doc.SectionOf(first).Kind != dialect.KnownIssue})
}

// ReportMove reports one of the Moves.
func (m *Merger) ReportMove(move Move) {
	if move.IsRoutine {
		m.Decision.Report(move.Block, changelog.CodeMoved, "moved this list to "+m.Destination)
		return
	}
	message := "this text now stands in " + m.Destination + ": check that it holds there"
	m.Decision.Report(move.Block, changelog.CodeProse, message)
}

func (m *Merger) reportMoves() {
	for _, move := range m.Moves {
		m.ReportMove(move)
	}
}

func (m *Merger) removeRepeat(blocks []int) {
	m.Remove(blocks, "a repeat of what "+m.Destination+" says")
}

// Remove removes blocks, and reports them as what the words name. The report on a table's head covers its rows.
func (m *Merger) Remove(blocks []int, what string) {
	for n, i := range blocks {
		if m.Doc.Blocks[i].Kind == block.Row && n > 0 && blocks[n-1] == i-1 {
			m.Decision.Drop(i)
		} else {
			m.Decision.Remove(i, what)
		}
	}
}
