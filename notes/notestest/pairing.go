package notestest

import (
	"slices"
	"sort"
)

// A pairing says which items of two lists, want and got, stand for each other.
type pairing struct {
	// gotOf holds for each index in want the index in got, or unpaired. wantOf is the reverse.
	gotOf, wantOf []int
}

const unpaired = -1

// pair pairs the items that have equal keys, in order. Each key is tried on what
// the keys before it left, so the strictest comes first. The key "" pairs nothing.
func pair[T any](want, got []T, keys ...func(T) string) pairing {
	p := pairing{
		gotOf:  slices.Repeat([]int{unpaired}, len(want)),
		wantOf: slices.Repeat([]int{unpaired}, len(got)),
	}
	for _, keyOf := range keys {
		waiting := map[string][]int{}
		for w, item := range want {
			key := keyOf(item)
			if p.gotOf[w] == unpaired && key != "" {
				waiting[key] = append(waiting[key], w)
			}
		}
		for g, item := range got {
			key := keyOf(item)
			if p.wantOf[g] == unpaired && len(waiting[key]) > 0 {
				w := waiting[key][0]
				waiting[key] = waiting[key][1:]
				p.gotOf[w], p.wantOf[g] = g, w
			}
		}
	}
	return p
}

// outOfOrder takes paired indexes in got, ascending, and returns the fewest of
// them that must move for the rest to stand as in want.
func (p pairing) outOfOrder(indexes []int) []int {
	// The rest are a longest increasing subsequence. ends[n] is the item that ends
	// a sequence of n+1 earliest in want, and before links each item to the one before it.
	var ends []int
	before := map[int]int{}
	for _, g := range indexes {
		n := sort.Search(len(ends), func(n int) bool { return p.wantOf[ends[n]] > p.wantOf[g] })
		if n > 0 {
			before[g] = ends[n-1]
		}
		if n == len(ends) {
			ends = append(ends, g)
		}
		ends[n] = g
	}
	if len(ends) == 0 {
		return nil
	}
	stays := map[int]bool{}
	for g, more := ends[len(ends)-1], true; more; g, more = before[g] {
		stays[g] = true
	}
	return slices.DeleteFunc(slices.Clone(indexes), func(g int) bool { return stays[g] })
}
