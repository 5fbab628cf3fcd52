package markup

import (
	"iter"
	"strings"
)

// A Link is "[label](url)" or, with a definition, "[label][id]" or "[label]".
type Link struct {
	Span
	Label, URL string
	Defined    bool // The target comes from a definition.

	id string // The label of that definition.
}

// labelEnd returns the offset after the bracket that closes the label.
func (l Link) labelEnd() int { return l.Start + len("[") + len(l.Label) + len("]") }

// Links yields the links and images of text that are outside code, in order. Of a link
// around an image, it yields only the image, so that no two overlap.
func Links(text string, defs Definitions) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		end := 0
		for link := range nestedLinks(text, defs) {
			if link.Start < end {
				continue
			}
			end = link.End
			if !yield(link) {
				return
			}
		}
	}
}

// nestedLinks is Links, but also yields a link around an image, after the image.
func nestedLinks(text string, defs Definitions) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		if !strings.Contains(text, "]") {
			return
		}
		var open []int // The offsets of the brackets that are not closed yet.
		code := codeCursor(CodeSpans(text))
		for i := 0; i < len(text); i++ {
			switch text[i] {
			case '\\':
				i++
			case '`':
				i = max(i, code.skip(i)-1)
			case '[':
				open = append(open, i)
			case ']':
				if len(open) == 0 {
					continue
				}
				link, ok := LinkAt(text, open[len(open)-1], i, defs)
				open = open[:len(open)-1]
				if !ok {
					continue
				}
				if !yield(link) {
					return
				}
				i = link.End - 1
				if !strings.HasSuffix(text[:link.Start], "!") {
					open = open[:0] // A link may hold an image, but no other link.
				}
			}
		}
	}
}

// LinkAt reads the link whose label stands between the brackets at the two offsets.
func LinkAt(text string, opening, closing int, defs Definitions) (Link, bool) {
	link := Link{Span: Span{opening, closing + 1}, Label: text[opening+1 : closing]}
	rest := text[link.End:]
	if url, n := readDestination(rest); n > 0 {
		link.URL, link.End = url, link.End+n
		return link, true
	}
	link.id, link.Defined = link.Label, true
	if id, ok := readID(rest); ok && !isFootnote(link.Label) && !isFootnote(id) {
		link.End += len("[") + len(id) + len("]")
		if id != "" {
			link.id = id
		}
	}
	link.URL = defs.URL(link.id)
	return link, link.URL != ""
}

// readID reads the "[id]" that opens s.
func readID(s string) (string, bool) {
	const longestID = 200
	s, opened := strings.CutPrefix(s[:min(len(s), longestID)], "[")
	if !opened {
		return "", false
	}
	id, _, closed := strings.Cut(s, "]")
	return id, closed
}

// readDestination reads the `(url)` or `(url "title")` that opens s and returns its length, or 0.
func readDestination(s string) (url string, length int) {
	const deepest = 4 // Giving up here keeps "](](](" linear.
	if !strings.HasPrefix(s, "(") {
		return "", 0
	}
	depth := 0
	for i := range len(s) {
		switch s[i] {
		case '(':
			depth++
			if depth > deepest {
				return "", 0
			}
		case ')':
			depth--
			if depth == 0 {
				return s[1:i], i + 1
			}
		case ' ':
			if n := titleLength(s[i:]); n > 0 {
				return s[1:i], i + n
			}
			return "", 0
		case '\n', '\r', '\t':
			return "", 0
		}
	}
	return "", 0
}

// titleLength returns the length of the ` "title")` that opens s, or 0.
func titleLength(s string) int {
	title, ok := strings.CutPrefix(s, ` "`)
	if !ok {
		return 0
	}
	_, rest, _ := strings.Cut(title, `"`)
	rest, ok = strings.CutPrefix(rest, ")")
	if !ok {
		return 0
	}
	return len(s) - len(rest)
}

var (
	spaceEscaper = strings.NewReplacer(" ", "%20", "\t", "%09", "\n", "%0A", "\r", "%0D", "<", "%3C", ">", "%3E")
	parenEscaper = strings.NewReplacer("(", "%28", ")", "%29")
)

// Destination returns a URL as it can stand in the parentheses of a link. Most come back unchanged.
func Destination(url string) string {
	url = spaceEscaper.Replace(url)
	if read, _ := readDestination("(" + url + ")"); read != url {
		return parenEscaper.Replace(url)
	}
	return url
}
