package cite

import (
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// CutMark returns text without the ellipsis that closes it, and whether there
// was one. The dots of "./..." are a pattern, not a mark.
func CutMark(text string) (string, bool) {
	if strings.HasSuffix(text, "/...") {
		return text, false
	}
	for _, mark := range [...]string{"...", "…", "[...]", "[…]"} {
		if rest, ok := strings.CutSuffix(text, mark); ok {
			return source.TrimEnd(rest), true
		}
	}
	return text, false
}

// readCutTrailer reads a trailer that was cut short, inside it or right after
// it. It returns where the trailer starts, or end if there is none.
func (e *Entry) readCutTrailer(floor, end int) int {
	s, marked := CutMark(e.body[floor:end])
	if open := unclosedGroup(s); open >= 0 {
		start := e.readTrailer(floor, floor+len(source.TrimEnd(s[:open])))
		e.Cut, e.broken = true, true
		e.readWholeParts(s[open:])
		return start
	}
	endsInGroup := strings.HasSuffix(s, ")") || strings.HasSuffix(s, "]")
	if !marked || !endsInGroup {
		return end
	}
	markStart := floor + len(s)
	start := e.readTrailer(floor, markStart)
	if start == markStart {
		return end
	}
	e.Cut, e.trailerEnd = true, markStart
	return start
}

// cutOpener matches the start of a trailer's group, however little of it is left.
var cutOpener = lazy.Pattern(`^(?:\(\[?(?:[\w.-]+/[\w.-]+)?#|\(\[?!\d|\(\[?@|\(\[$|\[SIG\b|\[SI?$)`)

// unclosedGroup returns the offset of the group of citations that s ends in the middle of, or -1.
func unclosedGroup(s string) int {
	// A cut can leave the group open, and within it a link's label or target.
	const longestGroup, mostUnclosed = 2000, 3
	if isBalanced(s, "(", ")") && isBalanced(s, "[", "]") {
		return -1
	}
	depth, unclosed := 0, 0
	for i := len(s) - 1; i > max(0, len(s)-longestGroup) && unclosed < mostUnclosed; i-- {
		switch s[i] {
		case '\n', '`':
			return -1
		case ')', ']':
			depth++
		case '(', '[':
			if depth > 0 {
				depth--
				continue
			}
			followsSpace := len(source.TrimEnd(s[:i])) < i
			if followsSpace && cutOpener().MatchString(s[i:]) && !hasWords(s[i:]) {
				return i
			}
			unclosed++
		}
	}
	return -1
}

func isBalanced(s, open, shut string) bool { return strings.Count(s, open) == strings.Count(s, shut) }

// hasWords tells a sentence that lacks its closing parenthesis from a list of citations.
func hasWords(group string) bool {
	return group[0] == '(' && strings.Count(group, " ") > strings.Count(group, ", ")
}

// readWholeParts appends the citations that survive in a group that was cut.
// The last part counts only if a bracket shows that its name or number is whole.
func (e *Entry) readWholeParts(group string) {
	if list, ok := strings.CutPrefix(group, "[SIG "); ok {
		lastSeparator := max(strings.LastIndex(list, ","), strings.LastIndex(list, " and "))
		if lastSeparator > 0 {
			e.Citations = append(e.Citations, Citation{Sort: SIGs, Name: list[:lastSeparator]})
		}
		return
	}
	parts := strings.Split(group[1:], ",")
	for i, part := range parts {
		part = source.Trim(part)
		if e.readWholeLink(part) {
			continue
		}
		label, _, closed := strings.Cut(strings.TrimPrefix(part, "["), "]")
		isWhole := closed || i < len(parts)-1
		var c Citation
		if isWhole && c.read(label, "") {
			e.Citations = append(e.Citations, c)
		}
	}
}

// readWholeLink appends the citation of a text that is one inline link, and reports whether it is.
func (e *Entry) readWholeLink(s string) bool {
	base := len(e.Citations)
	t := e.lastToken(s, position{creditedLater: true})
	if t.kind == single && t.length == len(s) && e.Citations[base].form == linked {
		return true
	}
	e.Citations = e.Citations[:base]
	return false
}
