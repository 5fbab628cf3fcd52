package dedupe

import "math/bits"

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

// sets is a union-find structure. Each element leads to an earlier one of its set, or to itself.
type sets []int32

func newSets(size int) sets {
	s := make(sets, size)
	for i := range s {
		s[i] = int32(i)
	}
	return s
}

func (s sets) first(i int32) int32 {
	for s[i] != i {
		s[i], i = s[s[i]], s[i]
	}
	return i
}

func (s sets) join(a, b int32) {
	a, b = s.first(a), s.first(b)
	s[max(a, b)] = min(a, b)
}

// several returns the sets that have more than one element, each in order.
func (s sets) several() [][]int32 {
	var found [][]int32
	number := make([]int32, len(s)) // Of each first element's set, from 1.
	for i := range int32(len(s)) {
		first := s.first(i)
		if first == i {
			continue
		}
		if number[first] == 0 {
			found = append(found, append(make([]int32, 0, 2), first))
			number[first] = int32(len(found))
		}
		found[number[first]-1] = append(found[number[first]-1], i)
	}
	return found
}
