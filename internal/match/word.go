// Package match decides whether two texts tell of one change.
//
// There is no similarity score. A text becomes a [Form]: its words, each with a
// class. Two forms are aligned, and [Judge] applies a few named rules to the
// words that are left over. A [Sketch] sums a form up for the index.
package match

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/english"
	"github.com/notefold/notefold/internal/markup"
)

// A class says how much it matters when only one of two notes has a word.
type class uint8

const (
	filler   class = iota // "the": never.
	action                // "fix": not where a heading says the same.
	padding               // "support": not in a long note.
	vague                 // "ensure": not under one pull request.
	plain                 // "ledger": an ordinary word.
	name                  // "kubectl", "--force": never reworded.
	measure               // "1.20.4", "beta": nor moved past another.
	negation              // "not", "only", "<": it changes the words around it.
)

// A word is one spelling, and what can be known about it without context.
type word struct {
	// What reading a text needs comes first, so that it shares one cache line.
	letters  uint64 // See letterSum.
	meaning  *meaning
	phrases  []english.Phrase // Those that start with this word.
	id       uint32           // A hash of key.
	class    class
	misspelt bool
	capital  bool
	generic  bool

	text   string // As written, without the punctuation around it.
	folded string // In lower case and without hyphens, for joining words.
	key    string // Equal for all spellings that mean the same.
	action dialect.Kind
	summed bool // letters is the sum over its parts.
}

// A meaning is shared by a Reader's words that have one key.
type meaning struct{ lastSeen int }

var actions = map[string]dialect.Kind{
	"add": dialect.Added, "fix": dialect.Fixed, "remove": dialect.Removed, "deprecate": dialect.Deprecated, "revert": dialect.Reverted,
}

func newWord(text string) *word {
	w := &word{text: text, folded: markup.Fold(text), class: name}
	first, size := utf8.DecodeRuneInString(text)
	w.capital = unicode.IsUpper(first)
	switch {
	case strings.ContainsFunc(text, unicode.IsNumber):
		w.readNumber()
	case isLetters(w.folded):
		w.readLetters(w.folded[min(size, len(w.folded)):] != text[size:])
	case isCompound(w.folded):
		w.readCompound()
	default:
		w.readSymbols()
	}
	if !w.summed && w.class > padding {
		w.letters = letterSum(w.key)
	}
	w.id = uint32(hash(w.key))
	return w
}

func (w *word) readNumber() {
	if rest, ok := strings.CutPrefix(w.folded, "v"); ok && isDigit(rest[0]) && strings.Contains(rest, ".") {
		w.folded = rest
	}
	w.key, w.class = w.folded, measure
	if isDigit(w.text[0]) && len(strings.TrimLeft(w.text, "0123456789.")) <= 3 {
		w.key = w.text // "5m" is not "5M".
	}
}

// readLetters reads a word of letters only. One with inner capitals is a name, as "PodSpec" and "API" are.
func (w *word) readLetters(innerCapitals bool) {
	base, known := english.Base(w.folded)
	if !known && !innerCapitals {
		if right := english.Correction(w.folded); right != "" {
			base, known, w.misspelt = right, true, true
		}
	}
	if innerCapitals && !known {
		base = w.folded
	}
	if innerCapitals && len(w.text) <= 5 && strings.HasSuffix(w.text, "s") && strings.ToUpper(w.text[:len(w.text)-1]) == w.text[:len(w.text)-1] {
		base = w.folded[:len(w.folded)-1] // "APIs".
	}
	w.setMeaning(base, known && !innerCapitals)
	if known {
		return
	}
	if head, tail := english.Split(w.folded); head != "" { // It must sum up like its parts, which may be filler.
		w.letters, w.summed = newWord(head).letters+newWord(tail).letters, true
	}
}

func (w *word) setMeaning(base string, ordinary bool) {
	entry := english.Look(base)
	for _, p := range entry.Phrases {
		if len(p.Words) == 1 {
			base, entry = p.Meaning, english.Look(p.Meaning)
		}
	}
	w.key, w.phrases, w.generic = base, entry.Phrases, entry.In(english.Generic)
	switch w.action = actions[base]; {
	case base == "" || entry.In(english.Fillers):
		w.class = filler
	case w.action != "":
		w.class = action
	case entry.In(english.Negations):
		w.class = negation
	case entry.In(english.Measures):
		w.class = measure
	case ordinary && entry.In(english.Padding|english.Permits|english.Sorts):
		w.class = padding
	case ordinary && entry.In(english.Vague):
		w.class = vague
	case ordinary:
		w.class = plain
	}
}

// readCompound reads "server-side". It is an ordinary word only if all its parts are.
func (w *word) readCompound() {
	w.class, w.summed = plain, true
	for part := range strings.SplitSeq(w.folded, "-") {
		p := newWord(part)
		w.key, w.letters = w.key+p.key, w.letters+p.letters
		if p.class > plain || p.misspelt {
			w.class = name
		}
	}
	if w.folded = strings.ReplaceAll(w.folded, "-", ""); w.class == name {
		w.key = w.folded
	}
}

func (w *word) readSymbols() {
	w.setMeaning(w.folded, false)
	switch {
	case w.class == filler:
	case len(w.text) == 1 && strings.Contains(marks, w.text):
		w.class = filler
	case !strings.ContainsFunc(w.text, unicode.IsLetter) && utf8.ValidString(w.text):
		w.class = negation // An operator.
	case w.text[0] == '-':
		w.key = w.text // "-v" is not "-V".
	}
}

// marks are usually stray when they stand alone. They count only where one stands for another.
const marks = `"'()[]{}.,;:!?|/#`

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetters(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r < 'a' || r > 'z' })
}

func isCompound(s string) bool {
	for part := range strings.SplitSeq(s, "-") {
		if !isLetters(part) {
			return false
		}
	}
	return true
}
