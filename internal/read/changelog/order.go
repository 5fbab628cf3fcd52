package changelog

import (
	"slices"

	"github.com/notefold/notefold/internal/text/version"
)

// OldestFirst reports whether the file lists its releases from the oldest to the newest.
func (log *Changelog) OldestFirst() bool {
	released := keep(log.Releases, func(r *Release) bool { return !log.IsPending(r) })
	return len(released) > 0 && runsOldestFirst(released)
}

// Buried returns each Unreleased that stands among the older releases, with the nearest release of its product that
// is out and stands on its newer side. Its notes may have shipped long ago, so they are not those of the next release.
func (log *Changelog) Buried() map[*Release]*Release {
	newestFirst := log.Releases
	if log.OldestFirst() {
		newestFirst = slices.Clone(log.Releases[1:]) // Even such a file may keep its Unreleased on top.
		slices.Reverse(newestFirst)
	}
	buried, newer := map[*Release]*Release{}, map[string]*Release{}
	for _, r := range newestFirst {
		switch {
		case !log.IsPending(r):
			newer[r.Component] = r
		case r.Version == version.Unreleased && newer[r.Component] != nil:
			buried[r] = newer[r.Component]
		}
	}
	return buried
}
