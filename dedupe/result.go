package dedupe

import (
	"cmp"
	"slices"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/notes"
)

func resultOf(found group.Result, list []changelog.Note) Result {
	result := Result{Capped: found.Capped}
	result.Groups, result.Similar = make([]Group, len(found.Groups)), make([]Pair, len(found.Doubts))
	for i, g := range found.Groups {
		out := Group{Reason: ReasonExact, Merged: noteOf(&g.Merged), Indexes: members(g)}
		out.Notes = make([]notes.Note, len(out.Indexes))
		for n, index := range out.Indexes {
			out.Notes[n] = noteOf(&list[index])
		}
		for _, reason := range g.Reasons {
			out.Reasons, out.Reason = append(out.Reasons, Reason(reason)), looser(out.Reason, Reason(reason))
		}
		result.Groups[i] = out
	}
	for i, d := range found.Doubts {
		result.Similar[i] = pairOf(d.Verdict, list[d.First], list[d.Second])
		result.Similar[i].Indexes = [2]int{d.First, d.Second}
	}
	return result
}

func pairOf(v group.Verdict, a, b changelog.Note) Pair {
	return Pair{Reason: Reason(v.Reason), Words: v.Words, Notes: [2]notes.Note{noteOf(&a), noteOf(&b)}}
}

func looser(a, b Reason) Reason {
	order := []Reason{
		ReasonExact, ReasonCanonical, ReasonFuzzy, ReasonTruncated, ReasonReworded, ReasonBump, ReasonConfirmed,
	}
	return order[max(0, slices.Index(order, a), slices.Index(order, b))]
}

// members returns the notes of a group, with the one that keeps its place first.
func members(g group.Group) []int { return append([]int{g.Place}, g.Dropped...) }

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
	r.Groups = append(r.Groups, later.Groups...)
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
