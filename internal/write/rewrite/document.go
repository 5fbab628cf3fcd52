// Package rewrite is the only package that edits a changelog's bytes.
//
// A caller opens a [Document], which is a list of blocks: headings, list items,
// paragraphs and so on, each known by its index. It describes what it wants in
// a [Plan] of decisions, which drop, replace and move whole blocks. Applying
// the plan gives a new Document, and takes four steps.
//
//  1. The decisions give the order of the blocks, and the heading that each
//     must stand under (order.go). A section that is left without content goes (emptied.go).
//  2. The blocks are written out with the file's own spacing (spacing.go).
//  3. The output is read again, and compared with that order (verify.go).
//  4. If it reads differently, there is no output. The decisions next to each
//     fault are blamed, and the caller tries again without them.
//
// A job may apply several plans in turn. Every Document remembers where its
// blocks stood in the input, so positions and reports always refer to the input.
// [Document.Finish] then mends the counts in headings (heading.go) and the links
// to them (anchors.go, contents.go), and gives the bytes.
package rewrite

import (
	"bytes"
	"slices"

	"github.com/notefold/notefold/internal/read/krel"
	"github.com/notefold/notefold/internal/read/outline"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/notes"
)

// None stands for no block.
const None = -1

// A Document is a changelog on its way to being rewritten. It is not safe for concurrent use.
type Document struct {
	*outline.Outline
	// Reports says what the rewrites so far have done.
	Reports []notes.Diagnostic

	file  notes.File // Only the input may be in UTF-16.
	input *Document  // The document as it was opened, which may be this one.
	// origins holds for each block its index in the input. It is nil in the input.
	origins []int
	// heirs maps a heading that is gone to the one that took over its content, both by their index in the input.
	heirs map[int]int

	sectionOf  []*outline.Section
	firstBlock map[*outline.Section]int
	log        *notes.Changelog // It is parsed when first needed.
	noteBlocks []int            // For each note, its block.
}

// Open parses a file, which must not change while the document is in use. It refuses one that cannot be rewritten.
func Open(file notes.File) (*Document, error) {
	log, err := notes.ParseFile(file)
	if err != nil {
		return nil, err
	}
	d := read(file)
	if krel.Is(d.Text) {
		return nil, source.InFile(file.Name, krel.ErrReadOnly)
	}
	d.input, d.log = d, log
	d.noteBlocks = make([]int, 0, len(log.Notes))
	for i, b := range d.Blocks {
		next := len(d.noteBlocks)
		if next < len(log.Notes) && log.Notes[next].Start == b.Start {
			d.noteBlocks = append(d.noteBlocks, i)
		}
	}
	return d, nil
}

func read(file notes.File) *Document {
	d := &Document{file: file, firstBlock: map[*outline.Section]int{}}
	d.Outline = outline.ReadNamed(file.Name, source.View(file.Data))
	d.sectionOf = make([]*outline.Section, 0, len(d.Blocks))
	for _, s := range d.Sections {
		d.firstBlock[s] = len(d.sectionOf)
		for range s.Blocks {
			d.sectionOf = append(d.sectionOf, s)
		}
	}
	return d
}

// Name returns the name of the file.
func (d *Document) Name() string { return d.file.Name }

// Input returns the document as it was opened.
func (d *Document) Input() *Document { return d.input }

// Diagnostics returns what the parser said about the input.
func (d *Document) Diagnostics() []notes.Diagnostic { return d.input.log.Diagnostics }

// Origin returns the index that a block had in the input.
func (d *Document) Origin(i int) int {
	if d.origins == nil {
		return i
	}
	return d.origins[i]
}

// Line returns the line on which a block started in the input.
func (d *Document) Line(i int) int { return d.input.Blocks[d.Origin(i)].Line }

// Diagnostic returns a diagnostic at the line on which a block started in the input.
func (d *Document) Diagnostic(i int, code, message string) notes.Diagnostic {
	return notes.Diagnostic{File: d.file.Name, Line: d.Line(i), Code: code, Message: message}
}

// Source returns a block as it is written.
func (d *Document) Source(i int) string { return d.Text[d.Blocks[i].Start:d.Blocks[i].End] }

// Body returns a block without its bullet or "#", and without white space around it.
func (d *Document) Body(i int) string { return source.Trim(d.Text[d.Blocks[i].Body:d.Blocks[i].End]) }

// Bullet returns what stands before the text of a list item, indentation included.
func (d *Document) Bullet(i int) string { return d.Text[d.Blocks[i].Start:d.Blocks[i].Body] }

// SectionOf returns the section that holds a block, or that the block opens.
func (d *Document) SectionOf(i int) *outline.Section { return d.sectionOf[i] }

// FirstBlock returns the index of a section's first block.
func (d *Document) FirstBlock(s *outline.Section) int { return d.firstBlock[s] }

// Opens reports whether a block opens its section, as a heading or a label does.
func (d *Document) Opens(i int) bool {
	s := d.sectionOf[i]
	return s.Opener != outline.NoOpener && s.Opener != outline.DetailsCloser && d.firstBlock[s] == i
}

// Home returns the heading, label or other opener that a block stands directly under, or None.
func (d *Document) Home(i int) int {
	s := d.sectionOf[i]
	if d.Opens(i) || s.Opener == outline.DetailsCloser {
		s = s.Parent
	}
	for s != nil && s.Opener == outline.NoOpener {
		s = s.Parent
	}
	if s == nil {
		return None
	}
	return d.firstBlock[s]
}

// ReleaseOf returns the heading of the release that a block stands in, or None.
func (d *Document) ReleaseOf(i int) int {
	s := d.sectionOf[i]
	for s.Parent != nil {
		s = s.Parent
	}
	if s.Release == nil {
		return None
	}
	return d.firstBlock[s]
}

// Notes returns the notes as they now read, with the positions that they had in the input.
func (d *Document) Notes() []notes.Note {
	if d.log != nil {
		return d.log.Notes
	}
	log, err := notes.ParseFile(d.file)
	if err != nil { // A text that grew past the size limit has nothing more to merge.
		log = &notes.Changelog{}
	}
	for n := range log.Notes {
		note, was := &log.Notes[n], d.input.Blocks[d.Origin(d.noteBlocks[n])]
		note.Line, note.EndLine, note.Start, note.End = was.Line, was.EndLine, was.Start, was.End
	}
	d.log = log
	return log.Notes
}

// BlockOf returns the block of the nth note.
func (d *Document) BlockOf(note int) int { return d.noteBlocks[note] }

// NoteAt returns the index in [Document.Notes] of the note that a block is, if it is one.
func (d *Document) NoteAt(i int) (int, bool) { return slices.BinarySearch(d.noteBlocks, i) }

// IsNote reports whether a block is a note.
func (d *Document) IsNote(i int) bool {
	_, ok := d.NoteAt(i)
	return ok
}

// Finish mends the counts in headings and the links to them. It returns the text in the
// encoding of the input, and all the reports. Without a change, those are the input's bytes.
// The document must not be used afterwards, since it shares them with the caller.
func (d *Document) Finish() ([]byte, []notes.Diagnostic, error) {
	if d == d.input {
		return bytes.Clone(d.file.Data), d.Reports, nil
	}
	d = d.mendCounts().mendAnchors()
	data, err := source.Encode(d.file.Data, d.input.file.Data)
	return data, d.Reports, source.InFile(d.file.Name, err)
}
