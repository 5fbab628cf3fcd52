package rewrite

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
	"github.com/notefold/notefold/notes"
)

// A Plan is the edits that are to be made to one document. Each belongs to a
// decision, which is any number that the caller can know it by.
type Plan struct {
	doc   *Document
	edits []edit
}

// An edit rewrites a kept note or deletes a run of dropped ones.
type edit struct {
	source.Edit
	first, last int         // The decisions behind its first and its last note.
	reads       *notes.Note // What the kept note must read as. It is nil for a deletion.
}

// A Place is a note in its document.
type Place struct {
	*Document
	Note *notes.Note
}

// Plan returns an empty plan.
func (d *Document) Plan() *Plan { return &Plan{doc: d} }

// Drop deletes a note.
func (p *Plan) Drop(decision int, note *notes.Note) {
	p.edits = append(p.edits, edit{Edit: source.Edit{Start: note.Start, End: note.End}, first: decision, last: decision})
}

// Replace gives a note a new body, after which it must read as the given note.
func (p *Plan) Replace(decision int, at block.Block, body string, reads *notes.Note) {
	end := at.Body + len(source.TrimEnd(p.doc.Outline().Text[at.Body:at.End]))
	p.edits = append(p.edits, edit{source.Edit{Start: at.Body, End: end, Text: body}, decision, decision, reads})
}

// Merge gives a note another's wording, and the citations of others besides. It
// reports false if that wording cannot stand there, as a list item's cannot in a table.
func (p *Plan) Merge(decision int, place *notes.Note, wording Place, others []Place, merged *notes.Note) bool {
	var entry, other cite.Entry
	from, to := wording.Outline(), p.doc.Outline()
	at := to.ReadNoteAt(&other, place.Start)
	worded := from.ReadNoteAt(&entry, wording.Note.Start)
	gains := entry.Gains(len(merged.Refs))
	for _, o := range others {
		o.Outline().ReadNoteAt(&other, o.Note.Start)
		gains.Add(other.Citations...)
	}
	text := gains.String()
	if from != to {
		text = markup.Inline(text, from.Definitions)
	}
	if wording.Note != place {
		text = source.Reindent(text, int(worded.Column), int(at.Column), source.Newline(to.Text, at.Start))
	}
	p.Replace(decision, at, text, merged)
	return at.Kind != block.Row || worded.Kind == block.Row
}

// An Output is a rewritten text.
type Output struct {
	text    string
	changed bool
	edits   []source.Edit
}

// Apply makes the edits and reads the result. It returns the decisions that make it read wrongly.
func (p *Plan) Apply() (Output, []int) {
	if len(p.edits) == 0 {
		return Output{}, nil
	}
	text := p.doc.Outline().Text
	p.joinDeletions(text)
	out := Output{changed: true}
	for i := range p.edits {
		e := &p.edits[i]
		if e.reads == nil {
			e.Edit = deletion(text, e.Start, e.End)
		}
		out.edits = append(out.edits, e.Edit)
	}
	out.text = source.Apply(text, out.edits)
	return out, p.verify(out.text)
}

// RollUp moves what the families' pre-releases hold, once their notes are merged.
func (d *Document) RollUp(families []Family, merged Output) (Output, []Removal, error) {
	text, removals := move(d.Outline(), families, merged.edits)
	before := d.Outline().Text
	if merged.changed {
		before = merged.text
	}
	if losesNote(before, text) {
		return Output{}, nil, source.InFile(d.Name, errLostNote)
	}
	return Output{text: text, changed: true}, removals, nil
}

// joinDeletions sorts the edits, and makes one of the deletions that only white space parts.
func (p *Plan) joinDeletions(text string) {
	slices.SortFunc(p.edits, func(a, b edit) int { return a.Start - b.Start })
	joined := p.edits[:1]
	for _, e := range p.edits[1:] {
		last := &joined[len(joined)-1]
		if last.reads == nil && e.reads == nil && source.SkipSpace(text, last.End) >= e.Start {
			last.End, last.last = e.End, e.last
		} else {
			joined = append(joined, e)
		}
	}
	p.edits = joined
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
