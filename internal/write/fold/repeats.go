package fold

import (
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A repeat is a section or release, and a later one that may be a copy of it.
type repeat struct{ first, second *changelog.Section }

func readRepeats(doc *rewrite.Document, repeats []repeat) map[*changelog.Section]*Draft {
	roots := map[*changelog.Section]bool{}
	for _, r := range repeats {
		roots[r.first], roots[r.second] = true, true
	}
	return ReadDrafts(doc, func(s *changelog.Section) bool { return roots[s] })
}

// Limits say which repeats may be folded.
type Limits struct {
	// Allows is asked about each repeat, with the blocks of its copies.
	Allows func(doc *rewrite.Document, blocks ...int) bool
	// KeepsNotes forbids dropping a note with the steps, the explanation or the release that it is a copy of.
	KeepsNotes bool
}

// Repeats folds what a bad merge or a generator wrote twice: the preamble, a release, a
// section, a sub-bullet, and changesets' lines of dependencies. Each fold may
// make way for the next. It returns the same document if there is nothing to fold.
func Repeats(doc *rewrite.Document, limits Limits) *rewrite.Document {
	for _, plan := range []func(*rewrite.Document, Limits) *rewrite.Plan{
		planPreambles, planReleases, planSections, planSubBullets, planDependencyLines,
	} {
		doc, _ = plan(doc, limits).ApplyWhatHolds()
	}
	return doc
}
