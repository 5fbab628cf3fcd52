package english

import (
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
)

// The shorter a word, the likelier that a small change gives a name and not a
// misspelling. These are the fewest letters in which each sort of slip is recognised.
const (
	shortestSlip = 5 // Two letters are swapped, or one is doubled.
	shortestEdit = 7 // Any other letter is added or missing, or a vowel is wrong.
)

// byEnds files the ordinary words by what a misspelling leaves alone: the
// first and the last letter. Names often differ just there, as "containerd" does.
var byEnds = sync.OnceValue(func() map[[2]byte][]string {
	index := map[[2]byte][]string{}
	for word, entry := range entries() {
		if entry.In(ordinary) && len(word) >= shortestSlip {
			index[ends(word)] = append(index[ends(word)], word)
		}
	}
	return index
})

func ends(word string) [2]byte { return [2]byte{word[0], word[len(word)-1]} }

// Correction returns the base form of the one ordinary word that an unknown
// lower-case word misspells, or "" if there is none or more than one.
func Correction(word string) string {
	if len(word) < shortestSlip {
		return ""
	}
	found := ""
	for _, candidate := range byEnds()[ends(word)] {
		if !misspells(word, candidate) {
			continue
		}
		base, _ := Base(candidate)
		if found != "" && found != base {
			return ""
		}
		found = base
	}
	return found
}

// misspells reports whether word is the right one with a single slip. The two
// must have the same first and last letter. A wrong consonant is no slip,
// because it usually makes another word.
func misspells(word, right string) bool {
	if len(word) > len(right)+1 || len(right) > len(word)+1 {
		return false
	}
	i := firstDifference(word, right)
	longEnough := len(right) >= shortestEdit
	var plausible bool
	switch {
	case len(word) > len(right):
		plausible = longEnough || word[i] == word[i-1]
	case len(word) < len(right):
		plausible = longEnough || right[i] == right[i-1]
	case swapsLetters(word, right, i):
		return word[i+2:] == right[i+2:]
	default:
		plausible = longEnough && isVowel(word[i]) && isVowel(right[i])
	}
	return plausible && levenshtein.ComputeDistance(word, right) == 1
}

// firstDifference returns the index of the first inner letter in which two
// words differ, or that of the shorter one's last letter.
func firstDifference(a, b string) int {
	last := min(len(a), len(b)) - 1
	i := 1
	for i < last && a[i] == b[i] {
		i++
	}
	return i
}

// swapsLetters reports whether two words of one length have letters i and i+1 in opposite order.
func swapsLetters(a, b string, i int) bool {
	return i+1 < len(a) && a[i] == b[i+1] && a[i+1] == b[i]
}

func isVowel(c byte) bool { return strings.IndexByte("aeiouy", c) >= 0 }

// Split returns the two ordinary words that a word is run together from, or "".
func Split(word string) (head, tail string) {
	const (
		shortestPart = 3
		longestWord  = 24
	)
	if len(word) > longestWord {
		return "", ""
	}
	for i := shortestPart; i <= len(word)-shortestPart; i++ {
		if ordinary.Has(word[:i]) && ordinary.Has(word[i:]) {
			return word[:i], word[i:]
		}
	}
	return "", ""
}
