package normalize

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/krel"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/source"
	"github.com/notefold/notefold/notes"
)

// Options describe a house style. The zero value only capitalises each note's first word.
type Options struct {
	Tense  Tense
	Period Period
	// KeepCase leaves the first word's case alone.
	KeepCase bool
}

// Tense is the form of a note's opening verb. The zero value leaves it alone.
type Tense string

// The tenses.
const (
	Past       Tense = "past"       // Fixed
	Present    Tense = "present"    // Fixes
	Imperative Tense = "imperative" // Fix
)

// Period says whether a note's text ends in a period. The zero value leaves it alone.
type Period string

// The two choices.
const (
	AddPeriod    Period = "add"
	RemovePeriod Period = "remove"
)

// Source returns a changelog with its notes in one style.
//
// It changes only a note's first word after any scope, and the period before
// its trailer. It never touches code, links or names such as "kubectl". It leaves
// a note whose first word may be a noun ("Support for X ends"), though English
// has no sure sign of that, so read the diff of a change of tense. Every other
// byte stays, and a second run changes nothing.
//
// The errors are an unknown option value, [notes.ErrTooLarge], and input that
// cannot be rewritten: krel's JSON and damaged UTF-16.
func Source(src []byte, opts Options) ([]byte, error) {
	if !slices.Contains([]Tense{"", Past, Present, Imperative}, opts.Tense) {
		return nil, fmt.Errorf("unknown tense %q: use past, present or imperative", opts.Tense)
	}
	if !slices.Contains([]Period{"", AddPeriod, RemovePeriod}, opts.Period) {
		return nil, fmt.Errorf("unknown period %q: use add or remove", opts.Period)
	}
	if len(src) > source.MaxSize {
		return nil, notes.ErrTooLarge
	}
	text := source.Decode(src)
	if krel.Is(text) {
		return nil, krel.ErrReadOnly
	}
	o := outline.Read(text)
	var edits []source.Edit
	for note := range o.Notes() {
		body := text[note.Body:note.End]
		if styled := opts.restyle(body, note); styled != body && readsAlike(styled, note, o) {
			edits = append(edits, source.Edit{Start: note.Body, End: note.End, Text: styled})
		}
	}
	if edits == nil {
		return bytes.Clone(src), nil
	}
	return source.Encode(source.Splice(text, edits), src)
}

func (opts Options) restyle(body string, note *outline.Note) string {
	text := body[note.TextStart:note.TextEnd]
	return body[:note.TextStart] + opts.withPeriod(opts.withOpening(text), body[note.TextEnd:], note.Nested)
}

// readsAlike reports whether the styled note is still a note, with the same
// citations. Without its period, "Undo it for. #12" would mention #12.
func readsAlike(styled string, note *outline.Note, o *outline.Outline) bool {
	var e cite.Entry
	if note.Block.Kind == block.Row {
		e.ReadRow(styled, o.Definitions)
	} else {
		e.Read(styled, int(note.Column), o.Definitions)
	}
	return dialect.IsNote(e.Text) && len(e.Citations) == len(note.Citations) &&
		strings.EqualFold(dialect.ReadPrefix(e.Text).Scope, dialect.ReadPrefix(note.Text).Scope)
}
