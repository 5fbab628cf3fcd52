package notes

import (
	"slices"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/outline"
)

// A builder turns the notes of an outline into Notes.
type builder struct {
	notes         []Note
	refs          arena[Ref]
	authors, sigs arena[string]
}

func (b *builder) add(n *outline.Note) bool {
	b.notes = b.notes[:len(b.notes)+1]
	note := &b.notes[len(b.notes)-1]
	note.Line, note.EndLine, note.Start, note.End = n.Line, n.EndLine, n.Start, n.End
	note.Release, note.Section, note.Component = n.Release, n.Section, n.Component
	note.Kind, note.ActionRequired, note.Keep = Kind(n.Kind()), n.Urgent || n.NeedsAction, n.Keep
	note.setText(n.Text)
	note.Truncated = note.Truncated || n.Cut
	for i := range n.Citations {
		switch c := &n.Citations[i]; c.Sort {
		case cite.Number, cite.Commit:
			if recent := b.refs.list[max(0, len(b.refs.list)-8):]; len(recent) == 0 || !slices.Contains(recent, Ref(c.Ref)) {
				b.refs.list = append(b.refs.list, Ref(c.Ref))
			}
		case cite.Author:
			b.authors.list = append(b.authors.list, c.Name)
		case cite.SIGs:
			b.sigs.list = cite.AppendSIGs(b.sigs.list, c.Name)
		}
	}
	note.Refs, note.Authors, note.SIGs = b.refs.take(), b.authors.take(), b.sigs.take()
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

// An arena cuts many short lists from one allocation.
type arena[T Ref | string] struct{ list []T }

// take returns what was appended to the list, and starts the next one.
func (a *arena[T]) take() []T {
	n := len(a.list)
	if n == 0 {
		return nil
	}
	taken := a.list[:n:n]
	if a.list = a.list[n:]; cap(a.list) < 4 {
		a.list = make([]T, 0, 64)
	}
	return taken
}
