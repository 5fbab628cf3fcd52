package dedupe

import (
	"cmp"
	"slices"
)

// A doubt is a similar pair, as the indexes of its notes.
type doubt struct {
	Verdict
	first, second int32
}

// mostDoubts is how many similar notes one search reports for one note.
const mostDoubts = 3

// doubt records that an item is similar to some others.
func (f *finder) doubt(it *item, others []candidate) {
	distance := func(c candidate) int32 { return max(c.index-it.index, it.index-c.index) }
	slices.SortStableFunc(others, func(a, b candidate) int { return int(distance(a) - distance(b)) })
	recurs, n := false, 0
	for _, c := range others {
		if c.Reason == Generic && recurs { // A chore is listed once, beside its neighbour.
			continue
		}
		if n++; n > mostDoubts {
			f.capped = true
			return
		}
		recurs = recurs || c.Reason == Generic
		a, b := it.position(), c.position()
		f.doubts = append(f.doubts, doubt{c.Verdict, min(a, b), max(a, b)})
	}
}

// doubtNear judges the pairs that have no key in common but most of their words, and puts all the doubts in order.
func (f *finder) doubtNear(pairs [][2]int32) {
	owners := f.owners()
	for _, pair := range pairs {
		if a, b := owners[pair[0]], owners[pair[1]]; a != b {
			if j := f.compare(a, b); j.Relation == Similar {
				f.doubt(b, []candidate{{a, j}})
			}
		}
	}
	slices.SortStableFunc(f.doubts, func(a, b doubt) int { return int(cmp.Or(a.first-b.first, a.second-b.second)) })
	f.doubts = slices.CompactFunc(f.doubts, func(a, b doubt) bool { return a.first == b.first && a.second == b.second })
}
