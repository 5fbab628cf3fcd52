package restyle

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
)

// English does not mark its verbs: "Support tugs" is an order, and "Support for tugs ends" is
// not. A wrong change of tense garbles a note and a missed one does not, so this file
// looks for any sign that an opening word is not the sentence's one verb.

// A use is the part that an opening word plays in its sentence.
type use uint8

const (
	onlyVerb          use = iota // "Support tugs"
	oneOfSeveralVerbs            // "Add a berth and remove a quay"
	perhapsVerb                  // "Log rotation"
	notVerb                      // "Support for tugs ends"
)

var (
	articles = lazy.Words("a an the its their")
	// afterNoun follow "Support" or "Changes" where that is the subject.
	afterNoun = lazy.Words("for of in on to from with by at via and or that which")
	// beforeObject show that the word before them is a verb.
	beforeObject = lazy.Words("a an the all any its their our some each every more no only up")
	// mainVerbs show that the sentence has its verb elsewhere.
	mainVerbs = lazy.Words("is are was were has have had will won't can cannot can't could should must may might would " +
		"does doesn't don't isn't aren't now longer ends fails works becomes became remains requires causes takes gets")
	// stateVerbs follow a plural subject, and never open a note.
	stateVerbs = lazy.Words("look appear work stay remain become seem")
	// clauseOpeners start a clause whose verb is not the sentence's.
	clauseOpeners = lazy.Words("that which when where if so because while after before since unless until " +
		"whether how why what as")
	// takeClause are the verbs whose object may be a sentence: "Ensure logs are kept".
	takeClause = lazy.Words("ensure fix make clarify verify validate warn explain announce revert")
	// gerundOpeners say what a commit does. Other words in "-ing" name a feature or a fault, as "Wrapping bugs" does.
	gerundOpeners = lazy.Words("adding fixing updating upgrading bumping improving correcting implementing refactoring")
	// adjectives are the past forms that mostly describe a thing: "Failed uploads".
	adjectives = lazy.Words("failed embedded generated cached locked closed stored loaded compiled computed")
	// faultWords may open the name of a fault, where the heading "Fixed" is the note's verb: "Increased latency".
	faultWords = lazy.Words("increased decreased reduced limited delayed blocked truncated skipped ignored dropped " +
		"disabled escapes")
	// conjunctions may stand before a second verb, as a comma may.
	conjunctions = lazy.Words("and or then but &")
	// takeDirection are verbs even before "to" or "from": "Update to Go 1.26".
	takeDirection = lazy.Words("update upgrade downgrade switch move")
)

// useOf tells how a form of a verb, given in lower case, is used before the rest of its sentence.
func useOf(verb english.Verb, word, rest string) use {
	words := bareWords(firstClause(rest))
	if len(words) == 0 || english.Compounds.Has(word+"_"+words[0]) {
		return notVerb
	}
	next := words[0]
	isPast, isGerund := word == verb.Past && word != verb.Imperative, word == verb.Gerund
	hasMainVerb := slices.ContainsFunc(words, func(w string) bool { return mainVerbs.Has(w) })
	// Where the sentence has another verb, only a word that can be a noun or an adjective is its subject.
	ifAnotherVerb := perhapsVerb
	if verb.AlsoNoun || word != verb.Imperative {
		ifAnotherVerb = notVerb
	}
	switch {
	case hasTwin(verb, word, rest):
		return oneOfSeveralVerbs
	case !isPast && endsAsHeadline(words):
		return ifAnotherVerb
	case hasLaterVerb(words), mainVerbs.Has(next), strings.HasPrefix(rest, " no longer "):
		return ifAnotherVerb
	case beforeObject.Has(next) && !isGerund:
		return onlyVerb
	case takeClause.Has(verb.Imperative) && !isPast && !isGerund:
	case hasMainVerb, isGerund && strings.Contains(rest, " now "): // "Adding a tug that is late now fails".
		return ifAnotherVerb
	}
	if isPast && adjectives.Has(word) && !strings.HasPrefix(next, "`") {
		return perhapsVerb
	}
	if !isPast && mayBeNoun(verb, word, next) {
		return perhapsVerb
	}
	return onlyVerb
}

// mayBeNoun reports whether a word could be a noun or an adjective before the
// next one, as in "Log lines", "Failing tests" and "Fix for tugs".
func mayBeNoun(verb english.Verb, word, next string) bool {
	if word == verb.Gerund {
		return !gerundOpeners.Has(word) || afterNoun.Has(next)
	}
	takesCode := strings.HasPrefix(next, "`") && word != "default" // "Log `x`", but "Default `x` bindings".
	if verb.MostlyNoun && !takesCode {
		return true
	}
	if takeDirection.Has(word) && (next == "to" || next == "from") {
		return false
	}
	return afterNoun.Has(next) && (verb.AlsoNoun || verb.Imperative == "fix")
}

// endsAsHeadline reports whether the words open with a past form that has no noun to describe, as those
// after the first do in "Support added for tugs". In "Support added tugs" it has one.
func endsAsHeadline(words []string) bool {
	verb, isVerb := english.FindVerb(words[0])
	isPast := isVerb && words[0] == verb.Past && words[0] != verb.Imperative
	isListed := len(words) > 1 && conjunctions.Has(words[1]) // "Remove deprecated and unused flags".
	return isPast && !isListed && (len(words) == 1 || afterNoun.Has(words[1]))
}

// hasLaterVerb reports whether the words hold a verb with a subject before it.
func hasLaterVerb(words []string) bool {
	const longestSubject = 2
	for i := 1; i+1 < len(words); i++ {
		before, word, after := words[i-1], words[i], words[i+1]
		if afterNoun.Has(before) || beforeObject.Has(before) {
			continue
		}
		base, isOrdinary := english.Base(word)
		isInflected := isOrdinary && base != word && !strings.HasSuffix(word, "ing")
		if isInflected && articles.Has(after) {
			return true // "Rename dialog remembers its size".
		}
		verb, isVerb := english.FindVerb(word)
		isBareVerb := isVerb && word == verb.Imperative && !verb.AlsoNoun
		isPluralVerb := isBareVerb || stateVerbs.Has(word)
		if i <= longestSubject && strings.HasSuffix(before, "s") && isPluralVerb {
			return true // "Deprecated flags emit warnings".
		}
	}
	return false
}

// hasTwin reports whether the first clause has a second verb in the same form, as in
// "Added X and removed Y". Changing only the first would break the sentence.
func hasTwin(verb english.Verb, word, rest string) bool {
	written := firstClause(rest)
	words := bareWords(written)
	if conjunctions.Has(words[0]) || strings.HasPrefix(rest, ",") {
		return true // "Keep and count tugs".
	}
	for i := 1; i < len(words); i++ {
		if !conjunctions.Has(words[i-1]) && !strings.HasSuffix(written[i-1], ",") {
			continue
		}
		other, isVerb := english.FindVerb(words[i])
		hasObject := i+1 < len(words)
		if !isVerb {
			if hasObject && tenseOfUnknown(words[i], words[i+1]) == Imperative && word == verb.Imperative {
				return true // "Count tugs and moor the barges".
			}
			continue
		}
		isNoun := other.AlsoNoun && (!hasObject || words[i] == other.Present)
		if !isNoun && inSameTense(verb, word, other, words[i]) {
			return true
		}
	}
	return false
}

// functionWords stand before an article without being verbs.
var functionWords = lazy.Words("a an the all and or but then also as at by during for from if in not of on once since " +
	"to under unless until upon when where while with within without after before both half such what so thus")

// tenseOfUnknown guesses the tense of a word that is in no list of verbs, by its ending.
// It returns "" unless the next word shows it to be a verb, as in "Rewire the gate".
func tenseOfUnknown(word, next string) Tense {
	isWord := word != "" && strings.Trim(word, lowerCase) == ""
	switch {
	case !isWord, functionWords.Has(word), !articles.Has(next):
		return ""
	case strings.HasSuffix(word, "ing"):
		return "" // "Opening the gate no longer jams it".
	case strings.HasSuffix(word, "ed"):
		return Past
	case strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss"):
		return Present
	}
	return Imperative
}

func inSameTense(verb english.Verb, word string, other english.Verb, otherWord string) bool {
	return slices.ContainsFunc([]Tense{Past, Present, Imperative}, func(t Tense) bool {
		return t.of(verb, word) == word && t.of(other, otherWord) == otherWord
	})
}

// firstClause returns the words of text up to the end of its first clause, with their punctuation.
func firstClause(text string) []string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		bare := bareWord(word)
		opensClause := clauseOpeners.Has(bare) || strings.HasPrefix(bare, "(")
		if bare == "" || opensClause && len(words) > 0 {
			break
		}
		words = append(words, word)
		if strings.ContainsAny(word[len(word)-1:], ".;:") {
			break
		}
	}
	return words
}

// bareWord returns a word in lower case, without the punctuation after it.
func bareWord(word string) string { return strings.ToLower(strings.TrimRight(word, ".,;:!")) }

func bareWords(written []string) []string {
	words := make([]string, len(written))
	for i, word := range written {
		words[i] = bareWord(word)
	}
	return words
}
