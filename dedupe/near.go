package dedupe

import (
	"math/bits"
	"slices"

	"github.com/notefold/notefold/internal/match"
)

// Two notes that are worth reporting as similar have the same numbers and most
// of their words in common, and so one of their rarest words. Each note is filed
// under a few of those, and compared with its neighbours there. No merge depends on this.
const (
	rarestWords = 3
	neighbours  = 32
	mostNear    = 8 // For one note.
)

// nearPairs returns the pairs of items whose words overlap, and whether it
// looked at them all. It reads only what merging never changes.
func nearPairs(items []item, scope Scope) (pairs [][2]int32, complete bool) {
	postings, masks := file(items, scope)
	found := make([]uint8, len(items))
	var window []uint64 // The masks of the notes under the current word.
	complete = true
	for p, posting := range postings {
		if p > 0 && posting>>32 != postings[p-1]>>32 {
			window = window[:0]
		}
		i := int32(posting)
		mask := masks[i]
		for back := 1; back <= len(window); back++ {
			if back > neighbours {
				complete = false
				break
			}
			other := window[len(window)-back]
			if other == mask && items[i].Fingerprint == items[int32(postings[p-back])].Fingerprint {
				break // That copy has met the notes before it.
			}
			if !overlaps(bits.OnesCount64(mask&other), bits.OnesCount64(mask), bits.OnesCount64(other)) {
				continue
			}
			j := int32(postings[p-back])
			if a, b := items[i].Words, items[j].Words; isNear(common(a, b), len(a), len(b)) {
				if found[i] == mostNear {
					complete = false
					break
				}
				pairs, found[i] = append(pairs, [2]int32{j, i}), found[i]+1
			}
		}
		window = append(window, mask)
	}
	slices.SortFunc(pairs, func(a, b [2]int32) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(pairs), complete
}

// isNear reports whether one set is most of the other, or the two have twice as much in common as they have not.
func isNear(both, a, b int) bool {
	return both == min(a, b) && 2*both >= max(a, b) || both >= 2*(a+b-2*both)
}

// overlaps is a looser test, for masks. It reports whether the smaller of two sets has at most a quarter to itself, and the larger half.
func overlaps(both, a, b int) bool { return 4*both >= 3*min(a, b) && 2*both >= max(a, b) }

// common counts what two sorted lists share.
func common(a, b []uint32) int {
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
	return both
}

// file returns sorted postings, each a word's key above an item's index, and for each item a mask with a bit for each word.
func file(items []item, scope Scope) (postings, masks []uint64) {
	counts := make([]uint16, 1<<bits.Len(uint(min(16*len(items), 1<<17))))
	count := func(word uint32) *uint16 { return &counts[int(word)&(len(counts)-1)] }
	for i := range items {
		for _, word := range items[i].Words {
			*count(word) = min(*count(word), 1<<16-2) + 1
		}
	}
	postings, masks = make([]uint64, 0, rarestWords*len(items)), make([]uint64, len(items))
	var ranked []uint64
	for i := range items {
		it := &items[i]
		ranked = ranked[:0]
		for _, word := range it.Words {
			if masks[i] |= 1 << (word >> 26); *count(word) > 1 && !it.Keep {
				ranked = append(ranked, uint64(*count(word))<<32|uint64(word))
			}
		}
		slices.Sort(ranked)
		block := it.Numbers
		if scope != ScopeAll {
			block += uint64(it.release)
		}
		for _, word := range ranked[:min(len(ranked), rarestWords, len(it.Words)/4+1)] {
			postings = append(postings, match.Mix(match.Mix(block)+uint64(uint32(word)))<<32|uint64(i))
		}
	}
	slices.Sort(postings)
	return postings, masks
}
