package cite

import "iter"

// A RefSet is a list of references in which none covers another.
type RefSet struct {
	Refs []Ref
	// last finds the latest reference with an ID, and earlier leads from each to
	// the one before it. Both count from 1. A short list does without them.
	last    map[ID]int32
	earlier []int32
}

// NewRefSet returns an empty set with room for about so many references.
func NewRefSet(size int) *RefSet {
	s := &RefSet{Refs: make([]Ref, 0, size)}
	if size > 16 {
		s.last, s.earlier = make(map[ID]int32, size), make([]int32, 0, size)
	}
	return s
}

// Add puts ref in the list, in place of one that says less or else at the end.
// It returns the index, or -1 if the list already covers ref.
func (s *RefSet) Add(ref Ref) int {
	at := len(s.Refs)
	for i := range s.alike(ref) {
		if s.Refs[i].Covers(ref) {
			return -1
		}
		if ref.Covers(s.Refs[i]) {
			at = i
		}
	}
	if at < len(s.Refs) {
		s.Refs[at] = ref
		return at
	}
	if s.Refs = append(s.Refs, ref); s.last != nil {
		s.earlier = append(s.earlier, s.last[ref.ID()])
		s.last[ref.ID()] = int32(at + 1)
	}
	return at
}

// Matches reports whether the set holds a reference that may be this one.
func (s *RefSet) Matches(ref Ref) bool {
	for i := range s.alike(ref) {
		if s.Refs[i].Matches(ref) {
			return true
		}
	}
	return false
}

// alike yields the indexes worth comparing with ref. Only a text made to be slow has many.
func (s *RefSet) alike(ref Ref) iter.Seq[int] {
	const most = 64
	return func(yield func(int) bool) {
		i := len(s.Refs)
		if s.last != nil {
			i = int(s.last[ref.ID()])
		}
		for n := 0; i > 0 && n < most && yield(i-1); n++ {
			if i--; s.last != nil {
				i = int(s.earlier[i])
			}
		}
	}
}
