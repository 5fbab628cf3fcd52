package match

import (
	"github.com/notefold/notefold/internal/dialect"
)

// longestNote is the size in bytes above which only canonical equality counts.
const longestNote = 64 << 10

// A token is a word in its place.
type token struct {
	*word
	code *word // Set in a code span or a flag, where the exact spelling counts.
	// class is the word's, unless the place makes it a name.
	class      class
	exact      bool // Its inflection counts.
	inScope    bool
	opens      bool // The first word of a sentence.
	endsClause bool
}

// A Form is a note's text as the matcher sees it.
type Form struct {
	Text    string
	tokens  []token
	scope   []string     // The keys of the words in the prefix, sorted if they are a list.
	bullets []int        // The index of the token that opens each sub-bullet.
	label   dialect.Kind // What a heading or prefix says was done.
	prefix  dialect.Kind // What the prefix alone says.
	verb    dialect.Kind // What the opening verb says.
	print   uint64       // See Sketch.Fingerprint.
	// Cut is set where the text ends in an ellipsis.
	Cut bool
	// Opaque is set where words cannot be told apart, or are too many to align.
	Opaque bool
}

func (t *token) isArticle() bool {
	return t.class == filler && (t.key == "a" || t.key == "an" || t.key == "the")
}

// opening returns the first word after the prefix that is not filler, or nil.
func (f *Form) opening() *token {
	for i := range f.tokens {
		if t := &f.tokens[i]; !t.inScope && t.class != filler {
			return t
		}
	}
	return nil
}

// nextContent returns the index of the first word after token i that is not filler, or -1.
func (f *Form) nextContent(i int) int {
	for i++; i < len(f.tokens); i++ {
		if f.tokens[i].class != filler {
			return i
		}
	}
	return -1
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

func (f *Form) prevContent(i int) int {
	for i--; i >= 0 && f.tokens[i].class == filler; {
		i--
	}
	return i
}

// SubBullets counts the sub-bullets.
func (f *Form) SubBullets() int { return len(f.bullets) }
