package dialect

import (
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// invitation matches a whole text in lower case. A template's own marks may stand around it.
var invitation = lazy.Pattern(`^(?:\[#\w+(?: \w+)?\](?:\(\S*\))?:? )?` +
	`(?:your (?:\w+ ){1,2}|(?:please )?(?:add|put|insert) (?:(?:your|new|a|the|pr) )*` +
	`(?:description|contribution|change|entry|entries|note)?s? ?)(?:goes )?here(?: - \[?@\S+)?$`)

// Invites reports whether a text asks contributors for their notes, as "Your contribution here." does.
// Unlike a text for which [SaysNothing] holds, it stays true when a note is added.
func Invites(text string) bool {
	const longest = 120
	if len(text) > longest || !strings.Contains(text, " here") && !strings.Contains(text, " Here") {
		return false
	}
	isMark := func(r rune) bool { return isDecoration(r) || r == '!' }
	return invitation().MatchString(strings.ToLower(strings.TrimFunc(text, isMark)))
}
