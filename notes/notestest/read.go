package notestest

import (
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/notes"
)

// read parses a changelog, and fails where the notes that it finds may not be what the text says.
// A check that passed on those would pass whatever the generator wrote.
func read(src []byte) (*notes.Changelog, error) {
	log, err := notes.Parse(src)
	if err != nil {
		return nil, err
	}
	for _, d := range log.Diagnostics {
		isProse := d.Code == notes.CodeNoNotes && !isEmpty(src)
		switch {
		case isProse, d.Code == notes.CodeUnsupported, d.Code == notes.CodeEncoding:
			return nil, changelog.Failure(notes.ErrUnsupported, "line "+d.String())
		case d.Code == notes.CodeConflict:
			return nil, changelog.Failure(notes.ErrConflict, "line "+d.String())
		}
	}
	return log, nil
}

// isEmpty reports whether a changelog has only headings, links and lines such as
// "No changes". It is what a generator writes when there is nothing to tell.
func isEmpty(src []byte) bool {
	log := changelog.Read("", source.Decode(src))
	for i := range log.Blocks {
		if log.RoleOf(i) == changelog.ProseRole {
			return false
		}
	}
	return true
}
