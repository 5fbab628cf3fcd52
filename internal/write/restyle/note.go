package restyle

import (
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
	kind   dialect.Kind // The one that its headings give it.
	defs   markup.Definitions
}

func draftOfNote(log *changelog.Changelog, note *changelog.Note) draft {
	b, entry := log.Blocks[note.Block], new(cite.Entry)
	log.ReadEntry(entry, b)
	return draft{
		body: source.TrimEnd(log.Text[b.Body:b.End]), entry: entry, kind: note.FiledAs,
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
	body string
	text string   // What the parser reads from the body, if that was changed.
	did  []string // What was changed, in words.
	left string   // Why the note is not in the house style, or "".
}

func (s *styled) isChanged() bool { return len(s.did) > 0 }

func (s *styled) summary() string { return "restyled: " + strings.Join(s.did, ", ") }

// takeBack leaves the note as it was.
func (s *styled) takeBack() {
	s.did, s.left = nil, "left as it is: the house style would change how it is read"
}

// restyle puts one note in the house style.
func (opts Options) restyle(d draft) styled {
	if !dialect.IsNote(d.entry.Text) {
		return styled{body: d.body}
	}
	lead, text, rest := d.body[:d.entry.TextStart], d.body[d.entry.TextStart:d.entry.TextEnd], d.body[d.entry.TextEnd:]
	var s styled
	opening := opts.styleOpening(text, &d)
	text, s.left = opening.text, opening.left
	if opening.did != "" {
		s.did = append(s.did, opening.did)
	}
	unclosed := text + rest
	closed := opts.withPeriod(text, rest, &d)
	switch {
	case len(closed) > len(unclosed):
		s.did = append(s.did, "period added")
	case len(closed) < len(unclosed):
		s.did = append(s.did, "period removed")
	}
	s.body = lead + closed
	if !s.isChanged() {
		return s
	}
	after := d.read(s.body)
	s.text = after.Text
	if !readsAlike(d.entry, after) {
		s.body = d.body
		s.takeBack()
	}
	return s
}

// readsAlike reports whether a styled note is still a note, with the same scope and
// citations. Without its period, "Log what it waits for. #12" would only mention #12.
func readsAlike(before, after *cite.Entry) bool {
	sameScope := strings.EqualFold(dialect.ReadPrefix(after.Text).Scope, dialect.ReadPrefix(before.Text).Scope)
	return sameScope && dialect.IsNote(after.Text) && len(after.Citations) == len(before.Citations)
}
