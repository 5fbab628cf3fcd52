package changelog

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/testing/hostile"
)

// A row is a changelog, with "|" for a line break, and what a test wants to read from it.
type row struct{ name, src, want string }

// check compares what show gives for each note of a row, joined by spaces.
func check(t *testing.T, show func(*Note) string, rows []row) {
	t.Helper()
	for _, r := range rows {
		var got []string
		for _, n := range Read("", strings.ReplaceAll(r.src, "|", "\n")).Notes {
			got = append(got, show(&n))
		}
		if strings.Join(got, " ") != r.want {
			t.Errorf("%s: got %q, want %q", r.name, got, r.want)
		}
	}
}

func orDash(s string) string {
	if s == "" {
		return "-"
	}
	return s
}

func TestReleases(t *testing.T) {
	check(t, func(n *Note) string { return orDash(n.Release) }, []row{
		{"dated line", "v2.1.0 - March 3, 2024||* a b", "2.1.0"},
		{"row of lines", "Unreleased||* a b||**2.1**||* c d||**2.0**||* e f", "Unreleased 2.1 2.0"},
		{"one undated line", "2.1||* a b", "-"},
		{"lines that name a tool", "Go 1.22||* a b||Go 1.21||* c d", "- -"},
		{"undated lines below a heading", "## 3.0||2.1||* a b||2.0||* c d", "3.0 3.0"},
		{"dated lines below a heading", "## 3.0|* a b||2.1 (2024-03-01)|* c d||2.0 (2024-01-01)|* e f", "3.0 2.1 2.0"},

		{"dated bullets", "* 7.1.4 (2024-08-30)|| * a b||* 7.1.3 (2024-07-26)|| * c d", "7.1.4 7.1.3"},
		{"bullets with notes below", "- 1.1|  - a b|- 1.0|  - c d", "1.1 1.0"},
		{"list of versions", "- 1.1|- 1.0|- a b", "- - -"},
		{"bullets below a heading", "## 3.0|- 1.1|  - a b|- 1.0|  - c d", "3.0 3.0"},

		{"whole numbers and a branch", "## main|- a b|## v2|- c d|## v1|- e f", "Unreleased 2 1"},
		{"branch alone", "## main|- a b", "-"},
		{"branch below a release", "## 2.0|- a b|## main|- c d|## 1.0|- e f", "2.0 - 1.0"},
		{"serial numbers", "## Sailing 12|- a b|## Sailing 11|- c d", "12 11"},
		{"one serial number", "## Sailing 12|- a b", "-"},
		{"numbers inside a release", "## 2.0|### Pier 1|- a b|### Pier 2|- c d", "2.0 2.0"},
		{"level that drifts", "## 2024-03-01|- a b|### 2024-01-01|- c d", "2024-03-01 2024-01-01"},
		{"date of the heading above", "## 2.0|## March 1, 2024|- a b", "2.0"},

		{"summary", "<details><summary>ui: 0.3.0</summary>||- a b|</details>||- c d", "0.3.0 -"},
		{"summary inside a release", "## 2.0|<details><summary>ui 0.3.0</summary>||- a b|</details>||- c d", "2.0 2.0"},
		{"package inside a release", "## 2.0|### ui-0.9.2|- a b", "2.0"},
		{"package with releases", "## 2.0|### ui-0.9.2|- a b|### ui-0.9.1 (2024-03-01)|- c d", "0.9.2 0.9.1"},
	})
}

func TestASeriesIsNoRelease(t *testing.T) {
	for src, want := range map[string]string{
		"# v2.3 Changelog|- [v2.3.1](#v231)|# v2.3.1":   "2.3.1",
		"# v2.3 Changelog|- a b|# v2.3.1":               "2.3 2.3.1",
		"## 2.3|### 2.3.1|## 2.2|### 2.2.0":             "2.3.1 2.2.0",
		"## 2.3|## 2.3.0-rc.1":                          "2.3 2.3.0-rc.1",
		"## 2.3||Released 2024-03-01||### 2.3.1":        "2.3 2.3.1",
		"# 2024|## 2.3.1|# 2023|## 2.3.0":               "2.3.1 2.3.0",
		"## 2024-03-01|### ui 2.3.1|- a b|### db 1.0.0": "2024-03-01",
	} {
		var got []string
		for _, r := range Read("", strings.ReplaceAll(src, "|", "\n")).Releases {
			got = append(got, r.Version)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q gives %q, want %q", src, got, want)
		}
	}
}

func TestATitleBetweenReleasesBelongsToNeither(t *testing.T) {
	for src, wantInRelease := range map[string]bool{
		"## 2.0|- a b|# History|## 1.0":              false,
		"## 2.0|- a b|# Notes|Back up first.|## 1.0": true,
		"## 2.0|- a b|# Fixed|## 1.0":                true,
	} {
		sections := Read("", strings.ReplaceAll(src, "|", "\n")).Sections
		if title := sections[len(sections)-2]; (title.Release != nil) != wantInRelease {
			t.Errorf("%q: %q stands in %+v", src, title.Title, title.Release)
		}
	}
}

func TestWalls(t *testing.T) {
	check(t, func(n *Note) string { return fmt.Sprint(n.Part) }, []row{
		{"label", "## 1.0|- a b||Desktop||- c d|## 0.9|- e f", "0 1 0"},
		{"label below another heading", "## 1.0|- a b|### Fixed|Desktop||- c d", "0 1"},
		{"label above the first list", "## 1.0|Desktop||- a b", "0"},
		{"prose", "## 1.0|- a b||Ports that run 0.9 should read the guide.||- c d", "0 0"},
		{"prose above a bare name", "## 1.0|- tides||These are now off in every port that we serve.||- tides", "0 1"},
		{"kind above a bare name", "## 1.0|- tides||FIXES:||- tides", "0 0"},
		{"announced code", "## 1.0|- a b||The tug planner now prints:||    berth||- c d", "0 0"},
		{"indented title", "## 1.0|- a b||Back up first.||    Desktop||- c d", "0 1"},
		{"rule", "## 1.0|- a b||---||- c d", "0 1"},
		{"rule above a heading", "## 1.0|- a b||---|### Fixed|- c d", "0 0"},
		{"version as a lazy line", "## 1.0|- a b|0.9|- c d", "0 1"},
		{"summary", "## 1.0|- a b|<details><summary>Desktop</summary>||- c d|</details>||- e f", "0 1 0"},
		{"summary of a kind", "## 1.0|- a b|<details><summary>Fixes</summary>||- c d|</details>", "0 0"},
		{"repeated release", "## 1.0|- a b|## 1.0|- c d", "0 1"},
		{"unknown heading among releases", "## 1.0|- a b|## Spring sailing|- c d", "0 1"},
		{"component above every release", "- a b|### Desktop|- c d", "0 0"},
		{"repeated unknown heading", "## Nightly|- a b|## Nightly|- c d", "0 1"},
		{"kinds beside unknown headings", "## Spring|## Fixed|- a b|## Winter|## Fixed|- c d", "1 2"},
		{"Debian", "kiln (1.2-1) unstable; urgency=low||  * a b||kiln (1.1-1) unstable; urgency=low||  * c d", "1 2"},
		{"heading in a bullet", "## 1.0|- a b|- ## Desktop|- c d", "0 1"},
		{"commit bodies", "- a b (abc1234)||* a b||- c d (abc1235)||* c d||- e f (abc1236)", "0 1 2 3 4"},
		{"one note added by hand", "- a b (abc1234)||* a b||- c d (abc1235)", "0 0 0"},
		{"labels beside their lists", "- **Removed**:|- a b|- **Added:**|- a b", "0 1 1 2"},
		{"colon above code", "- Run this:||```|a|```||- a b", "0 0"},
		{"empty comment", "## 1.0|- a b||<!-- -->||- c d", "0 1"},
		{"comment with words", "## 1.0|- a b||<!-- ask Ann -->||- c d", "0 0"},
		{"records", "- Period: all|- Details:|  - a b|- Period: all|- Details:|  - c d|- e f", "0 0 1 1 2"},
		{"label with equal details", "- Details:|  - a b|- Details:|  - a b", "0 0"},
		{"label in two lists", "- Details:|  - a b|### Fixed|- Details:|  - c d|- e f", "0 0 0"},
		{"note that returns with other details", "- Update tugs:|  - a b|- Update tugs:|  - c d", "0 0"},
		{"sub-bullets indented by one", "* a b| * c d|* e f| * c d| * g h|* i j", "0 0 1 1 1 2"},
		{"sub-bullets short of a number", "1. a b|  - c d|2. e f|  - c d", "0 0 1 1"},
		{"one bullet that slipped", "* a b| * c d|* e f", "0 0 0"},
		{"a slip in each of two lists", "* a b| * c d|* e f|### Fixed|* g h| * i j", "0 0 0 0 0"},
		{"groups with nested notes", "- Fixes|  - a b|- Features|  - c d", "0 0"},
		{"form feed", "* a b|\f|Winter|* c d", "0 2"},
	})
}

func TestComponents(t *testing.T) {
	check(t, func(n *Note) string { return orDash(strings.ReplaceAll(n.Component, " ", "_")) }, []row{
		{"tags", "## ui@2.0.0|- a b|## core@1.0.0|- c d", "ui core"},
		{"one product, renamed", "## Ferry 2.0|- a b|## Barge 1.0|- c d", "- -"},
		{"one product in two spellings", "## Ferry UI 2.0|- a b|## ferry-ui 2.0-rc.1|- c d", "- -"},
		{"a name that returns", "## Ferry 3.0|- a b|## Barge 2.0|- c d|## Ferry 1.0|- e f", "Ferry Barge Ferry"},
		{"one version twice", "## Ferry 2.0-rc.1|- a b|## Barge 2.0|- c d", "Ferry Barge"},
		{"a name beside none", "## Desktop 2.0|- a b|## 2.0|- c d", "Desktop -"},
		{"the file's own name", "# Ferry|## Ferry 2.0|- a b|## 2.0-rc.1|- c d", "- -"},
		{"a heading written twice", "## 2.0|## Ferry 2.0|- a b", "-"},
		{"packages in a release", "## 2.0|### ui 2.0|- a b|### core 2.0|- c d", "ui_2.0 core_2.0"},
		{
			"summaries around headings",
			"<details><summary>ui: 2.0</summary>||## 2.0|- a b|</details>|" +
				"<details><summary>db: 2.0</summary>||## 2.0|- c d|</details>",
			"ui db",
		},
		{"bullet of packages", "* `ui`, `core`|  * a b|  * c d", "ui,_core ui,_core"},
		{"bullet of a module", "* example.org/ui: v1.2.0|  * a b", "example.org/ui:_v1.2.0"},
	})
}

func TestListsThatRestate(t *testing.T) {
	show := func(n *Note) string {
		switch {
		case n.CommitList:
			return "commits"
		case n.Standing:
			return "standing"
		}
		return "-"
	}
	check(t, show, []row{
		{"commits", "## 1.0|### Commits|- a b|#### Docs|- c d|### Fixed|- e f", "commits commits -"},
		{"generated list alone", "# Changelog|## 1.0|### What's Changed|- a b", "-"},
		{
			"generated list after edited notes",
			"# Changelog|- a b|## 2.0|- c d|### What's Changed|- e f|## 1.0|### What's Changed|- g h",
			"- - commits commits",
		},
		{"pull requests after edited notes", "## 1.0|- a b|### Pull Requests|- c d", "- commits"},
		{"changes since", "# 1.0|## Breaking changes|- a b|## Changes since v0.9|- c d", "- -"},
		{"changelog since", "# 1.0|## Breaking changes|- a b|## Changelog since v0.9|- c d", "- -"},
		{"two generated lists", "## What's Changed|- a b|## New Contributors|- Ann|## What's Changed|- c d", "- -"},
		{"requirements", "## 1.0|### Requirements|- a b|#### Linux|- c d|#### Removed|- e f", "standing standing -"},
	})
}

func TestKindsBelowHighlightsAreHighlights(t *testing.T) {
	check(t, func(n *Note) string { return n.Section + ":" + string(n.FiledAs) }, []row{
		{"highlights", "# 1.0|## Highlights|### Added|- a b|## Added|- c d", "Highlights:added Added:added"},
	})
}

func TestARowKeepsItsOwnKind(t *testing.T) {
	const src = "## Breaking changes\n### ui\n| Commit | Type | Text |\n|-|-|-|\n| abc1234 | fix | moor late |\n"
	var kinds []string
	for _, n := range Read("", src).Notes {
		kinds = append(kinds, string(n.FiledAs))
	}
	if !slices.Equal(kinds, []string{"fixed"}) {
		t.Errorf("got %q", kinds)
	}
}

func TestRestructuredTextIsKnownByNameOrByEvidence(t *testing.T) {
	const roles = "1.0\n===\n\n- a b :pr:`1`\n- c d :pr:`2`\n"
	for _, c := range []struct {
		name, src string
		want      bool
	}{
		{"NEWS.RST", "- a b", true},
		{"NEWS", roles, true},
		{"NEWS", "# News\n" + roles, false},
		{"NEWS", "- a b :pr:`1` :pr:`2`", false},
	} {
		log := Read(c.name, c.src)
		got := len(log.Blocks) == 0 && len(log.Problems) == 1 && log.Problems[0].Cause == block.Unsupported
		if got != c.want {
			t.Errorf("%s with %q: got %t", c.name, c.src, got)
		}
	}
}

// structuralLines are the lines that open or close a section.
var structuralLines = []string{
	"", "", "- a b", "- c d", "  - e f", "- BUGFIXES", "* 1.1 (2024-03-01)", "v1.2 - 2024-03-02", "# Changelog",
	"# v2.3 Changelog", "## 2.3.1", "### ui 2.3.1", "## main", "## v2", "## Desktop", "### Fixed", "#### Commits",
	"## Contributors", "FIXES:", "These are gone:", "Desktop", "Read the guide.", "---", "<details>", "</details>",
	"<details><summary>ui: 2.0</summary>", "<details><summary><h2>Fixes</h2></summary>",
}

func TestSectionsFormATreeOverAllBlocks(t *testing.T) {
	const lines = 14
	for seed := range uint64(3000) {
		random := rand.New(rand.NewPCG(seed, 0))
		var src strings.Builder
		for range lines {
			src.WriteString(structuralLines[random.IntN(len(structuralLines))] + "\n")
		}
		checkTree(t, src.String())
		if seed < 300 {
			checkTree(t, string(hostile.Jumble(seed)))
		}
	}
}

func checkTree(t *testing.T, src string) {
	t.Helper()
	log := Read("", src)
	var blocks []block.Block
	var releases []*Release
	for i, s := range log.Sections {
		blocks = append(blocks, s.Blocks...)
		switch {
		case s.Opener != NoOpener && len(s.Blocks) == 0:
			t.Fatalf("section %d lacks its opener:\n%s", i, src)
		case s.Parent != nil && !log.Sections[i-1].isWithin(s.Parent):
			t.Fatalf("section %d is apart from its parent:\n%s", i, src)
		case s.Parent == nil && s.Release != nil:
			releases = append(releases, s.Release)
		}
	}
	if !slices.Equal(blocks, log.Blocks) || !slices.Equal(releases, log.Releases) {
		t.Fatalf("the sections do not cover the blocks and releases:\n%s", src)
	}
}
