package cite

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// findTrailer chooses between the two places for a trailer. Kubernetes puts it at the very end,
// even after a sub-bullet or code, and always names the author. Others put it after the
// first paragraph, where a reference at the very end belongs to the detail below.
func (e *Entry) findTrailer() {
	base := len(e.Citations)
	found := e.trailerAt(len(e.body))
	isKubernetes := e.Cut || e.last(SIGs) != nil
	isOfSubBullet := false
	if e.multiline && !isKubernetes {
		creditedAtEnd := e.credited()
		isOfSubBullet = found && e.subBulletsCite()
		atEnd := found && !isOfSubBullet && (creditedAtEnd || !markup.EndsInCode(e.body, e.column))
		e.Citations = e.Citations[:base]
		found = e.trailerInHead(atEnd)
		headIsFull := e.credited() && slices.ContainsFunc(e.Citations, func(c Citation) bool { return c.namesChange() })
		endSaysMore := !found || creditedAtEnd && !headIsFull
		if atEnd && endSaysMore {
			e.Citations = e.Citations[:base]
			found = e.trailerAt(len(e.body))
		}
	}
	if !found && (isOfSubBullet || !e.trailerBeforeText()) {
		e.placeEmptyTrailer()
	}
}

// subBulletsCite reports whether a sub-bullet before the last ends in a reference. The last one's is then its own too.
func (e *Entry) subBulletsCite() bool {
	const mostTried = 8
	bullets := markup.SubBullet().FindAllStringIndex(e.body, mostTried)
	base := len(e.Citations)
	defer func() { e.Citations = e.Citations[:base] }()
	for i := 1; i < len(bullets); i++ {
		start, end := bullets[i-1][1], bullets[i][0]
		e.readTrailer(start, start+len(source.TrimEnd(e.body[start:end])))
		if slices.ContainsFunc(e.Citations[base:], func(c Citation) bool { return c.namesChange() }) {
			return true
		}
	}
	return false
}

// placeEmptyTrailer marks where a new trailer would go.
func (e *Entry) placeEmptyTrailer() {
	e.TextEnd = e.headEnd()
	e.trailerEnd = e.TextEnd
}

// trailerAt reads the trailer that ends at the given offset, and reports whether there is one.
func (e *Entry) trailerAt(end int) bool {
	s := source.TrimEnd(strings.TrimSuffix(source.TrimEnd(e.body[e.TextStart:end]), KeepMark))
	end = e.TextStart + len(s)
	base := len(e.Citations)
	e.TextEnd, e.trailerEnd = e.readTrailer(e.TextStart, end), end
	if e.TextEnd < end && !e.endsOpenGroup() {
		return true
	}
	e.Citations, e.TextEnd = e.Citations[:base], end
	if end == len(e.body) {
		e.TextEnd = e.readCutTrailer(e.TextStart, end)
	}
	return e.TextEnd < end
}

// endsOpenGroup reports whether what was read as a trailer is the rest of an unclosed group.
func (e *Entry) endsOpenGroup() bool {
	last := &e.Citations[len(e.Citations)-1]
	return !last.enclosed && last.Sort != SIGs && unclosedGroup(e.body[e.TextStart:e.trailerEnd]) >= 0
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
		upToHere := strings.TrimSuffix(source.TrimEnd(e.body[:end]), ".")
		if strings.HasSuffix(upToHere, ")") && e.trailerAtLineEnd(end) {
			return true
		}
		end, next = source.LineEnd(e.body, next)
	}
	return false
}

// trailerAtLineEnd is trailerAt within a paragraph. Where the sentence goes on in the next line, only
// parentheses can be lifted out of it: "Thanks to [Ann](url)" is no trailer before "for the idea".
func (e *Entry) trailerAtLineEnd(end int) bool {
	base := len(e.Citations)
	if !e.trailerAt(end) {
		return false
	}
	goesOn := opensInLowerCase(e.body[source.SkipSpace(e.body, end):])
	if goesOn && !strings.HasPrefix(source.Trim(e.body[e.TextEnd:end]), "(") {
		e.Citations = e.Citations[:base]
		return false
	}
	return true
}

// trailerBeforeText reads a trailer that other text follows: a Kubernetes one, or any before small print.
func (e *Entry) trailerBeforeText() bool {
	if strings.HasSuffix(e.body, "</span>") {
		return e.trailerAt(max(e.TextStart, strings.LastIndex(e.body, "<span")))
	}
	if !strings.Contains(e.body[e.TextStart:], "), [@") {
		return false
	}
	author := strings.LastIndex(e.body, "), [@")
	_, rest, closed := strings.Cut(e.body[author:], "))")
	if !closed {
		return false
	}
	if _, afterSIGs, ok := strings.Cut(rest, "]"); ok && strings.HasPrefix(rest, " [SIG ") {
		rest = afterSIGs
	}
	return e.trailerAt(len(e.body) - len(rest))
}

// headEnd returns the end of the first paragraph.
func (e *Entry) headEnd() int {
	end, next := source.LineEnd(e.body, e.TextStart)
	for end < len(e.body) {
		lineEnd, after := source.LineEnd(e.body, next)
		if markup.EndsParagraph(source.Trim(e.body[next:lineEnd])) {
			break
		}
		end, next = lineEnd, after
	}
	return e.TextStart + len(source.TrimEnd(e.body[e.TextStart:end]))
}
