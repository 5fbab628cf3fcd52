package dialect_test

import (
	"testing"

	"github.com/notefold/notefold/internal/read/dialect"
)

// Each row has a text with a mark, and a close one without.
func TestMarks(t *testing.T) {
	for kind, rows := range map[dialect.Kind][][2]string{
		dialect.Breaking: {
			{"api!: take a berth", "Heads up!: take a berth"},
			{"feat(*)!: count in metres", "feat(*): count in metres"},
			{"Rename the flag (breaking)", "Rename the flag (non-breaking)"},
			{"Rename the flag (Breaking Change).", "Rename the flag [breaking](https://example.org)"},
			{"*(gate)* [**breaking**] Swing inwards", "Print `[breaking]` beside such notes"},
			{"**(SEMVER-MAJOR)** **gate**: swing inwards", "**(SEMVER-MINOR)** **gate**: swing inwards"},
			{"_Breaking_: count in metres", "Breaking ice no longer stalls the tug"},
			{"**BREAKING** Count in metres", "This is not a **breaking change**"},
			{"BREAKING CHANGE Count in metres", "Explain the BREAKING CHANGE footer"},
			{"Count in knots\n\nBREAKING-CHANGE: convert old limits", "Count in knots\n\nBreaking change: none"},
			{"Count in knots\n- Breaking: convert old limits", "Count in knots\n```\nBREAKING CHANGE: an example\n```"},
			{"Count in knots BREAKING CHANGE: convert old limits", "Read the `BREAKING CHANGE:` footer"},
			{":warning: Require a pilot", "Show ⚠️ beside a late ferry"},
		},
		dialect.Security: {
			{"build(deps): [security] bump clay", "build(deps): bump clay-security"},
			{"⬆️🔒 Bump clay", "⬆️ Bump clay"},
			{"Update clay to v2 [SECURITY]", "Read the [security] table of the settings"},
			{"**Security:** hash the passwords", "**security:** add a page"},
		},
	} {
		for _, row := range rows {
			if got := dialect.ReadLabels("", row[0]).Kind; got != kind {
				t.Errorf("%q is %q, want %q", row[0], got, kind)
			}
			if dialect.ReadLabels("", row[1]).Kind == kind {
				t.Errorf("%q is %q", row[1], kind)
			}
		}
	}
}

func TestABoldLabelUnderAHeading(t *testing.T) {
	for _, c := range []struct {
		heading dialect.Kind
		text    string
		want    dialect.Kind
	}{
		{dialect.Added, "**revert:** accept a range", dialect.Added},
		{dialect.Added, "*(remove)* Ask first", dialect.Added},
		{dialect.Fixed, "**Add:** survive an empty manifest", dialect.Fixed},
		{dialect.Other, "**remove:** split the reader", dialect.Other},
		{dialect.Added, "**Deprecated:** the pier flag", dialect.Deprecated},
		{dialect.Changed, "**Fix:** round the fare", dialect.Fixed},
		{dialect.Added, "**fix(gate):** close in frost", dialect.Fixed},
		{"", "**fix:** round the fare", dialect.Fixed},
	} {
		if got := dialect.ReadLabels(c.heading, c.text).Kind; got != c.want {
			t.Errorf("%q under %q is %q, want %q", c.text, c.heading, got, c.want)
		}
	}
}

func TestWithoutMachineMarks(t *testing.T) {
	for text, want := range map[string]string{
		"Moor [ci skip]":                  "Moor",
		"[skip ci] Moor":                  "Moor",
		"fix: [no ci] moor":               "fix: moor",
		"Moor [skip ci] [linux]":          "Moor [linux]",
		"Moor [ci skip] [skip netlify]":   "Moor",
		"Moor [ci skip]\n- late":          "Moor\n- late",
		"Honour [skip ci] in subjects":    "Honour [skip ci] in subjects",
		"Honour `[skip ci]`":              "Honour `[skip ci]`",
		"See [skip ci](https://ci.test/)": "See [skip ci](https://ci.test/)",
		"[skip ci]":                       "[skip ci]",
	} {
		if got := dialect.WithoutMachineMarks(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
