// Package lazy builds patterns and tables of words on first use, so that a program
// which imports the library pays for none of them before main, and later only for those it needs.
package lazy

import (
	"regexp"
	"strings"
	"sync"
)

// Pattern returns a function that gives the compiled expression, which must be valid.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// A WordSet is a fixed set of words. It is safe for concurrent use.
type WordSet struct{ words func() map[string]bool }

// Words returns the set of the words in a list, which white space separates.
func Words(list string) WordSet {
	return WordSet{sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsSeq(list) {
			set[word] = true
		}
		return set
	})}
}

// Has reports whether a word is in the set, in exactly that spelling.
func (s WordSet) Has(word string) bool { return s.words()[word] }
