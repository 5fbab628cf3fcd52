// Package rewrite changes the blocks of a changelog, and verifies the result.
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
// New blocks come in by [Document.Insert], which is verified in the same way (insert.go).
//
// A job may apply several plans in turn. Every Document remembers where its
// blocks stood in the input, so positions and reports always refer to the input.
// [Document.Finish] then mends the counts in headings (heading.go) and the links
// to them (anchors.go, contents.go), and gives the bytes.
package rewrite

import (
	"bytes"
	"maps"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
)

// A Document is a changelog on its way to being rewritten. Its notes have the positions that they had in the input.
type Document struct {
	*changelog.Changelog
	// Reports says what the rewrites so far have done.
	Reports []changelog.Diagnostic

	data  []byte    // Only the input has them. They may be in UTF-16.
	input *Document // The document as it was opened, which may be this one.
	// origins holds for each block its index in the input. It is nil in the input.
	origins []int
	// successors maps a heading that is gone to the one that took over its content, both by their index in the input.
	successors map[int]int
}

// Open parses a file, which must not change while the document is in use. It refuses one that cannot be rewritten.
func Open(file changelog.File) (*Document, error) {
	log, err := changelog.Parse(file)
	if err != nil {
		return nil, err
	}
	if log.IsKrel {
		const message = "krel's JSON can be read but not rewritten: convert it with `notefold merge` first"
		return nil, source.InFile(file.Name, changelog.Failure(changelog.ErrUnsupported, message))
	}
	d := &Document{Changelog: log, data: file.Data}
	d.input = d
	return d, nil
}

// Input returns the document as it was opened.
func (d *Document) Input() *Document { return d.input }

// Origin returns the index that a block had in the input, or [changelog.None] if it was inserted.
func (d *Document) Origin(i int) int {
	if d.origins == nil {
		return i
	}
	return d.origins[i]
}

// Line returns the line on which a block started in the input. An inserted block has that of the old one above it.
func (d *Document) Line(i int) int {
	for ; i >= 0; i-- {
		if origin := d.Origin(i); origin != changelog.None {
			return d.input.Blocks[origin].Line
		}
	}
	return 1
}

// descendFrom makes d the rewrite of an earlier document, given the block that each of its own was there.
func (d *Document) descendFrom(earlier *Document, was []int) {
	d.input, d.Reports, d.successors = earlier.input, earlier.Reports, map[int]int{}
	maps.Copy(d.successors, earlier.successors)
	d.origins = slices.Clone(was)
	for n, i := range was {
		if i != changelog.None {
			d.origins[n] = earlier.Origin(i)
		}
	}
	for n := range d.Notes {
		note := &d.Notes[n]
		if origin := d.origins[note.Block]; origin != changelog.None {
			b := d.input.Blocks[origin]
			note.Line, note.EndLine, note.Start, note.End = b.Line, b.EndLine, b.Start, b.End
		}
	}
}

// Diagnostic returns a diagnostic at the line on which a block started in the input.
func (d *Document) Diagnostic(i int, code, message string) changelog.Diagnostic {
	return changelog.Diagnostic{File: d.Name, Line: d.Line(i), Code: code, Message: message}
}

// Finish mends the counts in headings and the links to them. It returns the text in the
// encoding of the input, and all the reports. Without a change, those are the input's bytes.
func (d *Document) Finish() ([]byte, []changelog.Diagnostic, error) {
	if d == d.input {
		return bytes.Clone(d.data), d.Reports, nil
	}
	d = d.mendCounts().mendAnchors()
	data, err := source.Encode([]byte(d.Text), d.input.data)
	return data, d.Reports, source.InFile(d.Name, err)
}
