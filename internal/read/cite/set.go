package cite

import (
	"iter"
	"slices"
	"strings"
)

// A Set holds citations of every sort. The zero value is an empty set.
type Set struct {
	refs  RefSet
	names map[name]bool
}

// A name is an author, a ticket or one SIG, in lower case.
type name struct {
	sort Sort
	text string
	// contact is the link or the e-mail address. A name that has one is also held without it.
	contact string
}

// names returns the names in a citation that is no reference.
func (c *Citation) names() []name {
	if c.Sort != SIGs {
		return []name{{c.Sort, strings.ToLower(c.Name), strings.ToLower(c.contact())}}
	}
	var names []name
	for _, sig := range AppendSIGs(nil, c.Name) {
		names = append(names, name{sort: SIGs, text: strings.ToLower(sig)})
	}
	return names
}

// contact returns the link of an author or a ticket, or an author's name with its e-mail address.
func (c *Citation) contact() string {
	if c.form == mailbox {
		return c.label
	}
	return c.Ref.URL
}

// Add puts citations in the set.
func (s *Set) Add(citations ...Citation) {
	for i := range citations {
		c := &citations[i]
		if c.IsRef() {
			s.refs.Add(c.Ref)
			continue
		}
		if s.names == nil {
			s.names = map[name]bool{}
		}
		for _, n := range c.names() {
			s.names[n], s.names[name{sort: n.sort, text: n.text}] = true, true
		}
	}
}

// Covers reports whether the set says all that c does, its link included.
func (s *Set) Covers(c Citation) bool {
	if c.IsRef() {
		return s.refs.holds(c.Ref, Ref.Covers)
	}
	return !slices.ContainsFunc(c.names(), func(n name) bool { return !s.names[n] })
}

// A RefSet is a list of references in which none covers another. The zero value is an empty set.
type RefSet struct {
	Refs []Ref
	// latest finds the last reference with an ID, and earlier leads from each to the
	// one before it. Both count from 1, so that 0 ends the chain. A set of a few references has neither.
	latest  map[ID]int
	earlier []int
}

// NewRefSet returns an empty set with room for about so many references.
func NewRefSet(size int) *RefSet { return &RefSet{Refs: make([]Ref, 0, size)} }

// Add puts ref in the list, in place of one that says less or else at the end.
// It returns the index, or -1 if the list already covers ref.
func (s *RefSet) Add(ref Ref) int {
	if s.holds(ref, Ref.Covers) {
		return -1
	}
	for i := range s.withID(ref.ID()) {
		if ref.Covers(s.Refs[i]) {
			s.Refs[i] = ref
			return i
		}
	}
	s.Refs = append(s.Refs, ref)
	s.index()
	return len(s.Refs) - 1
}

// index files the references that are not filed yet, unless they are so few that a search is quicker.
func (s *RefSet) index() {
	const few = 8
	if len(s.Refs) <= few {
		return
	}
	if s.latest == nil {
		s.latest = make(map[ID]int, cap(s.Refs))
	}
	for _, ref := range s.Refs[len(s.earlier):] {
		s.earlier = append(s.earlier, s.latest[ref.ID()])
		s.latest[ref.ID()] = len(s.earlier)
	}
}

// Matches reports whether the set holds a reference that may be this one.
func (s *RefSet) Matches(ref Ref) bool { return s.holds(ref, Ref.Matches) }

// holds reports whether a reference in the set stands in the given relation to ref.
func (s *RefSet) holds(ref Ref, relation func(held, ref Ref) bool) bool {
	for i := range s.withID(ref.ID()) {
		if relation(s.Refs[i], ref) {
			return true
		}
	}
	return false
}

// withID yields the indexes of the latest references with this ID. Only a text that
// was made to be slow has many, and passing over the rest at worst repeats a reference.
func (s *RefSet) withID(id ID) iter.Seq[int] {
	const most = 64
	return func(yield func(int) bool) {
		if s.latest == nil {
			for i, ref := range slices.Backward(s.Refs) {
				if ref.ID() == id && !yield(i) {
					return
				}
			}
		}
		at := s.latest[id]
		for range most {
			if at == 0 || !yield(at-1) {
				return
			}
			at = s.earlier[at-1]
		}
	}
}
