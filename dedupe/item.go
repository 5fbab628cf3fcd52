package dedupe

import (
	"runtime"
	"slices"
	"sync"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/match"
	"github.com/notefold/notefold/notes"
)

// An item is a note, or a group of notes as it reads once merged.
type item struct {
	*notes.Note
	match.Sketch
	*group // Nil for a single note.

	index   int32 // Of the note that this item began as.
	release int32 // Equal for the notes of one release of one file.
	form    *match.Form
	refs    *cite.RefSet // Built when there are many.
}

// manyRefs is the length from which a list of references is worth a map.
const manyRefs = 16

func (it *item) cites(ref cite.Ref) bool {
	if len(it.Refs) <= manyRefs {
		return slices.ContainsFunc(it.Refs, func(r notes.Ref) bool { return ref.Matches(cite.Ref(r)) })
	}
	if it.refs == nil {
		it.refs = cite.NewRefSet(len(it.Refs))
		for _, r := range it.Refs {
			it.refs.Add(cite.Ref(r))
		}
	}
	return it.refs.Matches(ref)
}

// floats reports whether the note stands above every release heading.
func (it *item) floats() bool { return it.Release == "" }

// newItems reads every note, on all cores where there are enough to share.
// It also returns a reader that has met many of their words.
func newItems(list []notes.Note) ([]item, *match.Reader) {
	const leastPerCore = 500
	items := make([]item, len(list))
	cores := max(1, min(runtime.GOMAXPROCS(0), len(list)/leastPerCore))
	var wg sync.WaitGroup
	var reader *match.Reader
	for core := range cores {
		reader = match.NewReader(len(list) / cores)
		sketch := reader.Sketch
		wg.Go(func() {
			for i := core * len(list) / cores; i < (core+1)*len(list)/cores; i++ {
				note := &list[i]
				if note.Line == 0 {
					note = withoutTrailer(*note)
				}
				items[i] = item{Note: note, Sketch: sketch(note.Text, dialect.Kind(note.Kind)), index: int32(i)}
			}
		})
	}
	wg.Wait()
	numberReleases(items)
	return items, reader
}

func numberReleases(items []item) {
	releases := map[[2]string]int32{}
	for i := range items {
		it := &items[i]
		if i > 0 && it.Release == items[i-1].Release && it.File == items[i-1].File {
			it.release = items[i-1].release
			continue
		}
		key := [2]string{it.File, it.Release}
		if _, ok := releases[key]; !ok {
			releases[key] = int32(len(releases))
		}
		it.release = releases[key]
	}
}

// withoutTrailer completes a note that was built by hand from what its text says.
func withoutTrailer(note notes.Note) *notes.Note {
	var e cite.Entry
	e.ReadText(note.Text)
	said := notes.Note{}
	for _, c := range e.Citations {
		switch c.Sort {
		case cite.Number, cite.Commit:
			said.Refs = append(said.Refs, notes.Ref(c.Ref))
		case cite.Author:
			said.Authors = append(said.Authors, c.Name)
		case cite.SIGs:
			said.SIGs = cite.AppendSIGs(said.SIGs, c.Name)
		}
	}
	note.Keep = note.Keep || e.Keep()
	note.Text, note.ActionRequired = e.Text, note.ActionRequired || dialect.NeedsAction(e.Text)
	gain(&note, []*notes.Note{&said})
	return &note
}

// form returns the words of an item. Most notes are like no other and never need them.
func (f *finder) form(it *item) *match.Form {
	if it.form == nil {
		key := formKey{it.Text, it.Kind}
		if it.form = f.forms[key]; it.form == nil {
			it.form = f.reader.Form(it.Text, dialect.Kind(it.Kind))
			f.forms[key] = it.form
		}
	}
	return it.form
}

// forget frees the words of notes that are done with.
func (f *finder) forget(notes ...int32) {
	for _, i := range notes {
		if f.singles[i].form = nil; f.items[i] != nil {
			f.items[i].form, f.items[i].refs = nil, nil
		}
	}
	if len(f.forms) > 256 {
		f.forms, f.canonicals = map[formKey]*match.Form{}, map[string]string{}
	}
}

type formKey struct {
	text string
	kind notes.Kind
}
