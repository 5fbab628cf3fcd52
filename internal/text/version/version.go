// Package version finds, reads and orders the versions that changelogs use.
//
// A changelog does not say which scheme it follows, so one order serves SemVer,
// PEP 440 and Maven, and the spelling settles the cases in which they disagree:
//
//	1.4.0.dev1 < 1.4.0-1 < 1.4a1 < 1.4.0-beta.2 < 1.4.0.M1 < 1.4rc1.dev1 < 1.4rc1 < 1.4.0-SNAPSHOT
//	< 1.4.0 < 1.4.0+build.2 < 1.4a < 1.4.post1 < 1.4.0.1
//
// Whole numbers and dates are versions too.
package version

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Unreleased is the version of work that is not yet released.
const Unreleased = "Unreleased"

// A Version is a parsed version. Spellings of one version, such as "1.4rc2" and
// "v1.4.0-RC.2", are equal under ==. The zero value stands for unreleased work,
// which comes after every release.
type Version struct {
	numbers [mostNumbers]int
	phase   phase
	// suffix and build are words and numbers, joined by dots: "rc.1" and "k.3.s.1" for "-RC1+k3s1".
	suffix, build string
	valid         bool
}

const mostNumbers = 6

// A phase says on which side of the plain version a suffix puts a release.
type phase int8

const (
	before phase = iota - 1
	plain
	after
)

var (
	// shortStages are the other spellings that PEP 440 and Maven allow.
	shortStages = map[string]string{"a": "alpha", "b": "beta", "m": "milestone", "c": "rc", "cr": "rc", "rcv": "rc"}
	// finalWords add nothing to the numbers, as in "5.3.0.RELEASE".
	finalWords = strings.Fields("final ga release")
	// patchWords name a repair of the plain version, even after a hyphen.
	patchWords = strings.Fields("fix hotfix p patch pl post r rev sp")
)

// Parse reads a version, with or without its "v", and reports whether s is one.
// It takes "1.4.2" and the like, a whole number, and a date such as "2024-07-16".
func Parse(s string) (Version, bool) {
	s = strings.TrimPrefix(strings.ToLower(s), "v")
	dated := opensWithDate(s)
	if dated {
		s = strings.Replace(s, "-", ".", 2)
	}
	end := numbersLength(s)
	numbers, rest := s[:end], s[end:]
	if numbers == "" || suffixLength(rest) < len(rest) || isWildcard(rest) {
		return Version{}, false
	}
	v := Version{valid: true}
	for i := 0; numbers != ""; i++ {
		if i == mostNumbers {
			return Version{}, false
		}
		var number string
		number, numbers, _ = strings.Cut(numbers, ".")
		v.numbers[i], _ = strconv.Atoi(number) // An overflow gives the largest number, which still sorts well.
	}
	suffix, build, _ := strings.Cut(rest, "+")
	v.build = strings.Join(identifiers(build), ".")
	v.phase, v.suffix = readSuffix(suffix)
	if dated && v.phase == before && !v.IsPrerelease() {
		v.phase = after // "2024-07-16-2" is the second release of that day.
	}
	return v, true
}

// opensWithDate reports whether s opens with the shape of "2024-07-16".
func opensWithDate(s string) bool {
	const shape = "0000-00-00"
	if len(s) < len(shape) {
		return false
	}
	for i := range len(shape) {
		fits := s[i] == shape[i] || shape[i] == '0' && isDigit(s[i])
		if !fits {
			return false
		}
	}
	return true
}

// readSuffix reads what stands between the numbers and any "+".
func readSuffix(suffix string) (phase, string) {
	parts := identifiers(strings.Replace(suffix, "build-snapshot", "snapshot", 1))
	if len(parts) == 0 || len(parts) == 1 && slices.Contains(finalWords, parts[0]) {
		return plain, ""
	}
	if len(suffix) == 1 {
		return after, suffix // "3.3a" repairs 3.3, whereas "3.3a1" and "3.3-a" lead up to it.
	}
	parts[0] = cmp.Or(shortStages[parts[0]], parts[0])
	side := after
	switch {
	case slices.Contains(patchWords, parts[0]):
	case IsStage(parts[0]), suffix[0] == '-':
		side = before
	}
	return side, strings.Join(parts, ".")
}

// identifiers splits s into its words and its numbers, which lose their leading zeros.
func identifiers(s string) []string {
	var parts []string
	for start := 0; start < len(s); {
		end := start + 1
		if isAlphanumeric(s[start]) {
			for end < len(s) && isAlphanumeric(s[end]) && isDigit(s[end]) == isDigit(s[start]) {
				end++
			}
			parts = append(parts, cmp.Or(strings.TrimLeft(s[start:end], "0"), "0"))
		}
		start = end
	}
	return parts
}

// Released reports whether v is not the zero value.
func (v Version) Released() bool { return v.valid }

// IsPrerelease reports whether v names a stage such as alpha, beta or rc.
//
// "2.0.0-1" and "2.0.0-enterprise" sort before 2.0.0, as SemVer demands, but
// are not counted: the one may be a rebuild and the other an edition, and their
// notes must not be taken for those of 2.0.0.
func (v Version) IsPrerelease() bool {
	stage, _, _ := strings.Cut(v.suffix, ".")
	return v.phase == before && IsStage(stage)
}

// Final returns the release that a pre-release leads up to, and any other
// version unchanged. The build stays: 1.4.0-rc.1+k3s2 leads up to 1.4.0+k3s2.
func (v Version) Final() Version {
	if v.IsPrerelease() {
		v.phase, v.suffix = plain, ""
	}
	return v
}

// Major returns the first number.
func (v Version) Major() int { return v.numbers[0] }

// Minor returns the second number, or 0 if there is none.
func (v Version) Minor() int { return v.numbers[1] }

// Line returns the first release of v's line: 1.4.0 for 1.4.2.
func (v Version) Line() Version {
	return Version{numbers: [mostNumbers]int{v.Major(), v.Minor()}, valid: v.valid}
}

// LinesApart returns how many major versions lie between two releases, and within one how many minor ones.
func LinesApart(early, late Version) (majors, minors int) {
	majors = late.Major() - early.Major()
	if majors == 0 {
		minors = late.Minor() - early.Minor()
	}
	return majors, minors
}

// Compare orders versions from the earliest to the latest. It returns 0 only
// for equal versions, so "+build" breaks a tie.
func Compare(a, b Version) int {
	switch {
	case a == b:
		return 0
	case !a.valid:
		return 1
	case !b.valid:
		return -1
	}
	return cmp.Or(
		slices.Compare(a.numbers[:], b.numbers[:]),
		cmp.Compare(a.phase, b.phase),
		compareIdentifiers(a.suffix, b.suffix),
		compareIdentifiers(a.build, b.build),
	)
}

// CompareToBound is [Compare] for a version that a user gave as the end of a
// range. A bound without a build covers every build, so it gives 0 for
// 1.4.0+k3s1 and the bound 1.4.0.
func CompareToBound(v, bound Version) int {
	if bound.build == "" {
		v.build = ""
	}
	return Compare(v, bound)
}

// compareIdentifiers orders two suffixes by their first identifiers that differ.
func compareIdentifiers(a, b string) int {
	for first := true; a != b; first = false {
		var x, y string
		x, a, _ = strings.Cut(a, ".")
		y, b, _ = strings.Cut(b, ".")
		if x == y {
			continue
		}
		xRank, yRank := rankOf(x, first), rankOf(y, first)
		if xRank == number && yRank == number {
			return cmp.Or(cmp.Compare(len(x), len(y)), strings.Compare(x, y))
		}
		return cmp.Or(cmp.Compare(xRank, yRank), strings.Compare(x, y))
	}
	return 0
}

// A rank orders identifiers of different sorts. Words of one rank go by the
// alphabet, which is SemVer's rule and also gives Maven's order: alpha, beta,
// milestone, rc, snapshot.
type rank int

const (
	unfinished rank = iota // "rc1.dev1" and "rc1-SNAPSHOT" come before "rc1".
	absent
	number
	word
)

func rankOf(identifier string, first bool) rank {
	switch {
	case identifier == "":
		return absent
	case identifier == "dev", identifier == "snapshot" && !first:
		return unfinished
	case isDigit(identifier[0]):
		return number
	}
	return word
}
