package outline

import (
	"iter"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
)

// A Note is a block that tells of a change.
type Note struct {
	block.Block
	Context
	*cite.Entry
	// Keep is set where a comment asks that the note be left alone.
	Keep bool
	// NeedsAction is set where the text says so.
	NeedsAction bool
}

// Kind returns the kind that the note's headings give it, or the cells of its row.
func (n *Note) Kind() dialect.Kind {
	for _, cell := range n.Cells {
		kind := dialect.KindOfLabel(strings.ToLower(cell))
		if kind != "" && n.Block.Kind == block.Row {
			return kind // A table of all commits may follow "Breaking changes" at a lower level.
		}
		if kind != "" {
			return dialect.Resolve(n.Context.Kind, kind)
		}
	}
	return n.Context.Kind
}

// Notes yields the notes in order. The Note is reused.
func (o *Outline) Notes() iter.Seq[*Note] {
	return func(yield func(*Note) bool) {
		n := &Note{Entry: new(cite.Entry)}
		for _, s := range o.Sections {
			if !s.holdsNotes() {
				continue
			}
			n.Context = s.Context()
			for i, b := range s.Blocks {
				isOpener := i == 0 && s.Opener != NoOpener
				if isOpener || !o.readNote(n.Entry, b) {
					continue
				}
				n.Block, n.Keep, n.NeedsAction = b, o.MarksKeep(s.first+i), dialect.NeedsAction(n.Text)
				if !yield(n) {
					return
				}
			}
		}
	}
}

// readNote reads b into e, and reports whether it tells of a change.
func (o *Outline) readNote(e *cite.Entry, b block.Block) bool {
	if dialect.ListsUpdatedPackages(o.Text[b.Body:b.End]) {
		return false // It takes the source to tell, because the commits may be read as a trailer.
	}
	return o.ReadEntry(e, b) && dialect.IsNote(e.Text) && !isEmptyGroup(e)
}

// CountEntries returns the number of list items and table rows, which bounds the number of notes.
func (o *Outline) CountEntries() int {
	count := 0
	for _, b := range o.Blocks {
		if isEntry(b) {
			count++
		}
	}
	return count
}

func isEntry(b block.Block) bool { return b.Kind == block.Item || b.Kind == block.Row }

// ReadEntry reads a list item or a table row into e, and reports whether b is one.
func (o *Outline) ReadEntry(e *cite.Entry, b block.Block) bool {
	if b.Kind == block.Item {
		e.Read(o.Text[b.Body:b.End], int(b.Column), o.Definitions)
		return true
	}
	return b.Kind == block.Row && e.ReadRow(o.Text[b.Body:b.End], o.Definitions)
}

// MarksKeep reports whether the keep mark stands in block i, or on the line above or below it.
func (o *Outline) MarksKeep(i int) bool {
	if !o.hasKeepMark {
		return false
	}
	b := o.Blocks[i]
	start, end := b.Start, b.End
	if i > 0 {
		above := o.Blocks[i-1]
		if above.Kind == block.Verbatim && above.EndLine+1 == b.Line {
			start = source.LineStart(o.Text, above.End)
		}
	}
	if i+1 < len(o.Blocks) {
		below := o.Blocks[i+1]
		if below.Kind == block.Verbatim && below.Line == b.EndLine+1 {
			end = below.End
		}
	}
	return cite.HasKeepMark(o.Text[start:end])
}
