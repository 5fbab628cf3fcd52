package dialect_test

import (
	"testing"

	"github.com/notefold/notefold/internal/read/dialect"
)

func TestKindOfText(t *testing.T) {
	for text, want := range map[string]dialect.Kind{
		"Add night sailings":                   dialect.Added,
		"gate: adds a second hinge":            dialect.Added,
		"Support night sailings":               dialect.Added,
		"Support for the old ledger ends":      "",
		"Fixed a leak in the pump":             dialect.Fixed,
		"Fix for a leak in the pump":           dialect.Fixed,
		"Fixed-size buffers hold the readings": "",
		"Don't sail in fog":                    dialect.Fixed,
		"fix: add a missing lock":              dialect.Fixed,
		"Removed the paper tickets":            dialect.Removed,
		"Removed berths that are too short":    dialect.Removed,
		"Removed berths are now hidden":        "",
		"Deprecate the pier flag":              dialect.Deprecated,
		"Document winter tariffs":              dialect.Docs,
		"Document titles are now bold":         "",
		"Speed up the crane":                   dialect.Performance,
		"Speed limits differ by pier":          "",
		"Bump the pottery group":               dialect.Dependencies,
		"Temporarily disable the horn":         dialect.Changed,
		"Log each crossing":                    dialect.Changed,
		"Log lines wrap":                       "",
		"`add` takes a berth":                  "",
		"":                                     "",
	} {
		if got := dialect.KindOfText(text); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}
