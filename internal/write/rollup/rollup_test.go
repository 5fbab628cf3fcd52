package rollup_test

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/testing/golden"
	"github.com/notefold/notefold/internal/write/rewrite"
	"github.com/notefold/notefold/internal/write/rollup"
)

// rollUp rolls up a release, or all of them, without merging any note.
func rollUp(release, date string) golden.Rewrite {
	return func(t *testing.T, doc *rewrite.Document) (*rewrite.Document, []changelog.Diagnostic) {
		families, left, err := rollup.Families(doc, release)
		if err != nil {
			t.Fatal(err)
		}
		out, refused := rollup.Apply(rollup.JoinDependencies(doc, families, true), families, rollup.Options{Date: date})
		if len(refused) > 0 {
			t.Fatal(refused)
		}
		return out, left
	}
}

func TestRollUp(t *testing.T) {
	for _, name := range []string{"families", "moves", "removals", "review"} {
		golden.Run(t, name, rollUp("", ""))
	}
	golden.Run(t, "new-final", rollUp("2.0.0", ""))
	golden.Run(t, "new-dated-final", rollUp("v2.0", "2031-05-21"))
}

func TestNamesThatAreRefused(t *testing.T) {
	doc, err := rewrite.Open(changelog.File{Data: []byte("## 3.0.0 (unreleased)\n## 3.0.0-rc.1\n## ferry 2.0.0-rc.1\n")})
	if err != nil {
		t.Fatal(err)
	}
	for name, cause := range map[string]string{
		"Unreleased":    "name a version",
		"2.0.0-rc.1":    "name its final",
		"2.1.0":         "no heading names",
		"harbour@2.0.0": "no heading names",
		"3.0.0":         "as unreleased",
	} {
		if _, _, err := rollup.Families(doc, name); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", name, err, cause)
		}
	}
}

// Only a merge can ask the caller's veto, so with one no note may go in another way.
func TestKeepsNotes(t *testing.T) {
	const steps = "### Upgrading\n\n1. Stop the gate\n2. Start it again\n\n"
	const files = "### Downloads\n\n- [ferry.zip](https://e.example/ferry.zip)\n"
	doc, families := familiesOf(t, "## 2.0.0\n\n"+steps+"## 2.0.0-rc.1\n\n"+steps+files)
	for keepsNotes, want := range map[bool]int{false: 2, true: 5} {
		out, refused := rollup.Apply(doc, families, rollup.Options{KeepsNotes: keepsNotes})
		if out == nil || len(out.Notes) != want {
			t.Errorf("with keepsNotes %v: want %d notes, got %v and the refusals %v", keepsNotes, want, out, refused)
		}
	}
}

func TestARemarkThatWouldBecomeANote(t *testing.T) {
	doc, families := familiesOf(t, "## 2.0.0\n\n- Fix tugs\n\n## 2.0.0-rc.1 - * mends the gate\n")
	out, refused := rollup.Apply(doc, families, rollup.Options{})
	if out != nil || !strings.Contains(refused[0], "would be lost") {
		t.Errorf("got the refusals %v", refused)
	}
}

func familiesOf(t *testing.T, text string) (*rewrite.Document, []rollup.Family) {
	t.Helper()
	doc, err := rewrite.Open(changelog.File{Data: []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	families, _, err := rollup.Families(doc, "")
	if err != nil {
		t.Fatal(err)
	}
	return doc, families
}

func TestSupersededNotesThatGetNoReport(t *testing.T) {
	const family = "## 2.0.0\n\n- Require Go 1.26\n\n## 2.0.0-rc.1\n\n- Require Go 1.25\n"
	for _, row := range []struct {
		text    string
		similar map[[2]int]bool
		want    string
	}{
		{text: family, want: "line 3 is from a later release"},
		{text: family, similar: map[[2]int]bool{{3, 7}: true}},
		{text: family + strings.Repeat("- Oars\n", 20_000), want: "2.0.0 has too many notes"},
	} {
		doc, families := familiesOf(t, row.text)
		out, _ := rollup.Apply(doc, families, rollup.Options{Similar: row.similar})
		_, reports, err := out.Finish()
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, report := range reports {
			if report.Code == changelog.CodeProse {
				got += report.Message
			}
		}
		if !strings.HasPrefix(got, row.want) || row.want == "" && got != "" {
			t.Errorf("got the reports %q, want %q", got, row.want)
		}
	}
}
