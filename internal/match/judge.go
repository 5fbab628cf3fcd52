package match

import (
	"slices"
	"strings"
)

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

// repeats reports whether two whole texts have the same words in the same order, as most duplicates do.
func (f *Form) repeats(other *Form) bool {
	return !f.Cut && !other.Cut && f.print == other.print && len(f.tokens) > 2*shortNote && slices.Equal(f.scope, other.scope) &&
		slices.EqualFunc(f.tokens, other.tokens, func(a, b token) bool {
			return a.class == b.class && alike(&a, &b) && (a.class <= action || a.folded == b.folded)
		})
}

// A trial is two aligned forms and what each has left over.
type trial struct {
	*side
	x, y   leftover
	words  []string // All the leftover ones.
	shared bool
}

func judgeWhole(s *side, shared bool) Verdict {
	t := trial{side: s, x: s.leftover(shared), y: s.other.leftover(shared), shared: shared}
	t.words = append(t.x.words(), t.y.words()...)
	if reason, words := t.veto(); reason != "" {
		return t.apart(reason, words)
	}
	if shared {
		return t.withReference()
	}
	return t.byWordsAlone()
}

// veto applies the rules that hold whatever the notes cite.
func (t trial) veto() (Reason, []string) {
	const mostWords = 100 // The later rules are quadratic in the leftover words.
	switch {
	case len(t.Text)+len(t.other.Text) > longestNote && len(t.words) > mostWords:
		return Wording, t.words[:mostWords]
	case t.x.count(name, measure) > 0 && t.y.count(name, measure) > 0:
		return Detail, t.words
	case !scopesAgree(t.scope, t.other.scope, t.shared):
		return Detail, slices.Concat(t.scope, t.other.scope)
	}
	if found := firstOf(t.opposed, t.redirected, t.negated, t.other.negated); found != nil {
		return Opposite, found
	}
	if found := t.swapped(t.shared && t.x.paired >= longNote); found != nil {
		return Order, found
	}
	return "", nil
}

func (t trial) withReference() Verdict {
	if len(t.words) > 0 {
		if fuller := reworded(t.x, t.y); fuller != nil {
			return Verdict{Relation: Same, Reason: Reworded, Words: t.words, Fuller: fuller.Form}
		}
		return t.apart(Wording, t.words)
	}
	if t.x.paired < specificNote {
		if found := firstOf(t.relinked, t.plainReordered); found != nil {
			return t.apart(Order, found)
		}
	}
	return Verdict{Relation: Same, Reason: Fuzzy, Words: t.forgiven()}
}

func (t trial) byWordsAlone() Verdict {
	if found := firstOf(t.relinked, t.recast, t.other.recast); found != nil {
		return t.apart(Order, found)
	}
	if !padded(t.x, t.y) {
		return t.apart(Wording, t.words)
	}
	if found := firstOf(t.namesReordered, t.plainReordered); found != nil {
		return t.apart(Order, found)
	}
	// The index finds only equal prints, so nothing else may be the same.
	words := slices.Concat(t.words, t.forgiven())
	if t.x.paired < shortNote && len(words) > 0 || t.print != t.other.print {
		return t.apart(Generic, words)
	}
	return Verdict{Relation: Same, Reason: Fuzzy, Words: words}
}

func (t trial) namesReordered() []string { return t.reordered(name) }

func (t trial) plainReordered() []string { return t.reordered(plain) }

// apart returns the verdict for notes that are not the same: similar if they deserve a person's look.
func (t trial) apart(reason Reason, words []string) Verdict {
	paired, less, more := t.x.paired, min(len(t.x.at), len(t.y.at)), max(len(t.x.at), len(t.y.at))
	var similar bool
	switch {
	case t.shared && reason == Detail: // One pull request often has sibling notes.
		similar = paired > shortNote && 2*paired >= 2*less+more
	case t.shared && 2*paired >= less:
		similar = true
	case reason == Detail, reason == Opposite, less > 0 && t.x.count(measure)+t.y.count(measure) > 0:
	default:
		similar = less == 0 && paired >= max(more, shortNote) || paired >= 2*(less+more)
	}
	if similar && paired > 0 {
		return Verdict{Relation: Similar, Reason: reason, Words: words}
	}
	return Verdict{Relation: Different, Reason: reason, Words: words}
}

// scopesAgree allows one copy to lack a scope or, under one pull request, some of several.
func scopesAgree(a, b []string, shared bool) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return len(a) == 0 || strings.Join(a, "") == strings.Join(b, "") ||
		shared && !slices.ContainsFunc(a, func(word string) bool { return !slices.Contains(b, word) })
}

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
