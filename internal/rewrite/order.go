package rewrite

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/notes"
)

// An order is the output that a plan asks for, as a list of the document's blocks.
type order struct {
	doc     *Document
	entries []entry
	// edits, causes and moves are keyed by block. A cause is the id of the decision that edits or moves the block.
	edits   map[int]*edit
	causes  map[int]int
	moves   map[int]bool
	reports []notes.Diagnostic
	// blamed holds for each decision at fault the first block that it makes read wrongly.
	blamed map[int]int
	// dropsNotes is set for a plan that drops notes and moves nothing. One that moves blocks may join parts on purpose.
	dropsNotes bool
	// caused holds the keys of causes in order, once there is something to blame.
	caused []int
}

// An entry is one block of the output.
type entry struct {
	Placed
	start, end int // Its place in the output, once that is written.
}

func (p *Plan) order() *order {
	doc := p.doc
	o := &order{doc: doc, edits: map[int]*edit{}, causes: map[int]int{}, moves: map[int]bool{}, blamed: map[int]int{}}
	following := map[int][]Placed{}
	for _, d := range p.decisions {
		o.reports = append(o.reports, d.reports...)
		for n := range d.edits {
			e := &d.edits[n]
			if o.drops(e.block) { // A block that goes needs no other edit.
				continue
			}
			o.edits[e.block], o.causes[e.block] = e, d.id
			o.dropsNotes = o.dropsNotes || e.drop && doc.IsNote(e.block)
		}
		for _, r := range d.runs {
			following[r.after] = append(following[r.after], r.blocks...)
			for _, placed := range r.blocks {
				o.moves[placed.Block], o.causes[placed.Block] = true, d.id
			}
		}
	}
	o.dropsNotes = o.dropsNotes && len(following) == 0
	o.entries = make([]entry, 0, len(doc.Blocks))
	for i := range doc.Blocks {
		if !o.moves[i] && !o.drops(i) {
			o.entries = append(o.entries, entry{Placed: Placed{i, doc.Home(i)}})
		}
		for _, placed := range following[i] {
			if !o.drops(placed.Block) {
				o.entries = append(o.entries, entry{Placed: placed})
			}
		}
	}
	o.dropEmptied()
	return o
}

func (o *order) drops(i int) bool { return o.edits[i] != nil && o.edits[i].drop }

// dropEmptied drops each section and table head that had content, and has none left.
// It goes backwards, so that a section which only held emptied ones goes too.
func (o *order) dropEmptied() {
	doc := o.doc
	lostBy := map[int]int{} // For the opener of each section that lost a block, a decision behind that.
	for i := range doc.Blocks {
		if cause, ok := o.causes[i]; ok && !doc.IsFurniture(i) {
			lostBy[doc.Home(i)] = cause
		}
	}
	filled := map[int]bool{}
	var intros []int
	next := None // The block that follows in the output.
	for _, e := range slices.Backward(o.entries) {
		i := e.Block
		cause, lost := lostBy[i]
		switch {
		case o.isEmptiedTable(i, next):
			o.dropShell(i, None, o.causes[i+1], "the head of a table, which has no rows left")
		case o.isEmptiedTitle(i, next):
			o.dropShell(i, None, o.causes[i+1], fmt.Sprintf("the line %q, which has no notes left", doc.Body(i)))
		case lost && !filled[i] && o.mayGo(i):
			o.dropShell(i, e.Home, cause, fmt.Sprintf("the section %q, which has no notes left", doc.sectionOf[i].Title))
			lostBy[e.Home] = cause
			if o.saysMoreThanTitle(i) {
				intros = append(intros, i)
			}
		default:
			next = i
			if doc.IsFurniture(i) || doc.sectionOf[i].Opener == outline.DetailsCloser {
				continue
			}
			home := e.Home
			if home != None && !doc.Opens(i) && !doc.governs(home, doc.Blocks[i].Kind) {
				home = doc.Home(home)
			}
			filled[home] = true
		}
	}
	o.entries = slices.DeleteFunc(o.entries, func(e entry) bool {
		if doc.sectionOf[e.Block].Opener == outline.DetailsCloser && o.drops(e.Home) {
			o.dropShell(e.Block, None, o.causes[e.Home], "the end of an emptied <details> block")
		}
		return o.drops(e.Block)
	})
	o.blameLostIntros(intros)
}

func (o *order) isEmptiedTable(i, next int) bool {
	blocks := o.doc.Blocks
	hadRows := blocks[i].Kind == block.TableHead && i+1 < len(blocks) && blocks[i+1].Kind == block.Row
	return hadRows && (next == None || blocks[next].Kind != block.Row)
}

// plainTitleLine matches a line such as "Behaviour changes", which has too few words to be a sentence.
var plainTitleLine = regexp.MustCompile(`^\pL+(?: [\pL&]+){0,2}$`)

// isEmptiedTitle reports whether a block is such a line, and the list right below it is gone.
func (o *order) isEmptiedTitle(i, next int) bool {
	doc := o.doc
	losesNote := o.drops(i+1) && doc.IsNote(i+1)
	if !losesNote || doc.Blocks[i].Kind != block.Paragraph || doc.Opens(i) {
		return false
	}
	hasList := next != None && doc.Blocks[next].Kind == block.Item
	return !hasList && plainTitleLine.MatchString(doc.Body(i))
}

func (o *order) dropShell(i, heir, cause int, what string) {
	o.edits[i], o.causes[i] = &edit{block: i, drop: true, heir: heir}, cause
	o.reports = append(o.reports, o.doc.removals(i, what)...)
}

// mayGo reports whether an opener goes with the last of its content. A release
// stays, and so does whatever may be one, the file's title, and a marked heading.
func (o *order) mayGo(i int) bool {
	s := o.doc.sectionOf[i]
	if s.Parent == nil || s.Keep || s.Opener == outline.WallOpener {
		return false
	}
	if s.Opener != outline.HeadingOpener || s.Kind != "" {
		return true
	}
	isFileTitle := s.Release == nil && o.doc.Home(i) == None
	return !isFileTitle && s.Part == s.Parent.Part
}

// saysMoreThanTitle reports whether an opener is a sentence, which may tell readers something of its own.
func (o *order) saysMoreThanTitle(i int) bool {
	switch o.doc.sectionOf[i].Opener {
	case outline.IntroOpener:
		return true
	case outline.LabelOpener:
		return strings.Contains(o.doc.Body(i), ". ") || o.doc.Blocks[i].Line != o.doc.Blocks[i].EndLine
	default:
		return false
	}
}

// blameLostIntros refuses to drop a sentence with the list that it introduced, unless its words stay elsewhere.
func (o *order) blameLostIntros(intros []int) {
	if len(intros) == 0 {
		return
	}
	kept := map[string]bool{}
	for _, e := range o.entries {
		if o.doc.Blocks[e.Block].Kind == block.Paragraph {
			kept[o.doc.Body(e.Block)] = true
		}
	}
	for _, i := range intros {
		if !kept[o.doc.Body(i)] {
			o.blamed[o.causes[i]] = i
		}
	}
}

// handOver tells the verified output where its blocks came from.
func (o *order) handOver(out *Document) {
	doc := o.doc
	out.input, out.Reports = doc.input, slices.Concat(doc.Reports, o.reports)
	slices.SortStableFunc(out.Reports, func(a, b notes.Diagnostic) int { return cmp.Compare(a.Line, b.Line) })
	out.origins = make([]int, len(o.entries))
	for n, e := range o.entries {
		out.origins[n] = doc.Origin(e.Block)
	}
	out.heirs = map[int]int{}
	maps.Copy(out.heirs, doc.heirs)
	for i, e := range o.edits {
		if e.drop && e.heir != None {
			out.heirs[doc.Origin(i)] = doc.Origin(e.heir)
		}
	}
}
