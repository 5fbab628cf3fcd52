package block

import (
	"strings"

	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

const (
	// codeIndent is the indentation from which CommonMark reads a line as code.
	codeIndent = 4
	// fewestMarks is the length of the shortest rule, fence or table delimiter.
	fewestMarks    = 3
	deepestHeading = 6
)

// A line is one line of the source and what its own text shows it to be.
type line struct {
	number           int
	start, end, next int
	indent           int    // In columns.
	at               int    // The offset of text.
	text             string // Without white space at either end.
	bullet           string // The list marker, if any.
	fence            string // The backticks or tildes with which it may open a code block.
}

// read moves l on to the next line.
func (s *scanner) read(l *line) {
	above := l.text
	l.number, l.start = l.number+1, l.next
	l.end, l.next = source.LineEnd(s.src, l.start)
	l.indent, l.at = source.Indent(s.src[:l.end], l.start, 0)
	l.text = source.TrimEnd(s.src[l.at:l.end])
	l.bullet, l.fence = markup.Bullet(l.text), markup.Fence(l.text)
	if l.bullet != "" && l.isRule() {
		l.bullet = ""
	}
	if l.fence != "" && l.underlinesWithTildes(above) {
		l.fence = ""
	}
}

// underlinesWithTildes finds the underline of a title in plain text, which is about as long as the title.
func (l *line) underlinesWithTildes(above string) bool {
	title := source.Trim(above[len(markup.Bullet(above)):])
	if l.text != l.fence || l.fence[0] != '~' {
		return false
	}
	const tildesPerSlip = 8 // A long underline may miss by a few.
	slip := len(l.text) / tildesPerSlip
	return len(l.text)-slip <= len(title) && len(title) <= len(l.text)+slip
}

func (l *line) blank() bool { return l.text == "" }

// isRule reports whether the line is "---", "* * *" or the like, or the form feed that parts releases in plain text.
func (l *line) isRule() bool {
	if len(l.text) < fewestMarks {
		return l.text == "\f"
	}
	mark := l.text[:1]
	if l.text[len(l.text)-1] != mark[0] || !strings.ContainsAny(mark, "-*_") {
		return false
	}
	return strings.Trim(l.text, mark+" \t") == "" && strings.Count(l.text, mark) >= fewestMarks
}

// headingLevel returns the number of "#" that make the line a heading, or 0.
func (l *line) headingLevel() int {
	level := len(l.text) - len(strings.TrimLeft(l.text, "#"))
	spaceFollows := level == len(l.text) || source.SkipSpace(l.text, level) > level
	if level > deepestHeading || !spaceFollows {
		return 0
	}
	return level
}

// isForeignHeading reports whether the line parts the text in another markup. Markdown
// would take it for more of the text above, and a note that is dropped would take it along.
func (l *line) isForeignHeading() bool {
	return l.indent == 0 && (markup.ForeignHeading(l.text) != "" || markup.IsTemplateTag(l.text))
}

// underlineLevel returns the level of the heading that this line underlines, or 0.
func (l *line) underlineLevel() int {
	const shortest = 2 // One "-" is an empty bullet.
	if l.indent >= codeIndent || len(l.text) < shortest {
		return 0
	}
	for i, mark := range [...]string{"=", "-"} {
		if strings.TrimLeft(l.text, mark) == "" {
			return i + 1
		}
	}
	return 0
}

// isTableDelimiter reports whether the line is the "|---|---|" below a table's header.
func (l *line) isTableDelimiter() bool {
	hasBoth := strings.Contains(l.text, "|") && strings.Contains(l.text, "-")
	return len(l.text) >= fewestMarks && hasBoth && strings.Trim(l.text, "|-: \t") == ""
}

// isLabel reports whether the line is "**Fixes**" or "FIXES:", which writers use as a heading.
func (l *line) isLabel() bool {
	const shortest, longest = 3, 60
	title, hasColon := strings.CutSuffix(l.text, ":")
	if len(title) < shortest || len(title) > longest {
		return false
	}
	for _, mark := range [...]string{"**", "__", "*", "_"} {
		if inner, ok := strings.CutPrefix(title, mark); ok {
			return strings.Index(inner, mark) == len(inner)-len(mark)
		}
	}
	return hasColon && title == strings.ToUpper(title) && title != strings.ToLower(title)
}

// startsList reports whether the line's bullet may interrupt a paragraph. Of the numbers, only 1
// may, since a wrapped sentence can put any other at the start of a line.
func (l *line) startsList() bool {
	return len(l.bullet) == 1 || l.bullet == "1." || l.bullet == "1)"
}
