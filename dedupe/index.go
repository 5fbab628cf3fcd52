package dedupe

import (
	"slices"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/match"
	"github.com/notefold/notefold/notes"
)

// An index files the leaders of one pass under their keys.
type index struct {
	*keys
	stage   stage
	leaders map[uint64][]*item
	// all holds every leader, where tests ask for all pairs.
	all      []*item
	allPairs bool

	list  []uint64
	found []*item
}

// keysOf returns those of an item's keys that the stage uses, until the next call.
func (x *index) keysOf(it *item, opening bool) []uint64 {
	x.list = x.list[:0]
	if x.stage != byReference {
		if x.list = x.byWords(x.list, it); !opening {
			x.list = x.list[:1]
		}
	}
	if x.stage != byWords {
		x.list = x.byRefs(x.list, it)
	}
	if x.stage == withinRelease {
		for i := range x.list {
			x.list[i] += match.Mix(uint64(it.release))
		}
	}
	return x.list
}

// related reports whether two items have a key in common other than their print.
func (x *index) related(a, b *item) bool {
	if (a.Cut || b.Cut) && x.stage != byReference && a.Opening == b.Opening && a.Opening != 0 {
		return true
	}
	if len(a.Refs) > len(b.Refs) {
		a, b = b, a
	}
	return slices.ContainsFunc(a.Refs, func(ref notes.Ref) bool {
		return b.cites(cite.Ref(ref)) && (a.Fingerprint == b.Fingerprint || !x.crowded[cite.Ref(ref).ID()])
	})
}

// add makes an item a leader that later ones can join.
func (x *index) add(it *item) {
	if x.allPairs {
		x.all = append(x.all, it)
	}
	if x.leaders == nil {
		x.leaders = map[uint64][]*item{}
	}
	for _, key := range x.keysOf(it, true) {
		x.leaders[key] = append(x.leaders[key], it)
	}
}

// candidates returns the leaders that an item may be the same as, until the
// next call, and whether those are all of them.
func (x *index) candidates(it *item) (found []*item, complete bool) {
	if x.allPairs {
		return x.all, true
	}
	x.found, complete = x.found[:0], true
	for _, key := range x.keysOf(it, it.Cut || it.floats() && x.stage != withinRelease) { // These come last, so they do the looking.
		leaders := x.leaders[key]
		if len(leaders) > crowd {
			leaders, complete = leaders[len(leaders)-crowd:], false
		}
		x.found = append(x.found, leaders...)
	}
	slices.SortFunc(x.found, func(a, b *item) int { return int(a.index - b.index) })
	return slices.Compact(x.found), complete
}
