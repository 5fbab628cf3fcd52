// Package upgrade holds the rules for a list of what one version has and an
// earlier one lacks: which releases lie on the way (releases.go), and which prose
// a reader must see besides the notes (prose.go).
package upgrade

import (
	"slices"

	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/notes"
)

// A Route says how the releases in a range stand to its end. A release that it does not list is part of the end.
type Route struct {
	// End is the last release. It has only a Version if no heading names it.
	End notes.Release
	// Later holds the releases of older lines that came out after End, which therefore lacks them.
	// One without a date is among them if it follows one that is. Both lists are in version order.
	Later []notes.Release
	// Undated holds those that may have, where a missing date leaves it open.
	Undated []notes.Release
}

// Plan sorts out the releases of one product in a range. If to is empty, the range ends at the last of them.
func Plan(releases []notes.Release, to string) Route {
	if len(releases) == 0 {
		return Route{}
	}
	route := Route{End: endOf(releases, to)}
	end := parse(route.End.Version)
	if !end.Released() {
		return route
	}
	sorted := slices.SortedStableFunc(slices.Values(releases), func(a, b notes.Release) int {
		return version.Compare(parse(a.Version), parse(b.Version))
	})
	ended := map[version.Version]bool{} // The lines of which a release is known to be later.
	for _, release := range sorted {
		v := parse(release.Version)
		isDated := release.Date != "" && route.End.Date != ""
		switch {
		case v.Line() == end.Line(), !mayFollow(v, end):
		case isDated && release.Date > route.End.Date, !isDated && ended[v.Line()]:
			route.Later, ended[v.Line()] = append(route.Later, release), true
		case !isDated:
			route.Undated = append(route.Undated, release)
		}
	}
	return route
}

// endOf returns the release that a range ends in. Of two headings for it, one with a date is better.
func endOf(releases []notes.Release, to string) notes.Release {
	last := slices.MaxFunc(releases, func(a, b notes.Release) int {
		if order := version.Compare(parse(a.Version), parse(b.Version)); order != 0 {
			return order
		}
		return len(a.Date) - len(b.Date)
	})
	if to != "" && version.CompareToBound(parse(last.Version), parse(to)) != 0 {
		return notes.Release{Version: to}
	}
	return last
}

// mayFollow reports whether a release of an older line can have come out after the end: 1.1.5 after
// 1.2.0, or 1.9.0 after 2.0.0. If 1.1.0 seems to have come after 1.2.0, a date is wrong.
func mayFollow(v, end version.Version) bool {
	isPatch := version.CompareToBound(v.Final(), v.Line()) > 0
	return isPatch || v.Major() != end.Major() && v.Minor() > 0
}

// Has reports whether the version from surely has what a release brought. Only those of its
// own line count, since a patch of an older line may have come later, and from a later line.
func Has(from, release string) bool {
	v, bound := parse(release), parse(from)
	return v.Released() && v.Line() == bound.Line() && version.CompareToBound(v, bound) <= 0
}

// Names returns how to name sorted releases, given the final releases of the range by their versions.
// A pre-release goes by its final release, if that is among them.
func Names(releases []string, finals map[version.Version]string) []string {
	names := make([]string, len(releases))
	for i, release := range releases {
		names[i] = release
		if final, ok := finals[parse(release).Final()]; ok {
			names[i] = final
		}
	}
	return slices.Compact(names)
}

func parse(release string) version.Version {
	v, _ := version.Parse(release)
	return v
}
