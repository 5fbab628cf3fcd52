package group

import (
	"runtime"
	"strings"
	"sync"

	"github.com/notefold/notefold/internal/decide/canonical"
	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
)

// An item is one note, or several as they read once merged.
type item struct {
	*changelog.Note
	match.Sketch
	*merger // It is nil for a single note.

	// index is that of the note in the list, or of the note that led the merger.
	index int
	// release is equal for the items that count as one release. It is leftAlone for one that meets no other.
	release int32
	// reach is equal for the items that may meet at all. It keeps clusters from spanning releases and files in vain.
	reach int32
	// unplaced is set for a note above every release, wall and component, which may belong to any release.
	unplaced bool

	form *match.Form  // It is read when first needed. See words.
	refs *cite.RefSet // It is built when first needed, and only for many references.
}

const leftAlone = -1

// A merger is the single notes that one item was made of.
type merger struct {
	members        []*item // In the order of the list.
	place, wording *item
	reasons        []match.Reason // For each member, once the merger is checked.
}

// A fileRelease is one release of one file.
type fileRelease struct{ file, name string }

func (it *item) fileRelease() fileRelease { return fileRelease{it.File, it.Release} }

// position returns the index of the note at whose place the item stands.
func (it *item) position() int {
	if it.merger == nil {
		return it.index
	}
	return it.place.index
}

// sketch makes an item and a mask of every note, on all cores where there are enough to
// share. It returns the reader of each core, which by then knows most words of the list.
func (j *judge) sketch(list []changelog.Note) []*match.Reader {
	const leastPerCore = 500
	j.items, j.masks = make([]item, len(list)), make([]uint64, len(list))
	cores := max(1, min(runtime.GOMAXPROCS(0), len(list)/leastPerCore))
	readers := make([]*match.Reader, cores)
	var sketching sync.WaitGroup
	for core := range cores {
		from, to := core*len(list)/cores, (core+1)*len(list)/cores
		sketching.Go(func() {
			readers[core] = match.NewReader(to - from)
			for i := from; i < to; i++ {
				j.items[i] = newItem(readers[core], list, i)
				j.masks[i] = wordMask(j.items[i].Words)
			}
		})
	}
	sketching.Wait()
	return readers
}

func newItem(reader *match.Reader, list []changelog.Note, index int) item {
	note := completed(&list[index])
	return item{Note: note, Sketch: reader.Sketch(scopedText(note), note.Kind.Known()), index: index}
}

// numberReleases gives one number to the items that meet as one release.
func numberReleases(items []item, scope Scope) {
	numbers := map[releaseKey]int32{}
	unplacedIn := map[string]int32{} // By file, the release of the notes that may meet any other of the file.
	for i := range items {
		it := &items[i]
		key, meets := scope.releaseOf(&it.Place)
		if !meets || it.Fixed && scope != OneList {
			it.release = leftAlone
			continue
		}
		number, ok := numbers[key]
		if !ok {
			number = int32(len(numbers))
			numbers[key] = number
		}
		it.release, it.unplaced = number, scope.isUnplaced(&it.Place)
		if it.unplaced {
			unplacedIn[it.File] = it.release
		}
	}
	for i := range items {
		it := &items[i]
		if release, ok := unplacedIn[it.File]; ok && scope != All {
			it.reach = release
		} else if scope != All {
			it.reach = it.release
		}
	}
}

// words reads the texts of items in full. Most notes are like no other and never
// need that, and the copies of one text share the result.
type words struct {
	reader     *match.Reader
	forms      map[formKey]*match.Form
	canonicals map[string]string
}

type formKey struct {
	text string
	kind dialect.Kind
}

func newWords(reader *match.Reader) *words {
	return &words{reader: reader, forms: map[formKey]*match.Form{}, canonicals: map[string]string{}}
}

func (w *words) form(it *item) *match.Form {
	if it.form != nil {
		return it.form
	}
	key := formKey{scopedText(it.Note), it.Kind.Known()}
	if w.forms[key] == nil {
		w.forms[key] = w.reader.Form(key.text, key.kind)
	}
	it.form = w.forms[key]
	return it.form
}

// areCopies reports whether two items have one whole text and one kind, but for a closing
// period. Most duplicates do, and so their words need not be read.
func areCopies(a, b *item) bool {
	if a.Cut || b.Cut {
		return false
	}
	return a.Kind == b.Kind && a.Scope == b.Scope && differInPeriodAtMost(a.Text, b.Text)
}

func differInPeriodAtMost(a, b string) bool {
	return strings.TrimSuffix(a, ".") == strings.TrimSuffix(b, ".")
}

func (w *words) canonicallyEqual(a, b *item) bool {
	x, y := scopedText(a.Note), scopedText(b.Note)
	return x == y || w.canonical(x) == w.canonical(y)
}

func (w *words) canonical(text string) string {
	form, ok := w.canonicals[text]
	if !ok {
		form = canonical.Text(text)
		w.canonicals[text] = form
	}
	return form
}

// forget frees the words of items that are done with, which take many times the memory of their text.
func (w *words) forget(items ...*item) {
	const mostRemembered = 256
	for _, it := range items {
		it.form, it.refs = nil, nil
	}
	if len(w.forms) > mostRemembered {
		w.forms, w.canonicals = map[formKey]*match.Form{}, map[string]string{}
	}
}
