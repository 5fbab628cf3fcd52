package rollup

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A heading such as "Changes since 2.0.0-rc.1" is false once the final holds all that is new since 1.9.0. The
// final's own takes the title of the earliest pre-release's, if both have one. Any other goes, and its content stays.

// saysOnlySince reports whether a block is such a heading or label, and no more.
func saysOnlySince(doc *rewrite.Document, i int) bool {
	s := doc.SectionOf(i)
	return doc.Opens(i) && s.Role == dialect.Preamble && !fold.SaysMoreThanTitle(doc, s)
}

// isSinceLine finds the same words in a paragraph that opens no section: it has no colon, or headings follow it.
func isSinceLine(doc *rewrite.Document, i int) bool {
	const longest = 100
	if !doc.IsProse(i) || len(doc.Body(i)) > longest {
		return false
	}
	return dialect.ReadSection(doc.Body(i)).Role == dialect.Preamble && countOtherWords(doc.Body(i)) == 0
}

func (r *rollup) isSince(d *fold.Tree) bool {
	return d.Head != changelog.None && !d.Keep && saysOnlySince(r.Doc, d.Head)
}

// removeOwnSince removes the final's heading if there is no title for it to take.
// Below other sections it stays, and is reported, since its list would have to move above them.
func (r *rollup) removeOwnSince(from start) {
	if from.since != "" || len(r.final.Subs) == 0 {
		return
	}
	first := r.final.Subs[0]
	r.unwrap(r.final, func(d *fold.Tree) bool { return d == first && r.isSince(d) && r.speaksOfPrerelease(d.Title) })
}

// lookThroughSince removes a pre-release's heading, unless the final has one for it to join, or is yet to get one.
func (r *rollup) lookThroughSince(pre *fold.Tree, from start) {
	if !slices.ContainsFunc(r.final.Subs, r.isSince) && (!r.isNew || from.since == "") {
		r.unwrap(pre, r.isSince)
	}
}

func (r *rollup) unwrap(d *fold.Tree, isChosen func(*fold.Tree) bool) {
	for _, since := range d.Unwrap(isChosen) {
		r.Decision.Fold(since.Head, r.final.Head, fmt.Sprintf("the heading %q", since.Title))
	}
}
