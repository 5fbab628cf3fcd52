package cite

import (
	"slices"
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
	if e.trailerEnd < len(e.body) {
		text += e.body[e.trailerEnd:]
		if e.Cut {
			text = e.body[e.TextStart:e.TextEnd]
		}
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

// findTrailer chooses between the two places for a trailer. Kubernetes puts it
// at the very end, even after a sub-bullet. Others put it on the opening line,
// where a reference at the very end belongs to the detail below.
func (e *Entry) findTrailer() {
	base := len(e.Citations)
	atEnd := func() bool {
		e.Citations, e.Cut, e.broken = e.Citations[:base], false, false
		return e.trailerAt(len(e.body))
	}
	found := atEnd()
	if !e.lines || found && (e.credited() || e.Cut) {
		if found || e.trailerWithin() {
			return
		}
	} else {
		e.Citations, e.Cut, e.broken = e.Citations[:base], false, false
		if e.trailerInHead(found) || atEnd() || e.trailerWithin() {
			return
		}
	}
	e.TextEnd = e.headEnd()
	e.trailerEnd = e.TextEnd
}

// trailerAt reads the trailer that ends at the given offset, if there is one.
func (e *Entry) trailerAt(end int) bool {
	s := source.TrimEnd(e.body[e.TextStart:end])
	end = e.TextStart + len(source.TrimEnd(strings.TrimSuffix(s, KeepMark)))
	e.trailerEnd = end
	if e.TextEnd = e.readTrailer(e.TextStart, end); e.TextEnd == end || e.opensGroup(e.TextEnd) {
		return e.retryAsCut(end)
	}
	return true
}

// opensGroup reports whether what was read as a trailer is the rest of an unclosed group.
func (e *Entry) opensGroup(start int) bool {
	last := e.Citations[len(e.Citations)-1]
	return !last.enclosed && last.Sort != SIGs && start > 0 && unclosedGroup(e.body[e.TextStart:e.trailerEnd]) >= 0
}

func (e *Entry) retryAsCut(end int) bool {
	e.Citations = slices.DeleteFunc(e.Citations, func(c Citation) bool { return c.start >= e.TextStart && c.end > 0 })
	e.TextEnd = end
	if end == len(e.body) {
		e.TextEnd = e.readCutTrailer(e.TextStart, end)
	}
	return e.TextEnd < end
}

// trailerInHead reads a trailer that closes the first paragraph or a line of it.
func (e *Entry) trailerInHead(anotherAtEnd bool) bool {
	const mostLines = 8 // Each try may read back over all the lines before.
	headEnd := e.headEnd()
	if headEnd < len(e.body) && e.trailerAt(headEnd) {
		return true
	}
	if anotherAtEnd && headEnd == len(e.body) {
		return false
	}
	end, next := source.LineEnd(e.body, e.TextStart)
	for line := 0; line < mostLines && end < headEnd; line++ {
		if s := strings.TrimSuffix(source.TrimEnd(e.body[:end]), "."); strings.HasSuffix(s, ")") && e.trailerAt(end) {
			return true
		}
		end, next = source.LineEnd(e.body, next)
	}
	return false
}

// trailerWithin reads a trailer that other text follows: a Kubernetes one, or any before small print.
func (e *Entry) trailerWithin() bool {
	if strings.HasSuffix(e.body, "</span>") {
		return e.trailerAt(max(e.TextStart, strings.LastIndex(e.body, "<span")))
	}
	if strings.IndexByte(e.body[e.TextStart:], '@') < 0 {
		return false
	}
	author := strings.LastIndex(e.body, "), [@")
	if author < e.TextStart {
		return false
	}
	n := strings.Index(e.body[author:], "))")
	if n < 0 {
		return false
	}
	end := author + n + len("))")
	if rest := e.body[end:]; strings.HasPrefix(rest, " [SIG ") {
		end += strings.IndexByte(rest, ']') + 1
	}
	return e.trailerAt(end)
}

// headEnd returns the end of the first paragraph.
func (e *Entry) headEnd() int {
	if !e.lines {
		return len(e.body)
	}
	end, next := source.LineEnd(e.body, e.TextStart)
	for end < len(e.body) {
		lineEnd, after := source.LineEnd(e.body, next)
		line := source.Trim(e.body[next:lineEnd])
		if line == "" || markup.Bullet(line) != "" || markup.Fence(line) != "" || strings.IndexByte(`|>\`, line[0]) >= 0 {
			break
		}
		end, next = lineEnd, after
	}
	return e.TextStart + len(source.TrimEnd(e.body[e.TextStart:end]))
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

// HasTrailer reports whether citations follow the text.
func (e *Entry) HasTrailer() bool { return e.trailerEnd > e.TextEnd }

// Keep reports whether the entry carries the [KeepMark].
func (e *Entry) Keep() bool { return HasKeepMark(e.body) }

// HasKeepMark reports whether text holds the [KeepMark].
func HasKeepMark(text string) bool {
	return strings.IndexByte(text, '<') >= 0 && strings.Contains(text, KeepMark)
}
