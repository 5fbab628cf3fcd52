package dialect_test

import (
	"cmp"
	"testing"

	"github.com/notefold/notefold/internal/read/dialect"
)

// An empty result stands for the subject as it is.
func TestMendedSubject(t *testing.T) {
	for text, want := range map[string]string{
		"feat : add a horn":                           "feat: add a horn",
		"Fix (gate): close in frost":                  "Fix(gate): close in frost",
		"fix:close in frost":                          "fix: close in frost",
		"Feature - night sailings":                    "Feature: night sailings",
		"Feat/night sailings":                         "feat: night sailings",
		"ref(gate): close in frost":                   "**gate:** close in frost",
		"ref!: close in frost":                        "BREAKING CHANGE: close in frost",
		"Add a horn Signed-off-by: A <a@example.org>": "Add a horn",
		"fix(gate)!: close in frost":                  "",
		"Fix (#12): close in frost":                   "",
		"Fix/update the gate":                         "",
		"test::gate is now public":                    "",
		"docs:build now cleans first":                 "",
		"Fix -1 as a berth":                           "",
	} {
		if got := dialect.MendedSubject(text); got != cmp.Or(want, text) {
			t.Errorf("%q became %q", text, got)
		}
	}
}
