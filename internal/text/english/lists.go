// Package english holds what the matcher and the house style know about
// English words. The lists are in data/, and are loaded on first use.
package english

import (
	"embed"
	"iter"
	"slices"
	"strings"
	"sync"
)

//go:embed data/*.txt
var data embed.FS

// lines yields the lines of a list that are not comments.
func lines(name string) iter.Seq[string] {
	text, err := data.ReadFile("data/" + name + ".txt")
	if err != nil {
		panic(err) // The files are embedded, so only a wrong name in this package gets here.
	}
	return func(yield func(string) bool) {
		for line := range strings.Lines(string(text)) {
			if line[0] != '#' && !yield(line) {
				return
			}
		}
	}
}

// A List names one of the word lists, or several when joined by "|". Each is described at the top of its file.
type List uint32

// The lists.
const (
	Fillers List = 1 << iota
	Negations
	Measures
	Padding
	Permits
	Sorts
	Vague
	Generic
	Chores
	Compounds
	Commands
	Labels
	Setters
	Opposed
	ordinary
	rare

	endOfLists // This is no list. It lets a test check that each list above has a file.
)

// files names the file in data/ that holds each list.
var files = map[List]string{
	Fillers:   "fillers",
	Negations: "negations",
	Measures:  "measures",
	Padding:   "padding",
	Permits:   "permits",
	Sorts:     "sorts",
	Vague:     "vague",
	Generic:   "generic",
	Chores:    "chores",
	Compounds: "compounds",
	Commands:  "commands",
	Labels:    "labels",
	Setters:   "setters",
	Opposed:   "opposites",
	ordinary:  "words",
	rare:      "rare",
}

// Has reports whether the list holds a lower-case word.
func (l List) Has(word string) bool { return Look(word).In(l) }

// An Entry is what the lists say about one word.
type Entry struct {
	lists List
	// Phrases are the synonyms, of one word or more, that open with it. Callers must not change them.
	Phrases []Phrase
}

// A Phrase is a run of base forms and the one word that stands for it, or "" if it is filler.
type Phrase struct {
	Words   []string
	Meaning string
}

// In reports whether the word is in any of the given lists.
func (e Entry) In(l List) bool { return e.lists&l != 0 }

// Look returns the entry of a lower-case word.
func Look(word string) Entry { return entries()[word] }

var entries = sync.OnceValue(func() map[string]Entry {
	const expectedWords = 8192
	all := make(map[string]Entry, expectedWords)
	for list, name := range files {
		for line := range lines(name) {
			for word := range strings.FieldsSeq(line) {
				all[word] = Entry{lists: all[word].lists | list}
			}
		}
	}
	for line := range lines("synonyms") {
		fields := strings.Fields(line)
		meaning := strings.TrimPrefix(fields[0], "-") // A lone "-" stands for filler.
		for _, synonym := range fields[1:] {
			words := strings.Split(synonym, "_")
			entry := all[words[0]]
			entry.Phrases = append(entry.Phrases, Phrase{Words: words, Meaning: meaning})
			all[words[0]] = entry
		}
	}
	return all
})

// opposites holds each listed pair in both orders.
var opposites = sync.OnceValue(func() map[[2]string]bool {
	pairs := map[[2]string]bool{}
	for line := range lines("opposites") {
		left, right, _ := strings.Cut(line, "|")
		for a := range strings.FieldsSeq(left) {
			for b := range strings.FieldsSeq(right) {
				pairs[[2]string{a, b}] = true
				pairs[[2]string{b, a}] = true
			}
		}
	}
	return pairs
})

// Opposite reports whether two base forms say opposite things.
func Opposite(a, b string) bool {
	return negatesByPrefix(a, b) || negatesByPrefix(b, a) || opposites()[[2]string{a, b}]
}

var negativePrefixes = []string{"un", "dis", "non", "in", "im", "ir", "de", "anti", "mis"}

// WithoutNegativePrefix returns "mount" for "unmount", and any word without such a prefix as it is.
func WithoutNegativePrefix(word string) string {
	for _, prefix := range negativePrefixes {
		if base, ok := strings.CutPrefix(word, prefix); ok && len(base) >= shortestBase && isBase(base) {
			return base
		}
	}
	return word
}

// negatesByPrefix reports whether word is base with a negative prefix. That
// holds for "unmount" and "mount", but not for "into" and "to", whose base is too short.
func negatesByPrefix(word, base string) bool {
	prefix, ok := strings.CutSuffix(word, base)
	return ok && len(base) >= shortestBase && slices.Contains(negativePrefixes, prefix)
}
