package draft

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/source"
)

// sampledGaps is how many gaps between two shapes show the file's habit. The first are those of the newest releases.
const sampledGaps = 9

func (d *Draft) learnGap(above, below *Node) {
	pair := [2]shape{above.shape, below.shape}
	if len(d.usualGaps[pair]) < sampledGaps {
		d.usualGaps[pair] = append(d.usualGaps[pair], below.gap)
	}
}

// gapBetween returns the line break and the blank lines to write between two nodes.
func (d *Draft) gapBetween(above, below *Node) string {
	if d.Gap != nil {
		if gap, ok := d.Gap(above, below); ok {
			return gap
		}
	}
	if below.above == above {
		return below.gap
	}
	lines := len(diff.Lines(d.habitualGap(above, below)))
	switch {
	case lines == 0 && above.Kind() == below.Kind() && formsLists(above.Kind()):
		lines = 1
	case lines == 0, lines == 1 && runsOn(above, below), above.Role == Release && below.Role == Release:
		lines = 2 // A line break and one blank line.
	}
	if above.Log == d.Log { // A file may have other line ends further down.
		return strings.Repeat(source.Newline(d.Log.Text, d.Log.Blocks[above.Index].End), lines)
	}
	return strings.Repeat(d.Newline, lines)
}

// habitualGap returns what stood between one of two nodes and a block like the other,
// or else what most often stands between such blocks. It is empty if the file has no model.
func (d *Draft) habitualGap(above, below *Node) string {
	fitsAbove := above.below != nil && above.below.shape == below.shape
	fitsBelow := below.above != nil && below.above.shape == above.shape
	wereApart := above.isOriginal && below.isOriginal && above.Parent == below.Parent && !above.isMoved && !below.isMoved
	switch {
	case fitsAbove && fitsBelow && wereApart: // What stood between them is gone. The wider gap may part two groups.
		return slices.MaxFunc([]string{above.below.gap, below.gap}, func(a, b string) int { return len(a) - len(b) })
	case fitsAbove && (!fitsBelow || !below.IsContainer()): // An item that joins a list takes its spacing.
		return above.below.gap
	case fitsBelow:
		return below.gap
	}
	usual, counts := "", map[string]int{}
	for _, gap := range d.usualGaps[[2]shape{above.shape, below.shape}] {
		counts[gap]++
		if counts[gap] > counts[usual] {
			usual = gap
		}
	}
	return usual
}

func formsLists(kind block.Kind) bool {
	return kind == block.Item || kind == block.Row || kind == block.Definition
}

// runsOn reports whether two nodes might be read as one block, were there no blank line between them.
func runsOn(above, below *Node) bool {
	isUnderlined := below.Kind() == block.Heading && !strings.HasPrefix(below.Text, "#")
	readsAsText := below.Kind() == block.Paragraph || below.Kind() == block.Rule || isUnderlined
	return above.Kind() != block.Heading && readsAsText
}

// Chunks returns the text of a node and its descendants, in which the conflicts are still to be marked.
func (d *Draft) Chunks(top *Node) []diff.Chunk {
	var chunks []diff.Chunk
	var agreed strings.Builder
	var above *Node
	for n := range top.All() {
		if n.Role <= Footer {
			continue
		}
		if above != nil {
			gap := d.gapBetween(above, n)
			if above.Conflict != nil { // The lines of a conflict have their breaks.
				gap = gap[len(diff.Lines(gap)[0]):]
			}
			agreed.WriteString(gap)
		}
		if n.Conflict == nil {
			agreed.WriteString(n.Text)
		} else {
			chunks = append(append(chunks, diff.Agreed(agreed.String())), n.Conflict...)
			agreed.Reset()
		}
		above = n
	}
	closing := d.Newline
	if top == d.Root {
		closing = d.Closing
	}
	if above != nil && above.Conflict != nil {
		closing = closing[min(len(closing), len(d.Newline)):]
	}
	chunks = append(chunks, diff.Agreed(agreed.String()+closing))
	if top == d.Root {
		return append([]diff.Chunk{diff.Agreed(d.Opening)}, chunks...)
	}
	return chunks
}
