package cite

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
)

// A trailer is read in two steps. Going backwards from the end of a line, we
// collect pieces for as long as they could be part of one. Going forwards
// again, we choose the first piece that is not part of the sentence: "#12" is
// a trailer in "Faster start #12" and a mention in "Undo the effect of #12".

// KeepMark keeps the note that carries it out of every merge.
const KeepMark = "<!-- notefold:keep -->"

// A glueRole says what a word may do in a trailer.
type glueRole uint8

const (
	credits glueRole = iota + 1 // It introduces an author.
	points                      // It introduces a reference, if it opens a clause.
	locates                     // It introduces an address.
	joins                       // It stands between citations.
)

// roleOf returns the role of a word in any case, or 0 if it has no place in a trailer.
func roleOf(word string) glueRole {
	var lower [len("contributed")]byte
	if len(word) > len(lower) {
		return 0
	}
	for i := range len(word) {
		lower[i] = word[i] | 0x20
	}
	switch string(lower[:len(word)]) {
	case "by", "thanks", "thanks:", "contributed":
		return credits
	case "pr", "prs", "pr:", "see", "close", "closes", "closed", "fix", "fixes", "fixed", "resolves",
		"ref", "refs", "refs:", "issue", "issues", "commit", "backport", "backports", "cherry-pick":
		return points
	case "in":
		return locates
	case "and", "of", "to", "via", "cherry", "picked", "from", "&":
		return joins
	}
	return 0
}

var (
	// leadingWords make the reference after them part of the sentence.
	leadingWords = set("for", "with", "on", "at", "as", "after", "before", "since", "or", "than", "into", "like",
		"bug", "request", "regression", "revert", "reverts", "reverted", "reapply", "undo", "address", "addresses",
		"implement", "implements", "merge", "port", "fixing", "the", "a", "is", "was", "colour", "color")
)

type pieceKind uint8

const (
	group   pieceKind = iota // Citations in parentheses or brackets.
	single                   // One citation outside them.
	glue                     // A word that has a glueRole.
	comma                    // A comma, dash or the like.
	opening                  // A bracket, which is a token but never a piece.
	closing
	fullStop // It may end the text, or the trailer.
)

type piece struct {
	markup.Span
	kind pieceKind
	role glueRole
	// first is the index, counted from the end, of the piece's first citation.
	first int
}

// readTrailer appends the citations that close e.body[floor:end], and returns
// where they start, or end if there are none.
func (e *Entry) readTrailer(floor, end int) int {
	base := len(e.Citations)
	e.collectPieces(floor, end)
	for i := len(e.pieces) - 1; i >= 0; i-- {
		if e.opensTrailer(i, floor, base) {
			e.Citations = e.Citations[:e.pieces[i].first+1]
			slices.Reverse(e.Citations[base:])
			if i+1 < len(e.pieces) && e.pieces[i+1].kind == comma {
				i++
			}
			return floor + len(source.TrimEnd(e.body[floor:e.pieces[i].Start]))
		}
	}
	e.Citations = e.Citations[:base]
	return end
}

// collectPieces fills e.pieces and e.Citations, last first.
func (e *Entry) collectPieces(floor, end int) {
	e.pieces = e.pieces[:0]
	if end-floor > 1<<12 { // Perhaps a chore that cites thousands.
		e.Citations = slices.Grow(e.Citations, min(strings.Count(e.body[floor:end], ", #"), 1<<20)+1)
	}
	closers := make([]byte, 0, 8)
	var groupEnd, afterGroup int // For the outermost open group: its end, and how many citations follow it.
	for s := e.body[floor:end]; ; {
		s = source.TrimEnd(s)
		n := len(e.Citations)
		if n == cap(e.Citations) { // Storing the slice each time is slow while the collector runs.
			e.Citations = slices.Grow(e.Citations, 4)
		}
		c := &e.Citations[:n+1][n]
		t := e.lastToken(s, c)
		start, stop := floor+len(s)-t.length, floor+len(s)
		s = s[:len(s)-t.length]
		switch {
		case t.length == 0:
			return
		case t.kind == closing:
			if len(closers) == 0 {
				groupEnd, afterGroup = stop, len(e.Citations)
			}
			closers = append(closers, t.bracket)
			continue
		case t.kind == opening:
			if len(closers) == 0 || closers[len(closers)-1] != t.bracket || afterGroup == len(e.Citations) {
				return
			}
			if closers = closers[:len(closers)-1]; len(closers) == 0 {
				e.pieces = append(e.pieces, piece{Span: markup.Span{Start: start, End: groupEnd}, kind: group, first: len(e.Citations) - 1})
			}
			continue
		case t.kind == single:
			e.Citations = e.Citations[:n+1]
			c.start, c.end, c.enclosed = start, stop, len(closers) > 0
		}
		if len(closers) == 0 {
			e.pieces = append(e.pieces, piece{markup.Span{Start: start, End: stop}, t.kind, t.role, len(e.Citations) - 1})
		}
	}
}

// opensTrailer reports whether the sentence has ended before piece i.
func (e *Entry) opensTrailer(i, floor, base int) bool {
	p := &e.pieces[i]
	if p.first < base {
		return false
	}
	before := source.TrimEnd(e.body[floor:p.Start])
	if before == "" {
		return false
	}
	c, later := &e.Citations[p.first], e.Citations[base:p.first]
	switch {
	case p.kind == glue && c.Sort == Author:
		return p.role == credits
	case p.kind == glue && p.role == locates: // As GitHub writes it, and unlike "introduced in".
		return c.form == address && e.pieces[i-1].kind == single && !strings.HasSuffix(before, "ed")
	case p.kind == glue:
		return p.role == points && endsClause(before) && e.pieces[i-1].kind != fullStop
	case p.kind == group && c.Sort == Author && c.form == bare:
		// In "Fix nesting (@media) (#12)" the text ends in an at-rule.
		return !slices.ContainsFunc(later, func(l Citation) bool { return l.IsRef() && l.start >= p.End })
	case p.kind == group:
		return true
	case p.kind != single:
		return false
	case c.Sort == SIGs:
		return true
	case c.Sort == Author:
		return c.form != bare && strings.HasPrefix(c.label, "@") && endsClause(before)
	case c.Sort == Commit && c.form == bare:
		return false // "Update the digest to 7918f67".
	}
	return e.endsSentence(i, before, later)
}

// endsSentence is opensTrailer for a reference outside parentheses.
func (e *Entry) endsSentence(i int, before string, later []Citation) bool {
	c := &e.Citations[e.pieces[i].first]
	for _, l := range later[max(0, len(later)-4):] {
		if l.Sort == Number && l.enclosed && c.form == bare {
			return false // "Rework #12 (#34)".
		}
	}
	if c.form != bare && len(later) > 0 && later[len(later)-1].Sort == Author {
		return true
	}
	for j := i + 1; j < min(i+3, len(e.pieces)); j++ {
		switch p := e.pieces[j]; p.kind {
		case glue:
			return false
		case single: // It was found to be a mention, so the list goes on, unless the style changes.
			return e.Citations[p.first].form != c.form
		case group, fullStop:
			return true
		case comma:
			if j+1 == len(e.pieces) || e.pieces[j+1].kind != single {
				return true
			}
		}
	}
	return !leadingWords[strings.ToLower(before[wordStart(before):])]
}

func endsClause(s string) bool {
	return strings.IndexByte(".,;:!?)]-\n", s[len(s)-1]) >= 0 || strings.HasSuffix(s, "。")
}
