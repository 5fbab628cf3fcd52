package match

import "slices"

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
	case y.count(plain) > 0 && len(y.bullets) > 0, len(y.bullets) > len(x.bullets):
		return nil
	case x.substitutes() || y.substitutes(), x.qualifies(), x.buries(), x.changesObject(), x.addsSubject(), contrasts(x, y):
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
		if t := &l.tokens[i]; t.class >= plain && !l.isFree(i) && (l.isSubstituted(i, 1) || l.paired < longNote && l.isSubstituted(i, 3)) {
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
	return slices.ContainsFunc(l.at, func(i int) bool {
		if t := &l.tokens[i]; t.class < plain {
			return t.class == padding && l.narrows(i)
		}
		return !l.isFree(i) && l.touchesPairedWord(i)
	})
}

// touchesPairedWord reports whether token i stands right beside a paired word, in one clause with it.
func (s *side) touchesPairedWord(i int) bool {
	return i+1 < len(s.tokens) && s.isPairedWord(i+1) && !s.tokens[i].endsClause ||
		i > 0 && s.isPairedWord(i-1) && !s.tokens[i-1].endsClause
}

// changesObject reports whether the fuller text acts on something else than the
// other does, as in "Add X" and "Add docs for X".
func (l leftover) changesObject() bool {
	if l.paired >= longNote {
		return false
	}
	return slices.ContainsFunc(l.at, func(i int) bool {
		verb := l.anchor(i)
		return l.tokens[i].class >= plain && verb >= 0 && l.tokens[verb].opens && l.tokens[verb].class <= padding &&
			i+1 < len(l.tokens) && slices.Contains([]string{"for", "of", "on", "in"}, l.tokens[i+1].key) && l.nextContent(i) >= 0 && l.partner[l.nextContent(i)] >= 0
	})
}

// addsSubject reports whether the fuller text says where a change was made that
// one pull request often makes in several places: "Bump X to 1.2 in /docs", "Data source: `x` gains Y".
func (l leftover) addsSubject() bool {
	first := l.other.opening()
	return first != nil && slices.ContainsFunc(l.at, func(i int) bool {
		t := &l.tokens[i]
		return t.inScope && len(l.other.scope) == 0 && first.code != nil || first.key == "update" && t.text[0] == '/'
	})
}

// contrasts reports whether each side puts its own word before one noun: "the typed client", "the dynamic client".
func contrasts(x, y leftover) bool {
	for _, j := range y.at {
		if y.tokens[j].class < plain || j+1 == len(y.tokens) || y.isFree(j) || y.tokens[j].endsClause || y.tokens[j+1].class < plain {
			continue
		}
		if slices.ContainsFunc(x.at, func(i int) bool {
			return x.tokens[i].class >= plain && i+1 < len(x.tokens) && x.tokens[i+1].key == y.tokens[j+1].key
		}) {
			return true
		}
	}
	return false
}

// buries reports whether the fuller text is mainly about something else: the
// shared words come only after more of its own, or in a sub-bullet.
func (l leftover) buries() bool {
	start := 0
	for start < len(l.tokens) && (!l.isPairedWord(start) || l.tokens[start].inScope) {
		start++
	}
	before, _ := slices.BinarySearch(l.at, start)
	return before > l.paired || len(l.bullets) > 0 && l.bullets[0] <= start && len(l.other.bullets) == 0
}

func (s *side) isPairedWord(i int) bool { return s.partner[i] >= 0 && s.tokens[i].class > action }
