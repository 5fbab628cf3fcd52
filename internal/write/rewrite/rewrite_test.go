package rewrite_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A file is a document whose blocks a test names by a word that only they hold.
type file struct {
	*rewrite.Document
	t *testing.T
}

func open(t *testing.T, text string) file {
	t.Helper()
	doc, err := rewrite.Open(changelog.File{Data: []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	return file{doc, t}
}

func (f file) at(word string) int {
	f.t.Helper()
	for i := range f.Blocks {
		if strings.Contains(f.Source(i), word) {
			return i
		}
	}
	f.t.Fatalf("no block holds %q", word)
	return changelog.None
}

func (f file) note(word string) changelog.Note {
	n, _ := f.NoteAt(f.at(word))
	return f.Notes[n]
}

const refused = "(refused)"

// outcome returns the finished text of a plan, or refused.
func outcome(t *testing.T, plan *rewrite.Plan) string {
	t.Helper()
	out, blamed := plan.Apply()
	if (out == nil) != (len(blamed) > 0) {
		t.Fatalf("there is an output and blame, or neither: %v", blamed)
	}
	if out == nil {
		return refused
	}
	data, _, err := out.Finish()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Each case drops the notes that hold the word "gone".
func TestDrop(t *testing.T) {
	for _, c := range []struct{ name, in, want string }{
		{"in a tight list", "- Fix tugs\n- Fix gone\n- Fix oars\n", "- Fix tugs\n- Fix oars\n"},
		{"in a loose list", "- Fix tugs\n\n- Fix gone\n\n- Fix oars\n", "- Fix tugs\n\n- Fix oars\n"},
		{"below a heading", "## 1.0.0\n\n- Fix gone\n- Fix oars\n", "## 1.0.0\n\n- Fix oars\n"},
		{"above a heading", "- Fix tugs\n- Fix gone\n\n\n## 1.0.0\n", "- Fix tugs\n\n\n## 1.0.0\n"},
		{"after a byte order mark", "\uFEFF- Fix gone\n- Fix oars\n", "\uFEFF- Fix oars\n"},
		{"without a final line break", "- Fix tugs\r\n- Fix gone", "- Fix tugs"},
		{"among mixed line ends", "- Fix tugs\r\n- Fix gone\n- Fix oars\r", "- Fix tugs\r\n- Fix oars\r"},

		{
			"an emptied section goes",
			"## 1.0.0\n### Added\n- Add gone\n### Fixed\n- Fix oars\n",
			"## 1.0.0\n### Fixed\n- Fix oars\n",
		},
		{"with the one above it", "## 1.0.0\n\n### gate\n\n#### Added\n\n- Add gone\n", "## 1.0.0\n"},
		{"a release stays", "## 1.0.0\n\n- Add gone\n", "## 1.0.0\n"},
		{"the title stays", "# Changelog\n\n- Add gone\n\n## 1.0.0\n", "# Changelog\n\n## 1.0.0\n"},
		{"a section that was empty stays", "## 1.0.0\n### Added\n### Fixed\n- Fix gone\n", "## 1.0.0\n### Added\n"},
		{
			"a marked section stays",
			"## 1.0.0\n### Added <!-- notefold:keep -->\n- Add gone\n", "## 1.0.0\n### Added <!-- notefold:keep -->\n",
		},
		{
			"a section with prose stays",
			"## 1.0.0\n### Added\n- Add gone\n\nSee the guide.\n",
			"## 1.0.0\n### Added\n\nSee the guide.\n",
		},
		{
			"a label goes, and the prose below it stays",
			"## 1.0.0\n\nFIXES:\n- Fix gone\n\nSee the guide.\n",
			"## 1.0.0\n\nSee the guide.\n",
		},
		{"a plain title goes", "## 1.0.0\n\nBehaviour changes\n- Fix gone\n", "## 1.0.0\n"},
		{"a sentence is no plain title", "## 1.0.0\n\nThe gate is new.\n- Fix gone\n", "## 1.0.0\n\nThe gate is new.\n"},
		{
			"an emptied details block goes",
			"## 1.0.0\n\n<details>\n<summary>Fixes</summary>\n\n- Fix gone\n\n</details>\n\n## 0.9.0\n",
			"## 1.0.0\n\n## 0.9.0\n",
		},
		{"an emptied table goes", "## 1.0.0\n\n| Commit | Text |\n|---|---|\n| abc1234 | Fix gone |\n", "## 1.0.0\n"},

		{"a sentence does not go with its list", "## 1.0.0\n\nThese flags need the gate:\n\n- Add gone\n", refused},
		{
			"unless it stands elsewhere too",
			"## 2.0.0\n\nThese flags need the gate:\n\n- Add gone\n\n## 1.0.0\n\nThese flags need the gate:\n\n- Add oars\n",
			"## 2.0.0\n\n## 1.0.0\n\nThese flags need the gate:\n\n- Add oars\n",
		},
		{"a marked paragraph stays", "Calm seas.\n\n<!-- notefold:keep -->\nAll gone.\n", refused},
		{"an item must not come to nest", "- Fix tugs\n1.  Fix gone\n  - Fix oars\n", refused},
		{
			"a definition within the note is needed",
			"- Fix gone\n\n  [guide]: https://e.example/guide\n\nSee the [guide].\n",
			refused,
		},
		{
			"a list of commits needs the notes above it",
			"## 1.0.0\n### Fixed\n- Fix gone\n### What's Changed\n- Fix oars\n",
			refused,
		},
		{"a wall needs the list above it", "## 1.0.0\n\n- Fix gone\n\nDesktop\n\n- Fix oars\n", refused},
		{
			"but not all of it",
			"## 1.0.0\n\n- Fix tugs\n- Fix gone\n\nDesktop\n\n- Fix oars\n", "## 1.0.0\n\n- Fix tugs\n\nDesktop\n\n- Fix oars\n",
		},

		{
			"a count follows",
			"## 1.0.0\n### Fixed (2 changes)\n- Fix gone\n- Fix oars\n",
			"## 1.0.0\n### Fixed (1 change)\n- Fix oars\n",
		},
		{
			"another number stays",
			"## 1.0.0\n### Fixed (7)\n- Fix gone\n- Fix oars\n",
			"## 1.0.0\n### Fixed (7)\n- Fix oars\n",
		},
		{
			"links follow their headings",
			"- [2.0.0](#200)\n  - [Fixed](#fixed)\n- [1.0.0](#100)\n  - [Fixed](#fixed-1)\n\n" +
				"See [this](#fixed-1) and `[that](#fixed-1)`.\n" +
				"## 2.0.0\n### Fixed\n- Fix gone\n## 1.0.0\n### Fixed\n- Fix oars\n",
			"- [2.0.0](#200)\n- [1.0.0](#100)\n  - [Fixed](#fixed)\n\nSee [this](#fixed) and `[that](#fixed-1)`.\n" +
				"## 2.0.0\n## 1.0.0\n### Fixed\n- Fix oars\n",
		},
		{
			"so do defined links",
			"## 2.0.0\n### Fixed\n- Fix gone\n## 1.0.0\n### Fixed\n- Fix [oars]\n\n[oars]: #fixed-1\n",
			"## 2.0.0\n## 1.0.0\n### Fixed\n- Fix [oars]\n\n[oars]: #fixed\n",
		},
		{
			"a stale contents line is known by its release and title",
			"- [1.0.0](#100)\n  - [Fixed](#fixed)\n\n## 2.0.0\n### Fixed\n- Fix tugs\n## 1.0.0\n### Fixed\n- Fix gone\n",
			"- [1.0.0](#100)\n\n## 2.0.0\n### Fixed\n- Fix tugs\n## 1.0.0\n",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := open(t, c.in)
			plan := f.Plan()
			plan.Decide(0).Drop(f.at("gone"))
			if diff := cmp.Diff(c.want, outcome(t, plan)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestMovedBlocksMustLandUnderTheirHeading(t *testing.T) {
	f := open(t, "## 2.0.0\n\n- Fix tugs\n\n### Added\n\n- Add oars\n\n## 1.0.0\n\n* Fix barges\n")
	move := func(after string) string {
		plan := f.Plan()
		decision := plan.Decide(0)
		decision.Rebullet(f.at("barges"), "- ")
		decision.Arrange(f.at(after), []rewrite.Placed{{Block: f.at("barges"), Home: f.at("2.0.0")}})
		return outcome(t, plan)
	}
	const want = "## 2.0.0\n\n- Fix tugs\n- Fix barges\n\n### Added\n\n- Add oars\n\n## 1.0.0\n"
	if got := move("tugs"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := move("oars"); got != refused {
		t.Errorf("a note came to stand under Added: %q", got)
	}
}

func TestAKeepMarkMustNotPassToAnotherBlock(t *testing.T) {
	const mark = "<!-- notefold:keep -->"
	for _, text := range []string{
		"## 2.0.0\n\n" + mark + "\n## 1.0.0\n",
		"- Fix tugs\n\n" + mark + "\n- Fix oars\n",
	} {
		f := open(t, text)
		plan := f.Plan()
		plan.Decide(0).Arrange(0, []rewrite.Placed{{Block: 2, Home: changelog.None}})
		if got := outcome(t, plan); got != refused {
			t.Errorf("the mark came off: %q", got)
		}
	}
}

func TestAMovedNoteMustStayANote(t *testing.T) {
	f := open(t, "## 2.0.0\n\n### Contributors\n\n- @user-a\n\n## 1.0.0\n\n- Fix barges\n")
	plan := f.Plan()
	plan.Decide(0).Arrange(f.at("user-a"), []rewrite.Placed{{Block: f.at("barges"), Home: f.at("Contributors")}})
	if got := outcome(t, plan); got != refused {
		t.Errorf("a note was lost in a list of people: %q", got)
	}
}

func TestAReplacedNoteMustCiteAllThatItDid(t *testing.T) {
	const trailer = "(#1, @user-a, [HARB-7](https://e.example/browse/HARB-7)) [SIG Tides]"
	f := open(t, "- Fix tugs "+trailer+"\n")
	for lost, isRefused := range map[string]bool{
		"":             false,
		"#1, ":         true,
		"@user-a, ":    true,
		" [SIG Tides]": true,
		", [HARB-7](https://e.example/browse/HARB-7)": true,
	} {
		plan := f.Plan()
		plan.Decide(0).Replace(0, "- Fix barges "+strings.Replace(trailer, lost, "", 1))
		if got := outcome(t, plan); (got == refused) != isRefused {
			t.Errorf("without %q: got %q", lost, got)
		}
	}
}

func TestARewordedNoteMustReadAsPlanned(t *testing.T) {
	f := open(t, "- fix tugs (#1)\n")
	reads := f.note("tugs")
	reads.Text = "Fix tugs"
	for body, want := range map[string]string{
		"Fix tugs (#1)": "- Fix tugs (#1)\n", "Fixed tugs (#1)": refused, "Fix tugs (#2)": refused,
	} {
		plan := f.Plan()
		plan.Decide(0).Reword(0, body, &reads)
		if got := outcome(t, plan); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnEditMustLeaveTheRestAsItReads(t *testing.T) {
	for _, c := range []struct{ name, in, word, text string }{
		{"a release stays one", "## 1.0.0\n", "1.0.0", "## Later"},
		{"a note keeps its link", "- Fix [tugs]\n\n[tugs]: https://e.example/a\n", "https", "[tugs]: https://e.example/b"},
	} {
		f := open(t, c.in)
		plan := f.Plan()
		plan.Decide(0).Replace(f.at(c.word), c.text)
		if got := outcome(t, plan); got != refused {
			t.Errorf("%s: got %q", c.name, got)
		}
	}
}

func TestAWordingFromAnotherFileBringsItsLinks(t *testing.T) {
	here := open(t, "- Fix the tugs (#1)\n")
	there := open(t, "- Fix the [tugs] at night (#1)\n\n[tugs]: https://e.example/tugs\n")
	merged, plan := there.note("night"), here.Plan()
	plan.Decide(0).Merge(0, rewrite.Place{Doc: there.Document}, []rewrite.Place{{Doc: here.Document}}, &merged)
	if got, want := outcome(t, plan), "- Fix the [tugs](https://e.example/tugs) at night (#1)\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAListItemCannotStandInATable(t *testing.T) {
	for _, text := range []string{"Fix the tugs at night", "Fix the tugs | at night"} {
		f := open(t, "| Commit | Text |\n|---|---|\n| abc1234 | Fix the tugs |\n\n- "+text+" (abc1234)\n")
		row, merged, plan := f.at("abc1234"), f.note("night"), f.Plan()
		plan.Decide(0).Merge(row, rewrite.Place{Doc: f.Document, Block: f.at("night")}, nil, &merged)
		if got := outcome(t, plan); got != refused {
			t.Errorf("got %q", got)
		}
	}
}

func TestOnlyTheDecisionAtFaultIsLeftOut(t *testing.T) {
	f := open(t, "- Fix tugs\n1.  Fix gone\n  - Fix oars\n\n## 1.0.0\n\n- Fix barges\n- Fix cranes\n")
	plan := f.Plan()
	plan.Decide(7).Remove(f.at("gone"), "one")
	plan.Decide(8).Remove(f.at("cranes"), "another")
	out, left := plan.ApplyWhatHolds()
	if !slices.Equal(left, []int{7}) || plan.FaultLine(7) != 1 {
		t.Errorf("left out %v, for line %d", left, plan.FaultLine(7))
	}
	want := []changelog.Diagnostic{{Line: 8, Code: changelog.CodeRemoved, Message: "removed another"}}
	if !slices.Equal(out.Reports, want) {
		t.Errorf("got the reports %v", out.Reports)
	}
}

func TestPositionsStayThoseOfTheInput(t *testing.T) {
	f := open(t, "- Fix tugs\n- Fix oars\n- Fix barges\n")
	want := f.note("barges")
	for _, word := range []string{"tugs", "oars"} {
		plan := f.Plan()
		plan.Decide(0).Drop(f.at(word))
		f.Document, _ = plan.Apply()
	}
	want.Block = f.at("barges")
	if diff := cmp.Diff([]changelog.Note{want}, f.Notes); diff != "" {
		t.Error(diff)
	}
}
