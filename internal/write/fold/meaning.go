package fold

import (
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// titleOf returns what two sections must share to have the same heading. Case, markup,
// emoji and a closing count do not matter. A sentence or a wall counts with all its words.
func titleOf(doc *rewrite.Document, s *changelog.Section) string {
	title := strings.ToLower(rewrite.WithoutCount(s.Title))
	switch {
	case s.Opener == changelog.NoOpener:
		return "loose"
	case s.Opener == changelog.DetailsOpener:
		return "details " + title
	case s.Opener == changelog.BulletOpener:
		return "bullet " + title
	case title == "" || saysMore(doc, s):
		return "words " + wordsOf(doc, doc.FirstBlock(s))
	case s.Role == dialect.Preamble: // "Changelog since v1.4.1" differs in every release.
		return "since"
	}
	return "title " + title
}

// saysMore reports whether what opens a section is more than a title.
func saysMore(doc *rewrite.Document, s *changelog.Section) bool {
	if s.Opener == changelog.LabelOpener {
		return dialect.ReadSection(doc.Body(doc.FirstBlock(s))).Title != s.Title
	}
	return s.Opener == changelog.IntroOpener || s.Opener == changelog.WallOpener
}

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

var firstSynonym = func() map[string]string {
	first := map[string]string{}
	for _, titles := range synonyms {
		for _, title := range titles {
			first["title "+strings.TrimSuffix(title, "s")] = "title " + titles[0]
		}
	}
	return first
}()

// meaningOf is titleOf, but equal for titles that mean the same, such as "Fixed" and "Bug fixes".
func meaningOf(doc *rewrite.Document, s *changelog.Section) string {
	title := strings.TrimSuffix(titleOf(doc, s), "s")
	if first, ok := firstSynonym[title]; ok {
		return first
	}
	return title
}

var wrapperTitle = lazy.Pattern(
	`(?i)^(?:what.{1,3}s changed|(?:(?:all|other|notable|detailed|full) )*(?:changes|changelog)(?: by kind)?)$`)

// isWrapper reports whether a heading only gathers the sections below it, as "What's Changed"
// does. Those mean the same with it and without it.
func isWrapper(s *changelog.Section) bool {
	if s.Parent == nil || endsByItself(s) {
		return false
	}
	return s.Role == dialect.Preamble || wrapperTitle().MatchString(s.Title)
}
