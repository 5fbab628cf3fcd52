// Package public converts between the model and the types of package notes, for all the public packages.
//
// Package notes needs that too, so this one cannot import it. It describes the shapes of
// those types instead, and the compiler refuses a conversion if a field is missing on either side.
package public

import (
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
)

type (
	refShape interface {
		~struct {
			Number       int    `json:"number,omitempty"`
			Commit       string `json:"commit,omitempty"`
			Repo         string `json:"repo,omitempty"`
			URL          string `json:"url,omitempty"`
			MergeRequest bool   `json:"merge_request,omitempty"`
			Qualified    bool   `json:"qualified,omitempty"`
		}
	}
	ticketShape interface {
		~struct {
			Key string `json:"key"`
			URL string `json:"url,omitempty"`
		}
	}
	diagnosticShape interface {
		~struct {
			File    string `json:"file,omitempty"`
			Line    int    `json:"line"`
			Code    string `json:"code"`
			Message string `json:"message"`
		}
	}
)

// A Note has the fields of notes.Note, so that each converts to the other.
type Note[Kind ~string, Ref refShape, Ticket ticketShape] struct {
	File                        string
	Line, EndLine               int
	Start, End                  int
	Text                        string
	Release, Section, Component string
	Part                        int
	CommitList, Standing        bool
	Kind                        Kind
	Scope                       string
	Refs                        []Ref
	Tickets                     []Ticket
	Authors                     []string
	Credits                     map[string]string
	SIGs                        []string
	Truncated                   bool
	ActionRequired              bool
	Keep                        bool
}

// NoteOf returns a note of the model as callers see it.
func NoteOf[Kind ~string, Ref refShape, Ticket ticketShape](n *changelog.Note) Note[Kind, Ref, Ticket] {
	out := Note[Kind, Ref, Ticket]{
		File: n.File, Line: n.Line, EndLine: n.EndLine, Start: n.Start, End: n.End, Text: n.Text,
		Release: n.Release, Section: n.Section, Component: n.Component,
		Part: n.Part, CommitList: n.CommitList, Standing: n.Standing,
		Kind: Kind(n.Kind), Scope: n.Scope, Authors: n.Authors, Credits: n.Credits, SIGs: n.SIGs,
		Truncated: n.Truncated, ActionRequired: n.ActionRequired, Keep: n.Keep,
	}
	for _, ref := range n.Refs {
		out.Refs = append(out.Refs, Ref(ref))
	}
	for _, ticket := range n.Tickets {
		out.Tickets = append(out.Tickets, Ticket(ticket))
	}
	return out
}

// Model is the inverse of [NoteOf].
func (n Note[Kind, Ref, Ticket]) Model() changelog.Note {
	out := changelog.Note{Place: changelog.Under(n.Section), Text: n.Text}
	out.Line, out.EndLine, out.Start, out.End = n.Line, n.EndLine, n.Start, n.End
	out.File, out.Release, out.Component = n.File, n.Release, n.Component
	out.Part, out.CommitList, out.Standing = n.Part, n.CommitList, n.Standing
	out.Kind, out.Scope = dialect.Kind(n.Kind), n.Scope
	out.Authors, out.Credits, out.SIGs = n.Authors, n.Credits, n.SIGs
	out.Truncated, out.ActionRequired, out.Keep = n.Truncated, n.ActionRequired, n.Keep
	for _, ref := range n.Refs {
		out.Refs = append(out.Refs, cite.Ref(ref))
	}
	for _, ticket := range n.Tickets {
		out.Tickets = append(out.Tickets, changelog.Ticket(ticket))
	}
	return out
}

// Diagnostics returns diagnostics as callers see them. The result is never nil.
func Diagnostics[Diagnostic diagnosticShape](list []changelog.Diagnostic) []Diagnostic {
	out := make([]Diagnostic, len(list))
	for i, d := range list {
		out[i] = Diagnostic(d)
	}
	return out
}
