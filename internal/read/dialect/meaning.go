package dialect

import (
	"strings"
	"sync"

	"github.com/notefold/notefold/internal/text/lazy"
)

// synonyms holds the titles that mean the same, with or without a closing "s". Sharing a
// kind is not enough: "Refactoring" is not "Chores", and "Added (unstable)" is not "Added".
var synonyms = [][]string{
	{"added", "addition", "feature", "new feature", "feat", "new"},
	{"fixed", "fix", "fixes", "bug fix", "bug fixes", "bugfix", "bugfixes", "fixed bug", "bugs fixed", "bug"},
	{"breaking", "breaking change", "incompatible change", "backward incompatible change",
		"backwards incompatible change"},
	{"removed", "removal"},
	{"deprecated", "deprecation"},
	{"security", "security fix", "security fixes", "security update"},
	{"enhancement", "improvement", "improved"},
	{"performance", "performance improvement"},
	{"documentation", "doc"},
	{"dependencies", "dependency update", "dependency upgrade"},
	{"reverted", "revert"},
	{"other", "other change", "misc", "miscellaneous"},
}

var firstSynonym = sync.OnceValue(func() map[string]string {
	first := map[string]string{}
	for _, titles := range synonyms {
		for _, title := range titles {
			first[strings.TrimSuffix(title, "s")] = titles[0]
		}
	}
	return first
})

// Meaning returns a text that is equal for the titles of sections that mean the same, such as "Fixed" and "Bug Fixes".
func Meaning(title string) string {
	title = strings.TrimSuffix(strings.ToLower(title), "s")
	if first, ok := firstSynonym()[title]; ok {
		return first
	}
	return title
}

var wrapperTitle = lazy.Pattern(
	`(?i)^(?:what.{1,3}s changed|(?:(?:all|other|notable|detailed|full) )*(?:changes|changelog)(?: by kind)?)$`)

// IsWrapper reports whether a title only gathers the sections below it, as "What's Changed"
// and "Changes since 1.2.0" do. Those mean the same with it and without it.
func (s Section) IsWrapper() bool { return s.Role == Preamble || wrapperTitle().MatchString(s.Title) }

// IsHighlights reports whether a title ends in that word. Such a section says again on purpose what others say.
func IsHighlights(title string) bool {
	last := title[strings.LastIndexAny(title, " -/")+1:]
	return strings.EqualFold(last, "highlights") || strings.EqualFold(last, "highlight")
}

var instructionWords = lazy.Pattern(`upgrad(?:e|ing)\b|migrat|install|\bsteps\b|how to|instructions`)

// GivesInstructions reports whether a title or a paragraph tells users what to do, as "Upgrading" does.
func GivesInstructions(text string) bool {
	return instructionWords().MatchString(strings.ToLower(text))
}
