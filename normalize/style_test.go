package normalize_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/krel"
	"github.com/notefold/notefold/internal/testing/hostile"
	"github.com/notefold/notefold/internal/testing/realdata"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/normalize"
	"github.com/notefold/notefold/notes"
)

func TestSource(t *testing.T) {
	past := normalize.Options{Tense: normalize.Past}
	add, remove := normalize.Options{Period: normalize.AddPeriod}, normalize.Options{Period: normalize.RemovePeriod}
	for _, c := range []struct {
		opts       normalize.Options
		note, want string // An empty want means no change.
	}{
		{normalize.Options{}, "gate: open early", "gate: Open early"},
		{normalize.Options{}, "[#1](https://example.com/1) the gate opens", "[#1](https://example.com/1) The gate opens"},
		{normalize.Options{}, "kubectl waits", ""},
		{normalize.Options{}, "iSCSI logs out", ""},
		{normalize.Options{}, "git hooks run", ""},
		{normalize.Options{}, "log.Print is gone", ""},
		{normalize.Options{KeepCase: true, Tense: normalize.Past}, "fix a jam", "fixed a jam"},
		{past, "Drop the flag", "Dropped the flag"},
		{past, "feat(gate): makes room", "feat(gate): Made room"},
		{past, "Fix: Tugs should wait", "Fixed: Tugs should wait"},
		{normalize.Options{Tense: normalize.Present}, "Fix: Tugs should wait", ""},
		{past, "Support night tariffs", "Supported night tariffs"},
		{past, "Update to Go 1.26", "Updated to Go 1.26"},
		{past, "Ensure logs are kept", "Ensured logs are kept"},
		{past, "Support for tugs ends", ""},
		{past, "Changes to the ledger", ""},
		{past, "Update checks are quicker", ""},
		{past, "Log lines carry a time", ""},
		{past, "Use after free in the decoder", ""},
		{past, "Rename dialog remembers its size", ""},
		{past, "make test runs in parallel", ""},
		{past, "requests is optional", ""},
		{normalize.Options{Tense: normalize.Imperative}, "Deprecated flags emit warnings", ""},
		{past, "Fixed-size buffers", ""},
		{past, "Adding a berth", "Added a berth"},
		{past, "Failing tests on the quay", ""},
		{past, "Default `Home` bindings", ""},
		{past, "Adding a tug that is late now jams the gate", ""},
		{normalize.Options{Tense: normalize.Imperative}, "Failed uploads", ""},
		{past, "Support added for tugs", ""},
		{past, "Remove deprecated and unused flags", "Removed deprecated and unused flags"},
		{past, "Keep and count tugs", ""},
		{past, "Load the tug, then drop anchor", ""},
		{past, "Add tugs and moor the barges", ""},
		{past, "Add tugs, barges and a ferry", "Added tugs, barges and a ferry"},
		{past, "Add a berth and remove a quay", ""},
		{past, "Add a berth (north) and also remove a quay", ""},
		{past, "Add oars; remove the sails", ""},
		{past, "Add a winch. Remove the rope.", ""},
		{past, "Add a winch and don't wake the crew", ""},
		{past, "Add a winch and removed a rope", "Added a winch and removed a rope"},
		{past, "Add a winch and support for ropes", "Added a winch and support for ropes"},
		{past, "Add `load and drop`", "Added `load and drop`"},
		{past, "Allow tugs to add and remove ropes", "Allowed tugs to add and remove ropes"},
		{past, "Remove the rope. Use a winch instead.", "Removed the rope. Use a winch instead."},
		{past, "Remove the rope. See the guide.", "Removed the rope. See the guide."},
		{past, "Adds a winch and updates ropes", ""},
		{normalize.Options{Tense: normalize.Imperative}, "Added a winch and rewired gates", ""},
		{past, "Improve the gate (#1)\n  - Add a bell", ""},
		{past, "Improve the gate (#1)\n  - Added a bell", "Improved the gate (#1)\n  - Added a bell"},
		{past, "Move the ledger:\n  1. Remove the old one", "Moved the ledger:\n  1. Remove the old one"},
		{past, "Rename the key in your settings", ""},
		{past, "Save button in the toolbar", ""},
		{past, "Combine support", ""},
		{past, "Delete API", ""},
		{past, "Drop Go", "Dropped Go"},
		{past, "Require Go 1.26", ""},
		{past, "Require a badge", "Required a badge"},
		{past, "Complete rewrite of the gate", ""},
		{past, "Complete the gate", "Completed the gate"},
		{past, "Get number from text", ""},
		{past, "Parse error fixed", ""},
		{past, "Allow to moor late", ""},
		{past, "`tidectl`: Converts the tides", ""},
		{normalize.Options{Tense: normalize.Imperative}, "Failed when the gate was shut", ""},
		{normalize.Options{Tense: normalize.Imperative}, "Added fares not saved", ""},
		{past, "[Fix a jam](https://example.com)", ""},
		{normalize.Options{Tense: normalize.Present}, "Simplified the gate", "Simplifies the gate"},
		{normalize.Options{Tense: normalize.Imperative}, "Rewrote the gate", "Rewrite the gate"},
		{normalize.Options{Tense: normalize.Imperative}, "Deprecated flags are gone", ""},
		{add, "Moor `late` (#1) [SIG Docks]", "Moor `late`. (#1) [SIG Docks]"},
		{add, "Moor [late](https://example.com)", "Moor [late](https://example.com)."},
		{add, "Moor late (#1)\n  - or early", "Moor late. (#1)\n  - or early"},
		{add, "Moor late (#1).", ""},
		{add, "Moor late (#1). Thanks @ann!", ""},
		{add, "Moor late\n  (#1).", ""},
		{add, "Moor at the cafe\u0301", "Moor at the cafe\u0301."},
		{add, "Moor at https://example.com", ""},
		{add, "Moor at ni...", ""},
		{add, "停泊", ""},
		{add, "停泊的bug", ""},
		{add, "Harbour::Tug", ""},
		{add, "Refactoring", "Refactoring."},
		{add, "Moor late. (for tugs) (#1)", ""},
		{add, "Moor late. [view](https://example.com) [**breaking**]", ""},
		{add, "Moor late (for tugs)", "Moor late (for tugs)."},
		{add, "Moor late by @ann in https://example.com/a/b/pull/4", ""},
		{add, "Moor late in https://example.com/a/b/pull/4", ""},
		{add, "Moor late @ann (#4)", ""},
		{add, "Moor late (@ann)", "Moor late. (@ann)"},
		{add, "Undo &quot;Moor&quot; (#1)", "Undo &quot;Moor&quot;. (#1)"},
		{add, "Moor &lt;late&gt; (#1)", ""},
		{add, "Run it\n\n      ferry run (#1, @ann)", ""},
		{past, "[cranes][tides] add a bell", "[cranes][tides] Added a bell"},
		{past, "(**gate**) add a bell", "(**gate**) Added a bell"},
		{past, "[Tugs] support it\n\n[tugs]: https://example.com", ""},
		{normalize.Options{}, "don't wake the crew", "Don't wake the crew"},
		{remove, "Moor late. (#1)", "Moor late (#1)"},
		{remove, "Moor late (#1).", "Moor late (#1)"},
		{remove, "Moor tugs, barges, etc.", ""},
		{remove, "Moor at ni...", ""},
		{remove, "Moor late. Thanks, @ann!", ""},
		{remove, "Moor late.(#1)", ""},
		{past, "Defaults no longer count", ""},
		{remove, "Log what it waits for. #1", ""},
	} {
		want := c.want
		if want == "" {
			want = c.note
		}
		got, err := normalize.Source([]byte("fix prose\r\n\r\n- "+c.note), c.opts)
		if err != nil || string(got) != "fix prose\r\n\r\n- "+want {
			t.Errorf("%+v: %q gives %q, %v; want %q", c.opts, c.note, got, err, want)
		}
		if strings.Contains(c.note, "]: ") {
			continue // One text has no definitions.
		}
		if text, err := normalize.Text("- "+c.note+"\n", c.opts); err != nil || text != "- "+want+"\n" {
			t.Errorf("%+v: the text %q gives %q, %v; want %q", c.opts, c.note, text, err, want)
		}
	}
}

func TestSourceRefusesUnknownOptions(t *testing.T) {
	for _, opts := range []normalize.Options{{Tense: "future"}, {Period: "double"}} {
		if _, err := normalize.Source(nil, opts); err == nil {
			t.Errorf("%+v gives no error", opts)
		}
		if _, err := normalize.Text("moor", opts); err == nil {
			t.Errorf("%+v gives no error for a text", opts)
		}
	}
}

func TestFileReports(t *testing.T) {
	for note, want := range map[string]string{
		"add a berth":                   `changed restyled: "add" to "Added", period added`,
		"Added a berth.":                "",
		"Tugs now wait.":                "",
		"Support for tugs ends.":        "",
		"During the night, tugs wait.":  "",
		"Rewired the gate.":             "",
		"Rewire the gate.":              `left "Rewire" is left in another tense: it is not a known verb`,
		"Do not reheat it.":             `left "Do" is left in another tense: another form would change the meaning`,
		"Always show the tide.":         `left "show" is left in another tense: it is not the first word`,
		"Log rotation.":                 `left "Log" is left in another tense: it may be no verb here`,
		"**Add a berth.**":              `left "Add" is left in another tense: it is inside a link or emphasis`,
		"Add a berth and remove a tug.": `left "Add" is left in another tense: a second verb goes with it`,
	} {
		file := notes.File{Name: "in.md", Data: []byte("## 1.0.0\n\n- " + note + "\n")}
		_, diagnostics, err := normalize.File(file, normalize.Options{Tense: normalize.Past, Period: normalize.AddPeriod})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, d := range diagnostics {
			got = append(got, d.Code+" "+d.Message)
			if d.File != "in.md" || d.Line != 3 {
				t.Errorf("%q is reported at %s:%d", note, d.File, d.Line)
			}
		}
		if strings.Join(got, "\n") != want {
			t.Errorf("%q\n got %q\nwant %q", note, got, want)
		}
	}
}

func TestAHeadingMayMakeAWordNoVerb(t *testing.T) {
	for _, c := range []struct {
		heading, note string
		tense         normalize.Tense
		want          string // It is what the note becomes under "Changed".
	}{
		{"Fixed", "Increased waiting time", normalize.Imperative, "Increase waiting time"},
		{"Fixed", "Removed berths in the list", normalize.Imperative, "Remove berths in the list"},
		{"Fixed", "Returned the wrong fare", normalize.Imperative, "Return the wrong fare"},
		{"Fixed", "Print preview blank in fog", normalize.Past, "Printed preview blank in fog"},
		{"Fixed", "Throw an error at low tide", normalize.Past, "Threw an error at low tide"},
		{"Known issues", "Drops the last fare", normalize.Past, "Dropped the last fare"},
		{"Removed", "Deprecated flags", normalize.Imperative, "Deprecate flags"},
		{"Breaking changes", "Check the guide", normalize.Past, "Checked the guide"},
		{"Upgrading", "Delete the old ledger", normalize.Past, "Deleted the old ledger"},
	} {
		for heading, want := range map[string]string{c.heading: c.note, "Changed": c.want} {
			above := "## 1.0.0\n\n### " + heading + "\n\n- "
			out, err := normalize.Source([]byte(above+c.note), normalize.Options{Tense: c.tense})
			if err != nil || string(out) != above+want {
				t.Errorf("got %q, %v; want %q", out, err, want)
			}
		}
	}
}

func TestAFixStillChangesUnderFixed(t *testing.T) {
	const src = "### Fixed\n\n- Fixed fares not saved\n- Added missing fares\n- Removed the limit\n"
	const want = "### Fixed\n\n- Fix fares not saved\n- Add missing fares\n- Remove the limit\n"
	out, err := normalize.Source([]byte(src), normalize.Options{Tense: normalize.Imperative})
	if err != nil || string(out) != want {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestFileReportsWhatItTakesBack(t *testing.T) {
	file := notes.File{Data: []byte("- Log what it waits for. #1\n\n```\n")}
	_, diagnostics, err := normalize.File(file, normalize.Options{Period: normalize.RemovePeriod})
	var codes []string
	for _, d := range diagnostics {
		codes = append(codes, d.Code)
	}
	if want := []string{notes.CodeLeft, notes.CodeUnclosed}; err != nil || !slices.Equal(codes, want) {
		t.Errorf("got %v, %v; want the codes %v", diagnostics, err, want)
	}
}

func TestRelease(t *testing.T) {
	const src = "- add a\n\n## Unreleased\n\n- add b\n\n## ui@1.0.0\n\n### Added\n\n- add c\n\n## core@1.0.0\n\n- add d\n"
	for release, want := range map[string]string{"unreleased": "ab", "ui@1.0.0": "c", "v1.0.0": "cd"} {
		out, err := normalize.Source([]byte(src), normalize.Options{Release: release})
		got := ""
		for _, after := range strings.Split(string(out), "- Add ")[1:] {
			got += after[:1]
		}
		if err != nil || got != want {
			t.Errorf("%s: the notes %q change, %v; want %q", release, got, err, want)
		}
	}
	if _, err := normalize.Source([]byte("## 1.0.0\n"), normalize.Options{Release: "Unreleased"}); err != nil {
		t.Errorf("a file without unreleased notes gives %v", err)
	}
	_, _, err := normalize.File(notes.File{Name: "in.md", Data: []byte(src)}, normalize.Options{Release: "2.0.0"})
	if err == nil || !strings.HasPrefix(err.Error(), "in.md: ") || !strings.Contains(err.Error(), "2.0.0") {
		t.Errorf("an unknown release gives %v", err)
	}
}

// isRewritable reports whether src is neither JSON nor damaged UTF-16, the two inputs that may be refused.
func isRewritable(src []byte) bool {
	_, err := source.Encode(nil, src)
	return err == nil && !krel.Is(source.Decode(src))
}

func checkSettles(t *testing.T, name string, src []byte) {
	t.Helper()
	if !isRewritable(src) {
		return
	}
	for _, opts := range []normalize.Options{
		{Tense: normalize.Past, Period: normalize.AddPeriod},
		{Tense: normalize.Imperative, Period: normalize.RemovePeriod},
	} {
		once, err := normalize.Source(src, opts)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if twice, err := normalize.Source(once, opts); err != nil || !bytes.Equal(once, twice) {
			t.Errorf("%s: a second run with %+v changes the text, or fails: %v", name, opts, err)
		}
	}
}

func TestSourceSettles(t *testing.T) {
	checkSettles(t, "a period ends the first sentence", []byte("- Add a map (#1)\n  It is new.\n"))
	checkSettles(t, "another cell is longer", []byte("| A | B | C |\n|-|-|-|\n"+
		"| abc1234 | keep the log | ask the crew. |\n"))
}

func TestSourceSettlesOnRealNotes(t *testing.T) {
	for _, file := range realdata.Corpus(t) {
		checkSettles(t, file.Name, file.Data)
	}
}

func FuzzSource(f *testing.F) {
	for _, seed := range hostile.Seeds() {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, src []byte) { checkSettles(t, fmt.Sprintf("%q", src), src) })
}
