package normalize

import (
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/rewrite"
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
	doc, err := rewrite.Open(notes.File{Data: src})
	if err != nil {
		return nil, err
	}
	unsafe := map[int]bool{}
	for {
		out, blamed := opts.plan(doc, unsafe).Apply()
		if len(blamed) == 0 {
			return doc.Encode(out)
		}
		for _, note := range blamed {
			unsafe[note] = true
		}
	}
}

func (opts Options) plan(doc *rewrite.Document, unsafe map[int]bool) *rewrite.Plan {
	o, plan, i := doc.Outline(), doc.Plan(), 0
	for note := range o.Notes() {
		body := source.TrimEnd(o.Text[note.Body:note.End])
		styled := opts.restyle(body, note)
		if text, ok := readsAlike(styled, note, o); ok && styled != body && !unsafe[i] {
			reads := doc.Notes[i]
			reads.Text = text
			plan.Replace(i, note.Block, styled, &reads)
		}
		i++
	}
	return plan
}

func (opts Options) restyle(body string, note *outline.Note) string {
	text := body[note.TextStart:note.TextEnd]
	return body[:note.TextStart] + opts.withPeriod(opts.withOpening(text), body[note.TextEnd:], note.Nested)
}

// readsAlike reports whether the styled note is still a note, with the same
// citations. Without its period, "Undo it for. #12" would mention #12.
func readsAlike(styled string, note *outline.Note, o *outline.Outline) (text string, ok bool) {
	var e cite.Entry
	if note.Block.Kind == block.Row {
		e.ReadRow(styled, o.Definitions)
	} else {
		e.Read(styled, int(note.Column), o.Definitions)
	}
	return e.Text, dialect.IsNote(e.Text) && len(e.Citations) == len(note.Citations) &&
		strings.EqualFold(dialect.ReadPrefix(e.Text).Scope, dialect.ReadPrefix(note.Text).Scope)
}
