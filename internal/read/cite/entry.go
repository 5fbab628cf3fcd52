package cite

import (
	"strings"

	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// KeepMark keeps the note that carries it out of every merge.
const KeepMark = "<!-- notefold:keep -->"

// HasKeepMark reports whether text holds the [KeepMark].
func HasKeepMark(text string) bool { return strings.Contains(text, KeepMark) }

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
	// Cells holds the labels that stand apart from the text: the other cells
	// of a table row, or the word before Symfony's number.
	Cells []string

	body       string
	column     int // How far the body's further lines are indented.
	defs       markup.Definitions
	multiline  bool
	lead       leadShape
	trailerEnd int
	broken     bool    // The trailer was cut inside a group.
	pieces     []piece // Those of the trailer that is being read.
}

// Read splits body, a list item without its bullet, whose further lines are
// indented to the given column.
func (e *Entry) Read(body string, column int, defs markup.Definitions) {
	e.reset(body, column, defs)
	e.split(0)
}

// ReadText splits a text that may open with a bullet.
func (e *Entry) ReadText(text string) {
	text = source.Trim(text)
	if bullet := markup.Bullet(text); len(bullet) == 1 {
		text = text[1:]
	}
	e.Read(text, 0, nil)
}

// Keep reports whether the entry carries the [KeepMark].
func (e *Entry) Keep() bool { return HasKeepMark(e.body) }

func (e *Entry) reset(body string, column int, defs markup.Definitions) {
	*e = Entry{
		body: source.TrimEnd(body), column: column, defs: defs,
		Citations: e.Citations[:0], Cells: e.Cells[:0], pieces: e.pieces[:0],
	}
}

// split reads the text and the citations of the body, from the given offset on.
func (e *Entry) split(at int) {
	at = e.skipMarks(at)
	lineEnd, _ := source.LineEnd(e.body, at)
	e.multiline = lineEnd < len(e.body)
	e.TextStart = e.readLead(at)
	e.findTrailer()

	text := e.body[e.TextStart:e.TextEnd]
	if !e.Cut { // What follows a cut trailer is its ellipsis.
		text += e.fullStop() + e.body[e.trailerEnd:]
	}
	text = strings.ReplaceAll(text, KeepMark, "")
	if e.multiline {
		text = markup.Reindent(text, e.column, 0, "\n")
	}
	text = strings.ReplaceAll(text, source.NBSP, " ")
	e.Text = markup.Inline(source.Trim(text), e.defs)
	e.readInText()
}

// fullStop returns the full stop that closes a trailer, if a further line follows, as in "Moor early (#12).".
func (e *Entry) fullStop() string {
	text, trailer := e.body[e.TextStart:e.TextEnd], e.body[e.TextEnd:e.trailerEnd]
	if e.trailerEnd == len(e.body) || !strings.HasSuffix(trailer, ".") || text == "" {
		return ""
	}
	if strings.ContainsAny(text[len(text)-1:], ".:!?") {
		return ""
	}
	return "."
}

// skipMarks skips white space, a doubled bullet and a ticked box.
func (e *Entry) skipMarks(at int) int {
	at = source.SkipSpace(e.body, at)
	bullet := markup.Bullet(e.body[at:])
	isDoubled := len(bullet) == 1 && at+1 < len(e.body) && !SpeaksOfSign(e.body[at+1:])
	if isDoubled && !e.hasSibling(at, bullet) {
		at = source.SkipSpace(e.body, at+len(bullet))
	}
	if strings.HasPrefix(e.body[at:], "[x] ") || strings.HasPrefix(e.body[at:], "[X] ") {
		at = source.SkipSpace(e.body, at+len("[x] "))
	}
	return at
}

// hasSibling reports whether the bullet at this offset opens a list of several items. Then it is no slip.
func (e *Entry) hasSibling(at int, bullet string) bool {
	for _, next := source.LineEnd(e.body, at); next < len(e.body); {
		column, first := source.Indent(e.body, next, 0)
		if column <= e.column && markup.Bullet(e.body[first:]) == bullet {
			return true
		}
		_, next = source.LineEnd(e.body, first)
	}
	return false
}

// credited reports whether the entry names an author.
func (e *Entry) credited() bool { return e.last(Author) != nil }
