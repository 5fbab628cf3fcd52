package match

import (
	"slices"
	"strings"
	"unicode"
)

// A side is one of two aligned forms.
type side struct {
	*Form
	// partner holds for each token the index of its match on the other side, or -1.
	partner []int
	other   *side
}

// align pairs the words of two forms: first in order, then joined with split
// ones, then moved ones. With a shared reference, a name also pairs with its short form.
func align(a, b *Form, shared bool) *side {
	partners := slices.Repeat([]int{-1}, len(a.tokens)+len(b.tokens))
	x := &side{Form: a, partner: partners[:len(a.tokens)]}
	x.other = &side{Form: b, partner: partners[len(a.tokens):], other: x}
	if x.alignInOrder() {
		x.alignJoined()
		x.other.alignJoined()
		x.alignMoved(alike)
		if shared {
			x.alignMoved(func(a, b *token) bool { return abbreviates(a, b) || abbreviates(b, a) })
		}
	}
	return x
}

func (s *side) pair(i, j int) { s.partner[i], s.other.partner[j] = j, i }

// alike reports whether two tokens are one word, spelt in ways that we forgive.
func alike(a, b *token) bool {
	switch {
	case a.id != b.id || a.key != b.key:
		return false
	case a.code != nil && b.code != nil:
		return a.code.text == b.code.text || strings.TrimSuffix(a.code.text, "()") == strings.TrimSuffix(b.code.text, "()") ||
			a.word.class == measure && a.folded == b.folded && a.text[len(a.text)-1] == b.text[len(b.text)-1] && (a.text[0] == 'v') != (b.text[0] == 'v')
	case a.folded == b.folded:
		return true
	case a.exact && b.exact:
		return false
	case a.misspelt || b.misspelt: // A slip is forgiven in an ordinary word only.
		return a.misspelt != b.misspelt && a.class <= plain && b.class <= plain
	}
	return true
}

// alignInOrder finds the heaviest common subsequence. It reports false if the
// texts differ over too long a stretch for that to be quick.
func (s *side) alignInOrder() bool {
	const mostCells = 1 << 18
	a, b := s.tokens, s.other.tokens
	from := 0
	for ; from < min(len(a), len(b)) && alike(&a[from], &b[from]); from++ {
		s.pair(from, from)
	}
	for len(a) > from && len(b) > from && alike(&a[len(a)-1], &b[len(b)-1]) {
		s.pair(len(a)-1, len(b)-1)
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	a, b = a[from:], b[from:]
	if len(a)*len(b) > mostCells {
		return false
	}
	if len(a) == 0 || len(b) == 0 {
		return true
	}
	width := len(b) + 1
	best := make([]int32, (len(a)+1)*width) // The weight that a[i:] and b[j:] have in common.
	for i := len(a) - 1; i >= 0; i-- {
		for j := len(b) - 1; j >= 0; j-- {
			at := i*width + j
			if best[at] = max(best[at+1], best[at+width]); alike(&a[i], &b[j]) {
				best[at] = max(best[at], best[at+width+1]+a[i].weight())
			}
		}
	}
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch at := i*width + j; {
		case alike(&a[i], &b[j]) && best[at] == best[at+width+1]+a[i].weight():
			s.pair(from+i, from+j)
			i, j = i+1, j+1
		case best[at] == best[at+width]:
			i++
		default:
			j++
		}
	}
	return true
}

func (t *token) weight() int32 {
	if t.word.class == filler {
		return 1
	}
	return 4
}

// loose returns the indexes of the tokens without a partner.
func (s *side) loose() []int {
	var loose []int
	for i, j := range s.partner {
		if j < 0 {
			loose = append(loose, i)
		}
	}
	return loose
}

// alignJoined pairs "featuregate" on this side with "feature gate" on the other.
func (s *side) alignJoined() {
	theirs := s.other.loose()
	if len(theirs) < 2 || len(theirs)*len(s.tokens) > 1<<20 {
		return
	}
	for _, i := range s.loose() {
		for _, j := range theirs {
			if n := s.other.spells(j, &s.tokens[i]); n > 1 {
				for k := j + n - 1; k >= j; k-- {
					s.pair(i, k)
				}
				break
			}
		}
	}
}

// spells returns how many loose tokens from j on spell the given one, or 0.
func (s *side) spells(j int, whole *token) int {
	rest := whole.folded
	for k := j; k < len(s.tokens) && s.partner[k] < 0; k++ {
		t := &s.tokens[k]
		if t.code != nil && whole.code != nil || k > j && isDigit(t.text[0]) && s.tokens[k-1].word.class == measure {
			return 0
		}
		if k > j && strings.TrimSuffix(rest, "s") == strings.TrimSuffix(t.folded, "s") {
			return k - j + 1
		}
		var ok bool
		if rest, ok = strings.CutPrefix(rest, t.folded); !ok {
			return 0
		}
		if !t.inScope && t.folded[0] != '-' {
			rest = strings.TrimLeft(rest, joints[:len(joints)-1])
		}
	}
	return 0
}

// abbreviates reports whether short is "PVC" for "PersistentVolumeClaim", or a slip for a capitalised word.
func abbreviates(short, long *token) bool {
	if short.code == nil && long.code == nil && short.misspelt && !long.misspelt && short.key == long.key && len(short.key) > 7 {
		return true
	}
	initials := strings.Map(func(r rune) rune {
		if unicode.IsUpper(r) {
			return r
		}
		return -1
	}, long.text)
	return len(initials) > 1 && len(long.text) > 3*len(initials) && short.word.class == name && strings.EqualFold(short.key, initials)
}

func (s *side) alignMoved(alike func(a, b *token) bool) {
	theirs := s.other.loose()
	for _, i := range s.loose() {
		t := &s.tokens[i]
		if t.class == filler {
			continue
		}
		if k := slices.IndexFunc(theirs, func(j int) bool { return alike(t, &s.other.tokens[j]) }); k >= 0 {
			s.pair(i, theirs[k])
			theirs = slices.Delete(theirs, k, k+1)
		}
	}
}
