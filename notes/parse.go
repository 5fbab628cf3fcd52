// Package notes reads release notes into a model with positions, and writes
// notes as Markdown.
//
// [Parse] reads a changelog, [Extract] gives one release as it is written, [Format]
// writes notes, and [KindOf] gives the kind of a label.
//
// One parser reads every dialect: Kubernetes, Keep a Changelog,
// conventional-changelog, GitHub's generated notes and more, as well as the JSON
// of Kubernetes' krel. Any text is Markdown, so odd content is never an error:
// it is kept, and a [Diagnostic] gives its line.
//
// Every function leaves its input unchanged and is safe for concurrent use.
package notes

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/read/krel"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
)

// Parse reads a changelog in UTF-8, or in UTF-16 with a byte order mark. The
// result shares no memory with src. The only errors are [ErrTooLarge] and
// broken JSON, for input that opens like krel's. A file in reStructuredText
// gives no notes, and a diagnostic with [CodeUnsupported].
func Parse(src []byte) (*Changelog, error) { return ParseFile(File{Data: src}) }

// ParseFile is [Parse] for a named file. Positions and errors carry the name.
// Where the file has no release heading, a version in its name, as in
// "v1.4.2.md", becomes the Release of its notes.
func ParseFile(file File) (*Changelog, error) {
	if len(file.Data) > source.MaxSize {
		return nil, source.InFile(file.Name, ErrTooLarge)
	}
	text := source.Decode(file.Data)
	log := &Changelog{Releases: []Release{}, Notes: []Note{}, Diagnostics: []Diagnostic{}}
	if !krel.Is(text) {
		log.readMarkdown(file.Name, text)
	} else if err := log.readKrel(text); err != nil {
		return nil, positioned(file.Name, err)
	}
	if log.lacksNotes(text) {
		log.report(1, CodeNoNotes, "no release notes found: expected Markdown list items or a table of commits")
	}
	slices.SortStableFunc(log.Diagnostics, func(a, b Diagnostic) int { return a.Line - b.Line })
	log.setFile(file.Name)
	return log, nil
}

// lacksNotes reports whether a text has something in it but no note, and no diagnostic gives the cause yet.
func (log *Changelog) lacksNotes(text string) bool {
	if len(log.Notes) > 0 || source.Trim(strings.TrimPrefix(text, source.BOM)) == "" {
		return false
	}
	return !slices.ContainsFunc(log.Diagnostics, func(d Diagnostic) bool { return d.Code == CodeUnsupported })
}

func (log *Changelog) report(line int, code, message string) {
	log.Diagnostics = append(log.Diagnostics, Diagnostic{Line: line, Code: code, Message: message})
}

// checkEncoding reports the first line that is not UTF-8.
func (log *Changelog) checkEncoding(text string) {
	if isText(text) {
		return
	}
	for line, at := 1, 0; ; line++ {
		end, next := source.LineEnd(text, at)
		if !isText(text[at:end]) {
			log.report(line, CodeEncoding, "bytes that are not UTF-8 text, here first: they pass through unchanged")
			return
		}
		at = next
	}
}

func isText(s string) bool { return utf8.ValidString(s) && strings.IndexByte(s, 0) < 0 }

func (log *Changelog) setFile(name string) {
	if name == "" {
		return
	}
	release := ""
	if len(log.Releases) == 0 {
		release = version.FromFileName(name)
	}
	for i := range log.Notes {
		log.Notes[i].File, log.Notes[i].Release = name, cmp.Or(log.Notes[i].Release, release)
	}
	for i := range log.Releases {
		log.Releases[i].File = name
	}
	for i := range log.Diagnostics {
		log.Diagnostics[i].File = name
	}
}
