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
	// NeedsAction is set where the text says so.
	NeedsAction bool
}

// Notes yields the notes in order. The Note is reused.
func (o *Outline) Notes() iter.Seq[*Note] {
	return func(yield func(*Note) bool) { o.NewReader(yield).Read(Part{to: len(o.Blocks), sections: o.Sections}) }
}

// A Reader finds the notes in parts of an outline. Several may read one outline at once.
type Reader struct {
	*Outline
	note    Note
	yield   func(*Note) bool
	unusual bool // In or next to the part.
}

// NewReader returns a Reader that passes each note to yield. The Note is reused.
func (o *Outline) NewReader(yield func(*Note) bool) *Reader {
	return &Reader{Outline: o, note: Note{Entry: new(cite.Entry)}, yield: yield}
}

// Read yields the notes of a part, until yield returns false.
func (r *Reader) Read(p Part) {
	if p.from == p.to {
		return
	}
	r.unusual = isUnusual(r.Text[r.Blocks[max(0, p.from-1)].Start:r.Blocks[min(p.to, len(r.Blocks)-1)].End])
	i := sort.Search(len(p.sections), func(i int) bool { return p.sections[i].first > p.from }) - 1
	for from := p.from; from < p.to; i++ {
		s, to := p.sections[i], p.to
		if i+1 < len(p.sections) {
			to = min(to, p.sections[i+1].first)
		}
		if to-from > 0 && s.holdsNotes() && !r.readBlocks(r.Blocks, from, to, s.Context(), 0) {
			return
		}
		from = to
	}
}

func (r *Reader) readBlocks(blocks []block.Block, from, to int, context Context, depth int) bool {
	n := &r.note
	for i := from; i < to; i++ {
		b := &blocks[i]
		if b.Kind != block.Item && b.Kind != block.Row {
			continue
		}
		if b.Nested && depth < deepestGroup {
			if label, children := r.group(*b); children != nil {
				if label.Role == dialect.Changes && !r.readBlocks(children, 0, len(children), context.with(label), depth+1) {
					return false
				}
				continue
			}
		}
		if r.readEntry(b) && dialect.IsNote(n.Text) && !isEmptyGroup(n.Entry) {
			n.Block, n.Context = *b, context
			n.Keep, n.NeedsAction = r.unusual && r.marksKeep(blocks, i), r.unusual && dialect.NeedsAction(n.Text)
			if !r.yield(n) {
				return false
			}
		}
	}
	return true
}

// isUnusual reports whether text holds something that few notes do.
// One search for many notes is much faster than one for each.
func isUnusual(text string) bool {
	return cite.HasKeepMark(text) || source.ContainsRare(text, source.NBSP, 0) || dialect.NeedsAction(text)
}

func (r *Reader) readEntry(b *block.Block) bool {
	if r.unusual || b.Kind != block.Item || b.Line < b.EndLine {
		return r.ReadEntry(r.note.Entry, *b)
	}
	r.note.ReadPlain(r.Text[b.Body:b.End], r.Definitions)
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
