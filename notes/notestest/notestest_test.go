package notestest_test

import (
	"bytes"
	"fmt"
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
	want := []byte("## 1.2.0\n### Fixed\n- Round `draught` up (#7)\n")
	got := []byte("# v1.2.0\n## Bug Fixes\n* Round draught\n  up. ([#7](https://example.com/a/b/pull/7))\n")
	fmt.Println(notestest.Diff(want, got) == "")
	// Output: true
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

func TestDiff(t *testing.T) {
	const want = "## 1.0.0\n### Fixed\n- Weigh [trailers](https://example.com/a) (#1, @ann)\n- Count tugs (#2)\n"
	for name, c := range map[string]struct {
		old, new           string
		ordered, unordered bool // Whether each finds the two equal.
	}{
		"bullet":      {"- ", "* ", true, true},
		"order":       {want[len("## 1.0.0\n### Fixed\n"):], "- Count tugs (#2)\n- Weigh [trailers](https://example.com/a) (#1, @ann)\n", false, true},
		"word":        {"tugs", "barges", false, false},
		"case":        {"Count", "count", false, false},
		"number":      {"#2", "#3", false, false},
		"wrong link":  {"#2", "[#2](https://example.com/a/b/pull/3)", false, false},
		"author":      {"@ann", "@bob", false, false},
		"link target": {"com/a", "com/b", false, false},
		"kind":        {"Fixed", "Added", false, false},
		"release":     {"1.0.0", "1.0.1", false, false},
		"repeat":      {"- Count tugs (#2)\n", "- Count tugs (#2)\n- Count tugs (#2)\n", false, false},
	} {
		got := bytes.ReplaceAll([]byte(want), []byte(c.old), []byte(c.new))
		if diff := notestest.Diff([]byte(want), got); (diff == "") != c.ordered {
			t.Errorf("%s: Diff = %q", name, diff)
		}
		if diff := notestest.DiffUnordered([]byte(want), got); (diff == "") != c.unordered {
			t.Errorf("%s: DiffUnordered = %q", name, diff)
		}
	}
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
