package rewrite

import (
	"maps"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A Plan is the decisions that are to be carried out in one document.
// No block may be given two texts, though one that is dropped may be given one in vain.
type Plan struct {
	doc       *Document
	decisions []*Decision
	// faults holds for each decision that has been blamed the block that read wrongly.
	faults map[int]int
	// kept and dropped read the notes of one merge after another.
	kept, dropped cite.Entry
}

// A Decision is edits that stand or fall together.
type Decision struct {
	id      int
	doc     *Document
	plan    *Plan
	edits   []edit
	runs    []run
	reports []changelog.Diagnostic
}

// An edit drops a block, or gives it another text.
type edit struct {
	block     int
	drop      bool
	successor int // For a dropped heading, the one that takes over its content, or None.
	text      string
	// reads is the text and the citations that a replaced note must have. Where it
	// is nil, the note must cite all that it did, and its text is not checked.
	reads        *changelog.Note
	addsKeepMark bool
}

// A run is blocks that leave their places, to stand after another block.
type run struct {
	after  int
	blocks []Placed
}

// A Placed is a block, and the heading or other opener that it must then stand directly under.
type Placed struct{ Block, Home int }

// Plan returns an empty plan.
func (d *Document) Plan() *Plan { return &Plan{doc: d, faults: map[int]int{}} }

// Decide adds a decision. The id is any number that the caller can know it by, should it be blamed.
func (p *Plan) Decide(id int) *Decision {
	decision := &Decision{id: id, doc: p.doc, plan: p}
	p.decisions = append(p.decisions, decision)
	return decision
}

// Report adds a diagnostic about a block, which is given if the decision is carried out.
func (d *Decision) Report(i int, code, message string) { d.ReportLine(d.doc.Line(i), code, message) }

// ReportLine is [Decision.Report] for a line of the input.
func (d *Decision) ReportLine(line int, code, message string) {
	d.reports = append(d.reports, changelog.Diagnostic{File: d.doc.Name, Line: line, Code: code, Message: message})
}

// Drop deletes a block without a report. It is for the notes that the caller's result names.
func (d *Decision) Drop(i int) {
	d.edits = append(d.edits, edit{block: i, drop: true, successor: changelog.None})
}

// Remove deletes a block, and reports that it removed what the words name.
func (d *Decision) Remove(i int, what string) { d.Fold(i, changelog.None, what) }

// Fold is [Decision.Remove] for a heading whose content goes to another. Links to it will lead to that successor.
func (d *Decision) Fold(i, successor int, what string) {
	d.edits = append(d.edits, edit{block: i, drop: true, successor: successor})
	d.reports = append(d.reports, d.doc.removals(i, what)...)
}

// removals reports a block that goes. Readers see its sub-bullets
// or its summary as things of their own, so they are named too.
func (d *Document) removals(i int, what string) []changelog.Diagnostic {
	reports := []changelog.Diagnostic{d.Diagnostic(i, changelog.CodeRemoved, "removed "+what)}
	for n, line := range Lines(d.Source(i)) {
		report := reports[0]
		report.Line += n
		switch {
		case n == 0:
			continue
		case d.Blocks[i].Nested && line.IsBullet():
			report.Message = "removed a sub-bullet with the line above"
		case d.Blocks[i].Kind == block.DetailsStart && strings.HasPrefix(line.Text, "<summary"):
			report.Message = "removed a summary with its <details> block"
		default:
			continue
		}
		reports = append(reports, report)
	}
	return reports
}

// Replace gives a block another text, which must be a block of the same kind.
func (d *Decision) Replace(i int, text string) { d.edits = append(d.edits, edit{block: i, text: text}) }

// Reword gives a note another body after its bullet. It must then read as the given note.
func (d *Decision) Reword(i int, body string, reads *changelog.Note) {
	b := d.doc.Blocks[i]
	end := b.Body + len(source.TrimEnd(d.doc.Text[b.Body:b.End]))
	text := d.doc.Bullet(i) + body + d.doc.Text[end:b.End]
	d.edits = append(d.edits, edit{block: i, text: text, reads: reads})
}

// Rebullet gives a list item another bullet, and moves its further lines to match.
func (d *Decision) Rebullet(i int, bullet string) {
	b := d.doc.Blocks[i]
	if bullet == d.doc.Bullet(i) {
		return
	}
	body := d.doc.Text[b.Body:b.End]
	column := width(bullet)
	if column != int(b.Column) {
		body = markup.Reindent(body, int(b.Column), column, source.Newline(d.doc.Text, b.Start))
	}
	e := edit{block: i, text: bullet + body}
	if n, ok := d.doc.NoteAt(i); ok {
		e.reads = &d.doc.Notes[n]
	}
	d.edits = append(d.edits, e)
}

// width returns the column at which the text after a bullet starts.
func width(bullet string) int {
	indent, at := source.Indent(bullet, 0, 0)
	marker := len(strings.TrimRight(bullet[at:], " \t"+source.NBSP))
	column, _ := source.Indent(bullet, at+marker, indent+marker)
	return column
}

// Arrange takes blocks from their places, and puts them after a block that stays or is dropped.
// Those of them that some decision drops are left out.
func (d *Decision) Arrange(after int, blocks []Placed) { d.runs = append(d.runs, run{after, blocks}) }

// Apply carries out the plan. If the output would read wrongly, it returns no document,
// but the ids of the decisions to blame. A plan that does nothing returns its own document.
func (p *Plan) Apply() (*Document, []int) {
	acts := func(d *Decision) bool { return len(d.edits)+len(d.runs)+len(d.reports) > 0 }
	if !slices.ContainsFunc(p.decisions, acts) {
		return p.doc, nil
	}
	o := p.order()
	out := &Document{Changelog: p.doc.ReadEdited(o.write(), o.blockAt)}
	o.verify(out)
	if len(o.blamed) > 0 {
		maps.Copy(p.faults, o.blamed)
		return nil, slices.Sorted(maps.Keys(o.blamed))
	}
	o.handOver(out)
	return out, nil
}

// FaultLine returns the line of the input that a refused decision would have made read wrongly, or 0.
func (p *Plan) FaultLine(id int) int {
	i, ok := p.faults[id]
	if !ok {
		return 0
	}
	return p.doc.Line(i)
}

// ApplyWhatHolds is [Plan.Apply] for decisions that do not depend on each other.
// It leaves out those that are blamed, and returns their ids in order.
func (p *Plan) ApplyWhatHolds() (out *Document, refused []int) {
	isRefused := map[int]bool{}
	Retry(isRefused, p.ids, func() (blamed []int) {
		rest := slices.DeleteFunc(slices.Clone(p.decisions), func(d *Decision) bool { return isRefused[d.id] })
		out, blamed = (&Plan{doc: p.doc, decisions: rest, faults: p.faults}).Apply()
		return blamed
	})
	return out, slices.Sorted(maps.Keys(isRefused))
}

func (p *Plan) ids(yield func(int) bool) {
	for _, d := range p.decisions {
		if !yield(d.id) {
			return
		}
	}
}
