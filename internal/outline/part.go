package outline

import "github.com/notefold/notefold/internal/block"

// blocksPerPart is small, so that cores which share the parts finish together.
const blocksPerPart = 16

// A Part is a run of blocks whose notes can be read on their own.
type Part struct {
	// MostNotes is a bound on the number of its notes.
	MostNotes int

	from, to int
	sections []*Section // Those known so far.
}

// Parts returns the number of parts.
func (o *Outline) Parts() int { return (len(o.Blocks) + blocksPerPart - 1) / blocksPerPart }

// MostNotes returns the sum of the parts' bounds.
func (o *Outline) MostNotes() int { return o.mostNotes(o.Blocks) }

func (o *Outline) part(from int) Part {
	to := min(from+blocksPerPart, len(o.Blocks))
	return Part{MostNotes: o.mostNotes(o.Blocks[from:to]), from: from, to: to, sections: o.Sections}
}

func (o *Outline) mostNotes(blocks []block.Block) int {
	n := 0
	for i := range blocks {
		switch b := &blocks[i]; {
		case b.Nested && o.mayGroup(b):
			n += b.EndLine - b.Line
		case b.Kind == block.Item, b.Kind == block.Row:
			n++
		}
	}
	return n
}
