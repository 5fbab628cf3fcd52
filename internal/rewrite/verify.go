package rewrite

import (
	"sort"
	"strings"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/source"
	"github.com/notefold/notefold/notes"
)

// In Markdown, what a line means depends on the lines around it. Dropping a
// note can hand a stray bullet to a new parent, or leave a heading bullet
// without children. Rather than foresee every such case, we read the output.

// An expected note is one that the output must hold at the given offset.
type expected struct {
	*notes.Note
	start   int
	release string
	merged  bool
}

// verify returns the notes whose merging makes the output read wrongly.
func (p *Plan) verify(output string) []int {
	doc := p.doc
	want, moved := p.expectations()
	var faulty []int
	blame := func(start, end int) {
		// The edit that is in or right after the place, or else the last one before it.
		i := sort.Search(len(moved), func(i int) bool { return moved[i] > start })
		if i < len(moved) && (i == 0 || moved[i] <= source.SkipSpace(output, end)) {
			faulty = append(faulty, p.edits[i].first)
		} else {
			faulty = append(faulty, p.edits[i-1].last)
		}
	}
	o := outline.Read(output)
	for got := range o.Notes() {
		for ; len(want) > 0 && want[0].start < got.Start; want = want[1:] {
			blame(want[0].start, want[0].start+want[0].End-want[0].Start)
		}
		if len(want) == 0 || want[0].start != got.Start {
			blame(got.Start, got.End)
			continue
		}
		if !want[0].matches(got, len(doc.Releases) > 0) {
			blame(got.Start, got.End)
		}
		want = want[1:]
	}
	for _, lost := range want {
		blame(lost.start, lost.start+lost.End-lost.Start)
	}
	if len(faulty) == 0 && (len(o.Definitions) != len(doc.Outline().Definitions) || len(o.Releases) != len(doc.Releases)) {
		blame(0, 0)
	}
	return faulty
}

// expectations returns the notes that the output must hold, and the offset of each edit in it.
func (p *Plan) expectations() (want []expected, moved []int) {
	doc := p.doc
	want, moved = make([]expected, 0, len(doc.Notes)), make([]int, 0, len(p.edits))
	shift, edits := 0, p.edits
	pass := func(offset int) {
		for ; len(edits) > 0 && edits[0].End <= offset; edits = edits[1:] {
			moved = append(moved, edits[0].Start+shift)
			shift += len(edits[0].Text) - (edits[0].End - edits[0].Start)
		}
	}
	for i := range doc.Notes {
		note := &doc.Notes[i]
		pass(note.Start)
		switch {
		case len(edits) == 0 || edits[0].Start >= note.End:
			want = append(want, expected{note, note.Start + shift, note.Release, false})
		case edits[0].reads != nil:
			want = append(want, expected{edits[0].reads, note.Start + shift, note.Release, true})
		}
	}
	pass(len(doc.Outline().Text))
	return want, moved
}

func (want expected) matches(got *outline.Note, hasReleases bool) bool {
	if got.Text != want.Text || got.Section != want.Section || got.Component != want.Component ||
		got.Keep != want.Keep || hasReleases && got.Release != want.release {
		return false
	}
	if !want.merged {
		return true
	}
	cited := cite.NewRefSet(len(want.Refs))
	names := map[string]bool{}
	for _, c := range got.Citations {
		switch c.Sort {
		case cite.Number, cite.Commit:
			cited.Add(c.Ref)
		case cite.Author:
			names["@"+strings.ToLower(c.Name)] = true
		case cite.SIGs:
			for _, sig := range cite.AppendSIGs(nil, c.Name) {
				names[strings.ToLower(sig)] = true
			}
		}
	}
	for _, ref := range want.Refs {
		if cited.Add(cite.Ref(ref)) >= 0 {
			return false
		}
	}
	for _, author := range want.Authors {
		if !names["@"+strings.ToLower(author)] {
			return false
		}
	}
	for _, sig := range want.SIGs {
		if !names[strings.ToLower(sig)] {
			return false
		}
	}
	return true
}

// losesNote reports whether a note of before is not in after.
func losesNote(before, after string) bool {
	counts := map[string]int{}
	for note := range outline.Read(after).Notes() {
		counts[note.Text]++
	}
	for note := range outline.Read(before).Notes() {
		counts[note.Text]--
		if counts[note.Text] < 0 {
			return true
		}
	}
	return false
}
