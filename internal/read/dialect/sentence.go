package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

// A sentence is the first words of a note after its prefix, in lower case and without
// the marks around them. A word in a code span keeps a backtick, so it is in no list. A comma or a full stop reads as "and".
type sentence []string

func sentenceOf(text string) sentence {
	const longest = 300 // In bytes.
	text, _, _ = strings.Cut(text[:min(len(text), longest)], "\n")
	var s sentence
	inCode := false
	for word := range strings.FieldsSeq(strings.ToLower(markup.Plain(text))) {
		togglesCode := strings.Count(word, "`")%2 == 1
		endsClause := !inCode && strings.ContainsAny(word[len(word)-1:], ",;.")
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
	if s.last() == "and" {
		s = s[:len(s)-1]
	}
	return s.withoutTicket()
}

var ticket = lazy.Pattern(`^(?:#|[a-z]{2,10}-)?\d{2,}$`)

// withoutTicket cuts the number that opens "(PORT-12) - Add a horn", "#12 Add a horn" and "Address #12 by adding a horn".
func (s sentence) withoutTicket() sentence {
	if s.at(2) == "by" && len(s) > 3 && s.verb() == "address" && ticket().MatchString(s[1]) {
		return s[3:]
	}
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

var (
	// prepositions end the phrase that names what a verb is done to.
	prepositions = lazy.Words("about against as at by during for from in into of on to via with without")
	places       = lazy.Words("from in to")
)

func endsPhrase(word string) bool { return prepositions.Has(word) || conjunctions.Has(word) }

// endOfPhrase returns the number of words in the verb and what it is done to.
func (s sentence) endOfPhrase() int {
	if end := slices.IndexFunc(s, endsPhrase); end >= 0 {
		return end
	}
	return len(s)
}

// isAbout reports whether a word ends the first phrase, as "tests" does in "Add more tests for tugs",
// or ends the sentence as the place of the work, as in "Use a fake clock in the crane's tests".
func (s sentence) isAbout(is func(word string) bool) bool {
	const longestPhrase = 6
	if end := s.endOfPhrase(); end <= longestPhrase && is(s.at(end-1)) {
		return true
	}
	if !is(s.at(len(s) - 1)) {
		return false
	}
	for n := len(s) - 2; n >= max(1, len(s)-longestPhrase+1); n-- {
		if endsPhrase(s[n]) {
			return places.Has(s[n]) && !strings.HasSuffix(s.at(n+1), "ing")
		}
	}
	return false
}

// clauses cuts a sentence before each further verb that "and" or a comma brings in, and before "with tests".
func (s sentence) clauses() []sentence {
	var all []sentence
	start := 0
	for n := 1; n+1 < len(s); n++ {
		rest := s[n+1:]
		isAnd := s[n] == "and" || s[n] == "&" || s[n] == "+"
		bringsTests := testWords.Has(rest[0]) && s.kindOfVerb() == Added && (isAnd || s[n] == "with") ||
			isAnd && rest[0] == "related" && testWords.Has(rest.at(1))
		bringsVerb := isAnd && rest.verb() != "" && len(rest) > 1
		if n > start && (bringsTests || bringsVerb) {
			all, start = append(all, s[start:n]), n+1
		}
	}
	return append(all, s[start:])
}

func hasDigit(word string) bool { return strings.ContainsAny(word, digits) }
