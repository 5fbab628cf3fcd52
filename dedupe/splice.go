package dedupe

import (
	"slices"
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
		var unsafe []int32
		for _, doc := range docs {
			if len(doc.edits) > 0 {
				doc.output = source.Apply(doc.outline().Text, doc.plainEdits())
				unsafe = append(unsafe, doc.verify()...)
			}
		}
		return unsafe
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
	for it := range f.groups() {
		for _, m := range it.members {
			e := edit{Edit: source.Edit{Start: list[m].Start, End: list[m].End}, first: m, last: m}
			if m == it.place {
				e.Edit, e.merged = docs.rewrite(it, list), it.Note
			}
			doc := docs.of(m)
			doc.edits = append(doc.edits, e)
		}
	}
	for _, doc := range docs {
		if len(doc.edits) > 0 {
			slices.SortFunc(doc.edits, func(a, b edit) int { return int(a.first - b.first) })
			doc.edits = widenDeletions(doc.outline().Text, doc.edits)
		}
	}
}

// rewrite returns the edit that turns a group's place into the merged note.
func (docs documents) rewrite(it *item, list []notes.Note) source.Edit {
	var entry cite.Entry
	var citations []cite.Citation
	for _, m := range it.members {
		if m != it.wording {
			docs.of(m).outline().ReadNoteAt(&entry, list[m].Start)
			citations = append(citations, entry.Citations...)
		}
	}
	from, to := docs.of(it.wording).outline(), docs.of(it.place).outline()
	place := to.ReadNoteAt(&entry, list[it.place].Start)
	wording := from.ReadNoteAt(&entry, list[it.wording].Start)
	text := entry.With(citations)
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

// widenDeletions joins neighbouring deletions, and adds the line breaks and blank lines that go with them.
func widenDeletions(text string, edits []edit) []edit {
	var joined []edit
	for _, e := range edits {
		if n := len(joined) - 1; n >= 0 && e.merged == nil && joined[n].merged == nil && source.SkipSpace(text, joined[n].End) >= e.Start {
			joined[n].End, joined[n].last = e.End, e.last
		} else {
			joined = append(joined, e)
		}
	}
	for i := range joined {
		if e := &joined[i]; e.merged == nil {
			e.Edit = deletion(text, e.Start, e.End)
		}
	}
	return joined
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
