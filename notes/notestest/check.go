// Package notestest helps to test programs that write changelogs.
//
// [NoDuplicates] and [Diff] return their findings, so they fit any test
// framework. Their wording may change between versions. [Generate] makes input
// for testing a deduplicator.
package notestest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// NoDuplicates returns an error that names every note of a changelog that repeats another of its release, or nil.
func NoDuplicates(src []byte) error {
	log, err := notes.Parse(src)
	if err != nil {
		return err
	}
	var found []error
	for _, g := range dedupe.Find(log.Notes, dedupe.Options{}).Groups {
		for i, note := range g.Notes[1:] {
			found = append(found, fmt.Errorf("line %d repeats line %d (%s): %q", note.Line, g.Notes[0].Line, g.Reasons[i], note.Text))
		}
	}
	return errors.Join(found...)
}

// Diff compares the releases and notes of two changelogs, up to what
// [IgnoreFormatting] ignores. It returns "" if they are equal, and else a report
// with "-" before what only want has and "+" before what only got has. Prose
// between the notes is not compared.
func Diff(want, got []byte) string { return cmp.Diff(summarise(want), summarise(got)) }

// DiffUnordered is [Diff] for a generator whose order is not fixed. Each note
// must still stand in the same release, under the same kind.
func DiffUnordered(want, got []byte) string {
	return cmp.Diff(slices.Sorted(slices.Values(summarise(want))), slices.Sorted(slices.Values(summarise(got))))
}

// summarise returns one line for each release and note.
func summarise(src []byte) []string {
	log, err := notes.Parse(src)
	if err != nil {
		return []string{fmt.Sprintf("error in %d bytes: %v", len(src), err)}
	}
	var lines []string
	for _, r := range log.Releases {
		lines = append(lines, joinFilled("release", r.Version, r.Date))
	}
	for _, note := range log.Notes {
		lines = append(lines, summary(note))
	}
	return lines
}
