package match

import (
	"slices"
	"strings"
	"unicode"
)

// A side is one of two aligned forms.
type side struct {
	*Form
	other *side
	// partner holds for each token the index of its match on the other side, or none.
	partner []int
	// unpaired holds, in order, the indexes of all the tokens without a partner, filler included.
	unpaired []int
	// paired counts the tokens that have a partner, apart from filler and action verbs.
	paired int
	// leftover holds, in order, the indexes of the unpaired tokens that say something the other side does not.
	leftover []int
}

// align pairs the words of two forms, and finds what each has left over. It
// pairs them first in order, then joined with split ones, then moved ones. With
// a shared reference, a name also pairs with its short form.
func align(a, b *Form, shared bool) (left, right *side) {
	left, right = newSide(a), newSide(b)
	left.other = right
	right.other = left

	finished := left.pairInOrder()
	left.listUnpaired()
	if finished {
		left.pairJoined()
		right.pairJoined()
		left.pairMoved(alike)
		if shared {
			left.pairMoved(alikeWithReference)
		}
	}
	left.findLeftover(shared)
	right.findLeftover(shared)
	return left, right
}

func newSide(f *Form) *side {
	return &side{Form: f, partner: slices.Repeat([]int{none}, len(f.tokens))}
}

// pair makes partners of token i of this side and token j of the other.
func (s *side) pair(i, j int) {
	s.partner[i] = j
	s.other.partner[j] = i
}

// partnerOf returns the partner of token i, or none. Like isPaired and isUnpaired, it accepts none for i.
func (s *side) partnerOf(i int) int {
	if i == none {
		return none
	}
	return s.partner[i]
}

// isPaired reports whether there is a token i, and it has a partner.
func (s *side) isPaired(i int) bool { return i != none && s.partner[i] != none }

// isUnpaired reports whether there is a token i, and it has no partner.
func (s *side) isUnpaired(i int) bool { return i != none && s.partner[i] == none }

// isPairedWord reports whether token i has a partner, and is neither filler nor an action verb.
func (s *side) isPairedWord(i int) bool { return s.isPaired(i) && s.tokens[i].class > action }

// listUnpaired brings unpaired up to date on both sides, after a step that has made pairs.
func (s *side) listUnpaired() {
	for _, each := range [...]*side{s, s.other} {
		each.unpaired = each.unpaired[:0]
		for i, j := range each.partner {
			if j == none {
				each.unpaired = append(slices.Grow(each.unpaired, len(each.partner)-i), i)
			}
		}
	}
}

// anchor returns the index of the last paired word before token i that is not filler, or none.
func (s *side) anchor(i int) int {
	i = s.prevContent(i)
	for s.isUnpaired(i) {
		i = s.prevContent(i)
	}
	return i
}

// alike reports whether two tokens are one word, spelt in ways that we forgive.
func alike(a, b *token) bool {
	switch {
	case a.id != b.id || a.key != b.key:
		return false
	case a.code != nil && b.code != nil:
		return sameCode(a.code, b.code) || sameVersion(a.word, b.word)
	case a.folded == b.folded:
		return true
	case a.spellingCounts && b.spellingCounts:
		return false
	case a.isPluralOfDoing(b) || b.isPluralOfDoing(a):
		return false
	case a.misspelt && b.misspelt:
		return false // Two different slips are more likely two names.
	case a.misspelt || b.misspelt:
		return a.class <= plain && b.class <= plain // A slip is forgiven in an ordinary word only.
	}
	return true
}

// isPluralOfDoing reports whether w is a noun made from the other word, as "typings" is from "type".
func (w *word) isPluralOfDoing(other *token) bool {
	return strings.HasSuffix(w.folded, "ings") && !strings.Contains(other.folded, "ing") && !other.misspelt
}

// sameCode reports whether two spellings in code spans are one: `moor` is `moor()`, but not `Moor`.
func sameCode(a, b *word) bool {
	return strings.TrimSuffix(a.text, "()") == strings.TrimSuffix(b.text, "()")
}

// sameVersion reports whether two words are one version with and without its
// "v". `v1.2` is `1.2`, but `v1.2m` is not `1.2M`.
func sameVersion(a, b *word) bool {
	if a.class != measure || a.folded != b.folded {
		return false
	}
	oneHasV := (a.text[0] == 'v') != (b.text[0] == 'v')
	return oneHasV && a.text[len(a.text)-1] == b.text[len(b.text)-1]
}

// alikeWithReference reports whether two tokens are one word in ways that we forgive only under a shared reference.
func alikeWithReference(a, b *token) bool {
	standsFor := func(a, b *token) bool { return abbreviates(a, b) || misspellsLongName(a, b) }
	return standsFor(a, b) || standsFor(b, a)
}

// abbreviates reports whether short is the capitals of a much longer name.
// "PVC" abbreviates "PersistentVolumeClaim", but "IO" does not abbreviate "InOut".
func abbreviates(short, long *token) bool {
	const bytesPerInitial = 3
	if short.word.class != name {
		return false
	}
	initials := strings.Map(keepUpper, long.text)
	muchLonger := len(long.text) > bytesPerInitial*len(initials)
	return len(initials) > 1 && muchLonger && strings.EqualFold(short.key, initials)
}

// keepUpper makes [strings.Map] drop all but the capitals.
func keepUpper(r rune) rune {
	if unicode.IsUpper(r) {
		return r
	}
	return -1
}

// misspellsLongName reports whether wrong is a slip for a long word outside code, even one that
// a capital has made a name. "Contianer" is a slip for "Container", but "Cahce" is too short to be one for "Cache".
func misspellsLongName(wrong, right *token) bool {
	const shortest = 8
	if wrong.code != nil || right.code != nil {
		return false
	}
	isSlip := wrong.misspelt && !right.misspelt && wrong.key == right.key
	return isSlip && len(wrong.key) >= shortest
}

// pairInOrder pairs as many words as it can without changing their order. It
// reports false if the texts differ over too long a stretch for that to be quick.
func (s *side) pairInOrder() bool {
	const mostCells = 1 << 18
	mine, theirs := s.tokens, s.other.tokens

	// Most copies differ only in the middle, so their ends are paired without a table.
	start := 0
	for start < min(len(mine), len(theirs)) && alike(&mine[start], &theirs[start]) {
		s.pair(start, start)
		start++
	}
	i, j := len(mine)-1, len(theirs)-1
	for start <= min(i, j) && alike(&mine[i], &theirs[j]) {
		s.pair(i, j)
		i--
		j--
	}

	mine, theirs = mine[start:i+1], theirs[start:j+1]
	cells := len(mine) * len(theirs)
	if cells > mostCells {
		return false
	}
	if cells > 0 {
		s.pairSubsequence(mine, theirs, start)
	}
	return true
}

// pairSubsequence pairs the heaviest common subsequence of two runs of tokens, which both begin at index start.
func (s *side) pairSubsequence(mine, theirs []token, start int) {
	const usualCells = 512 // A table of this size needs no allocation.
	// best[cell(i, j)] is the greatest weight that mine[i:] and theirs[j:] have in common.
	width := len(theirs) + 1
	cells := (len(mine) + 1) * width
	best := slices.Grow(make([]int32, 0, usualCells), cells)[:cells]
	cell := func(i, j int) int { return i*width + j }
	ifPaired := func(i, j int) int32 { return best[cell(i+1, j+1)] + mine[i].alignmentWeight() }

	for i := len(mine) - 1; i >= 0; i-- {
		for j := len(theirs) - 1; j >= 0; j-- {
			weight := max(best[cell(i+1, j)], best[cell(i, j+1)])
			if alike(&mine[i], &theirs[j]) {
				weight = max(weight, ifPaired(i, j))
			}
			best[cell(i, j)] = weight
		}
	}

	i, j := 0, 0
	for i < len(mine) && j < len(theirs) {
		weight := best[cell(i, j)]
		switch {
		case alike(&mine[i], &theirs[j]) && weight == ifPaired(i, j):
			s.pair(start+i, start+j)
			i++
			j++
		case weight == best[cell(i+1, j)]:
			i++
		default:
			j++
		}
	}
}

// alignmentWeight is what pairing a token is worth. A few fillers must not outweigh a word that says something.
func (t *token) alignmentWeight() int32 {
	const (
		fillerWeight = 1
		wordWeight   = 4
	)
	if t.word.class == filler {
		return fillerWeight
	}
	return wordWeight
}

// joints are the marks that a missing space leaves inside a word, as in "updated.The".
const joints = `./()"'`

// pairJoined pairs "featuregate" on this side with "feature gate" on the other.
// Each part gets the joined word as its partner, and the joined word gets the first part.
func (s *side) pairJoined() {
	const mostAttempts = 1 << 20
	theirs := s.other.unpaired
	if len(theirs) <= 1 || len(theirs)*len(s.tokens) > mostAttempts {
		return
	}
	for _, i := range s.unpaired {
		for _, j := range theirs {
			parts := s.other.countParts(j, &s.tokens[i])
			if parts == 0 {
				continue
			}
			for k := j + parts - 1; k >= j; k-- {
				s.pair(i, k)
			}
			break
		}
	}
	s.listUnpaired()
}

// countParts returns how many unpaired tokens from start on spell the joined one, or 0 unless two or more do.
func (s *side) countParts(start int, joined *token) int {
	if first := &s.tokens[start]; !strings.HasPrefix(joined.folded, first.folded) || first.isPrefixOf(joined) {
		return 0
	}
	rest := joined.folded
	for k := start; k < len(s.tokens) && s.isUnpaired(k); k++ {
		part := &s.tokens[k]
		if part.code != nil && joined.code != nil {
			return 0 // In code, a space counts.
		}
		if k > start {
			if isDigit(part.text[0]) && s.tokens[k-1].word.class == measure {
				return 0 // "1 2" is not "12".
			}
			if strings.TrimSuffix(rest, "s") == strings.TrimSuffix(part.folded, "s") {
				return k - start + 1
			}
		}
		if !strings.HasPrefix(rest, part.folded) {
			return 0
		}
		rest = rest[len(part.folded):]
		// After a scope or a flag, a mark belongs to a longer name.
		if !part.inScope && part.folded[0] != '-' {
			rest = strings.TrimLeft(rest, joints)
		}
	}
	return 0
}

// isPrefixOf reports whether t is a small word that joined, a word in its own right, only happens
// to open with. "a sync" is not "async", nor "not able" "notable". But "in place" is "in-place".
func (t *token) isPrefixOf(joined *token) bool {
	isSmall := t.word.class == filler || t.word.class == negation
	return isSmall && !joined.summedByParts && isLetters(strings.ToLower(joined.text))
}

// pairMoved pairs each unpaired word that is not filler with the first unpaired one that matches, wherever it stands.
func (s *side) pairMoved(matches func(a, b *token) bool) {
	theirs := s.other.unpaired
	for _, i := range s.unpaired {
		t := &s.tokens[i]
		if t.class == filler {
			continue
		}
		k := slices.IndexFunc(theirs, func(j int) bool { return matches(t, &s.other.tokens[j]) })
		if k >= 0 {
			s.pair(i, theirs[k])
			theirs = slices.Delete(theirs, k, k+1)
		}
	}
	s.listUnpaired()
}

// findLeftover sets paired and leftover, once all the pairs are made.
func (s *side) findLeftover(shared bool) {
	for i := range s.tokens {
		if s.isPaired(i) && s.tokens[i].word.class > action {
			s.paired++
		}
	}
	s.leftover = slices.DeleteFunc(slices.Clone(s.unpaired), func(i int) bool {
		t := &s.tokens[i]
		return t.class == filler || s.other.labelStandsFor(t) || shared && s.other.linksTo(t)
	})
	s.forgiveRepeats(shared)
}

// forgiveRepeats takes out of leftover the words that the other side has too, only less often.
func (s *side) forgiveRepeats(shared bool) {
	twins := map[uint32]*token{} // For the id of each leftover word, the other side's last token with it.
	for _, i := range s.leftover {
		twins[s.tokens[i].id] = nil
	}
	for j := range s.other.tokens {
		t := &s.other.tokens[j]
		if _, isLeftOver := twins[t.id]; isLeftOver {
			twins[t.id] = t
		}
	}
	s.leftover = slices.DeleteFunc(s.leftover, func(i int) bool {
		t := &s.tokens[i]
		twin := twins[t.id]
		return twin != nil && s.mayRepeat(t, shared) && alike(t, twin) && !s.replacesWords(i)
	})
}

// replacesWords reports whether token i stands where the other side has other words. For a name, they may be several.
func (s *side) replacesWords(i int) bool {
	return s.isSubstituted(i, oneWord) || s.tokens[i].code != nil && s.isSubstituted(i, fewWords)
}

// linksTo reports whether t, a token of another form, is a bare URL that this form has made a link of.
func (f *Form) linksTo(t *token) bool {
	return strings.Contains(t.text, "://") && strings.Contains(f.Text, "("+t.text+")")
}

// mayRepeat reports whether it states no new fact if this form has a word more
// often than the other. A number or a negation always states one.
func (f *Form) mayRepeat(t *token, shared bool) bool {
	if t.inScope || t.class == action {
		return true
	}
	isNumber := t.class == measure && !isLetters(t.key)
	if isNumber || t.class == negation {
		return false
	}
	return shared || len(f.tokens) >= longNote
}

// countLeftover counts the leftover words of the given classes.
func (s *side) countLeftover(classes ...class) int {
	n := 0
	for _, i := range s.leftover {
		if slices.Contains(classes, s.tokens[i].class) {
			n++
		}
	}
	return n
}

// The widths of gap that the rules ask isSubstituted about.
const (
	oneWord  = 1
	fewWords = 3
)

// isSubstituted reports whether unpaired token i stands in a gap between paired
// words, and the other side has other words in just that gap. "Sort the old logs"
// and "Sort the large logs" have such a gap, while "Sort the old logs" and "Sort the logs daily" do not.
//
// On each side the gap may hold at most widest words, filler aside. Where
// several are allowed, one of the other side's must be a plain word or more.
func (s *side) isSubstituted(i, widest int) bool {
	before, after, ok := s.gapAround(i, widest)
	if !ok {
		return false
	}
	replaced := false
	j := s.other.nextContent(s.partnerOf(before))
	for width := 0; width < widest && s.other.isUnpaired(j); width++ {
		if widest == oneWord || s.other.tokens[j].class >= plain {
			replaced = true
		}
		j = s.other.nextContent(j)
	}
	return replaced && j == s.partnerOf(after)
}

// gapAround returns the paired words on either side of unpaired token i, with none
// for an end of the text. It reports false if more than widest words stand between them.
func (s *side) gapAround(i, widest int) (before, after int, ok bool) {
	width := 1
	before = s.prevContent(i)
	for s.isUnpaired(before) && width <= widest {
		before = s.prevContent(before)
		width++
	}
	after = s.nextContent(i)
	for s.isUnpaired(after) && width <= widest {
		after = s.nextContent(after)
		width++
	}
	return before, after, width <= widest
}
