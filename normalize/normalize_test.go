package normalize_test

import (
	"bytes"
	"fmt"
	"log"
	"testing"

	"github.com/notefold/notefold/internal/hostile"
	"github.com/notefold/notefold/internal/realdata"
	"github.com/notefold/notefold/normalize"
)

func ExampleCanonical() {
	fmt.Println(normalize.Canonical("- Fix: **Tugs** should wait for the `tide` (#12)"))
	fmt.Println(normalize.Canonical("Fixed tugs should wait for the tide..."))
	// Output:
	// tugs should wait for the tide
	// tugs should wait for the tide
}

func ExampleSource() {
	src := []byte("- fix lost bookings (#1)\n- kubectl plugins now load (#2)\n")
	out, err := normalize.Source(src, normalize.Options{Tense: normalize.Past, Period: normalize.AddPeriod})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", out)
	// Output:
	// - Fixed lost bookings. (#1)
	// - kubectl plugins now load. (#2)
}

func TestCanonical(t *testing.T) {
	for text, want := range map[string]string{
		"Fixes the gate.":         "the gate",
		"Fixing the gate":         "the gate",
		"Bugfix: the gate":        "the gate",
		"**Fix** the gate…":       "the gate",
		"fix(gate): it sticks":    "gate: it sticks",
		"**Gate:** Fixed a jam":   "gate: a jam",
		"Gate: Fixed a jam":       "gate: a jam",
		"Fix":                     "fix",
		"Fixed-size buffers":      "fixed-size buffers",
		"Fixture files":           "fixture files",
		"Test ./...":              "test ./...",
		"Call f(args...)":         "call f(args...)",
		"Drop `max_size` and _x_": "drop max_size and x",
		"Call __init__":           "call __init__",
		"Delete *.go and *.md":    "delete *.go and *.md",
		"Tugs &amp; barges":       "tugs & barges",
		"Moor\n  late\n  - soon":  "moor late soon",
		"Cafe\u0301 “ＡＰＩ”":        `café "api"`,
		"Straße":                  "strasse",
		"10² tugs":                "10² tugs",
		"停泊。":                     "停泊",
		"caf\xe9":                 "caf\xe9",

		"* Read [the guide](https://example.com) ([#1](https://example.com/1), [@an...": "read the guide",
		"fix: backport #9, moor late": "moor late",
	} {
		if got := normalize.Canonical(text); got != want {
			t.Errorf("Canonical(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzCanonical(f *testing.F) {
	for _, seed := range append(hostile.Seeds(), "Ꭰꭰ", "**fix** _fix_ &amp;amp; (#1).", "- - [x] ｆｉｘ： a") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		once := normalize.Canonical(text)
		if twice := normalize.Canonical(once); twice != once {
			t.Fatalf("%q gives %q, and then %q", text, once, twice)
		}
	})
}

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
		{past, "Add a berth and remove a quay", ""},
		{past, "[Fix a jam](https://example.com)", ""},
		{normalize.Options{Tense: normalize.Present}, "Simplified the gate", "Simplifies the gate"},
		{normalize.Options{Tense: normalize.Imperative}, "Rewrote the gate", "Rewrite the gate"},
		{normalize.Options{Tense: normalize.Imperative}, "Deprecated flags are gone", ""},
		{add, "Moor `late` (#1) [SIG Docks]", "Moor `late`. (#1) [SIG Docks]"},
		{add, "Moor [late](https://example.com)", "Moor [late](https://example.com)."},
		{add, "Moor late (#1)\n  - or early", "Moor late. (#1)\n  - or early"},
		{add, "Moor late (#1).", ""},
		{add, "Moor at https://example.com", ""},
		{add, "Moor at ni...", ""},
		{add, "停泊", ""},
		{remove, "Moor late. (#1)", "Moor late (#1)"},
		{remove, "Moor late (#1).", "Moor late (#1)"},
		{remove, "Moor tugs, barges, etc.", ""},
		{remove, "Moor at ni...", ""},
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
	}
}

func TestSourceRefusesUnknownOptions(t *testing.T) {
	for _, opts := range []normalize.Options{{Tense: "future"}, {Period: "double"}} {
		if _, err := normalize.Source(nil, opts); err == nil {
			t.Errorf("%+v gives no error", opts)
		}
	}
}

func checkSettles(t *testing.T, name string, src []byte) {
	t.Helper()
	for _, opts := range []normalize.Options{{Tense: normalize.Past, Period: normalize.AddPeriod}, {Tense: normalize.Imperative, Period: normalize.RemovePeriod}} {
		once, err := normalize.Source(src, opts)
		if err != nil {
			return // JSON, or damaged UTF-16.
		}
		if twice, _ := normalize.Source(once, opts); !bytes.Equal(once, twice) {
			t.Errorf("%s: a second run with %+v changes the text", name, opts)
		}
	}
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
