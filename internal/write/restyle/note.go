package restyle

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A draft is one note as it was written.
type draft struct {
	body   string // Its source, without the bullet.
	entry  *cite.Entry
	column int  // How far its further lines are indented.
	nested bool // It holds sub-bullets.
	isRow  bool
	place  changelog.Place
	defs   markup.Definitions
}

func draftOfNote(log *changelog.Changelog, note *changelog.Note) draft {
	b, entry := log.Blocks[note.Block], new(cite.Entry)
	log.ReadEntry(entry, b)
	return draft{
		body: source.TrimEnd(log.Text[b.Body:b.End]), entry: entry, place: note.Place,
		column: int(b.Column), nested: b.Nested, isRow: b.Kind == block.Row, defs: log.Definitions,
	}
}

// draftOfText also returns the bullet and the white space that stand before and after the note.
func draftOfText(text string) (d draft, before, after string) {
	start := source.SkipSpace(text, 0)
	if bullet := markup.Bullet(text[start:]); len(bullet) == 1 {
		start = source.SkipSpace(text, start+len(bullet))
		d.column = start - source.LineStart(text, start)
	}
	d.body = source.TrimEnd(text[start:])
	d.entry, d.nested = d.read(d.body), markup.SubBullet().MatchString(d.body)
	return d, text[:start], text[start+len(d.body):]
}

// read reads a body as if it stood in the draft's place.
func (d *draft) read(body string) *cite.Entry {
	e := new(cite.Entry)
	if d.isRow {
		e.ReadRow(body, d.defs)
	} else {
		e.Read(body, d.column, d.defs)
	}
	return e
}

// styled is a note in the house style.
type styled struct {
	body string   // It is of use only if something was changed.
	text string   // What the parser reads from the body.
	did  []string // What was changed, in words.
	left string   // Why the note is not in the house style, or "".
}

func (s *styled) isChanged() bool { return len(s.did) > 0 }

func (s *styled) summary() string { return "restyled: " + strings.Join(s.did, ", ") }

// takeBack leaves the note as it was.
func (s *styled) takeBack() {
	s.did, s.left = nil, "left as it is: the house style would change how it is read"
}

// restyle puts one note in the house style. The period comes first, since
// it ends the sentence by which the first word is judged, in this run as in the next.
func (opts Options) restyle(d draft) styled {
	if !dialect.IsNote(d.entry.Text) {
		return styled{}
	}
	var s styled
	lead, text, rest := d.parts()
	closed := lead + opts.withPeriod(text, rest, &d)
	period := periodChange(d.body, closed)
	if !d.become(closed) {
		s.takeBack()
		return s
	}
	lead, text, rest = d.parts()
	opening := opts.styleOpening(text, &d)
	if !d.become(lead + opening.text + rest) {
		s.takeBack()
		return s
	}
	s.body, s.text, s.left = d.body, d.entry.Text, opening.left
	s.did = slices.DeleteFunc([]string{opening.did, period}, func(change string) bool { return change == "" })
	return s
}

func periodChange(before, after string) string {
	switch {
	case len(after) > len(before):
		return "period added"
	case len(after) < len(before):
		return "period removed"
	}
	return ""
}

// parts splits the body into the citations before its text, the text, and the trailer with all that follows.
func (d *draft) parts() (lead, text, rest string) {
	start, end := d.entry.TextStart, d.entry.TextEnd
	return d.body[:start], d.body[start:end], d.body[end:]
}

// become gives the draft another body, and reports whether that is read as the old one was.
func (d *draft) become(body string) bool {
	if body == d.body {
		return true
	}
	before := d.entry
	d.body, d.entry = body, d.read(body)
	return readsAlike(before, d.entry)
}

// readsAlike reports whether a styled note is still a note, with the same scope and
// citations. Without its period, "Log what it waits for. #12" would only mention #12, and
// in a table another cell could become the longest, and so the text.
func readsAlike(before, after *cite.Entry) bool {
	sameScope := strings.EqualFold(dialect.ReadPrefix(after.Text).Scope, dialect.ReadPrefix(before.Text).Scope)
	samePlace := after.TextStart == before.TextStart && len(after.Citations) == len(before.Citations)
	return sameScope && samePlace && dialect.IsNote(after.Text)
}
