// Package group decides which notes tell of one change. Notes and a [Policy] go
// in, and groups and doubts come out. It sees no source bytes and alters no note.
//
// # Design
//
// Comparing every note with every other would take quadratic time, and joining
// all the pairs that match would let a chain of small differences join two
// changes. [Find] avoids both, in five steps.
//
//  1. Each note becomes an item, with a sketch of its words (item.go).
//  2. Each item gets a few keys, and the items that keys connect form a cluster
//     (index.go). Only notes with a key in common can be the same, so each
//     cluster is settled by itself, and most notes are in none.
//  3. In a cluster, the fullest items come first and become leaders. Each later
//     item joins the one leader that it is the same as. An item that fits two
//     different leaders joins neither (cluster.go). Whether two items are the
//     same is decided by the rules that rules.go lists, and by their places (scope.go).
//  4. A leader and its followers become one item, which reads as the merged note
//     (keep.go). Steps 3 and 4 repeat until nothing joins, which is why a second
//     run on the output finds nothing more.
//  5. Every member is checked against the note that its group became. One that
//     is not the same came in by a chain. It is held back, and the cluster is
//     settled again without it.
//
// Pairs that come close but are not merged are the doubts. Those in a cluster are
// met in step 3. The others share no key, and are found by their rare words (doubts.go).
//
// # Example
//
//	0  Fix: Tugs should wait for the tide before they leave (#12)
//	1  Build with Go 1.20.4 (#13)
//	2  Fixed tugs should wait for the tide before they leave. (#14)
//	3  Fixed tugs should wait for the tide before they le... (#15)
//	4  Build with Go 1.20.5 (#16)
//
// Notes 0 and 2 have one fingerprint, and note 3 is cut and opens like them, so
// the three form a cluster. Notes 1 and 4 have keys of their own and are never
// compared. Note 0 leads, since none is fuller and it stands first. The matcher
// finds note 2 the same, no rule objects, and it joins. So does note 3, which
// comes last because a cut note could fit several leaders. The group keeps the
// place and the wording of note 0, and cites #12, #14 and #15.
//
// # Costs
//
// Time is linear in the number of notes, because an item is tried against a
// bounded number of leaders. Where that bound is met, [Result.Capped] says so.
package group

import (
	"slices"
	"sync"

	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/changelog"
)

// A Policy says which notes may meet, and what may be merged. It knows a note by its index in the list.
type Policy struct {
	Scope Scope

	// Veto, if set, forbids dropping one note in favour of another.
	Veto func(kept, dropped int) bool
	// Strict allows only those merges whose canonical forms are equal.
	Strict bool
	// Unsafe holds the notes that proved unsafe to rewrite. Neither they nor the
	// notes like them are merged, so that every run agrees on them.
	Unsafe map[int]bool
}

// A Result is what was merged and what was doubted, in the order of the list.
type Result struct {
	Groups []Group
	Doubts []Doubt
	// Capped is set where notes were so many and so alike that not every doubt is listed.
	Capped bool
}

// A Group is the notes of one change.
type Group struct {
	// Place is the note whose position the group keeps, and Wording the one whose text it keeps.
	Place, Wording int
	// Dropped holds every note but Place, in order, and Reasons the rule that joins each.
	Dropped []int
	Reasons []match.Reason
	// Merged is the note at Place with the kept wording, and all the references, tickets, authors and SIGs.
	Merged changelog.Note
}

// A Doubt is two notes that are similar and not merged. First is the earlier in the list.
type Doubt struct {
	Verdict
	First, Second int
}

// A Verdict says how two notes are related, why, and which words decided it.
type Verdict struct {
	Relation match.Relation
	Reason   match.Reason
	Words    []string
}

// The reasons that need more than the words. dedupe.Reason documents them.
const (
	Exact     match.Reason = "exact"
	Canonical match.Reason = "canonical"
	Confirmed match.Reason = "confirmed"
	Component match.Reason = "component"
	Heading   match.Reason = "heading"
	Wall      match.Reason = "wall"
	Ambiguous match.Reason = "ambiguous"
	Lossy     match.Reason = "lossy"
	Vetoed    match.Reason = "vetoed"
	Strict    match.Reason = "strict"
)

// Compare says whether two notes tell of one change, by them alone. It is symmetric.
func Compare(a, b changelog.Note) Verdict {
	j := newJudge([]changelog.Note{a, b}, Policy{Scope: Release})
	return j.explain(&j.items[0], &j.items[1]).Verdict
}

// Find groups the notes that tell of one change.
func Find(list []changelog.Note, policy Policy) Result {
	j := newJudge(list, policy)
	return j.find()
}

// Join returns the group for two notes that a person has confirmed to be one change. It has
// the text of the note at index wording, and the place that [Find] would choose. Join
// returns false if either note is to be left alone, or if their places or the policy's Veto forbid it.
func Join(list []changelog.Note, wording, other int, policy Policy) (Group, bool) {
	if wording == other {
		return Group{}, false
	}
	reader := match.NewReader(0)
	pair := []item{newItem(reader, list, wording), newItem(reader, list, other)}
	numberReleases(pair, policy.Scope)
	m := &merger{members: []*item{&pair[0], &pair[1]}, wording: &pair[0], reasons: []match.Reason{Confirmed, Confirmed}}
	slices.SortFunc(m.members, inListOrder)
	merged := itemOf(m, wording)
	g := merged.result()
	a, b := &pair[0].Place, &pair[1].Place
	staysPut := pair[0].Keep || pair[1].Keep || a.Fixed || b.Fixed
	isSetApart := markerBetween(a, b) || policy.Scope.framesDiffer(a, b)
	if staysPut || isSetApart || policy.Veto != nil && policy.Veto(g.Place, g.Dropped[0]) {
		return Group{}, false
	}
	return g, true
}

// find settles each cluster, and looks for doubts among all the items.
func (j *judge) find() Result {
	// The search for near pairs needs nothing from the merges, so it takes another core.
	var near nearPairs
	var searching sync.WaitGroup
	searching.Go(func() { near = j.findNearPairs() })

	var result Result
	var all doubts
	sets := j.keys.connect(j.items)
	mergedInto := make(map[*item]*item, 2*len(sets))
	result.Groups = slices.Grow(result.Groups, len(sets)) // Most become one group.
	for _, set := range sets {
		c := j.settle(set)
		for _, it := range c.groups() {
			result.Groups = append(result.Groups, it.result())
			for _, member := range it.members {
				mergedInto[member] = it
			}
		}
		all.addAll(c.doubts)
		j.words.forget(c.singles...)
		j.words.forget(c.items...)
	}
	slices.SortFunc(result.Groups, func(a, b Group) int { return a.Place - b.Place })

	searching.Wait()
	all.addAll(j.doubtsAmong(near, mergedInto))
	result.Doubts, result.Capped = j.firstAtEachWall(all.sorted()), all.capped
	return result
}

// result returns the Group that a merged item stands for.
func (it *item) result() Group {
	g := Group{Place: it.place.index, Wording: it.wording.index, Merged: *it.Note}
	for i, member := range it.members {
		if member != it.place {
			g.Dropped = append(g.Dropped, member.index)
			g.Reasons = append(g.Reasons, it.reasons[i])
		}
	}
	return g
}
