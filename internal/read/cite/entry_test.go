package cite_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/markup"
)

// links spells out the short forms that keep the tables readable.
var links = strings.NewReplacer(
	"PULL", "https://example.com/a/b/pull", "COMMIT", "https://example.com/a/b/commit", "USER", "https://example.com",
	"MERGE", "https://example.com/a/b/-/merge_requests", "JIRA", "https://example.com/browse", "HUB", "https://github.com",
)

// read reads a list item of a file that defines a few labels.
func read(body string) *cite.Entry {
	defs := markup.Definitions{}
	for label, url := range map[string]string{"#12": "PULL/12", "#13": "PULL/13", "12": "PULL/12", "@ann": "USER/ann"} {
		defs.Define(label, links.Replace(url))
	}
	e := new(cite.Entry)
	e.Read(links.Replace(body), len("- "), defs)
	return e
}

// summary returns "text | references @authors SIGs", and "cut" after that if the note is cut off.
func summary(e *cite.Entry) string {
	var changes, people []string
	for _, c := range e.Citations {
		switch {
		case c.Sort == cite.Author:
			people = append(people, "@"+c.Name)
		case c.Sort == cite.SIGs:
			people = append(people, strings.Join(cite.AppendSIGs(nil, c.Name), "+"))
		case c.Sort != cite.Number:
			changes = append(changes, c.Ref.Commit+c.Name)
		case c.Ref.MergeRequest:
			changes = append(changes, fmt.Sprint(c.Ref.Repo, "!", c.Ref.Number))
		default:
			changes = append(changes, fmt.Sprint(c.Ref.Repo, "#", c.Ref.Number))
		}
	}
	if _, textIsCut := cite.CutMark(e.Text); textIsCut || e.Cut {
		people = append(people, "cut")
	}
	return strings.Join(slices.Concat([]string{e.Text, "|"}, changes, people), " ")
}

type reading struct{ body, want string }

func checkReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		if got, want := summary(read(r.body)), links.Replace(r.want); got != want {
			t.Errorf("%q\n got %q\nwant %q", r.body, got, want)
		}
	}
}

func TestLeadsAndTrailers(t *testing.T) {
	checkReadings(t, []reading{
		{
			"Moor ([#12](PULL/12), [@ann](USER/ann)) [SIG Apps, API Machinery and Node]",
			"Moor | a/b#12 @ann Apps+API Machinery+Node",
		},
		{"Moor ([c/d#12](PULL/12), @ann)", "Moor | c/d#12 @ann"},
		{"Moor (#12, #13 #14) (#15)", "Moor | #12 #13 #14 #15"},
		{"Moor. #12 #13", "Moor. | #12 #13"},
		{"Moor [[GH-12](PULL/12)]", "Moor | a/b#12"},
		{`Moor [\#12](PULL/12) ([ann](USER/ann))`, "Moor | a/b#12 @ann"},
		{"Moor ([#12])", "Moor | a/b#12"},
		{"Moor by @ann in PULL/12", "Moor | a/b#12 @ann"},
		{"Moor by @tide[bot] in PULL/12", "Moor | a/b#12 @tide[bot]"},
		{"Moor. PR [#12](PULL/12) by [@ann](USER/ann).", "Moor. | a/b#12 @ann"},
		{"Moor ([#12](PULL/12) by [ann](USER/ann))", "Moor | a/b#12 @ann"},
		{"停泊，#12（by @ann）", "停泊 | #12 @ann"},
		{"Moor (#12) ([abc1234](COMMIT/abc1234)), closes #9", "Moor | #12 abc1234 #9"},
		{"Moor - ([abc1234](COMMIT/abc1234))", "Moor | abc1234"},
		{"Moor (cherry picked from commit abc1234)", "Moor | abc1234"},
		{"gh-12: Moor", "Moor | #12"},
		{"\\[[`abc1234`](COMMIT/abc1234)] - Moor", "Moor | abc1234"},
		{"Moor ([@ann][])", "Moor | @ann"},
		{"Moor. [#12](PULL/12) <span>(Also in 26)</span>", "Moor. <span>(Also in 26)</span> | a/b#12"},
		{"Moor (see #12)", "Moor | #12"},
		{"Moor (!12)", "Moor | !12"},
		{"[#12](PULL/12) Moor", "Moor | a/b#12"},
		{"[x] [#12](PULL/12) Moor", "Moor | a/b#12"},
		{"- Moor (#12)", "Moor | #12"},
		{"[#12](PULL/12) [`abc1234`](COMMIT/abc1234) Thanks [@ann](USER/ann)! - Moor", "Moor | a/b#12 abc1234 @ann"},
		{"abc1234: fix: moor (#12) (@ann)", "fix: moor | abc1234 #12 @ann"},
		{"[Moor late](PULL/12).", "[Moor late](PULL/12). | a/b#12"},
		{"[Moor late.][12]", "[Moor late.](PULL/12) | a/b#12"},
		{"fix: backport #9, moor (#12)", "fix: backport #9, moor | #12 #9"},
		{"Moor (#12)\n  Only at night.", "Moor\nOnly at night. | #12"},
		{"Moor (#12)\n  - at night (#13)", "Moor\n- at night (#13) | #12"},
		{"Moor:\n  - at night ([#12](PULL/12), [@ann](USER/ann))", "Moor:\n- at night | a/b#12 @ann"},
		{"Moor\n  ([#12](PULL/12),\n  [@ann](USER/ann))", "Moor | a/b#12 @ann"},
		{"Moor\n  ```\n  x\n  ``` ([#12](PULL/12), @ann)", "Moor\n```\nx\n``` | a/b#12 @ann"},
		{"Moor ([#12](PULL/12), [@ann](USER/ann)) at night", "Moor at night | a/b#12 @ann"},
		{"Undo the effect of #12 and #13 (#14)", "Undo the effect of #12 and #13 | #14"},
		{"Undo (#9) for tugs (#12)", "Undo (#9) for tugs | #12"},
		{"Mend nesting (@media) (#12)", "Mend nesting (@media) | #12"},
		{"Moor (#12, !12, c/d#12, c/d/e!12)", "Moor | #12 !12 c/d#12 c/d/e!12"},
		{"Moor ([#7](MERGE/7))", "Moor | a/b!7"},
		{"Moor (c/d@abc1234)", "Moor | abc1234"},
		{"Moor ([HARB-12](JIRA/HARB-12), #3)", "Moor | HARB-12 #3"},
		{"Moor. JIRA/HARB-12", "Moor. | HARB-12"},
		{"[HARB-12](https://tracker.example/HARB-12) Moor", "Moor | HARB-12"},
		{"Moor (#12), references #9", "Moor | #12 #9"},
		{"Mend some issues [#9]", "Mend some issues | #9"},
		{"* Moor (#12)", "Moor | #12"},
		{"Moor (#12, @ann)\n  - late (#13, @bo)", "Moor\n- late (#13, @bo) | #12 @ann"},
		{"Moor (#12)\n  - late (#13, @bo)", "Moor (#12)\n- late | #13 @bo"},
		{"Moor (#12, @ann)\n  - late (#13, @bo) [SIG Apps]", "Moor (#12, @ann)\n- late | #13 @bo Apps"},
		{"Moor\n  - early (#12)\n  - late (#13)", "Moor\n- early (#12)\n- late (#13) |"},
		{"Moor\n  - early\n  - late (#13)", "Moor\n- early\n- late | #13"},
		{"Moor\n  - early (#12)\n  - late (#13, @bo) [SIG Apps]", "Moor\n- early (#12)\n- late | #13 @bo Apps"},
		{"**Moor** (#12, [#13](PULL/13)). Tugs wait.", "**Moor** (#12, [#13](PULL/13)). Tugs wait. | #12 a/b#13"},
		{"**Moor** (#12 was late). Tugs wait.", "**Moor** (#12 was late). Tugs wait. |"},
		{"**Moor** late (#12). Tugs wait.", "**Moor** late (#12). Tugs wait. |"},
		{"Moor (as in the old #9) (#12)", "Moor (as in the old #9) | #12"},
		{"Moor. (Pull #12)", "Moor. | #12"},
		{"Allow circular references #12", "Allow circular references | #12"},
		{"[[#12]]: Moor (Postgres)", "Moor (Postgres) | a/b#12"},
		{"[**#12**](PULL/12) Moor", "Moor | a/b#12"},
		{"Moor (#12)\n  tugs wait", "Moor\ntugs wait | #12"},
		{"Moor. Fixes #11 (cherry-pick #12 for 1.0) (#13)", "Moor. | #11 #12 #13"},
		{"Moor (see #12 for 1.0) (#13)", "Moor (see #12 for 1.0) | #13"},
		{"[#12](PULL/12) Moor [@ann](USER/ann)", "Moor | a/b#12 @ann"},
		{"[#12](PULL/12) Moor for [@ann](USER/ann)", "Moor for [@ann](USER/ann) | a/b#12"},
		{"Moor [#12](PULL/12) / [#13](PULL/13)", "Moor | a/b#12 a/b#13"},
		{"Bind the key - (#5)", "Bind the key - | #5"},
		{"Undo &quot;Moor&quot; (#5)", "Undo &quot;Moor&quot; | #5"},
		{"Follow [@ann](USER/ann): [@tug](USER/tug). PR #5", "Follow [@ann](USER/ann): [@tug](USER/tug). | #5"},
		{"[Moor `#[late]` tugs][12]", "[Moor `#[late]` tugs](PULL/12) | a/b#12"},
		{"- Moor (#5)\n  - Sail", "- Moor\n- Sail | #5"},
	})
}

func TestGenerators(t *testing.T) {
	checkReadings(t, []reading{
		// goreleaser
		{"1234567 fix: moor", "fix: moor | 1234567"},
		{"1234567: moor (@ann)", "moor | 1234567 @ann"},
		{"0234567 Moor late", "Moor late | 0234567"},
		{"fix: moor (#12) (Ann Lee <ann@example.org>)", "fix: moor | #12 @Ann Lee"},
		// cocogitto
		{"moor - ([abc1234](COMMIT/abc1234)) - Ann van Lee", "moor | abc1234 @Ann van Lee"},
		{"moor - (1234567) - annlee, [@bo](USER/bo)", "moor | 1234567 @annlee @bo"},
		{"moor - (abc1234) - *annlee*", "moor | abc1234 @annlee"},
		// release-drafter
		{"Moor (#12) @ann", "Moor | #12 @ann"},
		{"Moor @tide[bot] (#12)", "Moor | #12 @tide[bot]"},
		{"Moor. @ann (#12)", "Moor. | #12 @ann"},
		{"Moor (#12) [tide[bot]](HUB/apps/tide)", "Moor | #12 @tide[bot]"},
		{"Moor @[tide[bot]](HUB/apps/tide) (#12)", "Moor | #12 @tide[bot]"},
		{"Moor (by @[tide[bot]](HUB/apps/tide) in #12)", "Moor | #12 @tide[bot]"},
		{"Allow @[media](USER/media) (#12)", "Allow @[media](USER/media) | #12"},
		// Symfony
		{"bug #12 [Gate] Moor (again) (ann, Bo Reed)", "[Gate] Moor (again) | #12 @ann @Bo Reed"},
		// PostgREST
		{"#12, #13, Moor late - @ann, @bo", "Moor late | #12 #13 @ann @bo"},
		// ESLint and Node.js
		{"abc1234 fix: moor (#12) (Ann C. Lee)", "fix: moor | abc1234 #12 @Ann C. Lee"},
		{"abc1234 fix: moor (#12) (tide[bot])", "fix: moor | abc1234 #12 @tide[bot]"},
		{"\\[[`abc1234`](COMMIT/abc1234)] - moor (late) (Ann Lee) [#12](PULL/12)", "moor (late) | abc1234 a/b#12 @Ann Lee"},
		// GitHub
		{"Moor by @ann with @Copilot in PULL/12", "Moor | a/b#12 @ann @Copilot"},
		{"Moor by [@ann](USER/ann) with [@bo](USER/bo) in PULL/12", "Moor | a/b#12 @ann @bo"},
		{"Replace @media with @container by @bo in PULL/12", "Replace @media with @container | a/b#12 @bo"},
		{"Replace @media with @container (#12)", "Replace @media with @container | #12"},
		// GitLab
		{"[Moor](a/b@abc1234) by @ann ([merge request](a/b!7))", "[Moor](a/b@abc1234) | a/b!7 abc1234 @ann"},
		{"[Moor](COMMIT/abc1234) ([Merge Request](MERGE/7))", "[Moor](COMMIT/abc1234) | a/b!7 abc1234"},
		{"Undo [the mooring](COMMIT/abc1234)", "Undo [the mooring](COMMIT/abc1234) |"},
		{"Label each new [merge request](MERGE/7) by @ann", "Label each new [merge request](MERGE/7) | @ann"},
		{"Moor ([merge request](docs/requests.md))", "Moor ([merge request](docs/requests.md)) |"},
		// Common Changelog
		{"Moor (#12) (Ann Lee)", "Moor | #12 @Ann Lee"},
		{"Moor ([`abc1234`](COMMIT/abc1234)) (Ann Lee, Cy Marsh)", "Moor | abc1234 @Ann Lee @Cy Marsh"},
		{"Moor (#12, #13; Ann Lee, Cy Marsh)", "Moor | #12 #13 @Ann Lee @Cy Marsh"},
		{"Mend it for [#12](PULL/12) (Ann Lee)", "Mend it for [#12](PULL/12) | @Ann Lee"},
		{"Moor (late) (Ann Lee)", "Moor (late) (Ann Lee) |"},
		{"Moor (#12) (Breaking Change)", "Moor (#12) (Breaking Change) |"},
		{"Moor (#12) (Ubuntu)", "Moor (#12) (Ubuntu) |"},
		// By hand
		{"Moor. [#12](PULL/12) ([Cy Marsh](HUB/cy)).", "Moor. | a/b#12 @cy"},
		{"Moor. Contributed by Ann Lee in #12.", "Moor. | #12 @Ann Lee"},
		{"Moor (#12, contributed by annlee)", "Moor | #12 @annlee"},
	})
}

func TestCutTrailers(t *testing.T) {
	checkReadings(t, []reading{
		{"Moor ([#12](PULL/12), [@an...", "Moor | a/b#12 cut"},
		{"Moor ([#12](PULL/12), [@ann](USER/ann))...", "Moor | a/b#12 @ann cut"},
		{"Moor ([#12](PULL/12), @ann) [SIG Apps, No…", "Moor | a/b#12 @ann Apps cut"},
		{"Moor ([#12](https://exa", "Moor | #12 cut"},
		{"Moor ([#123...", "Moor | cut"},
		{"Moor at ni… (#12)", "Moor at ni… | #12 cut"},
	})
}

// Each of these ends or opens like a citation, and would merge with another change if it were read as one.
func TestWhatStaysText(t *testing.T) {
	for _, body := range []string{
		"Undo the effect of #12",
		"Mend a fault introduced in PULL/12",
		"#12 broke the gate",
		"Support @media",
		"Update the digest to 7918f67",
		"Paint it (#000)",
		"Escape it (&#35;)",
		"Test ./...",
		"Read [the guide](https://example.com/guide)",
		"#12, which broke the gate, is undone",
		"c/d@abc1234 is pinned",
		"[[#9] and more] Moor",
		"bug #12 is back (again)",
		"1048576 bytes are the limit",
		"20240301: Moor late",
		"Raise the limit (1048576)",
		"Sign it (HARB-12)",
		"Sign it ([SHA-256](https://example.com/wiki/SHA-256))",
		"Mend what came with [HARB-12](JIRA/HARB-12)",
		"Retry uploads (Harbour Drive)",
		"Retry uploads ([Harbour Drive](https://example.com/drive))",
		"Allow commands (contributed by extensions)",
		"List what was contributed by Other Tools",
		"Allow a new rule - @container",
		"Paint it (`#123`)",
		"Moor late\n- Updated by [Ann Lee](HUB/ann).",
		"Moor late\n- Added by [Ann Lee](HUB/ann) in [#12](PULL/12).",
		"Moor in step with [#9]",
		"Mend a crash reported by @ann",
		"Moor. Thanks to [Ann Lee](HUB/ann)\nfor the idea",
		"Rename it\n\n    ref: PULL/12",
	} {
		e := read(strings.ReplaceAll(body, "\n", "\n  "))
		if e.Text != links.Replace(body) || len(e.Citations) > 0 {
			t.Errorf("%q reads as %q", body, summary(e))
		}
	}
	checkReadings(t, []reading{
		{"Allow a nested @media (#12)", "Allow a nested @media | #12"},
		{"Allow a nested [@media](HUB/media) (#12)", "Allow a nested [@media](HUB/media) | #12"},
		{"Drop stale count() references (#12)", "Drop stale count() references | #12"},
		{"V8: cherry-pick abc1234 (#12)", "V8: cherry-pick abc1234 | #12"},
		{"Moor. Details: PULL/9 (#12)", "Moor. Details: PULL/9 | #12"},
		{"Warn if not moored by @ann in PULL/12", "Warn if not moored | a/b#12 @ann"},
		{"Undo c/d[#9](PULL/9) (#12)", "Undo c/d[#9](PULL/9) | #12"},
		{"Drop builds by @tide[bot] (#12)", "Drop builds | #12 @tide[bot]"},
		{"Skip checks for @tide[bot] (#12)", "Skip checks for @tide[bot] | #12"},
		{"abc1234 Retry uploads (Harbour Drive)", "Retry uploads (Harbour Drive) | abc1234"},
		{"Retry uploads (#12) (Harbour Drive)", "Retry uploads (#12) (Harbour Drive) |"},
		{"abc1234 Moor (#12) (Windows only)", "Moor (#12) (Windows only) | abc1234"},
	})
}

func TestWithoutBackports(t *testing.T) {
	for text, want := range map[string]string{
		"Backport #9 to release-1.2: moor": "moor",
		"moor (cherry-pick of !9)":         "moor",
		"[1.x] Backport #9 to 1.x":         "[1.x] Backport #9 to 1.x",
		"backport #9 to tugs":              "to tugs",
		"Backport the mooring":             "Backport the mooring",
	} {
		if got := cite.WithoutBackports(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestReadRow(t *testing.T) {
	var e cite.Entry
	if !e.ReadRow(`| abc1234 | fix | moor a \| b (#12) |`, nil) {
		t.Fatal("the row is not read")
	}
	if got := summary(&e); got != `moor a \| b | abc1234 #12` || !slices.Equal(e.Cells, []string{"fix"}) {
		t.Errorf("got %q and the cells %q", got, e.Cells)
	}
	if e.ReadRow("| harbour.tar.gz | a large file |", nil) {
		t.Error("a row without a reference is read")
	}
}

func TestParenthesesAfterAnOpeningCommit(t *testing.T) {
	const commit = "[`abc1234`](COMMIT/abc1234)"
	checkReadings(t, []reading{
		{commit + "([#12](PULL/12)) Moor", "Moor | abc1234 a/b#12"},
		{commit + " ([#12](PULL/12) by [@ann](HUB/a/b/../../ann)) Moor", "Moor | abc1234 a/b#12 @ann"},
		{commit + " ([#12](PULL/12), #13 by @ann, @bo) Moor", "Moor | abc1234 a/b#12 #13 @ann @bo"},
		{commit + "([#12](PULL/12)) Moor (Google Drive)", "Moor (Google Drive) | abc1234 a/b#12"},
		{commit + " (#12 again) Moor", "(#12 again) Moor | abc1234"},
		{commit + " (@media) Moor", "(@media) Moor | abc1234"},
	})
}
