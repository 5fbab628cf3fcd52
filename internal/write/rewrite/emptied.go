package rewrite

import (
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/lazy"
)

// dropEmptied drops each section and table head that had content, and has none left.
// It goes backwards, so that a section which only held emptied ones goes too.
func (o *order) dropEmptied() {
	doc, lostBy := o.doc, o.losses()
	filled := map[int]bool{} // The openers that still have content.
	var intros []int
	next := changelog.None // The block that follows in the output.
	for _, e := range slices.Backward(o.entries) {
		i := e.Block
		cause, hasLost := lostBy[i]
		switch {
		case o.isEmptiedTable(i, next):
			o.dropEmpty(i, changelog.None, o.causes[i+1], "the head of a table, which has no rows left")
		case o.isEmptiedTitle(i, next):
			o.dropEmpty(i, changelog.None, o.causes[i+1], fmt.Sprintf("the line %q, which has no notes left", doc.Body(i)))
		case hasLost && !filled[i] && o.mayGo(i):
			o.dropEmpty(i, e.Home, cause, fmt.Sprintf("the section %q, which has no notes left", doc.SectionOf(i).Title))
			lostBy[e.Home] = cause
			if o.saysMoreThanTitle(i) {
				intros = append(intros, i)
			}
		default:
			filled[o.filledBy(e)], next = true, i
		}
	}
	for _, e := range o.entries {
		if doc.SectionOf(e.Block).Opener == changelog.DetailsCloser && o.drops(e.Home) {
			o.dropEmpty(e.Block, changelog.None, o.causes[e.Home], "the end of an emptied <details> block")
		}
	}
	o.entries = slices.DeleteFunc(o.entries, func(e entry) bool { return o.drops(e.Block) })
	o.blameLostIntros(intros)
}

// losses returns, for each opener whose content the plan touches, a decision that
// does so. Only such a section can be emptied, so one that was empty before stays.
func (o *order) losses() map[int]int {
	lostBy := map[int]int{}
	for i := range o.doc.Blocks {
		if isTouched := o.edits[i] != nil || o.moves[i]; isTouched && o.doc.isContent(i) {
			lostBy[o.doc.Home(i)] = o.causes[i]
		}
	}
	return lostBy
}

func (d *Document) isContent(i int) bool {
	return !d.IsLayout(i) && d.SectionOf(i).Opener != changelog.DetailsCloser
}

// filledBy returns the opener that an entry counts as content of, or None. Prose
// below a label's list is not the label's, and counts for the section around it.
func (o *order) filledBy(e entry) int {
	doc := o.doc
	switch {
	case e.Home == changelog.None, !doc.isContent(e.Block):
		return changelog.None
	case !doc.Opens(e.Block) && !doc.governs(e.Home, doc.Blocks[e.Block].Kind):
		return doc.Home(e.Home)
	}
	return e.Home
}

func (o *order) isEmptiedTable(i, next int) bool {
	blocks := o.doc.Blocks
	hadRows := blocks[i].Kind == block.TableHead && i+1 < len(blocks) && blocks[i+1].Kind == block.Row
	return hadRows && (next == changelog.None || blocks[next].Kind != block.Row)
}

// plainTitleLine matches a line such as "Behaviour changes", which has too few words to be a sentence.
var plainTitleLine = lazy.Pattern(`^\pL+(?: [\pL&]+){0,2}$`)

// isEmptiedTitle reports whether a block is such a line, and the list right below it is gone.
func (o *order) isEmptiedTitle(i, next int) bool {
	doc := o.doc
	losesNote := o.drops(i+1) && doc.IsNote(i+1)
	if !losesNote || doc.Blocks[i].Kind != block.Paragraph || doc.Opens(i) {
		return false
	}
	hasList := next != changelog.None && doc.Blocks[next].Kind == block.Item
	return !hasList && plainTitleLine().MatchString(doc.Body(i))
}

func (o *order) dropEmpty(i, successor, cause int, what string) {
	o.edits[i], o.causes[i] = &edit{block: i, drop: true, successor: successor}, cause
	o.reports = append(o.reports, o.doc.removals(i, what)...)
}

// mayGo reports whether an opener goes with the last of its content. A release
// stays, and so does whatever may be one, the file's title, and a marked heading.
func (o *order) mayGo(i int) bool {
	s := o.doc.SectionOf(i)
	if s.Parent == nil || s.Keep || s.Opener == changelog.WallOpener {
		return false
	}
	if s.Opener != changelog.HeadingOpener || s.Kind != "" {
		return true
	}
	isFileTitle := s.Release == nil && o.doc.Home(i) == changelog.None
	return !isFileTitle && s.Part == s.Parent.Part
}

// saysMoreThanTitle reports whether an opener is a sentence, which may tell readers something of its own.
func (o *order) saysMoreThanTitle(i int) bool {
	switch o.doc.SectionOf(i).Opener {
	case changelog.IntroOpener:
		return true
	case changelog.LabelOpener:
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
