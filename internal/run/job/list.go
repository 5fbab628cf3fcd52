package job

import (
	"slices"
	"sort"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A noteList is the notes of all the documents, as they are at one step.
type noteList struct {
	docs  []*rewrite.Document
	notes []changelog.Note
	// first and firstInInput hold the index of each document's first note, now and in the input.
	first, firstInInput []int
}

// allNotes lists every note.
func (j *Job) allNotes() *noteList {
	return j.listOf(func(d int) []changelog.Note { return j.Docs[d].Notes })
}

// list leaves out the notes that no merge or doubt within the limit can involve.
func (j *Job) list() *noteList { return j.listWithout(func(int) bool { return false }) }

// listWithout also leaves out some of the documents, by their index.
func (j *Job) listWithout(isLeftOut func(d int) bool) *noteList {
	return j.listOf(func(d int) []changelog.Note {
		switch {
		case isLeftOut(d):
			return nil
		case j.opts.Scope == group.All:
			return j.Docs[d].Notes
		}
		return j.limit.notesToCompare(j.Docs[d])
	})
}

func (j *Job) listOf(notesOf func(d int) []changelog.Note) *noteList {
	l := &noteList{docs: slices.Clone(j.Docs)}
	lists, count, inInput := make([][]changelog.Note, len(j.Docs)), 0, 0
	for d, doc := range j.Docs {
		l.first, l.firstInInput = append(l.first, count), append(l.firstInInput, inInput)
		lists[d] = notesOf(d)
		count, inInput = count+len(lists[d]), inInput+len(doc.Input().Notes)
	}
	if len(lists) == 1 { // A single large file is not copied.
		l.notes = lists[0]
	} else {
		l.notes = slices.Concat(lists...)
	}
	j.completePlaces(l)
	return l
}

// completePlaces adds what the parser cannot know, on copies of the notes.
func (j *Job) completePlaces(l *noteList) {
	if len(j.joined) == 0 && len(j.held) == 0 {
		return
	}
	l.notes = slices.Clone(l.notes)
	for n := range l.notes {
		note, doc := &l.notes[n], l.docs[l.docOf(n)]
		if heading := doc.ReleaseOf(note.Block); heading != changelog.None {
			m := j.joined[doc.Origin(heading)]
			note.Family, note.Yields = m.family, m.yields
		}
		note.Fixed = note.Fixed || len(j.held) > 0 && j.held[l.inInput(n)]
	}
}

func (l *noteList) docOf(note int) int { return sort.SearchInts(l.first, note+1) - 1 }

// docInInput is docOf for the index that a note had in the input.
func (l *noteList) docInInput(note int) int { return sort.SearchInts(l.firstInInput, note+1) - 1 }

func (l *noteList) place(note int) rewrite.Place {
	d := l.docOf(note)
	return rewrite.Place{Doc: l.docs[d], Block: l.notes[note].Block}
}

// inInput returns the index that a note had in the input.
func (l *noteList) inInput(note int) int {
	at := l.place(note)
	n, _ := at.Doc.Input().NoteAt(at.Doc.Origin(at.Block))
	return l.firstInInput[l.docOf(note)] + n
}

// changes is what one step has decided about the notes.
type changes struct {
	groups    []group.Group
	cancelled [][]int
	marked    []int // The notes that get the keep mark.
}

// settle decides, applies and verifies. It marks the notes that verification blames
// as unsafe and decides again, until the output holds. It returns the new documents.
func (l *noteList) settle(decide func() changes, unsafe map[int]bool) []*rewrite.Document {
	var docs []*rewrite.Document
	rewrite.Retry(unsafe, rewrite.Below(len(l.notes)), func() (blamed []int) {
		docs, blamed = l.apply(decide())
		return blamed
	})
	return docs
}

// apply carries out changes. Each decision is known by the index of the note that it edits.
func (l *noteList) apply(c changes) (docs []*rewrite.Document, blamed []int) {
	plans := make([]*rewrite.Plan, len(l.docs))
	for i, doc := range l.docs {
		plans[i] = doc.Plan()
	}
	decide := func(note int) *rewrite.Decision { return plans[l.docOf(note)].Decide(note) }
	dropped := slices.Concat(c.cancelled...)
	for n := range c.groups {
		g := &c.groups[n]
		var others []rewrite.Place
		for _, note := range slices.Sorted(slices.Values(Members(*g))) {
			if note != g.Wording {
				others = append(others, l.place(note))
			}
		}
		decide(g.Place).Merge(l.place(g.Place).Block, l.place(g.Wording), others, &g.Merged)
		dropped = append(dropped, g.Dropped...)
	}
	for _, note := range dropped {
		decide(note).Drop(l.place(note).Block)
	}
	for _, note := range c.marked {
		decide(note).MarkKeep(l.place(note).Block)
	}
	for _, plan := range plans {
		doc, faulty := plan.Apply()
		docs, blamed = append(docs, doc), append(blamed, faulty...)
	}
	return docs, blamed
}
