package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
)

// KindOfText returns the kind that a text's prefix or marks give, or else its plain opening verb, or "".
// It is for those who must file a text somewhere. The parser reports only what a file says, and does not ask.
func KindOfText(text string) Kind {
	prefix := ReadLabels("", text)
	if prefix.Kind != "" {
		return prefix.Kind
	}
	return sentenceOf(text[prefix.End:]).kindOfVerb()
}

// verbsOfKinds are the verbs that say more than that something has changed.
var verbsOfKinds = []struct {
	kind  Kind
	verbs lazy.WordSet
}{
	{Added, lazy.Words("add allow create expose implement introduce provide support")},
	{Fixed, lazy.Words(`address avoid catch correct ensure fix guard handle honor honour mitigate preserve prevent
		repair resolve respect`)},
	{Removed, lazy.Words("delete drop remove retire")},
	{Deprecated, lazy.Words("deprecate")},
	{Reverted, lazy.Words("revert undo")},
	{Performance, lazy.Words("optimise optimize speed")},
	{Docs, lazy.Words("clarify document explain mention")},
	{Dependencies, lazy.Words("bump downgrade pin unpin upgrade")},
}

var (
	// fixOpeners are no verbs, but open only fixes.
	fixOpeners = lazy.Words("bugfix bugfixes hotfix correctly properly workaround")
	// adverbs may stand before the opening verb, like those in "-ly".
	adverbs = lazy.Words("also always further just never now")
	// determiners show that the word before them is a verb, as in "Log each crossing".
	determiners = lazy.Words("a all an any each every more the up")
	// afterNoun show that the word before them is a noun, as in "Support for tugs ends".
	afterNoun = lazy.Words("for of")
	// finiteWords show that what stands before them is the subject, as in "Deleted berths are now hidden".
	finiteWords = lazy.Words("are can cannot does has have is longer must now requires should was were will")
	// conjunctions open a clause with a subject of its own.
	conjunctions = lazy.Words("after and as because before if since so that unless until when where which while")
)

func isAdverb(word string) bool { return adverbs.Has(word) || strings.HasSuffix(word, "ly") }

// verb returns the imperative of the verb that opens the sentence, or "".
func (s sentence) verb() string {
	_, isVerb := english.FindVerb(s.at(0))
	if !isVerb && isAdverb(s.at(0)) || strings.HasPrefix(s.at(0), "backport") && s[1:].verb() == "fix" {
		s = s[1:]
	}
	verb, ok := english.FindVerb(s.at(0))
	if !ok {
		return ""
	}
	isPast := s[0] == verb.Past && s[0] != verb.Imperative
	mayBeNoun := verb.AlsoNoun && !isPast
	isGerund := strings.HasSuffix(s[0], "ing") && s[0] != verb.Imperative
	switch {
	case isGerund && s.opensWithSubject(): // "Creating a berth requires a deck".
		return ""
	case verb.Imperative == "fix", determiners.Has(s.at(1)):
	case (mayBeNoun || isPast) && s.opensWithSubject():
		return ""
	case mayBeNoun && (verb.MostlyNoun || afterNoun.Has(s.at(1))):
		return ""
	}
	return verb.Imperative
}

// opensWithSubject reports whether a finite verb follows so soon that the first word is a part of its subject.
func (s sentence) opensWithSubject() bool {
	const longestSubject = 4
	for _, word := range s[1:min(len(s), longestSubject+1)] {
		if conjunctions.Has(word) || finiteWords.Has(word) {
			return finiteWords.Has(word)
		}
	}
	return false
}

func (s sentence) kindOfVerb() Kind {
	verb := s.verb()
	switch {
	case fixOpeners.Has(s.at(0)), s.isProhibition():
		return Fixed
	case s.at(0) == "document" && !s.opensWithSubject():
		return Docs
	case s.at(0) == "soft-deprecate", s.at(0) == "hard-deprecate", manners.Has(s.at(0)) && s.at(1) == "deprecate":
		return Deprecated
	case s.at(0) == "impl", s.at(0) == "derive": // Rust's words for giving a type a trait.
		return Added
	case verb == "":
		if rest := s.afterOpeningPhrase(); rest != nil {
			return rest.kindOfVerb()
		}
		return ""
	}
	for _, k := range verbsOfKinds {
		if k.verbs.Has(verb) {
			return k.kind
		}
	}
	return Changed
}

// phraseOpeners open a phrase that says where a change applies.
var phraseOpeners = lazy.Words("for in on under")

// afterOpeningPhrase returns "On macOS and Linux, fix a crash" from its verb on, or nil if no such phrase precedes one.
func (s sentence) afterOpeningPhrase() sentence {
	const longestPhrase = 7
	if !phraseOpeners.Has(s.at(0)) {
		return nil
	}
	for n := 2; n <= longestPhrase && n+1 < len(s) && !finiteWords.Has(s[n]); n++ {
		if rest := s[n+1:]; s[n] == "and" && (rest.verb() != "" || rest.isProhibition()) {
			return rest
		}
	}
	return nil
}

func (s sentence) isProhibition() bool {
	return s.at(0) == "don't" || s.at(0) == "don’t" || s.at(0) == "dont" || s.at(0) == "do" && s.at(1) == "not"
}

// LooksLikeVerb reports whether a word that the lists of verbs lack is one, as "canonicalize" and "auto-detect" are.
func LooksLikeVerb(word string) bool {
	if front, rest, _ := strings.Cut(word, "-"); front == "auto" || front == "re" {
		if verb, isVerb := english.FindVerb(rest); isVerb {
			return !verb.MostlyNoun
		}
		word = rest
	}
	const shortest = 7 // Not "size" or "state".
	hasEnding := func(ending string) bool { return strings.HasSuffix(word, ending) }
	return plainVerbs.Has(word) ||
		len(word) >= shortest && slices.ContainsFunc([]string{"ify", "ise", "ize", "ized"}, hasEnding)
}

// isPassive finds "is deprecated" and "has been removed", before any clause that might speak of something else.
func (s sentence) isPassive(participle string) bool {
	at := slices.Index(s, participle)
	for at > 1 && manners.Has(s[at-1]) {
		at--
	}
	return at > 0 && auxiliaries.Has(s[at-1]) && !s[:at].has(conjunctions) && !s[:at].says("longer")
}

var (
	auxiliaries = lazy.Words("are been is now was were")
	manners     = lazy.Words("also as finally formally fully hard marked soft")
)
