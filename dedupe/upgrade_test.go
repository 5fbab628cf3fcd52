package dedupe_test

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// upgradeTo110 is the case of an upgrade through one release, which holds the given lines.
func upgradeTo110(release string) combineCase {
	return combineCase{files: []string{"## 1.1.0||" + release}, sel: upgradeFrom("1.0.0", "")}
}

func TestUpgradeHeadings(t *testing.T) {
	const link = "(https://example.org/pull/7)"
	for release, heading := range map[string]string{
		"- [feat!: moor early]" + link:                             "Breaking Changes",
		"- [Moor early!: at dawn]" + link:                          "Changed",
		"- [Pier] **Breaking** Moor early":                         "Breaking Changes",
		"- Add a **breaking** wave":                                "Added",
		"- **(pier)** **breaking** moor early":                     "Breaking Changes",
		"- POTENTIALLY BREAKING Fix the fares":                     "Breaking Changes",
		"### Features|- **docs:** colour the help":                 "Added",
		"### Fixes|- **docs:** mend the help":                      "Fixed",
		"- BC warning: Fix the fares":                              "Breaking Changes",
		"- Change the unit. This is a breaking change.":            "Breaking Changes",
		"- Change the unit. This is a non-breaking change.":        "Changed",
		"- Backport fix for night fares":                           "Fixed",
		"- Backport the night fares":                               "Changed",
		"- `pier` - Add a horn":                                    "Added",
		"- Add a loud horn, with docs":                             "Added",
		"- Add docs for the horn":                                  "Documentation",
		"- Add a loud horn and document the bell in the README":    "Added",
		"- Clarify the error for void tickets":                     "Changed",
		"- Un-deprecate the horn":                                  "Changed",
		"### The old fares have been moved|- Tugs pay at the gate": "Before You Upgrade",
		"### The new fares are lower now|- Add a gate":             "Added",
		"- Hard deprecate the horn":                                "Deprecated",
		"- Clarify the fares":                                      "Documentation",
		"- `Pier` has been renamed to `Berth` for clarity":         "Changed",
		"- `Pier` has been soft deprecated":                        "Deprecated",
		"- `book()` gains a `deck` argument for missing cabins":    "Added",
		"- `book()` no longer crashes in fog":                      "Fixed",
		"- `book()` no longer prints a ticket":                     "Changed",
		"- Bump the deployment target to iOS 15":                   "Changed",
		"- [Refactor] fix the names of two fields":                 "Other",
		"### Enhancements|- Two new calls for tugs":                "Added",
		"### Enhancements|- Tugs turn faster":                      "Changed",
		"### Features|- The `raft` module has been discontinued":   "Removed",
		"### Fixed|- Drop the clay pin ([3c7eb4c5](/c/3c7eb4c5))":  "Fixed",
		"### Fixed|- Drop Go 1.22":                                 "Removed",
		"### Deprecations|- `Pier` has been removed":               "Removed",
		"### Deprecations|- `Pier` will be removed":                "Deprecated",
		"### Deprecations|- Remove the deprecation of `Pier`":      "Deprecated",
		"### Notes|- Convert the ledger first":                     "Before You Upgrade",
		"### Release notes|- Convert the ledger first":             "Changed",
	} {
		c := upgradeTo110(release)
		c.has = []string{"## " + heading + "|"}
		t.Run(release, c.run)
	}
}

func TestUpgradeRefilesOnlyTowardsWhatIsUrgent(t *testing.T) {
	for release, heading := range map[string]string{
		"### Changed|- Add a second lock to the gate":            "Changed",
		"### Enhancements|- Add a second lock to the gate":       "Added",
		"### Changed|- 🎉 Fares are counted anew":                 "Changed",
		"### Changed|- feat: count the fares anew":               "Added",
		"### Other|- Allow the night build to fail":              "Other",
		"### Other|- Drop support for Go 1.22":                   "Removed",
		"### Internal|- Bump clay from 1.0 to 1.1":               "Other",
		"### Fixed|- Bump clay from 1.0 to 1.1":                  "Dependencies",
		"### Added|- Add a bell and deprecate the horn":          "Deprecated",
		"### Added|- Add a deprecation for the horn":             "Deprecated",
		"### Added|- Add a hook for deprecation notices":         "Added",
		"### Added|- Marked the horn as deprecated":              "Deprecated",
		"### Fixed|- Deprecated calls in the gate":               "Fixed",
		"### Fixed|- Remove the guard to support tugs":           "Fixed",
		"### Added|- Require Go 1.25":                            "Changed",
		"### Fixed|- Require a ticket on every deck, as 1.0 did": "Fixed",
		"### Changed|- Escape names to stop XSS":                 "Security",
		"### Changed|- Docs reworded for security topics":        "Changed",
	} {
		c := upgradeTo110(release)
		c.has = []string{"## " + heading + "|"}
		t.Run(release, c.run)
	}
}

func TestUpgradeHidesNothingByAGuess(t *testing.T) {
	for release, heading := range map[string]string{
		"- A redesign of the gate":                                                       "Changed",
		"### Gate|- A redesign":                                                          "Changed",
		"### Commit statistics|- Nine days between releases":                             "Other",
		"### Lifecycle changes|- A redesign":                                             "Changed",
		"- First stable release!":                                                        "Other",
		"- Set the unit of the fares to metres, as is advised in the clay docs":          "Changed",
		"- Reword the docs for the unit of the fares, which few readers have understood": "Documentation",
		"- Address #12 by adding a horn":                                                 "Added",
		"- Address #12 by adding a horn and removing the bell":                           "Changed",
		"- Address the leak in the gate":                                                 "Fixed",
		"- Creating a berth requires a deck":                                             "Changed",
		"- Adding a berth for tugs":                                                      "Added",
		"- Stoped support for rafts":                                                     "Changed",
		"- Basic support for rafts":                                                      "Added",
		"- Many breaking changes, see the guide":                                         "Breaking Changes",
		"- Not a breaking change, only a new coat":                                       "Changed",
		"- Avoid a breaking change in clay":                                              "Fixed",
		"### Backward Compatibility Breaks|- Fix the fares":                              "Breaking Changes",
		"### Line breaks|- Fix the fares":                                                "Fixed",
		"### Notice of breaking changes|#### Gate|- Fix the fares":                       "Breaking Changes",
		"- Fix the fares **breaking change**":                                            "Breaking Changes",
		"- Fix the fares, which is not a **breaking change**":                            "Fixed",
		"- **Potential breaking change**: Fix the fares":                                 "Breaking Changes",
		"- **Breaking change**. Fix the fares":                                           "Breaking Changes",
		"- Fix the fares (this is technically a breaking change)":                        "Breaking Changes",
	} {
		c := upgradeTo110(release)
		c.has = []string{"## " + heading + "|"}
		t.Run(release, c.run)
	}
}

func TestUpgradeLabels(t *testing.T) {
	for release, line := range map[string]string{
		"- **Enhancement:** Add a horn":                                          "Add a horn",
		"- **enhancement:** Add a horn":                                          "**enhancement:** Add a horn",
		"- **CHORE**: Deprecate the horn":                                        "Deprecate the horn",
		"### Changed|- change: deprecate the horn":                               "Deprecate the horn",
		"- **FIX** Moor early":                                                   "Moor early",
		"- **Fix** the gate":                                                     "**Fix** the gate",
		"- fix(gate) `nil` fares":                                                "**gate:** `nil` fares",
		"### Breaking|- feat(breaking): use metres":                              "Use metres",
		"- deps: clay@2.0.0|  - Fires faster":                                    "`clay@2.0.0`|  - Fires faster",
		"### BC breaks|- Use metres":                                             "Use metres",
		"### Changned|- Use metres":                                              "Use metres",
		"### Charged|- Use metres":                                               "**Charged:** Use metres",
		"**[compare](https://example.org/compare/1.0.0...1.1.0)**||- Use metres": "Use metres",
		"- Oil it in [#5](https://github.com/p/f/pull/5) and [#6](https://github.com/p/f/pull/6) [@ann](https://github.com/ann)": "Oil it in [#5](https://github.com/p/f/pull/5) and [#6](https://github.com/p/f/pull/6) [@ann](https://github.com/ann)",
		"- [#7][]: Add a horn":                                                     "Add a horn (#7)",
		"- [#7] [] is no fare":                                                     "[] is no fare (#7)",
		"- ⬆️ Upgrade test dependencies: clay, glaze":                              "Upgrade test dependencies: clay, glaze",
		"### Dependencies|- Dependency updates: clay and glaze":                    "clay and glaze",
		"- Fix/improve the gate":                                                   "Fix/improve the gate",
		"- Feat/night sailings":                                                    "night sailings",
		"- Feat : Add a horn":                                                      "Add a horn",
		"- **(breaking)** - Use metres":                                            "Use metres",
		"- 🚨 **Breaking:** Use metres":                                             "Use metres",
		"- Bugfix:|  Moor early":                                                   "Moor early",
		"- Bugfix:|  - Moor early (#1)|  - Sail late":                              "Moor early (#1)",
		"### Added|- A second horn (breaking)":                                     "Added: A second horn",
		"- Security fix: Mend CVE-2031-1":                                          "Mend CVE-2031-1",
		"### Security hardening|- Cap the fares":                                   "Cap the fares",
		"### Gate security|- Cap the fares":                                        "**Gate security:** Cap the fares",
		"### Deprecations and sailing notes|- The horn is deprecated":              "The horn is deprecated",
		"### Fixes and changed features|- Night fares of tugs":                     "Night fares of tugs",
		"We worked on the gate all winter:|- Oil it (#1)|- Paint it (#2)":          "Oil it (#1)",
		"Gate:|- Oil it (#1)|- Paint it (#2)":                                      "**Gate:** Oil it (#1)",
		"### How the gate opens||It opens inwards.||- [BUGFIX] Fix the fares (#1)": "Fix the fares (#1)",
		"### Gate||It opens inwards.||- Fix the hinge (#1)":                        "**Gate:** Fix the hinge (#1)",
		"- Add a horn. Patch by [Ann Lee](https://github.com/ann).":                "Add a horn. Patch by [Ann Lee](https://github.com/ann).",
		"- Add a horn by @ann":                                                     "Add a horn (@ann)",
		"- Pin clay because https://github.com/kiln/clay/issues/9":                 "Pin clay because https://github.com/kiln/clay/issues/9",
		"- [7: Add a horn](https://github.com/port/ferry/pull/7) by @ann":          "[7: Add a horn](https://github.com/port/ferry/pull/7) by @ann",
		"- Move it|  - Vote for:|    - https://github.com/port/ferry/issues/7":     "Move it|  - Vote for:|    - https://github.com/port/ferry/issues/7",
	} {
		c := upgradeTo110(release)
		c.has = []string{"- **1.1.0:** " + line + "|"}
		t.Run(release, c.run)
	}
}

func TestUpgradeLosesNoProseInSilence(t *testing.T) {
	const reported = "this prose is left out"
	for name, c := range map[string]struct{ release, has, lacks string }{
		"a summary":            {"The gate opens inwards from now on.||- Oil the gate", reported, "inwards"},
		"thanks":               {"Thanks to Ann for all her work on this.||- Oil the gate", "Oil", reported},
		"a change with thanks": {"Oil it (thanks to Ann)", "Oil it", reported},
		"a warning":            {"Be careful with the old gate this time.||- Oil the gate", "Be careful", reported},
		"a credit":             {"### Removed||#12 by @ann||- The horn", "The horn", "Before"},
		"an advisory":          {"Mend the lock (GHSA-aaaa-bbbb-cccc)||It fails when:||1. It rains|2. It snows", "GHSA", reported},
		"below a note":         {"- Add a horn||It sounds twice in fog.||- Add a bell", "horn||  It sounds twice in fog.|", reported},
		"at the end":           {"- Add a horn||This release sails with Go 1.25.", reported, "sails"},
		"headings below a warning": {
			"BREAKING CHANGES:||### Gate||It opens inwards from now on.||### Fixed|- Oil it", "#### Gate||It opens", reported,
		},
		"headings below a greeting": {"Hello.||### Gate||It opens inwards from now on.||- Oil it (#1)", reported, "Before"},
		"a sentence above a group": {
			"We begin with the deprecations:||- Deprecated:|  - The horn|  - The bell", "deprecations:||- Deprecated:|  - The horn", "**",
		},
		"long names stay a list": {
			"These settings now count in metres:||- `the_draught_of_the_ferry_at_rest`|- `the_beam_of_the_ferry_at_the_bow`",
			"metres:|  - `the_draught", "`, `",
		},
		"a warning below a breaking note": {
			"- BREAKING: Drop the horn||It has been removed for good.", "horn||  It has been removed", "Before",
		},
		"a warning below another note": {"- Add a horn||Tugs are no longer served.||- Add a bell", "Before", "  Tugs"},
		"references below prose":       {"Mends the gate.||[#7](https://github.com/p/f/pull/7)", "gate.||[#7]", reported},
		"an invitation":                {"- Add a horn|- Your contribution here!", "horn", "contribution"},
		"see below":                    {"- Moor early, see the note below", "points above or below", reported},
		"no such pointer":              {"- Moor below the bridge", "bridge", "points above"},
	} {
		test := upgradeTo110(c.release)
		test.has, test.lacks = []string{c.has}, []string{c.lacks}
		t.Run(name, test.run)
	}
}

func TestUpgradeLosesNoTableInSilence(t *testing.T) {
	const table = "\n| Old | New |\n|---|---|\n| Pier | Berth |\n\n"
	for above, isCarried := range map[string]bool{"- Rename the types\n": true, "- Oil it\n- Paint it\n": false} {
		file := notes.File{Data: []byte("## 1.1.0\n\n" + above + table + "- Add a horn\n")}
		list, found, err := dedupe.Combine([]notes.File{file}, upgradeFrom("1.0.0", ""), dedupe.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(string(list), "  | Pier | Berth |") != isCarried || (len(found.Diagnostics) == 0) != isCarried {
			t.Errorf("below %q, got\n%s\nand %v", above, list, found.Diagnostics)
		}
	}
}

func TestAReleaseThatWasRevertedWhole(t *testing.T) {
	history := func(revert string) []string {
		return []string{"## 1.1.0|- Add a horn (#3)|## 1.0.1|- " + revert + "|## 1.0.0|- Add a horn (#3)"}
	}
	sel := upgradeFrom("1.0.0", "")
	combineCase{files: history("Revert 1.0.0"), sel: sel, has: []string{"horn"}}.run(t)
	combineCase{files: history("Revert clay to 1.0.0"), sel: sel, lacks: []string{"horn"}}.run(t)
}

func TestAPrereleaseThatItsFinalRepeats(t *testing.T) {
	combineCase{
		files: []string{"## 1.1.0|- Add a horn (#3)|## 1.1.0-rc.1|- Add a horn (#3)|- Add a bell (#4)"},
		sel:   upgradeFrom("1.0.0", ""), has: []string{"**1.1.0:** Add a horn", "**1.1.0-rc.1:** Add a bell"},
	}.run(t)
}

func TestASubjectThatIsNoNoteIsReported(t *testing.T) {
	combineCase{files: []string{"- Add a horn|- clay@1.2.3"}, has: []string{"only names"}}.run(t)
	for _, log := range []string{"- Add a horn|- None", "- Add a horn|### Contributors|- @ann"} {
		combineCase{files: []string{log}, lacks: []string{"only names"}}.run(t)
	}
}

func TestALabelAfterTheListOfAnother(t *testing.T) {
	for label, heading := range map[string]string{"Community:": "Other", "These matter only to tugs:": "Fixed"} {
		c := upgradeTo110("Bug fixes:||- Mend the gate (#1)||" + label + "||- A code of conduct (#2)|- A forum (#3)")
		c.has = []string{"## " + heading + "|"}
		if heading == "Fixed" {
			c.lacks = []string{"## Other"}
		}
		t.Run(label, c.run)
	}
}
