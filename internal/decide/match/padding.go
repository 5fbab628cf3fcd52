package match

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
)

// moreThanPadding returns the leftover words of two notes without a shared
// reference, unless those add no fact. Only one side may have padding, so that
// one real word never stands for another.
func moreThanPadding(c *comparison) []string {
	left, leftOK := c.left.countPadding()
	right, rightOK := c.right.countPadding()
	bothPadded := left > 0 && right > 0
	if !leftOK || !rightOK || bothPadded {
		return c.leftover
	}
	return nil
}

// An addition is what a leftover word adds to its note.
type addition uint8

const (
	addsNothing addition = iota // The other note says it in another word.
	addsPadding                 // It makes the note longer, and no more informative.
	addsFact
)

// countPadding counts the leftover words that are padding. It reports false if
// any leftover word adds a fact, or if the note is too short for so much padding.
func (s *side) countPadding() (int, bool) {
	// A note may have one word of padding, and another for each so many paired words.
	const pairedPerPadding = 3
	n := 0
	for _, i := range s.leftover {
		switch s.additionOf(i) {
		case addsFact:
			return 0, false
		case addsPadding:
			n++
		}
	}
	return n, n <= 1+s.paired/pairedPerPadding
}

// additionOf returns what leftover token i adds.
func (s *side) additionOf(i int) addition {
	t := &s.tokens[i]
	switch {
	case s.paired < shortNote:
		return addsFact
	case t.class == action:
		return s.additionOfAction(t.action)
	case t.class == padding:
		return s.additionOfPadding(i)
	}
	return addsFact
}

// additionOfAction returns what a verb such as "Add" adds, when only this side has it.
func (s *side) additionOfAction(verb dialect.Kind) addition {
	switch {
	case !s.goesWithoutSaying(verb):
		return addsFact
	case s.other.announcesAbility():
		return addsNothing // "Add X" is "Support X".
	}
	return addsPadding
}

// goesWithoutSaying reports whether the other side tells of the same action without naming it.
func (s *side) goesWithoutSaying(verb dialect.Kind) bool {
	if s.other.verb != "" || s.other.label != "" {
		return false
	}
	if verb == dialect.Fixed {
		// "Fix X should wait" is "X should wait", but "Fix X support" is not "Support X".
		return s.paired >= specificNote && s.hasClause()
	}
	return verb == dialect.Added
}

// clauseWords show that a text has a verb of its own after the opening one.
var clauseWords = []string{"be", "do", "have", "not", "can", "should", "will", "when"}

func (f *Form) hasClause() bool {
	return slices.ContainsFunc(f.tokens, func(t token) bool { return slices.Contains(clauseWords, t.key) })
}

// additionOfPadding returns what token i adds, which is of the class padding. Its place can give it a meaning.
func (s *side) additionOfPadding(i int) addition {
	t := &s.tokens[i]
	permits := english.Permits.Has(t.key)
	retires := s.verb == dialect.Removed || s.verb == dialect.Deprecated
	switch {
	case s.isPartOfNoun(i), s.namesPartOfThing(i), s.isPartOfNext(i):
		return addsFact
	case permits && s.other.announcesAbility():
		return addsNothing // "Allow X" is "Support X".
	case s.isRedundantNew(i):
		return addsPadding
	case permits && !retires:
		return addsFact // "Allow disabling X" is not "Disable X".
	case s.paired < specificNote && s.carriesShortNote(i):
		return addsFact
	}
	return addsPadding
}

// isRedundantNew reports whether token i is a "new" that tells nothing. It is
// redundant in "Add a new tab" and before a name, but not in "Open links in a new tab".
func (f *Form) isRedundantNew(i int) bool {
	if f.tokens[i].key != "new" {
		return false
	}
	next := f.after(i)
	return next == nil || !next.mayBeCommonNoun() || f.announcesAbility()
}

// carriesShortNote reports whether padding token i is the verb of its note, or
// says what was removed. "Update the X guide" is not "The X guide", and "Remove
// the X flag" is not "Remove X". But "Remove X support" is.
func (f *Form) carriesShortNote(i int) bool {
	namesWhatIsRemoved := f.verb == dialect.Removed && f.tokens[i].key != "support"
	return f.isMovable(i) || namesWhatIsRemoved
}

// announcesAbility reports whether the text says that something was added or is now possible.
func (f *Form) announcesAbility() bool {
	if f.verb == dialect.Added || f.label == dialect.Added {
		return true
	}
	return slices.ContainsFunc(f.tokens, func(t token) bool {
		return t.class == padding && t.key != "new" && english.Permits.Has(t.key)
	})
}

// isPartOfNoun reports whether padding token i narrows the noun after it. It does
// in "a binary sensor" and "the support bundle", but not in "the `moor` binary" or "support for bundles".
func (f *Form) isPartOfNoun(i int) bool {
	if !f.tokens[i].namesSort() && !f.isSupportAsNoun(i) {
		return false
	}
	last := i
	for last+1 < len(f.tokens) && f.tokens[last+1].namesSort() {
		last++ // A sort can have several words, as "feature gate" has.
	}
	next := f.after(last)
	return next != nil && !f.tokens[last].endsClause && next.continuesNoun()
}

// namesPartOfThing reports whether padding token i makes the common noun before it the owner of
// something. "The import command flag" is not "the import command", but "the `moor` flag" is "`moor`".
func (f *Form) namesPartOfThing(i int) bool {
	if i == 0 || !f.tokens[i].namesSortOfName {
		return false
	}
	before := &f.tokens[i-1]
	return before.namesSortOfName && before.code == nil && !before.endsClause
}

// isPartOfNext reports whether padding token i picks a part of what follows, as in "the
// features of `moor`". It does not in "the `--tide` flag of `moor`" or "the version of `moor`".
func (f *Form) isPartOfNext(i int) bool {
	t, next := &f.tokens[i], f.after(i)
	if !t.namesSort() || t.key == "version" || next == nil {
		return false
	}
	return next.key == "of" && (i == 0 || f.tokens[i-1].class <= action)
}

// namesSort reports whether the token says what sort of thing a name is, as "flag" and "method" do.
func (t *token) namesSort() bool { return t.class == padding && english.Sorts.Has(t.key) }

// isSupportAsNoun reports whether token i is "support", and is neither the opening verb nor part of "to support".
func (f *Form) isSupportAsNoun(i int) bool {
	return f.tokens[i].folded == "support" && !f.isMovable(i) && f.keyBefore(i) != "to"
}

// continuesNoun reports whether the token can be the next word of a
// noun. "bundle" can, and "failing" and "when" cannot.
func (t *token) continuesNoun() bool {
	isParticiple := strings.HasSuffix(t.folded, "ing") || strings.HasSuffix(t.folded, "ed")
	opensPhrase := t.key == "when" || t.key == "from"
	return t.mayBeCommonNoun() && !isParticiple && !opensPhrase
}
