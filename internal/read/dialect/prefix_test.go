package dialect_test

import (
	"testing"

	"github.com/notefold/notefold/internal/read/dialect"
)

func TestReadPrefix(t *testing.T) {
	for labels, want := range map[string]dialect.Prefix{
		"fix(store): ":          {Kind: dialect.Fixed, Scope: "store"},
		"feat!: ":               {Kind: dialect.Breaking},
		"revert: fix: ":         {Kind: dialect.Reverted},
		"docs: ":                {Kind: dialect.Docs, Type: "docs"},
		"**docs:** ":            {Scope: "docs"},
		"**store: ** ":          {Scope: "store"},
		"(**store**) ":          {Scope: "store"},
		"[BUGFIX] `store`: ":    {Kind: dialect.Fixed, Scope: "store"},
		"[cranes][tides] ":      {Scope: "cranes, tides"},
		"[release-1.2] store: ": {Scope: "store"},
		"ACTION REQUIRED: ":     {Urgent: true},
		":bug: ":                {Kind: dialect.Fixed},
		"✨\uFE0F ":              {Kind: dialect.Added},
	} {
		want.End = len(labels)
		if got := dialect.ReadPrefix(labels + "moor late"); got != want {
			t.Errorf("%q: got %+v, want %+v", labels, got, want)
		}
	}
}

func TestASentenceIsNoPrefix(t *testing.T) {
	for _, text := range []string{
		"Fix the crash: details", "The gate: details", "if fare: none is set", "Tugs moor late now: details",
		"[a guide](https://example.com): details", "Read `a: b` now", "store:moor", ":", "",
	} {
		if got := dialect.ReadPrefix(text); got != (dialect.Prefix{}) {
			t.Errorf("%q: got %+v", text, got)
		}
	}
}
