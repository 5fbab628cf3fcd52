package dedupe

import (
	"math/bits"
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
			} else if !slices.Contains(seen, items[i].Print) {
				prints[id] = append(seen, items[i].Print)
			}
		}
	}
	return k
}

// byWords appends the keys of an item's text. The first is its print.
func (k *keys) byWords(list []uint64, it *item) []uint64 {
	if list = append(list, match.Mix(it.Print)); k.anyCut && it.Opening != 0 {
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
			key = match.Mix(key + it.Print)
		}
		list = append(list, key)
	}
	return list
}

// involved returns the items that may merge and have a key in common with another, or all that may merge.
func (k *keys) involved(items []item, all bool) []int32 {
	repeats := newRepeats(len(items))
	var list []uint64
	for i := range items {
		list = k.byRefs(k.byWords(list[:0], &items[i]), &items[i])
		for _, key := range list {
			repeats.add(key)
		}
	}
	var involved []int32
	for i := range items {
		it := &items[i]
		list = k.byRefs(k.byWords(list[:0], it), it)
		// What a note that ends in a colon says stands somewhere below it.
		if (all || slices.ContainsFunc(list, repeats.has)) && !it.Keep && !strings.HasSuffix(it.Text, ":") {
			involved = append(involved, it.index)
		}
	}
	return involved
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

// add reports whether the key is a repeat.
func (r repeats) add(key uint64) bool {
	word, bit := r.slot(key)
	seen := r.once[word] & bit
	r.once[word], r.twice[word] = r.once[word]|bit, r.twice[word]|seen
	return seen != 0
}

func (r repeats) has(key uint64) bool {
	word, bit := r.slot(key)
	return r.twice[word]&bit != 0
}
