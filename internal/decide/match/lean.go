package match

import "slices"

// This file finds the notes that say nothing alone, because they lean on the one above them.

var (
	// pointers refer to another note if they open a text.
	pointers = []string{"ditto", "idem", "likewise", "similarly", "analogously", "also", "and"}
	// afterSame can follow "the same" where that stands for another note, as in "The same goes for tugs".
	afterSame = []string{
		"for", "in", "on", "with", "as", "to", "but", "here", "again",
		"apply", "go", "fix", "change", "thing", "issue", "bug", "problem",
	}
	// beforeAbove make "above" the note above, and no preposition.
	beforeAbove = []string{"the", "as", "see", "mention", "describe"}
)

// leansOnNeighbour reports whether a text reads like "Likewise for macOS", "Do the same for tugs" or "As above".
func (f *Form) leansOnNeighbour() bool {
	const openingWords = 3
	body := slices.IndexFunc(f.tokens, func(t token) bool { return !t.inScope })
	if body < 0 {
		return false
	}
	if first := &f.tokens[body]; first.code == nil && slices.Contains(pointers, first.folded) {
		return true
	}
	for i := body; i < len(f.tokens); i++ {
		switch t := &f.tokens[i]; {
		case t.code != nil:
		case t.key == "same" && i < body+openingWords:
			if next := f.after(i); next == nil || t.endsClause || slices.Contains(afterSame, next.key) {
				return true
			}
		case t.key == "above" && i > body && slices.Contains(beforeAbove, f.tokens[i-1].key):
			return true
		}
	}
	return false
}
