package group

import (
	"hash/fnv"
	"iter"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
)

// This file says what two notes cite in common. A reference is a commit, a number or a ticket.

// manyRefs is the length from which a list of references is worth a map.
const manyRefs = 16

// cites reports whether one of the item's references may be this one.
func (it *item) cites(ref cite.Ref) bool {
	if len(it.Refs) <= manyRefs {
		return slices.ContainsFunc(it.Refs, ref.Matches)
	}
	if it.refs == nil {
		it.refs = cite.NewRefSet(len(it.Refs))
		for _, own := range it.Refs {
			it.refs.Add(own)
		}
	}
	return it.refs.Matches(ref)
}

// citesTicket reports whether the item has a ticket with this one's key.
func (it *item) citesTicket(ticket changelog.Ticket) bool {
	searched := it.Tickets[:min(len(it.Tickets), manyRefs)] // The bound keeps a huge trailer linear.
	return slices.ContainsFunc(searched, func(own changelog.Ticket) bool { return own.Key == ticket.Key })
}

// A refID is equal for all the ways to write one reference.
type refID uint64

func idOfRef(ref cite.Ref) refID { return refID(ref.ID()) }

func idOfTicket(ticket changelog.Ticket) refID {
	hash := fnv.New64a()
	hash.Write([]byte(ticket.Key))
	return refID(hash.Sum64())
}

// refIDs yields the ID of each of the item's references.
func (it *item) refIDs() iter.Seq[refID] {
	return func(yield func(refID) bool) {
		for _, ref := range it.Refs {
			if !yield(idOfRef(ref)) {
				return
			}
		}
		for _, ticket := range it.Tickets {
			if !yield(idOfTicket(ticket)) {
				return
			}
		}
	}
}

func (it *item) countRefs() int { return len(it.Refs) + len(it.Tickets) }

// commonRefs returns the IDs of the references that both items cite.
func commonRefs(a, b *item) []refID {
	if a.countRefs() > b.countRefs() {
		a, b = b, a
	}
	var common []refID
	for _, ref := range a.Refs {
		if b.cites(ref) {
			common = append(common, idOfRef(ref))
		}
	}
	for _, ticket := range a.Tickets {
		if b.citesTicket(ticket) {
			common = append(common, idOfTicket(ticket))
		}
	}
	return common
}

// sharesRef reports whether two notes cite one commit, or one cites only numbers and
// tickets that the other cites too. Two pull requests that close one issue share nothing.
func sharesRef(a, b *item) bool {
	if a.countRefs() > b.countRefs() {
		a, b = b, a
	}
	if shareCommit(a, b) || citesEveryNumber(b, a) {
		return true
	}
	return b.countRefs() <= manyRefs && citesEveryNumber(a, b)
}

// citesEveryNumber reports whether other cites a number or a ticket, and it cites all of those that other does.
func citesEveryNumber(it, other *item) bool {
	found := len(other.Tickets) > 0
	for _, ref := range other.Refs {
		if ref.Commit != "" {
			continue
		}
		if !it.cites(ref) {
			return false
		}
		found = true
	}
	return found && !slices.ContainsFunc(other.Tickets, func(ticket changelog.Ticket) bool { return !it.citesTicket(ticket) })
}

// eachHasOwnCommit reports whether both notes cite commits, and none in common.
func eachHasOwnCommit(a, b *item) bool {
	if len(a.Refs) > len(b.Refs) {
		a, b = b, a
	}
	isCommit := func(ref cite.Ref) bool { return ref.Commit != "" }
	return slices.ContainsFunc(a.Refs, isCommit) && slices.ContainsFunc(b.Refs, isCommit) && !shareCommit(a, b)
}

// shareCommit reports whether b cites one of the commits of a.
func shareCommit(a, b *item) bool {
	return slices.ContainsFunc(a.Refs, func(ref cite.Ref) bool { return ref.Commit != "" && b.cites(ref) })
}

// citeOneChange reports whether two notes cite one commit, or just the same numbers. A
// ticket alone does not do, because one often spans several changes.
func citeOneChange(a, b *item) bool {
	if len(a.Refs) > len(b.Refs) {
		a, b = b, a
	}
	if shareCommit(a, b) {
		return true
	}
	if len(a.Refs) == 0 || len(b.Refs) > manyRefs {
		return false
	}
	return citesEveryNumber(a, b) && citesEveryNumber(b, a)
}
