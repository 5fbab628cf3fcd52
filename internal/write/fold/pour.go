package fold

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/rewrite"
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
	// unmoved is the release whose heading the receiving tree has. Its lists only seem to move.
	unmoved *changelog.Release
	// retitled holds the headings that are to get another title.
	retitled map[int]string
	// bullets holds the items that are to get another bullet or indentation.
	bullets map[int]string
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
		if inTurns && !into.has[p.doc.Words(sub.all()...)] {
			p.pour(sub, p.addSub(sub, into, true))
		} else {
			p.pourSub(sub, into)
		}
	}
}

func (p *pourer) pourPieces(from, into *branch) {
	opening := countOpening(from)
	continuesInstructions := false // Such a piece stays even if it is a repeat, as "Then restart." may be.
	for n, pc := range from.pieces {
		like := into.joinable[p.keyOf(pc)]
		if like == nil && !continuesInstructions && p.repeats(pc, into) {
			p.removeAll(pc.all(), "a repeat of what "+p.destination+" says")
			continue
		}
		switch {
		case like != nil && pc.sort == nested:
			p.foldSection(pc.branch, like.branch)
		case like != nil:
			p.join(pc, like, into)
		case n < opening: // Opening prose follows opening prose.
			p.add(pc, into, into.opening)
			into.opening++
		case pc.standsAlone(): // Further down, another paragraph would seem to introduce it.
			p.add(pc, into, into.opening)
		default:
			p.add(pc, into, len(into.pieces))
		}
		into.markReceived()
		continuesInstructions = like == nil && pc.givesInstructions()
	}
}

func (p *piece) standsAlone() bool { return p.sort == list || p.sort == table && len(p.blocks) == 1 }

// countOpening returns the number of pieces of prose that open a branch, and speak of all that it holds.
// Prose that leads up to instructions stays with those.
func countOpening(b *branch) int {
	for n, pc := range b.pieces {
		switch {
		case pc.sort == prose:
		case pc.sort == list, pc.sort == table, pc.sort == nested && pc.branch.Opener != changelog.IntroOpener:
			return n
		default:
			return 0
		}
	}
	return len(b.pieces)
}

func (p *piece) givesInstructions() bool {
	return p.sort == steps || p.sort == prose && len(p.blocks) > 1
}

// mustStay reports whether a block must not go as part of a repeat.
func (p *pourer) mustStay(i int) bool { return p.doc.MarksKeep(i) || p.keepsNotes && p.doc.IsNote(i) }

func (b *branch) markReceived() {
	for ; b != nil && !b.received; b = b.parent {
		b.received = true
	}
}

// add inserts a piece that has no like.
func (p *pourer) add(pc *piece, into *branch, at int) {
	first := pc.firstBlock()
	isGroup := pc.sort == nested && pc.branch.Opener == changelog.BulletOpener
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
	code, message := changelog.CodeProse, "this text now stands in "+p.destination+": check that it holds there"
	switch {
	case isList && p.doc.SectionOf(first).Kind != dialect.KnownIssue:
		if p.doc.SectionOf(first).Release == p.unmoved && p.unmoved != nil {
			return
		}
		code, message = changelog.CodeMoved, "moved this list to "+p.destination
	case p.restyles && prereleaseWords().MatchString(markup.Plain(p.doc.Body(first))):
		message = "this text speaks of a pre-release, and now stands in " + p.destination + ": edit or remove it"
	}
	p.decision.Report(first, code, message)
}

var prereleaseWords = lazy.Pattern(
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
	if from.head != changelog.None {
		what := fmt.Sprintf("the heading %q, whose content joins line %d", from.Title, p.doc.Line(into.head))
		p.decision.Fold(from.head, into.head, what)
	}
	if from.closer != changelog.None {
		p.decision.Remove(from.closer, "the end of a <details> block that joins another")
	}
	p.pour(from, into)
}
