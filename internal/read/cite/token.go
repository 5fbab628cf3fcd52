package cite

import (
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// A token is the last thing in a text that could belong to a trailer.
type token struct {
	length  int // It is 0 if there is no such thing.
	kind    pieceKind
	role    glueRole // For the kind glue.
	bracket byte     // For either end of a group, the bracket that closes it.
}

// take appends a citation to the entry's, and returns its token.
func (e *Entry) take(c *Citation, length int) token {
	e.Citations = append(e.Citations, *c)
	return token{length: length, kind: single}
}

// A glueRole says what a word may do in a trailer.
type glueRole uint8

const (
	credits glueRole = iota + 1 // It introduces an author.
	names                       // It introduces the change's own reference, if it opens a clause.
	points                      // It is like names, for a reference to something else.
	closes                      // It is like points, and says that the change settles that issue.
	locates                     // It introduces an address.
	joins                       // It stands between citations.
)

// roleOf returns the role of a word in any case, or 0 if it has no place in a trailer.
func roleOf(word string) glueRole {
	switch strings.ToLower(strings.TrimSuffix(word, ":")) {
	case "by", "thanks", "contributed":
		return credits
	case "pr", "prs", "pull", "mr", "commit":
		return names
	case "see", "ref", "refs", "references", "issue", "issues", "backport", "backports", "cherry-pick":
		return points
	case "close", "closes", "closed", "fix", "fixes", "fixed", "resolves":
		return closes
	case "in":
		return locates
	case "and", "of", "to", "via", "cherry", "picked", "from", "&":
		return joins
	}
	return 0
}

// introduces reports whether a word says how the reference after it relates to the change.
func (r glueRole) introduces() bool { return r == points || r == closes }

// A position is what the rest of a trailer, which has been read, says about the next token.
type position struct {
	inGroup       bool
	creditedLater bool // An author was found after the group that the token is in.
}

// lastToken reads the end of s, and appends the citation if the token is a single one.
func (e *Entry) lastToken(s string, at position) token {
	r, size := utf8.DecodeLastRuneInString(s)
	switch r {
	case ')':
		if t, isLink := e.lastInlineLink(s); isLink {
			return t
		}
		return token{length: size, kind: closing, bracket: ')'}
	case ']':
		if isBot(s) {
			break
		}
		if t, isLink := e.lastBracketed(s); isLink {
			return t
		}
		return token{length: size, kind: closing, bracket: ']'}
	case '）':
		return token{length: size, kind: closing, bracket: ')'}
	case '(', '（':
		return token{length: size, kind: opening, bracket: ')'}
	case '[':
		return token{length: size, kind: opening, bracket: ']'}
	case ';':
		if endsInEntity(s) {
			return token{}
		}
		return token{length: size, kind: comma}
	case ',', '，', '、', '–', '—':
		return token{length: size, kind: comma}
	case '.', '!', '。':
		if !strings.HasSuffix(s, "..") {
			return token{length: size, kind: fullStop}
		}
	}
	return e.lastWords(s, at)
}

var closingEntity = lazy.Pattern(`&#?\w+;$`)

// endsInEntity reports whether the semicolon that closes s is that of "&quot;" or the like.
func endsInEntity(s string) bool {
	const longestEntity = 34
	return closingEntity().MatchString(tail(s, longestEntity))
}

// lastWords is lastToken for a text that ends in a word.
func (e *Entry) lastWords(s string, at position) token {
	word := lastWord(s)
	if name, ok := strings.CutSuffix(s, botMark); ok {
		word = tail(s, len(lastWord(name))+len(botMark))
	}
	if word == "-" || word == "/" {
		return token{length: len(word), kind: comma}
	}
	var c Citation
	if c.read(word, "") {
		return e.take(&c, len(word))
	}
	if isHash(word) && announcesHash(s[:len(s)-len(word)]) {
		return e.take(&Citation{Sort: Commit, Ref: Ref{Commit: word}, label: word}, len(word))
	}
	if role := roleOf(word); role != 0 {
		return token{length: len(word), kind: glue, role: role}
	}
	if word == "with" && lastCitation(source.TrimEnd(s[:len(s)-len(word)])).Sort == Author {
		return token{length: len(word), kind: glue, role: joins} // GitHub's "by @ann with @Copilot".
	}
	if n := lastBackportTarget(s, word); n > 0 {
		return token{length: n, kind: glue, role: joins}
	}
	return e.lastName(s, at)
}

// hashWord goes before a hash that would read as a number or as a word.
const hashWord = "commit "

// announcesHash reports whether the word after this text is a hash even if it
// is all digits. "(1048576)" alone may be a size. cocogitto writes "- (1048576)".
func announcesHash(before string) bool {
	return strings.HasSuffix(before, hashWord) || strings.HasSuffix(before, " - (")
}

// lastInlineLink reads "[label](url)" at the end of s. The token is empty for a link that cites nothing.
func (e *Entry) lastInlineLink(s string) (t token, isLink bool) {
	before, label, url, isLink := cutLastLink(s)
	if strings.HasSuffix(before, "#") { // "#[12](url)" has its sign outside the link.
		sign := lastWord(before)
		before, label = strings.TrimSuffix(before, sign), sign+label
	}
	var c Citation
	switch {
	case c.read(label, url):
	case strings.HasSuffix(before, "(") && c.readNoun(label, url):
	default:
		return token{}, isLink
	}
	if isBot(label) && strings.HasSuffix(before, "@") { // release-drafter's "@[tide[bot]](url)".
		before, c.label = strings.TrimSuffix(before, "@"), "@"+label
	}
	c.form = linked
	return e.take(&c, len(s)-len(before)), true
}

// lastCitation returns the word or the inline link that closes s as a citation, or else the zero value.
func lastCitation(s string) Citation {
	label, url := lastWord(strings.TrimSuffix(s, botMark)), ""
	if strings.HasSuffix(s, ")") {
		_, label, url, _ = cutLastLink(s)
	}
	var c Citation
	if !c.read(label, url) {
		return Citation{}
	}
	return c
}

// cutLastLink splits a text that ends in "[label](url)". The label is empty if it is too long for a citation's.
func cutLastLink(s string) (before, label, url string, isLink bool) {
	paren := len(s) - len(lastRun(s[:len(s)-1], isURLByte)) - len("()")
	if paren < 0 || !strings.HasSuffix(s[:paren+1], "](") {
		return "", "", "", false
	}
	open := labelStart(s[:paren-1])
	if open < 0 {
		return "", "", "", true
	}
	return s[:open], s[open+1 : paren-1], s[paren+1 : len(s)-1], true
}

// lastBracketed reads "[SIG Apps]", "[#12]" or "[#12][id]" at the end of s. The token is
// empty for a reference link that cites nothing. Other brackets may enclose a group.
func (e *Entry) lastBracketed(s string) (t token, isLink bool) {
	open := labelStart(s[:len(s)-1])
	if open < 0 {
		return token{}, false
	}
	label := s[open+1 : len(s)-1]
	if list, ok := strings.CutPrefix(label, "SIG"); ok && source.SkipSpace(list, 0) > 0 {
		return e.take(&Citation{Sort: SIGs, Name: strings.ReplaceAll(list, source.NBSP, " ")}, len(s)-open), true
	}
	url := e.defs.URL(label)
	hasOwnLabel := (label == "" || url != "") && strings.HasSuffix(s[:open], "]") // "[@ann][]" or "[@ann][id]".
	if hasOwnLabel {
		labelEnd := open - 1
		open = labelStart(s[:labelEnd])
		if open < 0 {
			return token{}, true
		}
		label = s[open+1 : labelEnd]
		if url == "" {
			url = e.defs.URL(label)
		}
	}
	var c Citation
	if !c.read(label, url) {
		return token{}, hasOwnLabel || url != ""
	}
	c.form = defined
	return e.take(&c, len(s)-open), true
}

// labelStart returns the offset of the bracket that opens the label at the end of s, or -1.
func labelStart(s string) int {
	s = strings.TrimSuffix(s, botMark)
	near := tail(s, longestLabel)
	at := strings.LastIndexByte(near, '[')
	if at < 0 || strings.Contains(near[at:], "]") {
		return -1
	}
	return len(s) - len(near) + at
}
