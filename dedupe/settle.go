package dedupe

import (
	"slices"

	"github.com/notefold/notefold/notes"
)

// A pin marks a note that proved unsafe to merge. Those that one check took out
// of a group may still merge with each other, as a second run would merge them.
type pin struct {
	reason Reason
	check  int // 0 if the note merges with nothing.
}

// A cluster is the notes that a chain of common keys connects. None can merge with a note outside it.
type cluster struct {
	notes []int32
	doubts
}

func (f *finder) merge(check func() []int32) {
	f.findClusters()
	if f.settle(check); f.Strict { // A strict merge must also be a default one, so it takes a second search.
		f.strictGroups = f.owners()
		f.settle(check)
	}
}

func (f *finder) findClusters() {
	f.keys = newKeys(f.singles)
	for _, notes := range f.connect(f.singles, f.allPairs) {
		f.clusters = append(f.clusters, cluster{notes: notes})
	}
}

func (f *finder) settle(check func() []int32) {
	const mostAttempts = 12 // Only a text made to be awkward needs more, and then nothing is merged.
	for i := range f.clusters {
		f.settleCluster(&f.clusters[i])
	}
	for attempt := 1; check != nil; attempt++ {
		faulty := map[int32]bool{}
		for _, note := range check() {
			faulty[note] = true
		}
		if len(faulty) == 0 {
			return
		}
		for i := range f.clusters {
			if c := &f.clusters[i]; attempt >= mostAttempts || slices.ContainsFunc(c.notes, func(note int32) bool { return faulty[note] }) {
				f.leaveWhole(c, ReasonLossy)
			}
		}
	}
}

// leaveWhole undoes a cluster's merges. Every run then agrees on it, which a partial merge would not ensure.
func (f *finder) leaveWhole(c *cluster, reason Reason) {
	for _, note := range c.notes {
		f.items[note], f.pinned[note] = &f.singles[note], pin{reason: reason}
	}
	f.round(c) // For the doubts.
}

// settleCluster merges a cluster from the start, and again if a merge proves unsound.
func (f *finder) settleCluster(c *cluster) {
	const mostAttempts = 12
	sound := false
	for attempt := 1; !sound && attempt <= mostAttempts; attempt++ {
		for _, note := range c.notes {
			f.items[note] = &f.singles[note]
		}
		for merged := true; merged; {
			merged = f.round(c)
		}
		sound = f.checkGroups(c)
	}
	if !sound || f.wouldMergeMore(c) {
		f.leaveWhole(c, ReasonAmbiguous)
	}
	f.forget(c.notes...)
}

// wouldMergeMore reports whether a second run would merge what is left of a
// cluster. It would not see the dropped notes, for whose sake some were held
// back.
func (f *finder) wouldMergeMore(c *cluster) bool {
	var left []*item
	heldBack := f.strictGroups != nil
	for _, note := range c.notes {
		heldBack = heldBack || f.pinned[note].reason != ""
		if it := f.items[note]; it != nil {
			left = append(left, it)
		}
	}
	if !heldBack || f.rehearsing || len(left) < 2 || !slices.ContainsFunc(left, func(it *item) bool { return it.group != nil }) {
		return false
	}
	slices.SortFunc(left, func(a, b *item) int { return int(a.position() - b.position()) })
	list := make([]notes.Note, len(left))
	for i, it := range left {
		list[i] = *it.Note
	}
	second := newFinder(list, f.Options)
	if second.rehearsing, second.Strict = true, f.strictGroups != nil; f.allows != nil {
		second.allows = func(a, b int32) bool { return f.allows(left[a].index, left[b].index) }
	}
	second.merge(nil)
	return slices.Contains(second.items, nil)
}
