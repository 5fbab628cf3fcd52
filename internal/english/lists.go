// Package english holds what the matcher and the house style know about
// English words. The lists are in data/, and are loaded on first use.
package english

import (
	"embed"
	"iter"
	"strings"
	"sync"
)

//go:embed data/*.txt
var data embed.FS

// lines yields the lines of a list that are not comments.
func lines(name string) iter.Seq[string] {
	text, _ := data.ReadFile("data/" + name + ".txt") // Embedded, so it cannot fail.
	return func(yield func(string) bool) {
		for line := range strings.Lines(string(text)) {
			if line[0] != '#' && !yield(line) {
				return
			}
		}
	}
}

// A List names one of the word lists, or several when joined by "|". Each is described at the top of its file.
type List uint16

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
	ordinary
	rare
)

var files = [...]string{
	"fillers", "negations", "measures", "padding", "permits", "sorts", "vague", "generic", "chores", "compounds", "commands", "words", "rare",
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
	all := make(map[string]Entry, 1<<13)
	for i, name := range files {
		for line := range lines(name) {
			for word := range strings.FieldsSeq(line) {
				all[word] = Entry{lists: all[word].lists | 1<<i}
			}
		}
	}
	for line := range lines("synonyms") {
		fields := strings.Fields(line)
		for _, field := range fields[1:] {
			words := strings.Split(field, "_")
			entry := all[words[0]]
			entry.Phrases = append(entry.Phrases, Phrase{words, strings.TrimPrefix(fields[0], "-")})
			all[words[0]] = entry
		}
	}
	return all
})

var opposites = sync.OnceValue(func() map[[2]string]bool {
	pairs := map[[2]string]bool{}
	for line := range lines("opposites") {
		left, right, _ := strings.Cut(line, "|")
		for a := range strings.FieldsSeq(left) {
			for b := range strings.FieldsSeq(right) {
				pairs[[2]string{a, b}], pairs[[2]string{b, a}] = true, true
			}
		}
	}
	return pairs
})

// Opposite reports whether two base forms say opposite things.
func Opposite(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if prefix, ok := strings.CutSuffix(b, a); ok && len(a) > 2 {
		switch prefix {
		case "un", "dis", "non", "in", "im", "ir", "de", "anti", "mis":
			return true
		}
	}
	return opposites()[[2]string{a, b}]
}
