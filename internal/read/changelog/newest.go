package changelog

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/version"
)

// Newest returns the newest release that is out and not yanked: the first in the file, or the
// last if the file runs oldest first. It returns several if that heading is repeated.
func (log *Changelog) Newest() ([]*Release, error) {
	released := keep(log.Releases, func(r *Release) bool { return !log.IsPending(r) })
	if len(released) == 0 {
		return nil, Failure(ErrNoRelease, "nothing is released yet: name a version, or Unreleased")
	}
	if runsOldestFirst(released) {
		slices.Reverse(released)
	}
	at := slices.IndexFunc(released, func(r *Release) bool { return !log.IsYanked(r) })
	if at < 0 {
		return nil, Failure(ErrNoRelease, "every release is yanked: name a version")
	}
	newest := released[at]
	return ofProduct(ofVersion(log, newest.Version), newest.Product), nil
}

var (
	// pendingWords follow the number of a release that is not out: "(TBC)", "(Next)", "- 2031-XX-XX".
	// A word counts only where it stands alone, since "1.4.0: Next steps" is a release with a motto.
	pendingWords = lazy.Pattern(`(?i)[\s\]][-–—(\[/:_*\s]*(?:tb[acd]|wip|next|upcoming|pending|draft|dev|` +
		`in progress|(?:in |under )?development|not (?:yet )?released(?: yet)?|[-/.\dymdx?]*(?:yy|mm|xx|\?\?)[-/.\dymdx?]*)` +
		`[)\]_*\s]*$`)
	// pendingSuffix ends the number of work in progress. "1.4.0-dev.3" is a build that was published.
	pendingSuffix = lazy.Pattern(`(?i)[-.](?:dev0?|snapshot|wip|x)$`)
)

// IsPending reports whether a release's heading says that it is not out yet, though it may have its number.
func (log *Changelog) IsPending(r *Release) bool {
	switch {
	case r.Version == version.Unreleased:
		return true
	case r.Date != "":
		return false
	}
	return pendingSuffix().MatchString(r.Version) || pendingWords().MatchString(log.Title(r.Heading)) || saysUnreleased(log, r)
}

// saysUnreleased reports whether the word stands alone below the heading, where the date will go.
func saysUnreleased(log *Changelog, r *Release) bool {
	next := sort.Search(len(log.Blocks), func(i int) bool { return log.Blocks[i].Start > r.Heading.Start })
	if next == len(log.Blocks) || log.Blocks[next].Kind != block.Paragraph {
		return false
	}
	return strings.EqualFold(strings.Trim(log.Title(log.Blocks[next]), "*_()."), version.Unreleased)
}

// runsOldestFirst lets each pair of neighbours vote, because a backport may stand out of the order of versions.
func runsOldestFirst(releases []*Release) bool {
	votes := 0
	for i, below := range releases[1:] {
		above := releases[i]
		byDate := 0
		if above.Date != "" && below.Date != "" {
			byDate = strings.Compare(below.Date, above.Date)
		}
		byVersion := 0
		if above.ProductKey == below.ProductKey {
			byVersion, _ = compareVersions(below.Version, above.Version)
		}
		votes += cmp.Or(byDate, byVersion)
	}
	return votes > 0
}
