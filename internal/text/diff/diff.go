// Package diff finds what two sequences have in common, and merges three texts by lines as git does.
//
// It is a patience diff: elements that stand once on each side are paired first, and then the stretches
// between them. That takes O(n log n) time on any input, and may miss the shortest edit.
package diff

import (
	"slices"
	"sort"
)

// A Pair is the indexes of two equal elements.
type Pair struct{ A, B int }

// deepest bounds how often a stretch is searched again, and so the time.
const deepest = 16

// Common returns pairs of equal elements that stand in the same order in both sequences.
func Common[T comparable](a, b []T) []Pair {
	return appendCommon(nil, a, b, Pair{}, 0)
}

// appendCommon appends the pairs of two stretches that start at the indexes from.
func appendCommon[T comparable](pairs []Pair, a, b []T, from Pair, depth int) []Pair {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		pairs = append(pairs, from)
		a, b, from = a[1:], b[1:], Pair{from.A + 1, from.B + 1}
	}
	closing := 0
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b, closing = a[:len(a)-1], b[:len(b)-1], closing+1
	}
	if len(a) > 0 && len(b) > 0 && depth < deepest {
		var done Pair
		for _, p := range longestRise(candidates(a, b)) {
			pairs = appendCommon(pairs, a[done.A:p.A], b[done.B:p.B], Pair{from.A + done.A, from.B + done.B}, depth+1)
			pairs = append(pairs, Pair{from.A + p.A, from.B + p.B})
			done = Pair{p.A + 1, p.B + 1}
		}
		if done.A > 0 {
			pairs = appendCommon(pairs, a[done.A:], b[done.B:], Pair{from.A + done.A, from.B + done.B}, depth+1)
		}
	}
	for i := range closing {
		pairs = append(pairs, Pair{from.A + len(a) + i, from.B + len(b) + i})
	}
	return pairs
}

// candidates pairs the elements that stand once on each side, in the order of a.
// If there are none, it pairs the nth copy of each element with its nth copy.
func candidates[T comparable](a, b []T) []Pair {
	// Look-ups in a large map are most of the cost, so the copies are counted at an element's first index in a.
	first, inA, inB := make(map[T]int, len(a)), make([]int, len(a)), make([][]int, len(a))
	for i, element := range a {
		at, isRepeated := first[element]
		if !isRepeated {
			at, first[element] = i, i
		}
		inA[at]++
	}
	for i, element := range b {
		if at, isInA := first[element]; isInA {
			inB[at] = append(inB[at], i)
		}
	}
	var pairs []Pair
	for i := range a {
		if inA[i] == 1 && len(inB[i]) == 1 {
			pairs = append(pairs, Pair{i, inB[i][0]})
		}
	}
	if len(pairs) > 0 {
		return pairs
	}
	for i, element := range a {
		if at := first[element]; len(inB[at]) > 0 {
			pairs, inB[at] = append(pairs, Pair{i, inB[at][0]}), inB[at][1:]
		}
	}
	return pairs
}

// longestRise returns the longest selection of pairs in which B rises. They are given in the order of A.
func longestRise(pairs []Pair) []Pair {
	var ends []int // For each length, the pair with the lowest B that ends a selection of that length.
	before := make([]int, len(pairs))
	for i, p := range pairs {
		length := sort.Search(len(ends), func(n int) bool { return pairs[ends[n]].B >= p.B })
		if length > 0 {
			before[i] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, i)
		}
		ends[length] = i
	}
	if len(ends) == 0 {
		return nil
	}
	rising := make([]Pair, 0, len(ends))
	for i := ends[len(ends)-1]; len(rising) < len(ends); i = before[i] {
		rising = append(rising, pairs[i])
	}
	slices.Reverse(rising)
	return rising
}
