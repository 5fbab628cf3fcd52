// Package outline gives the blocks of a changelog their meaning: which release
// and section each stands in, and which of them are notes.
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

// An Outline is a changelog's blocks, cut into sections.
type Outline struct {
	block.Document
	Text     string
	Releases []*Release
	// Sections covers all the blocks, in order. A heading is the first block of its section.
	Sections []*Section

	children map[int][]block.Block // By the start of their parent, once ReadNoteAt has needed them.
}

// A Release is a release's heading and date.
type Release struct {
	dialect.Release
	Heading block.Block
}

// A Section is the blocks from one heading to the next. Each release opens
// with one that has no parent, and so does the file.
type Section struct {
	dialect.Section
	Release *Release
	Parent  *Section
	Level   int
	Blocks  []block.Block
}

// A Context is what its headings say about a note.
type Context struct {
	Release   string
	Section   string
	Component string
	Kind      dialect.Kind
	Urgent    bool
}

// with returns the context below a further heading.
func (c Context) with(s dialect.Section) Context {
	if s.Title == "" || s.Role == dialect.Preamble {
		return c
	}
	if c.Urgent && s.Kind == "" && !s.Component { // "(No, really, you MUST read this…)"
		return c
	}
	c.Section, c.Urgent = s.Title, c.Urgent || s.Urgent
	if c.Kind != dialect.Dependencies { // There, "Added" and "Removed" are about modules.
		c.Kind = dialect.Resolve(c.Kind, s.Kind)
	}
	if s.Component {
		c.Component = strings.TrimPrefix(c.Component+" / "+s.Title, " / ")
	}
	return c
}

// Context returns what the section's heading and those above it say.
func (s *Section) Context() Context {
	var c Context
	if s.Parent != nil {
		c = s.Parent.Context()
	} else if s.Release != nil {
		c.Release, c.Component = s.Release.Version, s.Release.Product
	}
	return c.with(s.Section)
}

// Holds returns the role of the section, or of the one above it that holds no changes.
func (s *Section) Holds() dialect.Role {
	for ; s != nil && s.Kind == ""; s = s.Parent {
		if s.Role != dialect.Changes && s.Role != dialect.Preamble {
			return s.Role
		}
	}
	return dialect.Changes
}

// holdsNotes rules out lists of people and of contents. "Downloads" may be a part of the product.
func (s *Section) holdsNotes() bool { return s.Holds() != dialect.People && s.Role != dialect.Contents }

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
	for i, b := range blocks {
		if b.Kind != block.Item && b.Kind != block.Row {
			continue
		}
		if b.Nested && depth < deepestGroup {
			if label, children := r.Group(b); children != nil {
				if label.Role == dialect.Changes && !r.readBlocks(children, context.with(label), depth+1) {
					return false
				}
				continue
			}
		}
		if r.ReadEntry(n.Entry, b) && dialect.IsNote(n.Text) && !isEmptyGroup(n.Entry) {
			n.Block, n.Context, n.Keep = b, context, r.marksKeep(blocks, i)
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

// Split cuts the sections into at most n runs with about equally many bytes, whose notes can be read at once.
func (o *Outline) Split(n int) [][]*Section {
	runs := make([][]*Section, 1, n)
	for _, s := range o.Sections {
		for len(runs) < n {
			boundary := len(runs) * len(o.Text) / n
			i := sort.Search(len(s.Blocks), func(i int) bool { return s.Blocks[i].Start >= boundary })
			// A comment stays with the note that it may mark.
			for i > 0 && i < len(s.Blocks) && (s.Blocks[i].Kind == block.Verbatim || s.Blocks[i-1].Kind == block.Verbatim) {
				i++
			}
			if i == len(s.Blocks) {
				break
			}
			head, tail := *s, *s
			head.Blocks, tail.Blocks = s.Blocks[:i], s.Blocks[i:]
			runs[len(runs)-1] = append(runs[len(runs)-1], &head)
			runs, s = append(runs, nil), &tail
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], s)
	}
	return runs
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
