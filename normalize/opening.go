package normalize

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/english"
	"github.com/notefold/notefold/internal/source"
)

// withOpening styles the first word after the prefix.
func (opts Options) withOpening(text string) string {
	start := dialect.ReadPrefix(text).End
	prefix, text := text[:start], text[start:]
	// In "Fix: Tugs should wait" the label is the verb. In lower case, it is a commit's type.
	if label, rest, ok := strings.Cut(prefix, ":"); ok && label == capitalised(label) {
		if verb, ok := english.FindVerb(strings.ToLower(label)); ok && dialect.KindOfLabel(verb.Imperative).IsAction() && label != strings.ToUpper(label) {
			prefix, opts.Tense = opts.inTense(verb, label)+":"+rest, ""
		}
	}
	n := len(text) - len(strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"))
	word, rest := text[:n], text[n:]
	lower := strings.ToLower(word)
	if after := strings.TrimLeft(rest, ",."); word == "" || word[1:] != lower[1:] || after != "" && source.SkipSpace(after, 0) == 0 {
		return prefix + text // A name such as "iSCSI", "Fixed-size" or "log.Print".
	}
	verb, isVerb := english.FindVerb(lower)
	if isVerb && opts.Tense != "" && usedAsVerb(verb, lower, rest) {
		word = opts.inTense(verb, word)
	}
	_, ordinary := english.Base(lower)
	next, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
	isName := english.Commands.Has(lower) || english.Commands.Has(lower+"_"+next) || strings.HasSuffix(word, "s") && word != "this" && next == "is"
	if !opts.KeepCase && (isVerb || ordinary) && !isName {
		word = capitalised(word)
	}
	return prefix + word + rest
}

func (opts Options) inTense(verb english.Verb, word string) string {
	form := map[Tense]string{Past: verb.Past, Present: verb.Present, Imperative: verb.Imperative}[opts.Tense]
	switch {
	case form == "":
		return word
	case word == capitalised(word):
		return capitalised(form)
	}
	return form
}

func capitalised(word string) string {
	if word == "" || word[0] < 'a' || word[0] > 'z' {
		return word
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

var (
	// afterNoun follow "Support" or "Changes" where that is the subject.
	afterNoun = strings.Fields("for of in on to from with by at via and or that which")
	// beforeObject show that the word before them is a verb.
	beforeObject = strings.Fields("a an the all any its their our some each every more no only up")
	// mainVerbs show that the sentence has its verb elsewhere.
	mainVerbs = strings.Fields("is are was were has have had will won't can cannot can't could should must may might would does doesn't don't " +
		"isn't aren't now longer ends fails works becomes became remains requires causes takes gets")
	// stateVerbs follow a plural subject, and never open a note.
	stateVerbs = strings.Fields("look appear work stay remain become seem")
	// clauseOpeners start a clause whose verb is not the sentence's.
	clauseOpeners = strings.Fields("that which when where if so because while after before since unless until whether how why what as")
	// takeClause are the verbs whose object may be a sentence: "Ensure logs are kept".
	takeClause = strings.Fields("ensure fix make clarify verify validate warn explain announce revert")
)

// usedAsVerb reports whether an opening word is surely the note's verb, and its only one.
func usedAsVerb(verb english.Verb, word, rest string) bool {
	words := firstClause(rest)
	if len(words) == 0 || word == verb.Gerund && verb.MostlyNoun {
		return false
	}
	inflected := word == verb.Past && word != verb.Imperative
	switch next := words[0]; {
	case hasTwin(word, verb, words), english.Compounds.Has(word + "_" + next), hasLaterVerb(words):
		return false
	case slices.Contains(beforeObject, next) && word != verb.Gerund:
		return true
	case verb.MostlyNoun && !inflected && next[0] != '`', slices.Contains(mainVerbs, next):
		return false
	case !inflected && slices.Contains(afterNoun, next) && (verb.AlsoNoun || verb.Imperative == "fix") && !movesTo(verb, word, next):
		return false
	case slices.Contains(takeClause, verb.Imperative) && !inflected && word != verb.Gerund:
		return true
	}
	return !slices.ContainsFunc(words, func(w string) bool { return slices.Contains(mainVerbs, w) })
}

// movesTo reports whether the note opens like "Update to Go 1.22".
func movesTo(verb english.Verb, word, next string) bool {
	return word == verb.Imperative && (next == "to" || next == "from") && slices.Contains([]string{"update", "upgrade", "downgrade", "switch", "move"}, word)
}

// hasLaterVerb reports whether the words hold a verb with a subject before it,
// as in "Rename dialog remembers its size" and "Deprecated flags emit warnings".
func hasLaterVerb(words []string) bool {
	for i := 1; i+1 < len(words); i++ {
		word, before := words[i], words[i-1]
		if slices.Contains(afterNoun, before) || slices.Contains(beforeObject, before) {
			continue
		}
		base, ordinary := english.Base(word)
		verb, isVerb := english.FindVerb(word)
		inflected := ordinary && base != word && !strings.HasSuffix(word, "ing")
		if inflected && slices.Contains([]string{"a", "an", "the", "its", "their"}, words[i+1]) ||
			i <= 2 && strings.HasSuffix(before, "s") && (isVerb && word == verb.Imperative && !verb.AlsoNoun || slices.Contains(stateVerbs, word)) {
			return true
		}
	}
	return false
}

// hasTwin reports whether a second verb is in the same form, as in "Added X and
// removed Y". Changing only the first would break the sentence.
func hasTwin(word string, verb english.Verb, words []string) bool {
	for i := 1; i < len(words); i++ {
		other, ok := english.FindVerb(words[i])
		if ok && words[i-1] == "and" && (!other.AlsoNoun || i+1 < len(words) && words[i] != other.Present) &&
			(word == verb.Past && words[i] == other.Past || word == verb.Present && words[i] == other.Present || word == verb.Imperative && words[i] == other.Imperative) {
			return true
		}
	}
	return false
}

// firstClause returns the words of text, in lower case, up to the end of its first clause.
func firstClause(text string) []string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		bare := strings.ToLower(strings.TrimRight(word, ".,;:"))
		if bare == "" || len(words) > 0 && (slices.Contains(clauseOpeners, bare) || bare[0] == '(') {
			break
		}
		if words = append(words, bare); strings.IndexByte(".;:", word[len(word)-1]) >= 0 {
			break
		}
	}
	return words
}
