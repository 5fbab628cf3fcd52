package english

import (
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
)

const (
	shortestSlip = 5 // For swapped or doubled letters, which rarely make a name.
	shortestEdit = 7 // For any other letter too many, too few, or a wrong vowel.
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

func misspells(word, right string) bool {
	if len(word) > len(right)+1 || len(right) > len(word)+1 {
		return false
	}
	i := 1 // The first letter that differs.
	for i < min(len(word), len(right))-1 && word[i] == right[i] {
		i++
	}
	longer := word
	if len(right) > len(word) {
		longer = right
	}
	switch {
	case len(word) == len(right) && i+1 < len(word) && word[i] == right[i+1] && word[i+1] == right[i]:
		return word[i+2:] == right[i+2:]
	case len(word) == len(right) && (!isVowel(word[i]) || !isVowel(right[i])):
		return false
	case len(right) < shortestEdit && (len(word) == len(right) || longer[i] != longer[i-1]):
		return false
	}
	return levenshtein.ComputeDistance(word, right) == 1
}

func isVowel(c byte) bool { return strings.IndexByte("aeiouy", c) >= 0 }

// Split returns the two ordinary words that a word is run together from, or "".
func Split(word string) (head, tail string) {
	const shortest, longest = 3, 24
	for i := shortest; i <= len(word)-shortest && len(word) <= longest; i++ {
		if ordinary.Has(word[:i]) && ordinary.Has(word[i:]) {
			return word[:i], word[i:]
		}
	}
	return "", ""
}
