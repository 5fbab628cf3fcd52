package dedupe

import (
	"slices"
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
	// rehearsing is set for a search that only asks what a second run would do.
	rehearsing bool
	// allPairs turns the index off, so that tests can check it.
	allPairs bool

	doubts

	reader     *match.Reader
	forms      map[formKey]*match.Form
	canonicals map[string]string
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
// merged after all, and then their clusters are left whole.
func (f *finder) run(check func() []int32) {
	// The search for similar pairs needs nothing from the merges, so it takes another core.
	var near [][2]int32
	var complete bool
	var wg sync.WaitGroup
	wg.Go(func() {
		near, complete = nearPairs(f.singles, f.Scope)
		near = slices.DeleteFunc(near, f.isUnrelated())
	})
	f.merge(check)
	wg.Wait()
	f.capped = !complete
	f.collectDoubts(near)
}
