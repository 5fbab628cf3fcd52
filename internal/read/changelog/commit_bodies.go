package changelog

import (
	"slices"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/source"
)

// findCommitBodies marks the edges of the lists that belong to a commit's message. Some generators
// print that below the commit's note without indentation, and a squashed commit's list repeats its
// title. So "- **gate**: Open in fog (abc1234)" is followed by "* fix(gate): open in fog".
//
// Each edge will be a wall. One such list may be a note that someone added by hand, so it takes several.
func (b *builder) findCommitBodies() {
	const fewestEdges = 4
	var edges []int
	above := -1 // The last item since a heading.
	for i, item := range b.Blocks {
		switch item.Kind {
		case block.Heading:
			above = -1
		case block.Item:
			if above >= 0 && b.isEdgeOfBody(b.Blocks[above], item) {
				edges = append(edges, i)
			}
			above = i
		default:
		}
	}
	if len(edges) < fewestEdges {
		return
	}
	for _, i := range edges {
		b.facts[i].isEdgeOfBody = true
	}
}

// isEdgeOfBody reports whether two items stand apart, have different markers, and only one cites a commit.
func (b *builder) isEdgeOfBody(above, item block.Block) bool {
	if item.Line == above.EndLine+1 || b.marker(above) == b.marker(item) {
		return false
	}
	return b.citesCommit(above) != b.citesCommit(item)
}

func (b *builder) marker(item block.Block) byte { return b.Text[source.SkipSpace(b.Text, item.Start)] }

func (b *builder) citesCommit(item block.Block) bool {
	b.ReadEntry(&b.entry, item)
	return slices.ContainsFunc(b.entry.Citations, func(c cite.Citation) bool { return c.Ref.Commit != "" })
}
