package match

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
)

// A chore is routine work, such as "Update dependencies", that nothing ties to one release.

// isChore reports whether a short text opens with a verb of routine work.
// "Update the charts" is a chore, but "Update the charts to 2.1" happens only once.
func (f *Form) isChore() bool {
	const longestChore = 16 // In tokens.
	verb := f.opening()
	if verb == nil || len(f.tokens) > longestChore || !english.Chores.Has(verb.key) {
		return false
	}
	return verb.key != "update" || !slices.ContainsFunc(f.tokens, isVersion)
}

// isVersion reports whether a token reads like "2.1", "v4", "2024" or a commit's hash. A bare count,
// as in "with 10 updates", does not, nor does a name with a digit in it, such as "s3-client".
func isVersion(t token) bool {
	const longestCount, shortestHash = len("999"), 7
	if t.inScope || t.word.class != measure {
		return false
	}
	isMadeOf := func(text, letters string) bool { return strings.Trim(text, letters) == "" }
	switch {
	case strings.Contains(t.key, "."):
		return true
	case isMadeOf(t.key, digits):
		return len(t.key) > longestCount
	case len(t.key) >= shortestHash && isMadeOf(t.key, digits+"abcdef"):
		return true
	}
	return isMadeOf(strings.TrimPrefix(t.key, "v"), digits+"-")
}

// choreAboveList returns the tokens of a chore that sub-bullets follow, or nil if the form is no such note.
func (f *Form) choreAboveList() []token {
	if len(f.bullets) == 0 {
		return nil
	}
	head := Form{tokens: f.tokens[:f.bullets[0]]}
	if !head.isChore() {
		return nil
	}
	return head.tokens
}

// judgeListedChore reports whether one form is a chore, and the other the same chore with a list of what it
// touched. Some tools write "Updated dependencies" once for each commit, and hang the packages on the last.
func judgeListedChore(a, b *Form) (Verdict, bool) {
	bare, listed := a, b
	if len(a.bullets) > 0 {
		bare, listed = b, a
	}
	head := listed.choreAboveList()
	if head == nil || bare.Cut || len(bare.bullets) > 0 {
		return Verdict{}, false
	}
	isSame := slices.EqualFunc(bare.tokens, head, func(mine, theirs token) bool { return alike(&mine, &theirs) })
	return Verdict{Relation: Same, Reason: Reworded, Fuller: listed}, isSame
}
