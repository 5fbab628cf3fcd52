package normalize

import (
	"fmt"
	"strings"

	"github.com/notefold/notefold/internal/english"
)

// auxiliaries gives the tense of the verbs that cannot simply take another: "Did not reheat it" is no release note.
var auxiliaries = map[string]Tense{
	"do": Imperative, "don't": Imperative, "don’t": Imperative, "be": Imperative,
	"does": Present, "doesn't": Present, "doesn’t": Present,
	"did": Past, "didn't": Past, "didn’t": Past,
}

// adverbs may stand before an opening verb, as may any word in "-ly".
var adverbs = wordSet("also always never only just better now")

// whyLeft says why a sentence, given as plain text, stays in another tense than this one.
// It returns "" for one that is in this tense, or does not seem to open with a verb.
func (t Tense) whyLeft(sentence string) string {
	word, rest := firstWord(sentence)
	cause := "it is inside a link or emphasis"
	lower := strings.ToLower(word)
	if _, isVerb := english.FindVerb(lower); !isVerb && (adverbs[lower] || strings.HasSuffix(lower, "ly")) {
		word, rest = firstWord(strings.TrimSpace(rest))
		lower, cause = strings.ToLower(word), "it is not the first word"
	}
	verb, isVerb := english.FindVerb(lower)
	switch {
	case auxiliaries[lower] == t, isVerb && t.of(verb, lower) == lower:
		return ""
	case auxiliaries[lower] != "":
		cause = "another form would change the meaning"
	case !isVerb && t.differsFromUnknown(lower, rest):
		cause = "it is not a known verb"
	case !isVerb:
		return ""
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

// functionWords stand before an article without being verbs.
var functionWords = wordSet("a an the all and as at by during for from if in not of on once since to under " +
	"unless until upon when where while with within without after before both half such what")

// differsFromUnknown reports whether a word that is in no list of verbs has
// an object, as in "Rewire the gate", and an ending that is not this tense's.
func (t Tense) differsFromUnknown(word, rest string) bool {
	next, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
	if word == "" || functionWords[word] || !articles[next] {
		return false
	}
	switch {
	case strings.HasSuffix(word, "ing"):
		return false // "Opening the gate no longer jams it".
	case strings.HasSuffix(word, "ed"):
		return t != Past
	case strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss"):
		return t != Present
	}
	return t != Imperative
}
