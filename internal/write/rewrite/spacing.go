package rewrite

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/source"
)

// write returns the output, and records where each entry stands in it. Each block keeps its
// own line break. The file starts and ends in the white space that it did before.
func (o *order) write() string {
	doc := o.doc
	var out strings.Builder
	out.Grow(len(doc.Text))
	out.WriteString(doc.Text[:doc.Blocks[0].Start])
	listGap, isKnown := "", false // The blank lines between the items of the list that is being written.
	for n := range o.entries {
		e := &o.entries[n]
		e.start = out.Len()
		if edit := o.edits[e.Block]; edit != nil {
			out.WriteString(edit.text)
		} else {
			out.WriteString(doc.Source(e.Block))
		}
		e.end = out.Len()
		last := len(doc.Blocks) - 1
		if n+1 == len(o.entries) {
			if doc.Blocks[last].End < len(doc.Text) {
				out.WriteString(doc.breakAfter(e.Block) + doc.gapAfter(last))
			}
			break
		}
		next := o.entries[n+1]
		gap := doc.gapBetween(e.Block, next.Block)
		switch {
		case !doc.areItems(e.Block, next.Block):
			listGap, isKnown = doc.gapInListOf(next.Block)
		case next.Home != doc.Home(next.Block) || o.hasMoved(e.Block, next.Block):
			if !isKnown { // A list of one has no spacing, and takes that of the items that join it.
				listGap, isKnown = doc.gapInListOf(next.Block)
			}
			gap = listGap // An item that joins a list takes its spacing.
		}
		out.WriteString(doc.breakAfter(e.Block))
		out.WriteString(gap)
	}
	return out.String()
}

// breakAfter returns the line break that ends a block, or the file's usual one if it has none.
func (d *Document) breakAfter(i int) string { return source.Newline(d.Text, d.Blocks[i].End) }

// gapAfter returns the blank lines below a block.
func (d *Document) gapAfter(i int) string {
	_, start := source.LineEnd(d.Text, d.Blocks[i].End)
	if i+1 == len(d.Blocks) {
		return d.Text[start:]
	}
	return d.Text[start:d.Blocks[i+1].Start]
}

// gapBetween returns the blank lines to write between two blocks. For new neighbours it follows
// what stood between one of them and a block like the other, so that the file keeps its style.
//
// If "### Fixed", a blank line and "- a" lose that item, and "- b" comes to follow the heading, it
// gets the blank line. If "- a" comes to stand above "## 1.0.0", it gets the gap that the item above
// that heading had. Where both sides give a model, the wider gap wins, since it may part two groups.
func (d *Document) gapBetween(above, below int) string {
	if below == above+1 {
		return d.gapAfter(above)
	}
	fitsAbove := above+1 < len(d.Blocks) && d.areAlike(above+1, below)
	fitsBelow := below > 0 && d.areAlike(below-1, above)
	gap := ""
	if fitsAbove {
		gap = d.gapAfter(above)
	}
	followsBelow := fitsBelow || !fitsAbove && below > 0
	if followsBelow && len(d.gapAfter(below-1)) > len(gap) {
		gap = d.gapAfter(below - 1)
	}
	if d.Blocks[below].Kind == block.Row {
		return ""
	}
	headsTightly := d.Blocks[above].Kind == block.Heading && above+1 < len(d.Blocks) && d.gapAfter(above) == ""
	isTight := fitsAbove || fitsBelow || headsTightly
	if gap == "" && (!isTight || d.runsOn(above, below)) {
		return d.breakAfter(above)
	}
	return gap
}

func (d *Document) areAlike(a, b int) bool {
	return d.Blocks[a].Kind == d.Blocks[b].Kind && d.Blocks[a].Level == d.Blocks[b].Level
}

// runsOn reports whether two blocks would be read as belonging together, were there no blank line between them.
func (d *Document) runsOn(above, below int) bool {
	a, b := d.Blocks[above], d.Blocks[below]
	if a.Kind == block.Verbatim || b.Kind == block.Verbatim { // It may be a keep mark, which holds for its neighbours.
		return true
	}
	isUnderlined := b.Kind == block.Heading && b.Line != b.EndLine
	readsAsText := b.Kind == block.Paragraph || b.Kind == block.Rule || isUnderlined
	return a.Kind != block.Heading && readsAsText
}

func (d *Document) areItems(a, b int) bool {
	return d.Blocks[a].Kind == block.Item && d.Blocks[b].Kind == block.Item
}

// hasMoved reports whether two blocks have become neighbours by a move, and not by a drop between them.
func (o *order) hasMoved(above, below int) bool {
	return below != above+1 && (o.moves[above] || o.moves[below])
}

// gapInListOf returns the blank lines between an item and its neighbour in its list, and false for a list of one.
func (d *Document) gapInListOf(i int) (gap string, ok bool) {
	switch {
	case i+1 < len(d.Blocks) && d.areItems(i, i+1):
		return d.gapAfter(i), true
	case i > 0 && d.areItems(i-1, i) && !d.Opens(i-1):
		return d.gapAfter(i - 1), true
	}
	return "", false
}
