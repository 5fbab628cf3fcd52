// Package version reads and orders the versions that changelogs use, of which
// SemVer is only one sort: "1.4", "1.4rc2", "1.4.2.0", "1.4.0-rc.10".
package version

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Unreleased is the version of work that is not yet released.
const Unreleased = "Unreleased"

// A Version is a parsed version. The zero value stands for unreleased work,
// which comes after every release.
type Version struct {
	numbers [4]int
	suffix  string // "rc.1", in lower case.
	valid   bool
}

// Prefix returns the version that s opens with, or "". It has at least two numbers.
func Prefix(s string) string {
	n := numbersLength(s)
	if !strings.Contains(s[:n], ".") {
		return ""
	}
	for n < len(s) && (isAlphanumeric(s[n]) || strings.IndexByte(".-+", s[n]) >= 0 && n+1 < len(s) && isAlphanumeric(s[n+1])) {
		n++
	}
	if suffix := s[numbersLength(s):n]; strings.HasPrefix(suffix, ".x") {
		return "" // A line of releases.
	}
	return s[:n]
}

func numbersLength(s string) int {
	n := 0
	for n < len(s) && (isDigit(s[n]) || n > 0 && s[n] == '.' && n+1 < len(s) && isDigit(s[n+1])) {
		n++
	}
	return n
}

// Find returns the first version in s that starts a word or follows a "v", and its offset.
func Find(s string) (string, int) {
	for i := 0; i < len(s); i++ {
		if !isDigit(s[i]) {
			continue
		}
		if before := strings.TrimRight(s[max(0, i-2):i], "vV"); before == "" || !isAlphanumeric(before[len(before)-1]) {
			if v := Prefix(s[i:]); v != "" {
				return v, i
			}
		}
		i += numbersLength(s[i:])
	}
	return "", -1
}

// FromFileName returns the version in a name such as "notes/v1.4.2.md", or "".
func FromFileName(name string) string {
	name = path.Base(strings.ReplaceAll(name, `\`, "/"))
	if ext := path.Ext(name); !strings.ContainsAny(ext, "0123456789") {
		name = strings.TrimSuffix(name, ext)
	}
	v, _ := Find(name)
	return v
}

// Parse reads a version, with or without its "v", and reports whether s is one.
func Parse(s string) (Version, bool) {
	s = strings.TrimPrefix(strings.ToLower(s), "v")
	n := numbersLength(s)
	if n == 0 || n < len(s) && Prefix(s) != s {
		return Version{}, false
	}
	v := Version{valid: true, suffix: strings.TrimLeft(s[n:], ".-")}
	if v.suffix == "release" || v.suffix == "final" || v.suffix == "ga" { // As Java projects write it.
		v.suffix = ""
	}
	for i, part := range strings.SplitN(s[:n], ".", len(v.numbers)) {
		v.numbers[i], _ = strconv.Atoi(part) // An overflow gives the largest number, which still sorts well.
	}
	return v, true
}

// stages lists the names of pre-releases, earliest first.
var stages = [][]string{
	{"dev", "snapshot", "nightly", "canary", "next", "ea"},
	{"a", "alpha"},
	{"b", "beta"},
	{"m", "milestone", "pre", "preview"},
	{"c", "cr", "rc", "rcv"},
}

// stage ranks the suffix: a pre-release, then the final release, then a
// rebuild such as "-1" or ".post1".
func (v Version) stage() int {
	if v.suffix == "" {
		return len(stages)
	}
	name := v.suffix
	if i := strings.IndexAny(name, ".-+0123456789"); i >= 0 {
		name = name[:i]
	}
	for i, names := range stages {
		if slices.Contains(names, name) {
			return i
		}
	}
	return len(stages) + 1
}

// Released reports whether v is not the zero value.
func (v Version) Released() bool { return v.valid }

// IsPrerelease reports whether v is an alpha, beta, release candidate or the like.
func (v Version) IsPrerelease() bool { return v.stage() < len(stages) }

// Final returns the release that a pre-release leads up to, and any other version unchanged.
func (v Version) Final() Version {
	if v.IsPrerelease() {
		v.suffix = ""
	}
	return v
}

// Line returns the first release of v's line: 1.4.0 for 1.4.2.
func (v Version) Line() Version {
	return Version{numbers: [4]int{v.numbers[0], v.numbers[1]}, valid: v.valid}
}

// LinesApart returns how many major versions lie between two releases, and within one how many minor ones.
func LinesApart(early, late Version) (majors, minors int) {
	if majors = late.numbers[0] - early.numbers[0]; majors == 0 {
		minors = late.numbers[1] - early.numbers[1]
	}
	return majors, minors
}

// Compare orders versions from the earliest to the latest.
func Compare(a, b Version) int {
	switch {
	case a == b:
		return 0
	case !a.valid:
		return 1
	case !b.valid:
		return -1
	}
	if c := slices.Compare(a.numbers[:], b.numbers[:]); c != 0 {
		return c
	}
	return cmp.Or(a.stage()-b.stage(), slices.Compare(numbersIn(a.suffix), numbersIn(b.suffix)))
}

func numbersIn(s string) []int {
	var numbers []int
	for digits := range strings.FieldsFuncSeq(s, func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isAlphanumeric(c byte) bool { return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' }
