package job

import (
	"cmp"
	"slices"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
)

// A Result is what was merged and what was doubted. Package dedupe documents its fields, and those of its parts.
type Result struct {
	Groups      []Group
	Similar     []Pair
	Cancelled   []Cancellation
	Capped      bool
	Diagnostics []changelog.Diagnostic
}

// A Group is the notes of one change, with the one that keeps its place first.
type Group struct {
	Reason  match.Reason
	Reasons []match.Reason
	Notes   []changelog.Note
	Indexes []int
	Merged  changelog.Note
}

// A Pair is two notes that were compared and not merged, and the rule that decided.
type Pair struct {
	Reason  match.Reason
	Words   []string
	Notes   [2]changelog.Note
	Indexes [2]int
}

// A Cancellation is a change and what undid it.
type Cancellation struct {
	Notes   []changelog.Note
	Indexes []int
}

// Duplicates returns what package group has found in a list, with the notes that it speaks of.
func Duplicates(found group.Result, list []changelog.Note) Result {
	result := Result{Groups: make([]Group, len(found.Groups)), Similar: make([]Pair, len(found.Doubts))}
	for i, g := range found.Groups {
		indexes := Members(g)
		result.Groups[i] = Group{
			Reason: loosest(g.Reasons), Reasons: g.Reasons, Notes: notesAt(list, indexes), Indexes: indexes, Merged: g.Merged,
		}
	}
	for i, d := range found.Doubts {
		result.Similar[i] = PairOf(d.Verdict, list[d.First], list[d.Second])
		result.Similar[i].Indexes = [2]int{d.First, d.Second}
	}
	result.Capped = found.Capped
	return result
}

// NetChanges is [Duplicates] for what package netting has found.
func NetChanges(found netting.Result, list []changelog.Note) Result {
	result := Duplicates(group.Result{Groups: found.Chains, Doubts: found.Doubts}, list)
	for i := range result.Groups {
		result.Groups[i].Reason = netting.Bump
	}
	for _, indexes := range found.Cancelled {
		result.Cancelled = append(result.Cancelled, Cancellation{Notes: notesAt(list, indexes), Indexes: indexes})
	}
	return result
}

// PairOf returns two notes with the verdict on them, and without indexes.
func PairOf(v group.Verdict, a, b changelog.Note) Pair {
	return Pair{Reason: v.Reason, Words: v.Words, Notes: [2]changelog.Note{a, b}}
}

func notesAt(list []changelog.Note, indexes []int) []changelog.Note {
	picked := make([]changelog.Note, len(indexes))
	for n, i := range indexes {
		picked[n] = list[i]
	}
	return picked
}

// loosest returns the loosest of the rules that joined a group.
func loosest(reasons []match.Reason) match.Reason {
	order := []match.Reason{
		group.Exact, group.Canonical, match.Fuzzy, match.Truncated, match.Reworded, netting.Bump, group.Confirmed,
	}
	last := 0
	for _, reason := range reasons {
		last = max(last, slices.Index(order, reason))
	}
	return order[last]
}

// Members returns the notes of a group, with the one that keeps its place first.
func Members(g group.Group) []int { return append([]int{g.Place}, g.Dropped...) }

// renumber changes every index, so that it counts in another list.
func (r *Result) renumber(index func(int) int) {
	each := func(indexes []int) {
		for n, i := range indexes {
			indexes[n] = index(i)
		}
	}
	for _, g := range r.Groups {
		each(g.Indexes)
	}
	for _, c := range r.Cancelled {
		each(c.Indexes)
	}
	for n := range r.Similar {
		each(r.Similar[n].Indexes[:])
	}
}

// add takes in the findings of a later step.
func (r *Result) add(later Result) {
	if len(r.Groups) == 0 { // Most jobs have one step that finds any, and groups are large.
		r.Groups = later.Groups
	} else {
		r.Groups = append(r.Groups, later.Groups...)
	}
	r.Similar = append(r.Similar, later.Similar...)
	r.Cancelled = append(r.Cancelled, later.Cancelled...)
	r.Capped = r.Capped || later.Capped
}

// sort puts the findings of several steps in the order of the input. Of two doubts about one pair, the first stays.
func (r *Result) sort() {
	slices.SortStableFunc(r.Groups, func(a, b Group) int { return cmp.Compare(a.Indexes[0], b.Indexes[0]) })
	slices.SortStableFunc(r.Cancelled, func(a, b Cancellation) int { return cmp.Compare(a.Indexes[0], b.Indexes[0]) })
	slices.SortStableFunc(r.Similar, func(a, b Pair) int { return slices.Compare(a.Indexes[:], b.Indexes[:]) })
	r.Similar = slices.CompactFunc(r.Similar, func(a, b Pair) bool { return a.Indexes == b.Indexes })
}
