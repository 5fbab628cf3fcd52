package dedupe

import (
	"slices"

	"github.com/notefold/notefold/internal/match"
	"github.com/notefold/notefold/internal/version"
)

// The same words in two releases, under different pull requests, are either a
// backport or work that was done twice. The rules here tell them apart.

// sameRelease reports whether two notes stand in one release. Unreleased work is one only within a file.
func sameRelease(a, b *item) bool {
	return a.Release == b.Release && (a.File == b.File || a.Release != "" && a.Release != version.Unreleased)
}

// travels reports whether two notes of different releases are one change that shipped twice.
func travels(a, b *item) bool {
	early, _ := version.Parse(a.Release)
	late, _ := version.Parse(b.Release)
	if version.Compare(early, late) > 0 {
		early, late = late, early
	}
	if len(a.Refs)+len(b.Refs) == 0 && early.Released() && early.Final() == late.Final() {
		return true // A final release repeats its pre-releases.
	}
	needed := wordsToTravel(early, late)
	return !a.Chore && !b.Chore && needed > 0 && int(min(a.Specific, b.Specific)) >= needed
}

// wordsToTravel returns how many specific words a text needs to be one change
// in both releases, or 0 if no number is enough. The less the two look like a
// backport and its original, the more it takes.
func wordsToTravel(early, late version.Version) int {
	const mostMajors, mostMinors = 3, 4 // Lines further apart are not maintained side by side.
	majors, minors := version.LinesApart(early, late)
	switch {
	case !late.Released():
		return 3
	case early.Line() == late.Line():
		return 5
	case early.Final() != early.Line() && majors <= mostMajors && minors <= mostMinors: // A patch of an older line.
		return 2
	case majors+minors == 1:
		return 4
	}
	return 0
}

// reversedBetween reports whether a note undoes two others in a release from the
// one's to the other's. In "Enable X", "Disable X", "Enable X", the last is news.
func (f *finder) reversedBetween(a, b *item) bool {
	early, late := f.list[a.position()].Release, f.list[b.position()].Release
	if early == late {
		return false
	}
	if compareVersions(early, late) > 0 {
		early, late = late, early
	}
	if f.bySubject == nil {
		f.bySubject = map[uint64][]*item{}
		for i := range f.singles {
			if it := &f.singles[i]; len(f.bySubject[it.Subject]) < crowd {
				f.bySubject[it.Subject] = append(f.bySubject[it.Subject], it)
			}
		}
	}
	return slices.ContainsFunc(f.bySubject[a.Subject], func(other *item) bool {
		release := f.list[other.index].Release
		return compareVersions(early, release) <= 0 && compareVersions(release, late) <= 0 && match.Reverses(f.form(a), f.form(other))
	})
}

func compareVersions(a, b string) int {
	if a == b {
		return 0
	}
	x, _ := version.Parse(a)
	y, _ := version.Parse(b)
	return version.Compare(x, y)
}

// recurringPrints finds the texts that return in release after release. A
// change is backported to each line once, and to few lines.
func recurringPrints(items []*item) map[uint64]bool {
	const mostLines = 8
	releases, recurring := map[uint64][]version.Version{}, map[uint64]bool{}
	for _, it := range items {
		v, _ := version.Parse(it.Release)
		seen := releases[it.Fingerprint]
		if v = v.Final(); !v.Released() || recurring[it.Fingerprint] || slices.Contains(seen, v) {
			continue
		}
		seen = append(seen, v)
		releases[it.Fingerprint] = seen
		lines := map[version.Version]bool{}
		for _, release := range seen {
			lines[release.Line()] = true
		}
		recurring[it.Fingerprint] = len(seen) > mostLines || len(seen) > 2 && len(lines) < len(seen)
	}
	return recurring
}
