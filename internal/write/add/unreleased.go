package add

import (
	"fmt"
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

// takeProduct returns the product that notes are for, where each has an Unreleased of its own. All the notes must name
// it as their first section, and are returned without that.
func takeProduct(d *draft.Draft, notes []Note) (string, []Note, error) {
	planned, past := d.Releases()
	var products []string
	for _, n := range slices.Concat(planned, past) {
		if isUnderItsTitle := n.Product != n.Section().Release.Component; isUnderItsTitle || n.IsPending() {
			products = append(products, n.Product)
		}
	}
	slices.Sort(products)
	if products = slices.Compact(products); len(products) < 2 || products[0] == "" || len(notes) == 0 {
		return "", notes, nil
	}
	for _, product := range products {
		isOther := func(n Note) bool { return len(n.Sections) == 0 || !changelog.SameProduct(n.Sections[0], product) }
		if slices.ContainsFunc(notes, isOther) {
			continue
		}
		notes = slices.Clone(notes)
		for i := range notes {
			notes[i].Sections = notes[i].Sections[1:]
		}
		return product, notes, nil
	}
	message := fmt.Sprintf("the file has several products: name one as the section, such as %q", products[0])
	return "", nil, changelog.Failure(changelog.ErrAmbiguous, message)
}

// openUnreleased makes the release for unreleased work, if the file has none.
func (a *adder) openUnreleased() error {
	switch {
	case a.unreleased != nil:
	case len(a.past) > 0:
		a.unreleased = draft.UnreleasedLike(a.past[0])
		a.InsertNewer(a.unreleased, a.past[0])
		a.linkUnreleased()
		a.ruleOffUnreleased()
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

// ruleOffUnreleased parts a new Unreleased from the newest release, in a file that has a rule between its releases.
func (a *adder) ruleOffUnreleased() {
	if a.OldestFirst || len(a.past) < 2 || a.past[0].Rule() != "" {
		return
	}
	a.past[0].Text = a.past[1].Rule() + a.past[0].Text
}

// takeClosing takes out the blocks that end Unreleased as a whole, so that they can be put below any new section.
func (a *adder) takeClosing() []*draft.Node {
	isCompareLink := func(n *draft.Node) bool { return n.Is(changelog.CompareLinkRole) }
	// Below the heading of an empty release, only the release before it shows whether that link opens or ends it.
	linkCloses := a.unreleased.Holds(draft.Entry) ||
		len(a.past) > 0 && slices.ContainsFunc(a.past[0].Closing(), isCompareLink)
	closing := a.unreleased.Closing()
	if !linkCloses {
		closing = closing[slices.IndexFunc(closing, isCompareLink)+1:]
	}
	draft.TakeOff(closing)
	return closing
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
