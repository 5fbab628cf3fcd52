package add

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/draft"
	"github.com/notefold/notefold/internal/write/heading"
)

// openUnreleased makes the release for unreleased work, if the file has none.
func (a *adder) openUnreleased() error {
	switch {
	case a.unreleased != nil:
	case len(a.past) > 0:
		a.unreleased = draft.UnreleasedLike(a.past[0])
		a.InsertNewer(a.unreleased, a.past[0])
		a.linkUnreleased()
	case len(a.Log.Notes) == 0:
		a.unreleased = draft.New(draft.Release, block.Heading, "## "+version.Unreleased)
		a.Root.Insert(a.Footer.Position(), a.unreleased)
	case slices.ContainsFunc(a.Log.Notes, func(n changelog.Note) bool { return n.Part != 0 || n.Component != "" }):
		const message = "no heading names a release, so it is not clear which notes are out: add a heading \"Unreleased\""
		return source.InFile(a.Log.Name, changelog.Failure(changelog.ErrNoRelease, message))
	default: // The whole file is the notes of one release.
		a.unreleased = a.Root
		if title := a.Root.Children[0]; title.Role == draft.Section && title.Holds(draft.Entry) && title.Title().Kind == "" {
			a.unreleased = title
		}
		a.titles = draft.LearnTitles([]*draft.Node{a.unreleased})
	}
	return nil
}

// linkUnreleased defines the link of a new "[Unreleased]", if the newest release has a compare link defined.
func (a *adder) linkUnreleased() {
	newest := a.past[0].Section().Release
	link := a.Log.LinkOf(newest)
	start, end := dialect.CompareStart(link), dialect.CompareEnd(link)
	isDefined := a.Log.Definitions.URL(version.Unreleased) != ""
	if end == "" || isDefined || !strings.Contains(a.unreleased.Text, "[") {
		return
	}
	for i, model := range a.Footer.Children {
		if model.Role == draft.Definition && strings.Contains(model.Text, link) {
			url := heading.ReplaceWhole(heading.WithCompareEnd(link, "HEAD"), start, end)
			a.Footer.Insert(i, model.With("["+version.Unreleased+"]: "+url))
			return
		}
	}
}
