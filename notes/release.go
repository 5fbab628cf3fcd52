package notes

import "github.com/notefold/notefold/internal/read/changelog"

// An Excerpt is one release of a changelog: where it stands, and what it says.
type Excerpt struct {
	Release
	// EndLine is the release's last line. The link definitions, rules, anchors and
	// comments that follow its text belong to the file or to the next release.
	EndLine int `json:"end_line"`
	// Start and End span the lines from Line to EndLine, and count as those of a [Note] do.
	Start int `json:"start"`
	End   int `json:"end"`
	// Body is the Markdown below the heading as written, and then the link definitions and
	// footnotes that it uses. Its line ends are the file's, and UTF-16 has become UTF-8.
	// Relative links and links to anchors stay as they are, so they may lead nowhere on another page.
	Body string `json:"body"`
}

// Extract returns one release of a changelog, so that it can be published by itself.
//
// The name is a version, with or without its "v", or "Unreleased". It may open with
// a product, as a tag does: "ferry-ui@2.0.0". An empty name means the newest release
// that is out: the first in the file, or the last if the file runs oldest first. A heading such as
// "2.0.0 (TBD)" or "2.0.0-dev" is not out, but a release candidate is. A yanked release is passed over.
//
// The errors are [ErrTooLarge], [ErrUnsupported], [ErrNoRelease], [ErrConflict] for a marker within the release,
// and [ErrAmbiguous]: several headings fit, or the text may hold a second release or may have been cut short.
func Extract(file File, name string) (Excerpt, error) {
	log, err := changelog.Parse(changelog.File(file))
	if err != nil {
		return Excerpt{}, err
	}
	found, err := log.Excerpt(name)
	if err != nil {
		return Excerpt{}, err
	}
	return Excerpt{
		Release: releaseOf(log, found.Release),
		EndLine: found.Last.EndLine,
		Start:   found.Release.Heading.Start,
		End:     found.Last.End,
		Body:    found.Body,
	}, nil
}
