package cite

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
)

// findTrailer chooses between the two places for a trailer. Kubernetes puts it
// at the very end, even after a sub-bullet. Others put it on the opening line,
// where a reference at the very end belongs to the detail below.
func (e *Entry) findTrailer() {
	base := len(e.Citations)
	forget := func() { e.Citations, e.Cut, e.broken = e.Citations[:base], false, false }
	forget()
	found := e.trailerAt(len(e.body))
	if e.lines && (!found || !e.credited() && !e.Cut) {
		forget()
		found = e.trailerInHead(found) || found && e.trailerAt(len(e.body))
	}
	if !found && !e.trailerWithin() {
		e.TextEnd = e.headEnd()
		e.trailerEnd = e.TextEnd
	}
}

// trailerAt reads the trailer that ends at the given offset, if there is one.
func (e *Entry) trailerAt(end int) bool {
	s := source.TrimEnd(e.body[e.TextStart:end])
	if strings.HasSuffix(s, ">") {
		s = source.TrimEnd(strings.TrimSuffix(s, KeepMark))
	}
	end = e.TextStart + len(s)
	e.trailerEnd = end
	if e.TextEnd = e.readTrailer(e.TextStart, end); e.TextEnd == end || e.endsOpenGroup() {
		return e.retryAsCut(end)
	}
	return true
}

// endsOpenGroup reports whether what was read as a trailer is the rest of an unclosed group.
func (e *Entry) endsOpenGroup() bool {
	last := &e.Citations[len(e.Citations)-1]
	return !last.enclosed && last.Sort != SIGs && unclosedGroup(e.body[e.TextStart:e.trailerEnd]) >= 0
}

// retryAsCut forgets the trailer that was read, and looks for one that is cut off.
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
	if !strings.Contains(e.body[e.TextStart:], "), [@") {
		return false
	}
	author := strings.LastIndex(e.body, "), [@")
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
