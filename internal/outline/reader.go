package outline

import (
	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/source"
)

// A reader finds the notes of an outline.
type reader struct {
	*Outline
	note  Note
	yield func(*Note) bool
}

func (r *reader) readBlocks(blocks []block.Block, from, to int, context Context, depth int) bool {
	n := &r.note
	n.Context = context
	for i := from; i < to; i++ {
		b := &blocks[i]
		if b.Kind != block.Item && b.Kind != block.Row {
			continue
		}
		if b.Nested && depth < deepestGroup {
			if label, children := r.group(*b); children != nil {
				n.enter(&label)
				if label.Role == dialect.Changes && !r.readBlocks(children, 0, len(children), n.Context, depth+1) {
					return false
				}
				n.Context = context
				continue
			}
		}
		if r.readEntry(b) && dialect.IsNote(n.Text) && !isEmptyGroup(n.Entry) {
			n.Block = *b
			n.Keep, n.NeedsAction = r.marksKeep(blocks, i), dialect.NeedsAction(n.Text)
			if !r.yield(n) {
				return false
			}
		}
	}
	return true
}

func (r *reader) readEntry(b *block.Block) bool { return r.ReadEntry(r.note.Entry, *b) }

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
