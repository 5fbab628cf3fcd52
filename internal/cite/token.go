package cite

import (
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/source"
)

// A token is the last thing in a text that could belong to a trailer.
type token struct {
	length  int // 0 if there is no such thing.
	kind    pieceKind
	role    glueRole
	bracket byte // For either end of a group, the bracket that closes it.
}

// longestLabel bounds the search for a link's opening bracket.
const longestLabel = 400

// lastToken reads the end of s. If that is a citation, it is read into c.
func (e *Entry) lastToken(s string, c *Citation) token {
	if s == "" {
		return token{}
	}
	r, size := rune(s[len(s)-1]), 1
	if r >= utf8.RuneSelf {
		r, size = utf8.DecodeLastRuneInString(s)
	}
	switch r {
	case ')':
		if n := lastLink(s, c); n > 0 {
			return token{length: n, kind: single}
		} else if n < 0 {
			return token{}
		}
		return token{length: size, kind: closing, bracket: ')'}
	case ']':
		if n := e.lastBracketed(s, c); n > 0 {
			return token{length: n, kind: single}
		}
		return token{length: size, kind: closing, bracket: ']'}
	case '）':
		return token{length: size, kind: closing, bracket: ')'}
	case '(', '（':
		return token{length: size, kind: opening, bracket: ')'}
	case '[':
		return token{length: size, kind: opening, bracket: ']'}
	case ',', '，', '、', ';', '–', '—':
		return token{length: size, kind: comma}
	case '.', '!', '。':
		if !strings.HasSuffix(s, "..") {
			return token{length: size, kind: fullStop}
		}
	}
	word := s[wordStart(s):]
	switch {
	case word == "-":
		return token{length: 1, kind: comma}
	case mayBeCitation(word) && c.read(word, ""):
		return token{length: len(word), kind: single}
	}
	if role := roleOf(word); role != 0 {
		return token{length: len(word), kind: glue, role: role}
	}
	return token{}
}

// mayBeCitation spares the last word of most sentences a full reading.
func mayBeCitation(word string) bool {
	return word != "" && (word[0] == '@' || isHex[word[len(word)-1]] && (word[len(word)-1] <= '9' || isHex[word[0]]) || isURL(word) || word[0] == '`')
}

// inWord holds all of ASCII but white space, brackets, commas and semicolons.
var inWord = func() (set [256]bool) {
	for c := range rune(utf8.RuneSelf) {
		set[c] = !strings.ContainsRune(" \t\n\r()[],;", c)
	}
	return set
}()

// wordStart returns where the last word of s begins.
func wordStart(s string) int {
	for i := len(s); i > 0; i-- {
		if !inWord[s[i-1]] {
			return i
		}
	}
	return 0
}

// lastLink reads a citation "[label](url)" at the end of s and returns its
// length: 0 if there is no link, and -1 if there is one that cites nothing.
func lastLink(s string, c *Citation) int {
	paren := strings.LastIndexAny(s[:len(s)-1], "() \n")
	if paren <= 0 || s[paren] != '(' || s[paren-1] != ']' {
		return 0
	}
	url := s[paren+1 : len(s)-1]
	open := labelStart(s[:paren-1])
	if open < 0 || !c.read(s[open+1:paren-1], url) {
		return -1
	}
	c.form = linked
	return len(s) - open
}

// lastBracketed reads "[SIG Apps]", "[#12]", "[#12][id]" or "@name[bot]" at
// the end of s and returns its length, or 0.
func (e *Entry) lastBracketed(s string, c *Citation) int {
	open := labelStart(s[:len(s)-1])
	if open < 0 {
		return 0
	}
	if list, ok := strings.CutPrefix(s[open+1:len(s)-1], "SIG"); ok && source.SkipSpace(list, 0) > 0 {
		*c = Citation{Sort: SIGs, Name: strings.ReplaceAll(list, source.NBSP, " ")}
		return len(s) - open
	}
	if name, ok := strings.CutSuffix(s, "[bot]"); ok && c.read(s[wordStart(name):], "") {
		return len(s) - wordStart(name)
	}
	label := s[open+1 : len(s)-1]
	url := e.defs.URL(label)
	if (label == "" || url != "") && strings.HasSuffix(s[:open], "]") { // "[@ann][]" or "[@ann][id]".
		if first := labelStart(s[:open-1]); first >= 0 {
			open, label = first, s[first+1:open-1]
		}
		if url == "" {
			url = e.defs.URL(label)
		}
	}
	if !c.read(label, url) {
		return 0
	}
	c.form = defined
	return len(s) - open
}

// labelStart returns the offset of the bracket that opens the label at the end of s, or -1.
func labelStart(s string) int {
	s = strings.TrimSuffix(s, "[bot]")
	for i := len(s) - 1; i >= 0; i-- {
		if isBracket[s[i]] {
			if s[i] == '[' && len(s)-i <= longestLabel {
				return i
			}
			break
		}
	}
	return -1
}

var isBracket = byteSet("[]")
