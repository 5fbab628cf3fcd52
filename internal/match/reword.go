package match

import "strings"

// reworded decides, for two notes of one pull request, whether one is the other
// in more or in other words. It returns the side that says everything, or nil.
func reworded(x, y leftover) *side {
	if x.weight() < y.weight() {
		x, y = y, x
	}
	switch {
	case y.count(name, measure, negation) > 0, y.paired < shortNote:
		return nil // Each states a fact that the other lacks.
	case y.count(plain, action)*wordsPerRewording > y.paired, y.count(padding, vague) > y.paired:
		return nil
	case y.count(plain) > 0 && strings.Contains(y.Text, "\n") && y.HasSubBullets():
		return nil
	case x.substitutes() || y.substitutes(), x.qualifies():
		return nil
	}
	return x.side
}

// wordsPerRewording is how many shared words it takes to forgive one ordinary word that the fuller copy lacks.
const wordsPerRewording = 6

// weight orders two leftovers by how much they say.
func (l leftover) weight() int {
	const fact, word = 1 << 20, 1 << 10
	return l.count(name, measure, negation)*fact + l.count(plain, action)*word + l.count(padding, vague)
}

// substitutes reports whether the texts have one real word for another, with
// the same words around it. Sibling changes are written that way.
func (l leftover) substitutes() bool {
	for _, i := range l.at {
		if t := &l.tokens[i]; t.class >= plain && l.isSubstituted(i) && !l.isFree(i) {
			return true
		}
	}
	return false
}

// qualifies reports whether a short text gains a word that narrows the next one,
// as in "Add a batch size metric" and "Add a batch size bytes metric".
func (l leftover) qualifies() bool {
	if l.paired >= specificNote {
		return false
	}
	for _, i := range l.at {
		t := &l.tokens[i]
		if t.class >= plain && !t.inScope && !l.isFree(i) && (i+1 < len(l.tokens) && l.isPairedWord(i+1) && !t.endsClause || i > 0 && l.isPairedWord(i-1) && !l.tokens[i-1].endsClause) {
			return true
		}
	}
	return false
}

func (s *side) isPairedWord(i int) bool { return s.partner[i] >= 0 && s.tokens[i].class > action }

// HasSubBullets reports whether the text holds a list.
func (f *Form) HasSubBullets() bool {
	_, rest, _ := strings.Cut(f.Text, "\n")
	for line := range strings.Lines(rest) {
		if line = strings.TrimLeft(line, " "); len(line) > 1 && strings.IndexByte("-*+", line[0]) >= 0 && line[1] == ' ' {
			return true
		}
	}
	return false
}
