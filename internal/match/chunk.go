package match

import (
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/markup"
)

// A chunk is what stands between two spaces. Reading one is slow, and texts
// repeat them, so a Reader reads each only once.
type chunk struct {
	words []*word
	one   [1]*word // Holds words for the usual chunk, which saves a cache miss each time that it is read.
	text  string
	code  *word // See codeWord.
	// togglesCode is set for an odd number of runs of backticks.
	togglesCode, hasCode bool
	quoted               bool
	endsSentence         bool
	endsClause           bool
	gloss                bool // An acronym in parentheses.
	spaceless            bool // Written in a script without spaces.
}

func (r *Reader) newChunk(text string) *chunk {
	c := &chunk{text: text}
	for i := range len(text) {
		if text[i] == '`' && (i == 0 || text[i-1] != '`') {
			c.togglesCode, c.hasCode = !c.togglesCode, true
		}
	}
	bare := strings.ReplaceAll(text, "`", "")
	core := trimPunctuation(bare)
	tail := bare[strings.Index(bare, core)+len(core):]
	c.endsSentence, c.endsClause = strings.ContainsAny(tail, ".:;!"), strings.ContainsAny(tail, ".:;!,)")
	c.quoted = strings.ContainsAny(bare[:min(len(bare), 1)], `"'`) && strings.ContainsAny(tail, `"'`)
	c.spaceless = !markup.IsASCII(text) && strings.ContainsFunc(text, isSpaceless)
	if core == "" && len(bare) > 2 && bare[0] == bare[len(bare)-1] && bare[0] != '.' {
		core = bare[1 : len(bare)-1] // A quoted mark, such as ";".
	}
	if len(bare) == 1 && bare != "-" && !c.hasCode {
		core = bare
	}
	if strings.ContainsAny(core, "',") || strings.EqualFold(core, "cannot") {
		for _, part := range split(core) {
			c.words = append(c.words, r.word(part))
		}
	} else if core != "" {
		c.one[0] = r.word(core)
		c.words = c.one[:]
	}
	c.gloss = len(core) > 1 && bare[0] == '(' && isLetters(strings.ToLower(core)) && strings.HasPrefix(bare[1:], strings.ToUpper(core)+")") && len(c.words) == 1
	return c
}

// codeWord returns the chunk as a code span shows it, with its punctuation, or nil if nothing of it is in the span.
func (r *Reader) codeWord(c *chunk) *word {
	if c.code != nil {
		return c.code
	}
	inner := codePart(c.text)
	if trimmed := strings.Trim(strings.TrimRight(inner, ".,"), `"'`); strings.ContainsFunc(trimmed, unicode.IsLetter) && !strings.HasSuffix(inner, "...") {
		inner = trimmed // The sentence's own punctuation often slips into a code span.
	}
	if inner != "" {
		c.code = r.word(inner)
	}
	return c.code
}

// codePart returns the part of a chunk that lies inside a code span, if the chunk lies in one at all.
func codePart(text string) string {
	first, last := strings.IndexByte(text, '`'), strings.LastIndexByte(text, '`')
	if first < 0 {
		return text
	}
	if inner := strings.ReplaceAll(text[first:last], "`", ""); inner != "" {
		return inner
	}
	if after := text[last+1:]; strings.Trim(text[:first], `("'[`) == "" && (first == 0 || after != "") {
		return after
	}
	return text[:first]
}

// trimPunctuation keeps what makes a name, as in ".env", "[]byte", "./..." and "!=".
func trimPunctuation(s string) string {
	for s != "" && strings.IndexByte(`"'([{`, s[0]) >= 0 && !strings.HasPrefix(s, "[]") {
		s = s[1:]
	}
	for s != "" && strings.IndexByte(`"'()[]{}.,;:!?`, s[len(s)-1]) >= 0 && !strings.HasSuffix(s, "[]") && !strings.HasSuffix(s, "/...") && !isShortcut(s) {
		s = s[:len(s)-1]
	}
	s = strings.TrimSuffix(strings.TrimSuffix(s, "(s"), "'s")
	if s == "-" {
		return ""
	}
	return strings.TrimRight(s, "。、")
}

// isShortcut reports whether s is a key such as "Ctrl+[".
func isShortcut(s string) bool {
	n := len(s)
	return n > 3 && s[n-2] == '+' && unicode.IsLetter(rune(s[n-3]))
}

// split cuts "a,b" and "can't" into their words.
func split(s string) []string {
	if stem, ok := strings.CutSuffix(strings.ToLower(s), "n't"); ok && stem != "" {
		if irregular := map[string]string{"ca": "can", "wo": "will"}[stem]; irregular != "" {
			stem = irregular
		}
		return []string{stem, "not"}
	}
	if strings.EqualFold(s, "cannot") {
		return []string{"can", "not"}
	}
	if i := strings.IndexByte(s, ','); i > 0 && i+1 < len(s) && !isDigit(s[i+1]) {
		return strings.FieldsFunc(s, func(r rune) bool { return r == ',' })
	}
	return []string{s}
}

func isSpaceless(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}
