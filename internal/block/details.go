package block

import "strings"

// longestSummary is the most lines that are searched for the end of a summary.
const longestSummary = 10

// opensDetails reports whether the line opens a <details> block that goes on below it.
func (l *line) opensDetails() bool {
	return opensTag(l.text, "<details") && indexTag(l.text, "</details") < 0
}

// closesDetails reports whether the line is "</details>", perhaps among other closing tags.
func (l *line) closesDetails() bool {
	return strings.HasPrefix(l.text, "</") && indexTag(l.text, "</details") >= 0
}

// scanDetailsStart reads "<details>" and the summary that follows it.
func (s *scanner) scanDetailsStart() {
	end := s.summaryEnd()
	s.takeUntil(s.scanLine(DetailsStart), end)
}

// summaryEnd returns the end of the line that closes the summary of the current <details>, or 0.
func (s *scanner) summaryEnd() int {
	l, opened := s.line, false
	for range longestSummary {
		opened = opened || indexTag(l.text, "<summary") >= 0
		if opened && indexTag(l.text, "</summary") >= 0 {
			return l.end
		}
		l = s.after(&l)
		if l.opensDetails() || l.closesDetails() {
			return 0
		}
		if !opened && !l.blank() && !opensTag(l.text, "<summary") {
			return 0
		}
	}
	return 0
}

// opensTag reports whether text opens with a tag such as "<pre" or "</pre", in any case.
// A longer name, as in "<preview>", is another tag.
func opensTag(text, tag string) bool {
	if len(text) < len(tag) || text[0] != '<' || !strings.EqualFold(text[:len(tag)], tag) {
		return false
	}
	return len(text) == len(tag) || strings.IndexByte("> \t\r\n", text[len(tag)]) >= 0
}

// indexTag returns the offset of the first such tag in text, or -1.
func indexTag(text, tag string) int {
	for at := 0; ; at++ {
		n := strings.IndexByte(text[at:], '<')
		if n < 0 {
			return -1
		}
		at += n
		if opensTag(text[at:], tag) {
			return at
		}
	}
}
