package restyle

import (
	"fmt"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

// auxiliaries gives the tense of the verbs that cannot simply take another: "Did not reheat it" is no release note.
var auxiliaries = map[string]Tense{
	"do": Imperative, "don't": Imperative, "don’t": Imperative, "be": Imperative,
	"does": Present, "doesn't": Present, "doesn’t": Present,
	"did": Past, "didn't": Past, "didn’t": Past,
}

// adverbs may stand before an opening verb, as may any word in "-ly".
var adverbs = lazy.Words("also always never only just better now")

func isAdverb(word string) bool {
	_, isVerb := english.FindVerb(word)
	return !isVerb && (adverbs.Has(word) || strings.HasSuffix(word, "ly"))
}

// whyLeft says why a sentence of a note stays in another tense than this one.
// It returns "" for one that is in this tense, or does not seem to open with a verb.
func (t Tense) whyLeft(sentence string, d *draft) string {
	word, rest := firstWord(sentence)
	if word == "" {
		word, rest = firstWord(markup.Plain(sentence))
	}
	cause := "it is inside a link or emphasis"
	if isAdverb(strings.ToLower(word)) {
		word, rest = firstWord(strings.TrimSpace(rest))
		cause = "it is not the first word"
	}
	lower := strings.ToLower(word)
	verb, isVerb := english.FindVerb(lower)
	switch {
	case auxiliaries[lower] == t, isVerb && t.of(verb, lower) == lower:
		return ""
	case auxiliaries[lower] != "":
		cause = "another form would change the meaning"
	case !isVerb:
		if tense := tenseOfUnknown(lower, nextWord(rest)); tense == "" || tense == t {
			return ""
		}
		cause = "it is not a known verb"
	default:
		switch t.useOf(verb, lower, rest, d) {
		case notVerb:
			return ""
		case perhapsVerb:
			cause = "it may be no verb here"
		case perhapsSymptom:
			cause = "it may describe what was fixed"
		case instruction:
			cause = "it may tell the reader what to do"
		case oneOfSeveralVerbs:
			cause = "a second verb goes with it"
		case onlyVerb:
		}
	}
	return fmt.Sprintf("%q is left in another tense: %s", word, cause)
}
