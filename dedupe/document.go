package dedupe

import (
	"errors"
	"slices"

	"github.com/notefold/notefold/notes"
)

// A document is one input file that is only read.
type document struct {
	notes.File
	*notes.Changelog
}

type documents []*document

// parseAll parses files, and returns all their notes in one list.
func parseAll(files []notes.File) (documents, []notes.Note, error) {
	var docs documents
	var list []notes.Note
	for _, file := range files {
		log, err := notes.ParseFile(file)
		if err != nil {
			return nil, nil, err
		}
		docs = append(docs, &document{File: file, Changelog: log})
		if list == nil {
			list = slices.Clip(log.Notes)
		} else {
			list = append(list, log.Notes...)
		}
	}
	return docs, list, nil
}

func (docs documents) checkNoConflict() error {
	for _, d := range docs.diagnostics() {
		if d.Code == "conflict" {
			d.Message = "git conflict marker: resolve the conflict first"
			return errors.New(d.String())
		}
	}
	return nil
}

func (docs documents) diagnostics() []notes.Diagnostic {
	var all []notes.Diagnostic
	for _, doc := range docs {
		all = append(all, doc.Diagnostics...)
	}
	return all
}
