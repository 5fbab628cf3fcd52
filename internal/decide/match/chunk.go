package match

import (
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/text/markup"
)

// A chunk is what stands between two spaces: usually one word, with its
// punctuation. Reading one is slow, and texts repeat them, so a Reader reads each only once.
type chunk struct {
	words []word

	hasBacktick  bool
	togglesCode  bool // It opens or closes a code span, because it has an odd number of runs of backticks.
	quoted       bool // It stands between quotation marks.
	endsSentence bool
	endsClause   bool
	acronym      bool // It is an acronym in parentheses, such as "(PR)".
	spaceless    bool // It is in a script that puts no spaces between words.

	// only holds words where there is one, as there mostly is. Both then come from memory together.
	only [1]word

	text string
	code *word // The result of Reader.codeWord, once it has been asked for.
}

const quotationMarks = `"'`

func (r *Reader) newChunk(text string) *chunk {
	bare := strings.ReplaceAll(text, "`", "")
	core := trimPunctuation(bare)
	closing := bare[strings.Index(bare, core)+len(core):]
	backticks := countBacktickRuns(text)
	c := &chunk{
		text:         text,
		hasBacktick:  backticks > 0,
		togglesCode:  backticks%2 == 1,
		quoted:       strings.IndexAny(bare, quotationMarks) == 0 && strings.ContainsAny(closing, quotationMarks),
		endsSentence: strings.ContainsAny(closing, ".:;!"),
		endsClause:   strings.ContainsAny(closing, ".:;!,)"),
		spaceless:    !markup.IsASCII(text) && strings.ContainsFunc(text, isSpaceless),
	}

	// Punctuation is itself the word where it is quoted or stands alone.
	switch {
	case core == "" && isQuotedMark(bare):
		core = bare[1 : len(bare)-1]
	case len(bare) == 1 && bare != "-" && !c.hasBacktick:
		core = bare
	}
	c.words = c.only[:0]
	for _, part := range splitWords(core) {
		c.words = append(c.words, *r.word(part))
	}
	c.acronym = len(c.words) == 1 && isParenthesisedAcronym(bare, core)
	return c
}

func countBacktickRuns(text string) int {
	runs := 0
	for i := range len(text) {
		if text[i] == '`' && (i == 0 || text[i-1] != '`') {
			runs++
		}
	}
	return runs
}

// isQuotedMark reports whether a run of punctuation has the same mark at both
// ends and more between them, as `";"` has. An ellipsis does not count.
func isQuotedMark(s string) bool {
	return len(s) > len(`""`) && s[0] == s[len(s)-1] && s[0] != '.'
}

// isParenthesisedAcronym reports whether a chunk reads like "(PR)," and not
// like "(pr)" or "(A)". Core is the chunk without its punctuation.
func isParenthesisedAcronym(bare, core string) bool {
	if len(core) <= 1 || bare[0] != '(' {
		return false
	}
	return isLetters(strings.ToLower(core)) && strings.HasPrefix(bare[1:], strings.ToUpper(core)+")")
}

func isSpaceless(r rune) bool {
	return unicode.In(r,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

// trimPunctuation takes the sentence's punctuation off a word. It keeps the
// marks that are part of a name, as in ".env", "[]byte", "./..." and "!=".
func trimPunctuation(s string) string {
	for startsWithPunctuation(s) {
		s = s[1:]
	}
	for endsWithPunctuation(s) {
		s = s[:len(s)-1]
	}
	s = strings.TrimSuffix(s, "(s") // This is what the loop above leaves of "file(s)".
	s = strings.TrimSuffix(s, "'s")
	if s == "-" {
		return ""
	}
	return strings.TrimRight(s, "。、")
}

// startsWithPunctuation is true of "(see", and false of "[]byte".
func startsWithPunctuation(s string) bool {
	return s != "" && strings.IndexByte(`"'([{`, s[0]) >= 0 && !strings.HasPrefix(s, "[]")
}

// endsWithPunctuation is true of "done.", and false of "string[]", "./..." and "Ctrl+[".
func endsWithPunctuation(s string) bool {
	if s == "" || strings.IndexByte(`"'()[]{}.,;:!?`, s[len(s)-1]) < 0 {
		return false
	}
	return !strings.HasSuffix(s, "[]") && !strings.HasSuffix(s, "/...") && !isShortcut(s)
}

// isShortcut reports whether s is a modifier, a plus sign and one key, such as "Ctrl+[".
func isShortcut(s string) bool {
	const shortestModifier = 2
	modifier, hasPlus := strings.CutSuffix(s[:len(s)-1], "+")
	return hasPlus && len(modifier) >= shortestModifier && unicode.IsLetter(rune(modifier[len(modifier)-1]))
}

// splitWords returns the words of a chunk without its punctuation. There are
// several in "a,b" and "can't", but the comma of "1,000" divides nothing.
func splitWords(s string) []string {
	if s == "" {
		return nil
	}
	if strings.EqualFold(s, "cannot") {
		return []string{"can", "not"}
	}
	if verb := contractedVerb(s); verb != "" {
		return []string{verb, "not"}
	}
	before, after, _ := strings.Cut(s, ",")
	if before != "" && after != "" && !isDigit(after[0]) {
		return strings.FieldsFunc(s, func(r rune) bool { return r == ',' })
	}
	return []string{s}
}

// contractedVerb returns "does" for "doesn't" and "will" for "won't", or "" if s is no such contraction.
func contractedVerb(s string) string {
	if !strings.Contains(s, "'") {
		return ""
	}
	stem, ok := strings.CutSuffix(strings.ToLower(s), "n't")
	switch {
	case !ok:
		return ""
	case stem == "ca":
		return "can"
	case stem == "wo":
		return "will"
	}
	return stem
}

// codeWord returns the chunk as a code span shows it, with its punctuation, or nil if nothing of it is in the span.
func (r *Reader) codeWord(c *chunk) *word {
	if c.code != nil {
		return c.code
	}
	code := withoutStrayPunctuation(codePart(c.text))
	if code != "" {
		c.code = r.word(code)
	}
	return c.code
}

// withoutStrayPunctuation removes the sentence's own punctuation, which often
// slips into a code span. It leaves "args..." and code without letters as they are.
func withoutStrayPunctuation(code string) string {
	trimmed := strings.Trim(strings.TrimRight(code, ".,"), quotationMarks)
	if strings.HasSuffix(code, "...") || !strings.ContainsFunc(trimmed, unicode.IsLetter) {
		return code
	}
	return trimmed
}

// codePart returns the part of a chunk that lies inside a code span, given that some of it does.
func codePart(text string) string {
	first := strings.IndexByte(text, '`')
	if first < 0 {
		return text
	}
	last := strings.LastIndexByte(text, '`')
	between := strings.ReplaceAll(text[first:last], "`", "")
	if between != "" {
		return between
	}

	// There is one run of backticks. It opens a span if nothing but an opening mark precedes it.
	before, after := text[:first], text[last+1:]
	if after != "" && strings.Trim(before, `("'[`) == "" {
		return after
	}
	return before
}
