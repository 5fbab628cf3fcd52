package dialect

import (
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/source"
)

// IsNote reports whether a bullet's text tells of a change. One that only fills
// a place does not, nor one that lists a heading, a person or a package.
func IsNote(text string) bool {
	if SaysNothing(text) {
		return false
	}
	line, _, _ := strings.Cut(text, "\n")
	if line == "" || len(line) > 4000 {
		return true
	}
	switch spaces := strings.Count(line, " "); {
	case line[0] == '[' && isContentsLine(line),
		'0' <= line[0] && line[0] <= '9' && count.MatchString(line),
		strings.HasPrefix(line, "Updated dependencies [") && packageList.MatchString(line):
		return false
	case spaces <= 8:
		return !isListed(line, spaces)
	}
	return true
}

// Patterns are slow, so a cheap test comes before each.
var (
	count        = regexp.MustCompile(`^\d+ (?:new commits?|bugs?|features?|breaking changes?)\b(?: (?:merged|fixed|additions?))?(?: [^\w\s]\S*)?$`)
	packageList  = regexp.MustCompile(`^Updated dependencies \[[\[0-9a-f]`)
	versionRange = regexp.MustCompile(`^[\w ]+: v[\d.x]*\.x -> v[\d.x]+\W*$`)
	contributor  = regexp.MustCompile(`^\[?@[\w-]+(?:\[bot\])?(?:\]\(\S+\))?$`)
	packageTag   = regexp.MustCompile(`^v?\d[\w.+-]*\W?$`)
)

// isListed reports whether a line of a few words is a person, a package or a supported range.
func isListed(line string, spaces int) bool {
	first, rest, _ := strings.Cut(line, " ")
	switch {
	case strings.HasPrefix(rest, "made their first contribution"), spaces <= 3 && strings.HasSuffix(first, ":") && isModule(first, rest):
		return true
	case spaces <= 3 && strings.Contains(line, "@"):
		at := strings.LastIndexByte(line, '@')
		tag := line[at+1:]
		isImage := strings.HasPrefix(tag, "sha256:") && !strings.Contains(tag, " ")
		return isImage || spaces == 0 && (at > 0 && packageTag.MatchString(tag) || contributor.MatchString(line))
	}
	return spaces <= 6 && source.ContainsRare(rest, ".x -> ", 4) && versionRange.MatchString(line)
}

// isContentsLine reports whether a line that opens with "[" is "[title](#anchor)".
func isContentsLine(line string) bool {
	_, target, _ := strings.Cut(line, "]")
	return strings.HasPrefix(target, "(#") && strings.IndexByte(target, ')') == len(target)-1
}

// isModule reports whether a line is "example.org/mod: v1.0.0 → v1.1.0", or has one version or hash.
func isModule(path, versions string) bool {
	from, to, _ := strings.Cut(versions, " ")
	to, changed := strings.CutPrefix(to, "→ ")
	if to != "" && !changed || strings.Contains(to, " ") || !strings.Contains(path, ".") && !strings.Contains(path, "/") {
		return false
	}
	label, _, _ := strings.Cut(strings.TrimPrefix(from, "["), "]")
	return changed || len(label) > 1 && label[0] == 'v' && label[1] <= '9' || len(label) == 7 && strings.Trim(label, "0123456789abcdef") == ""
}

var placeholders = []string{"", "none", "no", "n/a", "na", "nothing", "nothing has changed", "no changes", "tbd"}

// SaysNothing reports whether a text only fills a place, as "None." does.
func SaysNothing(text string) bool {
	if len(text) > 25 {
		return false
	}
	text = strings.Trim(text, " .`'\"*_-")
	return slices.ContainsFunc(placeholders, func(p string) bool { return len(p) == len(text) && strings.EqualFold(p, text) })
}
