package group

import (
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/version"
)

// This file tells a change that shipped in two releases from work that was done twice. rules.go asks it.

// inOneRelease reports whether two notes count as one release. One version in
// two files does, but unreleased work is one release only within a file.
func (j *judge) inOneRelease(a, b *item) bool {
	if j.policy.Scope.joinsReleases() {
		return a.release == b.release
	}
	hasVersion := a.Release != "" && a.Release != version.Unreleased
	return a.Release == b.Release && (a.File == b.File || hasVersion)
}

// isOneChangeInTwoReleases reports whether something explains why two releases have the same words.
func isOneChangeInTwoReleases(a, b *item, sharedRef bool) bool {
	if a.Kind == dialect.KnownIssue {
		return false // Each release that has the issue must say so.
	}
	if sharedRef {
		return true
	}
	early, late := orderedReleases(a, b)
	isOwnFinal := early.IsPrerelease() && early.Final() == late
	if isOwnFinal && a.countRefs()+b.countRefs() == 0 {
		return true // A final release repeats its pre-releases.
	}
	isRoutine := func(it *item) bool { return it.Chore || it.Size < fewestWords || isInstruction(it) }
	if isRoutine(a) || isRoutine(b) {
		return false
	}
	specific := int(min(a.Specific, b.Specific))
	if specific < wordsForLateBackport && areWrittenFarApart(a, b) {
		return false
	}
	mayBeTwoPullRequests := a.countRefs() > 0 && b.countRefs() > 0
	switch {
	case mayBeBackport(early, late) && late.Released():
		return specific >= wordsForBackport
	case mayBeBackport(early, late):
		return specific >= wordsForUnreleasedOriginal
	case early.Released() && early.Final() == late.Final():
		return specific >= wordsForPrerelease
	case mayBeTwoPullRequests:
		return false // This is a second round of work.
	case !late.Released():
		return specific >= wordsForUnreleased
	}
	return specific >= wordsForCopy && early.Line() != late.Line() && areMaintainedTogether(early, late)
}

// isInstruction reports whether a note may be one of the steps that a release asks of its users.
// A sentence introduces those, or a title such as "Upgrading", and each release must give them in full.
func isInstruction(it *item) bool {
	return it.Frame != 0 || it.Restates == changelog.OwnList || dialect.GivesInstructions(it.Section) && it.FiledAs == ""
}

// mayBeFollowUp reports whether two notes stand in final releases. A backport keeps
// its wording, so one that says more there may tell of more work on the same issue.
func mayBeFollowUp(a, b *item) bool {
	early, late := orderedReleases(a, b)
	return late.Released() && !early.IsPrerelease() && !late.IsPrerelease()
}

// fewestWords is the length below which a text, such as "Stack overflow", may be the title of many changes.
const fewestWords = 3

// The specific words that a text needs to be one change in two releases.
// The less explains the repeat, the more it takes.
const (
	wordsForBackport           = 2
	wordsForUnreleasedOriginal = 3
	wordsForUnreleased         = 4
	wordsForPrerelease         = 5
	wordsForLateBackport       = 6
	wordsForCopy               = 5
)

func orderedReleases(a, b *item) (early, late version.Version) {
	early, _ = version.Parse(a.Release)
	late, _ = version.Parse(b.Release)
	if version.Compare(early, late) > 0 {
		return late, early
	}
	return early, late
}

// mayBeBackport reports whether early is a patch of an older line than that
// of late. Unreleased work counts as the newest line.
func mayBeBackport(early, late version.Version) bool {
	if !early.Released() || early.Final() == early.Line() {
		return false
	}
	return !late.Released() || early.Line() != late.Line() && areMaintainedTogether(early, late)
}

// areMaintainedTogether reports whether two lines are close enough to get releases at one time.
func areMaintainedTogether(early, late version.Version) bool {
	const mostMajors, mostMinors = 3, 4
	majors, minors := version.LinesApart(early, late)
	return majors <= mostMajors && minors <= mostMinors
}

// areWrittenFarApart reports whether both notes cite numbers, and their highest
// are far apart for a backport, which usually follows its original within weeks.
func areWrittenFarApart(a, b *item) bool {
	const usualGap, numbersPerGap = 200, 20 // A busy project has high numbers, and uses them up faster.
	x, y := highestNumber(a), highestNumber(b)
	low, high := min(x, y), max(x, y)
	return low > 0 && high-low > max(usualGap, high/numbersPerGap)
}

func highestNumber(it *item) int {
	highest := 0
	for _, ref := range it.Refs[:min(len(it.Refs), manyRefs)] {
		highest = max(highest, ref.Number)
	}
	return highest
}

// recurringTexts returns the fingerprints of the texts that return in release
// after release. A change is backported to each line once, and to few lines.
func recurringTexts(items []*item) map[uint64]bool {
	const mostLines = 8
	releases, recurring := map[uint64][]version.Version{}, map[uint64]bool{}
	for _, it := range items {
		parsed, _ := version.Parse(it.Release)
		final, seen := parsed.Final(), releases[it.Fingerprint]
		if !final.Released() || recurring[it.Fingerprint] || slices.Contains(seen, final) {
			continue
		}
		seen = append(seen, final)
		releases[it.Fingerprint] = seen
		lines := map[version.Version]bool{}
		for _, release := range seen {
			lines[release.Line()] = true
		}
		twiceOnOneLine := len(lines) < len(seen)
		recurring[it.Fingerprint] = len(seen) > mostLines || len(seen) > 2 && twiceOnOneLine
	}
	return recurring
}
