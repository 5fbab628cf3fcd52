package dialect

import (
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

var upgradeTitle = lazy.Pattern(`\b(?:upgrading|migrat(?:e|ing|ion)|upgrade (?:notes?|guide|steps|` +
	`instructions|considerations|procedure|information|warning)|(?:how to|before you) up(?:grade|date)|` +
	`compatibility notes?)\b|^(?:upgrade|important|warning|important notes?|notice)$`)

// IsForUpgraders reports whether a title addresses those who upgrade, as "Migration guide" does.
// It is narrower than [GivesInstructions]: "Installation" has nothing for them.
func IsForUpgraders(title string) bool { return upgradeTitle().MatchString(strings.ToLower(title)) }

var warning = lazy.Pattern(`\b(?:upgrading|(?:before|when|after|to) (?:you )?upgrade|upgrade (?:notes?|guide)|` +
	`migrat(?:e|ing|ion)|breaking|incompatib\w+|deprecat\w+|no longer|action required|you (?:must|(?:will |may )?need)|` +
	`not (?:\w+ )?(?:backwards?[ -])?compatible|not work with|requires at least|` +
	`(?:now|release|version) requires|minimum (?:supported|required)|(?:drops?|dropped|removes?) support|` +
	`last (?:\w+ )?(?:release|version) (?:to|that)|security|(?:un)?soundness|` +
	`vulnerabilit\w+|cve-\d+|msrv|yanked|retracted)\b|` +
	`\[!(?:warning|important|caution)\]`)

// Warns reports whether a paragraph has words with which prose asks something of those who upgrade.
func Warns(paragraph string) bool { return warning().MatchString(strings.ToLower(paragraph)) }

var breakingChanges = lazy.Pattern(`\b(\w+ )?breaking (?:\w+ )?changes?\b`)

// AnnouncesBreakingChanges reports whether the title or the sentence above a list says that the list has them.
func AnnouncesBreakingChanges(paragraph string) bool {
	if !strings.Contains(paragraph, "reaking") && !strings.Contains(paragraph, "REAKING") {
		return false
	}
	found := breakingChanges().FindStringSubmatch(lowerWords(paragraph[strings.LastIndex(paragraph, ". ")+1:]))
	return found != nil && found[1] != "no " && found[1] != "non " && found[1] != "without "
}

// NamesFeaturesAndFixes reports whether a title covers both, so that only a note's words can tell which it is.
func NamesFeaturesAndFixes(title string) bool {
	var hasFeatures, hasFixes bool
	for word := range strings.FieldsSeq(lowerWords(title)) {
		kind := kindOfWord[word]
		hasFeatures, hasFixes = hasFeatures || kind == Added || kind == Changed, hasFixes || kind == Fixed
	}
	return hasFeatures && hasFixes
}
