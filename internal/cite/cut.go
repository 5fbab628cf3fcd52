package cite

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/source"
)

// CutMark returns text without the ellipsis that closes it, and whether there
// was one. The dots of "./..." are a pattern, not a mark.
func CutMark(text string) (string, bool) {
	if len(text) < 3 || text[len(text)-2] != '.' && text[len(text)-2] < utf8.RuneSelf {
		return text, false
	}
	for _, mark := range [...]string{"...", "…", "[...]", "[…]"} {
		if rest, ok := strings.CutSuffix(text, mark); ok && (mark != "..." || !strings.HasSuffix(rest, "/")) {
			return source.TrimEnd(rest), true
		}
	}
	return text, false
}

// cutOpener matches the start of a trailer's group, however little of it is left.
var cutOpener = regexp.MustCompile(`^(?:\(\[?(?:[\w.-]+/[\w.-]+)?#|\(\[?@|\(\[$|\[SIG\b|\[SI?$)`)

// readCutTrailer reads a trailer that was cut short, inside it or right after
// it. It returns where the trailer starts, or end if there is none.
func (e *Entry) readCutTrailer(floor, end int) int {
	s, marked := CutMark(e.body[floor:end])
	if !marked {
		s = e.body[floor:end]
	} else if dots := strings.TrimRight(e.body[floor:end], "."); strings.HasSuffix(dots, "/") {
		s = dots
	}
	open := unclosedGroup(s)
	if open < 0 {
		if marked && (strings.HasSuffix(s, ")") || strings.HasSuffix(s, "]")) {
			if start := e.readTrailer(floor, floor+len(s)); start < floor+len(s) {
				e.Cut, e.trailerEnd = true, floor+len(s)
				return start
			}
		}
		return end
	}
	whole := floor + len(source.TrimEnd(s[:open]))
	start := e.readTrailer(floor, whole)
	e.Cut, e.broken = true, true
	e.readWholeParts(s[open:])
	return start
}

// unclosedGroup returns the offset of the group of citations that s ends in the middle of, or -1.
func unclosedGroup(s string) int {
	const longestGroup = 2000
	if balanced(s, "(", ")") && balanced(s, "[", "]") {
		return -1
	}
	depth, unclosed := 0, 0
	for i := len(s) - 1; i > max(0, len(s)-longestGroup) && s[i] != '\n' && s[i] != '`' && unclosed < 3; i-- {
		switch s[i] {
		case ')', ']':
			depth++
		case '(', '[':
			if depth > 0 {
				depth--
				continue
			}
			if unclosed++; len(source.TrimEnd(s[:i])) < i && cutOpener.MatchString(s[i:]) && !hasWords(s[i:]) {
				return i
			}
		}
	}
	return -1
}

func balanced(s, open, shut string) bool {
	return strings.IndexByte(s, open[0]) < 0 || strings.Count(s, open) == strings.Count(s, shut)
}

// hasWords tells a sentence that lacks its closing parenthesis from a list of citations.
func hasWords(group string) bool {
	return group[0] == '(' && strings.Count(group, " ") > strings.Count(group, ", ")
}

// readWholeParts appends the citations that survive in a group that was cut.
// The last part counts only if a bracket shows that its name or number is whole.
func (e *Entry) readWholeParts(group string) {
	if list, ok := strings.CutPrefix(group, "[SIG "); ok {
		if last := max(strings.LastIndex(list, ","), strings.LastIndex(list, " and ")); last > 0 {
			e.Citations = append(e.Citations, Citation{Sort: SIGs, Name: list[:last]})
		}
		return
	}
	parts := strings.Split(group[1:], ",")
	for i, part := range parts {
		var c Citation
		part = source.Trim(part)
		label, _, closed := strings.Cut(strings.TrimPrefix(part, "["), "]")
		if part != "" && lastLink(part, &c) == len(part) || (closed || i < len(parts)-1) && c.read(label, "") {
			e.Citations = append(e.Citations, c)
		}
	}
}
