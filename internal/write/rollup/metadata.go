package rollup

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/fold"
)

// removeMetadata takes out of a pre-release what only describes it, and then the sections that hold nothing.
func (r *rollup) removeMetadata(d *fold.Draft) {
	for _, child := range d.Children() {
		r.removeMetadata(child)
	}
	isDownloads := d.Holds() == dialect.Downloads && !slices.ContainsFunc(d.Blocks(), r.Doc.IsNote)
	r.removeWhere(d, func(i int) string { return r.describesPrerelease(i, isDownloads) })
	isEmpty := func(child *fold.Draft) bool {
		if child.Opener == changelog.LabelOpener && !slices.ContainsFunc(child.Pieces, (*fold.Piece).HasEntries) {
			// The prose that followed its list was never the label's.
			d.Pieces, child.Pieces = append(d.Pieces, child.Pieces...), nil
		}
		if !child.IsEmpty() || child.Keep {
			return false
		}
		what := "an empty section of " + d.Release.Version
		if child.Holds() == dialect.Downloads {
			what = "the downloads of " + d.Release.Version
		} else if fold.SaysMoreThanTitle(r.Doc, child.Section) {
			return false
		}
		r.Remove(child.Blocks(), what)
		return true
	}
	d.Subs = slices.DeleteFunc(d.Subs, isEmpty)
	d.Pieces = slices.DeleteFunc(d.Pieces, func(p *fold.Piece) bool { return p.Kind == fold.Nested && isEmpty(p.Section) })
}

// describesPrerelease names a block of a pre-release that would be wrong in the final, or returns "".
func (r *rollup) describesPrerelease(i int, isDownloads bool) string {
	doc, of := r.Doc, " of "+r.Doc.SectionOf(i).Release.Version
	switch kind := doc.Blocks[i].Kind; {
	case doc.IsNote(i), kind == block.Definition:
	case isDownloads, kind == block.Item && strings.Contains(doc.Body(i), "@sha256:"):
		return "the downloads" + of
	case doc.IsCompareLink(i):
		return "the compare link" + of
	case r.isDateLine(i):
		return "the date" + of
	case r.isIdleLabel(i):
		return "an empty section" + of
	case r.hasNotes && r.Doc.RoleOf(i) == changelog.PlaceholderRole:
		return "a placeholder for no changes"
	}
	return ""
}

// isIdleLabel reports whether a paragraph such as "Features:" ends its section, and so labels nothing.
func (r *rollup) isIdleLabel(i int) bool {
	isLast := i+1 == len(r.Doc.Blocks) || r.Doc.Opens(i+1)
	return isLast && r.Doc.EndsInColon(i) && dialect.ReadSection(r.Doc.Body(i)).NamesKind()
}

// removeWhere removes the blocks of a draft's own pieces to which describe gives a name.
func (r *rollup) removeWhere(d *fold.Draft, describe func(block int) string) {
	d.Pieces = slices.DeleteFunc(d.Pieces, func(p *fold.Piece) bool {
		if p.Kind == fold.Nested {
			return false
		}
		if p.Kind == changelog.Table { // A table goes as a whole, or not at all.
			what := describe(p.Lead[len(p.Lead)-1])
			if what != "" {
				r.Remove(p.Blocks(), what)
			}
			return what != ""
		}
		goes := func(i int) bool {
			what := describe(i)
			if what != "" {
				r.Decision.Remove(i, what)
			}
			return what != ""
		}
		p.Lead, p.Entries = slices.DeleteFunc(p.Lead, goes), slices.DeleteFunc(p.Entries, goes)
		if p.Kind == changelog.IntroducedList && len(p.Lead) == 0 {
			p.Kind = changelog.List
		}
		return len(p.Lead)+len(p.Entries) == 0
	})
}

// removeTail removes the compare link and the rule that closed a pre-release. Comments and definitions stay.
func (r *rollup) removeTail(pre *fold.Draft) {
	for _, i := range pre.Tail {
		if r.Doc.IsCompareLink(i) {
			r.Decision.Remove(i, "the compare link of "+pre.Release.Version)
		}
	}
	r.RemoveSpareRule(pre)
}
