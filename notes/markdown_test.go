package notes_test

import (
	"bytes"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/hostile"
	"github.com/notefold/notefold/notes"
)

// A file is read in parts, and a note must not show where one ends.
func TestNotesReadTheSameAtAnyPlace(t *testing.T) {
	const filler = "- Count tugs\n"
	for name, c := range map[string]struct {
		src   string
		holds func(notes.Note) bool
	}{
		"mark above":   {"\n<!-- notefold:keep -->\n- Moor late\n", func(n notes.Note) bool { return n.Keep }},
		"mark below":   {"- Moor late\n<!-- notefold:keep -->\n\n", func(n notes.Note) bool { return n.Keep }},
		"mark inside":  {"- Moor late <!-- notefold:keep -->\n", func(n notes.Note) bool { return n.Keep }},
		"action":       {"- Moor late. Action required: move\n", func(n notes.Note) bool { return n.ActionRequired }},
		"non-breaking": {"- Moor\u00A0late\n", func(notes.Note) bool { return true }},
		"heading":      {"### Fixed\n- Moor late\n", func(n notes.Note) bool { return n.Kind == notes.Fixed }},
		"group":        {"- BUGFIXES\n  - Moor late (#1)\n", func(n notes.Note) bool { return n.Kind == notes.Fixed }},
		"two products": {"## gate 1.0.0\n- Moor late\n", func(n notes.Note) bool { return n.Component == "gate" }},
		"one product":  {"## gate 2.0.0\n- Moor late\n", func(n notes.Note) bool { return n.Component == "" }},
	} {
		for place := range 40 {
			src := strings.Repeat(filler, place) + c.src + strings.Repeat(filler, 40) + "## dock 1.0.0\n"
			list := parse(t, src).Notes
			if len(list) != place+41 {
				t.Fatalf("%s after %d notes: %d notes in all", name, place, len(list))
			}
			if n := list[place]; !strings.HasPrefix(n.Text, "Moor late") || strings.Contains(n.Text, "<") || !c.holds(n) {
				t.Errorf("%s after %d notes: %+v", name, place, n)
			}
		}
	}
}

func TestAnyCoreCountGivesTheSameNotes(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, opening := range []string{"", "## gate 1.0.0\n", "## gate 1.0.0\n## dock 1.0.0\n"} {
		var src strings.Builder
		for seed := range uint64(400) {
			if src.Write(append(hostile.Jumble(seed), '\n')); seed == 200 {
				src.WriteString("\n" + opening)
			}
		}
		runtime.GOMAXPROCS(1)
		want := parse(t, src.String())
		runtime.GOMAXPROCS(8)
		if diff := cmp.Diff(want, parse(t, src.String())); diff != "" {
			t.Errorf("with %q:\n%s", opening, diff)
		}
	}
}

func TestResultOutlivesItsInputAndTheNextCall(t *testing.T) {
	const text = "## 1.0.0\n### gate\n- Moor late ([#1], @ann)\n\n[#1]: https://example.com/a/b/pull/1\n"
	src := []byte(text)
	got, err := notes.Parse(src)
	if err != nil {
		t.Fatal(err)
	}
	copy(src, bytes.Repeat([]byte("- x y\n"), len(src)))
	parse(t, string(src))
	if diff := cmp.Diff(parse(t, text), got); diff != "" {
		t.Error(diff)
	}
}

func TestModuleLinesAreNoNotesUnderAnyHeading(t *testing.T) {
	for line, want := range map[string]int{
		"example.org/tugs: v1.2.0 → v1.3.0":                       0,
		"example.org/tugs: v1.2.0\u00A0":                          0,
		"example.org/tugs: v1.2.0 fixes the mooring":              1,
		"example.org/tugs: v1.2.0\u00A0fixes\u00A0mooring":        1,
		"[#7](https://example.com/a/b/pull/7): tugs-1 → barges-2": 1,
	} {
		for _, heading := range []string{"Dependencies", "Changed"} {
			if got := len(parse(t, "### "+heading+"\n- "+line+"\n").Notes); got != want {
				t.Errorf("%q under %s: %d notes, want %d", line, heading, got, want)
			}
		}
	}
}
