package edit

import (
	"time"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/cut"
	"github.com/notefold/notefold/internal/write/rewrite"
	"github.com/notefold/notefold/notes"
)

// The errors of [Cut] that a caller may act on. Test for them with [errors.Is].
var (
	// ErrReleaseExists says that the version is out already.
	ErrReleaseExists = cut.ErrExists
	// ErrNothingToRelease says that the file has no Unreleased, or one without notes.
	ErrNothingToRelease = cut.ErrNothing
)

// CutOptions says which release to make. Only Release is required.
type CutOptions struct {
	// Release is the version, with or without its "v": the file decides whether one is written.
	// In a file of several products it opens with one, as "ferry-ui@2.0.0" does.
	Release string
	// Date has the form "2006-01-02". It is written in the file's layout, even if the file has no dates yet.
	Date string
	// Today serves as the date if Date is empty and the file dates its releases. Without both, there is no date.
	Today time.Time
	// NoUnreleased leaves no empty Unreleased above the release.
	NoUnreleased bool
}

// Cut makes a release of Unreleased, with the heading, date, anchor, compare links and line in the contents that the
// last release has. Empty sections and placeholders go. An invitation to contribute stays in Unreleased.
// Of several planned releases, it takes the one with that version, or else the one that has none.
//
// Besides the errors of this package, it gives [notes.ErrAmbiguous] if it cannot tell
// which release is meant, and [notes.ErrConflict] and [notes.ErrUnsupported] as [Add] does.
func Cut(file notes.File, opts CutOptions) (notes.File, []notes.Diagnostic, error) {
	return apply(file, func(doc *rewrite.Document) (*rewrite.Document, []changelog.Diagnostic, error) {
		return cut.Release(doc, cut.Options(opts))
	})
}
