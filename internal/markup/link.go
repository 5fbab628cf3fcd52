package markup

import (
	"iter"
	"strings"
)

// Definitions maps the labels of reference links, in lower case, to their targets.
type Definitions map[string]string

// Define records a definition. As in CommonMark, the first one of a label wins.
func (d Definitions) Define(label, url string) {
	if key := definitionKey(label); d[key] == "" {
		d[key] = url
	}
}

// URL returns the target of a label, or "".
func (d Definitions) URL(label string) string {
	if len(d) == 0 || len(label) > 999 {
		return ""
	}
	return d[definitionKey(label)]
}

func definitionKey(label string) string {
	if strings.IndexByte(label, '\n') >= 0 || strings.Contains(label, "  ") {
		label = strings.Join(strings.Fields(label), " ")
	}
	return strings.ToLower(label)
}

// A Link is "[label](url)" or, with a definition, "[label][id]" or "[label]".
type Link struct {
	Span
	Label, URL string
	Defined    bool // The target comes from a definition.
}

var mattersToLinks = [256]bool{'\\': true, '`': true, '[': true, ']': true}

// Links yields the links of text that are outside code.
func Links(text string, defs Definitions) iter.Seq[Link] {
	return func(yield func(Link) bool) { findLinks(text, defs, yield) }
}

func findLinks(text string, defs Definitions, yield func(Link) bool) {
	if strings.IndexByte(text, ']') < 0 {
		return
	}
	open, code := make([]int, 0, 8), codeSpans(make([]Span, 0, 16), text)
	for i := 0; i < len(text); i++ {
		if !mattersToLinks[text[i]] {
			continue
		}
		switch text[i] {
		case '\\':
			i++
		case '`':
			for len(code) > 0 && code[0].Start < i {
				code = code[1:]
			}
			if len(code) > 0 && code[0].Start == i {
				i = code[0].End - 1
			}
		case '[':
			open = append(open, i)
		case ']':
			if len(open) == 0 {
				continue
			}
			start := open[len(open)-1]
			open = open[:len(open)-1]
			if link, ok := LinkAt(text, start, i, defs); ok {
				if !yield(link) {
					return
				}
				open, i = open[:0], link.End-1
			}
		}
	}
}

// LinkAt reads the link whose label stands between the brackets at the two offsets.
func LinkAt(text string, opening, closing int, defs Definitions) (Link, bool) {
	link := Link{Span: Span{opening, closing + 1}, Label: text[opening+1 : closing]}
	rest := text[link.End:]
	if url, n := destination(rest); n > 0 {
		link.URL, link.End = url, link.End+n
		return link, true
	}
	id := link.Label
	if strings.HasPrefix(rest, "[") {
		if n := strings.IndexByte(rest[1:min(len(rest), 200)], ']'); n >= 0 {
			link.End += n + 2
			if n > 0 {
				id = rest[1 : n+1]
			}
		}
	}
	link.URL, link.Defined = defs.URL(id), true
	return link, link.URL != ""
}

// destination reads `(url)` or `(url "title")` and returns its length, or 0.
func destination(s string) (url string, length int) {
	const deepest = 4 // Giving up here keeps "](](](" linear.
	if !strings.HasPrefix(s, "(") {
		return "", 0
	}
	depth := 1
	for i := 1; i < len(s); i++ {
		switch s[i] {
		case '(':
			if depth++; depth > deepest {
				return "", 0
			}
		case ')':
			if depth--; depth == 0 {
				return s[1:i], i + 1
			}
		case ' ':
			if title, ok := strings.CutPrefix(s[i:], ` "`); ok {
				if n := strings.IndexByte(title, '"'); n >= 0 && strings.HasPrefix(title[n:], `")`) {
					return s[1:i], i + n + 4
				}
			}
			return "", 0
		case '\n', '\r', '\t':
			return "", 0
		}
	}
	return "", 0
}

// Inline returns text with its reference links and footnotes written inline, so
// that it can stand without the definitions.
func Inline(text string, defs Definitions) string {
	if len(defs) == 0 {
		return text
	}
	out, at := make([]byte, 0, 512), 0
	for link := range Links(text, defs) {
		if !link.Defined || strings.HasPrefix(text[link.End:], ":") {
			continue
		}
		if out = append(out, text[at:link.Start]...); strings.HasPrefix(link.Label, "^") {
			out = append(out, ' ')
		} else {
			out = append(append(append(out, '['), link.Label...), ']')
		}
		out, at = append(append(append(out, '('), link.URL...), ')'), link.End
	}
	if at == 0 {
		return text
	}
	return string(append(out, text[at:]...))
}
