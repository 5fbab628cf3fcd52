package block

import (
	"math"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// scanItem reads a list item with its wrapped lines, paragraphs, code and sub-bullets.
func (s *scanner) scanItem() {
	first, above := s.line, s.line.text
	column, body := s.itemText()
	b := s.scanLine(Item)
	b.Body, b.Column = body, int32(min(column, math.MaxInt32))
	s.scanItemFence(b, first, first.indent)
	for !s.done() {
		l := &s.line
		if l.blank() {
			s.advance()
			continue
		}
		afterBlank := l.number > b.EndLine+1
		if l.indent < column && (afterBlank || !s.continuesLazily()) {
			return
		}
		if l.bullet != "" {
			if afterBlank && !b.Nested && isStray(l, &first, above) {
				s.report(l.number, StrayBullet, "stray bullet: read as a note of its own")
				return
			}
			b.Nested = true
		}
		s.define()
		taken := *l
		s.take(b)
		s.scanItemFence(b, taken, first.indent)
		above = taken.text
	}
}

// itemText returns the column and the offset at which the text of the current bullet begins.
func (s *scanner) itemText() (column, body int) {
	l := &s.line
	afterBullet := l.indent + len(l.bullet)
	column, body = source.Indent(s.src[:l.end], l.at+len(l.bullet), afterBullet)
	if body == l.end || column > afterBullet+codeIndent {
		column = afterBullet + 1
	}
	if l.indent == 1 && s.followsItemAt(column-1) {
		column-- // A generator may shift the bullets of a list by one space, and not their further lines.
	}
	return column, body
}

func (s *scanner) followsItemAt(column int) bool {
	n := len(s.Blocks)
	return n > 0 && s.Blocks[n-1].Kind == Item && int(s.Blocks[n-1].Column) == column
}

// continuesLazily reports whether the current line belongs to the item right above it, though it is not indented.
func (s *scanner) continuesLazily() bool {
	l := &s.line
	switch {
	case l.bullet != "":
		return false
	case l.fence != "":
		return s.fenceEnd(l) > 0 // Dropping the note must not leave its code behind.
	case s.interrupts(l), s.atTable():
		return false
	case l.text[0] == '>', l.indent == 0 && l.opensWithLayoutTag():
		return false
	}
	next := s.after(l)
	isHeading := next.underlineLevel() == 1 && s.markerSize == 0
	return !isHeading
}

// isStray tells a bullet that lost its parent from the first sub-bullet of an item, after a blank
// line. It is indented like code, has another marker, and the text above it does not announce it.
func isStray(l, item *line, textAbove string) bool {
	const deepestTopLevel = 1
	if l.indent < codeIndent || item.indent > deepestTopLevel {
		return false
	}
	numbered := len(l.bullet) > 1 || len(item.bullet) > 1
	if numbered || l.bullet == item.bullet {
		return false
	}
	return !announcement().MatchString(textAbove)
}

// announcement matches a line that ends in a colon, or has only asides in brackets after one.
var announcement = lazy.Pattern(`:[*_]*(?:\s*[(\[].*[)\]])?$`)

// scanItemFence adds a code block to an item, if one opens on the line that was taken last.
func (s *scanner) scanItemFence(b *Block, opener line, itemIndent int) {
	if opener.bullet != "" {
		opener.fence = markup.Fence(source.Trim(opener.text[len(opener.bullet):]))
	}
	if opener.fence == "" {
		return
	}
	code := &s.line
	codeIsUnindented := !code.blank() && code.indent <= itemIndent
	pastedUnindented := opener.indent <= itemIndent || codeIsUnindented
	if pastedUnindented && opener.bullet == "" {
		if end := s.fenceEnd(&opener); end > 0 {
			s.takeUntil(b, end)
			return
		}
	}
	for !s.done() && !s.leavesItem(itemIndent) {
		if s.line.blank() {
			s.advance()
			continue
		}
		closes := markup.ClosesFence(s.line.text, opener.fence)
		s.take(b)
		if closes {
			return
		}
	}
	s.reportUnclosed(opener.number, "code fence")
}

// leavesItem reports whether the current line ends an item even inside its code.
func (s *scanner) leavesItem(itemIndent int) bool {
	l := &s.line
	if l.indent > itemIndent {
		return false
	}
	return l.bullet != "" || l.headingLevel() > 0 || s.isConflictMark(l)
}
