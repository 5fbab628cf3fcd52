package notestest

import (
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/notefold/notefold/notes"
)

// IgnorePositions makes cmp ignore where notes, releases and diagnostics stand:
// their file, lines and offsets, and a note's Part.
func IgnorePositions() cmp.Option {
	return cmp.Options{
		cmpopts.IgnoreFields(notes.Note{}, "File", "Line", "EndLine", "Start", "End", "Part"),
		cmpopts.IgnoreFields(notes.Release{}, "File", "Line"),
		cmpopts.IgnoreFields(notes.Diagnostic{}, "File", "Line"),
	}
}

// IgnoreFormatting makes cmp compare a [notes.Note] by what it says. It ignores
// positions, wrapping, bullets, emphasis, backticks, a closing period, the
// wording of a heading that names a kind, the order of references, authors and
// SIGs, and whether a reference is a link. Words, case and the text's link targets count.
//
// It sees one note at a time, so it takes a linked reference to be the project's
// own, whatever repository the link names. [Diff] tells them apart.
func IgnoreFormatting() cmp.Option {
	return cmp.Options{IgnorePositions(), cmp.Transformer("notestest.IgnoreFormatting", summary)}
}

// IgnoreOrder makes cmp ignore the order of a slice of [notes.Note].
func IgnoreOrder() cmp.Option {
	return cmpopts.SortSlices(func(a, b notes.Note) int { return strings.Compare(summary(a), summary(b)) })
}

// summary returns one line that is equal for two notes that differ only in formatting.
func summary(note notes.Note) string {
	g := gistOf(note, repository.isLinked)
	return joinFilled(" | ", g.release, g.section, g.says())
}
