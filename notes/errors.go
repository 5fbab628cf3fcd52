package notes

import (
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
)

// The errors that a caller may act on, in this package and in the others. They
// come wrapped in a message that names the file and the cause, so test for them with [errors.Is].
var (
	// ErrTooLarge is for input over 64 MiB or 500,000 lines.
	ErrTooLarge = source.ErrTooLarge
	// ErrNoRelease says that no heading names the release that was asked for.
	ErrNoRelease = changelog.ErrNoRelease
	// ErrAmbiguous says that several headings name the release, or that the file does not show where it ends.
	ErrAmbiguous = changelog.ErrAmbiguous
	// ErrConflict says that git's conflict markers stand in the way.
	ErrConflict = changelog.ErrConflict
	// ErrUnsupported says that the file's format does not allow what was asked, as krel's JSON allows no rewrite.
	ErrUnsupported = changelog.ErrUnsupported
)
