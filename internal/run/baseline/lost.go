package baseline

import (
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/version"
)

// A Loss is neighbouring releases that were out in the base, and whose headings the changelog lacks.
type Loss struct {
	Releases []*changelog.Release
	// At is the block of the changelog nearest to where they stood, or [changelog.None] at its top.
	At int
	// Notes holds the blocks of their notes that are still there, and now stand in another release.
	Notes []int
}

// losses returns the releases that were overwritten, deleted or damaged.
func (c *comparison) losses() []Loss {
	var losses []Loss
	isLost, previous := c.lostReleases(), -1
	for n, r := range c.base.Releases {
		if !isLost[r] {
			continue
		}
		if len(losses) == 0 || previous != n-1 {
			losses = append(losses, Loss{At: c.nearest(r)})
		}
		loss := &losses[len(losses)-1]
		loss.Releases, previous = append(loss.Releases, r), n
		for i, end := r.Block, c.base.EndOf(r); i < end; i++ {
			if c.isAnswered(i) && c.doc.IsNote(c.became[i]) {
				loss.Notes = append(loss.Notes, c.became[i])
			}
		}
	}
	return losses
}

// lostReleases excuses a release that was not out, which may get another number, and a pre-release that was rolled up.
func (c *comparison) lostReleases() map[*changelog.Release]bool {
	products := map[string][]string{} // By version.
	finals := map[version.Version][]string{}
	dates := map[string]bool{}
	for _, r := range c.doc.Releases {
		dates[r.Date] = true
		products[r.Version] = append(products[r.Version], r.Component)
		finals[r.Number] = append(finals[r.Number], r.Component)
	}
	open := undatedNewest(c.base)
	datesReleases := slices.ContainsFunc(c.base.Releases, func(r *changelog.Release) bool { return r.Date != "" })
	isLost := map[*changelog.Release]bool{}
	for _, r := range c.base.Releases {
		// A file names its components only once it has two, so one side may lack the name.
		fits := func(component string) bool {
			return component == "" || r.Component == "" || changelog.SameProduct(component, r.Component)
		}
		switch {
		case c.isAnswered(r.Block), slices.ContainsFunc(products[r.Version], fits):
		case r.Final.Released() && slices.ContainsFunc(finals[r.Final], fits):
		case r.Version == r.Date && dates[r.Date]: // A day's work has been given a number.
		case c.base.IsPending(r), r == open && datesReleases:
		default:
			isLost[r] = true
		}
	}
	return isLost
}

// nearest returns what became of the first note of a release, or else of the last block above the release.
func (c *comparison) nearest(r *changelog.Release) int {
	for i, end := r.Block, c.base.EndOf(r); i < end; i++ {
		if c.isAnswered(i) && c.doc.IsNote(c.became[i]) {
			return c.became[i]
		}
	}
	for i := r.Block; i >= 0; i-- {
		if c.isAnswered(i) {
			return c.became[i]
		}
	}
	return changelog.None
}
