package cite

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A trailer is read in two steps. Going backwards from the end of a line, we
// collect pieces for as long as they could be part of one. Going forwards
// again, we choose the first piece that is not part of the sentence: "#12" is
// a trailer in "Faster start #12" and a mention in "Undo the effect of #12".

type pieceKind uint8

const (
	group    pieceKind = iota + 1 // Citations in parentheses or brackets.
	single                        // One citation outside them.
	glue                          // A word that has a glueRole.
	comma                         // A comma, dash or the like.
	fullStop                      // It may end the text, or the trailer.
	opening                       // A bracket, which is a token but never a piece.
	closing
)

type piece struct {
	markup.Span
	kind pieceKind
	role glueRole
	// first is the index of the piece's first citation, or of the next one if it holds none.
	first int
}

// readTrailer appends the citations that close e.body[floor:end], and returns
// where they start, or end if there are none.
func (e *Entry) readTrailer(floor, end int) int {
	base := len(e.Citations)
	e.collectPieces(floor, end)
	if len(e.pieces) > 0 {
		e.readIntros(e.Citations[e.pieces[0].first:], e.pieces[0].Start)
	}
	for i, p := range e.pieces {
		before := source.TrimEnd(e.body[floor:p.Start])
		if p.first == len(e.Citations) || before == "" || !e.opensTrailer(i, before) {
			continue
		}
		if e.followsSeparator(i) {
			before = source.TrimEnd(e.body[floor:e.pieces[i-1].Start])
		}
		e.Citations = slices.Delete(e.Citations, base, p.first)
		if i > 0 { // The pieces before it belong to the sentence, and introduce nothing.
			e.readIntros(e.Citations[base:], p.Start)
		}
		return floor + len(before)
	}
	e.Citations = e.Citations[:base]
	return end
}

// followsSeparator reports whether a comma or dash only sets piece i apart from the text. Parentheses
// need neither, so in "Bind the key - (#5)" the dash is a word. cocogitto puts one before its commit.
func (e *Entry) followsSeparator(i int) bool {
	if i == 0 || e.pieces[i-1].kind != comma {
		return false
	}
	p := e.pieces[i]
	return p.kind != group || e.Citations[p.first].Sort == Commit
}

// collectPieces fills e.pieces with what could be a trailer at the end of
// e.body[floor:end], and appends the citations in them. Both are in the order of the text.
func (e *Entry) collectPieces(floor, end int) {
	base := len(e.Citations)
	e.pieces = e.pieces[:0]
	e.collectBackwards(floor, end)
	slices.Reverse(e.Citations[base:])
	slices.Reverse(e.pieces)
	for i := range e.pieces {
		e.pieces[i].first = len(e.Citations) - (e.pieces[i].first - base)
	}
}

// collectBackwards is collectPieces in reverse order. The field first of each
// piece holds how many citations the entry had once the piece was read.
func (e *Entry) collectBackwards(floor, end int) {
	var closers []byte                 // The brackets that are open, the outermost first.
	var groupEnd, citationsAfter int   // Of the outermost group.
	var credited, creditedOutside bool // An author was found, and one was found before that group.
	for {
		s := source.TrimEnd(e.body[floor:end])
		t := e.lastToken(s, position{inGroup: len(closers) > 0, creditedLater: creditedOutside})
		if t.length == 0 {
			return
		}
		span := markup.Span{Start: floor + len(s) - t.length, End: floor + len(s)}
		end = span.Start
		switch t.kind {
		case closing:
			if len(closers) == 0 {
				groupEnd, citationsAfter, creditedOutside = span.End, len(e.Citations), credited
			}
			closers = append(closers, t.bracket)
		case opening:
			isMatched := len(closers) > 0 && closers[len(closers)-1] == t.bracket
			if !isMatched || citationsAfter == len(e.Citations) {
				return
			}
			closers = closers[:len(closers)-1]
			t.kind, span.End = group, groupEnd
		case single:
			c := &e.Citations[len(e.Citations)-1]
			c.start, c.end, c.enclosed = span.Start, span.End, len(closers) > 0
			credited = credited || c.Sort == Author
		}
		if len(closers) == 0 {
			e.pieces = append(e.pieces, piece{Span: span, kind: t.kind, role: t.role, first: len(e.Citations)})
		}
	}
}

// opensTrailer reports whether the sentence has ended before piece i, given the text up to there.
func (e *Entry) opensTrailer(i int, before string) bool {
	p := e.pieces[i]
	c := &e.Citations[p.first]
	switch {
	case p.kind == glue:
		return e.glueOpensTrailer(i, before)
	case p.kind != group && p.kind != single:
		return false
	case c.Sort == Author:
		return e.authorOpensTrailer(i, before)
	case p.kind == group, c.Sort == SIGs:
		return true
	case c.Sort == Commit && c.form == bare:
		return false // "Update the digest to 7918f67".
	}
	return e.referenceOpensTrailer(i, before)
}

// glueOpensTrailer is opensTrailer for a word such as "by", "closes" or "in".
func (e *Entry) glueOpensTrailer(i int, before string) bool {
	p, next := e.pieces[i], e.pieces[i+1] // A citation follows, so there is a next piece.
	c := &e.Citations[p.first]
	switch {
	case c.Sort == Author:
		endsSentence := !needsAgent(before) || e.refFollows(i)
		return p.role == credits && endsSentence && !endsInOneWordBullet(before)
	case p.role == locates: // As GitHub writes it, and unlike "introduced in".
		return c.form == address && next.kind == single && !strings.HasSuffix(before, "ed")
	}
	// After a colon the word is the note's verb, as in "V8: cherry-pick 941bedf".
	opensClause := endsClause(before) && !strings.HasSuffix(before, ":")
	introducesRef := p.role == names || p.role.introduces()
	return introducesRef && opensClause && next.kind != fullStop
}

// needsAgent reports whether a sentence would be left hanging without the "by @ann"
// that follows it, as "Mend a crash reported" and "This is" would.
func needsAgent(before string) bool {
	word := strings.ToLower(lastWord(before))
	return strings.HasSuffix(word, "ed") || passiveWords.Has(word)
}

// endsInOneWordBullet reports whether s ends in a sub-bullet such as "- Added", which says nothing without its credit.
func endsInOneWordBullet(s string) bool {
	rest := source.TrimEnd(strings.TrimSuffix(s, lastWord(s)))
	bullet := lastWord(rest)
	lineBreak := strings.TrimRight(strings.TrimSuffix(rest, bullet), " \t")
	return markup.Bullet(bullet) != "" && strings.ContainsAny(tail(lineBreak, 1), "\r\n")
}

var passiveWords = lazy.Words("is are was were written found made done")

// authorOpensTrailer is opensTrailer for a piece that starts with an author.
func (e *Entry) authorOpensTrailer(i int, before string) bool {
	p := e.pieces[i]
	c := &e.Citations[p.first]
	switch {
	case c.form == phrased:
		return isFullName(c.Name) || e.lead != noLead // Not "Allow commands (contributed by extensions)".
	case p.kind == group && c.form == bare && !isBot(c.Name):
		return !e.refFollows(i) // In "Fix nesting (@media) (#12)" the text ends in an at-rule.
	case p.kind == group:
		return true
	case e.lead != noLead && strings.HasSuffix(before, " -"):
		return true // PostgREST: "#12, Text - @ann".
	}
	isLinkedLogin := c.form != bare && c.hasAt()
	if isLinkedLogin && endsClause(before) {
		return !strings.HasSuffix(before, ":") // "Follow us: [@ferry](url)" names its subject.
	}
	if i > 0 && e.pieces[i-1].kind == glue || endsInLeadingWord(before) {
		return false // "Skip the checks for @tide[bot]".
	}
	if isLinkedLogin && e.lead == numberLead {
		return true // "[#12](url) Text [@ann](url)".
	}
	// release-drafter: "Text @ann (#12)". Only a name that cannot be a word of the sentence
	// counts, since "Allow a nested @media (#12)" has the same shape. A link proves
	// nothing here, because conventional-changelog links whatever follows an "@".
	standsApart := isBot(c.Name) || strings.HasSuffix(before, ".")
	return standsApart && e.refFollows(i) && e.pieces[i+1].kind == group
}

// nearby bounds the look at the citations after a piece, which keeps a huge list of mentions linear.
const nearby = 8

// refFollows reports whether a number or a commit stands close after piece i.
func (e *Entry) refFollows(i int) bool {
	if i+1 == len(e.pieces) {
		return false
	}
	later := e.Citations[e.pieces[i+1].first:]
	return slices.ContainsFunc(later[:min(len(later), nearby)], func(c Citation) bool { return c.IsRef() })
}

// referenceOpensTrailer is opensTrailer for a reference or a ticket outside parentheses.
func (e *Entry) referenceOpensTrailer(i int, before string) bool {
	c, later := &e.Citations[e.pieces[i].first], e.Citations[e.pieces[i].first+1:]
	isEnclosedNumber := func(c Citation) bool { return c.Sort == Number && c.enclosed && c.intro == "" }
	if isNameByte(e.body[c.start-1]) && e.body[c.start-1] != '.' {
		return false // It is the end of a word, as in "org/repo[#12](url)".
	}
	mayBeMention := c.form == bare || strings.HasSuffix(before, ":")
	if mayBeMention && slices.ContainsFunc(later[:min(len(later), nearby)], isEnclosedNumber) {
		return false // "Rework #12 (#34)", or "More details: url (#34)".
	}
	if c.form == defined && c.Ref.URL == "" {
		// Without a definition, the brackets of "[#12]" set it apart as parentheses do.
		return !endsInLeadingWord(before)
	}
	if c.form != bare && len(later) > 0 && later[0].Sort == Author {
		// A generator credits a login after any title. "A fix for [#12](url) (Ann Lee)" was written by hand.
		return later[0].form != listed || !endsInLeadingWord(before)
	}
	previous := i - 1
	if previous > 0 && e.pieces[previous].kind == comma && e.pieces[previous-1].kind == single {
		previous--
	}
	if previous < 0 {
		return !endsInLeadingWord(before)
	}
	switch p := e.pieces[previous]; p.kind {
	case glue: // In mid-sentence "references" is a noun: "Allow circular references #12".
		return lastWord(before) == "references"
	case single: // That one was found to be a mention, so the list goes on, unless the style changes.
		return e.Citations[p.first].form != c.form
	}
	return true
}

// leadingWords make the citation after them part of the sentence.
var leadingWords = lazy.Words(`for with on at as after before since or than into like the a is was bug request
	regression colour color revert reverts reverted reapply undo address addresses implement implements merge port
	fixing also per about reverting replaces supersedes completes`)

func endsInLeadingWord(s string) bool { return leadingWords.Has(strings.ToLower(lastWord(s))) }

// endsClause reports whether s ends in punctuation. The parentheses of "count()" are none.
func endsClause(s string) bool {
	last, _ := utf8.DecodeLastRuneInString(s)
	return strings.ContainsRune(".,;:!?)]-。", last) && !strings.HasSuffix(s, "()")
}
