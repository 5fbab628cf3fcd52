package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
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

// A sentence is the first words of a note after its prefix, in lower case and without
// the marks around them. A word in a code span keeps a backtick, so it is in no list. A comma reads as "and".
type sentence []string

func sentenceOf(text string) sentence {
	const longest = 300 // In bytes.
	text, _, _ = strings.Cut(text[:min(len(text), longest)], "\n")
	var s sentence
	inCode := false
	for word := range strings.FieldsSeq(strings.ToLower(markup.Plain(text))) {
		togglesCode := strings.Count(word, "`")%2 == 1
		endsClause := !inCode && (strings.HasSuffix(word, ",") || strings.HasSuffix(word, ";"))
		word = strings.TrimRight(strings.TrimLeft(word, `"'([`), `"')].,;:!?`)
		if inCode {
			word = "`" + word
		}
		if word != "" && (word != "and" || s.at(len(s)-1) != "and") {
			s = append(s, word)
		}
		if endsClause {
			s = append(s, "and")
		}
		inCode = inCode != togglesCode
	}
	return s.withoutTicket()
}

var ticket = lazy.Pattern(`^(?:#|[a-z]{2,10}-)?\d{2,}$`)

// withoutTicket cuts the number that opens "(PORT-12) - Add a horn" and "#12 Add a horn".
func (s sentence) withoutTicket() sentence {
	if len(s) <= 2 || !isDigit(s[0][len(s[0])-1]) || !ticket().MatchString(s[0]) {
		return s
	}
	rest := s[1:]
	if rest[0] == "-" {
		return rest[1:]
	}
	if rest.verb() == "" {
		return s
	}
	return rest
}

// at returns the nth word, or "" beyond either end.
func (s sentence) at(n int) string {
	if n < 0 || n >= len(s) {
		return ""
	}
	return s[n]
}

func (s sentence) last() string { return s.at(len(s) - 1) }

// all reports whether there are words, and each passes a test.
func (s sentence) all(is func(word string) bool) bool {
	return len(s) > 0 && !slices.ContainsFunc(s, func(word string) bool { return !is(word) })
}

// has reports whether any word is in the set.
func (s sentence) has(words lazy.WordSet) bool { return slices.ContainsFunc(s, words.Has) }

// says reports whether the words of a phrase stand in a row.
func (s sentence) says(phrase ...string) bool {
	for n := range len(s) - len(phrase) + 1 {
		if slices.Equal(s[n:n+len(phrase)], sentence(phrase)) {
			return true
		}
	}
	return false
}

// hasPhrase reports whether up to three words in a row are in a set that joins them with "_".
func (s sentence) hasPhrase(phrases lazy.WordSet) bool {
	for n, word := range s {
		if phrases.Has(word) || phrases.Has(word+"_"+s.at(n+1)) || phrases.Has(word+"_"+s.at(n+1)+"_"+s.at(n+2)) {
			return true
		}
	}
	return false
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
	finiteWords = lazy.Words("are can cannot does has have is longer must now should was were will")
	// conjunctions open a clause with a subject of its own.
	conjunctions = lazy.Words("after and as because before if since so that unless until when where which while")
)

// verb returns the imperative of the verb that opens the sentence, or "".
func (s sentence) verb() string {
	if _, isVerb := english.FindVerb(s.at(0)); !isVerb && (adverbs.Has(s.at(0)) || strings.HasSuffix(s.at(0), "ly")) {
		s = s[1:]
	}
	verb, ok := english.FindVerb(s.at(0))
	if !ok {
		return ""
	}
	isPast := s[0] == verb.Past && s[0] != verb.Imperative
	mayBeNoun := verb.AlsoNoun && !isPast
	switch {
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
