package dedupe_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// A combineCase has files, with "|" for each line break, and what the list and its diagnostics must have and lack.
type combineCase struct {
	files      []string // Each may open with "name=".
	sel        dedupe.Selection
	net        bool
	has, lacks []string
}

func (c combineCase) run(t *testing.T) {
	t.Helper()
	var files []notes.File
	for _, file := range c.files {
		name, text, named := strings.Cut(file, "=")
		if !named {
			name, text = "", file
		}
		files = append(files, notes.File{Name: name, Data: []byte(strings.ReplaceAll(text, "|", "\n"))})
	}
	list, combination, err := dedupe.Combine(files, c.sel, dedupe.Options{Net: c.net})
	if err != nil {
		t.Fatal(err)
	}
	got := strings.ReplaceAll(string(list), "\n", "|")
	for _, d := range combination.Diagnostics {
		got += "[" + d.Code + "] " + d.Message
	}
	for _, want := range c.has {
		if !strings.Contains(got, want) {
			t.Errorf("%s\nlacks %q", got, want)
		}
	}
	for _, unwanted := range c.lacks {
		if strings.Contains(got, unwanted) {
			t.Errorf("%s\nhas %q", got, unwanted)
		}
	}
}

func upgradeFrom(from, to string) dedupe.Selection {
	return dedupe.Selection{Upgrade: true, From: from, To: to}
}

func TestUpgradeReleases(t *testing.T) {
	const (
		lock = "- Lock the kiln door while the chamber is hot"
		end  = "## 1.2.0 (2025-03-01)|- Add a timer|"
	)
	for name, c := range map[string]combineCase{
		"a backport": {
			files: []string{"## 1.1.0|" + lock + " (#8)|## 1.0.1|" + lock + " (#9)"},
			sel:   upgradeFrom("1.0.1", "1.1.0"), lacks: []string{"kiln"},
		},
		"a backport to an older line": {
			files: []string{"## 1.2.0|" + lock + " (#8)|## 1.1.0|- Add a timer|## 1.0.1|" + lock + " (#8)"},
			sel:   upgradeFrom("1.1.0", "1.2.0"), has: []string{"**1.2.0:** Lock"},
		},
		"a backport that was reverted": {
			files: []string{"## 1.1.0|" + lock + " (#8)|## 1.0.2|- Revert #9 (#10)|## 1.0.1|" + lock + " (#9)"},
			sel:   upgradeFrom("1.0.2", "1.1.0"), has: []string{"kiln"},
		},
		"patches before and after": {
			files: []string{end + "## 1.1.2 (2025-03-02)|- Mend the fan|## 1.1.1 (2025-03-01)|- Mend the shelf"},
			sel:   upgradeFrom("1.1.0", "1.2.0"), has: []string{"shelf", "[removed] left out 1.1.2"}, lacks: []string{"fan"},
		},
		"a plain range": {
			files: []string{end + "## 1.1.2 (2025-03-02)|- Mend the fan"},
			sel:   dedupe.Selection{From: "1.1.0", To: "1.2.0"}, has: []string{"- Mend the fan"},
		},
		"an undated patch": {
			files: []string{end + "## 1.1.1|- Mend the shelf|## 1.1.0|- Add a shelf"},
			sel:   upgradeFrom("1.0.0", "1.2.0"), has: []string{"Mend the shelf"}, lacks: []string{"[left]"},
		},
		"an undated patch in another file": {
			files: []string{end, "## 1.1.1|- Mend the shelf|## 1.1.0|- Add a shelf"},
			sel:   upgradeFrom("1.0.0", "1.2.0"), has: []string{"Mend the shelf", "[left] the list has 1.1.1,"},
		},
		"a numbering that started again": {
			files: []string{end + "## 1.1.0 (2025-01-01)|- Fire|## 0.1.0 (2024-01-01)|- Glaze|## 1.2.0 (2020-01-01)|- Add a fan"},
			sel:   upgradeFrom("1.1.0", "1.2.0"), has: []string{"timer", "left out 1.2.0, which came before"}, lacks: []string{"fan"},
		},
		"a slip in a year": {
			files: []string{end + "## 1.1.1 (2015-02-01)|- Add a fan|## 1.1.0 (2025-01-01)|- Fire"},
			sel:   upgradeFrom("1.1.0", "1.2.0"), has: []string{"timer", "fan"},
		},
		"a date with its month in letters": {
			files: []string{end + "## 1.1.1 (2025-Apr-2)|- Mend the fan"},
			sel:   upgradeFrom("1.1.0", "1.2.0"), has: []string{"left out 1.1.1"}, lacks: []string{"fan"},
		},
		"a warning in a pre-release": {
			files: []string{end + "## 1.2.0-rc.1||Expect breaking changes.||- Add a fan"},
			sel:   upgradeFrom("1.1.0", "1.2.0"), has: []string{"Expect", "written for a pre-release"},
		},
		"a warning in the pre-release at the end": {
			files: []string{end + "## 1.2.0-rc.1||Expect breaking changes.||- Add a fan"},
			sel:   upgradeFrom("1.1.0", "1.2.0-rc.1"), has: []string{"Expect"}, lacks: []string{"written for"},
		},
		"a file without dates": {
			files: []string{"## 1.2.0|- Add a timer|## 1.1.1|- Mend the shelf|## 1.1.0|- Add a shelf"},
			sel:   upgradeFrom("1.0.0", "1.2.0"), has: []string{"Mend the shelf"}, lacks: []string{"[left]"},
		},
		"a patch above the end in a file without dates": {
			files: []string{"## 1.1.2|- Mend the fan|## 1.2.0|- Add a timer|## 1.1.1|- Mend the shelf|## 1.1.0|- Add a shelf|## 1.0.0|- Fire"},
			sel:   upgradeFrom("1.0.0", "1.2.0"), has: []string{"[left] the list has 1.1.2, which"},
		},
		"an undated patch after a later one": {
			files: []string{end + "## 1.1.2|- Mend the fan|## 1.1.1 (2025-04-01)|- Mend the shelf"},
			sel:   upgradeFrom("1.1.0", "1.2.0"), lacks: []string{"Mend", "[left]"},
		},
		"a later minor of an older major": {
			files: []string{"## 2.0.0 (2025-01-01)|- Add a fan|" + end},
			sel:   upgradeFrom("1.1.0", "2.0.0"), has: []string{"fan"}, lacks: []string{"timer"},
		},
		"another product's dates": {
			files: []string{"a.md=# @kiln/ui|" + end, "b.md=# @kiln/core|## 1.2.0 (2025-06-01)|- Add a fan|## 1.1.1 (2025-04-01)|- Mend the shelf"},
			sel:   upgradeFrom("1.1.0", "1.2.0"), has: []string{"shelf"},
		},
		"an end that is not there": {
			files: []string{end}, sel: upgradeFrom("1.1.0", "1.3.0"), has: []string{"[no-version] no file has the release 1.3.0"},
		},
		"pre-releases": {
			files: []string{"## 1.3.0-rc.1|- Add a fan|" + end + "## 1.2.0-rc.1|- Add a shelf"},
			sel:   upgradeFrom("1.1.0", ""), has: []string{"**1.2.0-rc.1:** Add a shelf", "**1.3.0-rc.1:** Add a fan"},
		},
		"changed behaviour first": {
			files: []string{"## 1.2.0||BUG FIXES:||- Mend the fan||CHANGES:||- Count in Celsius"},
			sel:   upgradeFrom("1.1.0", "1.2.0"), has: []string{"## Changed||- **1.2.0:** Count in Celsius||## Fixed"},
		},
		"builds": {
			files: []string{"## 1.2.0+k2|- Add a fan|## 1.2.0+k1|- Add a shelf|## 1.1.0+k1|- Add a timer"},
			sel:   dedupe.Selection{From: "1.1.0", To: "1.2.0"}, has: []string{"fan", "shelf"}, lacks: []string{"timer"},
		},
	} {
		t.Run(name, c.run)
	}
}

func TestUpgradeProse(t *testing.T) {
	for name, c := range map[string]combineCase{
		"steps stay with their sentence": {
			files: []string{"## 1.1.0|### Upgrading|Do this first:||1. Stop the kiln|2. Run:||```|kiln up|```|### Fixed|- Mend the fan"},
			has:   []string{"### 1.1.0||#### Upgrading||Do this first:||1. Stop the kiln|2. Run:||```|kiln up|```||## Fixed"},
			lacks: []string{":** Stop"},
		},
		"a warning takes its neighbours": {
			files: []string{"## 1.1.0|You must [convert][c] the ledger.||It takes an hour.||- Mend the fan||[c]: https://e.example"},
			has:   []string{"You must [convert](https://e.example) the ledger.||It takes an hour.||## Changed||- **1.1.0:** Mend"},
		},
		"a release that is not compatible": {
			files: []string{"## 1.1.0|It is not fully backwards compatible.||### Fixed|- Mend the fan"}, has: []string{"not fully"},
		},
		"other prose stays behind": {
			files: []string{"## 1.1.0|A small release.||- Mend the fan"}, lacks: []string{"small", "Before"},
		},
		"prose of a release that From has": {
			files: []string{"## 1.1.0|- Mend the fan|## 1.0.0|You must convert the ledger."}, lacks: []string{"ledger"},
		},
		"repeated prose": {
			files: []string{"## 1.2.0|You must rest.|## 1.1.0|You must rest."},
			has:   []string{"### 1.1.0, 1.2.0||You must rest.|"}, lacks: []string{"### 1.2.0"},
		},
		"advice in bullets": {
			files: []string{"## 1.1.0|### Migration guide|- Rename the ledger"}, has: []string{"#### Migration guide||- Rename"},
		},
		"a fence that is never closed": {
			files: []string{"## 1.1.0|### Breaking changes|Read this.||```sh||- Count in Celsius"}, has: []string{"|\\```sh|"},
		},
	} {
		c.sel = upgradeFrom("1.0.0", "")
		t.Run(name, c.run)
	}
}

func TestCombineNet(t *testing.T) {
	for name, c := range map[string]combineCase{
		"bots' wordings": {
			files: []string{"- fix(deps): update all non-major dependencies|- feat: bump the go group with 2 updates|- fix: update the map"},
			has:   []string{"## Fixed||- Update the map||## Dependencies||- Update all", "|- Bump the go"},
		},
		"a bump that mends a hole": {
			files: []string{"- fix(deps): update clay to v1.1.0 for CVE-2031-1"}, has: []string{"## Security"},
		},
		"a revert of what From has": {
			files: []string{`## 1.1.0|- Add a map|- Revert "Add a map"|## 1.0.0|- Add a map`},
			sel:   dedupe.Selection{From: "1.0.0"}, has: []string{"Revert"},
		},
		"a revert before its change": {
			files: []string{`## 1.2.0|- Add a map|## 1.1.0|- Revert "Add a map"`}, has: []string{"Revert", "- Add a map"},
		},
		"a later release that goes down": {
			files: []string{"## 1.2.0|- Update clay to 1.1.0|## 1.1.0|- Update clay to 1.2.0"}, has: []string{"to 1.1.0", "to 1.2.0"},
		},
		"a final that repeats its pre-releases": {
			files: []string{"## 2.0.0|- Bump clay to 1.1.0 (#1)|## 2.0.0-rc.2|- Bump clay to 1.2.0 (#2)|" +
				"## 2.0.0-rc.1|- Bump clay to 1.1.0 (#1)"},
			has: []string{"to 1.2.0 (#1, #2)"}, lacks: []string{"to 1.1.0"},
		},
		"a release commit in a log": {
			files: []string{"- Add a map (#1)|- release: v1.0.1|- Revert #1 (#2)"}, lacks: []string{"map"},
		},
		"one subject on both sides of a release commit": {
			files: []string{"- Draw the deck plan in colour|- Version 1.0.1|- Draw the deck plan in colour"},
			lacks: []string{"colour|- Draw"},
		},
		"a wall": {
			files: []string{"## 1.0.0|- Bump clay to 1.1.0||Desktop||- Bump clay to 1.2.0"}, has: []string{"to 1.1.0", "to 1.2.0"},
		},
		"copies in doubt": {
			files: []string{`- Add a map (#1)|- Add a map (#2)|- Revert "Add a map" (#3)`}, has: []string{"(#1)", "(#2)"},
		},
	} {
		c.net = true
		t.Run(name, c.run)
	}
}

func TestCombineKindsAndPackages(t *testing.T) {
	const mixed = "- fix: mend the fan|- A map for each deck|- ACTION REQUIRED: rename the ledger"
	const map1 = "## 1.0.0|- Draw the deck plan in colour"
	for name, c := range map[string]combineCase{
		"other": {
			files: []string{mixed}, sel: dedupe.Selection{Kinds: []notes.Kind{notes.Other}},
			has: []string{"map"}, lacks: []string{"fan"},
		},
		"breaking": {
			files: []string{mixed}, sel: dedupe.Selection{Kinds: []notes.Kind{notes.Breaking}},
			has: []string{"ledger"}, lacks: []string{"fan", "map"},
		},
		"folders":     {files: []string{"ui/C.md=" + map1, "core/C.md=" + map1}, has: []string{"**ui:** Draw", "**core:** Draw"}},
		"branches":    {files: []string{"release-1.0/C.md=" + map1, "v2/C.md=" + map1}, lacks: []string{"**"}},
		"one package": {files: []string{"a.md=# @port/ui|" + map1, "b.md=# @port/ui|" + map1}, lacks: []string{"**"}},
	} {
		t.Run(name, c.run)
	}
}

func TestCombineKeepsLongFootnotes(t *testing.T) {
	footnote := "[^1]: " + strings.Repeat("heavy ", 500) + "lorries"
	combineCase{
		files: []string{"- Weigh the cargo[^1]|- Count the axles[^1]||" + footnote},
		has:   []string{"axles[^1]||" + footnote + "|"},
	}.run(t)
}

func TestCombineStatesRequirementsOnce(t *testing.T) {
	const requirements = "### Requirements|- A kiln with a three-phase supply|"
	combineCase{
		files: []string{"## 1.2.0|" + requirements + "## 1.1.0|" + requirements},
		sel:   upgradeFrom("1.0.0", ""), has: []string{"**1.1.0, 1.2.0:**"},
	}.run(t)
}

func TestUnknownKind(t *testing.T) {
	_, _, err := dedupe.Combine(nil, dedupe.Selection{Kinds: []notes.Kind{"fixes"}}, dedupe.Options{})
	if err == nil || !strings.Contains(err.Error(), "deprecated, added, fixed") {
		t.Errorf("got %v, want an error that lists the kinds", err)
	}
}

func TestUpgradeIgnoresLineEnds(t *testing.T) {
	const text = "## 1.1.0\n\nYou must convert\nthe ledger:\n\n```\nkiln up\n```\n\n- Mend the fan\n"
	listOf := func(text string) string {
		list, _, err := dedupe.Combine([]notes.File{{Data: []byte(text)}}, upgradeFrom("1.0.0", ""), dedupe.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return string(list)
	}
	if diff := cmp.Diff(listOf(text), listOf("\uFEFF"+strings.ReplaceAll(text, "\n", "\r\n"))); diff != "" {
		t.Error(diff)
	}
}

func TestADayAmongNumberedReleases(t *testing.T) {
	const file = "## 1.1.0 - 2031-05-01|- Add maps|## 1.0.0 - 2031-04-02|- Add oars|## 2031-03-01|- Add tugs|"
	for _, c := range []combineCase{
		{files: []string{file}, sel: dedupe.Selection{From: "1.0.0"}, has: []string{"maps"}, lacks: []string{"tugs"}},
		{files: []string{file}, sel: dedupe.Selection{To: "1.0.0"}, has: []string{"oars", "tugs"}},
		{files: []string{"## 2031-06-01|- Add buoys|" + file}, sel: dedupe.Selection{From: "1.1.0"}, has: []string{"buoys"}},
	} {
		c.run(t)
	}
}

func TestSubjectsKeepTheirWords(t *testing.T) {
	for subject, want := range map[string]string{
		"fix: re-enable the gate":                                "Fixed||- Re-enable the gate|",
		"fix!(gate): close in frost":                             "Breaking Changes||- **gate:** Close in frost|",
		"feat: drop the horn BREAKING CHANGE: the bell is gone":  "- Drop the horn. The bell is gone|",
		"feat: drop the horn. BREAKING CHANGE: the bell is gone": "- Drop the horn. The bell is gone|",
		"Upgrade clay to 5.0 and allow wide berths":              "## Added|",
		"Upgrade clay to 5.0 and fix lints":                      "## Dependencies|",
		"deps: clay@2.0.0 (#3)|- deps: clay@2.1.0 (#5)":          "Dependencies||- `clay@2.1.0` (#3, #5)|",
		"deps: clay@2.0.0":                                       "- `clay@2.0.0`|",
		"chore: ferry@2.0.0 (#3)|- chore: ferry@2.1.0 (#5)":      "`ferry@2.0.0` (#3)|",
	} {
		combineCase{files: []string{"- " + subject}, net: true, has: []string{want}}.run(t)
	}
}

func TestARegressionIsSaid(t *testing.T) {
	combineCase{
		files: []string{"## 1.1.0|### Bug Fixes|- **sync:** [regression] load the fares"},
		sel:   upgradeFrom("1.0.0", ""), has: []string{"[regression] load"},
	}.run(t)
}

func TestChangelogensFeatures(t *testing.T) {
	for title, want := range map[string]string{"🚀 Enhancements": "## Added|", "Enhancements": "## Changed|"} {
		combineCase{files: []string{"## 1.1.0|### " + title + "|- Night sailing"}, has: []string{want}}.run(t)
	}
}

func TestChoresAroundTheRepository(t *testing.T) {
	combineCase{
		files: []string{"- chore: add FUNDING.yml for tip jar support|- chore(deps): lock file maintenance (package.json)|" +
			"- docs: mend the website footer|- docs: explain the fares|- feat: add a logo to tickets"},
		sel: dedupe.Selection{NoInternal: true},
		has: []string{"Explain the fares", "logo"}, lacks: []string{"FUNDING", "maintenance", "footer"},
	}.run(t)
}

func TestAReleaseThatIsToldInProse(t *testing.T) {
	files := []string{"## 1.3.0||A small one.||- Add maps|## 1.2.0||Support wide berths||" +
		"## 1.1.0||**Note:** Version bump only for package ferry|## 1.0.1||[Tagged](https://example.org/t).|"}
	combineCase{
		files: files, sel: upgradeFrom("1.0.0", ""),
		has: []string{"### 1.2.0||Support wide berths|"}, lacks: []string{"small", "bump", "Tagged"},
	}.run(t)
	combineCase{files: files, has: []string{"1.2.0 has prose and no notes"}, lacks: []string{"1.1.0", "1.3.0"}}.run(t)
}

func TestLinesOfAnUpgrade(t *testing.T) {
	for release, want := range map[string]string{
		"_2031-05-01_|| * New: Add maps":                          "- **1.1.0:** Add maps|",
		"### Dependencies|* `clay@2.0.0` (#7)":                    "- **1.1.0:** `clay@2.0.0` (#7)|",
		"* 2 minor features:|  * Add maps (#1)|  * Add oars (#2)": "- **1.1.0:** Add maps (#1)|",
		"### Non Breaking|- Moor early":                           "- **1.1.0:** Moor early|",
		"- _Breaking_: Drop the horn":                             "- **1.1.0:** Drop the horn|",
		"### Features|- `Horn` is deprecated":                     "## Deprecated|",
		"### Features|- Add a bell, as `Horn` is deprecated":      "## Added|",
		"### Fixes|- Prevent code injection through fares":        "## Security|",
		"### Features|- add maps|- Add oars":                      "** Add maps|",
		"### Features|- add maps|- API for oars|- add a horn":     "** add maps|",
	} {
		combineCase{files: []string{"## 1.1.0||" + release}, sel: upgradeFrom("1.0.0", ""), has: []string{want}}.run(t)
	}
}

func TestAChoreThatRemovesWhatWasDeprecated(t *testing.T) {
	combineCase{
		files: []string{"- chore: remove deprecated `horn` option|- chore: remove deprecated calls"},
		sel:   dedupe.Selection{NoInternal: true}, has: []string{"## Removed|", "horn"}, lacks: []string{"calls"},
	}.run(t)
}

func TestBulletsThatAreIndentedLikeCode(t *testing.T) {
	for _, hidden := range []string{"Also:|    * Drop the horn|", "Also:||    * Drop the horn|"} {
		files := []string{"## 1.1.0||" + hidden + "|### Added||- Add maps|"}
		combineCase{files: files, sel: upgradeFrom("1.0.0", ""), has: []string{"* Drop the horn|"}}.run(t)
		combineCase{files: files, has: []string{"indented too far"}}.run(t)
	}
	combineCase{files: []string{"## 1.1.0||```|    - pier|```||- Add maps|"}, lacks: []string{"indented"}}.run(t)
}
