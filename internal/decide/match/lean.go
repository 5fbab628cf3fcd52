package match

import (
	"slices"
	"strings"
)

// This file finds the notes that say nothing alone, because they lean on the one above them.

var (
	// openers refer to another note if they open a text, and closers if they end a short one.
	openers  = []string{"ditto", "idem", "likewise", "similarly", "analogously", "also", "and"}
	closers  = []string{"ditto", "idem", "likewise", "too", "well"}
	pronouns = []string{"it", "this", "that", "these", "those", "they", "them"}
	// afterSame can follow "the same" where that stands for another note, as in "The same goes for tugs".
	afterSame = []string{
		"for", "in", "on", "with", "as", "to", "but", "here", "again",
		"apply", "go", "fix", "change", "thing", "issue", "bug", "problem",
	}
	// afterPrevious are what a note calls its neighbour.
	afterPrevious = []string{"change", "fix", "commit", "entry", "item", "note"}
	// beforeAbove make "above" the note above, and no preposition.
	beforeAbove = []string{"the", "as", "see", "mention", "describe"}
)

// pointsBack reports whether a word is one of those by which a note may refer to another.
func (w *word) pointsBack() bool {
	folded := strings.TrimLeft(w.folded, ".")
	return w.key == "same" || w.key == "previous" || w.key == "above" ||
		slices.Contains(openers, folded) || slices.Contains(closers, folded) || slices.Contains(pronouns, folded)
}

// leansOnNeighbour reports whether a text reads like "Likewise for macOS", "Do the same for tugs" or "As above".
func (f *Form) leansOnNeighbour() bool {
	const openingWords, shortText = 3, 3
	body := slices.IndexFunc(f.tokens, func(t token) bool { return !t.inScope && t.key != "this" })
	if body < 0 {
		return false
	}
	isAmong := func(t *token, words []string) bool {
		return t.mayPointBack && t.code == nil && slices.Contains(words, strings.TrimLeft(t.folded, "."))
	}
	last := len(f.tokens) - 1
	if isAmong(&f.tokens[body], openers) || isAmong(&f.tokens[last], closers) && f.countWords(body) <= shortText {
		return true
	}
	if f.restsOnPronoun() {
		return true
	}
	for i := body; i < len(f.tokens); i++ {
		switch t := &f.tokens[i]; {
		case t.code != nil || !t.mayPointBack:
		case t.key == "same" && i < body+openingWords:
			if next := f.after(i); next == nil || t.endsClause || slices.Contains(afterSame, next.key) {
				return true
			}
		case t.key == "previous" && i < last && slices.Contains(afterPrevious, f.tokens[i+1].folded):
			return true
		case t.key == "above" && i > body && slices.Contains(beforeAbove, f.tokens[i-1].key):
			return true
		}
	}
	return false
}

// restsOnPronoun reports whether a text is about something that it does not name,
// as "This is off by default" and "Add tests for it" are. A longer one has room to name it.
func (f *Form) restsOnPronoun() bool {
	const mostAfterPronoun, mostBeforePronoun = 4, 2
	isPronoun := func(t *token) bool { return t.mayPointBack && t.code == nil && slices.Contains(pronouns, t.folded) }
	first := slices.IndexFunc(f.tokens, func(t token) bool { return !t.inScope })
	return isPronoun(&f.tokens[first]) && f.countWords(first) <= mostAfterPronoun ||
		isPronoun(&f.tokens[len(f.tokens)-1]) && f.countWords(first) <= mostBeforePronoun
}

// countWords counts the tokens from an index on that are neither filler nor an action verb.
func (f *Form) countWords(from int) int {
	n := 0
	for _, t := range f.tokens[from:] {
		if t.class > action {
			n++
		}
	}
	return n
}
