package match

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/english"
)

// These rules catch two texts that have the same words in other roles.

// swapped returns two words whose roles differ between the sides. A long text
// that was reworded under one pull request may move its ordinary words freely.
func (s *side) swapped(reworded bool) []string {
	least := plain
	if reworded {
		least = name
	}
	return firstOf(s.traded, func() []string { return s.mirrored(least) }, func() []string { return s.reordered(measure) })
}

// traded returns two words that took each other's place, as in "from A to B" and "from B to A".
func (s *side) traded() []string {
	var moved map[[2]string]string // By the words that stand before it on each side.
	for i, j := range s.partner {
		if !s.hasRole(i) {
			continue
		}
		mine, theirs := s.keyBefore(i), s.other.keyBefore(j)
		if mine == theirs {
			continue
		}
		if other, ok := moved[[2]string{theirs, mine}]; ok && other != s.tokens[i].text {
			return []string{other, s.tokens[i].text}
		}
		if moved == nil {
			moved = map[[2]string]string{}
		}
		moved[[2]string{mine, theirs}] = s.tokens[i].text
	}
	return nil
}

func (s *side) keyBefore(i int) string {
	if i = s.before(i); i < 0 {
		return ""
	}
	return s.tokens[i].key
}

// mirrored returns two words, of the given class or above, that changed sides around a third.
func (s *side) mirrored(least class) []string {
	const none = -1
	counts := func(i int) bool { return s.hasRole(i) && s.tokens[i].class >= least }
	lowest := slices.Repeat([]int{none}, len(s.tokens)+1) // From each token on, the one whose partner comes first.
	for i := len(s.tokens) - 1; i >= 0; i-- {
		if lowest[i] = lowest[i+1]; counts(i) && (lowest[i] == none || s.partner[i] < s.partner[lowest[i]]) {
			lowest[i] = i
		}
	}
	highest := none
	for i, j := range s.partner {
		if later := lowest[i+1]; highest != none && later != none && s.partner[later] < s.partner[highest] {
			if j >= 0 && s.partner[later] < j && j < s.partner[highest] || s.isLoosePivot(i, s.partner[later], s.partner[highest]) {
				return []string{s.tokens[highest].text, s.tokens[later].text}
			}
		}
		if counts(i) && (highest == none || j > s.partner[highest]) {
			highest = i
		}
	}
	return nil
}

// isLoosePivot reports whether token i is a filler, such as "to", that also stands between two offsets on the other side.
func (s *side) isLoosePivot(i, from, to int) bool {
	const reach = 30
	t := &s.tokens[i]
	if s.partner[i] >= 0 || t.class != filler || t.isArticle() {
		return false
	}
	for j := from + 1; j < min(to, from+reach); j++ {
		if s.other.partner[j] < 0 && s.other.tokens[j].key == t.key {
			return true
		}
	}
	return false
}

// hasRole reports whether token i is paired, and is a thing that something is done to or with.
func (s *side) hasRole(i int) bool {
	j := s.partner[i]
	return j >= 0 && s.tokens[i].word.class >= plain && !s.isFree(i) && !s.other.isFree(j)
}

// isFree reports whether token i may move freely: a scope, or the verb that opens a note.
func (s *side) isFree(i int) bool {
	t := &s.tokens[i]
	if t.inScope || !t.opens || i > 0 && !s.tokens[i-1].inScope {
		return t.inScope
	}
	_, isVerb := english.FindVerb(t.key)
	return isVerb
}

// reordered returns two words of one class that changed places.
func (s *side) reordered(c class) []string {
	last := -1
	for i, j := range s.partner {
		if !s.hasRole(i) || max(s.tokens[i].class, s.other.tokens[j].class) != c {
			continue
		}
		if last >= 0 && j < s.partner[last] {
			return []string{s.tokens[last].text, s.tokens[i].text}
		}
		last = i
	}
	return nil
}

// redirected returns the small words that give a paired word opposite roles: "to X" and "from X".
func (s *side) redirected() []string {
	for i, j := range s.partner {
		if j < 0 || i > 0 && s.partner[i-1] == j || s.tokens[i].class == filler && (i == 0 || !s.tokens[i-1].isMark()) {
			continue
		}
		mine, theirs := s.before(i), s.other.before(j)
		if mine < 0 || theirs < 0 || s.partner[mine] == theirs {
			continue
		}
		a, b := &s.tokens[mine], &s.other.tokens[theirs]
		otherMark := a.isMark() && b.isMark() && a.key != b.key
		if english.Opposite(a.key, b.key) || otherMark || s.namesAgent(mine, theirs) || s.other.namesAgent(theirs, mine) {
			return []string{a.text, b.text}
		}
	}
	return nil
}

// links sorts the prepositions by the role that they give. Those of one sort can stand for each other.
var links = map[string]string{
	"in": "place", "on": "place", "at": "place", "within": "place", "of": "place", "for": "place", "to": "place", "into": "place",
	"by": "means", "via": "means", "as": "role",
}

// relinked returns two prepositions that give a paired word different roles: "sent to X" and "sent by X".
func (s *side) relinked() []string {
	for i, j := range s.partner {
		if j < 0 || s.tokens[i].class == filler {
			continue
		}
		if a, b := s.keyBefore(i), s.other.keyBefore(j); a != b && links[a] != "" && links[b] != "" && links[a] != links[b] {
			return []string{a, b}
		}
	}
	return nil
}

// recast returns the opening verbs where this side fixes what the other does:
// "Fix the ledger update" is not "Update the ledger".
func (s *side) recast() []string {
	mine, theirs := s.opening(), s.other.opening()
	if s.verb != dialect.Fixed || s.other.verb != "" || theirs == nil {
		return nil
	}
	if paired := slices.DeleteFunc(slices.Clone(s.partner), func(j int) bool { return j < 0 }); slices.IsSorted(paired) {
		return nil
	}
	if _, isVerb := english.FindVerb(theirs.key); !isVerb {
		return nil
	}
	return []string{mine.text, theirs.text}
}

func (t *token) isMark() bool {
	return t.class == filler && len(t.key) == 1 && strings.Contains(marks, t.key)
}

// before returns the index of the token before i, articles aside, or -1.
func (s *side) before(i int) int {
	for i--; i >= 0 && s.tokens[i].isArticle(); {
		i--
	}
	return i
}

// namesAgent reports whether token i is the "by" of a passive whose verb is the
// other side's token j: "A is replaced by B" is not "A replaces B".
func (s *side) namesAgent(i, j int) bool {
	if i == 0 || s.tokens[i].key != "by" || s.other.partner[j] != i-1 {
		return false
	}
	verb := &s.tokens[i-1]
	return verb.folded != verb.key && !strings.HasSuffix(verb.folded, "s")
}

// negated returns a negation that only this side puts on words that both sides have.
func (s *side) negated() []string {
	for i, j := range s.partner {
		if s.tokens[i].word.class != negation {
			continue
		}
		next, prev := s.nextTelling(i), s.before(i)
		switch {
		case j >= 0:
			theirs := s.other.nextTelling(j)
			if next >= 0 && theirs >= 0 && s.partner[next] >= 0 && s.other.partner[theirs] >= 0 && s.partner[next] != theirs {
				return []string{s.tokens[i].text}
			}
		case next >= 0 && s.partner[next] >= 0, prev >= 0 && s.partner[prev] >= 0 && !s.tokens[prev].endsClause && s.tokens[prev].class != filler,
			s.gapCloses(i):
			return []string{s.tokens[i].text}
		}
	}
	return nil
}

// nextTelling returns the index of the first word after token i that is neither filler nor vague, or -1.
func (s *side) nextTelling(i int) int {
	for i++; i < len(s.tokens); i++ {
		if c := s.tokens[i].word.class; c != filler && c != padding && c != vague {
			return i
		}
	}
	return -1
}

// gapCloses reports whether paired words follow token i within its clause.
func (s *side) gapCloses(i int) bool {
	for ; i+1 < len(s.tokens) && !s.tokens[i].endsClause; i++ {
		if s.partner[i+1] >= 0 && s.tokens[i+1].class != filler {
			return true
		}
	}
	return false
}
