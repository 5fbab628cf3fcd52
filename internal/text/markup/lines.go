package markup

import (
	"iter"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// This file reads the lines of one note: which open a block, and which are code.

// Fence returns the run of three or more backticks or tildes that opens or
// closes a code block on this line, which is given without its indentation.
func Fence(line string) string {
	if !strings.HasPrefix(line, "```") && !strings.HasPrefix(line, "~~~") {
		return ""
	}
	rest := strings.TrimLeft(line, line[:1])
	if line[0] == '`' && strings.Contains(rest, "`") {
		return "" // It is a code span.
	}
	return line[:len(line)-len(rest)]
}

// ClosesFence reports whether a line, given without its indentation, closes a fence.
// Generators append the note's trailer to that line.
func ClosesFence(line, fence string) bool {
	rest := source.Trim(strings.TrimLeft(line, fence[:1]))
	return strings.HasPrefix(line, fence) && (rest == "" || rest[0] == '(')
}

// Bullet returns the list marker that opens line, which is given without its
// indentation: "-", "*", "+" or a number with its "." or ")".
func Bullet(line string) string {
	const mostDigits = 9
	digits := 0
	for digits < min(len(line), mostDigits) && '0' <= line[digits] && line[digits] <= '9' {
		digits++
	}
	if digits == len(line) || !endsMarker(line[digits], digits > 0) {
		return ""
	}
	marker, rest := line[:digits+1], line[digits+1:]
	if rest == "" || source.SkipSpace(rest, 0) > 0 {
		return marker
	}
	return ""
}

func endsMarker(c byte, numbered bool) bool {
	if numbered {
		return c == '.' || c == ')'
	}
	return c == '-' || c == '*' || c == '+'
}

var blockTag = lazy.Pattern(`(?i)^</?(?:` + blockElements + `)\b`)

// EndsParagraph reports whether a line, given without its indentation, is no part of the paragraph above it.
func EndsParagraph(line string) bool {
	if line == "" {
		return true
	}
	switch line[0] {
	case '|', '>', '\\': // A table, a quotation, or a block that Contain has escaped.
		return true
	case '[':
		return definitionLine().MatchString(line)
	case '<':
		return blockTag().MatchString(line)
	case '#':
		return strings.HasPrefix(strings.TrimLeft(line, "#"), " ")
	}
	return Bullet(line) != "" || Fence(line) != ""
}

// codeIndent is how far a line is indented to be code without a fence.
const codeIndent = 4

// A line is one line of a note, without the white space at its end.
type line struct {
	// column is the width of the indentation. Within code, only the code block's own counts as that.
	column int
	text   string
	isCode bool   // It stands in a code block, or is one of its fences.
	fence  string // The fence that is open after it.
}

// linesOf yields the lines of a note whose lines after the first are indented to the given column.
func linesOf(text string, column int) iter.Seq[line] {
	return func(yield func(line) bool) {
		r := lineReader{itemColumn: column}
		for start := 0; ; {
			end, next := source.LineEnd(text, start)
			if !yield(r.read(text[start:end], start == 0)) || end == len(text) {
				return
			}
			start = next
		}
	}
}

// CodeLines yields the lines within the code blocks of a note, without their fences and the blocks' indentation.
func CodeLines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for l := range linesOf(text, 0) {
			if l.isCode && Fence(l.text) == "" && !yield(l.text) {
				return
			}
		}
	}
}

// A lineReader holds what the lines so far mean for the next.
type lineReader struct {
	itemColumn    int // Where the text of the note begins.
	subItemColumn int // Where the text of the last sub-bullet begins, or 0.
	fence         string
	fenceColumn   int
	inParagraph   bool
}

func (r *lineReader) read(whole string, first bool) line {
	raw := source.TrimEnd(whole)
	column, at := source.Indent(raw, 0, 0)
	l := line{column: column, text: raw[at:]}
	if first {
		l.column = r.itemColumn
	}
	opensBlock := l.text != "" && !r.inParagraph && r.fence == ""
	if opensBlock && l.column < r.subItemColumn {
		r.subItemColumn = 0
	}
	codeColumn := max(r.itemColumn, r.subItemColumn) + codeIndent
	switch bullet := Bullet(l.text); {
	case r.fence != "" && ClosesFence(l.text, r.fence):
		l.isCode, r.fence = true, ""
	case r.fence != "":
		l = codeLine(raw, r.fenceColumn)
		if l.text != "" {
			l.text += whole[len(raw):] // In code, the spaces that end a line count too.
		}
	case Fence(l.text) != "":
		l.isCode, r.fence, r.fenceColumn = true, Fence(l.text), l.column
	case bullet != "": // Even a deep one is more often a slip than code.
		r.subItemColumn = l.column + len(bullet) + 1
	case !r.inParagraph && l.column >= codeColumn:
		l = codeLine(raw, codeColumn)
	}
	l.fence, r.inParagraph = r.fence, l.text != "" && !l.isCode
	return l
}

// codeLine reads a line of a code block that is indented to the given column. Deeper white space is code.
func codeLine(raw string, blockColumn int) line {
	column, at := 0, 0
	for column < blockColumn && at < len(raw) {
		width := 1
		if strings.HasPrefix(raw[at:], source.NBSP) {
			width = len(source.NBSP)
		}
		nextColumn, next := source.Indent(raw[:at+width], at, column)
		if next == at {
			break
		}
		column, at = nextColumn, next
	}
	return line{column: column, text: raw[at:], isCode: true}
}

// EndsInCode reports whether the last line of a note is indented code, or stands in a fence that is never closed.
func EndsInCode(text string, column int) bool {
	var last, previous line
	for l := range linesOf(text, column) {
		previous, last = last, l
	}
	closesFence := previous.fence != "" && last.fence == ""
	return last.isCode && !closesFence
}

// Reindent returns a note with its lines after the first moved from one column to another,
// joined by newline, and without trailing spaces. Tabs become spaces, except within code.
func Reindent(text string, from, to int, newline string) string {
	firstEnd, _ := source.LineEnd(text, 0)
	if firstEnd == len(text) {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	first := true
	for l := range linesOf(text, from) {
		switch {
		case first:
			out.WriteString(source.TrimEnd(text[:firstEnd]))
			first = false
		case l.text == "":
			out.WriteString(newline)
		default:
			out.WriteString(newline)
			out.WriteString(strings.Repeat(" ", max(l.column-from, 0)+to))
			out.WriteString(l.text)
		}
	}
	return out.String()
}

// WithoutLoneBullet removes the bullet that opens a text, unless it is the first of a list.
func WithoutLoneBullet(text string) string {
	bullet := Bullet(text)
	if len(bullet) != 1 || text == bullet || strings.Contains(text, "\n"+bullet) {
		return text
	}
	return source.Trim(text[len(bullet):])
}
