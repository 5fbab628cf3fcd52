// Package rewrite is the only package that edits a changelog's bytes. A caller opens a
// [Document], describes its decisions in a [Plan], and applies that. The output is read
// again, and the decisions that make it read wrongly are blamed, for the caller to drop.
package rewrite

import (
	"bytes"
	"errors"

	"github.com/notefold/notefold/internal/krel"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/source"
	"github.com/notefold/notefold/notes"
)

// A Document is a changelog on its way to being rewritten.
type Document struct {
	notes.File
	*notes.Changelog

	outline *outline.Outline
}

// Open parses a file. It refuses one that cannot be rewritten.
func Open(file notes.File) (*Document, error) {
	log, err := notes.ParseFile(file)
	if err != nil {
		return nil, err
	}
	const opening = 1024
	if krel.Is(source.Decode(file.Data[:min(len(file.Data), opening)])) {
		return nil, source.InFile(file.Name, krel.ErrReadOnly)
	}
	return &Document{File: file, Changelog: log}, nil
}

// Outline returns the file's structure, which only a file that changes needs.
func (d *Document) Outline() *outline.Outline {
	if d.outline == nil {
		d.outline = outline.Read(source.Decode(d.Data))
	}
	return d.outline
}

// Encode returns a rewritten text in the document's encoding.
func (d *Document) Encode(out Output) ([]byte, error) {
	if !out.changed {
		return bytes.Clone(d.Data), nil
	}
	data, err := source.Encode([]byte(out.text), d.Data)
	return data, source.InFile(d.Name, err)
}

var errLostNote = errors.New("cannot roll up: a note would read differently; mend the Markdown around it")
