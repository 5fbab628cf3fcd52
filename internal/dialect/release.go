package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/version"
)

// A Release is what a release's heading says.
type Release struct {
	Version string
	Date    string // "2024-03-01", or "".
	Product string // The name before the version, if any.
}

var (
	// titleWords may stand around a version without naming a product.
	titleWords = set("release releases released notes noteworthy version v changelog changes for in what's what’s new hotfix")
	// sentenceWords, before a version, show a title that only mentions it.
	sentenceWords    = set("since from to with on of and downloads download upgrade upgrading migrating migration update support bump drop require requires using use")
	unreleasedWords  = []string{"unreleased", "un-released", "not released", "not yet released"}
	unreleasedTitles = []string{"latest changes", "upcoming", "upcoming release", "upcoming changes", "next release", "next version", "in development", "vnext"}
)

// Release returns the release that a title names, if it does.
func (t Title) Release() (Release, bool) {
	title := t.text
	v, at := version.Find(title)
	if v == "" {
		return Release{Version: version.Unreleased}, isUnreleased(title)
	}
	before, after := title[:at], strings.TrimLeft(title[at+len(v):], "]")
	marked := strings.HasSuffix(before, "v") || strings.HasSuffix(before, "V")
	if marked {
		before = before[:len(before)-1]
	}
	release := Release{Version: v, Date: ReadDate(after)}
	if date := ReadDate(before); date != "" && strings.HasPrefix(before, date) {
		release.Date, before = date, before[len(date):]
	}
	var product []string
	for word := range strings.FieldsSeq(before) {
		word = strings.Trim(word, "[]-–—/@,:")
		switch lower := strings.ToLower(word); {
		case sentenceWords[lower] || strings.Contains(word, "("):
			return Release{}, false
		case word != "" && !titleWords[lower]:
			product = append(product, word)
		}
	}
	release.Product = strings.Join(product, " ")
	if len(product) > 3 || len(product) > 0 && strings.HasSuffix(strings.TrimSpace(before), " for") {
		return Release{}, false
	}
	if strings.Contains(strings.ToLower(after), "unreleased") {
		release.Version = version.Unreleased
	}
	// "1.4 Overview" is a numbered chapter, and "Go 1.21 support" a topic.
	return release, !continuesSentence(after) || len(product) == 0 && (marked || strings.Count(v, ".") > 1)
}

// isUnreleased reports whether a title opens with one of the names for unreleased work.
func isUnreleased(title string) bool {
	title = strings.Trim(title, "[]()")
	_, rest, _ := strings.Cut(title, " ")
	rest = strings.TrimLeft(rest, "-/ ([")
	return isOneOf(title, unreleasedTitles) ||
		slices.ContainsFunc(unreleasedWords, func(w string) bool { return opensWith(title, w) || opensWith(rest, w) })
}

// isOneOf is slices.Contains for ASCII in any case.
func isOneOf(s string, list []string) bool {
	return slices.ContainsFunc(list, func(t string) bool { return len(t) == len(s) && strings.EqualFold(t, s) })
}

// opensWith is strings.HasPrefix for ASCII in any case.
func opensWith(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

// continuesSentence reports whether words follow a version without a separator.
func continuesSentence(after string) bool {
	rest, spaced := strings.CutPrefix(after, " ")
	first, _, _ := strings.Cut(strings.ToLower(rest), " ")
	return spaced && first != "" && 'a' <= first[0] && first[0] <= 'z' && first != "release" && first != "changelog" && ReadDate(rest) == ""
}
