package dedupe

import (
	"errors"
	"slices"
	"sort"

	"github.com/notefold/notefold/internal/krel"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/source"
	"github.com/notefold/notefold/notes"
)

// A document is one input file on its way to being rewritten.
type document struct {
	notes.File
	*notes.Changelog
	first int32 // The index of its first note among those of all the files.

	read   *outline.Outline
	edits  []edit
	output []byte // The text with the edits made.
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
		docs = append(docs, &document{File: file, Changelog: log, first: int32(len(list))})
		if list == nil {
			list = slices.Clip(log.Notes)
		} else {
			list = append(list, log.Notes...)
		}
	}
	return docs, list, nil
}

func (docs documents) checkRewritable() error {
	for _, doc := range docs {
		if krel.Is(source.Decode(doc.Data[:min(len(doc.Data), 1024)])) {
			return source.InFile(doc.Name, krel.ErrReadOnly)
		}
	}
	return nil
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

// of returns the document that holds a note.
func (docs documents) of(note int32) *document {
	return docs[sort.Search(len(docs), func(i int) bool { return docs[i].first > note })-1]
}

// outline returns the file's structure, which only a file that changes needs.
func (doc *document) outline() *outline.Outline {
	if doc.read == nil {
		doc.read = outline.Read(source.Decode(doc.Data))
	}
	return doc.read
}

func (doc *document) encode(text []byte) ([]byte, error) {
	data, err := source.Encode(text, doc.Data)
	return data, source.InFile(doc.Name, err)
}

// conflictRule returns the rule that no git conflict marker stands between two notes, or nil if there are none.
func (docs documents) conflictRule() func(a, b int32) bool {
	zones := map[int32]int{} // Notes before the first marker of their file are in zone 0.
	zone := 0
	for _, doc := range docs {
		markers := slices.DeleteFunc(slices.Clone(doc.Diagnostics), func(d notes.Diagnostic) bool { return d.Code != "conflict" })
		for i := 0; i < len(doc.Notes) && len(markers) > 0; i++ {
			if passed := sort.Search(len(markers), func(m int) bool { return markers[m].Line > doc.Notes[i].Line }); passed > 0 {
				zones[doc.first+int32(i)] = zone + passed
			}
		}
		zone += len(markers)
	}
	if len(zones) == 0 {
		return nil
	}
	return func(a, b int32) bool { return zones[a] == zones[b] }
}
