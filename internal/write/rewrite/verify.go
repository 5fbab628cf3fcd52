package rewrite

import (
	"maps"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
)

// In Markdown, what a line means depends on the lines around it. Dropping a
// note can hand a stray bullet to a new parent, and moving one can put it under
// another label. Rather than foresee every such case, we read the output.

// verify blames the decisions that make the output differ from the order. The output must have
//
//   - the same blocks, each whole and of the same kind,
//   - each under the heading that the plan gave it, with releases, walls and keep marks where they were,
//   - the same notes, each with the text and citations that the plan gave it,
//   - every link definition that stood in a list item, and
//   - every block that has the keep mark.
func (o *order) verify(out *Document) {
	if !o.verifyBlocks(out) {
		return
	}
	o.verifyHomes(out)
	if o.dropsNotes {
		o.verifyWalls(out)
	}
	o.verifyNotes(out)
	o.verifyDefinitions(out)
	o.verifyKept()
}

// verifyBlocks reports whether the nth block of the output is the nth entry.
// Only blank lines lie between the entries, so the output can have no further block.
func (o *order) verifyBlocks(out *Document) bool {
	got := out.Blocks
	return o.blameRuns(func(n int) bool {
		want := o.entries[n]
		for len(got) > 0 && got[0].Start < want.start {
			got = got[1:]
		}
		if len(got) == 0 || got[0].Start != want.start {
			return false
		}
		return got[0].End == want.end && got[0].Kind == o.doc.Blocks[want.Block].Kind
	})
}

func (o *order) verifyHomes(out *Document) {
	doc := o.doc
	planned := map[int]int{} // The home of each opener so far.
	o.blameRuns(func(n int) bool {
		e := o.entries[n]
		if doc.Opens(e.Block) {
			planned[e.Block] = e.Home
		}
		if doc.opensRelease(e.Block) != out.opensRelease(n) {
			return false
		}
		if doc.isMarkedOpener(e.Block) != out.isMarkedOpener(n) {
			return false
		}
		if doc.IsLayout(e.Block) || doc.IsCompareLink(e.Block) {
			return true
		}
		kind := doc.Blocks[e.Block].Kind
		want, got := e.Home, out.Home(n)
		for want != changelog.None && !doc.governs(want, kind) {
			home, isThere := planned[want]
			if !isThere {
				home = doc.Home(want)
			}
			want = home
		}
		for got != changelog.None && !out.governs(got, kind) {
			got = out.Home(got)
		}
		if got == changelog.None {
			return want == changelog.None
		}
		return o.entries[got].Block == want
	})
}

// governs reports whether an opener gives meaning to a block of some kind below it. A label speaks only
// of its list. A wall says nothing: any short paragraph becomes one where it comes to stand between two lists.
func (d *Document) governs(opener int, kind block.Kind) bool {
	switch d.SectionOf(opener).Opener {
	case changelog.WallOpener:
		return false
	case changelog.LabelOpener, changelog.IntroOpener:
		return kind == block.Item || d.opensRelease(opener)
	default:
		return true
	}
}

// verifyWalls blames a dropped note that takes a wall with it. A line is a wall only
// between two lists, and without it the next run would merge what this one kept apart.
func (o *order) verifyWalls(out *Document) {
	wasOf := map[int]int{} // For each part of the output, the part that its notes were in.
	o.blameRuns(func(n int) bool {
		i := o.entries[n].Block
		if !o.doc.IsNote(i) {
			return true
		}
		was, is := o.doc.SectionOf(i).Part, out.SectionOf(n).Part
		if _, seen := wasOf[is]; !seen && is != 0 {
			wasOf[is] = was
		}
		return wasOf[is] == was
	})
}

func (d *Document) isMarkedOpener(i int) bool { return d.Opens(i) && d.SectionOf(i).Keep }

func (d *Document) opensRelease(i int) bool { return d.ReleaseOf(i) == i }

func (o *order) verifyNotes(out *Document) {
	var entry cite.Entry
	o.blameRuns(func(n int) bool {
		i := o.entries[n].Block
		if got, isNote := out.NoteAt(n); isNote {
			return o.readsRight(i, out, &out.Notes[got], &entry)
		}
		return !o.doc.IsNote(i)
	})
}

// readsRight reports whether a note of the output is what the plan made of block i. It overwrites the entry.
func (o *order) readsRight(i int, out *Document, got *changelog.Note, entry *cite.Entry) bool {
	n, wasNote := o.doc.NoteAt(i)
	if !wasNote {
		return false
	}
	was, edit := &o.doc.Notes[n], o.edits[i]
	switch {
	case got.Keep != (was.Keep || edit != nil && edit.addsKeepMark):
		return false
	case o.dropsNotes && got.CommitList != was.CommitList: // The next run would merge what this one kept apart.
		return false
	case edit == nil:
		return got.Text == was.Text
	}
	out.ReadEntry(entry, out.Blocks[got.Block])
	if edit.reads == nil {
		return citesAll(entry.Citations, was)
	}
	return got.Text == edit.reads.Text && citesAll(entry.Citations, edit.reads)
}

// citesAll reports whether citations name every reference, ticket, author and SIG of a note.
func citesAll(citations []cite.Citation, want *changelog.Note) bool {
	var cited cite.Set
	cited.Add(citations...)
	lacksRef := func(ref cite.Ref) bool { return !cited.Covers(cite.OfRef(ref)) }
	lacksTicket := func(t changelog.Ticket) bool { return !cited.Covers(cite.OfTicket(t.Key, t.URL)) }
	lacksAuthor := func(name string) bool { return !cited.Covers(cite.Citation{Sort: cite.Author, Name: name}) }
	return !slices.ContainsFunc(want.Refs, lacksRef) && !slices.ContainsFunc(want.Tickets, lacksTicket) &&
		!slices.ContainsFunc(want.Authors, lacksAuthor) &&
		cited.Covers(cite.Citation{Sort: cite.SIGs, Name: cite.JoinSIGs(want.SIGs)})
}

// verifyDefinitions blames an edit that loses a link definition within a list item. Other blocks may use it.
func (o *order) verifyDefinitions(out *Document) {
	for i, e := range o.edits {
		if e == nil || o.doc.Blocks[i].Kind != block.Item || !strings.Contains(o.doc.Source(i), "]:") {
			continue
		}
		for label := range block.Scan(o.doc.Source(i)).Definitions {
			if out.Definitions.URL(label) != o.doc.Definitions.URL(label) {
				o.blamed[o.causes[i]] = i
			}
		}
	}
}

// verifyKept blames a decision that drops a block with the keep mark.
func (o *order) verifyKept() {
	for i := range o.edits {
		if o.drops(i) && o.doc.MarksKeep(i) {
			o.blamed[o.causes[i]] = i
		}
	}
}

// blameRuns asks about each entry in order, and reports whether all are right. Of several
// wrong ones in a row it blames only the first, since one fault misleads all that follow it.
func (o *order) blameRuns(isRight func(entry int) bool) bool {
	allRight, lastRight := true, true
	for n := range o.entries {
		right := isRight(n)
		if !right && lastRight {
			o.blame(o.entries[n].Block)
		}
		allRight, lastRight = allRight && right, right
	}
	return allRight
}

// blame blames the decision that touches block i or the one after it, or else the last one before it.
func (o *order) blame(i int) {
	if o.caused == nil {
		o.caused = slices.Sorted(maps.Keys(o.causes))
	}
	at, _ := slices.BinarySearch(o.caused, i)
	isNear := at < len(o.caused) && o.caused[at] <= i+1
	if !isNear && at > 0 {
		at--
	}
	cause := o.causes[o.caused[at]]
	if _, known := o.blamed[cause]; !known {
		o.blamed[cause] = i
	}
}
