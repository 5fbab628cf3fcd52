package dedupe

import (
	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/notes"
)

// A ValueResult is what [Values] made of a caller's values. Each value is in
// exactly one of Changes and Cancelled.
type ValueResult[T any] struct {
	// Changes is the list that is left: one group for each distinct change, in
	// the order of the input. A value that repeats no other is a group of its own.
	Changes []ValueGroup[T]
	// Similar holds the values that are alike, and worth a look. They were not merged.
	Similar []ValuePair[T]
	// Cancelled holds what [Options.Net] removed: each change, and then what undid it.
	Cancelled [][]T
	// Capped is set where values were so many and so alike that not every similar pair is listed.
	Capped bool
}

// A ValueGroup is the values of one change.
type ValueGroup[T any] struct {
	// Note is what to publish: the fullest wording, with the references, authors
	// and SIGs of all the Values. For a chain of bumps it spans every step, so
	// its text may be that of no single value. Merged or not, its bullet and trailer have left
	// its Text, and a prefix has filled an empty Kind and Scope. Its other fields are as they were given.
	// A prefix such as "feat!:" makes it [notes.Breaking], whatever Kind it was given.
	Note notes.Note
	// Values has the one that keeps its place first, and then those that are dropped.
	Values []T
	// Reason is the loosest rule that the group needed, or "" for a single value.
	Reason Reason
}

// A ValuePair is two values that were compared and not merged, and the rule that decided.
type ValuePair[T any] struct {
	Values [2]T
	Reason Reason
	// Words are those of the [Verdict].
	Words []string
}

// Values is [Find] for a caller's own type, such as a generator's commits.
//
// It calls noteOf once for each value, in order. A note needs only its Text,
// which may be a commit's whole subject, as in "fix(gate): open early (#12)".
// [notes.KindOf] turns a label into a Kind. Values without a Release count as one release.
//
// The values may run oldest first or newest first. Of equal ones the first keeps its place,
// and [Options.Net] tells which came earlier by their releases and the numbers that they cite.
func Values[T any](values []T, noteOf func(T) notes.Note, opts Options) ValueResult[T] {
	list := make([]notes.Note, len(values))
	for i, value := range values {
		list[i] = noteOf(value)
	}
	found := Find(list, opts)

	result := ValueResult[T]{Changes: changesLeft(values, list, found), Capped: found.Capped}
	for _, p := range found.Similar {
		pair := [2]T{values[p.Indexes[0]], values[p.Indexes[1]]}
		result.Similar = append(result.Similar, ValuePair[T]{Values: pair, Reason: p.Reason, Words: p.Words})
	}
	for _, c := range found.Cancelled {
		result.Cancelled = append(result.Cancelled, valuesAt(values, c.Indexes))
	}
	return result
}

// changesLeft returns a group for each value that keeps its place.
func changesLeft[T any](values []T, list []notes.Note, found Result) []ValueGroup[T] {
	gone := make([]bool, len(values))
	for _, c := range found.Cancelled {
		for _, index := range c.Indexes {
			gone[index] = true
		}
	}
	groupAt := map[int]Group{}
	for _, g := range found.Groups {
		groupAt[g.Indexes[0]] = g
		for _, index := range g.Indexes[1:] {
			gone[index] = true
		}
	}

	var changes []ValueGroup[T]
	for i := range values {
		if gone[i] {
			continue
		}
		g, merged := groupAt[i]
		if !merged {
			completed := group.Completed(modelOf(list[i]))
			g = Group{Merged: noteOf(&completed), Indexes: []int{i}}
		}
		changes = append(changes, ValueGroup[T]{Note: g.Merged, Values: valuesAt(values, g.Indexes), Reason: g.Reason})
	}
	return changes
}

func valuesAt[T any](values []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = values[index]
	}
	return picked
}
