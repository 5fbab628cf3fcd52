package netting

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/notes"
)

// gain adds to a note the references, tickets, authors and SIGs that it lacks.
// It does not change the slices that the note had.
func gain(note *notes.Note, others []*notes.Note) {
	all := append([]*notes.Note{note}, others...)
	size := 0
	for _, n := range all {
		size += len(n.Refs)
	}
	refs := cite.NewRefSet(size)
	var tickets []notes.Ticket
	var authors, sigs []string
	for _, n := range all {
		for _, ref := range n.Refs {
			refs.Add(cite.Ref(ref))
		}
		tickets = append(tickets, n.Tickets...)
		authors = append(authors, n.Authors...)
		sigs = append(sigs, n.SIGs...)
	}
	note.Refs = slices.Grow([]notes.Ref(nil), len(refs.Refs))
	for _, ref := range refs.Refs {
		note.Refs = append(note.Refs, notes.Ref(ref))
	}
	note.Tickets, note.Authors, note.SIGs = distinctTickets(tickets), distinct(authors), distinct(sigs)
}

// distinctTickets removes the repeats from a list of tickets. A key without an address repeats any with one.
func distinctTickets(tickets []notes.Ticket) []notes.Ticket {
	var kept []notes.Ticket
	first, seen := map[string]int{}, map[notes.Ticket]bool{}
	for _, ticket := range tickets {
		at, known := first[ticket.Key]
		switch {
		case !known:
			first[ticket.Key] = len(kept)
			kept = append(kept, ticket)
		case kept[at].URL == "":
			kept[at] = ticket
		case ticket.URL != "" && !seen[ticket]:
			kept = append(kept, ticket)
		}
		seen[ticket] = true
	}
	return kept
}

// distinct removes the repeats from a list of names, whatever their case.
func distinct(names []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(names, func(name string) bool {
		key := strings.ToLower(name)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

// withoutTrailer completes a note that was built by hand from what its text says.
func withoutTrailer(note notes.Note) *notes.Note {
	var e cite.Entry
	e.ReadText(note.Text)
	said := notes.Note{}
	for _, c := range e.Citations {
		switch c.Sort {
		case cite.Number, cite.Commit:
			said.Refs = append(said.Refs, notes.Ref(c.Ref))
		case cite.Author:
			said.Authors = append(said.Authors, c.Name)
		case cite.SIGs:
			said.SIGs = cite.AppendSIGs(said.SIGs, c.Name)
		}
	}
	note.Text = e.Text
	note.Keep = note.Keep || e.Keep()
	note.ActionRequired = note.ActionRequired || dialect.NeedsAction(e.Text)
	gain(&note, []*notes.Note{&said})
	return &note
}
