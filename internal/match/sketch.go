package match

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/english"
)

// A Sketch is the little that the index and the rules across releases need to know of a form.
type Sketch struct {
	// Fingerprint is equal for any two texts that [Judge] finds the same without a
	// shared reference, unless one is cut.
	Fingerprint uint64
	// Opening is equal for a text and a cut one that it is the same as. It is 0 for a short text.
	Opening uint64
	// Subject is Fingerprint without the opening verb, so it is equal for "Enable X" and "Disable X".
	Subject uint64
	// Numbers is a hash of the numbers in the text, in any order.
	Numbers uint64
	// Words holds the hashes of the distinct words that matter, sorted.
	Words []uint32
	// Size counts the words that are not filler, and Specific those that tell this change from others.
	Size, Specific uint16
	Misspelt       uint8
	Cut            bool
	// Chore is set for routine work that nothing ties to one release.
	Chore bool
}

// specificCut is how many whole words a cut text needs to be matched by them alone.
const specificCut = 5

// Sketch reads a text as [Reader.Form] does, and sums it up.
func (r *Reader) Sketch(text string, kind dialect.Kind) Sketch {
	f := r.read(text, kind)
	s := Sketch{Cut: f.Cut, Fingerprint: f.print, Subject: f.print}
	if verb := f.opening(); verb != nil {
		s.Subject -= verb.letters
	}
	if f.prefix.IsAction() && f.verb == "" {
		s.Size++ // "Fix:" says as much as "Fix".
	}
	words, opening := 0, uint64(0)
	for i := range f.tokens {
		t := &f.tokens[i]
		if t.word.class > padding && words < specificCut {
			words, opening = words+1, Mix(opening+uint64(t.id))
		}
		if t.word.class == measure && !isLetters(t.key) {
			s.Numbers += t.letters
		}
		s.count(t)
	}
	if words == specificCut {
		s.Opening = opening
	}
	if cap(r.ids)-len(r.ids) < len(r.distinct) { // One allocation serves many sketches.
		r.ids = make([]uint32, 0, max(len(r.distinct), min(2*cap(r.ids)+64, 1<<16)))
	}
	r.ids = append(r.ids, r.distinct...)
	s.Words = slices.Clip(r.ids[len(r.ids)-len(r.distinct):])
	slices.Sort(s.Words)
	s.Chore = s.Specific == 0 || f.isChore()
	return s
}

func (s *Sketch) count(t *token) {
	const most = 1<<16 - 1
	if t.class == filler || s.Size == most {
		return
	}
	s.Size++
	if t.word.class > vague && !t.generic && !t.inScope {
		s.Specific++
	}
	if t.misspelt {
		s.Misspelt = 1
	}
}

// isChore reports whether a short text opens with a verb of routine work and names no version.
func (f *Form) isChore() bool {
	const longestChore = 16
	verb := f.opening()
	if verb == nil || len(f.tokens) > longestChore || !english.Chores.Has(verb.key) {
		return false
	}
	isVersion := func(t token) bool { // A bare count, as in "with 10 updates", is none.
		return !t.inScope && t.word.class == measure && strings.ContainsAny(t.key, "0123456789") && (len(t.key) > 3 || strings.Trim(t.key, "0123456789") != "")
	}
	return verb.key != "update" || !slices.ContainsFunc(f.tokens, isVersion)
}
