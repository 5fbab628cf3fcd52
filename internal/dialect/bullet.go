package dialect

import (
	"regexp"
	"strings"

	"github.com/notefold/notefold/internal/source"
)

// IsNote reports whether a bullet's text tells of a change. One that only fills
// a place does not, nor one that lists a heading, a person or a package.
func IsNote(text string) bool {
	const longestListing = 4000
	line, _, _ := strings.Cut(text, "\n")
	return !SaysNothing(text) && (line == "" || len(line) > longestListing || !isListing(line))
}

// Patterns are slow, so a cheap test comes before each.
var (
	count        = regexp.MustCompile(`^\d+ (?:new commits?|bugs?|features?|breaking changes?)\b(?: (?:merged|fixed|additions?))?(?: [^\w\s]\S*)?$`)
	packageList  = regexp.MustCompile(`^Updated dependencies \[[\[0-9a-f]`)
	versionRange = regexp.MustCompile(`^[\w ]+: v[\d.x]+ -> v[\d.x]+\W*$`)
	rangeArrow   = source.NewPhrase(".x -> ", '>')
	contributor  = regexp.MustCompile(`^\[?@[\w-]+(?:\[bot\])?(?:\]\(\S+\))?$`)
	packageTag   = regexp.MustCompile(`^v?\d[\w.+-]*\W?$`)
)

func isListing(line string) bool {
	first, rest, several := strings.Cut(line, " ")
	switch {
	case line[0] == '[' && isContentsLine(line):
	case '0' <= line[0] && line[0] <= '9' && count.MatchString(line): // "9 bugs fixed".
	case first == "Updated" && strings.HasPrefix(rest, "dependencies [") && packageList.MatchString(line): // It heads a list of packages.
	case strings.HasPrefix(rest, "made their first contribution") && strings.Count(line, " ") <= 8:
	case !several && (isPackage(line) || strings.Contains(line, "@") && contributor.MatchString(line)):
	case strings.HasSuffix(first, ":") && strings.Count(rest, " ") <= 2 && (IsModule(line) || isImage(rest)):
	case len(line) < 64 && rangeArrow.In(rest) && strings.Count(line, " ") <= 6 && versionRange.MatchString(line): // "Tugs: v1.2.x -> v1.4.x".
	default:
		return false
	}
	return true
}

// isContentsLine reports whether a line that opens with "[" is "[title](#anchor)".
func isContentsLine(line string) bool {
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

// IsModule reports whether a line is "example.org/mod: v1.0.0 → v1.1.0", or has one version or hash.
func IsModule(line string) bool {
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
