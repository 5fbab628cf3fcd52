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
