package cite

import (
	"strings"

	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
)

// An Entry is a note's source, split into text and citations. One Entry may
// read many notes in turn; each reading overwrites the last.
type Entry struct {
	// Text is the note without bullet, citations and indentation. Its lines end
	// in LF and its reference links are inline.
	Text string
	// TextStart and TextEnd are the offsets in the source of the text that
	// precedes the trailer.
	TextStart, TextEnd int
	Citations          []Citation
	// Cut is set where the trailer, or what followed it, was cut off.
	Cut bool
	// Cells holds the other cells of a table row.
	Cells []string

	body       string
	defs       markup.Definitions
	lines      bool // The body has several.
	trailerEnd int
	broken     bool // The trailer was cut inside a group.
	pieces     []piece
}

// Read splits body, a list item without its bullet, whose further lines are
// indented to the given column.
func (e *Entry) Read(body string, column int, defs markup.Definitions) {
	e.reset(body, defs)
	e.readSpan(0, column)
}

// ReadText splits a text that may open with a bullet.
func (e *Entry) ReadText(text string) {
	text = source.Trim(text)
	if bullet := markup.Bullet(text); len(bullet) == 1 {
		text = text[1:]
	}
	e.Read(text, 0, nil)
}

func (e *Entry) reset(body string, defs markup.Definitions) {
	e.body, e.defs, e.Citations, e.Cells = source.TrimEnd(body), defs, e.Citations[:0], e.Cells[:0]
}

// readSpan reads the body from offset at on.
func (e *Entry) readSpan(at, column int) {
	at = source.SkipSpace(e.body, at)
	for _, mark := range [...]string{"- ", "[x] ", "[X] "} { // A doubled bullet, or a ticked box.
		if strings.HasPrefix(e.body[at:], mark) {
			at = source.SkipSpace(e.body, at+len(mark))
		}
	}
	end, _ := source.LineEnd(e.body, at)
	e.lines, e.TextStart = end < len(e.body), e.readLead(at)
	e.findTrailer()
	text := e.body[e.TextStart:e.TextEnd]
	if !e.Cut { // What follows a cut trailer is its ellipsis.
		text += e.body[e.trailerEnd:]
	}
	if strings.IndexByte(text, '<') >= 0 {
		text = strings.ReplaceAll(text, KeepMark, "")
	}
	if e.lines {
		text = source.Reindent(text, column, 0, "\n")
	}
	if strings.IndexByte(text, source.NBSP[0]) >= 0 {
		text = strings.ReplaceAll(text, source.NBSP, " ")
	}
	e.Text = markup.Inline(source.Trim(text), e.defs)
	e.readText(e.Text)
}

// credited reports whether the entry names an author.
func (e *Entry) credited() bool {
	for i := range e.Citations {
		if e.Citations[i].Sort == Author {
			return true
		}
	}
	return false
}

// Keep reports whether the entry carries the [KeepMark].
func (e *Entry) Keep() bool { return HasKeepMark(e.body) }

// HasKeepMark reports whether text holds the [KeepMark].
func HasKeepMark(text string) bool {
	return strings.IndexByte(text, '<') >= 0 && strings.Contains(text, KeepMark)
}
