package dialect

import (
	"regexp"
	"strings"
)

// IsNote reports whether a bullet's text tells of a change. One that only fills
// a place does not, nor one that lists a heading, a person or a package.
func IsNote(text string) bool {
	const longestListing = 4000
	line, _, _ := strings.Cut(text, "\n")
	return !SaysNothing(text) && (line == "" || len(line) > longestListing || !isListing(line))
}

var (
	// count matches "9 bugs fixed".
	count = regexp.MustCompile(
		`^\d+ (?:new commits?|bugs?|features?|breaking changes?)\b(?: (?:merged|fixed|additions?))?(?: [^\w\s]\S*)?$`)
	// packageList matches the start of the commits after changesets' "Updated dependencies".
	packageList = regexp.MustCompile(`^\[[\[0-9a-f]`)
	// versionRange matches what follows the first "v" in "Tugs: v1.2.x -> v1.4.x".
	versionRange = regexp.MustCompile(`^[\d.x]*\.x -> v[\d.x]+\W*$`)
	contributor  = regexp.MustCompile(`^\[?@[\w-]+(?:\[bot\])?(?:\]\(\S+\))?$`)
	packageTag   = regexp.MustCompile(`^v?\d[\w.+-]*\W?$`)
)

// isListing reports whether a line lists a heading, a count, a person, a package or an image.
func isListing(line string) bool {
	first, rest, several := strings.Cut(line, " ")
	if !several && (isPackage(line) || contributor.MatchString(line)) {
		return true
	}
	if strings.HasSuffix(first, ":") && (isModule(line) || isImage(rest)) {
		return true
	}
	return isContentsLine(line) || isFirstContribution(rest) || isCount(line)
}

// isCount reports whether a line sums up a release, its packages or the versions that it supports.
func isCount(line string) bool {
	if commits, ok := strings.CutPrefix(line, "Updated dependencies "); ok {
		return packageList.MatchString(commits)
	}
	if _, value, ok := strings.Cut(line, ": v"); ok {
		return versionRange.MatchString(value)
	}
	return '0' <= line[0] && line[0] <= '9' && count.MatchString(line)
}

// isFirstContribution reports whether the words after a name are GitHub's welcome to a new contributor.
func isFirstContribution(words string) bool {
	const mostSpaces = 7
	return strings.HasPrefix(words, "made their first contribution") && strings.Count(words, " ") <= mostSpaces
}

// isContentsLine reports whether a line is "[title](#anchor)".
func isContentsLine(line string) bool {
	if line[0] != '[' {
		return false
	}
	_, target, _ := strings.Cut(line, "]")
	return strings.HasPrefix(target, "(#") && strings.IndexByte(target, ')') == len(target)-1 && strings.Count(line, " ") <= 40
}

// isPackage reports whether a word is "name@1.2.0" or an image.
func isPackage(word string) bool {
	at := strings.LastIndexByte(word, '@')
	return at > 0 && !strings.Contains(word, "\t") && (isImage(word) || packageTag.MatchString(word[at+1:]))
}

// isImage reports whether s is "name@sha256:digest", perhaps with a closing mark.
func isImage(s string) bool {
	name, tag, _ := strings.Cut(s, "@")
	digest, ok := strings.CutPrefix(tag, "sha256:")
	rest := strings.TrimLeft(digest, hexDigits)
	return ok && !strings.Contains(name, " ") && rest != digest && len(rest) <= 1
}

const hexDigits = "0123456789abcdef"

// isModule reports whether a line is "example.org/mod: v1.0.0 → v1.1.0", or has one version or hash.
func isModule(line string) bool {
	path, versions, _ := strings.Cut(line, " ")
	if !strings.HasSuffix(path, ":") || !strings.Contains(path, ".") && !strings.Contains(path, "/") {
		return false
	}
	from, to, _ := strings.Cut(versions, " ")
	to, changed := strings.CutPrefix(to, "→ ")
	if to != "" && !changed || strings.Contains(to, " ") {
		return false
	}
	label, _, _ := strings.Cut(strings.TrimPrefix(from, "["), "]")
	return changed || len(label) > 1 && label[0] == 'v' && label[1] <= '9' || len(label) == 7 && strings.Trim(label, hexDigits) == ""
}

var placeholders = []string{"", "none", "no", "n/a", "na", "nothing", "nothing has changed", "no changes", "tbd"}

// SaysNothing reports whether a text only fills a place, as "None." does.
func SaysNothing(text string) bool {
	return len(text) <= 25 && isOneOf(strings.Trim(text, " .`'\"*_-"), placeholders)
}
