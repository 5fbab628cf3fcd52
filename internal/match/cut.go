package match

import "strings"

// judgeCut applies the rule for a text that is cut off, and reports whether it decides the matter.
func judgeCut(a, b *Form, shared bool) (Verdict, bool) {
	if !a.Cut && b.Cut || a.Cut == b.Cut && a.length() > b.length() {
		a, b = b, a
	}
	if !a.Cut && !shared {
		return Verdict{}, false
	}
	whole, midWord, ok := a.begins(b)
	switch {
	case !ok && (a.Cut || b.Cut):
		// What is missing may differ, whatever the rest says.
		v := judgeWhole(align(a, b, shared), shared)
		if v.Relation == Same && (!shared || a.Cut && v.Fuller == a && !b.Cut) {
			v = Verdict{Relation: Similar, Reason: Wording, Words: v.Words}
		}
		return v, true
	case !ok, !a.Cut && (!midWord || whole < specificCut):
		return Verdict{}, false
	case shared && whole > 0, whole >= specificCut && !a.Opaque && !b.Opaque:
		v := Verdict{Relation: Same, Reason: Truncated}
		if !b.Cut || a.length() < b.length() {
			v.Fuller = b
		}
		return v, true
	}
	return Verdict{Relation: Similar, Reason: Generic}, true
}

func (f *Form) length() int {
	n := 0
	for i := range f.tokens {
		if f.tokens[i].word.class > action {
			n += len(f.tokens[i].folded)
		}
	}
	return n
}

// begins reports whether the words of f open those of full, the last perhaps in
// part. It also returns how many of them are whole, and whether the last is not.
func (f *Form) begins(full *Form) (whole int, midWord, ok bool) {
	last := len(f.tokens) - 1
	j := 0
	for i := range f.tokens {
		t := &f.tokens[i]
		for j < len(full.tokens) && !alike(t, &full.tokens[j]) && full.isSkippable(j, f) && (t.class != filler || full.tokens[j].isArticle()) {
			j++
		}
		switch {
		case j < len(full.tokens) && alike(t, &full.tokens[j]):
			if j++; t.word.class > padding {
				whole++
			}
		case i == last && j < len(full.tokens) && strings.HasPrefix(full.tokens[j].folded, t.folded):
			// Without a mark, only a stump shows a cut: "1.2" and "read" are whole words.
			return whole, t.class == name && isLetters(t.text) && full.tokens[j].class <= plain, true
		case !t.isArticle() && (t.class != action || !f.isSkippable(i, full)):
			return 0, false, false
		}
	}
	return whole, false, true
}

// isSkippable reports whether token i is an article, or a verb that the other form's label stands for.
func (f *Form) isSkippable(i int, other *Form) bool {
	t := &f.tokens[i]
	return t.isArticle() || t.class == action && other.verb == "" && other.label == t.action
}
