package notes

import (
	"runtime"
	"slices"
	"sync"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/outline"
)

// readNotes builds the notes of an outline, on all cores if it is large.
func readNotes(o *outline.Outline) []Note {
	const leastPerCore = 8 << 10
	runs := o.Split(max(1, min(runtime.GOMAXPROCS(0), len(o.Text)/leastPerCore)))
	// Each run fills its own part of one array.
	room := make([]int, len(runs)+1)
	for i, run := range runs {
		room[i+1] = room[i] + countEntries(o, run)
	}
	all, parts := make([]Note, room[len(runs)]), make([][]Note, len(runs))
	var wg sync.WaitGroup
	for i, run := range runs {
		read := func() { parts[i] = appendNotes(all[room[i]:room[i]:room[i+1]], o, run) }
		if i+1 < len(runs) {
			wg.Go(read)
		} else {
			read()
		}
	}
	wg.Wait()
	notes := all[:0]
	for _, part := range parts {
		notes = append(notes, part...)
	}
	return notes
}

// countEntries returns the most notes that the sections can hold.
func countEntries(o *outline.Outline, sections []*outline.Section) int {
	n := 0
	for _, s := range sections {
		for i := range s.Blocks {
			if kind := s.Blocks[i].Kind; kind == block.Item || kind == block.Row {
				n++
			}
			if b := &s.Blocks[i]; b.Nested && o.MayGroup(b) {
				n += b.EndLine - b.Line
			}
		}
	}
	return n
}

func appendNotes(list []Note, o *outline.Outline, sections []*outline.Section) []Note {
	var refs arena[Ref]
	var authors, sigs arena[string]
	for n := range o.Notes(sections) {
		list = list[:len(list)+1]
		note := &list[len(list)-1]
		note.Line, note.EndLine, note.Start, note.End = n.Line, n.EndLine, n.Start, n.End
		note.Release, note.Section, note.Component = n.Release, n.Section, n.Component
		note.Kind, note.ActionRequired, note.Keep = Kind(n.Kind()), n.Urgent, n.Keep
		note.setText(n.Text)
		note.Truncated = note.Truncated || n.Cut
		for i := range n.Citations {
			switch c := &n.Citations[i]; c.Sort {
			case cite.Number, cite.Commit:
				if recent := refs.list[max(0, len(refs.list)-8):]; len(recent) == 0 || !slices.Contains(recent, Ref(c.Ref)) {
					refs.list = append(refs.list, Ref(c.Ref))
				}
			case cite.Author:
				authors.list = append(authors.list, c.Name)
			case cite.SIGs:
				sigs.list = cite.AppendSIGs(sigs.list, c.Name)
			}
		}
		note.Refs, note.Authors, note.SIGs = refs.take(), authors.take(), sigs.take()
	}
	return list
}

// setText sets the text and adds what it says to what the headings said.
func (n *Note) setText(text string) {
	prefix := dialect.ReadPrefix(text)
	n.Text, n.Scope = text, prefix.Scope
	n.Kind = Kind(dialect.Resolve(dialect.Kind(n.Kind), prefix.Kind))
	n.ActionRequired = n.ActionRequired || prefix.Urgent || dialect.NeedsAction(text)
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
