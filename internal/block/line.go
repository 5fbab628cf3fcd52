package block

import (
	"strings"

	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
)

// A line is one line of the source and what its own text shows it to be.
type line struct {
	number           int
	start, end, next int
	indent           int    // In columns.
	at               int    // The offset of text.
	text             string // Without white space at either end.
	bullet           string // The list marker, if any.
}

// read moves l on to the next line.
func (s *scanner) read(l *line) {
	l.number, l.start = l.number+1, l.next
	l.end, l.next = source.LineEnd(s.src, l.start)
	l.indent, l.at = source.Indent(s.src[:l.end], l.start, 0)
	l.text = source.TrimEnd(s.src[l.at:l.end])
	if l.bullet = markup.Bullet(l.text); l.bullet != "" && l.isRule() {
		l.bullet = ""
	}
}

func (l *line) blank() bool { return l.text == "" }

// isRule reports whether the line is "---", "* * *" or the like.
func (l *line) isRule() bool {
	if len(l.text) < 3 || l.text[0] != l.text[len(l.text)-1] || strings.IndexByte("-*_", l.text[0]) < 0 {
		return false
	}
	marks := 0
	for i := range len(l.text) {
		switch l.text[i] {
		case l.text[0]:
			marks++
		case ' ', '\t':
		default:
			return false
		}
	}
	return marks >= 3
}

// headingLevel returns the number of "#" that make the line a heading, or 0.
func (l *line) headingLevel() int {
	level := 0
	for level < len(l.text) && level <= 6 && l.text[level] == '#' {
		level++
	}
	if level > 6 || level < len(l.text) && source.SkipSpace(l.text, level) == level {
		return 0
	}
	return level
}

// underlineLevel returns the level of the heading that this line underlines, or 0.
func (l *line) underlineLevel() int {
	switch {
	case l.indent > 3 || len(l.text) < 2:
	case l.text[0] == '=' && strings.Trim(l.text, "=") == "":
		return 1
	case l.text[0] == '-' && strings.Trim(l.text, "-") == "":
		return 2
	}
	return 0
}

// isTableDelimiter reports whether the line is the "|---|---|" below a table's header.
func (l *line) isTableDelimiter() bool {
	return len(l.text) >= 3 && strings.Contains(l.text, "|") && strings.Contains(l.text, "-") && strings.Trim(l.text, "|-: \t") == ""
}

// definition reads "[label]: url".
func (l *line) definition() (label, url string) {
	if l.blank() || l.text[0] != '[' {
		return "", ""
	}
	label, url, _ = strings.Cut(l.text[1:], "]")
	url, ok := strings.CutPrefix(url, ":")
	if ok && strings.HasPrefix(label, "^") {
		return label, source.Trim(url) // A footnote's text.
	}
	url, title, _ := strings.Cut(source.Trim(url), " ")
	if !ok || label == "" || title != "" && strings.IndexByte(`"'(`, title[0]) < 0 {
		return "", ""
	}
	return label, strings.TrimSuffix(strings.TrimPrefix(url, "<"), ">")
}

// isLabel reports whether the line is "**Fixes**" or "FIXES:", which writers use as a heading.
func (l *line) isLabel() bool {
	s := strings.TrimSuffix(l.text, ":")
	if len(s) < 3 || len(s) > 60 {
		return false
	}
	for _, mark := range [...]string{"**", "__", "*", "_"} {
		if inner, ok := strings.CutPrefix(s, mark); ok {
			return strings.Index(inner, mark) == len(inner)-len(mark)
		}
	}
	return s != l.text && s == strings.ToUpper(s) && s != strings.ToLower(s)
}

// conflictMark returns the character that a git conflict marker on this line is made of, or 0.
func (l *line) conflictMark() byte {
	const length = 7
	if l.indent > 0 || len(l.text) < length || l.text[0] != l.text[length-1] || strings.IndexByte("<|=>", l.text[0]) < 0 {
		return 0
	}
	rest := strings.TrimLeft(l.text, l.text[:1])
	if len(l.text)-len(rest) != length || rest != "" && rest[0] != ' ' {
		return 0
	}
	return l.text[0]
}
