package match

import (
	"slices"

	"github.com/notefold/notefold/internal/read/dialect"
)

// The rules in this file find two texts that have the same words in other
// roles. Alignment pairs a word wherever it has moved to, so such texts have
// nothing left over. The lists in veto.go say when each rule holds.

// hasRole reports whether token i is paired, and is a thing that something is done to or with.
func (s *side) hasRole(i int) bool {
	if !s.isPaired(i) || s.tokens[i].word.class < plain {
		return false
	}
	return !s.isMovable(i) && !s.other.isMovable(s.partner[i])
}

// tradedPlaces returns two words that took each other's place, as in "from A to B" and "from B to A".
func tradedPlaces(c *comparison) []string {
	// A move is the keys of the words that stand before a paired word on each side.
	type move struct{ left, right string }
	moved := map[move]string{}
	for i, j := range c.left.partner {
		if !c.left.hasRole(i) {
			continue
		}
		m := move{left: c.left.keyBefore(i), right: c.right.keyBefore(j)}
		if m.left == m.right {
			continue
		}
		word := c.left.tokens[i].text
		movedBack, ok := moved[move{left: m.right, right: m.left}]
		if ok && movedBack != word {
			return []string{movedBack, word}
		}
		moved[m] = word
	}
	return nil
}

// mirroredWords returns two words that changed sides around a third, the pivot.
// For each pivot it need try only one pair: the earlier word whose partner
// stands last, and the later word whose partner stands first.
func mirroredWords(c *comparison) []string {
	s := c.left
	least := plain
	if c.link == Edited && c.paired >= longNote {
		least = name // An editor who rewords a long note moves its plain words freely.
	}
	counts := func(i int) bool { return s.hasRole(i) && s.tokens[i].class >= least }

	// firstPartnered[i] is the word from token i on whose partner stands first.
	firstPartnered := slices.Repeat([]int{none}, len(s.tokens)+1)
	first := none
	for i := len(s.tokens) - 1; i >= 0; i-- {
		if counts(i) && (first == none || s.partner[i] < s.partner[first]) {
			first = i
		}
		firstPartnered[i] = first
	}

	earlier := none
	for pivot := range s.tokens {
		later := firstPartnered[pivot+1]
		if s.isMirrored(earlier, pivot, later) {
			return []string{s.tokens[earlier].text, s.tokens[later].text}
		}
		if counts(pivot) && s.partner[pivot] > s.partnerOf(earlier) {
			earlier = pivot
		}
	}
	return nil
}

// isMirrored reports whether three tokens of this side stand in the opposite order on the other.
func (s *side) isMirrored(earlier, pivot, later int) bool {
	if earlier == none || later == none {
		return false
	}
	from, to := s.partner[later], s.partner[earlier]
	if s.isPaired(pivot) {
		return from < s.partner[pivot] && s.partner[pivot] < to
	}
	// Filler that has moved is never paired, but a word such as "to" is a pivot all the same.
	t := &s.tokens[pivot]
	return t.class == filler && !t.isArticle() && s.other.hasUnpairedBetween(t.key, from, to)
}

// hasUnpairedBetween reports whether an unpaired token with the key stands between
// two others. It looks only so far, to keep the time linear in the length of the text.
func (s *side) hasUnpairedBetween(key string, from, to int) bool {
	const reach = 30
	for i := from + 1; i < min(to, from+reach); i++ {
		if s.isUnpaired(i) && s.tokens[i].key == key {
			return true
		}
	}
	return false
}

// reordered returns a rule that finds two words of the given class that changed
// places. Where a word's class differs between the sides, the higher one counts.
func reordered(wanted class) func(*comparison) []string {
	return func(c *comparison) []string {
		left, right := c.left, c.right
		previous := none
		for i, j := range left.partner {
			if !left.hasRole(i) || max(left.tokens[i].class, right.tokens[j].class) != wanted {
				continue
			}
			if j < left.partnerOf(previous) {
				return []string{left.tokens[previous].text, left.tokens[i].text}
			}
			previous = i
		}
		return nil
	}
}

// A role is what a preposition makes of the word after it.
type role uint8

const (
	noRole   role = iota
	place         // "in the cache"
	means         // "by mail"
	capacity      // "as root"
)

// roles holds the prepositions. Those that give one role can stand for each other.
var roles = map[string]role{
	"at": place, "for": place, "in": place, "into": place, "of": place, "on": place, "to": place, "within": place,
	"by": means, "via": means,
	"as": capacity,
}

func (t *token) isPreposition() bool { return roles[t.key] != noRole }

// differentPrepositions returns two prepositions that give a paired word different roles: "sent to X" and "sent by X".
func differentPrepositions(c *comparison) []string {
	for i, j := range c.left.partner {
		if j == none || c.left.tokens[i].class == filler {
			continue
		}
		mine, theirs := c.left.keyBefore(i), c.right.keyBefore(j)
		if mine != theirs && giveDifferentRoles(mine, theirs) {
			return []string{mine, theirs}
		}
	}
	return nil
}

// giveDifferentRoles is true of "to" and "by". It is false of "in" and "on", and of words that are no prepositions.
func giveDifferentRoles(a, b string) bool {
	return roles[a] != noRole && roles[b] != noRole && roles[a] != roles[b]
}

// verbBecameNoun returns the opening verbs where one note fixes what the other
// does: "Fix the cache update" is not "Update the cache".
func verbBecameNoun(c *comparison) []string {
	for _, s := range [...]*side{c.left, c.right} {
		if s.verb != dialect.Fixed || s.other.verb != "" {
			continue
		}
		theirs := s.other.opening()
		if theirs != nil && theirs.isVerb && s.hasMovedWord() {
			return []string{s.opening().text, theirs.text}
		}
	}
	return nil
}

// hasMovedWord reports whether the paired tokens stand in another order on the other side.
func (s *side) hasMovedWord() bool {
	partners := slices.DeleteFunc(slices.Clone(s.partner), func(j int) bool { return j == none })
	return !slices.IsSorted(partners)
}
