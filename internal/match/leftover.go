package match

import (
	"slices"
	"strings"
)

// A leftover is the words that matter and that only one side has.
type leftover struct {
	*side
	at     []int // Their indexes.
	paired int   // How many words that matter have a partner.
}

// specificNote is the number of words from which a note is too specific for a near twin to be another change.
const specificNote = 5

// longNote is the number of tokens from which one copy may repeat a word more often than the other.
const longNote = 12

func (s *side) leftover(shared bool) leftover {
	l := leftover{side: s}
	var repeats map[uint32]*token
	for i, j := range s.partner {
		t := &s.tokens[i]
		if j >= 0 && t.word.class > action {
			l.paired++
		}
		if j >= 0 || t.class == filler || t.class == action && s.other.verb == "" && s.other.label == t.action {
			continue
		}
		if shared && strings.Contains(t.text, "://") && strings.Contains(s.other.Text, "("+t.text+")") {
			continue // The other copy has made a link of it.
		}
		if s.mayRepeat(t, shared) {
			if repeats == nil {
				repeats = s.other.byID()
			}
			if twin := repeats[t.id]; twin != nil && alike(t, twin) && !s.isSubstituted(i, 1) {
				continue
			}
		}
		l.at = append(l.at, i)
	}
	return l
}

// mayRepeat reports whether it states no new fact if this side has a word more
// often than the other. A number or a negation always does.
func (f *Form) mayRepeat(t *token, shared bool) bool {
	if t.inScope || t.class == action {
		return true
	}
	isWord := t.class < measure || t.class == measure && isLetters(t.key)
	return isWord && (shared || len(f.tokens) >= longNote)
}

func (f *Form) byID() map[uint32]*token {
	tokens := make(map[uint32]*token, len(f.tokens))
	for i := range f.tokens {
		tokens[f.tokens[i].id] = &f.tokens[i]
	}
	return tokens
}

func (l leftover) words() []string {
	words := make([]string, len(l.at))
	for n, i := range l.at {
		words[n] = l.tokens[i].text
	}
	return words
}

func (l leftover) count(classes ...class) int {
	n := 0
	for _, i := range l.at {
		if slices.Contains(classes, l.tokens[i].class) {
			n++
		}
	}
	return n
}

// anchor returns the last paired word before token i, as an index on this side, or -1.
func (s *side) anchor(i int) int {
	for i--; i >= 0 && (s.partner[i] < 0 || s.tokens[i].class == filler); {
		i--
	}
	return i
}

// otherAnchor is anchor as an index on the other side.
func (s *side) otherAnchor(i int) int {
	if i = s.anchor(i); i < 0 {
		return i
	}
	return s.partner[i]
}

// isSubstituted reports whether loose token i stands in a gap between paired
// words, and the other side has other words in just that gap: on each side at
// most so many, and on the other at least one that says as much as an ordinary word, or as token i.
func (s *side) isSubstituted(i, most int) bool {
	before, after, width := s.prevContent(i), s.nextContent(i), 1
	for ; before >= 0 && s.partner[before] < 0 && width <= most; width++ {
		before = s.prevContent(before)
	}
	for ; after >= 0 && s.partner[after] < 0 && width <= most; width++ {
		after = s.nextContent(after)
	}
	if width > most {
		return false
	}
	j, end := -1, -1
	if before >= 0 {
		j = s.partner[before]
	}
	if after >= 0 {
		end = s.partner[after]
	}
	telling := false
	for j, width = s.other.nextContent(j), 0; j >= 0 && s.other.partner[j] < 0 && width < most; j, width = s.other.nextContent(j), width+1 {
		telling = telling || most == 1 || s.other.tokens[j].class >= plain
	}
	return telling && j == end
}
