package outline

import (
	"iter"
	"sort"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/source"
)

// A Note is a block that tells of a change.
type Note struct {
	block.Block
	Context
	*cite.Entry
	// Keep is set where a comment asks that the note be left alone.
	Keep bool
}

// Notes yields the notes of the given sections in order. The Note is reused.
func (o *Outline) Notes(sections []*Section) iter.Seq[*Note] {
	return func(yield func(*Note) bool) {
		r := reader{Outline: o, note: Note{Entry: new(cite.Entry)}, yield: yield}
		for _, s := range sections {
			if len(s.Blocks) > 0 && s.holdsNotes() && !r.readBlocks(s.Blocks, s.Context(), 0) {
				return
			}
		}
	}
}

type reader struct {
	*Outline
	note  Note
	yield func(*Note) bool
}

func (r *reader) readBlocks(blocks []block.Block, context Context, depth int) bool {
	n := &r.note
	for i := range blocks {
		b := &blocks[i]
		if b.Kind != block.Item && b.Kind != block.Row {
			continue
		}
		if b.Nested && depth < deepestGroup {
			if label, children := r.Group(*b); children != nil {
				if label.Role == dialect.Changes && !r.readBlocks(children, context.with(label), depth+1) {
					return false
				}
				continue
			}
		}
		if r.ReadEntry(n.Entry, *b) && dialect.IsNote(n.Text) && !isEmptyGroup(n.Entry) {
			n.Block, n.Context, n.Keep = *b, context, r.marksKeep(blocks, i)
			if !r.yield(n) {
				return false
			}
		}
	}
	return true
}

// ReadEntry reads a list item or a table row into e, and reports whether b is one.
func (o *Outline) ReadEntry(e *cite.Entry, b block.Block) bool {
	if b.Kind == block.Item {
		e.Read(o.Text[b.Body:b.End], int(b.Column), o.Definitions)
		return true
	}
	return b.Kind == block.Row && e.ReadRow(o.Text[b.Body:b.End], o.Definitions)
}

// marksKeep reports whether the mark stands in block i, or on the line above or below it.
func (o *Outline) marksKeep(blocks []block.Block, i int) bool {
	start, end := blocks[i].Start, blocks[i].End
	if i > 0 && blocks[i-1].Kind == block.Verbatim && blocks[i-1].EndLine+1 == blocks[i].Line {
		start = source.LineStart(o.Text, blocks[i-1].End)
	}
	if i+1 < len(blocks) && blocks[i+1].Kind == block.Verbatim && blocks[i+1].Line-1 == blocks[i].EndLine {
		end = blocks[i+1].End
	}
	return cite.HasKeepMark(o.Text[start:end])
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
