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

// A List is a set of words in lower case.
type List struct{ load func() map[string]bool }

func list(name string) List {
	return List{sync.OnceValue(func() map[string]bool {
		words := map[string]bool{}
		for line := range lines(name) {
			for w := range strings.FieldsSeq(line) {
				words[w] = true
			}
		}
		return words
	})}
}

// Has reports whether the list holds a word.
func (l List) Has(word string) bool { return l.load()[word] }

// Each list is described at the top of its file.
var (
	Fillers   = list("fillers")
	Negations = list("negations")
	Measures  = list("measures")
	Padding   = list("padding")
	Permits   = list("permits")
	Vague     = list("vague")
	Generic   = list("generic")
	Chores    = list("chores")
	Compounds = list("compounds")
	Commands  = list("commands")

	ordinary = list("words")
	rare     = list("rare")
)

// A Phrase is a run of base forms and the one word that stands for it, or "" if it is filler.
type Phrase struct {
	Words   []string
	Meaning string
}

var synonyms = sync.OnceValue(func() map[string][]Phrase {
	byFirstWord := map[string][]Phrase{}
	for line := range lines("synonyms") {
		fields := strings.Fields(line)
		for _, field := range fields[1:] {
			words := strings.Split(field, "_")
			byFirstWord[words[0]] = append(byFirstWord[words[0]], Phrase{words, strings.TrimPrefix(fields[0], "-")})
		}
	}
	return byFirstWord
})

// Synonyms returns the phrases, of one word or more, that open with a base form. Callers must not change them.
func Synonyms(word string) []Phrase { return synonyms()[word] }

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
