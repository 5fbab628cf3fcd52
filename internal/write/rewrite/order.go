package rewrite

import (
	"cmp"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
)

// An order is the output that a plan asks for, as a list of the document's blocks.
type order struct {
	doc     *Document
	entries []entry
	// edits, causes and moves are by block. A cause is the id of the decision that edits or moves the block.
	edits   []*edit
	causes  map[int]int
	moves   []bool
	reports []changelog.Diagnostic
	// blamed holds for each decision at fault the first block that it makes read wrongly.
	blamed map[int]int
	// dropsNotes is set for a plan that drops notes and moves nothing. One that moves blocks may join parts on purpose.
	dropsNotes bool
	// caused holds the keys of causes in order, once there is something to blame.
	caused []int
}

// An entry is one block of the output.
type entry struct {
	Placed
	start, end int // Its place in the output, once that is written.
}

func (p *Plan) order() *order {
	doc := p.doc
	o := &order{doc: doc, causes: make(map[int]int, len(p.decisions)), blamed: map[int]int{}}
	o.edits, o.moves = make([]*edit, len(doc.Blocks)), make([]bool, len(doc.Blocks))
	following := map[int][]Placed{}
	for _, d := range p.decisions {
		o.reports = append(o.reports, d.reports...)
		for n := range d.edits {
			e := &d.edits[n]
			if o.drops(e.block) { // A block that goes needs no other edit.
				continue
			}
			o.edits[e.block], o.causes[e.block] = e, d.id
			o.dropsNotes = o.dropsNotes || e.drop && doc.IsNote(e.block)
		}
		for _, r := range d.runs {
			following[r.after] = append(following[r.after], r.blocks...)
			for _, placed := range r.blocks {
				o.moves[placed.Block], o.causes[placed.Block] = true, d.id
			}
		}
	}
	o.dropsNotes = o.dropsNotes && len(following) == 0
	o.entries = make([]entry, 0, len(doc.Blocks))
	for i := range doc.Blocks {
		if !o.moves[i] && !o.drops(i) {
			o.entries = append(o.entries, entry{Placed: Placed{i, doc.Home(i)}})
		}
		for _, placed := range following[i] {
			if !o.drops(placed.Block) {
				o.entries = append(o.entries, entry{Placed: placed})
			}
		}
	}
	o.dropEmptied()
	return o
}

// blockAt returns the block that is meant to be the nth of the output, or None if there are fewer.
func (o *order) blockAt(n int) int {
	if n >= len(o.entries) {
		return changelog.None
	}
	return o.entries[n].Block
}

// drops reports whether there is such a block, and it goes.
func (o *order) drops(i int) bool {
	return i >= 0 && i < len(o.edits) && o.edits[i] != nil && o.edits[i].drop
}

// handOver tells the verified output where its blocks came from, and what has been done.
func (o *order) handOver(out *Document) {
	doc, was := o.doc, make([]int, len(o.entries))
	for n, e := range o.entries {
		was[n] = e.Block
	}
	out.descendFrom(doc, was)
	out.Reports = slices.Concat(doc.Reports, o.reports)
	slices.SortStableFunc(out.Reports, func(a, b changelog.Diagnostic) int { return cmp.Compare(a.Line, b.Line) })
	for i, e := range o.edits {
		if o.drops(i) && e.successor != changelog.None {
			out.successors[doc.Origin(i)] = doc.Origin(e.successor)
		}
	}
}
