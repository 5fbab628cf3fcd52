package group

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/text/version"
)

// doubts collects the pairs that are similar and not merged.
type doubts struct {
	list   []Doubt
	capped bool // There are more than are listed.
}

// add records that an item is similar to some others. It takes the few that stand closest.
func (d *doubts) add(it *item, others []candidate) {
	const mostForOneNote = 3
	distance := func(c candidate) int { return max(c.index-it.index, it.index-c.index) }
	slices.SortStableFunc(others, func(a, b candidate) int { return distance(a) - distance(b) })
	added, addedChore := 0, false
	for _, other := range others {
		isChore := other.Reason == match.Generic
		if isChore && addedChore {
			continue // A chore that recurs is listed once, beside its neighbour.
		}
		if added == mostForOneNote {
			d.capped = true
			return
		}
		a, b := it.position(), other.position()
		d.list = append(d.list, Doubt{other.Verdict, min(a, b), max(a, b)})
		added++
		addedChore = addedChore || isChore
	}
}

func (d *doubts) addAll(others doubts) {
	d.list = append(d.list, others.list...)
	d.capped = d.capped || others.capped
}

// sorted returns the doubts in the order of the list, each pair once.
func (d *doubts) sorted() []Doubt {
	order := func(a, b Doubt) int { return cmp.Or(a.First-b.First, a.Second-b.Second) }
	slices.SortStableFunc(d.list, order)
	return slices.CompactFunc(d.list, func(a, b Doubt) bool { return order(a, b) == 0 })
}

// isDeliberate reports whether the places of two notes that stay apart show that nobody would merge them.
func (j *judge) isDeliberate(a, b *item) bool {
	switch {
	case a.fileRelease() != b.fileRelease():
		return false
	case a.Copy != b.Copy:
		return true // That the release stands twice is reported, and explains every such pair.
	case a.Component != b.Component && namesPackage(a.Component) && namesPackage(b.Component):
		return true
	case j.dropsSections:
		return false
	case j.policy.Scope == Rollup && a.Heading != b.Heading:
		return true // A roll-up leaves each release's own choice of headings alone.
	}
	return repeatsAsARule(&a.Place, &b.Place) || a.Frame != 0 && b.Frame != 0 && a.Frame != b.Frame && a.Part == b.Part
}

// namesPackage reports whether a component has a version of its own, as the packages of a workspace have.
func namesPackage(component string) bool {
	_, at := version.Find(component)
	return at >= 0
}

// firstAtEachWall leaves one of the doubts that the same two walls cause.
func (j *judge) firstAtEachWall(list []Doubt) []Doubt {
	type side struct {
		file string
		part int
	}
	seen := map[[2]side]bool{}
	return slices.DeleteFunc(list, func(d Doubt) bool {
		if d.Reason != Wall {
			return false
		}
		a, b := &j.items[d.First], &j.items[d.Second]
		sides := [2]side{{a.File, a.Part}, {b.File, b.Part}}
		isRepeat := seen[sides]
		seen[sides] = true
		return isRepeat
	})
}

// doubtsAmong judges the near pairs, each note as what it was merged into.
func (j *judge) doubtsAmong(near nearPairs, mergedInto map[*item]*item) doubts {
	found := doubts{capped: near.capped}
	judged := map[[2]*item]bool{} // Many pairs of notes become one pair of groups.
	for _, pair := range near.pairs {
		a, b := &j.items[pair[0]], &j.items[pair[1]]
		a, b = cmp.Or(mergedInto[a], a), cmp.Or(mergedInto[b], b)
		if judged[[2]*item{a, b}] {
			continue
		}
		if a.merger != nil || b.merger != nil {
			judged[[2]*item{a, b}] = true
		}
		if a == b || j.restatesOnPurpose(a, b) || j.isWalledOff(a, b) || j.isDeliberate(a, b) {
			continue
		}
		v := j.compare(a, b)
		if v.Relation == match.Same && !haveKeyInCommon(a, b) {
			v = doubted(match.Wording, v.Words...) // They are the same in a way that no key foresees.
		}
		if v.Relation == match.Similar {
			found.add(b, []candidate{{a, v}})
		}
		j.words.forget(a, b)
	}
	return found
}

// Two notes that are worth a look have the same numbers and most of their words
// in common, and so one of their rarest words. Each note is filed under a few of
// those, and compared with its neighbours there. No merge depends on this search.
const (
	rarestWords     = 3
	neighbours      = 32
	mostNearOneNote = 8
)

// nearPairs are the pairs of notes, by index, whose words overlap.
type nearPairs struct {
	pairs  [][2]int
	capped bool // Not every pair was looked at.
}

// A posting files an item under a word. The word's key is in the upper half, so that sorting gathers each word's items.
type posting uint64

const halfBits = 32

func newPosting(key uint64, index int) posting { return posting(key<<halfBits | uint64(index)) }

func (p posting) key() uint32 { return uint32(p >> halfBits) }

func (p posting) index() int { return int(uint32(p)) }

// findNearPairs reads only what merging never changes, so it can run beside it.
func (j *judge) findNearPairs() nearPairs {
	items := j.items
	s := nearSearch{items: items, found: make([]uint8, len(items))}
	var filed []masked // Those under the current word.
	for postings := postRareWords(items, j.policy.Scope == All); len(postings) > 0; postings = postings[len(filed):] {
		filed = filed[:0]
		for _, p := range postings {
			if p.key() != postings[0].key() {
				break
			}
			filed = append(filed, masked{p.index(), j.masks[p.index()]})
		}
		for n, next := range filed {
			s.meet(next, filed[:n])
		}
	}
	slices.SortFunc(s.pairs, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	s.pairs = slices.Compact(s.pairs)

	form := func(i int) *match.Form { return j.nearReader.Form(scopedText(items[i].Note), items[i].Kind.Known()) }
	s.pairs = slices.DeleteFunc(s.pairs, func(pair [2]int) bool {
		if haveOneSpelling(&items[pair[0]], &items[pair[1]]) {
			return false // Most are merged, and then need no verdict here.
		}
		return match.Judge(form(pair[0]), form(pair[1]), match.Unlinked).Relation == match.Different
	})
	return s.nearPairs
}

type nearSearch struct {
	nearPairs
	items []item
	found []uint8 // For each item, how many earlier ones are near it.
}

// A masked is the index of an item with its wordMask, so that a search among many need not fetch them.
type masked struct {
	index int
	mask  uint64
}

// meet compares an item with the last of those that were filed before it under one word.
func (s *nearSearch) meet(next masked, earlier []masked) {
	it := &s.items[next.index]
	for _, other := range slices.Backward(earlier[max(0, len(earlier)-neighbours):]) {
		switch {
		case !masksOverlap(next.mask, other.mask):
		case other.mask == next.mask && s.items[other.index].Fingerprint == it.Fingerprint:
			return // That copy has already met the notes before it.
		case !areNear(it.Words, s.items[other.index].Words):
		case s.found[next.index] == mostNearOneNote:
			s.capped = true
			return
		default:
			s.pairs = append(s.pairs, [2]int{other.index, next.index})
			s.found[next.index]++
		}
	}
	s.capped = s.capped || len(earlier) > neighbours
}

// wordMask sets one of 64 bits for each word, by the top six bits of its hash.
func wordMask(words []uint32) uint64 {
	const hashBits, bitsToPickOne = 32, 6
	var mask uint64
	for _, word := range words {
		mask |= 1 << (word >> (hashBits - bitsToPickOne))
	}
	return mask
}

// masksOverlap is a quick and looser form of areNear. It asks that three
// quarters of the smaller mask, and half of the larger, be in the other.
func masksOverlap(a, b uint64) bool {
	const commonPerMissing = 3
	both, onlyInA, onlyInB := bits.OnesCount64(a&b), bits.OnesCount64(a&^b), bits.OnesCount64(b&^a)
	return both >= max(onlyInA, onlyInB) && both >= commonPerMissing*min(onlyInA, onlyInB)
}

// areNear reports whether two sorted sets of words have enough in common. {a b c} is
// near {a b c d e f}, and {a b c d x} is near {a b c d y}, but {a b c x} is not near {a b c y}.
func areNear(a, b []uint32) bool {
	both := countCommon(a, b)
	isHalfOfOther := both == min(len(a), len(b)) && 2*both >= max(len(a), len(b))
	differing := len(a) + len(b) - 2*both
	return isHalfOfOther || both >= 2*differing
}

func countCommon(a, b []uint32) int {
	both := 0
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			a, b = a[1:], b[1:]
			both++
		}
	}
	return both
}

// postRareWords files each item under its rarest words that another item has too, and sorts the postings.
func postRareWords(items []item, acrossReleases bool) []posting {
	const wordsPerPosting = 4 // A note of fewer words is near another only if it has them all, so one posting does.
	counts := countWords(items)
	postings := make([]posting, 0, rarestWords*len(items))
	for i := range items {
		it := &items[i]
		if isLeftAlone(it) {
			continue
		}
		rarest, found := counts.rarestShared(it.Words)
		among := uint64(it.Numbers) // Items meet only if this is equal.
		if !acrossReleases {
			among += uint64(it.release) << halfBits
		}
		for _, counted := range rarest[:min(found, rarestWords, len(it.Words)/wordsPerPosting+1)] {
			word := uint32(counted)
			postings = append(postings, newPosting(match.Mix(match.Mix(among)+uint64(word)), i))
		}
	}
	slices.Sort(postings)
	return postings
}

// wordCounts says roughly how many items have each word. Words may
// share a counter, which only makes one seem less rare.
type wordCounts []uint16

func (c wordCounts) of(word uint32) *uint16 { return &c[int(word)&(len(c)-1)] }

// rarestShared returns the rarest of those words that another item has too, each with
// its count in the upper half, and how many such words there are.
func (c wordCounts) rarestShared(words []uint32) (rarest [rarestWords]uint64, found int) {
	for i := range rarest {
		rarest[i] = math.MaxUint64
	}
	for _, word := range words {
		count := *c.of(word)
		if count <= 1 {
			continue
		}
		found++
		counted := uint64(count)<<halfBits | uint64(word)
		for i := range rarest { // It takes its place, and pushes the more common ones along.
			rarest[i], counted = min(rarest[i], counted), max(rarest[i], counted)
		}
	}
	return rarest, found
}

func countWords(items []item) wordCounts {
	const countersPerItem, mostCounters = 16, 1 << 17
	counts := make(wordCounts, 1<<bits.Len(uint(min(countersPerItem*len(items), mostCounters))))
	for i := range items {
		for _, word := range items[i].Words {
			if count := counts.of(word); *count < math.MaxUint16 {
				*count++
			}
		}
	}
	return counts
}
