package changelog

import (
	"slices"

	"github.com/notefold/notefold/internal/read/dialect"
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
	isUnreleased := func(r *Release) bool { return r.Version == version.Unreleased }
	if len(log.Releases) == 0 || !slices.ContainsFunc(log.Releases[1:], isUnreleased) {
		return nil
	}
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
		case isUnreleased(r) && newer[r.Component] != nil:
			buried[r] = newer[r.Component]
		}
	}
	return buried
}

// CountsFrom returns the version at which a release's compare link starts, be that in its heading or below it.
func (log *Changelog) CountsFrom(r *Release) (version.Version, bool) {
	tag := dialect.CompareStart(log.LinkOf(r))
	for i, end := r.Block+1, log.EndOf(r); tag == "" && i < end; i++ {
		if log.IsCompareLink(i) {
			tag = dialect.CompareStart(log.Body(i))
		}
	}
	return version.OfTag(tag)
}
