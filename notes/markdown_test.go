package notes_test

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/notes"
	"github.com/notefold/notefold/notes/notestest"
)

func TestKeepMarkCountsNextToItsNoteOnly(t *testing.T) {
	for src, want := range map[string]bool{
		"<!-- notefold:keep -->\n- Moor late":   true,
		"- Moor late\n<!-- notefold:keep -->":   true,
		"- Moor late <!-- notefold:keep -->":    true,
		"<!-- notefold:keep -->\n\n- Moor late": false,
		"- Moor late\n\n<!-- notefold:keep -->": false,
	} {
		if n := parse(t, src).Notes[0]; n.Keep != want || n.Text != "Moor late" {
			t.Errorf("%q gives %q with Keep %t", src, n.Text, n.Keep)
		}
	}
}

func TestAMonoreposNotesCarryTheirPackage(t *testing.T) {
	log := parse(t, "## ui@2.0.0\n### Commits\n- Moor late\n## core@2.0.0\n### Requirements\n- A deep berth")
	wantReleases := []notes.Release{
		{Line: 1, Version: "2.0.0", Product: "ui"},
		{Line: 4, Version: "2.0.0", Product: "core"},
	}
	if diff := cmp.Diff(wantReleases, log.Releases); diff != "" {
		t.Error(diff)
	}
	wantNotes := []notes.Note{
		{Text: "Moor late", Release: "2.0.0", Section: "Commits", Component: "ui", CommitList: true},
		{Text: "A deep berth", Release: "2.0.0", Section: "Requirements", Component: "core / Requirements", Standing: true},
	}
	if diff := cmp.Diff(wantNotes, log.Notes, notestest.IgnorePositions()); diff != "" {
		t.Error(diff)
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
