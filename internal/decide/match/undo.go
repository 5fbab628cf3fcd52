package match

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
)

// This file says whether one note takes back what another does. Two copies of a change
// are then no repeat: the change was made, undone and made again.

// Reverses reports whether one of two texts on one subject undoes the other.
func Reverses(a, b *Form) bool {
	if a.reverts() != b.reverts() {
		return true
	}
	verbA, verbB := a.opening(), b.opening()
	if verbA != nil && verbB != nil && english.Opposite(verbA.key, verbB.key) {
		return true
	}
	addsAndRemoves := func(a, b *Form) bool {
		return a.verbOr(a.label) == dialect.Added && b.verbOr(b.label) == dialect.Removed
	}
	if addsAndRemoves(a, b) || addsAndRemoves(b, a) {
		return true
	}
	// Most texts on one subject are copies, and their fingerprints spare the alignment.
	return a.fingerprint != b.fingerprint && a.setting().to == nil && Judge(a, b, Unlinked).Reason == Opposite
}

// Resets reports whether two texts on one subject give it different values, such that either may be needed
// again after the other. If both say where they start, as "Bump X from 1 to 2" does, one must lead back.
func Resets(a, b *Form) bool {
	x, y := a.setting(), b.setting()
	if x.to == nil || y.to == nil || alike(x.to, y.to) {
		return false
	}
	return x.from == nil || y.from == nil || alike(x.from, y.to) && alike(x.to, y.from)
}

// A setting is what a text such as "Change the timeout from 5 to 10" says. In any other text, to is nil.
type setting struct {
	subject  []token // The tokens before the values.
	from, to *token
}

func (f *Form) setting() setting {
	if verb := f.opening(); verb == nil || !verb.sets {
		return setting{}
	}
	var s setting
	for i := range f.tokens {
		t := &f.tokens[i]
		if t.code != nil || t.key != "from" && t.key != "to" || !f.isValue(f.nextContent(i)) {
			continue
		}
		if s.subject == nil {
			s.subject = f.tokens[:i]
		}
		value := &f.tokens[f.nextContent(i)]
		if t.key == "to" {
			s.to = value
			return s
		}
		s.from = value
	}
	return setting{}
}

// isValue reports whether there is a token i, and it is a name, a number or the end of its
// clause. The "blue" of "Change the paint to blue" is a value, and the "show" of "to show the paint" is not.
func (f *Form) isValue(i int) bool {
	if i == none {
		return false
	}
	t, next := &f.tokens[i], f.after(i)
	return t.class >= name || t.endsClause || next == nil || next.key == "to"
}

// sumSubject returns [Sketch.Subject].
func (f *Form) sumSubject() uint64 {
	tokens := f.tokens
	if s := f.setting(); s.to != nil {
		tokens = s.subject
	}
	var sum uint64
	opened := false
	for i := range tokens {
		t := &tokens[i]
		opens := !opened && !t.inScope && t.class != filler && t.class != negation
		if !opens || !t.isVerb() {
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
	hasWord := func(key string) bool {
		return slices.ContainsFunc(f.tokens, func(t token) bool { return t.key == key })
	}
	switch verb.key {
	case "undo", "rollback":
		return true
	case "roll":
		return hasWord("back")
	case "back":
		return hasWord("out")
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
