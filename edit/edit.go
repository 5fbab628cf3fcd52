// Package edit changes a changelog by notes: [Add] puts notes into Unreleased, [Cut] makes a
// release of it, and [Resolve] merges what two branches did to one file.
//
// Each writes in the style that the file has: its heading levels and wording, date layout, links, bullets, blank
// lines, line ends and encoding. Every other byte stays. The output is read again before it is returned, and
// unless each note stands where it was meant to, there is none.
//
// The functions return the new file under the name that it had, so that calls can follow each other. A diagnostic
// about that file has its line in the result. With an error there is no file, but for a merge in which conflicts
// remain. The functions run no git, read no clock, leave their input unchanged, and are safe for concurrent use.
package edit

import (
	"github.com/notefold/notefold/internal/public"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
	"github.com/notefold/notefold/notes"
)

// A step edits a document, and reports what it did.
type step func(*rewrite.Document) (*rewrite.Document, []changelog.Diagnostic, error)

// apply runs a step on a file.
func apply(file notes.File, edit step) (notes.File, []notes.Diagnostic, error) {
	doc, err := rewrite.Open(changelog.File(file))
	if err != nil {
		return notes.File{}, nil, err
	}
	doc, reports, err := edit(doc)
	if err != nil {
		return notes.File{}, nil, err
	}
	data, _, err := doc.Finish()
	if err != nil {
		return notes.File{}, nil, err
	}
	return notes.File{Name: file.Name, Data: data}, public.Diagnostics[notes.Diagnostic](reports), nil
}
