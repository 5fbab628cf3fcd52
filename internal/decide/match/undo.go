package match

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
)

// This file says whether one note takes back what another does. Two copies of a change
// are then no repeat: the change was made, undone and made again.

// Reverses reports whether other says the opposite of f. It may say more, such as why.
func Reverses(f, other *Form) bool {
	if addsAndRemoves(f, other) && f.sumSubject() == other.sumSubject() {
		return true
	}
	if f.fingerprint == other.fingerprint && slices.EqualFunc(f.tokens, other.tokens, haveOneKey) {
		return false // Most texts on one subject are copies, which need no alignment.
	}
	c := compare(f, other, Unlinked)
	own := 0 // The words of f that the other lacks. One may be the word that it turns round.
	for _, i := range c.left.leftover {
		if t := &f.tokens[i]; t.class != padding && t.key != "from" {
			own++
		}
	}
	switch {
	case own > 1 || !c.left.hasPairedWord():
		return false
	case oppositeWords(c) != nil:
		return true
	}
	stops := other.opening() != nil && other.opening().key == "stop" && !f.hasWord("stop")
	leadsBack := len(c.right.leftover) <= 1 && (tradedPlaces(c) != nil || mirroredWords(c) != nil)
	return own == 0 && (stops || leadsBack || oneSidedNegation(c) != nil || oppositeDirections(c) != nil)
}

// hasPairedWord reports whether the texts have more in common than a scope.
func (s *side) hasPairedWord() bool { return s.firstPairedWord() < len(s.tokens) }

func haveOneKey(a, b token) bool { return a.key == b.key }

// addsAndRemoves also heeds the headings, which say it for a text without a verb.
func addsAndRemoves(a, b *Form) bool {
	x, y := a.verbOr(a.label), b.verbOr(b.label)
	return x == dialect.Added && y == dialect.Removed || x == dialect.Removed && y == dialect.Added
}

// DifferInReverts reports whether one text reverts what the other says, given that it names that.
func DifferInReverts(a, b *Form) bool { return a.reverts() != b.reverts() }

// Resets reports whether two texts give one thing different values, such that either may be needed again after
// the other: "Require Go 1.21" and "Require Go 1.22", or "Set the theme to dark" and "Change the theme to plain".
// Two steps that say where they start are no such pair, unless one [Reverses] the other. It is symmetric.
func Resets(a, b *Form) bool {
	if a.verb != "" || b.verb != "" || a.hasWord("from") && b.hasWord("from") {
		return false
	}
	c := compare(a, b, Unlinked)
	return c.paired > 0 && c.left.hasOwnValue() && c.right.hasOwnValue()
}

// hasOwnValue reports whether the leftover words are a value, and at most a verb such as "set" beside it.
func (s *side) hasOwnValue() bool {
	const longestValue = 2
	start, words := s.startOfValue(), 0
	for _, i := range s.leftover {
		switch t := &s.tokens[i]; {
		case t.sets || t.key == "from" || t.key == "back":
		case i > start || s.isQuantity(i):
			words++
		default:
			return false
		}
	}
	return 0 < words && words <= longestValue
}

// isQuantity reports whether token i is a version, or a number or unit that counts
// no noun. The "2" of "with 2 updates" is none, and nor is a name with a digit in it.
func (f *Form) isQuantity(i int) bool {
	t, next := &f.tokens[i], f.after(i)
	isNumberOrUnit := t.class == measure && (isLetters(t.key) || strings.Trim(t.key, digits) == "")
	return isVersion(*t) || isNumberOrUnit && (next == nil || next.class == measure || next.class == filler)
}

// startOfValue returns the index of the first "to" or "from" after a verb such as "set", or the number of tokens.
func (f *Form) startOfValue() int {
	sets := false
	for i := range f.tokens {
		t := &f.tokens[i]
		if sets && t.code == nil && (t.key == "to" || t.key == "from") {
			return i
		}
		sets = sets || t.sets
	}
	return len(f.tokens)
}

func (f *Form) hasWord(key string) bool {
	return slices.ContainsFunc(f.tokens, func(t token) bool { return t.key == key })
}

// sumSubject returns [Sketch.Subject].
func (f *Form) sumSubject() uint64 {
	var sum uint64
	opened := false
	for i := range f.startOfValue() {
		t := &f.tokens[i]
		opens := !opened && !t.inScope && t.class != filler && t.class != negation
		if !opens || !t.isVerb {
			sum += t.subjectHash
		}
		opened = opened || opens
	}
	return sum
}

// hashAsSubject returns what a word adds to [Sketch.Subject].
func (w *word) hashAsSubject() uint64 {
	if w.class <= vague || w.class == negation || w.hasOpposite {
		return 0
	}
	return hash(english.WithoutNegativePrefix(w.key))
}

// undoesInOwnWords reports whether the text takes a change back without quoting its title.
func (f *Form) undoesInOwnWords() bool {
	verb := f.opening()
	if verb == nil || strings.Contains(f.Text, `"`) {
		return false
	}
	switch verb.key {
	case "undo", "rollback":
		return true
	case "roll":
		return f.hasWord("back")
	case "back":
		return f.hasWord("out")
	}
	return f.reverts() > 0
}

// reverts counts the times that the note says "revert", so that reverting a revert differs.
func (f *Form) reverts() int {
	n := 0
	if f.label == dialect.Reverted && f.verb != dialect.Reverted {
		n++
	}
	for i := range f.tokens {
		if f.tokens[i].action == dialect.Reverted {
			n++
		}
	}
	return n
}
