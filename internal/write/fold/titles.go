package fold

import (
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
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
	case title == "" || SaysMoreThanTitle(doc, s):
		return "words " + doc.Words(doc.FirstBlock(s))
	case s.Role == dialect.Preamble: // "Changelog since v1.4.1" differs in every release.
		return "since"
	}
	return "title " + title
}

// SaysMoreThanTitle reports whether what opens a section is more than a title.
func SaysMoreThanTitle(doc *rewrite.Document, s *changelog.Section) bool {
	if s.Opener == changelog.LabelOpener {
		return dialect.ReadSection(doc.Body(doc.FirstBlock(s))).Title != s.Title
	}
	return s.Opener == changelog.IntroOpener || s.Opener == changelog.WallOpener
}

// meaningOf is titleOf, but equal for titles that mean the same, such as "Fixed" and "Bug fixes".
func meaningOf(doc *rewrite.Document, s *changelog.Section) string {
	title := titleOf(doc, s)
	if plain, ok := strings.CutPrefix(title, "title "); ok {
		return "title " + dialect.Meaning(plain)
	}
	return strings.TrimSuffix(title, "s")
}

func isWrapper(s *changelog.Section) bool {
	return s.Parent != nil && !endsByItself(s) && s.IsWrapper()
}
