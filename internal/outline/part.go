package outline

import "github.com/notefold/notefold/internal/block"

// blocksPerPart is small, so that cores which share the parts finish together.
const blocksPerPart = 16

// A Part is a run of blocks whose notes can be read on their own.
type Part struct {
	Index int // Among the parts of the outline.

	from, to int
	sections []*Section // Those known so far.
}

// Parts returns the number of parts.
func (o *Outline) Parts() int { return (len(o.Blocks) + blocksPerPart - 1) / blocksPerPart }

func (o *Outline) part(from int) Part {
	return Part{Index: from / blocksPerPart, from: from, to: min(from+blocksPerPart, len(o.Blocks)), sections: o.Sections}
}

// MostNotes returns a bound on the number of notes in each part, and their sum.
func (o *Outline) MostNotes() (each []int, sum int) {
	each = make([]int, o.Parts())
	for i := range o.Blocks {
		n := 0
		switch b := &o.Blocks[i]; {
		case b.Nested && o.mayGroup(b):
			n = b.EndLine - b.Line
		case b.Kind == block.Item, b.Kind == block.Row:
			n = 1
		}
		each[i/blocksPerPart] += n
		sum += n
	}
	return each, sum
}
