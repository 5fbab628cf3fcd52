package changelog

import (
	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/source"
)

// findShallowSubBullets puts a wall after each run of bullets that are indented too little for
// Markdown to nest them, as " * Reported by Ann" is below "* Moor late". Each belongs to the note
// above it, so merging either would hand it to another note. One such run in a list may be a slip.
func (b *builder) findShallowSubBullets() {
	const fewestRuns = 2
	runs := 0
	var ends []int // The items of the current list that a less indented one follows.
	for i, item := range b.Blocks {
		if item.Kind != block.Item || i == 0 || b.Blocks[i-1].Kind != block.Item {
			runs, ends = 0, ends[:0]
			continue
		}
		above := b.Blocks[i-1]
		indent, indentAbove := b.indent(item), b.indent(above)
		switch {
		case indent < indentAbove:
			ends = append(ends, i-1)
		case indent > indentAbove && indent < int(above.Column):
			runs++
		}
		if runs < fewestRuns {
			continue
		}
		for _, end := range ends {
			b.facts[end].wallFollows = true
		}
		ends = ends[:0]
	}
}

func (b *builder) indent(item block.Block) int {
	column, _ := source.Indent(b.Text, item.Start, 0)
	return column
}
