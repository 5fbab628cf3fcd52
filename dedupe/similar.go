package dedupe

import (
	"cmp"
	"slices"

	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/match"
)

// A doubt is a similar pair, as the indexes of its notes.
type doubt struct {
	Verdict
	first, second int32
}

type doubts struct {
	pairs  []doubt
	capped bool // There are more than are listed.
}

// mostDoubts is how many similar notes one search reports for one note.
const mostDoubts = 3

// record notes that an item is similar to some others.
func (d *doubts) record(it *item, others []candidate) {
	distance := func(c candidate) int32 { return max(c.index-it.index, it.index-c.index) }
	slices.SortStableFunc(others, func(a, b candidate) int { return int(distance(a) - distance(b)) })
	recurs, n := false, 0
	for _, c := range others {
		if c.Reason == ReasonGeneric && recurs { // A chore is listed once, beside its neighbour.
			continue
		}
		if n++; n > mostDoubts {
			d.capped = true
			return
		}
		recurs = recurs || c.Reason == ReasonGeneric
		a, b := it.position(), c.position()
		d.pairs = append(d.pairs, doubt{c.Verdict, min(a, b), max(a, b)})
	}
}

// isUnrelated returns a test for the pairs of notes whose words are different.
// It reads only what merging never changes, so it can run beside it.
func (f *finder) isUnrelated() func(pair [2]int32) bool {
	reader := match.NewReader(0)
	form := func(i int32) *match.Form { return reader.Form(f.singles[i].Text, dialect.Kind(f.singles[i].Kind)) }
	return func(pair [2]int32) bool {
		return match.Judge(form(pair[0]), form(pair[1]), false).Relation == match.Different
	}
}

// collectDoubts gathers the clusters' doubts, and judges the pairs that have most of their words in common.
func (f *finder) collectDoubts(near [][2]int32) {
	for i := range f.clusters {
		f.pairs, f.capped = append(f.pairs, f.clusters[i].pairs...), f.capped || f.clusters[i].capped
	}
	owners := f.owners()
	for _, pair := range near {
		if a, b := owners[pair[0]], owners[pair[1]]; a != b {
			if j := f.compare(a, b); j.Relation == Similar {
				f.record(b, []candidate{{a, j}})
			}
			f.forget(a.index, b.index)
		}
	}
	slices.SortStableFunc(f.pairs, func(a, b doubt) int { return int(cmp.Or(a.first-b.first, a.second-b.second)) })
	f.pairs = slices.CompactFunc(f.pairs, func(a, b doubt) bool { return a.first == b.first && a.second == b.second })
}
