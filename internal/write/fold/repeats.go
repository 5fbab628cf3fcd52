package fold

import (
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// Limits say which repeats may be folded.
type Limits struct {
	// Allows is asked about each repeat, with the blocks of its copies.
	Allows func(doc *rewrite.Document, blocks ...int) bool
	// Asked, if it is set, reports whether the user has named a block's
	// release, or has just added the block. A repeated section there needs no other evidence.
	Asked func(doc *rewrite.Document, block int) bool
	// KeepsNotes forbids dropping a note with the steps or the explanation that it is a copy of.
	KeepsNotes bool
}

// Repeats folds what a bad merge or a generator wrote twice: the preamble, a release, a
// section, a sub-bullet, and changesets' lines of dependencies. Each fold may
// make way for the next. It returns the same document if there is nothing to fold.
// The caller merges the notes before it calls again, since that call removes the exact copies that are left.
func Repeats(doc *rewrite.Document, limits Limits) *rewrite.Document {
	for _, plan := range []func(*rewrite.Document, Limits) *rewrite.Plan{
		planLeftovers, planPreambles, planReleases, planSections, planSubBullets, planDependencyLines,
	} {
		doc, _ = plan(doc, limits).ApplyWhatHolds()
	}
	return doc
}

// Unfolded reports the headings that [Repeats] has left for a person: a release that stands
// twice, an Unreleased among the old releases, and sections that may be a release without its heading.
func Unfolded(doc *rewrite.Document, limits Limits) []changelog.Diagnostic {
	return slices.Concat(reportReleases(doc, limits), reportBuried(doc, limits), reportSections(doc, limits))
}
