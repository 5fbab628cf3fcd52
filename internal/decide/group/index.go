package group

import (
	"math/bits"
	"slices"

	"github.com/notefold/notefold/internal/decide/match"
)

// This file finds the pairs that are worth judging. The rules
// leave three ways for two notes to be the same, and each has exact keys: the same
// words, a shared reference, or a cut text that opens like the other.

// crowd is the number of different texts beyond which one reference says nothing
// about any two of them. It also bounds the leaders that are tried under one key.
const crowd = 64

// usualKeys is how many keys a note with one reference has.
const usualKeys = 4

// keys gives each item the values of which another must have one to be the same.
type keys struct {
	crowded map[refID]bool // The references that stand on a crowd of texts.
	anyCut  bool           // Without a cut text, the openings need no keys.
}

func newKeys(items []item) *keys {
	k := &keys{crowded: map[refID]bool{}}
	repeats, texts := newRepeats(len(items)), map[refID][]uint64{}
	for i := range items {
		it := &items[i]
		k.anyCut = k.anyCut || it.Cut
		for id := range it.refIDs() {
			id = it.within(id)
			switch {
			case !repeats.add(match.Mix(uint64(id))):
			case len(texts[id]) == crowd:
				k.crowded[id] = true
			case !slices.Contains(texts[id], it.Fingerprint):
				texts[id] = append(texts[id], it.Fingerprint)
			}
		}
	}
	return k
}

// within returns an ID for a reference among the notes that the item may meet.
func (it *item) within(id refID) refID { return id + refID(match.Mix(uint64(it.reach))) }

// appendWordKeys appends the keys of an item's fingerprint and letters and, if asked, that of its opening.
func (k *keys) appendWordKeys(list []uint64, it *item, withOpening bool) []uint64 {
	list = append(list, match.Mix(it.Fingerprint), match.Mix(^it.Letters))
	if withOpening && k.anyCut && it.Opening != 0 {
		list = append(list, it.Opening)
	}
	return list
}

// haveOneSpelling reports whether two items have one of the keys for the same words in common.
func haveOneSpelling(a, b *item) bool {
	return a.Fingerprint == b.Fingerprint || a.Letters == b.Letters
}

// haveKeyInCommon reports whether the index may have brought two items together.
func haveKeyInCommon(a, b *item) bool {
	mayShareOpening := a.Cut || b.Cut
	return haveOneSpelling(a, b) || mayShareOpening || len(commonRefs(a, b)) > 0
}

// appendRefKeys appends the keys of an item's references. A crowded one connects
// only equal texts, because a pull request that very many notes cite says nothing about any two.
func (k *keys) appendRefKeys(list []uint64, it *item) []uint64 {
	for id := range it.refIDs() {
		key := match.Mix(^uint64(id))
		if k.crowded[it.within(id)] {
			key = match.Mix(key + it.Fingerprint)
		}
		list = append(list, key)
	}
	return list
}

// connect returns the sets of two or more items that common keys connect, each in order.
func (k *keys) connect(items []item) [][]*item {
	list, owners := k.listAll(items)
	repeats := newRepeats(len(items))
	for _, key := range list {
		repeats.add(key)
	}
	sets, firstWithKey := newSets(len(items)), map[uint64]int32{}
	for n, key := range list {
		if !repeats.has(key) {
			continue
		}
		if first, ok := firstWithKey[key]; ok {
			sets.join(int(first), int(owners[n]))
		} else {
			firstWithKey[key] = owners[n]
		}
	}
	var connected [][]*item
	setOf := map[int]int{} // From a set's first item to its place in connected.
	for i := range items {
		first := sets.first(i)
		if first == i {
			continue
		}
		if _, ok := setOf[first]; !ok {
			setOf[first] = len(connected)
			connected = append(connected, []*item{&items[first]})
		}
		connected[setOf[first]] = append(connected[setOf[first]], &items[i])
	}
	return connected
}

// listAll returns the keys of all the items that take part, and for each key the index of its item.
func (k *keys) listAll(items []item) (list []uint64, owners []int32) {
	list, owners = make([]uint64, 0, usualKeys*len(items)), make([]int32, 0, usualKeys*len(items))
	for i := range items {
		it := &items[i]
		if takesPart(it) {
			list = k.appendRefKeys(k.appendWordKeys(list, it, true), it)
		}
		for n := len(owners); n < len(list); n++ {
			list[n] += match.Mix(uint64(it.reach))
			owners = append(owners, int32(i))
		}
	}
	return list, owners
}

// An index files the leaders of one pass under their keys.
type index struct {
	keys    *keys
	stage   stage
	leaders map[uint64][]*item
}

func newIndex(k *keys, s stage) *index {
	return &index{keys: k, stage: s, leaders: map[uint64][]*item{}}
}

// keysOf returns those of an item's keys that the stage uses.
func (x *index) keysOf(it *item, withOpening bool) []uint64 {
	list := make([]uint64, 0, usualKeys)
	if x.stage != byReference {
		list = x.keys.appendWordKeys(list, it, withOpening)
	}
	if x.stage != byWords {
		list = x.keys.appendRefKeys(list, it)
	}
	if x.stage == withinRelease {
		for i := range list {
			list[i] += match.Mix(uint64(it.release))
		}
	}
	return list
}

// add makes an item a leader that later ones can join.
func (x *index) add(it *item) {
	for _, key := range x.keysOf(it, true) {
		x.leaders[key] = append(x.leaders[key], it)
	}
}

// candidates returns the leaders that an item may be the same as, and whether those are all of them.
func (x *index) candidates(it *item) (found []*item, complete bool) {
	// Of a cut text and a whole one, the later in the pass must look up the other's
	// opening. That is the cut one, unless the whole one comes last for being unplaced.
	byOpening := it.Cut || it.unplaced && x.stage != withinRelease
	complete = true
	for _, key := range x.keysOf(it, byOpening) {
		leaders := x.leaders[key]
		if len(leaders) > crowd {
			leaders, complete = leaders[len(leaders)-crowd:], false
		}
		found = append(found, leaders...)
	}
	slices.SortFunc(found, inListOrder)
	return slices.Compact(found), complete
}

// repeats tells which keys were added more than once, with a few false alarms.
// Most keys occur once, and this keeps them out of the maps, which would be many times larger.
type repeats []repeatBits

// repeatBits has a bit for each of 64 slots, in each of its fields.
type repeatBits struct{ once, twice uint64 }

func newRepeats(items int) repeats { return make(repeats, 1<<bits.Len(uint(items))) }

func (r repeats) slot(key uint64) (word *repeatBits, bit uint64) {
	const bitsPerWord = 64
	return &r[key/bitsPerWord&uint64(len(r)-1)], 1 << (key % bitsPerWord)
}

// add reports whether the key is a repeat.
func (r repeats) add(key uint64) bool {
	word, bit := r.slot(key)
	seen := word.once & bit
	word.once |= bit
	word.twice |= seen
	return seen != 0
}

func (r repeats) has(key uint64) bool {
	word, bit := r.slot(key)
	return word.twice&bit != 0
}

// sets is a union-find structure. Each element leads to an earlier one of its set, or to itself.
type sets []int

func newSets(size int) sets {
	s := make(sets, size)
	for i := range s {
		s[i] = i
	}
	return s
}

func (s sets) first(i int) int {
	for s[i] != i {
		s[i] = s[s[i]] // Halving the path keeps later searches short.
		i = s[i]
	}
	return i
}

func (s sets) join(a, b int) {
	a, b = s.first(a), s.first(b)
	s[max(a, b)] = min(a, b)
}
