package cite

import (
	"strings"

	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
)

// ReadRow splits a row of a table of changes: one that has a cell of nothing
// but references. The longest other cell is the text. It reports whether the
// row is such a one.
func (e *Entry) ReadRow(row string, defs markup.Definitions) bool {
	e.reset(row, defs)
	row = e.body
	var text markup.Span
	for _, cell := range appendCells(make([]markup.Span, 0, 8), row) {
		if e.readCell(cell) {
			continue
		}
		if cell.End-cell.Start > text.End-text.Start {
			cell, text = text, cell
		}
		if cell.End > cell.Start {
			e.Cells = append(e.Cells, row[cell.Start:cell.End])
		}
	}
	cited := false
	for i := range e.Citations {
		cited = cited || e.Citations[i].IsRef()
	}
	if !cited || !strings.Contains(row[text.Start:text.End], " ") {
		return false
	}
	e.body = row[:text.End]
	e.setText(e.tidy(e.split(skipMarks(e.body, text.Start)), 0))
	e.body = row
	return true
}

// readCell appends the citations of a cell that holds nothing else.
func (e *Entry) readCell(cell markup.Span) bool {
	base := len(e.Citations)
	for at := cell.Start; at < cell.End; {
		var c Citation
		n := e.firstCitation(e.body[at:cell.End], &c)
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

// appendCells appends the cells of a row, without their padding.
func appendCells(spans []markup.Span, row string) []markup.Span {
	for start, at := 0, 0; start < len(row); {
		n := strings.IndexByte(row[at:], '|')
		end := at + n
		if n < 0 {
			end = len(row)
		} else if end > 0 && row[end-1] == '\\' {
			at = end + 1
			continue
		}
		first := source.SkipSpace(row[:end], start)
		spans = append(spans, markup.Span{Start: first, End: first + len(source.TrimEnd(row[first:end]))})
		start, at = end+1, end+1
	}
	return spans
}
