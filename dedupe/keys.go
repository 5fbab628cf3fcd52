package dedupe

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/match"
)

// keys gives each item the values that another must share to be the same. The
// rules leave three ways, and each is exact: equal prints, a shared reference,
// or a cut text that opens like the other.
type keys struct {
	crowded map[cite.ID]bool // The references that are too common to be evidence.
	anyCut  bool
}

// crowd is the number of different texts beyond which one reference says nothing
// about any two of them. It also bounds the leaders that are tried under one key.
const crowd = 64

func newKeys(items []item) *keys {
	k := &keys{crowded: map[cite.ID]bool{}}
	repeats, prints := newRepeats(len(items)), map[cite.ID][]uint64{}
	for i := range items {
		k.anyCut = k.anyCut || items[i].Cut
		for _, ref := range items[i].Refs {
			id := cite.Ref(ref).ID()
			if !repeats.add(match.Mix(uint64(id))) {
				continue
			}
			if seen := prints[id]; len(seen) == crowd {
				k.crowded[id] = true
			} else if !slices.Contains(seen, items[i].Fingerprint) {
				prints[id] = append(seen, items[i].Fingerprint)
			}
		}
	}
	return k
}

// byWords appends the keys of an item's text. The first is its print.
func (k *keys) byWords(list []uint64, it *item) []uint64 {
	if list = append(list, match.Mix(it.Fingerprint)); k.anyCut && it.Opening != 0 {
		return append(list, it.Opening)
	}
	return list
}

// byRefs appends the keys of an item's references.
func (k *keys) byRefs(list []uint64, it *item) []uint64 {
	for _, ref := range it.Refs {
		id := cite.Ref(ref).ID()
		key := match.Mix(^uint64(id))
		if len(k.crowded) > 0 && k.crowded[id] {
			key = match.Mix(key + it.Fingerprint)
		}
		list = append(list, key)
	}
	return list
}

// connect returns the sets of items that common keys connect or, if asked, one set of all.
func (k *keys) connect(items []item, all bool) [][]int32 {
	repeats := newRepeats(len(items))
	var list []uint64
	keysOf := func(it *item) []uint64 {
		// What a note that ends in a colon says stands somewhere below it.
		if list = list[:0]; it.Keep || strings.HasSuffix(it.Text, ":") {
			return list
		} else if all {
			return append(list, 0)
		}
		list = k.byRefs(k.byWords(list, it), it)
		return list
	}
	for i := range items {
		for _, key := range keysOf(&items[i]) {
			repeats.add(key)
		}
	}
	sets, first := newSets(len(items)), map[uint64]int32{}
	for i := range items {
		for _, key := range keysOf(&items[i]) {
			if !repeats.has(key) {
				continue
			}
			if other, ok := first[key]; ok {
				sets.join(other, int32(i))
			} else {
				first[key] = int32(i)
			}
		}
	}
	return sets.several()
}
