package cite

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// ReadRow splits a row of a table of changes: one that has a cell of nothing
// but references. The longest other cell is the text. It reports whether the
// row is such a one.
func (e *Entry) ReadRow(row string, defs markup.Definitions) bool {
	e.reset(row, 0, defs)
	row = e.body
	var text markup.Span
	for _, cell := range cellsOf(row) {
		if e.readCell(cell) {
			continue
		}
		if cell.Len() > text.Len() {
			cell, text = text, cell
		}
		if cell.Len() > 0 {
			e.Cells = append(e.Cells, row[cell.Start:cell.End])
		}
	}
	cited := slices.ContainsFunc(e.Citations, func(c Citation) bool { return c.namesChange() })
	if !cited || !strings.Contains(row[text.Start:text.End], " ") {
		return false
	}
	e.body = row[:text.End] // The trailer closes the cell, not the row.
	e.split(text.Start)
	e.body = row
	return true
}

// readCell appends the citations of a cell, and reports whether it holds nothing else.
func (e *Entry) readCell(cell markup.Span) bool {
	base := len(e.Citations)
	for at := cell.Start; at < cell.End; {
		c, n := e.firstCitation(e.body[at:cell.End])
		if n == 0 {
			e.Citations = e.Citations[:base]
			return false
		}
		c.start, c.end, c.enclosed = at, at+n, true
		e.Citations = append(e.Citations, c)
		at = cell.End - len(strings.TrimLeft(e.body[at+n:cell.End], ", "))
	}
	return true
}

// cellsOf returns the cells of a row, without their padding.
func cellsOf(row string) []markup.Span {
	var cells []markup.Span
	for start := 0; start < len(row); {
		end := start
		for end < len(row) && (row[end] != '|' || strings.HasSuffix(row[:end], `\`)) {
			end++
		}
		first := source.SkipSpace(row[:end], start)
		cells = append(cells, markup.Span{Start: first, End: first + len(source.TrimEnd(row[first:end]))})
		start = end + 1
	}
	return cells
}
