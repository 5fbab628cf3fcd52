package group

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/version"
)

// This file decides what a group keeps: whose wording, whose place, and all the citations.

// singles returns the notes that an item is made of.
func (it *item) singles() []*item {
	if it.merger == nil {
		return []*item{it}
	}
	return it.members
}

// worded returns the single note whose text an item has.
func (it *item) worded() *item {
	if it.merger == nil {
		return it
	}
	return it.wording
}

// merge returns the item that a leader and its followers become.
func (j *judge) merge(leader *item, followers []candidate) *item {
	m := &merger{members: slices.Clone(leader.singles()), wording: leader.worded()}
	for _, follower := range followers {
		m.members = append(m.members, follower.singles()...)
		if follower.needsSecond {
			m.wording = follower.worded()
		}
	}
	slices.SortFunc(m.members, inListOrder)
	for _, member := range m.members {
		if j.isBetterWording(member, m.wording) {
			m.wording = member
		}
	}
	return j.withCompleteCopy(itemOf(m, leader.index))
}

// itemOf chooses the place of a merger whose members and wording are known, and returns it as an item.
func itemOf(m *merger, index int) *item {
	m.place = m.wording
	for _, member := range m.members {
		if betterPlaceFirst(member, m.place) < 0 {
			m.place = member
		}
	}
	return &item{
		Note: m.note(), Sketch: m.wording.Sketch, merger: m,
		index: index, release: m.place.release, reach: m.place.reach, unplaced: m.place.unplaced,
	}
}

// note returns what the members read as once merged.
func (m *merger) note() *changelog.Note {
	merged := *m.place.Note
	merged.Text, merged.Scope, merged.Truncated = m.wording.Text, m.wording.Scope, m.wording.Truncated
	kind := merged.Kind
	if m.wording != m.place && dialect.ReadPrefix(m.place.Text).Kind != "" {
		kind = m.place.FiledAs // The prefix that gave the kind goes with its text.
	}
	merged.Kind = dialect.ReadLabels(kind, merged.Text).Kind
	merged.ActionRequired = merged.ActionRequired || dialect.NeedsAction(merged.Text)
	merged.Refs, merged.Tickets = m.wording.Refs, m.wording.Tickets
	merged.Authors, merged.SIGs = m.wording.Authors, m.wording.SIGs
	members := make([]*changelog.Note, len(m.members))
	for i, member := range m.members {
		members[i] = member.Note
	}
	Gain(&merged, members)
	return &merged
}

// isBetterWording reports whether the text of a is cleaner than that of b, and says all that it does.
func (j *judge) isBetterWording(a, b *item) bool {
	order := cmp.Or(
		falseFirst(a.Truncated, b.Truncated),
		int(b.Size)-int(a.Size),
		int(a.Misspelt)-int(b.Misspelt),
		betterPlaceFirst(a, b),
		inListOrder(a, b),
	)
	if order >= 0 {
		return false
	}
	if areCopies(a, b) {
		return true
	}
	v := match.Judge(j.words.form(a), j.words.form(b), match.Edited)
	return v.Relation == match.Same && v.Fuller != j.words.form(b) && j.covers(a, b)
}

// betterPlaceFirst orders the places at which a merged note could stand: by release, and
// then by how urgent the section is. It gives 0 if neither place is better.
func betterPlaceFirst(a, b *item) int {
	if a.release != b.release {
		if order := earliestFinalFirst(a, b); order != 0 {
			return order
		}
	}
	return cmp.Or(
		falseFirst(!a.ActionRequired, !b.ActionRequired),
		falseFirst(a.Yields && !a.warns(), b.Yields && !b.warns()),
		falseFirst(a.leavesCatchAll(b), b.leavesCatchAll(a)),
		urgencyOf(b)-urgencyOf(a),
		falseFirst(isMisfiled(a), isMisfiled(b)),
		falseFirst(a.Yields, b.Yields),
		falseFirst(a.Component == "", b.Component == ""),
	)
}

// leavesCatchAll reports whether an item under a catch-all gives way to another
// of its release, whose heading says more. It does not if only its own text warns.
func (it *item) leavesCatchAll(other *item) bool {
	saysMore := it.Heading != other.Heading && it.Heading.Contains(other.Heading)
	return it.CatchAll && saysMore && it.fileRelease() == other.fileRelease() && (!it.warns() || other.warns())
}

// warns reports whether readers must not miss the note.
func (it *item) warns() bool {
	kind := it.Kind.Known()
	return it.ActionRequired || kind == dialect.Breaking || kind == dialect.Security
}

// urgencyOf ranks a note by its kind. Projects that tag a flat list keep "[CHANGE]" for what users
// must adapt to, and put it above "[FEATURE]" and "[BUGFIX]", so that tag ranks as a deprecation does.
func urgencyOf(it *item) int {
	if strings.HasPrefix(it.Text, "[CHANGE]") {
		return max(it.Kind.Known().Urgency(), dialect.Deprecated.Urgency())
	}
	return it.Kind.Known().Urgency()
}

// isMisfiled reports whether a note's prefix gives a kind that its headings do not name. The
// prefix "feat!:" makes both copies of a note breaking, but only one of them stands under "Breaking Changes".
func isMisfiled(it *item) bool {
	return it.FiledAs != it.Kind.Known() && dialect.ReadPrefix(it.Text).Kind != ""
}

// earliestFinalFirst orders notes by release: finals, pre-releases, unreleased work, and then no release at all.
func earliestFinalFirst(a, b *item) int {
	x, _ := version.Parse(a.Release)
	y, _ := version.Parse(b.Release)
	return cmp.Or(
		falseFirst(a.Release == "", b.Release == ""),
		falseFirst(!x.Released(), !y.Released()),
		falseFirst(x.IsPrerelease(), y.IsPrerelease()),
		version.Compare(x, y),
	)
}

// fullestFirst orders items by how much their text and their headings say.
func fullestFirst(a, b *item) int {
	return cmp.Or(
		falseFirst(a.Cut, b.Cut),
		int(b.Size)-int(a.Size),
		falseFirst(a.Component == "", b.Component == ""),
		falseFirst(a.CatchAll, b.CatchAll),
		falseFirst(!a.Kind.Known().IsAction(), !b.Kind.Known().IsAction()),
	)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// Gain adds to a note the references, tickets, authors and SIGs that it lacks.
// It does not change the slices that the note had.
func Gain(note *changelog.Note, others []*changelog.Note) {
	all := append([]*changelog.Note{note}, others...)
	size := 0
	for _, n := range all {
		size += len(n.Refs)
	}
	refs := cite.NewRefSet(size)
	var tickets []changelog.Ticket
	var authors, sigs []string
	for _, n := range all {
		for _, ref := range n.Refs {
			refs.Add(ref)
		}
		tickets = append(tickets, n.Tickets...)
		authors = append(authors, n.Authors...)
		sigs = append(sigs, n.SIGs...)
	}
	note.Refs = append([]cite.Ref(nil), refs.Refs...)
	note.Tickets, note.Authors, note.SIGs = distinctTickets(tickets), distinct(authors), distinct(sigs)
	note.Credits = firstCredits(all)
}

// firstCredits returns the first credit that the notes have for each author, or nil if they have none.
func firstCredits(list []*changelog.Note) map[string]string {
	credits := map[string]string{}
	for _, note := range slices.Backward(list) {
		maps.Copy(credits, note.Credits)
	}
	if len(credits) == 0 {
		return nil
	}
	return credits
}

// distinctTickets removes the repeats from a list of tickets. A key without an address repeats any with one.
func distinctTickets(tickets []changelog.Ticket) []changelog.Ticket {
	var kept []changelog.Ticket
	first, seen := map[string]int{}, map[changelog.Ticket]bool{}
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
