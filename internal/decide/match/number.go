package match

import (
	"slices"

	"github.com/notefold/notefold/internal/text/english"
)

// differentNumber returns a noun that one note has in the singular and the other in the plural.
// Notes that share a reference are one pull request's, so there it is an editor's choice.
func differentNumber(c *comparison) []string {
	if c.link != Unlinked || c.paired < shortNote { // A short note is forgiven no other spelling at all.
		return nil
	}
	for _, s := range [...]*side{c.left, c.right} {
		for i, j := range s.partner {
			if j != none && s.isPluralOfPartner(i) && s.mayBeNoun(i) && s.other.mayBeNoun(j) {
				return []string{s.tokens[i].text, s.other.tokens[j].text}
			}
		}
	}
	return nil
}

// isPluralOfPartner reports whether paired token i is the plural of its partner. Either may be written as several words.
func (s *side) isPluralOfPartner(i int) bool {
	j := s.partner[i]
	mine, theirs := s.tokens[i].folded, s.other.tokens[j].folded
	if mine == theirs {
		return false
	}
	for k := j + 1; k < len(s.other.tokens) && s.other.partner[k] == i; k++ {
		theirs += s.other.tokens[k].folded
	}
	for k := i - 1; k >= 0 && s.partner[k] == j; k-- {
		mine = s.tokens[k].folded + mine
	}
	return english.IsPluralOf(mine, theirs)
}

var (
	// beforeVerb holds the words that only a verb follows, and afterNoun those that show an opening word to be none.
	beforeVerb = []string{"now", "not", "will", "can", "should"}
	afterNoun  = []string{"be", "have", "do", "now", "not", "will", "can", "should", "and", "with"}
)

// mayBeNoun reports whether token i may be a noun, so that a closing "s" is not just a verb's ending.
// "Labels" may be one in "Print labels" and "Labels for crates", but not in "Labels the crates".
func (f *Form) mayBeNoun(i int) bool {
	t, next := &f.tokens[i], f.after(i)
	if t.class <= action || t.key == "doc" { // "Docs" is short for "documentation".
		return false
	}
	if verb, ok := english.FindVerb(t.key); ok && !verb.AlsoNoun {
		return false
	}
	if t.opensSentence && !t.inScope && !t.endsClause && next != nil {
		return next.isPreposition() || slices.Contains(afterNoun, next.key)
	}
	return i == 0 || !slices.Contains(beforeVerb, f.tokens[i-1].key)
}
