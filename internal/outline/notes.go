package outline

import (
	"iter"
	"sort"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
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

// Notes yields the notes in order. The Note is reused.
func (o *Outline) Notes() iter.Seq[*Note] {
	return func(yield func(*Note) bool) {
		r := reader{Outline: o, note: Note{Entry: new(cite.Entry)}, yield: yield}
		for _, s := range o.Sections {
			if s.holdsNotes() && !r.readBlocks(o.Blocks, s.first, s.first+len(s.Blocks), s.Context(), 0) {
				return
			}
		}
	}
}

// CountEntries returns the number of list items and table rows, which is about the number of notes.
func (o *Outline) CountEntries() int {
	count := 0
	for _, b := range o.Blocks {
		if b.Kind == block.Item || b.Kind == block.Row {
			count++
		}
	}
	return count
}

// ReadEntry reads a list item or a table row into e, and reports whether b is one.
func (o *Outline) ReadEntry(e *cite.Entry, b block.Block) bool {
	if b.Kind == block.Item {
		e.Read(o.Text[b.Body:b.End], int(b.Column), o.Definitions)
		return true
	}
	return b.Kind == block.Row && e.ReadRow(o.Text[b.Body:b.End], o.Definitions)
}

// Kind returns the kind that the note's headings give it, or the cells of its row.
func (n *Note) Kind() dialect.Kind {
	for _, cell := range n.Cells {
		if kind := dialect.KindOfLabel(strings.ToLower(cell)); kind != "" {
			return dialect.Resolve(n.Context.Kind, kind)
		}
	}
	return n.Context.Kind
}

// ReadNoteAt reads into e the note that starts at the given offset, and returns its block.
func (o *Outline) ReadNoteAt(e *cite.Entry, start int) block.Block {
	for blocks := o.Blocks; ; {
		b := blocks[sort.Search(len(blocks), func(i int) bool { return blocks[i].Start > start })-1]
		if b.Start == start {
			o.ReadEntry(e, b)
			return b
		}
		if blocks = o.children[b.Start]; blocks == nil {
			blocks = block.Children(o.Text, b)
			o.children[b.Start] = blocks
		}
	}
}
