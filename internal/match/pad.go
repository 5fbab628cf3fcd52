package match

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/english"
)

// padded decides, for two notes with no reference in common, whether their
// leftover words add no fact. Only one side may have padding, so that one real
// word never stands for another.
func padded(x, y leftover) bool {
	a, b := x.pads(), y.pads()
	return a >= 0 && b >= 0 && min(a, b) == 0
}

// pads counts the leftover words that are padding. It returns -1 if any other
// is left over, or if the note is too short for so many.
func (l leftover) pads() int {
	const wordsPerPad = 3
	pads := 0
	for _, i := range l.at {
		switch t := &l.tokens[i]; {
		case l.paired < shortNote, t.class != action && t.class != padding:
			return -1
		case t.class == padding && l.narrows(i):
			return -1
		case t.class == action && !l.goesWithoutSaying(t.action):
			return -1
		case t.class == action && l.other.permits(), english.Permits.Has(t.key) && l.other.permits():
		case t.key == "new" && (i+1 == len(l.tokens) || !l.tokens[i+1].isCommonNoun() || l.permits()):
			pads++ // But "a new tab" is not "a tab".
		case english.Permits.Has(t.key) && l.verb != dialect.Removed && l.verb != dialect.Deprecated:
			return -1
		case t.class == padding && l.paired < specificNote && (l.isFree(i) || l.verb == dialect.Removed && t.key != "support"):
			return -1 // "Update the X guide" is not "The X guide", nor "Remove the X flag" "Remove X".
		default:
			pads++
		}
	}
	if pads > l.paired/wordsPerPad+1 {
		return -1
	}
	return pads
}

// narrows reports whether padding word i is part of a noun, as in "binary sensor" and "support bundle".
func (l leftover) narrows(i int) bool {
	t := &l.tokens[i]
	isSort := func(i int) bool { return l.tokens[i].class == padding && english.Sorts.Has(l.tokens[i].key) }
	if !isSort(i) && (t.folded != "support" || l.isFree(i) || l.keyBefore(i) == "to") {
		return false
	}
	next := i + 1
	for next < len(l.tokens) && isSort(next) {
		next++
	}
	if next == len(l.tokens) || l.tokens[next-1].endsClause {
		return false
	}
	after := &l.tokens[next]
	isVerb := strings.HasSuffix(after.folded, "ing") || strings.HasSuffix(after.folded, "ed")
	return after.isCommonNoun() && !isVerb && after.key != "when" && after.key != "from"
}

// isCommonNoun reports whether a token could be one: a word in lower case that is not code, filler or a number.
func (t *token) isCommonNoun() bool {
	return t.class > padding && t.class <= name && t.code == nil && isLetters(t.text)
}

// permits reports whether the text says that something is new or now possible.
func (f *Form) permits() bool {
	return f.verb == dialect.Added || f.label == dialect.Added ||
		slices.ContainsFunc(f.tokens, func(t token) bool { return t.class == padding && t.key != "new" && english.Permits.Has(t.key) })
}

// goesWithoutSaying reports whether the other side tells of the same action without naming it.
func (l leftover) goesWithoutSaying(action dialect.Kind) bool {
	if l.other.verb != "" || l.other.label != "" {
		return false
	}
	if action == dialect.Fixed { // "Fix X support" is not "Support X", but "Fix X should wait" is "X should wait".
		return l.paired >= specificNote && l.isClause()
	}
	return action == dialect.Added
}

// isClause reports whether the text has a verb of its own after the opening one.
func (f *Form) isClause() bool {
	return slices.ContainsFunc(f.tokens, func(t token) bool {
		return slices.Contains([]string{"be", "do", "have", "not", "can", "should", "will", "when"}, t.key)
	})
}
