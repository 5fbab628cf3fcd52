package dedupe

import (
	"sync"

	"github.com/notefold/notefold/internal/match"
	"github.com/notefold/notefold/internal/version"
	"github.com/notefold/notefold/notes"
)

// A finder holds one search. Notes are known by their index in the input.
type finder struct {
	Options
	list    []notes.Note
	singles []item // Each note by itself.
	// items holds what each note has become: itself, the group that it leads, or nil if it joined another.
	items []*item
	*keys
	clusters []cluster

	pinned map[int32]pin
	checks int // How many groups have been checked.
	// allows, if set, is a further condition for merging two notes.
	allows func(a, b int32) bool
	// strictGroups, once set, holds each note's item after the default search.
	strictGroups []*item
	// bySubject is built when first needed. See reversedBetween.
	bySubject map[uint64][]*item
	// yields, if set, marks the notes that give their place to any other.
	yields func(*item) bool
	// allPairs turns the index off, so that tests can check it.
	allPairs bool

	doubts

	reader     *match.Reader
	forms      map[formKey]*match.Form
	canonicals map[string]string
}

// A pin marks a note that proved unsafe to merge. Those that one check took out
// of a group may still merge with each other, as a second run would merge them.
type pin struct {
	reason Reason
	check  int // 0 if the note merges with nothing.
}

// A cluster is the notes that a chain of common keys connects. None can merge with a note outside it.
type cluster struct {
	notes   []int32
	settled bool
	doubts
}

func newFinder(list []notes.Note, opts Options) *finder {
	singles, reader := newItems(list)
	f := &finder{
		Options: opts, list: list, singles: singles, items: make([]*item, len(list)), pinned: map[int32]pin{},
		reader: reader, forms: map[formKey]*match.Form{}, canonicals: map[string]string{},
	}
	for i := range singles {
		f.items[i] = &singles[i]
	}
	return f
}

// asOneRelease makes notes merge as if they stood in the release that the
// function gives. One for which it reports false is left alone.
func (f *finder) asOneRelease(releaseOf func(*notes.Note) (string, bool)) {
	f.Scope = ScopeRelease
	for i := range f.singles {
		note := *f.singles[i].Note
		release, ok := releaseOf(&note)
		if note.File, note.Release, note.Keep = "", release, note.Keep || !ok; !ok {
			note.Release = version.Unreleased
		}
		f.singles[i].Note = &note
	}
	numberReleases(f.singles)
}

// run merges the items. The check, if given, returns the notes that must not be
// merged after all, and then their clusters start again without them.
func (f *finder) run(check func() []int32) {
	// The search for similar pairs needs nothing from the merges, so it takes another core.
	var near [][2]int32
	var complete bool
	var wg sync.WaitGroup
	wg.Go(func() { near, complete = nearPairs(f.singles, f.Scope) })
	f.findClusters()
	if f.settle(check); f.Strict {
		f.narrowToCanonical()
		f.settle(check)
	}
	wg.Wait()
	f.capped = !complete
	f.collectDoubts(near)
}

func (f *finder) findClusters() {
	f.keys = newKeys(f.singles)
	for _, notes := range f.connect(f.singles, f.allPairs) {
		f.clusters = append(f.clusters, cluster{notes: notes})
	}
}

func (f *finder) settle(check func() []int32) {
	const mostAttempts = 12 // Only a text made to be awkward needs more, and then nothing is merged.
	for attempt := 1; ; attempt++ {
		for i := range f.clusters {
			if c := &f.clusters[i]; !c.settled {
				f.settleCluster(c)
			}
		}
		if check == nil {
			return
		}
		faulty := map[int32]bool{}
		for _, note := range check() {
			faulty[note] = true
		}
		if len(faulty) == 0 {
			return
		}
		for i := range f.clusters {
			for _, note := range f.clusters[i].notes {
				if faulty[note] || attempt >= mostAttempts {
					f.pinned[note], f.clusters[i].settled = pin{reason: ReasonLossy}, false
				}
			}
		}
	}
}

// settleCluster merges a cluster from the start, and again if a merge proves unsound.
func (f *finder) settleCluster(c *cluster) {
	const mostAttempts = 12
	for attempt := 1; !c.settled; attempt++ {
		for _, note := range c.notes {
			if f.items[note] = &f.singles[note]; attempt > mostAttempts {
				f.pinned[note] = pin{reason: ReasonAmbiguous}
			}
		}
		for merged := true; merged; {
			merged = f.round(c)
		}
		c.settled = f.checkGroups(c)
	}
	f.forget(c.notes...)
}

// narrowToCanonical prepares a second search, because a strict merge must also be a default one.
func (f *finder) narrowToCanonical() {
	f.strictGroups = f.owners()
	for i := range f.clusters {
		f.clusters[i].settled = false
	}
}
