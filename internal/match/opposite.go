package match

import (
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/english"
)

// Reverses reports whether one of two texts on one subject undoes the other.
func Reverses(a, b *Form) bool {
	x, y := a.opening(), b.opening()
	return a.reverts() != b.reverts() || x != nil && y != nil && english.Opposite(x.key, y.key)
}

// opposed returns two leftover words that say opposite things.
func (t trial) opposed() []string {
	const mostPairs = 1 << 14 // Texts that differ so much cannot be checked, and so are not the same.
	x, y := t.x, t.y
	mine, theirs := x.loose(), y.loose()
	if len(mine)*len(theirs) > mostPairs {
		return t.words
	}
	for _, i := range mine {
		for _, j := range theirs {
			a, b := &x.tokens[i], &y.tokens[j]
			inOnePlace := (a.class != filler || b.class != filler) && x.anchor(i) == y.otherAnchor(j)
			if (inOnePlace || a.isTelling() && b.isTelling()) && english.Opposite(a.key, b.key) || actionsClash(a, b) {
				return []string{a.text, b.text}
			}
		}
	}
	return nil
}

// isTelling reports whether a word is definite enough to contradict one in another place.
func (t *token) isTelling() bool { return t.class > action && t.class != vague }

// actionsClash reports whether two verbs cannot describe one change. A fix may add or remove something.
func actionsClash(a, b *token) bool {
	return a.class == action && b.class == action && a.action != b.action && a.action != dialect.Fixed && b.action != dialect.Fixed
}
