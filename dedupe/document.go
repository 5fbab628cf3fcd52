package dedupe

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/notes"
)

// A document is one input file that is only read.
type document struct {
	notes.File
	*notes.Changelog
	outline *changelog.Changelog
	// pkg is the name of its package, where the files are those of several packages.
	pkg string
}

type documents []*document

func parseAll(files []notes.File) (documents, error) {
	var docs documents
	for _, file := range files {
		log, err := notes.ParseFile(file)
		if err != nil {
			return nil, err
		}
		model, err := changelog.Parse(changelog.File(file))
		if err != nil {
			return nil, err
		}
		doc := &document{File: file, Changelog: log, outline: model}
		doc.placeDays()
		docs = append(docs, doc)
	}
	return docs, nil
}

// placeDays gives the work under a heading that is only a date to the first numbered
// release after that day. As a version, the date would come after every number.
func (doc *document) placeDays() {
	isDay := func(r notes.Release) bool { return r.Version == r.Date }
	isNoGuide := func(r notes.Release) bool { return isDay(r) || r.Date == "" }
	numbered := slices.DeleteFunc(slices.Clone(doc.Releases), isNoGuide)
	slices.SortStableFunc(numbered, func(a, b notes.Release) int { return cmp.Compare(a.Date, b.Date) })
	shippedIn := map[string]string{}
	for _, r := range doc.Releases {
		next := sort.Search(len(numbered), func(n int) bool { return numbered[n].Date >= r.Date })
		if isDay(r) && next < len(numbered) {
			shippedIn[r.Version] = numbered[next].Version
		}
	}
	for i, note := range doc.Notes {
		doc.Notes[i].Release = cmp.Or(shippedIn[note.Release], note.Release)
	}
	for _, r := range doc.outline.Releases {
		r.Version = cmp.Or(shippedIn[r.Version], r.Version)
	}
}

// namePackages tells the files of a monorepo apart, by their titles or else by their
// folders. The others, which hold what has shipped, are named in the same way.
func (docs documents) namePackages(others documents) {
	sameBase := map[string]int{}
	for _, doc := range docs {
		sameBase[filepath.Base(doc.Name)]++
	}
	nameOf := func(doc *document) string {
		if doc.outline.Package == "" && sameBase[filepath.Base(doc.Name)] > 1 {
			return packageFolder(doc.Name)
		}
		return doc.outline.Package
	}
	if !slices.ContainsFunc(docs, func(doc *document) bool { return nameOf(doc) != nameOf(docs[0]) }) {
		return
	}
	for _, doc := range slices.Concat(docs, others) {
		doc.pkg = nameOf(doc)
		for i := range doc.Notes {
			doc.Notes[i].Component = joinComponents(doc.pkg, doc.Notes[i].Component)
		}
	}
}

// packageFolder returns the name of a file's folder, unless that is a version or a branch such as "release-1.4".
func packageFolder(name string) string {
	folder := filepath.Base(filepath.Dir(name))
	_, isVersion := version.Parse(folder)
	found, _ := version.Find(folder)
	isNameless := strings.Trim(folder, `./\`) == ""
	if isVersion || found != "" || isNameless {
		return ""
	}
	return folder
}

func joinComponents(outer, inner string) string {
	if outer == "" || inner == "" || outer == inner {
		return cmp.Or(outer, inner)
	}
	return outer + " / " + inner
}

// namedRelease returns the version in the name of a file that has no release heading, or "".
func (doc *document) namedRelease() string {
	if len(doc.Releases) > 0 {
		return ""
	}
	return version.FromFileName(doc.Name)
}

func (doc *document) diagnostic(line int, code, message string) notes.Diagnostic {
	return notes.Diagnostic{File: doc.Name, Line: line, Code: code, Message: message}
}

func (docs documents) notes() []notes.Note {
	var list []notes.Note
	for _, doc := range docs {
		list = append(list, doc.Notes...)
	}
	return list
}

// appendDefinitions closes a list with the link definitions and footnotes that were too long to copy into its notes.
func (docs documents) appendDefinitions(list []byte) ([]byte, error) {
	var definitions []markup.Definitions
	for _, doc := range docs {
		definitions = append(definitions, doc.outline.Definitions)
	}
	left, err := markup.LeftDefinitions(string(list), definitions...)
	if left != "" {
		list = append(list, "\n"+left...)
	}
	return list, err
}

func (docs documents) checkNoConflict() error {
	for _, d := range docs.diagnostics() {
		if d.Code == notes.CodeConflict {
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
