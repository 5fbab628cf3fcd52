package block

import (
	"strings"

	"github.com/notefold/notefold/internal/text/source"
)

// A definition is "[label]: url" or a footnote, "[^label]: text".
type definition struct {
	target string
	end    int // That of its last line.
}

// opensDefinition reports whether a definition starts on a line.
func (s *scanner) opensDefinition(l *line) bool {
	label, rest := l.cutLabel()
	if strings.HasPrefix(label, "^") {
		return true
	}
	return label != "" && s.readLink(l, rest).target != ""
}

// define records the definition that starts on the current line. It returns the end of its last line, or 0.
func (s *scanner) define() int {
	label, rest := s.line.cutLabel()
	if label == "" {
		return 0
	}
	var d definition
	if strings.HasPrefix(label, "^") {
		d = s.readFootnote(&s.line, rest)
	} else {
		d = s.readLink(&s.line, rest)
	}
	if d.target != "" {
		s.Definitions.Define(label, d.target)
	}
	return d.end
}

// cutLabel returns the label in "[label]: rest", and the rest. The label is empty for any other line.
func (l *line) cutLabel() (label, rest string) {
	if !strings.HasPrefix(l.text, "[") {
		return "", ""
	}
	label, rest, _ = strings.Cut(l.text[1:], "]")
	rest, ok := strings.CutPrefix(rest, ":")
	if !ok {
		return "", ""
	}
	return label, source.Trim(rest)
}

// readLink reads the URL and the title after the label on a line. Each may stand on a line of its own.
func (s *scanner) readLink(first *line, rest string) definition {
	last := *first
	if rest == "" {
		last = s.after(&last)
		if last.bullet != "" || !strings.ContainsAny(last.text, "/#.") {
			return definition{} // It is a label such as "[server]:", with notes below it.
		}
		rest = last.text
	}
	url, title, _ := strings.Cut(rest, " ")
	title = source.Trim(title)
	if title != "" && !strings.ContainsAny(title[:1], `"'(`) {
		return definition{}
	}
	if title == "" {
		if next := s.after(&last); next.indent > first.indent && isLinkTitle(next.text) {
			last = next
		}
	}
	return definition{target: strings.TrimSuffix(strings.TrimPrefix(url, "<"), ">"), end: last.end}
}

func isLinkTitle(text string) bool {
	if len(text) < len(`""`) {
		return false
	}
	marks := text[:1] + text[len(text)-1:]
	return marks == `""` || marks == "''" || marks == "()"
}

// readFootnote joins a footnote's wrapped lines and indented paragraphs into one line.
func (s *scanner) readFootnote(first *line, rest string) definition {
	texts, last := []string{rest}, *first
	for l := s.after(first); l.start < len(s.src); l = s.after(&l) {
		if l.blank() {
			continue
		}
		indented := l.indent >= first.indent+codeIndent
		wrapped := l.number == last.number+1 && l.bullet == "" && !s.interrupts(&l)
		if s.opensDefinition(&l) || !indented && !wrapped {
			break
		}
		texts, last = append(texts, l.text), l
	}
	return definition{target: source.Trim(strings.Join(texts, " ")), end: last.end}
}
