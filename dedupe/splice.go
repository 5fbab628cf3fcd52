package dedupe

import (
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
	"github.com/notefold/notefold/notes"
)

// An edit rewrites a kept note or deletes a run of dropped ones.
type edit struct {
	source.Edit
	first, last int32       // The notes that it covers.
	merged      *notes.Note // What the kept note must read as. Nil for a deletion.
}

// splice runs a search and leaves each document with its edits and its output.
func (docs documents) splice(f *finder) {
	f.allows = docs.conflictRule()
	f.run(func() []int32 {
		docs.plan(f)
		var faulty []int32
		for _, doc := range docs {
			if len(doc.edits) > 0 {
				doc.output = source.Splice(doc.outline().Text, doc.plainEdits())
				faulty = append(faulty, doc.verify()...)
			}
		}
		return faulty
	})
}

func (doc *document) plainEdits() []source.Edit {
	plain := make([]source.Edit, len(doc.edits))
	for i, e := range doc.edits {
		plain[i] = e.Edit
	}
	return plain
}

// plan works out the edits of each document, in order.
func (docs documents) plan(f *finder) {
	list := f.list
	for _, doc := range docs {
		doc.edits = nil
	}
	for i, it := range f.owners() {
		if it.group == nil {
			continue
		}
		m, doc := int32(i), docs.of(int32(i))
		if m == it.place {
			doc.edits = append(doc.edits, edit{docs.rewrite(it, list), m, m, it.Note})
		} else if n := len(doc.edits) - 1; n >= 0 && doc.edits[n].merged == nil && source.SkipSpace(doc.outline().Text, doc.edits[n].End) >= list[m].Start {
			doc.edits[n].End, doc.edits[n].last = list[m].End, m
		} else {
			doc.edits = append(doc.edits, edit{source.Edit{Start: list[m].Start, End: list[m].End}, m, m, nil})
		}
	}
	for _, doc := range docs {
		for i := range doc.edits {
			if e := &doc.edits[i]; e.merged == nil {
				e.Edit = deletion(doc.outline().Text, e.Start, e.End)
			}
		}
	}
}

// rewrite returns the edit that turns a group's place into the merged note.
func (docs documents) rewrite(it *item, list []notes.Note) source.Edit {
	var entry, other cite.Entry
	from, to := docs.of(it.wording).outline(), docs.of(it.place).outline()
	place := to.ReadNoteAt(&other, list[it.place].Start)
	wording := from.ReadNoteAt(&entry, list[it.wording].Start)
	gains := entry.Gains(len(it.Refs))
	for _, m := range it.members {
		if m != it.wording {
			docs.of(m).outline().ReadNoteAt(&other, list[m].Start)
			gains.Add(other.Citations...)
		}
	}
	text := gains.String()
	if it.wording != it.place {
		if from != to {
			text = markup.Inline(text, from.Definitions)
		}
		text = source.Reindent(text, int(wording.Column), int(place.Column), source.Newline(to.Text, place.Start))
		if place.Kind == block.Row && wording.Kind != block.Row {
			text = "" // This fails the check, so the two stay apart.
		}
	}
	return source.Edit{Start: place.Body, End: place.Body + len(source.TrimEnd(to.Text[place.Body:place.End])), Text: text}
}

// deletion removes whole lines. Of the blank lines on both sides, one side's stay.
func deletion(text string, start, end int) source.Edit {
	_, next := source.LineEnd(text, end)
	above, below := start, next // Where the blank lines above start, and those below end.
	if before := source.TrimEnd(text[:start]); before != "" && before != source.BOM {
		_, above = source.LineEnd(text, len(before))
	}
	if following := source.SkipSpace(text, next); following < len(text) {
		below = source.LineStart(text, following)
	}
	switch first := start == 0 || text[:start] == source.BOM; {
	case first:
		return source.Edit{Start: start, End: below}
	case next == end: // The file has no final line break, and gets none.
		return source.Edit{Start: source.BreakBefore(text, above), End: end}
	case above < start && below > next && markup.Bullet(strings.TrimLeft(text[below:min(len(text), below+80)], " \t")) != "":
		return source.Edit{Start: start, End: below}
	case below > next || source.SkipSpace(text, next) == len(text):
		return source.Edit{Start: above, End: next}
	}
	return source.Edit{Start: start, End: next}
}
