package dialect

import (
	"regexp"
	"slices"
	"strings"
)

// notNotes lists the bullets that tell of no change. Patterns are slow, so each
// is tried only on a line that has its hint and at most so many spaces.
var notNotes = []struct {
	hint    string
	spaces  int
	pattern *regexp.Regexp
}{
	{"](#", 40, regexp.MustCompile(`^\[[^\]]*\]\(#[^)]*\)$`)},                                // A line of a contents list.
	{"@", 0, regexp.MustCompile(`^\[?@[\w-]+(?:\[bot\])?(?:\]\(\S+\))?$`)},                   // A contributor.
	{"first contribution", 8, regexp.MustCompile(`^\S+ made their first contribution`)},      // A new one.
	{"@sha256:", 3, regexp.MustCompile(`@sha256:\w+\W?$`)},                                   // An image.
	{"@", 0, regexp.MustCompile(`^\S+@v?\d[\w.+-]*\W?$`)},                                    // A package.
	{"Updated dependencies [", 40, regexp.MustCompile(`^Updated dependencies \[[\[0-9a-f]`)}, // The heading of such packages.
	{".x -> ", 6, regexp.MustCompile(`^[\w ]+: v[\d.x]+ -> v[\d.x]+\W*$`)},                   // A supported range.
}

// count matches "9 bugs fixed".
var count = regexp.MustCompile(`^\d+ (?:new commits?|bugs?|features?|breaking changes?)\b(?: (?:merged|fixed|additions?))?(?: [^\w\s]\S*)?$`)

var placeholders = []string{"", "none", "no", "n/a", "na", "nothing", "nothing has changed", "no changes", "tbd"}

// SaysNothing reports whether a text only fills a place, as "None." does.
func SaysNothing(text string) bool {
	return len(text) <= 25 && slices.Contains(placeholders, strings.ToLower(strings.Trim(text, " .`'\"*_-")))
}

// IsNote reports whether a bullet's text tells of a change.
func IsNote(text string) bool {
	if SaysNothing(text) {
		return false
	}
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		text = text[:end]
	}
	if text == "" || len(text) > 4000 {
		return true
	}
	if '0' <= text[0] && text[0] <= '9' && count.MatchString(text) {
		return false
	}
	spaces := strings.Count(text, " ")
	if spaces <= 3 && isModule(text) {
		return false
	}
	if spaces > 8 && text[0] != '[' && text[0] != 'U' {
		return true
	}
	for i := range notNotes {
		if n := &notNotes[i]; spaces <= n.spaces && strings.Contains(text, n.hint) && n.pattern.MatchString(text) {
			return false
		}
	}
	return true
}

// isModule reports whether text is "example.org/mod: v1.0.0 → v1.1.0", or has one version or hash.
func isModule(text string) bool {
	path, versions, _ := strings.Cut(text, ": ")
	from, to, changed := strings.Cut(versions, " → ")
	if !strings.ContainsAny(path, "./") || strings.Contains(path, " ") || strings.Contains(from, " ") || strings.Contains(to, " ") {
		return false
	}
	label, _, _ := strings.Cut(strings.TrimPrefix(from, "["), "]")
	return changed || len(label) > 1 && label[0] == 'v' && label[1] <= '9' || len(label) == 7 && strings.Trim(label, "0123456789abcdef") == ""
}
