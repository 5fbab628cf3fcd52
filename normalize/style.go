package normalize

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/public"
	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
	"github.com/notefold/notefold/notes"
)

// Source returns a changelog with its notes in one style.
//
// It changes only a note's first word after any scope, and the period before
// its trailer. It never touches code, links or names such as "kubectl", and puts no
// period before a credit that continues the sentence, as "by @ann" does. It leaves
// a note whose first word may be a noun ("Support for X ends"), though English
// has no sure sign of that, so read the diff of a change of tense. Every other
// byte stays, and a second run changes nothing.
//
// The errors are an unknown option value, a release that the file lacks,
// [notes.ErrTooLarge], and input that cannot be rewritten: krel's JSON and damaged UTF-16.
func Source(src []byte, opts Options) ([]byte, error) {
	out, _, err := File(notes.File{Data: src}, opts)
	return out, err
}

// File is [Source] for a named file, and also says what it did. The diagnostics are in the
// order of their lines. Beside those of [notes.ParseFile], there is a [notes.CodeChanged]
// for each note that was changed, and a [notes.CodeLeft] for each that seems to open
// with a verb and was left in another tense.
func File(file notes.File, opts Options) ([]byte, []notes.Diagnostic, error) {
	if err := opts.validate(); err != nil {
		return nil, nil, err
	}
	doc, err := rewrite.Open(changelog.File(file))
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
	diagnostics := public.Diagnostics[notes.Diagnostic](doc.Diagnostics)
	for i := range changes {
		diagnostics = append(diagnostics, changes[i].diagnostics(file.Name)...)
	}
	slices.SortStableFunc(diagnostics, func(a, b notes.Diagnostic) int { return cmp.Compare(a.Line, b.Line) })
	return out, diagnostics, nil
}

// Text returns one note in the house style, by the rules of [Source]. The text may have
// a bullet, a prefix and a trailer, which all stay. The only error is an unknown option value.
func Text(text string, opts Options) (string, error) {
	if err := opts.validate(); err != nil {
		return "", err
	}
	d, before, after := draftOfText(text)
	return before + opts.restyle(d).body + after, nil
}

// A change is what the house style makes of one note of a file.
type change struct {
	styled
	note  int // Its index among the file's notes.
	block block.Block
}

// changesIn returns a change for each note that is to be restyled, or reported as left.
func (opts Options) changesIn(o *changelog.Changelog) ([]change, error) {
	isChosen, err := opts.chooser(o)
	if err != nil {
		return nil, err
	}
	var changes []change
	for index := range o.Notes {
		note := &o.Notes[index]
		if !isChosen(note.Start) {
			continue
		}
		if s := opts.restyle(draftOfNote(o, note)); s.isChanged() || s.left != "" {
			changes = append(changes, change{styled: s, note: index, block: o.Blocks[note.Block]})
		}
	}
	return changes, nil
}

// chooser returns a test of whether the note that starts at an offset stands in the chosen release.
func (opts Options) chooser(o *changelog.Changelog) (func(start int) bool, error) {
	if opts.Release == "" {
		return func(int) bool { return true }, nil
	}
	releases, err := o.Named(opts.Release)
	isUnreleased := strings.EqualFold(opts.Release, version.Unreleased)
	if err != nil && !isUnreleased {
		return nil, err
	}
	isNamed := map[*changelog.Release]bool{nil: isUnreleased} // A section above every release has none.
	for _, release := range releases {
		isNamed[release] = true
	}
	chosen := map[int]bool{}
	for _, section := range o.Sections {
		for _, b := range section.Blocks {
			chosen[b.Start] = isNamed[section.Release]
		}
	}
	return func(start int) bool { return chosen[start] }, nil
}

// apply writes the changes. It takes back those after which the file would read wrongly.
func apply(doc *rewrite.Document, changes []change) ([]byte, error) {
	plan := doc.Plan()
	for i, c := range changes {
		if c.isChanged() {
			reads := doc.Notes[c.note]
			reads.Text = c.text
			plan.Decide(i).Reword(doc.BlockOf(c.note), c.body, &reads)
		}
	}
	out, refused := plan.ApplyWhatHolds()
	for _, i := range refused {
		changes[i].takeBack()
	}
	data, _, err := out.Finish()
	return data, err
}

func (c *change) diagnostics(file string) []notes.Diagnostic {
	var list []notes.Diagnostic
	if c.isChanged() {
		list = append(list, notes.Diagnostic{File: file, Line: c.block.Line, Code: notes.CodeChanged, Message: c.summary()})
	}
	if c.left != "" {
		list = append(list, notes.Diagnostic{File: file, Line: c.block.Line, Code: notes.CodeLeft, Message: c.left})
	}
	return list
}
