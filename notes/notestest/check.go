// Package notestest helps to test programs that write changelogs.
//
// [Cases] gives input that is easy to get wrong, with the right answers, and
// [Generate] invents whole changelogs. [NoDuplicates] and [Diff] check output.
// They return their findings, so they fit any test framework, and their wording
// may change between versions.
//
// They fail on what they cannot read: another markup than Markdown, bytes that are not
// text, a git conflict, or prose without a single note. Headings alone are an empty changelog.
//
// The Ignore options are for comparing notes with cmp.
package notestest

import (
	"errors"
	"fmt"

	"github.com/notefold/notefold/dedupe"
)

// NoDuplicates returns an error that names every note of a changelog that
// [dedupe.Find] would merge into another under the default options, or nil.
func NoDuplicates(src []byte) error {
	log, err := read(src)
	if err != nil {
		return err
	}
	var found []error
	for _, g := range dedupe.Find(log.Notes, dedupe.Options{}).Groups {
		kept := g.Notes[0]
		for i, note := range g.Notes[1:] {
			found = append(found, fmt.Errorf("line %d repeats line %d (%s): %q", note.Line, kept.Line, g.Reasons[i], note.Text))
		}
	}
	return errors.Join(found...)
}

// Diff compares the releases and notes of two changelogs, up to what
// [IgnoreFormatting] ignores. Prose between the notes is not compared.
//
// It returns "" if they are equal. Otherwise it reports each difference once,
// with its release and its line in got, or in want for something that got
// lacks. A note is quoted whole, after "-" as want has it and after "+" as got has it.
//
// A reference counts with its repository. A plain "#7" belongs to the repository
// that want links to most or, if want has no such links, that got links to most.
func Diff(want, got []byte) string { return diff(want, got, inOrder) }

// DiffUnordered is [Diff] for a generator whose order is not fixed. Each note
// must still stand in the same release, under the same kind.
func DiffUnordered(want, got []byte) string { return diff(want, got, inAnyOrder) }
