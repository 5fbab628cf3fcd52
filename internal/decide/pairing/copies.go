// Package pairing finds which notes of one list stand for which of another: those that tell of the same
// change (copies.go), and those that were reworded from one version of a file to the next (reworded.go).
package pairing

import (
	"slices"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
)

// Copies returns the groups of notes that would be merged if all stood in one release, whatever their headings.
func Copies(notes []*changelog.Note) []group.Group {
	list := make([]changelog.Note, len(notes))
	for i, n := range notes {
		list[i] = placeless(n, "1")
	}
	return group.Find(list, group.Policy{Scope: group.Release}).Groups
}

// placeless returns what a note says, as a note of the named release.
func placeless(n *changelog.Note, release string) changelog.Note {
	return changelog.Note{
		Place: changelog.Place{Release: release, Component: n.Component, FiledAs: n.FiledAs},
		Text:  n.Text, Kind: n.Kind, Scope: n.Scope,
		Refs: n.Refs, Tickets: n.Tickets, Authors: n.Authors, Credits: n.Credits, SIGs: n.SIGs,
		Truncated: n.Truncated, Keep: n.Keep,
	}
}

// SharesReference reports whether two notes cite one pull request, issue, commit or ticket.
func SharesReference(a, b *changelog.Note) bool {
	cited := cite.NewRefSet(len(b.Refs))
	for _, ref := range b.Refs {
		cited.Add(ref)
	}
	isCited := func(ticket changelog.Ticket) bool { return slices.Contains(b.Tickets, ticket) }
	return slices.ContainsFunc(a.Refs, cited.Matches) || slices.ContainsFunc(a.Tickets, isCited)
}

// Cites reports whether a note has a reference or a ticket.
func Cites(n *changelog.Note) bool { return len(n.Refs)+len(n.Tickets) > 0 }

// A reference is equal for all ways to write one number, commit or ticket.
type reference struct {
	id     cite.ID
	ticket string
}

func referencesOf(n *changelog.Note) []reference {
	var list []reference
	for _, ref := range n.Refs {
		list = append(list, reference{id: ref.ID()})
	}
	for _, ticket := range n.Tickets {
		list = append(list, reference{ticket: ticket.Key})
	}
	return list
}

// mostCandidates bounds the notes that one is compared with for each reference or word, and so the time.
const mostCandidates = 32

// Shipped knows released notes by their references.
type Shipped map[reference][]*changelog.Note

// Add records a released note.
func (s Shipped) Add(n *changelog.Note) {
	for _, ref := range referencesOf(n) {
		if len(s[ref]) < mostCandidates {
			s[ref] = append(s[ref], n)
		}
	}
}

// Find returns the released note that tells of the same change under the same reference, or nil.
func (s Shipped) Find(n *changelog.Note) *changelog.Note {
	for _, ref := range referencesOf(n) {
		for _, old := range s[ref] {
			a, b := placeless(old, "1"), placeless(n, "2")
			b.Component = a.Component
			if SharesReference(old, n) && (a.Text == b.Text || group.Compare(a, b).Relation == match.Same) {
				return old
			}
		}
	}
	return nil
}

// SaysMore reports whether the wording of a group says more than some other member, so that no other will do.
func SaysMore(g group.Group) bool {
	return slices.Contains(g.Reasons, match.Truncated) || slices.Contains(g.Reasons, match.Reworded)
}
