// Package restyle puts notes in a house style: the tense and case of the first
// word (opening.go), and the closing period (period.go).
//
// A wrong change garbles a published note and a missed one is only untidy. So a word
// changes only where nothing suggests that it is not the note's one verb (verb.go), and the
// note is read again afterwards (note.go). What stays in another tense is reported (left.go).
package restyle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// File returns a changelog in the house style, and a diagnostic for each note that was changed or left in doubt.
func File(file changelog.File, opts Options) ([]byte, []changelog.Diagnostic, error) {
	if err := opts.validate(); err != nil {
		return nil, nil, err
	}
	doc, err := rewrite.Open(file)
	if err != nil {
		return nil, nil, err
	}
	changes, err := opts.changesIn(doc.Changelog)
	if err != nil {
		return nil, nil, source.InFile(file.Name, err)
	}
	out, err := apply(doc, changes)
	if err != nil {
		return nil, nil, err
	}
	diagnostics := slices.Clone(doc.Diagnostics)
	for i := range changes {
		diagnostics = append(diagnostics, changes[i].diagnostics()...)
	}
	slices.SortStableFunc(diagnostics, func(a, b changelog.Diagnostic) int { return cmp.Compare(a.Line, b.Line) })
	return out, diagnostics, nil
}

// Text returns one note in the house style.
func Text(text string, opts Options) (string, error) {
	if err := opts.validate(); err != nil {
		return "", err
	}
	d, before, after := draftOfText(text)
	if s := opts.restyle(d); s.isChanged() {
		return before + s.body + after, nil
	}
	return text, nil
}

// A change is what the house style makes of one note of a file.
type change struct {
	styled
	note *changelog.Note
}

// changesIn returns a change for each note that is to be restyled, or reported as left.
func (opts Options) changesIn(log *changelog.Changelog) ([]change, error) {
	chosen, err := opts.chosenReleases(log)
	if err != nil {
		return nil, err
	}
	var changes []change
	for i := range log.Notes {
		note := &log.Notes[i]
		if opts.Release != "" && !slices.Contains(chosen, log.SectionOf(note.Block).Release) {
			continue
		}
		if s := opts.restyle(draftOfNote(log, note)); s.isChanged() || s.left != "" {
			changes = append(changes, change{styled: s, note: note})
		}
	}
	return changes, nil
}

// chosenReleases returns the releases that the options name. Nil among them stands for the notes above every release.
func (opts Options) chosenReleases(log *changelog.Changelog) ([]*changelog.Release, error) {
	if opts.Release == "" {
		return nil, nil
	}
	releases, err := log.Named(opts.Release)
	if strings.EqualFold(opts.Release, version.Unreleased) { // A file need not have such a heading.
		return append(slices.Clone(releases), nil), nil
	}
	return releases, err
}

// apply writes the changes. It takes back those after which the file would read wrongly.
func apply(doc *rewrite.Document, changes []change) ([]byte, error) {
	plan := doc.Plan()
	for i, c := range changes {
		if c.isChanged() {
			reads := *c.note
			reads.Text = c.text
			plan.Decide(i).Reword(c.note.Block, c.body, &reads)
		}
	}
	out, refused := plan.ApplyWhatHolds()
	for _, i := range refused {
		changes[i].takeBack()
	}
	data, _, err := out.Finish()
	return data, err
}

func (c *change) diagnostics() []changelog.Diagnostic {
	var list []changelog.Diagnostic
	report := func(code, message string) {
		list = append(list, changelog.Diagnostic{File: c.note.File, Line: c.note.Line, Code: code, Message: message})
	}
	if c.isChanged() {
		report(changelog.CodeChanged, c.summary())
	}
	if c.left != "" {
		report(changelog.CodeLeft, c.left)
	}
	return list
}
