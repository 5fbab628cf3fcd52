package dedupe

import (
	"math/bits"
	"slices"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/match"
	"github.com/notefold/notefold/notes"
)

// An index finds the notes that another could be the same as. The rules leave
// three ways, and each is an exact key: equal prints, a shared reference, or a
// cut text that opens like the other.
type index struct {
	stage stage
	// involved holds the items that have a key in common with another.
	involved []*item
	crowded  map[uint64]bool // The keys of references that are too common to be evidence.
	anyCut   bool
	leaders  map[uint64][]*item
	keys     []uint64
	found    []*item
	// all holds every leader, where tests ask for all pairs.
	all      []*item
	allPairs bool
}

// crowd is the number of notes beyond which one reference says nothing about
// any two of them. It also bounds the leaders that are tried under one key.
const crowd = 64

func newIndex(s stage, items []*item, allPairs bool) *index {
	x := &index{stage: s, leaders: map[uint64][]*item{}, crowded: map[uint64]bool{}, allPairs: allPairs}
	x.anyCut = slices.ContainsFunc(items, func(it *item) bool { return it.Cut })
	x.findCrowded(items)
	repeats := newRepeats(len(items))
	for _, it := range items {
		for _, key := range x.keysOf(it) {
			repeats.add(key)
		}
	}
	x.involved = slices.DeleteFunc(items, func(it *item) bool { return !allPairs && !slices.ContainsFunc(x.keysOf(it), repeats.has) })
	return x
}

func (x *index) findCrowded(items []*item) {
	repeats, counts := newRepeats(len(items)), map[uint64]int{}
	for _, it := range items {
		for _, ref := range it.Refs {
			repeats.add(x.refKey(it, ref))
		}
	}
	for _, it := range items {
		for _, ref := range it.Refs {
			if key := x.refKey(it, ref); repeats.has(key) {
				if counts[key]++; counts[key] > crowd {
					x.crowded[key] = true
				}
			}
		}
	}
}

// key sets a value apart by its sort and, in the first stage, by the item's release.
func (x *index) key(it *item, sort, value uint64) uint64 {
	if x.stage == withinRelease {
		sort += uint64(it.release) << 2
	}
	return match.Mix(value + match.Mix(sort+1))
}

func (x *index) refKey(it *item, ref notes.Ref) uint64 {
	id := cite.Ref(ref).ID()
	value := uint64(id.Number)
	for i := range len(id.Commit) {
		value = value<<8 | uint64(id.Commit[i])
	}
	return x.key(it, 0, value)
}

// keysOf returns an item's keys, until the next call.
func (x *index) keysOf(it *item) []uint64 {
	x.keys = x.keys[:0]
	if x.stage != byReference {
		x.keys = append(x.keys, x.key(it, 1, it.Print))
		if x.anyCut && it.Opening != 0 {
			x.keys = append(x.keys, x.key(it, 2, it.Opening))
		}
	}
	if x.stage != byWords {
		for _, ref := range it.Refs {
			key := x.refKey(it, ref)
			if len(x.crowded) > 0 && x.crowded[key] {
				key = match.Mix(key + it.Print)
			}
			x.keys = append(x.keys, key)
		}
	}
	return x.keys
}

// related reports whether two items have a key in common other than their print.
func (x *index) related(a, b *item) bool {
	if (a.Cut || b.Cut) && x.stage != byReference && a.Opening == b.Opening && a.Opening != 0 {
		return true
	}
	if len(a.Refs) > len(b.Refs) {
		a, b = b, a
	}
	return slices.ContainsFunc(a.Refs, func(ref notes.Ref) bool {
		return b.cites(cite.Ref(ref)) && (a.Print == b.Print || !x.crowded[x.refKey(a, ref)])
	})
}

// add makes an item a leader that later ones can join.
func (x *index) add(it *item) {
	if x.allPairs {
		x.all = append(x.all, it)
	}
	for _, key := range x.keysOf(it) {
		x.leaders[key] = append(x.leaders[key], it)
	}
}

// candidates returns the leaders that an item may be the same as, until the
// next call, and whether those are all of them.
func (x *index) candidates(it *item) (found []*item, complete bool) {
	if x.allPairs {
		return x.all, true
	}
	x.found, complete = x.found[:0], true
	opening := x.key(it, 2, it.Opening)
	for _, key := range x.keysOf(it) {
		if key == opening && !it.Cut && !it.floats() { // Cut notes come last, so they do the looking.
			continue
		}
		leaders := x.leaders[key]
		if len(leaders) > crowd {
			leaders, complete = leaders[len(leaders)-crowd:], false
		}
		x.found = append(x.found, leaders...)
	}
	slices.SortFunc(x.found, func(a, b *item) int { return int(a.index - b.index) })
	return slices.Compact(x.found), complete
}

// repeats tells which keys were added more than once, with a few false alarms.
// It is many times faster than a map, and most keys occur once.
type repeats struct{ once, twice []uint64 }

func newRepeats(items int) repeats {
	words := 1 << bits.Len(uint(items))
	return repeats{make([]uint64, words), make([]uint64, words)}
}

func (r repeats) slot(key uint64) (word int, bit uint64) {
	return int(key>>6) & (len(r.once) - 1), 1 << (key & 63)
}

func (r repeats) add(key uint64) {
	word, bit := r.slot(key)
	if r.once[word]&bit != 0 {
		r.twice[word] |= bit
	}
	r.once[word] |= bit
}

func (r repeats) has(key uint64) bool {
	word, bit := r.slot(key)
	return r.twice[word]&bit != 0
}
