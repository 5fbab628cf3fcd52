package match

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
)

// This file decides which of the notes that stay apart are worth a person's look. No merge depends on it.

// keepApart returns the verdict for notes that are not the same: similar if they deserve a person's look.
func (c *comparison) keepApart(reason Reason, words []string) Verdict {
	relation := Different
	if c.deservesReport(reason) {
		relation = Similar
	}
	return Verdict{Relation: relation, Reason: reason, Words: words}
}

// deservesReport reports whether two notes that were kept apart for the given reason may still be one change.
func (c *comparison) deservesReport(reason Reason) bool {
	o := overlap{
		paired: c.paired,
		fewer:  min(len(c.left.leftover), len(c.right.leftover)),
		more:   max(len(c.left.leftover), len(c.right.leftover)),
	}
	switch {
	case o.paired == 0:
		return false
	case c.differsInClosingKey():
		return true
	case c.link == Siblings:
		return c.siblingsMayBeOne(reason, o)
	case c.link == Edited && reason == Detail:
		return o.isTooCloseForSiblings()
	case c.link == Edited && o.coversAThirdOfShorter():
		return true
	case reason == Detail, reason == Opposite:
		return false
	case c.namesAnotherThing(), c.addsName(), c.addsAndAlters():
		return false
	case reason != Generic && o.more > 0 && o.paired < shortNote:
		return false // One more word makes another subject of so few: "Empty module", "Empty module type".
	}
	return o.isExtension() || o.isMostlyPaired()
}

// differsInClosingKey reports whether two notes differ only in what may be the keys
// of their tickets. "(HARB-20)" may be one, but it reads just like "(SHA-256)", so a person must say.
func (c *comparison) differsInClosingKey() bool {
	hasOnlyKeyLeft := func(s *side) bool { return slices.Equal(s.leftover, []int{len(s.tokens) - 1}) && s.endsInKey() }
	return hasOnlyKeyLeft(c.left) && hasOnlyKeyLeft(c.right)
}

// endsInKey reports whether the text closes with capitals, a hyphen and a number, in brackets.
func (f *Form) endsInKey() bool {
	if len(f.tokens) == 0 || f.tokens[len(f.tokens)-1].word.class != measure {
		return false
	}
	key := f.tokens[len(f.tokens)-1].text
	text := strings.TrimSuffix(f.Text, ".")
	isBracketed := strings.HasSuffix(text, "("+key+")") || strings.HasSuffix(text, "["+key+"]")
	return isBracketed && trackerKey().MatchString(key)
}

var trackerKey = lazy.Pattern(`^[A-Z][A-Z0-9]+-\d+$`)

// siblingsMayBeOne reports whether two notes of one release and one pull request may be one note, written twice.
func (c *comparison) siblingsMayBeOne(reason Reason, o overlap) bool {
	switch {
	case c.differsByASlip():
		return true
	case reason == Detail, c.namesAnotherThing():
		return false
	case reason == Opposite:
		return o.paired >= shortNote && o.isMostlyPaired()
	}
	return o.coversMostOfShorter() && !c.eachHasOwnSubject() || c.addsShortPhrase(o)
}

// addsShortPhrase reports whether one note has all of the other, however short, and a
// few words that narrow none of those: "Remove the tariff" and "Remove the tariff from the docs".
func (c *comparison) addsShortPhrase(o overlap) bool {
	narrows := func(s *side) bool { return slices.ContainsFunc(s.leftover, s.narrowsNeighbour) }
	return o.fewer == 0 && o.more <= fewWords && !narrows(c.left) && !narrows(c.right)
}

// eachHasOwnSubject reports whether both notes have so many plain words or names of their own that they
// tell of two parts of the work, as "Restyle the tables, with borders" and "Restyle the rules" do.
func (c *comparison) eachHasOwnSubject() bool {
	const pairedPerOwnWord = 5
	own := min(c.left.countLeftover(plain, name, measure), c.right.countLeftover(plain, name, measure))
	return own*pairedPerOwnWord > c.paired
}

// differsByASlip reports whether the leftover words of the two sides are spelt
// nearly alike, as "prev_fg" and "prevfg" are. Short names and numbers never are.
func (c *comparison) differsByASlip() bool {
	const shortest, longest, lettersPerSlip, mostSlips = 6, 60, 6, 2
	if c.left.countLeftover(measure)+c.right.countLeftover(measure) > 0 {
		return false
	}
	split := len(c.left.leftover)
	a, b := strings.Join(c.leftover[:split], ""), strings.Join(c.leftover[split:], "")
	length := min(len(a), len(b))
	if length < shortest || max(len(a), len(b)) > longest {
		return false
	}
	if c.left.hasLeftoverCode() && c.right.hasLeftoverCode() {
		return withoutJoins.Replace(a) == withoutJoins.Replace(b) // `getPort` and `setPort` are two names.
	}
	if a[0] != b[0] {
		return false // A slip is rarely in the first letter, and a prefix such as "un" is no slip.
	}
	return levenshtein.ComputeDistance(a, b) <= min(mostSlips, length/lettersPerSlip)
}

func (s *side) hasLeftoverCode() bool {
	return slices.ContainsFunc(s.leftover, func(i int) bool { return s.tokens[i].code != nil })
}

// namesAnotherThing reports whether one note has a name in the place of a word of the other. A plain
// word may be another author's word for one thing, so it counts only between short siblings, or beside a second.
func (c *comparison) namesAnotherThing() bool {
	least := name
	replacesPhrase := c.link == Unlinked && max(c.left.countLeftover(plain), c.right.countLeftover(plain)) > 1
	if replacesPhrase || c.link == Siblings && c.paired < longNote {
		least = plain
	}
	for _, s := range [...]*side{c.left, c.right} {
		for _, i := range s.leftover {
			if s.tokens[i].class >= least && s.isReplaced(i) {
				return true
			}
		}
	}
	return false
}

// addsName reports whether a name or a number that only one note has is what tells the two apart. It is if the other
// has words of its own too, or if it narrows a word that both have, as in "Add a client" and "Add a gRPC client". So
// is the folder of an update. A name in a closing phrase, such as "when nginx starts", may only say more.
func (c *comparison) addsName() bool {
	for _, s := range [...]*side{c.left, c.right} {
		for _, i := range s.leftover {
			t := &s.tokens[i]
			isName := t.class == name && strings.ContainsFunc(t.text, unicode.IsLetter) || t.class == measure
			narrows := c.paired < longNote && t.class == name && s.narrowsNeighbour(i)
			if isName && !t.inScope && (narrows || s.other.ownPlainWords()+s.other.ownFacts() > 0) {
				return true
			}
		}
		if addsPlace(s, s.other) {
			return true
		}
	}
	return false
}

// addsAndAlters reports whether one note adds a thing and the other fixes or updates it, which is later work.
func (c *comparison) addsAndAlters() bool {
	alters := func(f *Form) bool {
		return f.verb == dialect.Fixed || f.opening() != nil && f.opening().key == "update"
	}
	return c.left.verb == dialect.Added && alters(c.right.Form) || c.right.verb == dialect.Added && alters(c.left.Form)
}

// An overlap counts the words that two notes have in common, and those that each has left over.
type overlap struct {
	paired      int
	fewer, more int // The smaller and the larger number of leftover words.
}

// isTooCloseForSiblings reports whether two notes of one pull request that name
// different things have so much else in common that one may correct the other.
// The paired words must make up for all of the smaller leftover and half of the larger.
// "Retry slow uploads to the `north` server" and the same with `south` pass;
// "Retry `north` uploads" and "Retry `south` uploads" fail.
func (o overlap) isTooCloseForSiblings() bool {
	return o.paired > shortNote && 2*o.paired >= 2*o.fewer+o.more
}

// coversAThirdOfShorter reports whether at least a third of the shorter note's
// words are paired. "Sort old logs" and "Compress large logs" pass; "Sort old
// broken logs" and "Compress large empty logs" fail.
func (o overlap) coversAThirdOfShorter() bool { return 2*o.paired >= o.fewer }

// coversMostOfShorter reports whether the notes have some words in common, and
// those are three quarters of the shorter. "Sort old server logs" and "Sort and
// pack old logs each night" pass; "Sort old logs" and "Sort and pack logs" fail.
func (o overlap) coversMostOfShorter() bool {
	const pairedPerLeftover = 3
	return o.paired >= shortNote && o.paired >= pairedPerLeftover*o.fewer
}

// isExtension reports whether one note holds all of the other, which is not
// short, and is at most twice as long. "Sort old logs" and "Sort old logs by
// size and date" pass; "Sort logs" and "Sort logs by size and date" fail.
func (o overlap) isExtension() bool { return o.fewer == 0 && o.paired >= max(o.more, shortNote) }

// isMostlyPaired reports whether there are two paired words for each leftover
// one. "Sort old server logs by size" and "Sort old server logs by date" pass;
// "Sort logs by size" and "Sort logs by date" fail.
func (o overlap) isMostlyPaired() bool { return o.paired >= 2*(o.fewer+o.more) }
