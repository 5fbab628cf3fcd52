package match

import (
	"slices"

	"github.com/notefold/notefold/internal/read/dialect"
)

// A Form is a note's text as the matcher sees it.
type Form struct {
	// Text is the text that was read.
	Text string
	// Cut is set where the text ends in an ellipsis.
	Cut bool
	// Opaque is set where words cannot be told apart, or are too many to align.
	Opaque bool

	undecoded   bool // Some bytes are not UTF-8, or were replaced for that, so the words are not known.
	tokens      []token
	scope       []string     // The keys of the words in the prefix, sorted if they are a list.
	listsScopes bool         // The scope is a list, as "client, cache" is.
	bullets     []int        // The index of the token that opens each sub-bullet.
	label       dialect.Kind // What a heading or prefix says was done.
	prefix      dialect.Kind // What the prefix alone says.
	verb        dialect.Kind // What the opening verb says.
	fingerprint uint64       // See Sketch.Fingerprint.

	// A prefix's scope is "deps", which has no tokens, or it names a part of the project, or there is none.
	scopedToDependencies, namesPart bool
}

// SubBullets counts the sub-bullets.
func (f *Form) SubBullets() int { return len(f.bullets) }

// IsVerbless reports whether the text reads like "Night tariffs", and leaves it to its heading to say what happened.
func (f *Form) IsVerbless() bool {
	first := f.opening()
	if first == nil || f.prefix != "" {
		return false
	}
	return (!first.isVerb || f.isTitle()) && !f.hasClause()
}

// isTitle reports whether the text is several words that all have a capital, as the name "Support Files" is.
func (f *Form) isTitle() bool {
	return len(f.tokens) > 1 && !slices.ContainsFunc(f.tokens, func(t token) bool { return !t.capitalised })
}

// IsLoneVerb reports whether the text is one word such as "Fixed" or "Thanks", and does not say what for.
func (f *Form) IsLoneVerb() bool {
	if len(f.tokens) != 1 || f.tokens[0].code != nil {
		return false
	}
	word := &f.tokens[0]
	return word.class == action || word.isVerb || word.folded == "thanks"
}

// A token is a word in its place.
type token struct {
	*word
	// code is the exact spelling, where that counts: in a code span, and in a unit after a number.
	code *word
	// class is the word's class unless the place changes it, as a code span makes
	// a name of any word. A rule that wants the class without context reads word.class.
	class class

	spellingCounts bool // Its place makes it a name, so "colors" is not "color", nor "upgrade" "update".
	inScope        bool // It stands in the prefix, as "store" does in "fix(store): text".
	opensSentence  bool
	endsClause     bool
}

// none is the index of a token that does not exist.
const none = -1

func (t *token) isArticle() bool { return t.class == filler && t.isArticleWord() }

// isMark reports whether the token is a punctuation mark that stands alone, outside code.
func (t *token) isMark() bool { return t.class == filler && isMark(t.key) }

// mayBeCommonNoun reports whether the token is a word in lower case that says
// something and is not code. "window" may be one, and "Window", "the" and "beta" may not.
func (t *token) mayBeCommonNoun() bool {
	if t.class < vague || t.class > name {
		return false
	}
	return t.code == nil && isLetters(t.text)
}

// opening returns the first word after the prefix that is not filler, or nil.
func (f *Form) opening() *token {
	for i := range f.tokens {
		t := &f.tokens[i]
		if !t.inScope && t.class != filler {
			return t
		}
	}
	return nil
}

// after returns the token that follows token i, or nil.
func (f *Form) after(i int) *token {
	if i+1 == len(f.tokens) {
		return nil
	}
	return &f.tokens[i+1]
}

// nextContent returns the index of the first word after token i that is not filler, or none.
func (f *Form) nextContent(i int) int {
	for i++; i < len(f.tokens); i++ {
		if f.tokens[i].class != filler {
			return i
		}
	}
	return none
}

// prevContent returns the index of the last word before token i that is not filler, or none.
func (f *Form) prevContent(i int) int {
	for i--; i >= 0; i-- {
		if f.tokens[i].class != filler {
			return i
		}
	}
	return none
}

// before returns the index of the last token before token i that is not an article, or none.
func (f *Form) before(i int) int {
	for i--; i >= 0; i-- {
		if !f.tokens[i].isArticle() {
			return i
		}
	}
	return none
}

// keyBefore returns the key of the token that [Form.before] finds, or "".
func (f *Form) keyBefore(i int) string {
	before := f.before(i)
	if before == none {
		return ""
	}
	return f.tokens[before].key
}

// isMovable reports whether token i can stand elsewhere without changing what
// the note says. That holds for a scope, and for the verb that opens the note.
func (f *Form) isMovable(i int) bool {
	t := &f.tokens[i]
	if t.inScope {
		return true
	}
	opensNote := i == 0 || f.tokens[i-1].inScope
	return opensNote && t.opensSentence && t.isVerb
}

// labelStandsFor reports whether t, a token of another form, is a verb that this
// form leaves to its label. "Slow uploads" under the heading "Fixed" needs no "Fix" of its own.
func (f *Form) labelStandsFor(t *token) bool {
	return t.class == action && f.verb == "" && f.label == t.action
}
