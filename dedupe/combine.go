package dedupe

import (
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/run/combine"
	"github.com/notefold/notefold/notes"
)

// A Selection says which notes to combine. The zero value takes them all.
type Selection struct {
	// From is the last version to leave out, and To the last to take. "1.4" is
	// 1.4.0, not all of 1.4.x, and a version without a "+build" covers all its
	// builds. Notes without a version come after every release.
	From, To string
	// Without holds what has already shipped. A note that is the same as one
	// of these is left out, but not a recurring chore under a new pull request.
	Without []notes.File
	// Upgrade lists what To has and From lacks, instead of a range of version numbers.
	// It leaves out what From's own line got as a backport, and the releases of older
	// lines that are dated after To. Each line names its releases, changed behaviour
	// comes before features and fixes, and [Combination.Prose] opens the list.
	// Either bound may be empty, as in a range.
	Upgrade bool
	// Kinds, if there are any, are the only kinds to list. A note without a kind
	// counts as [notes.Other], and one that needs action also as [notes.Breaking].
	Kinds []notes.Kind
	// NoInternal leaves out what is recognised as CI, tests, style, refactoring or a release chore.
	// It keeps what is not recognised, what is breaking or about security, and what has the keep mark.
	NoInternal bool
}

// A Combination is the distinct changes of many releases, and how they were found.
type Combination struct {
	// Changes are in version order, the earliest first.
	Changes []Change `json:"notes"`
	// Omitted pairs each note that was left out with the one that had shipped.
	Omitted []Pair `json:"omitted"`
	// Prose is set by [Selection.Upgrade], in version order. A list that
	// a passage introduces is a part of its text, and is not among the Changes.
	Prose   []Passage `json:"prose"`
	LeftOut LeftOut   `json:"left_out"`
	Result
}

// LeftOut counts the notes of the range that a [Selection] has left out, each copy of a duplicate included.
type LeftOut struct {
	// OtherKinds counts the notes and passages that [Selection.Kinds] does not name.
	OtherKinds int `json:"other_kinds"`
	// Internal counts those that [Selection.NoInternal] took. Each has a diagnostic with [notes.CodeRemoved].
	Internal int `json:"internal"`
}

// A Change is a merged note, and the selected releases that shipped it, the earliest first.
type Change struct {
	notes.Note
	Releases []string `json:"releases"`
}

// A Passage is prose that someone who upgrades must read, with the code and the lists that belong to it.
type Passage struct {
	// File and Line say where it first stands.
	File string `json:"file,omitempty"`
	Line int    `json:"line"`
	// Releases are those that have it word for word, the earliest first.
	Releases []string `json:"releases"`
	// Package is set where the list is one of several packages or products.
	Package string `json:"package,omitempty"`
	// Title is the heading that it stands under, if that is not its release's.
	Title string `json:"title,omitempty"`
	// Text is Markdown. Its lines end in LF and its links are inline.
	Text string `json:"text"`
}

// Combine returns one Markdown list of the distinct changes in files, in the layout of [notes.Format].
// A change that no heading or prefix gives a kind takes it from its words, such as "Fix …". It loses
// a type prefix that its heading repeats, and marks such as "[ci skip]". A component heading becomes
// the scope of its notes, and so does the package where the files are those of several packages.
// The list is like one release, so equal chores fold into one line, and
// opts.Scope is not used. With opts.Net, every bump stands under "Dependencies".
//
// Links and footnotes are written into their notes, or below the list if they are very
// long. Prose is left out, and reported where it is urgent, unless sel.Upgrade is set.
//
// The list is read again. A line that would lose a reference, an author, a link or code
// gives way to its notes as they are written, and has a diagnostic with [notes.CodeLeft].
//
// The errors are those of [notes.ParseFile], a From or To that is no version, an
// unknown kind, one label for two very long links or footnotes, and a git
// conflict marker, since one list cannot show a conflict's two sides.
func Combine(files []notes.File, sel Selection, opts Options) ([]byte, Combination, error) {
	list, found, err := combine.Combine(filesOf(files), sel.internal(), opts.internal())
	if err != nil {
		return nil, Combination{}, err
	}
	return list, combinationOf(&found), nil
}

func (sel Selection) internal() combine.Selection {
	out := combine.Selection{
		From: sel.From, To: sel.To, Without: filesOf(sel.Without), Upgrade: sel.Upgrade, NoInternal: sel.NoInternal,
	}
	for _, kind := range sel.Kinds {
		out.Kinds = append(out.Kinds, dialect.Kind(kind))
	}
	return out
}

func combinationOf(found *combine.Combination) Combination {
	c := Combination{
		Changes: make([]Change, len(found.Changes)), Omitted: pairsOf(found.Omitted),
		Prose: make([]Passage, len(found.Prose)), LeftOut: LeftOut(found.LeftOut), Result: resultOf(found.Result),
	}
	for i := range found.Changes {
		c.Changes[i] = Change{noteOf(&found.Changes[i].Note), found.Changes[i].Releases}
	}
	for i, p := range found.Prose {
		c.Prose[i] = Passage{
			File: p.File, Line: p.Line, Releases: p.Releases, Package: p.Package, Title: p.Title, Text: p.Text,
		}
	}
	return c
}
