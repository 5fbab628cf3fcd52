package match

import (
	"math"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
)

// A Sketch is the little that the index and the rules across releases need to know of a form.
type Sketch struct {
	// Fingerprint is equal for two whole texts that differ only in what [Judge] forgives
	// without a shared reference, unless one joins a word that it leaves out to another.
	Fingerprint uint64
	// Letters covers that case, as in "sub command" and "subcommand". It leaves
	// out only articles, action verbs and the list below a chore.
	Letters uint64
	// Opening is equal for a text and a cut one that it is the same as. It is 0 for a short text.
	Opening uint64
	// Subject is equal for a text and one that may undo it: "Add X to Y" and "Remove X from Y", or "Set X to 1" and
	// "Set X to 2". It leaves out the opening verb, the values, and each word that is small or has an opposite.
	Subject uint64
	// Words holds the hashes of the distinct words that matter, sorted.
	Words []uint32
	// Sequence is equal for texts that have the same words in the same order, in any of their forms.
	Sequence uint32
	// Numbers is a hash of the numbers in the text, in any order.
	// Like Words, it leaves out a closing key such as "(HARB-20)".
	Numbers uint32
	// Size counts the words that are not filler, and Specific those that tell this change from others.
	Size, Specific uint16
	// Misspelt is 1 if any word is misspelt, and otherwise 0.
	Misspelt uint8
	// Cut is set where the text ends in an ellipsis.
	Cut bool
	// Chore is set for routine work that nothing ties to one release.
	Chore bool
	// Reverts is set where the text or its heading says "revert".
	Reverts bool
	// Undoes is set where the text takes back a change whose title it does not quote.
	Undoes bool
	// Leans is set where the text says nothing without the note above it, as "Likewise for macOS" does.
	Leans bool
}

// Sketch reads a text as [Reader.Form] does, and sums it up.
func (r *Reader) Sketch(text string, kind dialect.Kind) Sketch {
	f := r.read(text, kind)
	s := Sketch{
		Fingerprint: f.fingerprint,
		Letters:     f.sumAllLetters(),
		Opening:     f.hashOpening(),
		Subject:     f.sumSubject(),
		Words:       r.copyWordIDs(),
		Cut:         f.Cut,
		Reverts:     f.reverts() > 0,
		Undoes:      f.undoesInOwnWords(),
		Leans:       f.leansOnNeighbour(),
	}
	if f.prefix.IsAction() && f.verb == "" {
		s.Size++ // "Fix:" says as much as "Fix".
	}
	for i := range f.tokens {
		s.add(&f.tokens[i])
	}
	if f.endsInKey() {
		key := &f.tokens[len(f.tokens)-1]
		s.Numbers -= uint32(key.letterSum)
		s.Words = slices.DeleteFunc(s.Words, func(id uint32) bool { return id == key.id })
	}
	s.Chore = s.Specific == 0 || f.isChore()
	return s
}

// copyWordIDs returns a lasting copy of wordIDs. The copies share large arrays, so that the
// collector has few objects to visit, and a walk over all the sketches reads memory in order.
func (r *Reader) copyWordIDs() []uint32 {
	const mostInOneArray = 1 << 14
	if cap(r.copies)-len(r.copies) < len(r.wordIDs) {
		r.copies = make([]uint32, 0, min(2*cap(r.copies), mostInOneArray)+len(r.wordIDs))
	}
	start := len(r.copies)
	r.copies = append(r.copies, r.wordIDs...)
	return slices.Clip(r.copies[start:])
}

// add includes a token in the sketch's numbers and counts.
func (s *Sketch) add(t *token) {
	s.Sequence = uint32(Mix(uint64(s.Sequence)*math.MaxUint32 + uint64(t.id)))
	if t.word.class == measure && !isLetters(t.key) {
		s.Numbers += uint32(t.letterSum)
	}
	if t.class == filler || s.Size == math.MaxUint16 {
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

func (f *Form) sumAllLetters() uint64 {
	tokens := f.choreAboveList()
	if tokens == nil {
		tokens = f.tokens
	}
	var sum uint64
	for i := range tokens {
		sum += tokens[i].allLetters
	}
	return sum
}

// hashOpening hashes, in order, as many of the first words as a cut text must
// have to be matched by them alone. It returns 0 if the text has fewer.
func (f *Form) hashOpening() uint64 {
	var sum uint64
	words := 0
	for i := range f.tokens {
		t := &f.tokens[i]
		if t.word.class <= padding {
			continue
		}
		sum = Mix(sum + uint64(t.id))
		words++
		if words == specificCut {
			return sum
		}
	}
	return 0
}

// takeFingerprint sets the fingerprint and the sorted word ids of the current form.
// Each key counts once, because a long note may repeat a word that its copy does not.
func (r *Reader) takeFingerprint() {
	const halfBits = 32
	f := &r.current
	r.wordIDs, r.byID = r.wordIDs[:0], r.byID[:0]
	for i := range f.tokens {
		if t := &f.tokens[i]; t.class != padding && (t.letterSum != 0 || t.word.class > padding) {
			r.byID = append(r.byID, uint64(t.id)<<halfBits|uint64(i))
		}
	}
	slices.Sort(r.byID)
	for n, entry := range r.byID {
		if n > 0 && r.byID[n-1]>>halfBits == entry>>halfBits {
			continue
		}
		t := &f.tokens[uint32(entry)]
		f.fingerprint += t.letterSum
		if t.word.class > padding {
			r.wordIDs = append(r.wordIDs, t.id)
		}
	}
}

// sumLetters hashes a key so that the sum over a text's words stays the same
// when words are moved, joined or split. To that end it hashes each letter by
// itself. It takes each number whole, so that "1.12" is not "1.21".
func sumLetters(key string) uint64 {
	var sum uint64
	for rest := key; rest != ""; {
		piece := rest[:1]
		if isDigit(rest[0]) {
			piece = leadingNumber(rest)
		}
		rest = rest[len(piece):]
		if !isLostInJoining(piece[len(piece)-1], key) {
			sum += hash(piece)
		}
	}
	return sum
}

// leadingNumber returns the digits and dots that open s.
func leadingNumber(s string) string {
	end := 0
	for end < len(s) && (isDigit(s[end]) || s[end] == '.') {
		end++
	}
	return s[:end]
}

// isLostInJoining reports whether a byte of a key may come or go when two words
// are joined: the "e" and "s" of an inflection, and a mark between the words.
// In a key as short as "-v", a mark is no joint.
func isLostInJoining(c byte, key string) bool {
	const shortestJoined = len("a.b")
	if c == 'e' || c == 's' {
		return true
	}
	return len(key) >= shortestJoined && strings.IndexByte(joints+"-", c) >= 0
}

// hash is FNV-1a, mixed so that sums of hashes do not collide. It has no seed,
// so every run gives the same result.
func hash(s string) uint64 {
	const (
		offsetBasis = 14695981039346656037
		prime       = 1099511628211
	)
	h := uint64(offsetBasis)
	for i := range len(s) {
		h = (h ^ uint64(s[i])) * prime
	}
	return Mix(h)
}

// Mix scatters the bits of h.
func Mix(h uint64) uint64 {
	// Multiplying by a large odd number carries low bits up, and each shift carries high bits down.
	const (
		firstMultiplier  = 0x9E3779B97F4A7C15
		secondMultiplier = 0xBF58476D1CE4E5B9
		half, underHalf  = 32, 29
	)
	h = (h ^ h>>half) * firstMultiplier
	h = (h ^ h>>underHalf) * secondMultiplier
	return h ^ h>>half
}
