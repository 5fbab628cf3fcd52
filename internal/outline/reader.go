package outline

import (
	"sort"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/source"
)

// A Reader finds the notes in parts of an outline. Several may read one outline at once.
type Reader struct {
	*Outline
	note  Note
	yield func(*Note) bool
	// These say what the part and the blocks next to it hold. One search for
	// many notes is much faster than one for each, and mostly finds nothing.
	untidy, mayNeedAction bool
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
	text := r.Text[r.Blocks[max(0, p.from-1)].Start:r.Blocks[min(p.to, len(r.Blocks)-1)].End]
	r.untidy, r.mayNeedAction = !cite.IsTidy(text), dialect.MayNeedAction(text)
	i := sort.Search(len(p.sections), func(i int) bool { return p.sections[i].first > p.from }) - 1
	for from := p.from; from < p.to; i++ {
		s, to := p.sections[i], p.to
		if i+1 < len(p.sections) {
			to = min(to, p.sections[i+1].first)
		}
		if from < to && s.holdsNotes() && !r.readBlocks(r.Blocks, from, to, s.Context(), 0) {
			return
		}
		from = to
	}
}

func (r *Reader) readBlocks(blocks []block.Block, from, to int, context Context, depth int) bool {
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
		if context.Kind == dialect.Dependencies && r.listsModule(b) {
			continue
		}
		if r.readEntry(b) && dialect.IsNote(n.Text) && !isEmptyGroup(n.Entry) {
			n.Block = *b
			n.Keep, n.NeedsAction = r.untidy && r.marksKeep(blocks, i), r.mayNeedAction && dialect.NeedsAction(n.Text)
			if !r.yield(n) {
				return false
			}
		}
	}
	return true
}

// listsModule spares a full reading to the bare lines of a list of modules, which come in hundreds.
func (r *Reader) listsModule(b *block.Block) bool {
	line := source.TrimEnd(r.Text[b.Body:b.End])
	return b.Kind == block.Item && b.Line == b.EndLine && dialect.IsModule(line) &&
		'a' <= line[0] && line[0] <= 'z' && // So no citation opens it.
		(!r.untidy || cite.IsTidy(line))
}

func (r *Reader) readEntry(b *block.Block) bool {
	if r.untidy || b.Kind != block.Item || b.Line < b.EndLine {
		return r.ReadEntry(r.note.Entry, *b)
	}
	r.note.ReadTidyLine(r.Text[b.Body:b.End], r.Definitions)
	return true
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
