package block

import "strings"

// usualMarkerSize is the length of git's conflict markers, unless an attribute asks for longer ones.
const usualMarkerSize = len("<<<<<<<")

// conflictMarker returns the run of one character with which the line may mark a conflict, or "".
func (l *line) conflictMarker() string {
	if l.indent > 0 || len(l.text) < usualMarkerSize || strings.IndexByte("<|=>", l.text[0]) < 0 {
		return ""
	}
	marker, label, _ := strings.Cut(l.text, " ")
	if len(marker) < usualMarkerSize || strings.Trim(marker, marker[:1]) != "" || marker[0] == '=' && label != "" {
		return ""
	}
	return marker
}

// isConflictMark also finds a marker that was overlooked when the others were deleted.
// It is not asked about the line below a paragraph, where "=======" is an underline.
func (s *scanner) isConflictMark(l *line) bool {
	marker := l.conflictMarker()
	switch {
	case marker == "":
		return false
	case marker[0] == '<', len(marker) == s.markerSize:
		return true
	case marker[0] == '=' && s.isOverline(l):
		return false
	}
	return len(marker) == usualMarkerSize
}

// partsSides reports whether a line is the "=======" of the conflict that is open.
func (s *scanner) partsSides(l *line) bool { return len(l.text) == s.markerSize && l.text[0] == '=' }

// isOverline reports whether a line of marks stands above a title that has another below it.
func (s *scanner) isOverline(l *line) bool {
	title := s.after(l)
	return !title.blank() && s.after(&title).text == l.text
}

func (s *scanner) scanConflictMark() {
	switch marker := s.line.conflictMarker(); marker[0] {
	case '<', '|':
		s.markerSize = len(marker)
	case '>':
		s.markerSize = 0
	}
	s.report(s.line.number, ConflictMark, "git conflict marker: nothing is merged across it")
	s.scanLine(Conflict)
}
