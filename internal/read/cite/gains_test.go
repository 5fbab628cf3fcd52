package cite_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/cite"
)

func TestGains(t *testing.T) {
	for _, c := range []struct{ kept, other, want string }{
		{"Moor", "X (#12, @ann) [SIG Apps]", "Moor (#12, @ann) [SIG Apps]"},
		{"Moor (#12)", "X (#12)", "Moor (#12)"},
		{"Moor (#12)", "X (!12, c/d#12)", "Moor (#12, !12, c/d#12)"},
		{"Moor (#12)", "X ([c/d#12](USER/c/d/pull/12))", "Moor (#12, [c/d#12](USER/c/d/pull/12))"},
		{"Moor (c/d#12)", "X (#12)", "Moor (c/d#12, #12)"},
		{"Moor (!12)", "X ([#7](MERGE/7), #12)", "Moor (!12, [#7](MERGE/7), #12)"},
		{"Moor (GH-12)", "X (#13, !14)", "Moor (GH-12, GH-13, !14)"},
		{"Moor (#12)", "X ([#12](PULL/12))", "Moor ([#12](PULL/12))"},
		{"Moor ([#12])", "X ([#13](PULL/13), [#14](PULL/14))", "Moor ([#12], [#13], [#14](PULL/14))"},
		{"Moor ([#12](PULL/12))", "X ([#3](HUB/c/d/pull/3))", "Moor ([#12](PULL/12), [c/d#3](HUB/c/d/pull/3))"},
		{"Moor (#12)", "X ([HARB-1](JIRA/HARB-1))", "Moor (#12, [HARB-1](JIRA/HARB-1))"},
		{"Moor. JIRA/HARB-1", "X ([HARB-2](JIRA/HARB-2))", "Moor. JIRA/HARB-1, JIRA/HARB-2"},
		{"Moor by @ann in PULL/12", "X ([#13](PULL/13), @bo)", "Moor by @ann, @bo in PULL/12, PULL/13"},
		{"Moor (#12, @ann)", "X ([ann](USER/ann))", "Moor (#12, [@ann](USER/ann))"},
		{"Moor (#12)", "X ([ann](USER/ann))", "Moor (#12, [ann](USER/ann))"},
		{"Moor (#12)", "X (#13). Fixes #8 and #9", "Moor (#12, #13) (fixes #8, #9)"},
		{"Moor (#12), closes #8", "X (#13), closes #9", "Moor (#12, #13), closes #8 #9"},
		{"Moor (abc1234), closes #8", "X (#13)", "Moor (#13) (abc1234), closes #8"},
		{"Moor (#12)", "X (see issue #9)", "Moor (#12) (see issue #9)"},
		{"Moor. See issue #9.", "X (#14)", "Moor. See issue #9. (#14)"},
		{"Moor (refs #8)", "X (#13), refs #9", "Moor (refs #8, #9) (#13)"},
		{"Moor. PR #12", "X (PR #13)", "Moor. PR #12 #13"},
		{"Moor (#12)", "Allow circular references #13", "Moor (#12, #13)"},
		{"Moor (#12)", "X (cherry picked from commit 1234567)", "Moor (#12) (cherry picked from commit 1234567)"},
		{"Moor (#12) (Ann Lee)", "X (#13) (Cy Marsh)", "Moor (#12, #13) (Ann Lee, Cy Marsh)"},
		{"Moor (#12).", "X (abc1234)", "Moor (#12) (abc1234)."},
		{"Moor (#12)", "X [Issue #13](PULL/13)", "Moor (#12, [Issue #13](PULL/13))"},
		{"Moor ([#12][])", "X ([#13][])", "Moor ([#12][], [#13][])"},
		{"Moor [PR #12](PULL/12)", "X [PR #13](PULL/13)", "Moor [PR #12](PULL/12) [PR #13](PULL/13)"},
		{"Moor", "X ([`abc1234`](COMMIT/abc1234))", "Moor ([`abc1234`](COMMIT/abc1234))"},
		{"[#12](PULL/12) Moor (#12)", "[#13](PULL/13) X", "[#12](PULL/12) [#13](PULL/13) Moor (#12)"},
		{"Moor (#12) [SIG Apps]", "X (abc1234) [SIG Node]", "Moor (#12) (abc1234) [SIG Apps and Node]"},
		{"Moor (#12)", "1234567 fix: x", "Moor (#12) (commit 1234567)"},
		{"Moor (#12)", "X (c/d@abc1234)", "Moor (#12) (c/d@abc1234)"},
		{"abc1234 fix: moor", "1234567 fix: x", "abc1234 1234567 fix: moor"},
		{"#12, Moor - @ann", "#13, X - @bo", "#12, #13, Moor - @ann, @bo"},
		{"bug #12 Moor (ann)", "bug #13 X (bo, Cy Marsh)", "bug #12 #13 Moor (ann, bo, Cy Marsh)"},
		{"Moor (#12)", "bug #13 X (bo, Cy Marsh)", "Moor (#12, #13, @bo, contributed by Cy Marsh)"},
		{"moor - (abc1234) - Ann", "x - (abc5678) - Bo", "moor - (abc1234, abc5678) - Ann, Bo"},
		{"Moor (#12)", "x - (abc5678) - Bo", "Moor (#12, contributed by Bo) (abc5678)"},
		{"Moor (@ann)", "X (Bo Reed <bo@example.org>)", "Moor (@ann, Bo Reed <bo@example.org>)"},
		{"Moor ([ann](HUB/ann))", "X ([Cy Marsh](HUB/cy))", "Moor ([ann](HUB/ann), [Cy Marsh](HUB/cy))"},
		{"[Moor](PULL/12)", "[X](PULL/13)", "[Moor](PULL/12) ([#13](PULL/13))"},
		{"[Moor](PULL/12)", "X (@ann)", "[Moor](PULL/12) ([#12](PULL/12), @ann)"},
		{"Moor\n  - late", "X (#12)", "Moor (#12)\n  - late"},
		{"Moor (#12, [@an...", "X (#13, @bo)", "Moor (#12, #13, @bo)"},
	} {
		gains := read(c.kept).Gains(0)
		gains.Add(read(c.other).Citations...)
		got := gains.String()
		if got != links.Replace(c.want) {
			t.Errorf("%q with %q\n got %q\nwant %q", c.kept, c.other, got, links.Replace(c.want))
		}
		var cited cite.Set
		cited.Add(read(got).Citations...)
		for _, citation := range append(read(c.kept).Citations, read(c.other).Citations...) {
			if !cited.Covers(citation) {
				t.Errorf("%q is read without %+v", got, citation)
			}
		}
	}
}

func TestSetCoversOnlyWhatItSays(t *testing.T) {
	for held, other := range map[string]string{
		"#12":                     "!12",
		"!12":                     "#12",
		"c/d#12":                  "#12",
		"#13":                     "[#13](PULL/13)",
		"abc1234":                 "abc1235",
		"@bo":                     "[@bo](USER/bo)",
		"contributed by Bo Reed":  "Bo Reed <bo@example.org>",
		"[HARB-12](JIRA/HARB-12)": "[HARB-13](JIRA/HARB-13)",
		"[SIG Apps]":              "[SIG Apps and Node]",
	} {
		var set cite.Set
		set.Add(read("Moor (" + held + ")").Citations...)
		if !set.Covers(read("Moor (" + held + ")").Citations[0]) {
			t.Errorf("%s does not cover itself", held)
		}
		if set.Covers(read("Moor (" + other + ")").Citations[0]) {
			t.Errorf("%s covers %s", held, other)
		}
	}
}

func TestAppend(t *testing.T) {
	citations := read("X (#5, @bo)").Citations
	for text, want := range map[string]string{
		"Moor":                     "Moor (#5, @bo)",
		"Moor (#5)":                "Moor (#5, @bo)",
		"Rework #12":               "Rework #12 (#5, @bo)",
		"Moor\n- late (#6)":        "Moor (#5, @bo)\n- late (#6)",
		"Moor\n- late (#5, #6)":    "Moor (#5, @bo)\n- late (#5, #6)",
		"Moor\n[x]: https://e.org": "Moor (#5, @bo)\n[x]: https://e.org",
	} {
		if got := cite.Append(text, citations); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

// styles holds one note in each style, with N for a digit that tells its citations from another note's.
var styles = []string{
	"Moor late",
	"Moor late (#N)",
	"Moor late #N",
	"Moor late. (!N, c/d#N) @annN",
	"Moor late ([#N](PULL/N), [@annN](USER/annN)) [SIG AppsN]",
	"Moor late by @annN in PULL/N",
	"Moor late. PR [#N](PULL/N) by [@annN](USER/annN).",
	"Moor late ([#N](PULL/N)) ([abc123N](COMMIT/abc123N)), closes [#N0](PULL/N0)",
	"Moor late [[GH-N](PULL/N)]",
	"Moor late [#N]",
	"Moor late ([HARB-N](JIRA/HARB-N))",
	"Moor late. JIRA/HARB-N",
	"Moor late (c/d@abc123N)",
	"Moor late (cherry picked from commit abc123N)",
	"Moor late - ([abc123N](COMMIT/abc123N)) - Ann LeeN",
	"Moor late - (123456N) - annN",
	"Moor late [#N](PULL/N) ([Cy MarshN](HUB/cyN)).",
	"Moor late (#N) [tideN[bot]](HUB/apps/tideN)",
	"Moor late. Contributed by Ann LeeN.",
	"123456N Moor late (Ann LeeN <annN@example.org>)",
	"abc123N: Moor late (#N) (@annN)",
	"abc123N Moor late (#N) (Ann LeeN)",
	"\\[[`abc123N`](COMMIT/abc123N)] - Moor late (Ann LeeN) [#N](PULL/N)",
	"[#N](PULL/N) [`abc123N`](COMMIT/abc123N) Thanks [@annN](USER/annN)! - Moor late",
	"[HARB-N](JIRA/HARB-N) Moor late",
	"gh-N: Moor late",
	"Moor late. Fixes #N",
	"Moor late (abc123N)",
	"Moor late (see issue #N)",
	"Moor late (#N) (Ann LeeN)",
	"Moor late (#N; Ann LeeN)",
	"Moor late by @annN with @boN in PULL/N",
	"Moor late @[tideN[bot]](HUB/apps/tideN) (#N)",
	"Moor late ([merge request](a/b!N))",
	"[[#N](PULL/N)]: Moor late",
	"#N, Moor late - @annN",
	"bug #N Moor late (annN, Bo ReedN)",
}

func TestEachStyleGainsFromEachOther(t *testing.T) {
	for _, keptStyle := range styles {
		for _, otherStyle := range styles {
			kept, other := read(strings.ReplaceAll(keptStyle, "N", "1")), read(strings.ReplaceAll(otherStyle, "N", "2"))
			gains := kept.Gains(0)
			gains.Add(other.Citations...)
			got := read(gains.String())
			var cited cite.Set
			cited.Add(got.Citations...)
			isLost := func(c cite.Citation) bool { return !cited.Covers(c) }
			if got.Text != kept.Text || slices.ContainsFunc(slices.Concat(kept.Citations, other.Citations), isLost) {
				t.Errorf("%q is read as %q", gains.String(), summary(got))
			}
		}
	}
}

func FuzzGains(f *testing.F) {
	for i, style := range styles {
		f.Add(strings.ReplaceAll(style, "N", "1"), strings.ReplaceAll(styles[len(styles)-1-i], "N", "2"))
	}
	f.Fuzz(func(t *testing.T, keptBody, otherBody string) {
		kept := read(keptBody)
		if kept.TextStart > kept.TextEnd {
			t.Fatalf("the text runs from %d to %d", kept.TextStart, kept.TextEnd)
		}
		gains := kept.Gains(0)
		gains.Add(read(otherBody).Citations...)
		text := links.Replace(keptBody)[kept.TextStart:kept.TextEnd]
		if got := gains.String(); !kept.Cut && !strings.Contains(got, text) {
			t.Errorf("%q has lost the text %q", got, text)
		}
	})
}
