package block

import (
	"strings"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
)

// scanItem reads a list item with its wrapped lines, paragraphs, code and sub-bullets.
func (s *scanner) scanItem() {
	bullet, indent, last := s.line.bullet, s.line.indent, s.line.text
	column, body := source.Indent(s.src[:s.line.end], s.line.at+len(bullet), indent+len(bullet))
	if body == s.line.end || column > indent+len(bullet)+4 {
		column = indent + len(bullet) + 1
	}
	if indent == 1 && s.followsItemAt(column-1) {
		column-- // Kubernetes shifts the bullets of its urgent notes, but not their further lines.
	}
	b := s.scanLine(Item)
	b.Body, b.Column = body, int32(min(column, 1<<30))
	for !s.done() {
		l := &s.line
		if l.blank() {
			s.advance()
			continue
		}
		spaced := l.number > b.EndLine+1
		if l.indent < column && (spaced || l.bullet != "" || !s.continuesLazily()) {
			return
		}
		if marker := l.bullet; marker != "" {
			if spaced && l.indent >= 4 && indent < 2 && !b.Nested && isStray(marker, bullet, last) {
				s.report(l.number, StrayBullet, "stray bullet: read as a note of its own")
				return
			}
			b.Nested = true
		}
		if label, url := l.definition(); url != "" {
			s.Definitions.Define(label, url)
		}
		last = l.text
		if !s.scanItemFence(b, indent) {
			s.take(b)
		}
	}
}

func (s *scanner) followsItemAt(column int) bool {
	n := len(s.Blocks)
	return n > 0 && s.Blocks[n-1].Kind == Item && int(s.Blocks[n-1].Column) == column
}

// continuesLazily reports whether the current line, which has no bullet, belongs
// to the item right above it, though it is not indented.
func (s *scanner) continuesLazily() bool {
	l := &s.line
	if markup.Fence(l.text) != "" {
		return s.fenceEnd(l) > 0 // Dropping the note must not leave its code behind.
	}
	next := s.after(l)
	return !s.interrupts() && !s.atTable() && (next.underlineLevel() != 1 || s.inConflict) &&
		l.text[0] != '>' && (l.text[0] != '<' || l.indent > 0)
}

// isStray tells a bullet that lost its parent from a sub-bullet, given that it
// stands deeply indented after a blank line.
func isStray(marker, parentMarker, lineAbove string) bool {
	if len(marker) > 1 || len(parentMarker) > 1 || marker == parentMarker {
		return false
	}
	var above cite.Entry
	above.ReadText(lineAbove)
	return !strings.HasSuffix(strings.TrimRight(above.Text, "*_"), ":")
}

// scanItemFence adds a code block that opens on the current line to an item.
func (s *scanner) scanItemFence(b *Block, itemIndent int) bool {
	opener := s.line
	fence := markup.Fence(opener.text)
	if fence == "" {
		return false
	}
	if first := s.after(&opener); opener.indent <= itemIndent || !first.blank() && first.indent <= itemIndent {
		if end := s.fenceEnd(&opener); end > 0 { // The code was pasted without indentation.
			s.takeUntil(b, end)
			return true
		}
	}
	for s.take(b); !s.done(); {
		switch l := s.line; {
		case l.blank():
			s.advance()
		case Closes(l.text, fence):
			s.take(b)
			return true
		case l.indent <= itemIndent && (l.bullet != "" || l.headingLevel() > 0 || s.atConflictMark()):
			s.reportUnclosed(opener.number, "code fence")
			return true
		default:
			s.take(b)
		}
	}
	s.reportUnclosed(opener.number, "code fence")
	return true
}

// Closes reports whether a line closes a fence. Generators append the note's trailer to that line.
func Closes(text, fence string) bool {
	rest := strings.TrimLeft(text, fence[:1])
	return strings.HasPrefix(text, fence) && (rest == "" || strings.HasPrefix(source.Trim(rest), "("))
}
