package cite

// A RefSet is a list of references in which none covers another. The zero value is empty.
type RefSet struct {
	Refs []Ref
	byID map[ID][]int
}

// Add puts ref in the list, in place of one that says less or else at the end.
// It returns the index, or -1 if the list already covers ref.
func (s *RefSet) Add(ref Ref) int {
	for _, i := range s.alike(ref) {
		if s.Refs[i].Covers(ref) {
			return -1
		}
	}
	for _, i := range s.alike(ref) {
		if ref.Covers(s.Refs[i]) {
			s.Refs[i] = ref
			return i
		}
	}
	if s.byID == nil {
		s.byID = map[ID][]int{}
	}
	s.byID[ref.ID()] = append(s.byID[ref.ID()], len(s.Refs))
	s.Refs = append(s.Refs, ref)
	return len(s.Refs) - 1
}

// alike returns the indexes worth comparing with ref. Only a text made to be slow has many.
func (s *RefSet) alike(ref Ref) []int {
	const most = 64
	indexes := s.byID[ref.ID()]
	return indexes[:min(len(indexes), most)]
}
