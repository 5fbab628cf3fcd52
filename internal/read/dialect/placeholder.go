package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// placeholder matches a whole text in lower case. "No breaking changes" is none, because it
// informs, but the sentence that a generator writes for an empty list is one.
var placeholder = lazy.Pattern(`^(?:none(?: yet)?|no|n/a|na|(?:tbd|todo)(?: \(?\[?#x+\b\S*)?|` +
	`nothing(?: here| has changed| changed)?(?: yet)?|` +
	`(?:there (?:are|were) |this release (?:has|contains) )?` +
	`no (?:(?:significant|notable|user[- ]facing|user[- ]visible|unreleased|other|further) )?changes?` +
	`(?: yet| in this (?:release|version)| (?:since|from) (?:the (?:last|previous) \S+|\S*\d\S*))?|` +
	`no merged (?:prs|pull requests)|there are no \w+ changes in this release|no (?:change|release) notes(?: available)?(?: for this release)?|` +
	`(?:note:\W* )?version bump only(?: for package \S+)?)$`)

// SaysNothing reports whether a bullet's or a paragraph's text only fills a place, as "None.",
// "_No significant changes._" and "**Note:** Version bump only for package ferry" do.
func SaysNothing(text string) bool {
	const longest = 120
	if len(text) > longest {
		return false
	}
	text = strings.TrimFunc(text, isDecoration)
	if text == "" {
		return true
	}
	// Few notes open like a placeholder, and the others are spared the pattern.
	opensLikeOne := slices.ContainsFunc(placeholderOpenings, func(opening string) bool { return opensWith(text, opening) })
	return opensLikeOne && placeholder().MatchString(strings.ToLower(text))
}

var placeholderOpenings = []string{"no", "n/a", "na", "tbd", "todo", "there ", "this release ", "version bump"}

func isDecoration(r rune) bool {
	switch r {
	case ' ', '.', '`', '\'', '"', '*', '_', '-', '(', ')', '?', '!':
		return true
	}
	return false
}
