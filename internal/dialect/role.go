package dialect

import (
	"regexp"
	"slices"
	"strings"
)

// Role says what a section holds.
type Role uint8

// The roles of a section.
const (
	Changes   Role = iota
	People         // Contributors.
	Downloads      // Files and images of one release.
	Contents       // Links to headings, or to the notes of other releases.
	Preamble       // "Changelog since v1.4.1": changes, under a title that fits one release only.
	Standing       // Requirements, supported platforms and the like, which every release states anew.
)

// anyOf returns a pattern for a whole title. The patterns of this file match the result of lowerWords.
func anyOf(titles ...string) *regexp.Regexp {
	return regexp.MustCompile(`^(?:` + strings.Join(titles, "|") + `)$`)
}

var (
	peopleTitle = anyOf(
		`(?:committers|authors|reviewers|sponsors|credits|acknowledge?ments?)(?: \d+)?`,
		`(?:\S+ ){0,2}contributors(?: \d+)?`,
		`(?:contributors|committers|authors) (?:to|in|for|of|since) .*`,
		`(?:special |many |big |huge )?(?:thanks|thank you)(?: (?:to|for) .*)?`,
		`.*\b(?:thanks?|following|these)\b.* (?:contributors|(?:people|who) (?:\S+ )?contributed)\b.*`,
		`贡献者`,
	)
	downloadsTitle = anyOf(`downloads|downloads for .*|source code|container images|checksums`, `(?:\S+ ){1,2}binaries`)
	contentsTitle  = anyOf(`contents|table of contents|toc`, `(?:\S+ ){1,2}changelogs`)
	preambleTitle  = anyOf(`(?:changelog|changes) since .*`)
	standingTitle  = anyOf(
		`(?:\S+ ){0,2}(?:requirements|prerequisites)`,
		`(?:supported|tested|compatible|required) (?:\S+ ){0,2}(?:versions|platforms|systems|browsers|releases)`,
		`compatibility matrix|tested (?:with|on|against)|installation|how to install`,
	)

	commitsTitle = anyOf(
		`(?:(?:all|full|complete|detailed|raw|git) )*(?:(?:list|log) of (?:all )?)?commits(?: since .*| in this release)?`,
		`(?:(?:full|complete|git) )?(?:commit (?:log|list|history|details|summary)|shortlog)|git log`,
		`(?:all|(?:full|complete) (?:list|set) of) (?:changes|pull requests|prs)`,
		`(?:full|complete) change ?log`,
		`semver (?:major|minor|patch) commits`,
	)
	generatedTitle = anyOf(`what s changed|change ?log`)
)

// roleOf returns the role of a section, given its title's words in lower case.
func roleOf(words string) Role {
	switch {
	case peopleTitle.MatchString(words) && !tellsOfChanges(words):
		return People
	case standingTitle.MatchString(words) && !tellsOfChanges(words):
		return Standing
	case downloadsTitle.MatchString(words):
		return Downloads
	case contentsTitle.MatchString(words):
		return Contents
	case preambleTitle.MatchString(words):
		return Preamble
	}
	return Changes
}

// tellsOfChanges finds the titles that only look like those of people or requirements:
// "Thanks to Ann for these fixes", "Notes for contributors", "Changed requirements".
func tellsOfChanges(words string) bool {
	return strings.HasSuffix(words, "for contributors") || slices.ContainsFunc(strings.Fields(words), func(w string) bool {
		return kindOfWord[w].IsAction() || kindOfWord[w] == Changed || kindOfWord[w] == Breaking
	})
}
