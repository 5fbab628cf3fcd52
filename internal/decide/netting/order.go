package netting

import (
	"cmp"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/version"
)

// A moment is what a note shows of when its change was made.
type moment struct {
	release version.Version
	number  int // That of its pull request, or 0.
}

func momentOf(note *changelog.Note) moment {
	release, _ := version.Parse(note.Release)
	return moment{release, latestNumber(note.Refs)}
}

// compare orders two moments by release, and then by number. It gives 0 where neither tells.
func (m moment) compare(other moment) int {
	byRelease := version.Compare(m.release, other.release)
	if byRelease != 0 || m.number == 0 || other.number == 0 {
		return byRelease
	}
	return cmp.Compare(m.number, other.number)
}

// sortOrder is a total order that agrees with compare wherever that tells.
func (m moment) sortOrder(other moment) int {
	return cmp.Or(version.Compare(m.release, other.release), cmp.Compare(m.number, other.number))
}

// latestNumber returns the number of a note's own pull request, or 0. That is the highest, since
// an issue is older than its fix. GitLab counts the two apart, so there only merge requests count.
func latestNumber(refs []cite.Ref) int {
	number, mergeRequest := 0, 0
	for _, ref := range refs {
		if ref.MergeRequest {
			mergeRequest = max(mergeRequest, ref.Number)
		}
		number = max(number, ref.Number)
	}
	return cmp.Or(mergeRequest, number)
}

// A numbering is the numbers of the pull requests under one heading, in its order. Those of steps
// are left out, since folding moves them, and a second run must find the same direction.
type numbering struct {
	numbers []int
	// rising and falling count the pairs of numbers that stand in each order.
	rising, falling int
}

// addNumber adds the number of a note to its list.
func (s *search) addNumber(note int) {
	const nearby = 64 // This keeps the time linear.
	number, key := latestNumber(s.list[note].Refs), s.list[note].Place
	if number == 0 {
		return
	}
	l := s.numberings[key]
	for _, above := range l.numbers[max(0, len(l.numbers)-nearby):] {
		switch {
		case above < number:
			l.rising++
		case above > number:
			l.falling++
		}
	}
	l.numbers = append(l.numbers, number)
	s.numberings[key] = l
}

// fewestPairs is how many pairs of notes it takes to show the direction of a list.
const fewestPairs = 3

// A trend counts the pairs of steps under one heading that only their position can order. Steps back are
// rare, so where several pairs rise and none falls, the list runs oldest first.
type trend struct {
	rising, falling int
	// apart counts the pairs with other notes between them. In a list that is sorted by its words, there are none.
	apart int
}

// addTrend adds the steps of one dependency, which are in the order of their list.
func (s *search) addTrend(steps []step) {
	for i := 1; i < len(steps); i++ {
		above, below := steps[i-1], steps[i]
		key, order := s.list[above.note].Place, version.Compare(above.to.version, below.to.version)
		isOrdered := above.from.text != "" || below.from.text != "" || above.moment.compare(below.moment) != 0
		if order == 0 || isOrdered || key != s.list[below.note].Place {
			continue
		}
		t := s.trends[key]
		if order < 0 {
			t.rising++
		} else {
			t.falling++
		}
		if below.note > above.note+1 {
			t.apart++
		}
		s.trends[key] = t
	}
}

// direction is as [search.directionOf] gives it.
func (t trend) direction() int {
	if t.apart < fewestPairs || t.rising > 0 && t.falling > 0 {
		return 0
	}
	return cmp.Compare(t.falling, t.rising)
}

// directionOf returns -1 if two notes stand in a list that runs oldest first, 1 if it runs newest first, and else 0.
// Pull requests are not merged quite in the order of their numbers, so a few may stand against the rest.
func (s *search) directionOf(a, b int) int {
	const majority = 3
	key := s.list[a].Place
	l := s.numberings[key]
	switch {
	case key != s.list[b].Place:
		return 0
	case l.rising+l.falling < fewestPairs:
		return s.trends[key].direction()
	case l.rising >= majority*l.falling:
		return -1
	case l.falling >= majority*l.rising:
		return 1
	}
	return 0
}
