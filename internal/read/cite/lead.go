package cite

import (
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A leadShape is the way in which citations open a note. It hints at the
// generator, and so at what the trailer may hold.
type leadShape uint8

const (
	noLead        leadShape = iota
	numberLead              // "[#12](url) text", "#12: text" or "[#12](url) Thanks [@ann](url)! - text"
	commaLead               // PostgREST's "#12, #13, Text"
	commitLead              // "abc1234 text"
	bracketedLead           // "[[#12](url)]: text", or Node.js's "\[[`abc1234`](url)] - text"
	labelledLead            // Symfony's "bug #12 Text"
	groupedLead             // covector's "[`abc1234`](url) ([#12](url) by [@ann](url)) Text"
)

// symfonyLabels stand before the number in Symfony's notes.
var symfonyLabels = lazy.Words("bug feature minor security")

// readLead appends the citations that open the body at this offset, and returns where the text starts.
func (e *Entry) readLead(start int) int {
	base := len(e.Citations)
	shape, at := e.readLeadOpener(start)
	if !mayOpenCitation(e.body[at:]) {
		return start
	}
	at = e.readLeadCitations(at, shape)
	if len(e.Citations) == base {
		return start
	}
	if first := e.Citations[base]; shape == noLead && first.Sort == Commit && first.form != bare {
		if end := e.readLeadGroup(at); end > at {
			shape, at = groupedLead, end
		}
	}
	first, last := &e.Citations[base], &e.Citations[len(e.Citations)-1]
	rest := e.body[at:]
	separated := strings.HasPrefix(rest, ":") || strings.HasPrefix(rest, "- ")
	if separated {
		at = source.SkipSpace(e.body, at+1)
	}
	opensSentence := !opensInLowerCase(e.body[at:])
	switch {
	case at == len(e.body), strings.HasPrefix(rest, "(["):
		shape = noLead // The citations are all that the note says.
	case shape == bracketedLead && !strings.Contains(e.body[last.end:at], "]"):
		shape = noLead // The brackets hold more than citations.
	case shape == labelledLead && !opensSentence:
		shape = noLead // "bug #12 is back".
	case shape != noLead:
	case first.Sort == Commit:
		shape = commitLead
	case strings.HasPrefix(e.body[last.end:], ",") && opensSentence:
		shape = commaLead
	case separated || first.form != bare:
		shape = numberLead // Otherwise it is a mention, as in "#12 broke the build".
	}
	e.lead = shape
	if shape == noLead {
		e.Citations = e.Citations[:base]
		return start
	}
	if shape == labelledLead {
		e.Cells = append(e.Cells, lastWord(source.TrimEnd(e.body[start:first.start])))
	}
	return at
}

// mayOpenCitation reports whether s opens with a link or with a word that ends as a number or a hash does.
// Most notes open with neither.
func mayOpenCitation(s string) bool {
	word := firstWord(s)
	endsInNumber := numberPrefix(word) != word
	return strings.HasPrefix(s, "[") || endsInNumber || isHash(word)
}

// readLeadOpener skips what some generators put before the first citation.
func (e *Entry) readLeadOpener(at int) (leadShape, int) {
	rest := e.body[at:]
	if unescaped := strings.TrimPrefix(rest, `\`); strings.HasPrefix(unescaped, "[[") {
		return bracketedLead, len(e.body) - len(unescaped) + len("[")
	}
	label, after, _ := strings.Cut(rest, " ")
	if strings.HasPrefix(after, "#") && symfonyLabels.Has(label) && strings.Contains(after, " (") {
		return labelledLead, len(e.body) - len(after)
	}
	return noLead, at
}

// readLeadCitations appends the citations from this offset on, and returns where they and the marks between them end.
func (e *Entry) readLeadCitations(at int, shape leadShape) int {
	cited, thanked := false, false
	for {
		rest := e.body[at:]
		c, n := e.firstCitation(rest)
		if n == 0 {
			c, n = firstPlainHash(rest)
		}
		if !cited && c.Ref.ShowsRepo() && c.form == bare {
			return at // "org/repo#12 is mended" opens with its subject.
		}
		switch {
		case n > 0 && (c.namesChange() || thanked):
			c.start, c.end = at, at+n
			e.Citations, cited = append(e.Citations, c), true
		case !cited:
			return at
		case strings.HasPrefix(rest, "Thanks ["), strings.HasPrefix(rest, "Thanks @"):
			n, thanked = len("Thanks"), true
		case strings.HasPrefix(rest, ","),
			strings.HasPrefix(rest, "]") && shape == bracketedLead,
			strings.HasPrefix(rest, "!") && thanked:
			n = 1
		default:
			return at
		}
		at = source.SkipSpace(e.body, at+n)
	}
}

// readLeadGroup appends the citations of "(#12 by @ann)" at this offset, and returns where the text after
// them starts. Parentheses that hold anything else are a part of the text, and then it returns the offset.
func (e *Entry) readLeadGroup(start int) int {
	if !strings.HasPrefix(e.body[start:], "(") {
		return start
	}
	base := len(e.Citations)
	for at := start + len("("); ; {
		c, n := e.firstCitation(e.body[at:])
		if n == 0 || len(e.Citations) == base && c.Sort != Number {
			break
		}
		c.start, c.end, c.enclosed = at, at+n, true
		e.Citations = append(e.Citations, c)
		rest := e.body[c.end:]
		if strings.HasPrefix(rest, ") ") {
			return source.SkipSpace(e.body, c.end+len(")"))
		}
		next, isJoined := strings.CutPrefix(rest, ", ")
		if !isJoined {
			next, isJoined = strings.CutPrefix(rest, " by ")
		}
		if !isJoined {
			break
		}
		at = len(e.body) - len(next)
	}
	e.Citations = e.Citations[:base]
	return start
}

// firstCitation reads the citation that opens s and returns its length, or 0.
func (e *Entry) firstCitation(s string) (Citation, int) {
	s = s[:min(len(s), longestLabel+markup.LongestInlined)]
	if strings.HasPrefix(s, "[") {
		return e.firstLink(s)
	}
	word := firstWord(s)
	if strings.HasPrefix(s[len(word):], botMark) {
		word += botMark
	}
	word = strings.TrimSuffix(word, "!") // "Thanks @ann!"
	standsAlone := len(word) == len(s) || strings.IndexByte(" :,!])", s[len(word)]) >= 0
	var c Citation
	if standsAlone && !strings.HasPrefix(word, "`") && c.read(word, "") {
		return c, len(word)
	}
	return Citation{}, 0
}

// firstLink is firstCitation for a text that opens with a bracket.
func (e *Entry) firstLink(s string) (Citation, int) {
	closing := strings.IndexByte(s, ']')
	if closing < 0 {
		return Citation{}, 0
	}
	if isBot(s[:closing+1]) && strings.HasPrefix(s[closing:], "]]") {
		closing++
	}
	link, ok := markup.LinkAt(s, 0, closing, e.defs)
	if !ok {
		link.End = len(s) - len(strings.TrimPrefix(s[closing+1:], "[]")) // "[#12][]" may lack its definition.
	}
	var c Citation
	if !c.read(link.Label, link.URL) {
		return Citation{}, 0
	}
	c.form = linked
	if link.Defined {
		c.form = defined
	}
	return c, link.End
}

// subjectAfterHash matches what shows that the word before it is a commit's hash: further hashes,
// and then a colon, a commit's type or a capital. "1048576 bytes are the limit" has none of these.
var subjectAfterHash = lazy.Pattern(
	`^(?: \S*[0-9a-f]{7}[^\s:\]]*| \[\S+\))*(?:: |\] - | [a-z]+(?:\([^()]*\))?!?: | [A-Z][a-z]+ )`)

// firstPlainHash reads a hash that opens s and happens to be all digits, as one short hash in 27 is.
func firstPlainHash(s string) (Citation, int) {
	const longestAbbreviation = 12
	s = s[:min(len(s), longestLabel)]
	rest := strings.TrimLeft(s, "0123456789")
	hash := s[:len(s)-len(rest)]
	if !isHash(hash) || len(hash) > longestAbbreviation || looksLikeDate().MatchString(hash) {
		return Citation{}, 0
	}
	if !subjectAfterHash().MatchString(rest) {
		return Citation{}, 0
	}
	return Citation{Sort: Commit, Ref: Ref{Commit: hash}, label: hash}, len(hash)
}

var looksLikeDate = lazy.Pattern(`^(?:19|20)\d\d[01]\d[0-3]\d`)
