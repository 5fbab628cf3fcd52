package fold

import (
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/rewrite"
)

// A repeat is a section or release, and a later one that may be a copy of it.
type repeat struct{ first, second *outline.Section }

// A Filter says whether a repeat may be folded, given the blocks of its copies.
type Filter func(doc *rewrite.Document, blocks ...int) bool

// Repeats folds what a bad merge or a generator wrote twice: the preamble, a release, a
// section, a sub-bullet, and changesets' lines of dependencies. Each fold may
// make way for the next. It returns the same document if there is nothing to fold.
func Repeats(doc *rewrite.Document, allows Filter) *rewrite.Document {
	for _, plan := range []func(*rewrite.Document, Filter) *rewrite.Plan{
		planPreambles, planReleases, planSections, planSubBullets, planDependencyLines,
	} {
		doc, _ = plan(doc, allows).ApplyWhatHolds()
	}
	return doc
}
