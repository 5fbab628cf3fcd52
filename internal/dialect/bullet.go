package dialect

import (
	"regexp"
	"strings"
)

// notNotes lists the bullets that tell of no change. Where a text lacks the
// hint, the pattern is not tried.
var notNotes = []struct {
	hint    string
	pattern *regexp.Regexp
}{
	{"](#", regexp.MustCompile(`^\[.*\]\(#\S*\)$`)},                                                                                  // A line of a contents list.
	{"@", regexp.MustCompile(`^\[?@[\w-]+(?:\[bot\])?(?:\]\(\S+\))?$`)},                                                              // A contributor.
	{"first contribution", regexp.MustCompile(`made their first contribution`)},                                                      // A new one.
	{"@", regexp.MustCompile(`^(?:[\w -]+: )?\S+@(?:sha256:\w+|v?\d[\w.+-]*)\W?$`)},                                                  // An image or package.
	{"Updated dependencies [", regexp.MustCompile(`^Updated dependencies \[.*\]:?$`)},                                                // Its heading in changesets.
	{" → ", regexp.MustCompile(`^\S+[./]\S+: \[?\S+ → \S+$`)},                                                                        // A changed module.
	{": ", regexp.MustCompile(`^[\w-]+\.[\w./~-]+: \[?(?:v\d\S*|[0-9a-f]{7}(?:\]\S+)?)$`)},                                           // An added or removed one.
	{".x ", regexp.MustCompile(`^[\w ]+: v[\d.x]+ (?:->|→) v[\d.x]+\W*$`)},                                                           // A supported range.
	{"", regexp.MustCompile(`^\d+ (?:new commits?|bugs?|features?|breaking changes?)\b(?: (?:merged|fixed|additions?))?(?: \S+)?$`)}, // A count.
}

var placeholders = set("none no n/a na nothing tbd todo")

// IsNote reports whether a bullet's text tells of a change.
func IsNote(text string) bool {
	if len(text) <= len("**nothing.**") {
		if word := strings.ToLower(strings.Trim(text, " .`'\"*_-")); word == "" || placeholders[word] {
			return false
		}
	}
	first, _, _ := strings.Cut(text, "\n")
	if len(first) > 600 || startsWithProse(first) {
		return true
	}
	for _, n := range notNotes {
		if strings.Contains(first, n.hint) && (n.hint != "" || first[0] <= '9') && n.pattern.MatchString(first) {
			return false
		}
	}
	return true
}

// startsWithProse spares most notes the patterns. No pattern matches a text
// that opens with three words, save those about dependencies and contributions.
func startsWithProse(s string) bool {
	if s[0] <= '9' && s[0] >= '0' || s[0] == '[' && strings.Contains(s, "](#") || strings.HasPrefix(s, "Updated dep") ||
		strings.Contains(s, "first contribution") || strings.Contains(s, ".x ") || strings.Contains(s, "sha256:") {
		return false
	}
	return strings.Count(s, " ") > 3 || strings.Count(s, " ") > 1 && !strings.Contains(s, "→")
}
