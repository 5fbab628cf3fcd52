package group

import (
	"fmt"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
)

// A scene is a changelog and what Find must make of it. Its lines are
// divided by " / ", and LEAK stands for a specific note.
type scene struct{ name, changelog, want string }

func read(t *testing.T, text string) []changelog.Note {
	t.Helper()
	log, err := changelog.Parse(changelog.File{Data: []byte(strings.NewReplacer(" / ", "\n", "LEAK", leak).Replace(text))})
	if err != nil {
		t.Fatal(err)
	}
	for i := range log.Notes {
		log.Notes[i].Family = 1 // Only a roll-up heeds it.
	}
	return log.Notes
}

func checkScenes(t *testing.T, policy Policy, scenes []scene) {
	t.Helper()
	for _, s := range scenes {
		if got := outcome(Find(read(t, s.changelog), policy)); got != s.want {
			t.Errorf("%s: got %q, want %q", s.name, got, s.want)
		}
	}
}

func TestWithinARelease(t *testing.T) {
	checkScenes(t, Policy{Scope: Release}, []scene{
		{"a note that goes on", "- LEAK (#1) / - LEAK at night (#1)", "wording"},
		{
			"a note with a word inside",
			"- Sort the berth list by size (#1) / - Sort the old berth list by size (#1)",
			"wording",
		},
		{"a digest", "## 1.0.0 / ### Highlights / - LEAK (#1) / ### Fixed / - LEAK (#1)", ""},
		{
			"a chore and its list",
			"- Updated dependencies (abc1234) / - Updated dependencies (def5678) /   - libtide 1.2",
			"[1 0]",
		},
		{"under two pull requests", "- Updated dependencies (#1) / - Updated dependencies (#2) /   - libtide 1.2", "wording"},
		{"two closing keys", "- LEAK (HARB-20) / - LEAK (HARB-21)", "detail"},
		{"two closing versions", "- LEAK (1.20) / - LEAK (1.21)", ""},
		{"commits of their own", "- LEAK (#1) (abc1234) / - Stop mooring... (#1) (def5678)", "generic"},
		{"one commit", "- LEAK (#1) (abc1234) / - Stop mooring... (#2) (abc1234)", "[0 1]"},
		{"siblings are quiet", "- Sort the berth list by size (#1) / - Sort the crew list by size (#1)", ""},
		{
			"even with a prefix",
			"- Add `checked_value` to the chart colours (#1) / - Add `unchecked_value` to the chart colours (#1)",
			"",
		},
		{"but for a slip", "- Add `prev_fg` to the chart colours (#1) / - Add `prevfg` to the chart colours (#1)", "detail"},

		{"a name under two headings", "### Added / - `dock` (#1) / ### Changed / - `dock` (#1)", "kind"},
		{
			"a phrase under two",
			"### Added / - Night tariffs for yachts (#1) / ### Changed / - Night tariffs for yachts (#2)",
			"kind",
		},
		{
			"a phrase that was refiled",
			"### Added / - Night tariffs for yachts (#1) / ### Changed / - Night tariffs for yachts (#1)",
			"[0 1]",
		},
		{"a sentence under two", "### Added / - LEAK (#1) / ### Changed / - LEAK (#2)", "[0 1]"},

		{"a breaking prefix", "### Features / - feat!: LEAK (#1) / ### Breaking Changes / - feat!: LEAK (#1)", "[1 0]"},
		{"a fix's prefix", "### Bug Fixes / - fix: LEAK (#1) / ### Features / - fix: LEAK (#1)", "[0 1]"},
		{"a tag that warns", "- [BUGFIX] LEAK (#1) / - [CHANGE] LEAK (#1)", "[1 0]"},
		{"a tag that does not", "- [BUGFIX] LEAK (#1) / - [ENHANCEMENT] LEAK (#1)", "[0 1]"},
		{
			"a template's line",
			"### Added / - TODO ([#XXX](https://e.example/XXX)) / ### Other / - TODO ([#XXX](https://e.example/XXX))",
			"",
		},
		{"a note about one", "### Added / - TODO lists are sorted (#1) / ### Other / - TODO lists are sorted (#1)", "[0 1]"},

		{"two components", "## 1.0.0 / ### gate / - LEAK (#1) / ### ledger / - LEAK (#2)", ""},
		{"one component", "## 1.0.0 / - LEAK (#1) / ### ledger / - LEAK (#2)", "component"},
		{"one component, shared", "## 1.0.0 / - LEAK (#1) / ### ledger / - LEAK (#1)", "[1 0]"},
		{"and its own prefix", "## 1.0.0 / - tug: LEAK (#1) / ### tug / - LEAK (#1)", "[1 0]"},
		{"and another prefix", "## 1.0.0 / - tug: LEAK (#1) / ### ledger / - LEAK (#1)", "component"},
		{"and a kind", "## 1.0.0 / ### Fixed / - LEAK (#1) / ### ledger / - LEAK (#1)", "component"},
		{"and an urgent kind", "## 1.0.0 / ### Breaking / - LEAK (#1) / ### ledger / - LEAK (#1)", "[0 1]"},
		{"a closed issue", "## 1.0.0 / ### Closed issues / - LEAK (#1) / ### Merged pull requests / - LEAK (#2)", ""},
		{"an upgrade note", "## 1.0.0 / ### Upgrade notes / - LEAK (#1) / ### Improvements / - LEAK (#1)", ""},
		{"only a verb", "- Fixed by @ann in #1 / - Fixed by @bob in #2", ""},
		{"only a name", "- Tidewharf (#1) / - Tidewharf (#2)", "[0 1]"},
		{"a component above every release", "### gate / - LEAK (#1) / ## 1.0.0 / - LEAK (#1)", ""},

		{"two originals", "- Backport #1 to the stable branch (#8) / - Backport #2 to the stable branch (#9)", ""},
		{"two originals under a tag", "- [2.x] Backport #1 to 2.x (#8) / - [2.x] Backport #2 to 2.x (#9)", ""},
		{"two originals and more", "- Backport #1 and its tests (#8) / - Backport #2 and its tests (#9)", ""},
		{"one original", "- Backport #1 to the stable branch (#8) / - Backport #1 to the stable branch (#8)", "[0 1]"},
		{"no spaces", "- 修复 表格 的 列宽 问题 (#1) / - 修复 表格 的 列宽 问题, 夜间 (#1)", "wording"},
		{"two links", "- LEAK, see [this](https://a.example) too / - LEAK, see [this](https://b.example) too", "lossy"},
	})
}

func TestUndoneWithinARelease(t *testing.T) {
	checkScenes(t, Policy{}, []scene{
		{"by its title", `- LEAK (#1) / - Revert "LEAK" (#2) / - LEAK (#3)`, "opposite"},
		{"by its number", "- LEAK (#1) / - Revert #1, which sank a tug (#2) / - LEAK (#3)", "opposite"},
		{"by its commit", "- LEAK (abc1234) / - Revert abc1234f, which sank a tug / - LEAK (def5678)", "opposite"},
		{"in a later section", `- LEAK (#1) / - LEAK (#3) / ### Reverts / - LEAK (#2)`, "opposite"},
		{"one number, around it", `- LEAK (#1) / - Revert "LEAK" (#2) / - LEAK (#1)`, "opposite"},
		{"one number, before it", `- LEAK (#1) / - LEAK (#1) / - Revert "LEAK" (#2)`, "opposite"},
		{
			"by an opposite",
			"- Enable the tide cache (#1) / - Disable the tide cache (#2) / - Enable the tide cache (#3)",
			"opposite",
		},
		{"brought back between two reverts", `- Revert "LEAK" (#2) / - LEAK (#3) / - Revert "LEAK" (#4)`, "opposite"},
		{"two reverts alone", `- Revert "LEAK" (#2) / - Count the tugs (#3) / - Revert "LEAK" (#4)`, "[0 2]"},
		{"another revert", `- LEAK (#1) / - Revert "Stop tugs leaking" (#2) / - LEAK (#3)`, "[0 2]"},
		{"in another release", `## 1.1.0 / - LEAK (#3) / - LEAK (#4) / ## 1.0.0 / - Revert "LEAK" (#2)`, "[0 1]"},
	})
}

func TestAcrossReleases(t *testing.T) {
	const short, reworded = "Fix the badge reader", "Stop old mooring leases leaking when a tug disconnects during the handover"
	checkScenes(t, Policy{Scope: All}, []scene{
		{"a backport", "## 1.5.0 / - " + short + " (#1) / ## 1.4.2 / - " + short + " (#2)", "[1 0]"},
		{"two words", "## 1.5.0 / - Stalled badges (#1) / ## 1.4.2 / - Stalled badges (#2)", "generic"},
		{"much later", "## 1.5.0 / - " + short + " (#900) / ## 1.4.2 / - " + short + " (#2)", "generic"},
		{"much later, and long", "## 1.5.0 / - LEAK (#900) / ## 1.4.2 / - LEAK (#2)", "[1 0]"},
		{"a distant line", "## 1.9.0 / - " + short + " (#1) / ## 1.4.2 / - " + short + " (#2)", "generic"},
		{"the next minor", "## 1.5.0 / - LEAK (#2) / ## 1.4.0 / - LEAK (#1)", "generic"},
		{"the next patch", "## 1.4.2 / - LEAK (#2) / ## 1.4.1 / - LEAK (#1)", "generic"},
		{"unreleased", "## Unreleased / - LEAK (#2) / ## 1.4.0 / - LEAK (#1)", "generic"},
		{
			"unreleased, without a number",
			"## Unreleased / - Fix the north quay badge reader / ## 1.4.0 / - Fix the north quay badge reader",
			"[1 0]",
		},
		{"and shorter", "## Unreleased / - Fix the north badge reader / ## 1.4.0 / - Fix the north badge reader", "generic"},
		{
			"unreleased, and a patch",
			"## Unreleased / - Fix the north badge reader (#1) / ## 1.4.2 / - Fix the north badge reader (#2)",
			"[1 0]",
		},
		{"and shorter still", "## Unreleased / - " + short + " (#1) / ## 1.4.2 / - " + short + " (#2)", "generic"},
		{
			"a reference comes first",
			"## 1.5.0 / - LEAK (#1) / ## 1.4.2 / - LEAK (#2) / ## 1.4.1 / - LEAK (#1)",
			"[2 0] generic",
		},
		{"a copy without a number", "## 1.5.0 / - LEAK / ## 1.4.0 / - LEAK (#1)", "[1 0]"},
		{"a short one", "## 1.5.0 / - " + short + " / ## 1.4.0 / - " + short + " (#1)", "generic"},
		{"a pre-release", "## 1.5.0 / - LEAK (#2) / ## 1.5.0-rc.1 / - LEAK (#1)", "[0 1]"},
		{"a chore of a pre-release", "## 1.5.0 / - Fix typos / ## 1.5.0-rc.1 / - Fix typos", "[0 1]"},
		{"a chore of two", "## 1.5.0-rc.2 / - Fix typos / ## 1.5.0-rc.1 / - Fix typos", "generic"},
		{
			"a chore with a digit",
			"## 1.5.0 / - Update the s3-client plugin (#2) / ## 1.4.2 / - Update the s3-client plugin (#1)",
			"generic",
		},
		{"a known issue", "## 1.5.0 / ### Known issues / - LEAK (#1) / ## 1.4.2 / ### Known issues / - LEAK (#1)", "generic"},
		{"a text that recurs", "## 1.4.3 / - LEAK / ## 1.4.2 / - LEAK / ## 1.4.1 / - LEAK", "generic generic"},
		{
			"with one issue",
			"## 1.5.0 / - LEAK (#3, #9) / ## 1.4.2 / - LEAK (#2, #9) / ## 1.4.1 / - LEAK (#1, #9)",
			"generic generic",
		},

		{"an edited copy", "## 1.5.0 / - LEAK (#1) / ## 1.5.0-rc.1 / - " + reworded + " (#1)", "[0 1]"},
		{"with a pull request more", "## 1.5.0 / - LEAK (#1) / ## 1.5.0-rc.1 / - " + reworded + " (#1, #2)", "wording"},
		{"a follow-up", "## 1.5.0 / - LEAK at night (#1) / ## 1.4.1 / - LEAK (#1)", "wording"},
		{
			"siblings of a pre-release",
			"## 1.5.0 / - " + reworded + " (#1) / ## 1.5.0-rc.1 / - " + reworded + " (#1) / - LEAK (#1)",
			"ambiguous ambiguous wording",
		},

		{"reverted between", "## 1.5.0 / - LEAK (#1) / ## 1.4.3 / - Revert #1 for now / ## 1.4.2 / - LEAK (#1)", "opposite"},
		{"reverted later", "## 1.6.0 / - Revert #1 for now / ## 1.5.0 / - LEAK (#1) / ## 1.4.2 / - LEAK (#1)", "[2 1]"},
	})
}

// A roll-up's notes meet as one release, and those of two releases may still be edited copies.
func TestARollupKeepsSiblingsApart(t *testing.T) {
	const short, long = "- LEAK (#1)", "- Stop old mooring leases leaking when a tug disconnects during the handover (#1)"
	checkScenes(t, Policy{Scope: Rollup}, []scene{
		{"an edited copy", "## 1.0.0 / " + short + " / ## 1.0.0-rc.1 / " + long, "[1 0]"},
		{"siblings in the candidate", "## 1.0.0 / " + long + " / ## 1.0.0-rc.1 / " + long + " / " + short, "[0 1] wording"},
	})
}

func TestTheWordingThatLosesNothingIsKept(t *testing.T) {
	for name, texts := range map[string][2]string{
		"a link":          {"Follow the guide for tugs", "Follow [the guide](https://a.example) for tugs"},
		"the urgent mark": {leak, "Action required: " + leak},
		"a sub-bullet":    {"Sort old logs by size by date", "Sort old logs\n- by size\n- by date"},
	} {
		for fuller := range texts {
			list := []changelog.Note{{Text: texts[1-fuller], ActionRequired: true}, {Text: texts[fuller], ActionRequired: true}}
			found := Find(list, Policy{})
			if len(found.Groups) != 1 || found.Groups[0].Merged.Text != texts[1] {
				t.Errorf("%s, with the fuller at %d: %+v", name, fuller, found)
			}
		}
	}
}

func TestReasonsAreTheStrictestThatHold(t *testing.T) {
	found := Find(read(t, "- LEAK / - LEAK / - LEAK. / - Stops mooring leases leaking when the tug disconnects during the handover"), Policy{})
	if got, want := fmt.Sprint(found.Groups[0].Reasons), "[exact canonical fuzzy]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	opposite := Compare(changelog.Note{Text: leak, Kind: dialect.Added}, changelog.Note{Text: leak, Kind: dialect.Removed})
	if opposite.Reason != match.Kind {
		t.Errorf("equal texts that stay apart are %+v", opposite)
	}
}

func TestThePolicyForbids(t *testing.T) {
	const copies = "- LEAK / - LEAK / - Stop mooring leases leaking when the tug disconnects during the handover"
	checkScenes(t, Policy{}, []scene{{"a conflict", "- LEAK / <<<<<<< ours / - LEAK / - LEAK / ======= / >>>>>>> theirs", "[1 2] vetoed"}})
	checkScenes(t, Policy{Strict: true}, []scene{{"strict", copies, "[0 1] strict"}})
}

func TestNotesThatAreOnlyAlikeAreQuietAcrossAWall(t *testing.T) {
	for part, want := range []string{"wording", ""} {
		list := []changelog.Note{{Text: leak + " (#1)"}, {Text: "Stop old " + leak[len("Stop "):] + " (#1)", Place: changelog.Place{Part: part}}}
		if got := outcome(Find(list, Policy{})); got != want {
			t.Errorf("in part %d: got %q, want %q", part, got, want)
		}
	}
}

// Veto is first asked about each note and its leader. The third note then takes the group's place.
func TestVetoIsAskedAboutTheFinalPlace(t *testing.T) {
	list := read(t, "### Changed / - LEAK / - LEAK / ### Security / - LEAK")
	veto := func(kept, dropped int) bool { return kept == 2 && dropped == 1 }
	if got, want := outcome(Find(list, Policy{Scope: Release, Veto: veto})), "[2 0] vetoed"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACutTextMustBeTriedAgainstEveryLeader(t *testing.T) {
	const opening = "Stop mooring leases leaking near northern berth"
	for others, want := range map[int]string{crowd - 1: "merged", crowd: "capped"} {
		var list []changelog.Note
		for i := range others {
			list = append(list, changelog.Note{Text: fmt.Sprintf("%s %d at night", opening, i)})
		}
		list = append(list, changelog.Note{Text: opening + " gates at night"}, changelog.Note{Text: opening + " gates at..."})
		found := Find(list, Policy{})
		if (len(found.Groups) == 1) != (want == "merged") || found.Capped != (want == "capped") {
			t.Errorf("among %d others: got %q, capped: %v, want it %s", others, outcome(found), found.Capped, want)
		}
	}
}

func TestACrowdedReferenceIsNoEvidence(t *testing.T) {
	for others, want := range map[int]int{crowd / 2: 1, 2 * crowd: 0} {
		list := []changelog.Note{{Text: leak + " (#1)"}, {Text: "Stop mooring... (#1)"}}
		for i := range others {
			list = append(list, changelog.Note{Text: fmt.Sprintf("Open berth %d (#1)", i)})
		}
		if got := len(Find(list, Policy{}).Groups); got != want {
			t.Errorf("%d groups among %d other notes, want %d", got, others, want)
		}
	}
}

func TestUnsafeNotesStayWithTheirLikes(t *testing.T) {
	checkScenes(t, Policy{Unsafe: map[int]bool{0: true}}, []scene{
		{"two clusters", "- LEAK / - LEAK / - Count the tugs / - Count the tugs", "[2 3] lossy"},
	})
}
