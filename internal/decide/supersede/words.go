package supersede

import (
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
)

// A word is a word of prose, a version, or a name from code. A code span is one word, whatever it holds.
type word struct {
	// text is as written, without the marks around it. base is in lower case, and has no ending if the word is prose.
	text, base        string
	isCode, isVersion bool
	// endsClause is set before a full stop, a comma, a colon or the next sub-bullet.
	endsClause bool
}

var (
	// looksLikeCode matches what only code would have, as in nightTariff, night_tariff, Fare::round and round().
	looksLikeCode = lazy.Pattern(`[a-z][A-Z]|[A-Za-z]_[A-Za-z]|::|\w\(\)`)
	identifier    = lazy.Pattern(`[A-Za-z_][\w-]*`)
	namePart      = lazy.Pattern(`[A-Z]+[a-z]*|[a-z]+`)
	linkTarget    = lazy.Pattern(`\]\([^()\s]*\)|\]\[[^\[\]]*\]|https?://\S+`)
)

// readWords returns the words of a text, but for its references and addresses. It stops
// at a block of code, and after a length at which a note has surely said what it is about.
func readWords(text string) []word {
	const mostBytes = 2000
	text, _, _ = strings.Cut(text[:min(len(text), mostBytes)], "```")
	text = markup.SubBullet().ReplaceAllString(text, ". ")
	var words []word
	at := 0
	for _, span := range markup.CodeSpans(text) {
		words = appendProse(words, text[at:span.Start])
		words, at = appendCode(words, strings.Trim(text[span.Start:span.End], "` ")), span.End
	}
	return appendProse(words, text[at:])
}

func appendProse(words []word, prose string) []word {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || r == '@' || r == '=' }
	for field := range strings.FieldsFuncSeq(linkTarget().ReplaceAllString(prose, ""), isSeparator) {
		if text := strings.TrimFunc(field, isMark); text != "" && !strings.Contains(field, "#") {
			w := word{text: text, base: strings.ToLower(text), isVersion: isVersion(text)}
			if w.isCode = !isPlain(field) && looksLikeCode().MatchString(field); !w.isCode && !w.isVersion {
				w.base, _ = english.Base(w.base)
			}
			if w.isVersion && len(words) > 0 && strings.Contains(prose, words[len(words)-1].text+"@"+field) {
				words[len(words)-1].isCode = true // "clay@1.4.1" names a package.
			}
			words = append(words, w)
		}
		closingMarks := field[len(strings.TrimRightFunc(field, isMark)):]
		if len(words) > 0 && strings.ContainsAny(closingMarks, ".,;:!") {
			words[len(words)-1].endsClause = true
		}
	}
	return words
}

// appendCode also finds the versions in "~> 5.0" and "clay@1.4.1".
func appendCode(words []word, code string) []word {
	name, number := code, ""
	if at := strings.LastIndexAny(code, "@ ") + 1; isVersion(strings.TrimFunc(code[at:], isMark)) {
		name, number = code[:at], code[at:]
	}
	if name = strings.TrimFunc(name, isMark); name != "" {
		words = append(words, word{text: name, base: strings.ToLower(name), isCode: true})
	}
	return appendProse(words, number)
}

// isPlain reports whether a word is only letters, in lower case after the first. It spares most words the patterns.
func isPlain(text string) bool {
	return !strings.ContainsFunc(text[1:], func(r rune) bool { return r < 'a' || r > 'z' })
}

func isMark(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func isVersion(text string) bool {
	_, ok := version.Parse(strings.TrimSuffix(text, ".x"))
	return ok
}

// is reports whether w is prose, and a form of one of some words.
func (w word) is(bases lazy.WordSet) bool { return !w.isCode && bases.Has(w.base) }

func hasWord(words []word, bases lazy.WordSet) bool {
	return slices.ContainsFunc(words, func(w word) bool { return w.is(bases) })
}

var negations = lazy.Words("no not never stop")

func (w word) isNegation() bool {
	return w.is(negations) || strings.HasSuffix(w.text, "n't") || strings.HasSuffix(w.text, "n’t")
}

func (w word) isCapitalised() bool { return w.text[0] >= 'A' && w.text[0] <= 'Z' }

// isVerb is false for a word such as "cache", which is mostly a noun.
func isVerb(base string) bool {
	verb, ok := english.FindVerb(base)
	return ok && !verb.MostlyNoun
}

// nameMark opens a name among the terms, so that `empty` is not the word "empty".
const nameMark = "`"

func isName(term string) bool { return strings.HasPrefix(term, nameMark) }

// names returns the identifiers in a word from code, but for those of its arguments.
func (w word) names() []string {
	if !w.isCode {
		return nil
	}
	path := w.text
	if arguments := strings.IndexAny(path, "(<"); arguments >= 0 {
		path = path[:arguments]
	}
	names := identifier().FindAllString(path, -1)
	for n, name := range names {
		names[n] = nameMark + name
	}
	return names
}

// terms returns the base forms by which w tells of a topic. A name from code
// gives its parts, so that nightTariff meets "night tariffs".
func (w word) terms() []string {
	parts := []string{w.text}
	if !isPlain(w.text) {
		parts = namePart().FindAllString(w.text, -1)
	}
	var terms []string
	for _, part := range parts {
		base, _ := english.Base(strings.ToLower(part))
		if len(base) > 1 && !english.Look(base).In(english.Fillers|english.Padding|english.Vague|english.Negations) {
			terms = append(terms, base)
		}
	}
	return terms
}

func sortedSet(terms []string) []string {
	slices.Sort(terms)
	return slices.Compact(terms)
}
