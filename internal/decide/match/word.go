package match

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/markup"
)

// A class says how much it matters when only one of two notes has a word.
// The classes are ordered from least to most, and the rules compare them.
type class uint8

const (
	// A filler, such as "the", never matters.
	filler class = iota
	// An action, such as "fix", does not matter where the other note's heading says the same.
	action
	// Padding, such as "support", does not matter in a note that is long enough.
	padding
	// A vague word, such as "handle", does not matter if the notes share a reference.
	vague
	// A plain word, such as "window", is any other ordinary word of English.
	plain
	// A name, such as "kubectl" or "--force", is never reworded. Any word that the lists lack is one.
	name
	// A measure, such as "1.20.4" or "beta", is never reworded, nor moved past another.
	measure
	// A negation, such as "not", "only" or "<", changes what the words around it say.
	negation
)

// A word is one spelling, and what can be known about it without context.
type word struct {
	// What is read for every token comes first, so that it takes few lines of the processor's cache.
	id    uint32 // A hash of key.
	class class

	misspelt        bool // The key is that of a corrected spelling.
	capitalised     bool // The first letter is a capital.
	namesSortOfName bool // The word before it may be a name, as it is before "option".
	isVerb          bool // It is one of the verbs that open release notes.
	sets            bool // As a verb, it gives something a value, as "change" does.
	hasOpposite     bool // The list of opposites has it.
	generic         bool // The word says little about which change is meant, as "typo" does.
	mayPointBack    bool // It may refer to another note, as "same" and "it" may.
	summedByParts   bool // The word is made of several, and letterSum is the sum of theirs.

	letterSum   uint64 // What the word adds to a fingerprint. See sumLetters.
	allLetters  uint64 // What it adds to Sketch.Letters.
	subjectHash uint64 // What it adds to Sketch.Subject.

	key     string           // What all spellings with one meaning have in common, usually the base form.
	action  dialect.Kind     // What the word says was done, if its class is action.
	phrases []english.Phrase // The listed phrases that start with this word.

	text   string // The word as written, without the punctuation around it.
	folded string // The word in lower case and without hyphens, for joining words.
}

// actions gives the kind of change that each action verb names.
var actions = map[string]dialect.Kind{
	"add":       dialect.Added,
	"fix":       dialect.Fixed,
	"remove":    dialect.Removed,
	"deprecate": dialect.Deprecated,
	"revert":    dialect.Reverted,
}

// newWord classifies a spelling. A word is a name unless something shows that it is not.
func newWord(text string) *word {
	first, _ := utf8.DecodeRuneInString(text)
	w := &word{text: text, folded: markup.Fold(text), class: name, capitalised: unicode.IsUpper(first)}
	switch {
	case strings.ContainsFunc(text, unicode.IsNumber):
		w.readNumber()
	case isLetters(w.folded):
		w.readLetters()
	case isCompound(w.folded):
		w.readCompound()
	default:
		w.readSymbols()
	}
	if w.class != action && !w.isArticleWord() {
		w.allLetters = sumLetters(w.key)
	}
	if !w.summedByParts && w.class > padding {
		w.letterSum = w.allLetters
	}
	_, w.isVerb = english.FindVerb(w.key)
	w.id, w.subjectHash, w.mayPointBack = uint32(hash(w.key)), w.hashAsSubject(), w.pointsBack()
	return w
}

func (w *word) isArticleWord() bool { return w.key == "a" || w.key == "an" || w.key == "the" }

// longestUnit is the most letters that a unit such as "ms" or "MiB" is taken to have.
const longestUnit = 3

// readNumber reads a word with a digit in it. The "v" of "v1.2" is dropped, but that of "v2" is not.
func (w *word) readNumber() {
	version, hasV := strings.CutPrefix(w.folded, "v")
	if hasV && isDigit(version[0]) && strings.Contains(version, ".") {
		w.folded = version
	}
	w.class = measure
	w.key = w.folded

	unit := strings.TrimLeft(w.text, digits+".")
	if isDigit(w.text[0]) && len(unit) <= longestUnit {
		w.key = w.text // Case counts in a unit: "5m" is not "5M".
	}
}

// readLetters reads a word of letters only. One with inner capitals is a name, as "PodSpec" and "API" are.
func (w *word) readLetters() {
	innerCapitals := w.hasInnerCapitals()
	base, known := english.Base(w.folded)
	switch {
	case innerCapitals && isPluralAcronym(w.text):
		base = w.folded[:len(w.folded)-len("s")]
	case innerCapitals && !known:
		base = w.folded
	case !known:
		if corrected := english.Correction(w.folded); corrected != "" {
			base = corrected
			known = true
			w.misspelt = true
		}
	}
	w.classify(base, known && !innerCapitals)
	if !known {
		w.sumIfRunTogether()
	}
}

func (w *word) hasInnerCapitals() bool {
	_, firstSize := utf8.DecodeRuneInString(w.text)
	return w.folded[min(firstSize, len(w.folded)):] != w.text[firstSize:]
}

// isPluralAcronym reports whether text is a word such as "APIs", and not one such as "DNS" or "PodSpecs".
func isPluralAcronym(text string) bool {
	const longestAcronym = 4
	acronym, plural := strings.CutSuffix(text, "s")
	return plural && len(acronym) <= longestAcronym && acronym == strings.ToUpper(acronym)
}

// sumIfRunTogether gives a word such as "featuregate" the letter sum of its two
// parts. Its own letters would not do, because a part may be filler or padding, which adds nothing.
func (w *word) sumIfRunTogether() {
	head, tail := english.Split(w.folded)
	if head == "" {
		return
	}
	w.letterSum = newWord(head).letterSum + newWord(tail).letterSum
	w.summedByParts = true
}

// classify sets the key and the class from what the lists say about a base
// form. A word that is not ordinary stays a name, unless it is filler, an action, a negation or a measure.
func (w *word) classify(base string, ordinary bool) {
	key := preferredSynonym(base)
	entry := english.Look(key)
	w.key = key
	w.phrases = entry.Phrases
	w.generic = entry.In(english.Generic)
	w.namesSortOfName = entry.In(english.Labels)
	w.sets, w.hasOpposite = entry.In(english.Setters), entry.In(english.Opposed)
	w.action = actions[key]
	switch {
	case key == "" || entry.In(english.Fillers):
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

// preferredSynonym returns the word that a base form is compared as: "update"
// for "bump", "" for a synonym of filler, and otherwise the base form itself.
func preferredSynonym(base string) string {
	preferred := base
	for _, phrase := range english.Look(base).Phrases {
		if len(phrase.Words) == 1 {
			preferred = phrase.Meaning
		}
	}
	return preferred
}

// readCompound reads a word such as "server-side". It is a plain word only if
// each of its parts is an ordinary word that is spelt correctly.
func (w *word) readCompound() {
	w.class = plain
	w.summedByParts = true
	for text := range strings.SplitSeq(w.folded, "-") {
		part := newWord(text)
		w.key += part.key
		w.letterSum += part.letterSum
		if part.class > plain || part.misspelt {
			w.class = name
		}
	}
	w.folded = strings.ReplaceAll(w.folded, "-", "")
	if w.class == name {
		w.key = w.folded
	}
}

// readSymbols reads any other word: a mark, an operator, a flag, a path, or letters outside ASCII.
func (w *word) readSymbols() {
	w.classify(w.folded, false)
	switch {
	case w.class == filler || isMark(w.text):
		w.class = filler
	case isOperator(w.text):
		w.class = negation
	case w.text[0] == '-':
		w.key = w.text // Case counts in a flag: "-v" is not "-V".
	}
}

// isMark reports whether s is a single punctuation mark. One that stands alone
// is usually stray, so it counts only where the other note has another in its place.
func isMark(s string) bool {
	return len(s) == 1 && strings.ContainsAny(s, `"'()[]{}.,;:!?|/#`)
}

// isOperator reports whether s is made of symbols only, as "<" and "!=" are. An emoji is none.
func isOperator(s string) bool {
	isLetterOrEmoji := func(r rune) bool { return unicode.IsLetter(r) || unicode.Is(unicode.So, r) }
	return !strings.ContainsFunc(s, isLetterOrEmoji) && utf8.ValidString(s)
}

const digits = "0123456789"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// isLetters reports whether s is one or more of the lower-case letters a to z.
func isLetters(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r < 'a' || r > 'z' })
}

// isCompound reports whether s is runs of such letters with single hyphens between them.
func isCompound(s string) bool {
	for part := range strings.SplitSeq(s, "-") {
		if !isLetters(part) {
			return false
		}
	}
	return true
}
