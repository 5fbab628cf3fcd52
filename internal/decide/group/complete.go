package group

import (
	"cmp"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
)

// This file makes a note that was built by hand read as it would have if it had been parsed.

// Completed returns a note with what only its text said moved into its fields: the bullet and
// the trailer come off, and a prefix gives the Kind and the Scope that the note lacks.
// A prefix that marks a breaking change overrules the Kind.
func Completed(note changelog.Note) changelog.Note { return *completed(&note) }

// completed is Completed, and returns the note itself where there is nothing to do.
func completed(note *changelog.Note) *changelog.Note {
	if note.Parsed || hasLostItsTrailer(note) {
		return note
	}
	var e cite.Entry
	e.ReadText(note.Text)
	prefix := dialect.ReadLabels("", e.Text)
	needsAction := note.ActionRequired || prefix.Urgent || dialect.NeedsAction(e.Text)
	_, isCut := cite.CutMark(e.Text)
	kind, scope := cmp.Or(note.Kind, prefix.Kind), cmp.Or(note.Scope, prefix.Scope)
	if prefix.Kind == dialect.Breaking { // A label such as "bug" must not hide the "!" of "fix!:".
		kind = dialect.Resolve(note.Kind, prefix.Kind)
	}
	lacksPrefix := kind != note.Kind || scope != note.Scope
	lacksMark := needsAction != note.ActionRequired || isCut && !note.Truncated
	hasTrailer := e.Text != note.Text || len(e.Citations) > 0
	if !hasTrailer && !lacksPrefix && !lacksMark {
		return note
	}

	whole := *note
	whole.Text, whole.ActionRequired = e.Text, needsAction
	whole.Keep = note.Keep || e.Keep()
	whole.Truncated = note.Truncated || isCut
	whole.Kind, whole.Scope = kind, scope
	var cited changelog.Note
	cited.SetCitations(e.Citations)
	Gain(&whole, []*changelog.Note{&cited})
	return &whole
}

// hasLostItsTrailer reports whether a parser has already moved a note's trailer into
// its fields. What then ends the text, such as a sub-bullet's pull request, is part of it.
func hasLostItsTrailer(note *changelog.Note) bool {
	citations := len(note.Refs) + len(note.Tickets) + len(note.Authors) + len(note.SIGs)
	return note.End > note.Start && citations > 0
}

// scopedText returns a note's text, after its Scope if that is not in it, as [notes.Format] writes the two.
func scopedText(note *changelog.Note) string {
	if note.Scope == "" || note.Parsed || strings.EqualFold(note.Scope, dialect.ReadLabels(note.FiledAs, note.Text).Scope) {
		return note.Text
	}
	return "**" + note.Scope + ":** " + note.Text
}

// ownKindsDiffer reports whether two notes have different kinds, of which one means nothing to us.
// Beside no kind or "other", such a kind is no difference.
func ownKindsDiffer(a, b *changelog.Note) bool {
	saysNothing := func(note *changelog.Note) bool { return note.Kind == "" || note.Kind == dialect.Other }
	if saysNothing(a) || saysNothing(b) || strings.EqualFold(string(a.Kind), string(b.Kind)) {
		return false
	}
	return a.Kind.Known() == "" || b.Kind.Known() == ""
}
