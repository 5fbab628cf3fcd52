package restyle

import (
	"fmt"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
)

// auxiliaries gives the tense of the verbs that cannot simply take another: "Did not reheat it" is no release note.
var auxiliaries = map[string]Tense{
	"do": Imperative, "don't": Imperative, "don’t": Imperative, "be": Imperative,
	"does": Present, "doesn't": Present, "doesn’t": Present,
	"did": Past, "didn't": Past, "didn’t": Past,
}

// adverbs may stand before an opening verb, as may any word in "-ly".
var adverbs = lazy.Words("also always never only just better now")

// whyLeft says why a sentence, given as plain text, stays in another tense than this one.
// It returns "" for one that is in this tense, or does not seem to open with a verb.
func (t Tense) whyLeft(sentence string, mayNameFault bool) string {
	word, rest := firstWord(sentence)
	cause := "it is inside a link or emphasis"
	lower := strings.ToLower(word)
	if _, isVerb := english.FindVerb(lower); !isVerb && (adverbs.Has(lower) || strings.HasSuffix(lower, "ly")) {
		word, rest = firstWord(strings.TrimSpace(rest))
		lower, cause = strings.ToLower(word), "it is not the first word"
	}
	verb, isVerb := english.FindVerb(lower)
	next, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
	switch {
	case auxiliaries[lower] == t, isVerb && t.of(verb, lower) == lower:
		return ""
	case auxiliaries[lower] != "":
		cause = "another form would change the meaning"
	case mayNameFault:
		cause = "it may describe what was fixed"
	case !isVerb:
		if tense := tenseOfUnknown(lower, next); tense == "" || tense == t {
			return ""
		}
		cause = "it is not a known verb"
	default:
		switch useOf(verb, lower, rest) {
		case notVerb:
			return ""
		case perhapsVerb:
			cause = "it may be no verb here"
		case oneOfSeveralVerbs:
			cause = "a second verb goes with it"
		case onlyVerb:
		}
	}
	return fmt.Sprintf("%q is left in another tense: %s", word, cause)
}
