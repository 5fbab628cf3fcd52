package dedupe

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/notefold/notefold/internal/match"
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

// findSimilar adds the pairs that have no key in common, but most of their words.
//
// Such a pair shares its numbers and one of its rarest words, so each note is
// filed under a few of those. Notes under one word are then compared in pairs.
func (f *finder) findSimilar() {
	postings := f.postings()
	var doubted []candidate
	tried := map[[2]int32]bool{}
	for start, end := 0, 0; start < len(postings); start = end {
		for end = start; end < len(postings) && postings[end].key == postings[start].key; {
			end++
		}
		for i := start + 1; i < end; i++ {
			f.capped = f.capped || i-start > neighbours
			doubted = doubted[:0]
			for _, other := range postings[max(start, i-neighbours):i] {
				if len(doubted) > mostDoubts || !other.near(postings[i]) {
					continue
				}
				a, b := &f.items[other.item], &f.items[postings[i].item]
				if pair := [2]int32{a.index, b.index}; a.Print != b.Print && overlap(a.Words, b.Words) && !tried[pair] {
					tried[pair] = true
					if j := f.compare(a, b); j.Relation == Similar {
						doubted = append(doubted, candidate{a, j})
					}
				}
			}
			f.doubt(&f.items[postings[i].item], doubted)
		}
	}
	slices.SortStableFunc(f.doubts, func(a, b doubt) int { return int(cmp.Or(a.first-b.first, a.second-b.second)) })
	f.doubts = slices.CompactFunc(f.doubts, func(a, b doubt) bool { return a.first == b.first && a.second == b.second })
}

// neighbours is how many earlier notes under one word a note is compared with.
const neighbours = 32

type posting struct {
	key  uint32
	item int32
	mask uint64 // A bit for each word.
}

// near is a quick test that fails for most pairs that do not overlap.
func (p posting) near(other posting) bool {
	both := bits.OnesCount64(p.mask & other.mask)
	return 4*both >= 3*min(bits.OnesCount64(p.mask), bits.OnesCount64(other.mask))
}

// overlap reports whether the shorter list has at most a quarter of its words to itself, and the longer half.
func overlap(a, b []uint32) bool {
	both := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] < b[j]:
			i++
		case a[i] > b[j]:
			j++
		default:
			i, j, both = i+1, j+1, both+1
		}
	}
	return 4*both >= 3*min(len(a), len(b)) && 2*both >= max(len(a), len(b))
}

// postings files each note under its rarest words that another note has too, sorted by word.
func (f *finder) postings() []posting {
	const rarest = 3
	counts := make([]uint16, 1<<bits.Len(uint(min(16*len(f.items), 1<<17))))
	slot := func(word uint32) *uint16 { return &counts[int(word)&(len(counts)-1)] }
	for i := range f.items {
		for _, word := range f.items[i].Words {
			*slot(word) = min(*slot(word), 1<<16-2) + 1
		}
	}
	postings := make([]posting, 0, rarest*len(f.items))
	var ranked []uint64
	for i := range f.items {
		it := &f.items[i]
		if it.gone || it.Keep {
			continue
		}
		var mask uint64
		ranked = ranked[:0]
		for _, word := range it.Words {
			if mask |= 1 << (word >> 26); *slot(word) > 1 {
				ranked = append(ranked, uint64(*slot(word))<<32|uint64(word))
			}
		}
		slices.Sort(ranked)
		block := it.Numbers
		if f.Scope != ScopeAll {
			block += uint64(it.release)
		}
		for _, word := range ranked[:min(len(ranked), rarest, len(it.Words)/4+1)] {
			postings = append(postings, posting{uint32(match.Mix(match.Mix(block) + uint64(uint32(word)))), it.index, mask})
		}
	}
	slices.SortFunc(postings, func(a, b posting) int { return cmp.Or(cmp.Compare(a.key, b.key), int(a.item-b.item)) })
	return postings
}
