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
	at := skipMarks(e.body, 0)
	end, _ := source.LineEnd(e.body, at)
	e.lines = end < len(e.body)
	e.setText(e.tidy(e.split(at), column))
}

// ReadTidyLine is Read for a single line of which [IsTidy] holds.
func (e *Entry) ReadTidyLine(body string, defs markup.Definitions) {
	e.reset(body, defs)
	e.setText(e.split(skipMarks(e.body, 0)))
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
	e.body, e.defs, e.lines = source.TrimEnd(body), defs, false
	e.Citations = e.Citations[:0]
	e.Cells = e.Cells[:0]
}

// skipMarks skips white space, a doubled bullet and a ticked box.
func skipMarks(body string, at int) int {
	if at = source.SkipSpace(body, at); strings.HasPrefix(body[at:], "- ") {
		at = source.SkipSpace(body, at+len("- "))
	}
	if strings.HasPrefix(body[at:], "[x] ") || strings.HasPrefix(body[at:], "[X] ") {
		at = source.SkipSpace(body, at+len("[x] "))
	}
	return at
}

// split reads the citations around the text from offset at on, and returns that text.
func (e *Entry) split(at int) string {
	e.TextStart = e.readLead(at)
	e.findTrailer()
	text := e.body[e.TextStart:e.TextEnd]
	if !e.Cut && e.trailerEnd < len(e.body) { // What follows a cut trailer is its ellipsis.
		text += e.body[e.trailerEnd:]
	}
	return text
}

// tidy returns text without its indentation, [KeepMark] and non-breaking spaces.
func (e *Entry) tidy(text string, column int) string {
	text = strings.ReplaceAll(text, KeepMark, "")
	if e.lines {
		text = source.Reindent(text, column, 0, "\n")
	}
	return strings.ReplaceAll(text, source.NBSP, " ")
}

// IsTidy reports whether text holds no [KeepMark] and no non-breaking space.
func IsTidy(text string) bool { return !HasKeepMark(text) && !strings.Contains(text, source.NBSP) }

func (e *Entry) setText(text string) {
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
func HasKeepMark(text string) bool { return strings.Contains(text, KeepMark) }
