// Package netting finds the net changes in a list of notes: it cancels each change
// against its revert, and folds the steps of one dependency into one note. Like
// package group, it sees no source bytes and alters no note.
//
// # Design
//
// What goes here is no duplicate, so a mistake hides a change or states a wrong
// version. Every rule therefore needs evidence, and reports a doubt where that runs out.
//
//  1. Notes meet only within one [group.Scope.Neighbourhood]: a release, or those of
//     a roll-up, less what walls, components and lists of commits set apart.
//  2. Each note that opens like a revert is read into what it names (revert.go),
//     and paired with the one note that fits (pair.go).
//  3. Pairs cancel from the last revert down, so that a revert of a revert leaves
//     the change standing (cancel.go).
//  4. Each note that is left and says nothing but a dependency and its versions is a
//     step (bump.go). The steps of one dependency fold where they follow on (chain.go).
//
// Lists run oldest first or newest first, so releases and the numbers of pull requests say which
// of two notes came first. Position does only where the list's numbers show its direction (order.go).
//
// # Costs
//
// Notes find each other through maps and sorted lists, and a revert looks at a
// bounded number of candidates. Time is linear but for sorting.
package netting

import (
	"cmp"
	"maps"
	"slices"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
)

// A Result is what has no net effect, in the order of the list. No note is in
// more than one of Cancelled, Chains and Held.
type Result struct {
	// Cancelled holds the sets of notes that go. Each has the change first and its revert last.
	Cancelled [][]int
	// Chains holds the steps that become one note. Place and Wording are the same
	// note, and Merged.Text is its text with nothing but the versions replaced.
	Chains []group.Group
	Doubts []group.Doubt
	// Held holds the notes that were left for a doubt. They must not be merged as duplicates
	// afterwards: that would hide the cause of the doubt, and a second run would remove them.
	Held []int
}

// The reasons that only net changes have. dedupe.Reason documents them.
const (
	Bump      match.Reason = "bump"
	Partial   match.Reason = "partial"
	Shipped   match.Reason = "shipped"
	Downgrade match.Reason = "downgrade"
)

// Find returns the net changes of a list. Of the policy it reads Scope, Veto and
// Unsafe. A note that the scope leaves alone still shows that a change has shipped.
func Find(list []changelog.Note, policy group.Policy) Result {
	s := newSearch(list, policy)
	cancelled := s.cancel()
	chains := s.foldBumps()
	order := func(a, b group.Doubt) int { return cmp.Or(a.First-b.First, a.Second-b.Second) }
	slices.SortStableFunc(s.doubts, order)
	doubts := slices.CompactFunc(s.doubts, func(a, b group.Doubt) bool { return order(a, b) == 0 })
	return Result{Cancelled: cancelled, Chains: chains, Doubts: doubts, Held: slices.Sorted(maps.Keys(s.held))}
}

// A search is the state of one call of Find. It knows a note by its index in the list.
type search struct {
	list   []changelog.Note
	policy group.Policy
	// neighbourhoods has for each note a number that is equal for those that may meet.
	neighbourhoods []int

	numberings map[changelog.Place]numbering
	trends     map[changelog.Place]trend

	gone   map[int]bool
	held   map[int]bool
	doubts []group.Doubt
}

// alone is the neighbourhood of a note that meets no other.
const alone = -1

func newSearch(list []changelog.Note, policy group.Policy) *search {
	s := &search{
		list: completed(list), policy: policy, neighbourhoods: make([]int, len(list)),
		numberings: map[changelog.Place]numbering{}, trends: map[changelog.Place]trend{},
		gone: map[int]bool{}, held: map[int]bool{},
	}
	numbers := map[changelog.Place]int{}
	for i := range list {
		key, meets := policy.Scope.Neighbourhood(&list[i].Place)
		if !meets {
			s.neighbourhoods[i] = alone
			continue
		}
		if _, ok := numbers[key]; !ok {
			numbers[key] = len(numbers)
		}
		s.neighbourhoods[i] = numbers[key]
	}
	return s
}

// doubt holds two notes back and reports them, unless a keep mark shows that the author has decided.
func (s *search) doubt(reason match.Reason, a, b int) {
	s.held[a], s.held[b] = true, true
	if s.list[a].Keep || s.list[b].Keep {
		return
	}
	verdict := group.Verdict{Relation: match.Similar, Reason: reason}
	s.doubts = append(s.doubts, group.Doubt{Verdict: verdict, First: min(a, b), Second: max(a, b)})
}

// objection returns why the caller or the author forbids dropping one note for the sake of another, or "".
func (s *search) objection(kept, dropped int) match.Reason {
	switch {
	case s.list[kept].Keep, s.list[dropped].Keep:
		return group.Vetoed
	case s.policy.Unsafe[kept], s.policy.Unsafe[dropped]:
		return group.Lossy
	case s.policy.Veto != nil && s.policy.Veto(kept, dropped):
		return group.Vetoed
	}
	return ""
}

// isUrgent reports whether a heading or a mark makes a note one that readers must not miss.
func isUrgent(note *changelog.Note) bool {
	return note.ActionRequired || note.Kind == dialect.Breaking || note.Kind == dialect.Security
}

// completed returns the list with the trailer taken from the text of each note that was built by hand.
func completed(list []changelog.Note) []changelog.Note {
	if !slices.ContainsFunc(list, func(note changelog.Note) bool { return note.Line == 0 }) {
		return list
	}
	list = slices.Clone(list)
	for i := range list {
		list[i] = group.Completed(list[i])
	}
	return list
}
