package group

import (
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
)

// This file says who may meet whom. It looks at the places of notes, and never at their words.

// A Scope says how far apart two notes may stand and still be merged.
type Scope uint8

// The scopes.
const (
	// Section merges under one heading of one release. A note under a catch-all may join a copy under another.
	Section Scope = iota
	// Release merges within one release of one file.
	Release
	// All merges across releases and files.
	All
	// Rollup takes the notes of one [changelog.Place.Family] for one release, and leaves alone those
	// of no family. A list that moves with the words above it meets only lists under the same words.
	// What one release repeats under two headings stays.
	Rollup
	// OneList takes all the notes for one release that has none of their headings. A wall
	// is crossed with a shared reference, and a full list of commits meets the sections that it restates.
	OneList
)

// joinsReleases reports whether notes of several releases are to stand in one.
func (s Scope) joinsReleases() bool { return s == Rollup || s == OneList }

// A releaseKey is equal for the places that count as one release.
type releaseKey struct {
	fileRelease
	family int
}

// releaseOf returns the key of a place's release, or false if that is left alone.
func (s Scope) releaseOf(p *changelog.Place) (releaseKey, bool) {
	switch s {
	case OneList:
		return releaseKey{}, true
	case Rollup:
		return releaseKey{family: p.Family}, p.Family != 0
	default:
		return releaseKey{fileRelease: fileRelease{p.File, p.Release}}, true
	}
}

// Neighbourhood returns a key that is equal for the places of one release and component which no wall, conflict
// marker, digest or list of commits sets apart. It returns false for a place whose note meets no other.
func (s Scope) Neighbourhood(p *changelog.Place) (changelog.Place, bool) {
	release, ok := s.releaseOf(p)
	key := changelog.Place{File: release.file, Release: release.name, Family: release.family}
	key.Component, key.CommitList = strings.ToLower(p.Component), p.CommitList
	key.Stretch = p.Stretch
	if p.Restates == changelog.Digest {
		key.Restates = p.Restates
	}
	if s == Rollup {
		key.Frame = p.Frame // It covers the walls.
	} else {
		key.Part = p.Part
	}
	return key, ok && !p.Fixed
}

// isUnplaced reports whether a place is above every release, wall and component. Its note may belong to any release.
func (s Scope) isUnplaced(p *changelog.Place) bool {
	return !s.joinsReleases() && p.Release == "" && p.Part == 0 && p.Component == ""
}

// wallBetween reports whether either place is under a wall that the other is not.
func (s Scope) wallBetween(a, b *changelog.Place) bool {
	if s == Rollup {
		return false // Each release has walls of its own, so framesDiffer compares their words instead.
	}
	return a.Part != b.Part || a.Part != 0 && a.File != b.File
}

// isWalledOff reports whether a wall stands between two places, and nothing may cross it.
func (s Scope) isWalledOff(a, b *changelog.Place) bool {
	return s != All && s != OneList && s.wallBetween(a, b)
}

// framesDiffer reports whether a merge would take an item out of a list that moves as a whole.
func (s Scope) framesDiffer(a, b *changelog.Place) bool { return s == Rollup && a.Frame != b.Frame }

// markerBetween reports whether a git conflict marker stands between two places.
func markerBetween(a, b *changelog.Place) bool {
	return a.Stretch != b.Stretch || a.Stretch != 0 && a.File != b.File
}

// restatesOnPurpose reports whether only one of two places is in a full list
// of commits, in a digest such as "Highlights", or in another list with a job of its own.
func restatesOnPurpose(a, b *changelog.Place) bool {
	return a.CommitList != b.CommitList || a.Restates != b.Restates
}

// areUnderOneHeading reports whether two places of one release have one heading and one
// introduction, or whether the note of either may join the other for want of a heading of its own.
func areUnderOneHeading(a, b *changelog.Place) bool {
	return a.Heading == b.Heading && a.Frame == b.Frame || mayLeaveCatchAll(a, b) || mayLeaveCatchAll(b, a)
}

// mayLeaveCatchAll reports whether the note at from may go for a copy at to. A list of breaking changes is no home
// for a note: it picks some from the whole release, which would be incomplete without them.
func mayLeaveCatchAll(from, to *changelog.Place) bool {
	isFree := from.CatchAll && !from.Habit && !to.Habit
	return isFree && from.Heading.Contains(to.Heading) && to.FiledAs != dialect.Breaking && to.Frame == 0
}

// repeatsAsARule reports whether two places have different headings, of which one repeats notes as a rule.
func repeatsAsARule(a, b *changelog.Place) bool {
	return a.Heading != b.Heading && (a.Habit || b.Habit)
}
