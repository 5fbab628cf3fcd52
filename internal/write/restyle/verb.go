package restyle

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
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
	perhapsSymptom               // "Failed when the gate was shut"
	instruction                  // "Rename the key in your settings"
)

var (
	articles = lazy.Words("a an the its their")
	// afterNoun follow "Support" or "Changes" where that is the subject.
	afterNoun = lazy.Words("for of in on to from with by at via and or that which")
	// beforeObject show that the word before them is a verb.
	beforeObject = lazy.Words("a an the all any its their our some each every more no only up")
	// mainVerbs show that the sentence has its verb elsewhere.
	mainVerbs = lazy.Words("is are was were has have had will won't can cannot can't could should must may " +
		"might would does doesn't don't isn't aren't now longer ends fails works becomes became remains requires causes takes gets")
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
	adjectives = lazy.Words("failed embedded generated cached locked closed stored loaded compiled computed " +
		"required supported")
	// conjunctions may stand before a second verb, as a comma may.
	conjunctions = lazy.Words("and or then but &")
	// controls are named by the verb on them: "Save button".
	controls = lazy.Words("button buttons dialog menu icon checkbox command option action link tab screen page")
	// advice is what a list of breaking changes asks of its readers.
	advice = lazy.Words("check read run call install verify")
	// headlineEnds are the verb of a note that they close.
	headlineEnds = lazy.Words("fixed added implemented improved")
	// takeDirection are verbs even before "to" or "from": "Update to Go 1.26".
	takeDirection = lazy.Words("update upgrade downgrade switch move")
)

// useOf tells how a form of a verb, given in lower case, is used
// before the rest of a note that is to be put in this tense.
func (t Tense) useOf(verb english.Verb, word, rest string, d *draft) use {
	use := useInClause(verb, word, rest)
	switch {
	case use != onlyVerb:
		return use
	case mayNameSymptom(verb, word, rest, d.place.FiledAs):
		return perhapsSymptom
	case mayBeAdjective(verb, word, rest, d.place.FiledAs):
		return perhapsVerb
	case t == Past && wouldBeAdjective(verb, rest):
		return perhapsVerb
	case word == verb.Imperative && d.mayInstruct(word, rest):
		return instruction
	case word == verb.Present && strings.HasPrefix(d.entry.Text, "`"):
		return notVerb // "`tidectl`: prints the tides" says what that command does.
	case t.clashesWithSecondVerb(verb, word, rest):
		return oneOfSeveralVerbs
	}
	return onlyVerb
}

// mayBeAdjective reports whether a past form may describe what its heading is about, as
// "Deprecated flags" does under "Removed", where it does not mean to deprecate them.
func mayBeAdjective(verb english.Verb, word, rest string, kind dialect.Kind) bool {
	takesObject := kind == dialect.Removed || kind == dialect.Deprecated
	isPast := word == verb.Past && word != verb.Imperative
	saysSameAsHeading := dialect.KindOfLabel(verb.Imperative) == kind
	return takesObject && isPast && !saysSameAsHeading && !beforeObject.Has(nextWord(rest))
}

// wouldBeAdjective reports whether a verb's past form would read as one, as in "Required arguments".
func wouldBeAdjective(verb english.Verb, rest string) bool {
	return adjectives.Has(verb.Past) && !edits.Has(verb.Imperative) && !beforeObject.Has(nextWord(rest))
}

// mayInstruct reports whether a note that opens with a plain verb may tell its readers what to do.
func (d *draft) mayInstruct(word, rest string) bool {
	isStep := d.place.Fixed || d.place.Restates == changelog.OwnList
	isAdvice := d.place.FiledAs == dialect.Breaking && advice.Has(word)
	return isStep || isAdvice || slices.Contains(bareWords(firstClause(rest)), "your")
}

func nextWord(text string) string {
	for word := range strings.FieldsSeq(text) {
		return bareWord(word)
	}
	return ""
}

// useInClause is useOf as far as the first clause shows it.
func useInClause(verb english.Verb, word, rest string) use {
	words := bareWords(firstClause(rest))
	if len(words) == 0 || english.Compounds.Has(word+"_"+words[0]) {
		return notVerb
	}
	next := words[0]
	isPast, isGerund := word == verb.Past && word != verb.Imperative, word == verb.Gerund
	hasMainVerb := slices.ContainsFunc(words, mainVerbs.Has)
	// Where the sentence has another verb, only a word that can be a noun or an adjective is its subject.
	ifAnotherVerb := perhapsVerb
	if verb.AlsoNoun || word != verb.Imperative {
		ifAnotherVerb = notVerb
	}
	switch {
	case conjunctions.Has(next), strings.HasPrefix(rest, ","): // "Keep and count tugs".
		return oneOfSeveralVerbs
	case word == verb.Imperative && !repairs.Has(word) && opensName(verb, words):
		return perhapsVerb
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

// opensName reports whether a plain verb may open the name of a thing, as in "Save
// button", "Delete API" and "Get position fixed", whatever sort of verb it is.
func opensName(verb english.Verb, words []string) bool {
	word := verb.Imperative
	if word == "get" { // "Got the fare" tells of no change.
		return true
	}
	if word == "add" {
		return false
	}
	isReference := func(word string) bool { return strings.HasPrefix(word, "[") || strings.HasPrefix(word, "#") }
	if end := slices.IndexFunc(words, isReference); end > 0 {
		words = words[:end]
	}
	isFeature := len(words) == 1 && (words[0] == "support" || verb.AlsoNoun) && !edits.Has(word) && word != "drop"
	return controls.Has(words[0]) || isFeature || headlineEnds.Has(words[len(words)-1])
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
	if word == "complete" { // "Complete rewrite of the gate".
		return true
	}
	if next == "to" && (word == "allow" || word == "enable") { // "Allowed to moor" would be a passive.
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

// functionWords stand before an article without being verbs.
var functionWords = lazy.Words("a an the all and or but then also as at by during for from if in not of on " +
	"once since to under unless until upon when where while with within without after before both half such what so thus")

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

// firstClause returns the words of text up to the end of its first clause, with their punctuation.
func firstClause(text string) []string {
	if strings.Contains(text, "\n") {
		text, _, _ = strings.Cut(markup.SubBullet().Split(text, 2)[0], "\n\n")
	}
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
