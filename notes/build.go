package notes

import (
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/outline"
)

// A builder turns the notes of an outline into Notes.
type builder struct {
	notes []Note
}

func (b *builder) add(n *outline.Note) bool {
	b.notes = b.notes[:len(b.notes)+1]
	note := &b.notes[len(b.notes)-1]
	note.Line, note.EndLine, note.Start, note.End = n.Line, n.EndLine, n.Start, n.End
	note.Release, note.Section, note.Component = n.Release, n.Section, n.Component
	note.Kind, note.ActionRequired, note.Keep = Kind(n.Kind()), n.Urgent || n.NeedsAction, n.Keep
	note.setText(n.Text)
	note.Truncated = note.Truncated || n.Cut
	note.setCitations(n.Citations)
	return true
}

// setText sets the text and adds what it says to what the headings said.
func (n *Note) setText(text string) {
	prefix := dialect.ReadPrefix(text)
	n.Text, n.Scope = text, prefix.Scope
	n.Kind = Kind(dialect.Resolve(dialect.Kind(n.Kind), prefix.Kind))
	n.ActionRequired = n.ActionRequired || prefix.Urgent
	_, n.Truncated = cite.CutMark(text)
}
