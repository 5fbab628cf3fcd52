// Package combine makes one list of the distinct changes in many releases and files.
//
// [Combine] works in these steps. It only reads its inputs, and works on copies of their notes.
//
//  1. Select the notes of a range (selection.go). For an upgrade, leave out the releases
//     that its end lacks (route.go), and set aside the prose that a reader needs (prose.go).
//  2. Take out what has shipped, net the changes, and merge the duplicates (merge.go).
//  3. Give each change its kind, and leave out the kinds and the internal work that are not wanted (filing.go).
//  4. Word each change for its heading (wording.go), with the text around it that it needs (introduced.go).
//  5. Hand the lines to package list, which writes and verifies them.
package combine

import (
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/job"
	"github.com/notefold/notefold/internal/write/list"
)

// A Combination is the distinct changes of many releases. Package dedupe documents its fields.
type Combination struct {
	Changes []Change
	Omitted []job.Pair
	Prose   []Passage
	LeftOut LeftOut
	job.Result
}

// A Change is a merged note, and the selected releases that shipped it, the earliest first.
type Change struct {
	changelog.Note
	Releases []string

	// origins are the notes that it was made of. The first is the one whose place it has.
	origins []origin
	// held is set where a doubt about net changes keeps it out of merges.
	held bool
	// component is the label that stands before its text in place of a heading.
	component string
	// ownText is its text without component and introduction, and item is what is written for it.
	ownText, item string
}

// Combine returns the list as Markdown, and how it was made. Package dedupe documents it.
func Combine(sources []changelog.File, sel Selection, opts job.Options) ([]byte, Combination, error) {
	files, without, err := open(sources, sel)
	if err != nil {
		return nil, Combination{}, err
	}
	c := &combiner{files: files, sel: sel, opts: opts, route: routeOf(files, sel)}
	c.Diagnostics = slices.Concat(files.diagnostics(), without.diagnostics(), sel.warnings(files))
	selected := files.notesIn(sel.takes)
	shipped := without.notesIn(func(string) bool { return true })
	l := list.List{ForUpgrade: sel.Upgrade}
	label := func([]string) string { return "" }
	if sel.Upgrade {
		c.Diagnostics = append(c.Diagnostics, c.route.diagnostics...)
		inProse := c.collectProse()
		selected = slices.DeleteFunc(selected, func(o origin) bool {
			return !c.route.passes(o.in, o.section()) || inProse[o.note]
		})
		shipped = append(shipped, c.backports(selected)...)
		l.Prose, label = c.proseToWrite(), releaseLabel
	}
	c.merge(selected, shipped)
	c.file()
	c.reportPointers()
	wordAll(c.Changes)
	l.Lines = lines(c.Changes, label)
	out, diagnostics := l.Write()
	c.Diagnostics = append(c.Diagnostics, diagnostics...)
	if out, err = files.appendDefinitions(out); err != nil {
		return nil, Combination{}, err
	}
	return out, c.Combination, nil
}

// open parses the files to combine, and those that hold what has shipped.
func open(sources []changelog.File, sel Selection) (files, without inputs, err error) {
	if err := sel.check(); err != nil {
		return nil, nil, err
	}
	if files, err = parseAll(sources); err != nil {
		return nil, nil, err
	}
	if without, err = parseAll(sel.Without); err != nil {
		return nil, nil, err
	}
	files.namePackages(without)
	files.numberWalls()
	for _, in := range files {
		in.readSurroundings(sel.takes)
		in.repositories = countRepositories(in.Notes)
	}
	return files, without, files.checkNoConflict()
}

func notesOf(changes []Change) []changelog.Note {
	notes := make([]changelog.Note, len(changes))
	for i := range changes {
		notes[i] = changes[i].Note
	}
	return notes
}
