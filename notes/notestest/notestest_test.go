package notestest_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/notes"
	"github.com/notefold/notefold/notes/notestest"
)

func ExampleNoDuplicates() {
	fmt.Println(notestest.NoDuplicates([]byte("- Fix the tide table (#1)\n- Fixed the tide table. (#2)\n")))
	// Output: line 2 repeats line 1 (canonical): "Fixed the tide table."
}

func ExampleDiff() {
	want := []byte("## 1.2.0\n### Fixed\n- Round `draught` up (#7)\n- Count the tugs (#8)\n")
	got := []byte(`# v1.2.0
## Bug Fixes
* Round draught
  up. ([#7](https://example.com/a/b/pull/7))
* Count the barges (#8)
`)
	fmt.Print(notestest.Diff(want, got))
	// Output:
	// 1.2.0, line 5: got "barges", want "tugs"
	// - Count the tugs (#8)
	// + Count the barges (#8)
}

func ExampleCases() {
	// This generator takes two titles for one change if they open alike.
	const opening = len("Fix the pier")
	generate := func(pulls []notes.Note) (list []string) {
		for _, pull := range pulls {
			list = append(list, pull.Text)
		}
		return slices.CompactFunc(list, func(a, b string) bool { return a[:opening] == b[:opening] })
	}

	for _, c := range notestest.Cases()[:3] {
		fmt.Printf("%s: got %d lines, want %d\n", c.Name, len(generate(c.Notes)), len(c.Want))
	}
	// Output:
	// route-controller: got 2 lines, want 1
	// cut-title: got 2 lines, want 4
	// look-alikes: got 8 lines, want 12
}

func ExampleGenerate() {
	sample := notestest.Generate(1, 100)
	repeats := 0
	for _, group := range sample.Groups {
		repeats += len(group) - 1
	}
	fmt.Println(sample.Notes-repeats, "distinct changes")
	// Output: 100 distinct changes
}

func ExampleIgnorePositions() {
	log, _ := notes.Parse([]byte("- gate: Open for bicycles (#3)\n"))
	want := []notes.Note{{Text: "gate: Open for bicycles", Scope: "gate", Refs: []notes.Ref{{Number: 3}}}}
	fmt.Println(cmp.Equal(want, log.Notes, notestest.IgnorePositions()))
	// Output: true
}

func TestOptionsCombine(t *testing.T) {
	a := []notes.Note{{Text: "Count **tugs**.", Line: 1}, {Text: "Weigh trailers", Line: 2}}
	b := []notes.Note{{Text: "Weigh trailers", Line: 7}, {Text: "Count tugs", Line: 8}}
	all := cmp.Options{notestest.IgnoreOrder(), notestest.IgnoreFormatting(), notestest.IgnorePositions()}
	if diff := cmp.Diff(a, b, all); diff != "" {
		t.Error(diff)
	}
	if cmp.Equal(a, b, all[1:]) || cmp.Equal(a, b, all[0], all[2]) {
		t.Error("equal without ignoring both order and formatting")
	}
}

func TestGenerateFollowsItsSeed(t *testing.T) {
	if diff := cmp.Diff(notestest.Generate(7, 90), notestest.Generate(7, 90)); diff != "" {
		t.Error(diff)
	}
	if cmp.Equal(notestest.Generate(7, 90), notestest.Generate(8, 90)) {
		t.Error("two seeds gave one sample")
	}
	if got := notestest.Generate(1, -1).Notes; got != 0 {
		t.Errorf("a negative size gave %d notes", got)
	}
}

func TestPartIsAPositionAndTheRestIsContent(t *testing.T) {
	note := notes.Note{Text: "Count tugs", Refs: []notes.Ref{{Number: 3}}}
	for name, c := range map[string]struct {
		change func(*notes.Note)
		equal  bool
	}{
		"part":          {func(n *notes.Note) { n.Part = 2 }, true},
		"commit list":   {func(n *notes.Note) { n.CommitList = true }, false},
		"ticket":        {func(n *notes.Note) { n.Tickets = []notes.Ticket{{Key: "HARB-12"}} }, false},
		"merge request": {func(n *notes.Note) { n.Refs = []notes.Ref{{Number: 3, MergeRequest: true}} }, false},
	} {
		other := note
		c.change(&other)
		if cmp.Equal(note, other, notestest.IgnorePositions()) != c.equal {
			t.Errorf("%s: under IgnorePositions, want equal = %t", name, c.equal)
		}
		if cmp.Equal(note, other, notestest.IgnoreFormatting()) != c.equal {
			t.Errorf("%s: under IgnoreFormatting, want equal = %t", name, c.equal)
		}
	}
}
