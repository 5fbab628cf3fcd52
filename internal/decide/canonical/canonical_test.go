package canonical_test

import (
	"testing"

	"github.com/notefold/notefold/internal/decide/canonical"
)

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"Fixes the gate.":         "the gate",
		"Fixing the gate":         "the gate",
		"Bugfix: the gate":        "the gate",
		"**Fix** the gate…":       "the gate",
		"fix(gate): it sticks":    "gate: it sticks",
		"**Gate:** Fixed a jam":   "gate: a jam",
		"Gate: Fixed a jam":       "gate: a jam",
		"**Moor late ** now":      "moor late now",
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
		if got := canonical.Text(text); got != want {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}
