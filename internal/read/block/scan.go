// Package block cuts Markdown into its top-level blocks in one pass over the lines.
//
// On well-formed input it agrees with CommonMark on where list items start.
// It differs so that damage hides nothing: a fence or comment that is never
// closed is reported and read as one line of text. docs/formats.md lists the other differences.
//
// It knows Markdown as people write it, and nothing of releases or notes. Package changelog gives the blocks their meaning.
package block

import (
	"strings"

	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// Kind says what a block is.
type Kind uint8

// The kinds of block.
const (
	Paragraph    Kind = iota
	Heading           // Written with "#" or underlined.
	Item              // A list item with all that is nested in it.
	TableHead         // A table's header and the delimiter below it.
	Row               // One row of a table's body.
	Definition        // "[label]: url", or a footnote with all its lines.
	Rule              // "---".
	Verbatim          // Code, a comment, an HTML table or front matter.
	Conflict          // A git conflict marker.
	DetailsStart      // "<details>" and its summary.
	DetailsEnd        // "</details>".
)

// A Block is a run of whole lines.
type Block struct {
	Kind  Kind
	Level uint8 // Of a heading.
	// Nested is set for an item that holds bullets.
	Nested bool
	// Column is where an item's text begins, and so how far its further lines are indented.
	Column int32
	// Start is the offset of the first line and End that of the last line's
	// break. Body is where the text begins, after any bullet or "#".
	Start, Body, End int
	Line, EndLine    int
}

// Cause says what sort of content a Problem is.
type Cause uint8

// The causes of a Problem.
const (
	Unclosed     Cause = iota // A fence, comment or HTML region is never closed.
	StrayBullet               // A deeply indented bullet is read as a note of its own.
	ConflictMark              // A git conflict marker.
	Unsupported               // The file is in another markup.
)

// A Problem is odd content, which is kept as it is.
type Problem struct {
	Line    int
	Cause   Cause
	Message string
}

// A Document is the result of a scan.
type Document struct {
	Blocks      []Block
	Definitions markup.Definitions
	Problems    []Problem
}

type scanner struct {
	Document
	src        string
	line       line // The next line to be read.
	markerSize int  // That of the conflict that is open, or 0.
	regions
}

// expectedBlocks returns a size that the list of blocks seldom outgrows. A
// block has at least one line, and few have less than a short line's bytes.
func expectedBlocks(src string) int {
	const shortLine = 48
	return min(strings.Count(src, "\n")+1, len(src)/shortLine)
}

// Scan returns the blocks of src in order. Only blank lines lie between them.
func Scan(src string) Document {
	s := scanner{src: src, Document: Document{Definitions: markup.Definitions{}}}
	s.Blocks = make([]Block, 0, expectedBlocks(src))
	s.line.next = len(src) - len(strings.TrimPrefix(src, source.BOM))
	s.advance()
	s.scanFrontMatter()
	s.scanBlocks()
	return s.Document
}

// Children returns the blocks that follow the first line of an item.
func Children(src string, item Block) []Block {
	s := scanner{src: src[:item.End], Document: Document{Definitions: markup.Definitions{}}}
	s.line.number = item.Line
	_, s.line.next = source.LineEnd(s.src, item.Start)
	for s.advance(); !s.done(); {
		switch {
		case s.line.blank():
			s.advance()
		case s.line.bullet != "":
			s.scanItem()
		default:
			s.scanLine(Paragraph)
		}
	}
	return s.Blocks
}

func (s *scanner) done() bool { return s.line.start == len(s.src) }

func (s *scanner) advance() { s.read(&s.line) }

// after returns the line after l. Past the end, that is a blank line.
func (s *scanner) after(l *line) line {
	next := *l
	s.read(&next)
	return next
}

func (s *scanner) scanBlocks() {
	for !s.done() {
		switch l := &s.line; {
		case l.blank():
			s.advance()
		case l.bullet != "" && (l.indent < codeIndent || !s.followsColon()):
			s.scanItem()
		case l.indent >= codeIndent && l.fence == "":
			s.scanIndentedCode()
		case s.isConflictMark(l):
			s.scanConflictMark()
		case l.headingLevel() > 0:
			level := l.headingLevel()
			b := s.scanLine(Heading)
			b.Level, b.Body = uint8(level), b.Body+level
		case l.isRule():
			s.scanLine(Rule)
		case s.scanDefinition(), s.scanRegion(), s.scanTable():
			// Each reads its block if there is one, since only reading it can tell.
		case l.opensDetails():
			s.scanDetailsStart()
		case l.closesDetails():
			s.scanLine(DetailsEnd)
		default:
			s.scanParagraph()
		}
	}
}

// scanLine starts a block with the current line.
func (s *scanner) scanLine(kind Kind) *Block {
	s.Blocks = append(s.Blocks, Block{})
	b := &s.Blocks[len(s.Blocks)-1]
	b.Kind, b.Start, b.Body, b.Line = kind, s.line.start, s.line.at, s.line.number
	s.take(b)
	return b
}

// take adds the current line to b.
func (s *scanner) take(b *Block) {
	b.End, b.EndLine = s.line.end, s.line.number
	s.advance()
}

func (s *scanner) report(line int, cause Cause, message string) {
	s.Problems = append(s.Problems, Problem{Line: line, Cause: cause, Message: message})
}

// followsColon reports whether a paragraph above announces what is indented below it.
func (s *scanner) followsColon() bool {
	if len(s.Blocks) == 0 {
		return false
	}
	last := s.Blocks[len(s.Blocks)-1]
	return last.Kind == Paragraph && strings.HasSuffix(source.TrimEnd(s.src[:last.End]), ":")
}

func (s *scanner) scanIndentedCode() {
	b := s.scanLine(Verbatim)
	for !s.done() && (s.line.blank() || s.line.indent >= codeIndent) {
		if s.line.blank() {
			s.advance()
		} else {
			s.take(b)
		}
	}
}

func (s *scanner) scanDefinition() bool {
	end := s.define()
	if end > 0 {
		s.takeUntil(s.scanLine(Definition), end)
	}
	return end > 0
}

func (s *scanner) atTable() bool {
	if strings.IndexByte(s.line.text, '|') < 0 {
		return false
	}
	next := s.after(&s.line)
	return next.isTableDelimiter()
}

func (s *scanner) scanTable() bool {
	if !s.atTable() {
		return false
	}
	s.take(s.scanLine(TableHead))
	for strings.Contains(s.line.text, "|") && !s.interrupts(&s.line) && s.line.bullet == "" {
		s.scanLine(Row)
	}
	return true
}

func (s *scanner) scanParagraph() {
	last := s.line
	b := s.scanLine(Paragraph)
	for !s.line.blank() {
		if s.line.underlineLevel() > 0 && !s.partsSides(&s.line) {
			s.scanUnderline(b, &last)
			return
		}
		opensBlock := last.isForeignHeading() || s.interrupts(&s.line) || s.atTable() || s.line.startsList()
		if opensBlock && s.line.indent < codeIndent {
			return
		}
		last = s.line
		s.take(b)
	}
}

// scanUnderline makes a heading of a paragraph's last line. CommonMark would take all its lines.
func (s *scanner) scanUnderline(b *Block, title *line) {
	if b.Line < title.number {
		b.End, b.EndLine = source.BreakBefore(s.src, title.start), title.number-1
		s.Blocks = append(s.Blocks, Block{Start: title.start, Body: title.at, Line: title.number})
		b = &s.Blocks[len(s.Blocks)-1]
	}
	b.Kind, b.Level = Heading, uint8(s.line.underlineLevel())
	s.take(b)
}

// interrupts reports whether a line ends the text above it without a blank line.
func (s *scanner) interrupts(l *line) bool {
	switch {
	case l.headingLevel() > 0, l.isForeignHeading(), l.isRule(), l.isLabel(), l.fence != "":
		return true
	case l.htmlRegion() >= 0, l.opensDetails(), l.closesDetails():
		return true
	}
	return s.opensDefinition(l) || s.isConflictMark(l)
}
