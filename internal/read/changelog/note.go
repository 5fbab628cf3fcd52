package changelog

import (
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
)

// A Note is a list item or a row of a table that tells of a change. Package notes documents the fields that it shares.
type Note struct {
	Place
	// Block is its index among the blocks of its file. It means nothing in krel's JSON or in a note that was built by hand.
	Block         int
	Line, EndLine int
	Start, End    int

	Text string

	Kind  dialect.Kind
	Scope string

	Refs    []cite.Ref
	Tickets []Ticket
	Authors []string
	Credits map[string]string
	SIGs    []string

	Truncated      bool
	ActionRequired bool
	Keep           bool
	// Parsed is set where the note comes straight from the parser, and has not been through a caller's hands.
	Parsed bool
}

// setText sets the text and adds what it says to what the headings said.
func (n *Note) setText(text string) {
	prefix := dialect.ReadLabels(n.FiledAs, text)
	n.Text, n.Kind, n.Scope = text, prefix.Kind, prefix.Scope
	n.ActionRequired = n.ActionRequired || prefix.Urgent
	_, n.Truncated = cite.CutMark(text)
}
