package dialect

import (
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/version"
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

// A phrases is a set of titles. It matches the result of lowerWords.
type phrases struct {
	// Each title has one of these in it. Looking for them is much faster than the pattern.
	stems   []string
	pattern func() *regexp.Regexp
}

func newPhrases(stems string, patterns ...string) phrases {
	return phrases{strings.Fields(stems), lazy.Pattern(`^(?:` + strings.Join(patterns, "|") + `)$`)}
}

func (p phrases) has(words string) bool {
	hasStem := slices.ContainsFunc(p.stems, func(stem string) bool { return strings.Contains(words, stem) })
	return hasStem && p.pattern().MatchString(words)
}

var (
	peopleTitles = newPhrases("committers authors reviewers sponsors credits acknowledg contribut thank 贡献者",
		`(?:committers|authors|reviewers|sponsors|credits|acknowledge?ments?)(?: \d+)?`,
		`(?:\S+ ){0,2}contributors(?: \d+)?`,
		`(?:contributors|committers|authors) (?:to|in|for|of|since) .*`,
		`(?:special |many |big |huge )?(?:thanks|thank you)(?: (?:to|for)(?: .*)?)?`,
		`.*\b(?:thanks?|following|these)\b.* (?:contributors|(?:people|who) (?:\S+ )?contributed)\b.*`,
		`贡献者`,
	)
	downloadsTitles = newPhrases("downloads source images checksums binaries",
		`downloads|downloads for .*|source code|container images|checksums`,
		`(?:\S+ ){1,2}binaries`,
	)
	contentsTitles = newPhrases("contents toc changelogs", `contents|table of contents|toc`, `(?:\S+ ){1,2}changelogs`)
	preambleTitles = newPhrases("since relative from",
		`(?:changelog|changes) (?:since|relative to) .*`,
		// After other words only a version will do, as "Changes from the community" is a title like any other.
		`(?:changes from|(?:what s )?new since|what s changed since) (?:the )?(?:version )?`+
			`(?:v?\d+(?: \d+)+|`+version.StagePattern+` ?\d+)(?: ?`+version.StagePattern+`(?: ?\d+)?)?`,
	)
	standingTitles = newPhrases("require prerequisites supported tested compatib install",
		`(?:\S+ ){0,2}(?:requirements|prerequisites)`,
		`(?:supported|tested|compatible|required) (?:\S+ ){0,2}(?:versions|platforms|systems|browsers|releases)`,
		`compatibility matrix|tested (?:with|on|against)|installation|how to install`,
	)
	commitsTitles = newPhrases("commit log all full complete",
		`(?:(?:all|full|complete|detailed|raw|git) )*(?:(?:list|log) of (?:all )?)?commits(?: since .*| in this release)?`,
		`(?:(?:full|complete|git) )?(?:commit (?:log|list|history|details|summary)|shortlog)|git log`,
		`(?:all|(?:full|complete) (?:list|set) of) (?:changes|pull requests|prs)`,
		`(?:full|complete) change ?log`,
		`semver (?:major|minor|patch) commits`,
	)
	generatedTitles = []string{
		"what s changed", "changelog", "change log", "details", "detailed changes",
		"pull requests", "pull requests merged",
	}
)

// roleOf returns the role of a section, given its title's words in lower case.
func roleOf(words string) Role {
	switch {
	case peopleTitles.has(words) && !tellsOfChanges(words):
		return People
	case standingTitles.has(words) && !tellsOfChanges(words):
		return Standing
	case downloadsTitles.has(words):
		return Downloads
	case contentsTitles.has(words):
		return Contents
	case preambleTitles.has(words):
		return Preamble
	}
	return Changes
}

var digestTitles = []string{"highlights", "release highlights", "summary", "tl;dr"}

// IsDigest reports whether a section's title is one such as "Highlights",
// whose notes are told again on purpose in the sections after it.
func IsDigest(title string) bool {
	return slices.ContainsFunc(digestTitles, func(digest string) bool { return strings.EqualFold(title, digest) })
}

// tellsOfChanges finds the titles that only look like those of people or requirements:
// "Thanks to Ann for these fixes", "Notes for contributors", "Changed requirements".
func tellsOfChanges(words string) bool {
	if found := thanksForWork().FindStringSubmatch(words); found != nil && !everyone.Has(found[1]) {
		return true
	}
	return strings.HasSuffix(words, "for contributors") || slices.ContainsFunc(strings.Fields(words), func(w string) bool {
		return kindOfWord[w].IsAction() || kindOfWord[w] == Changed || kindOfWord[w] == Breaking
	})
}

var (
	// thanksForWork matches "Thanks to Ann for improving the gate". With one name in it, the list below is of that work.
	thanksForWork = lazy.Pattern(`thanks to (\S+) for (?:adding|fixing|implementing|improving|rewriting) `)
	everyone      = lazy.Words("all contributors everybody everyone them these those you")
)
