package match

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/english"
)

// Relation has the values of dedupe.Relation.
type Relation string

// The relations between two notes.
const (
	Different Relation = "different"
	Similar   Relation = "similar"
	Same      Relation = "same"
)

// Reason has the values of dedupe.Reason, which documents them.
type Reason string

// The reasons that the words alone can give.
const (
	Fuzzy     Reason = "fuzzy"
	Truncated Reason = "truncated"
	Reworded  Reason = "reworded"
	Wording   Reason = "wording"
	Detail    Reason = "detail"
	Opposite  Reason = "opposite"
	Order     Reason = "order"
	Kind      Reason = "kind"
	Generic   Reason = "generic"
)

// A Verdict is what the words of two notes say.
type Verdict struct {
	Relation Relation
	Reason   Reason
	Words    []string // Those that decided it.
	// Fuller is the form that says more, if the two are the same and one does.
	Fuller *Form
}

// Judge compares two forms, given whether their notes share a reference. It is symmetric.
func Judge(a, b *Form, shared bool) Verdict {
	if a.label == b.label && a.prefix == b.prefix && (a.Text == b.Text && (shared || !a.Cut) || a.repeats(b)) {
		return Verdict{Relation: Same, Reason: Fuzzy}
	}
	if a.Text > b.Text || a.Text == b.Text && a.label > b.label {
		a, b = b, a
	}
	if a.reverts() != b.reverts() {
		return Verdict{Relation: Different, Reason: Opposite, Words: []string{"revert"}}
	}
	v, cut := judgeCut(a, b, shared)
	if !cut {
		v = judgeWhole(align(a, b, shared), shared)
	}
	if words := kindConflict(a, b, shared); words != nil && v.Relation == Same {
		return Verdict{Relation: Similar, Reason: Kind, Words: words}
	}
	return v
}

// Reverses reports whether one of two texts on one subject undoes the other.
func Reverses(a, b *Form) bool {
	x, y := a.opening(), b.opening()
	return a.reverts() != b.reverts() || x != nil && y != nil && english.Opposite(x.key, y.key)
}

// repeats reports whether two whole texts have the same words in the same order, as most duplicates do.
func (f *Form) repeats(other *Form) bool {
	return !f.Cut && !other.Cut && f.print == other.print && len(f.tokens) > 2*shortNote && slices.Equal(f.scope, other.scope) &&
		slices.EqualFunc(f.tokens, other.tokens, func(a, b token) bool {
			return a.class == b.class && alike(&a, &b) && (a.class <= action || a.folded == b.folded)
		})
}

func judgeWhole(s *side, shared bool) Verdict {
	x, y := s.leftover(shared), s.other.leftover(shared)
	words := append(x.words(), y.words()...)
	apart := func(reason Reason, decisive []string) Verdict {
		return Verdict{Relation: doubt(x, y, reason, shared), Reason: reason, Words: decisive}
	}
	if len(s.Text)+len(s.other.Text) > longestNote && len(words) > mostWords {
		return apart(Wording, words[:mostWords]) // The rules below are quadratic in the leftover words.
	}
	if x.count(name, measure) > 0 && y.count(name, measure) > 0 {
		return apart(Detail, words)
	}
	if !scopesAgree(s.scope, s.other.scope, shared) {
		return apart(Detail, append(slices.Clone(s.scope), s.other.scope...))
	}
	if found := firstOf(func() []string { return opposed(x, y) }, s.redirected, s.negated, s.other.negated); found != nil {
		return apart(Opposite, found)
	}
	if found := s.swapped(shared && x.paired >= longNote); found != nil {
		return apart(Order, found)
	}
	if shared && len(words) == 0 && x.paired < specificNote {
		if found := firstOf(s.relinked, func() []string { return s.reordered(plain) }); found != nil {
			return apart(Order, found)
		}
	}
	if shared {
		if len(words) == 0 {
			return Verdict{Relation: Same, Reason: Fuzzy, Words: s.forgiven()}
		}
		if fuller := reworded(x, y); fuller != nil {
			return Verdict{Relation: Same, Reason: Reworded, Words: words, Fuller: fuller.Form}
		}
		return apart(Wording, words)
	}
	if found := firstOf(s.relinked, s.recast, s.other.recast); found != nil {
		return apart(Order, found)
	}
	if !padded(x, y) {
		return apart(Wording, words)
	}
	if found := firstOf(func() []string { return s.reordered(name) }, func() []string { return s.reordered(plain) }); found != nil {
		return apart(Order, found)
	}
	words = append(words, s.forgiven()...)
	if x.paired < shortNote && len(words) > 0 || s.print != s.other.print {
		return apart(Generic, words)
	}
	return Verdict{Relation: Same, Reason: Fuzzy, Words: words}
}

// scopesAgree allows one copy to lack a scope or, under one pull request, some of several.
func scopesAgree(a, b []string, shared bool) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return len(a) == 0 || strings.Join(a, "") == strings.Join(b, "") ||
		shared && !slices.ContainsFunc(a, func(word string) bool { return !slices.Contains(b, word) })
}

// mostWords is how many leftover words a very long note may have and still be judged.
const mostWords = 100

// shortNote is the number of words below which a note is too short to forgive anything on its words alone.
const shortNote = 3

func firstOf(rules ...func() []string) []string {
	for _, rule := range rules {
		if found := rule(); found != nil {
			return found
		}
	}
	return nil
}

// opposed returns two leftover words that say opposite things.
func opposed(x, y leftover) []string {
	const mostPairs = 1 << 12 // Beyond that, the texts are far from the same anyway.
	mine, theirs := x.loose(), y.loose()
	if len(mine)*len(theirs) > mostPairs {
		return nil
	}
	for _, i := range mine {
		for _, j := range theirs {
			a, b := &x.tokens[i], &y.tokens[j]
			if (a.class != filler || b.class != filler) && x.anchor(i) == y.otherAnchor(j) && english.Opposite(a.key, b.key) {
				return []string{a.text, b.text}
			}
			if a.class > action && b.class > action && a.class != vague && b.class != vague && english.Opposite(a.key, b.key) || a.class == action && b.class == action && a.key != b.key && (a.action != dialect.Fixed && b.action != dialect.Fixed) {
				return []string{a.text, b.text}
			}
		}
	}
	return nil
}

// doubt decides whether two notes that are not the same deserve a person's look.
func doubt(x, y leftover, reason Reason, shared bool) Relation {
	less, more := min(len(x.at), len(y.at)), max(len(x.at), len(y.at))
	switch {
	case x.paired == 0:
	case shared && reason == Detail && x.paired > shortNote && 2*x.paired >= 2*less+more, shared && reason != Detail && 2*x.paired >= less:
		return Similar
	case reason == Detail || reason == Opposite || x.count(measure)+y.count(measure) > 0 && less > 0:
	case more == 0, less == 0 && x.paired >= more && x.paired >= shortNote, x.paired >= 2*(less+more):
		return Similar
	}
	return Different
}

// forgiven returns the paired words that are spelt differently, other than in case.
func (s *side) forgiven() []string {
	var words []string
	for i, j := range s.partner {
		if j >= 0 && s.tokens[i].class > action && s.tokens[i].folded != s.other.tokens[j].folded {
			words = append(words, s.tokens[i].text, s.other.tokens[j].text)
		}
	}
	return words
}
