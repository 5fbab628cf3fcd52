package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

const invitedThing = `(?: (?:your|new|a|the|pr|changelog))*(?: (?:description|contribution|change|entry|entrie|note)s?)?`

// invitation matches a whole text in lower case. A template's "[#ID]" may open it, and its "- @you" close it.
// Without "here" it takes a "please", since "Add new entries at the top" may be a change.
var invitation = lazy.Pattern(`^\[#(?:pr )?id\] |^(?:\[#[a-z ]*\](?:\(\S*\))?:? )?(?:` +
	`your` + invitedThing + `(?: goes)? here|` +
	`(?:please )?(?:add|put|insert)` + invitedThing + ` here|` +
	`please (?:add|put|insert)` + invitedThing + ` (?:below|above|(?:at|to) the (?:top|bottom|end))` +
	`)(?: - \[?@\S+)?$`)

// Invites reports whether a text asks contributors for their notes, as "Your contribution here." does.
// Unlike a text for which [SaysNothing] holds, it stays true when a note is added.
func Invites(text string) bool {
	const longest = 120
	mayInvite := slices.ContainsFunc([]string{" here", " Here", "lease ", "ID] "}, func(clue string) bool {
		return len(text) <= longest && strings.Contains(text, clue)
	})
	if !mayInvite {
		return false
	}
	isMark := func(r rune) bool { return isDecoration(r) || r == '!' }
	return invitation().MatchString(strings.ToLower(strings.TrimFunc(text, isMark)))
}
