package rollup_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
	"github.com/notefold/notefold/internal/write/rollup"
)

// rollUp returns a step that rolls up a release, or all of them, without merging any note.
func rollUp(release, date string) func(*testing.T, *rewrite.Document) *rewrite.Document {
	return func(t *testing.T, doc *rewrite.Document) *rewrite.Document {
		families, _, err := rollup.Families(doc, release)
		if err != nil {
			t.Fatal(err)
		}
		out, refused := rollup.Apply(rollup.JoinModules(doc, families), families, date, false)
		if len(refused) > 0 {
			t.Fatal(refused)
		}
		return out
	}
}

const final, rc = "## 2.0.0 | ", " | ## 2.0.0-rc.1 | "

func TestWhereThingsGo(t *testing.T) {
	play(t, []scene{
		{
			"a synonym",
			final + "### Fixed | - Fix tugs" + rc + "### Bug Fixes | * Fix oars",
			final + "### Fixed | - Fix tugs / - Fix oars",
		},
		{
			"a kind alone is no synonym",
			final + "### Chores | - Tidy tugs" + rc + "### Refactoring | - Split oars",
			final + "### Chores | - Tidy tugs | ### Refactoring | - Split oars",
		},
		{
			"through a wrapper",
			final + "### Fixed | - Fix tugs" + rc + "### What's Changed | #### Fixed | - Fix oars | #### Added | - Add maps",
			final + "### Fixed | - Fix tugs / - Fix oars | ### Added | - Add maps",
		},
		{
			"an explanation stays below its note",
			final + "### Breaking | - Drop tugs | BEFORE: | ``` / tugs / ```" +
				rc + "### Breaking | - Drop oars | BEFORE: | ``` / oars / ```",
			final + "### Breaking | - Drop tugs | BEFORE: | ``` / tugs / ``` | - Drop oars | BEFORE: | ``` / oars / ```",
		},
		{
			"and goes with it if both are repeats",
			final + "### Breaking | - Drop tugs | Sell them." + rc + "### Breaking | - Drop tugs | Sell them.",
			final + "### Breaking | - Drop tugs | Sell them.",
		},
		{
			"a closing paragraph stays last",
			final + "### Fixed | - Fix tugs | Thank you." + rc + "### Fixed | - Fix oars",
			final + "### Fixed | - Fix tugs / - Fix oars | Thank you.",
		},
		{
			"a file that runs oldest first",
			"## 2.0.0-rc.1 | - Wait 10 s | ## 2.0.0-rc.2 | - Wait 20 s | ## 2.0.0 | - Wait 30 s",
			"## 2.0.0 | - Wait 10 s / - Wait 20 s / - Wait 30 s",
		},
		{
			"a summary counts on",
			final + "<details><summary>Bumps (1)</summary> | - Bump clay | </details>" +
				rc + "<details><summary>Bumps (1)</summary> | - Bump slip | </details>",
			final + "<details><summary>Bumps (2)</summary> | - Bump clay / - Bump slip | </details>",
		},
		{
			"an unknown heading that comes to follow the final",
			final + "- Fix tugs" + rc + "- Fix oars | ## SDK | - Fix maps | ## 1.0.0",
			final + "- Fix tugs / - Fix oars | ## SDK | - Fix maps | ## 1.0.0",
		},
		{
			"the file's title is no part of a pre-release",
			"# Changelog | # 2.0.0 | # 1.1.0 | # 2.0.0-rc.1 | - Fix oars | # Changelog | # 1.0.0",
			"# Changelog | # 2.0.0 | - Fix oars | # 1.1.0 | # Changelog | # 1.0.0",
		},
		{
			"bare labels",
			final + "Added | - Add maps | Removed | - Drop tugs" + rc + "Added | - Add buoys | Removed | - Drop oars",
			final + "Added | - Add maps / - Add buoys | Removed | - Drop tugs / - Drop oars",
		},
		{
			"a bare title that we do not know",
			final + "- Fix tugs (#1)" + rc + "Desktop | - Fix oars (#2)",
			final + "- Fix tugs (#1) | Desktop | - Fix oars (#2)",
		},
		{
			"labels that say since when",
			final + "Changes since 2.0.0-rc.1: | - Fix tugs" + rc + "Changes since 1.0.0: | - Fix oars",
			final + "Changes since 1.0.0: | - Fix tugs / - Fix oars",
		},
		{
			"a warning before such a label",
			final + "Changes since 2.0.0-rc.1: | - Fix tugs" + rc + "Back up. Changes since 1.0.0: | - Fix oars",
			final + "Changes since 2.0.0-rc.1: | - Fix tugs | Back up. Changes since 1.0.0: | - Fix oars",
		},
		{
			"a greeting is not bound to the list",
			final + "Calm seas at last. | - Fix tugs" + rc + "A rough ride. | - Fix oars",
			final + "Calm seas at last. | A rough ride. | - Fix tugs / - Fix oars",
		},
		{
			"a sentence is bound to bare names",
			final + "- Fix tugs" + rc + "The old flags are gone. | - `--quay`",
			final + "- Fix tugs | The old flags are gone. | - `--quay`",
		},
		{
			"by the file's habit",
			final + "### Fixed | - Fix tugs" + rc + "### Added | - Add maps | ## 1.0.0 | ### Fixed | ### Added",
			final + "### Fixed | - Fix tugs | ### Added | - Add maps | ## 1.0.0 | ### Fixed | ### Added",
		},
		{
			"what is urgent, against the habit",
			final + "### gate | - Fix tugs" + rc + "### gate | - Fix oars | ### Breaking | - Drop maps",
			final + "### Breaking | - Drop maps | ### gate | - Fix tugs / - Fix oars",
		},
		{
			"labels that come in turns",
			final + "- Fix tugs" + rc + "FROM: / - a b | TO: / - c d | FROM: / - e f | TO: / - g h",
			final + "- Fix tugs | FROM: / - a b | TO: / - c d | FROM: / - e f | TO: / - g h",
		},
		{
			"tagged notes join their tag",
			final + "- [FEATURE] Add maps / - [BUGFIX] Fix tugs" + rc + "- [CHANGE] Drop oars / - [FEATURE] Add buoys",
			final + "- [CHANGE] Drop oars / - [FEATURE] Add maps / - [FEATURE] Add buoys / - [BUGFIX] Fix tugs",
		},
		{
			"numbered notes count on",
			final + "1. Fix tugs (#1)" + rc + "1. Fix oars (#2)",
			final + "1. Fix tugs (#1) / 2. Fix oars (#2)",
		},
		{
			"steps do not join steps",
			final + "### Upgrading | 1. Stop it / 2. Start it" + rc + "### Upgrading | 1. Back up / 2. Migrate",
			final + "### Upgrading | 1. Stop it / 2. Start it | ### Upgrading | 1. Back up / 2. Migrate",
		},
		{
			"equal steps stand once",
			final + "### Upgrading | 1. Stop it / 2. Start it" + rc + "### Upgrading | 1. Stop it / 2. Start it",
			final + "### Upgrading | 1. Stop it / 2. Start it",
		},
		{
			"an indented group does not nest",
			final + "* Fix tugs" + rc + "  * gate /     * Fix oars",
			final + "* Fix tugs / * gate /   * Fix oars",
		},
		{
			"a keep mark stays with its note",
			final + "- Fix tugs" + rc + "<!-- notefold:keep --> / - Fix oars",
			final + "- Fix tugs | <!-- notefold:keep --> / - Fix oars",
		},
		{
			"rows join a table with the same columns",
			final + "|Commit|Text| / |-|-| / |abc1234|Fix tugs|" + rc + "|Commit|Text| / |--|--| / |bcd2345|Fix oars|",
			final + "|Commit|Text| / |-|-| / |abc1234|Fix tugs| / |bcd2345|Fix oars|",
		},
	}, rollUp("", ""))
}

func TestWhatGoes(t *testing.T) {
	const link = "Full Changelog: https://e.example/compare/"
	const modules = "### Dependencies | #### Changed | - example.org/clay: "
	play(t, []scene{
		{"the final's placeholder", final + "No changes." + rc + "- Fix oars", final + "- Fix oars"},
		{"also since a pre-release", final + "No changes since 2.0.0-rc.1." + rc + "- Fix oars", final + "- Fix oars"},
		{
			"a person with another link title",
			final + `### Contributors | - [Ann](https://e.example "+1")` +
				rc + `### Contributors | - [Ann](https://e.example "+2")`,
			final + `### Contributors | - [Ann](https://e.example "+1")`,
		},
		{"one of two rules", final + "---" + rc + "- Fix oars | --- | ## 1.0.0", final + "- Fix oars | --- | ## 1.0.0"},
		{
			"not the only rule",
			final + "## 2.0.0-rc.1 | " + "- Fix oars | --- | ## 1.0.0",
			final + "- Fix oars | --- | ## 1.0.0",
		},
		{"not where nothing changed", final + "No changes." + rc + "No changes.", final + "No changes."},
		{"an idle label", final + "- Fix tugs" + rc + "Features:", final + "- Fix tugs"},
		{
			"boilerplate",
			final + "Released on 2031-04-27 as 2.0.0. | - Fix tugs" + rc + "Released on 2031-04-13 as 2.0.0-rc.1.",
			final + "Released on 2031-04-27 as 2.0.0. | - Fix tugs",
		},
		{
			"nor another date",
			final + "The gate is shut on 2031-05-09." + rc + "The gate is shut on 2031-04-02.",
			final + "The gate is shut on 2031-05-09. | The gate is shut on 2031-04-02.",
		},
		{
			"nor another pre-release",
			final + "Migrate from 2.0.0-rc.1." + rc + "Migrate from 2.0.0-beta.1.",
			final + "Migrate from 2.0.0-rc.1. | Migrate from 2.0.0-beta.1.",
		},
		{
			"not where a number differs",
			final + "This mends CVE-2031-1. | - Fix tugs" + rc + "This mends CVE-2031-2.",
			final + "This mends CVE-2031-1. | This mends CVE-2031-2. | - Fix tugs",
		},
		{
			"thanks that the final gives too",
			final + "### Contributors | @user-a, @user-b and @user-c" + rc + "### Contributors | @user-c and @user-a",
			final + "### Contributors | @user-a, @user-b and @user-c",
		},
		{
			"not thanks to another",
			final + "### Contributors | @user-a" + rc + "### Contributors | @user-a and @user-b",
			final + "### Contributors | @user-a | @user-a and @user-b",
		},
		{
			"the earlier versions of packages",
			final + "- Updated dependencies [0adc111] /   - tides@2.0.0" +
				rc + "- Updated dependencies [2b0c222] /   - tides@2.0.0-rc.1 /   - maps@1.1.0",
			final + "- Updated dependencies [0adc111, 2b0c222] /   - tides@2.0.0 /   - maps@1.1.0",
		},
		{
			"the steps of a module",
			final + modules + "v1.1.0 → v1.2.0" + rc + modules + "v1.0.0 → v1.1.0",
			final + modules + "v1.0.0 → v1.2.0",
		},
		{
			"the anchor and the link of a heading",
			`## [2.0.0] | <a name="2.0.0-rc.1"></a> | ## [2.0.0-rc.1] | - Fix oars | [2.0.0-rc.1]: https://e.example/rc`,
			"## [2.0.0] | - Fix oars",
		},
		{
			"not a link that a note uses",
			"## [2.0.0] | ## [2.0.0-rc.1] | - Fix oars since [2.0.0-rc.1] | [2.0.0-rc.1]: https://e.example/rc",
			"## [2.0.0] | - Fix oars since [2.0.0-rc.1] | [2.0.0-rc.1]: https://e.example/rc",
		},
		{
			"where the final counts from",
			final + "### Changes since v2.0.0-rc.1 | - Fix tugs | " + link + "v2.0.0-rc.1...v2.0.0" +
				rc + "### Changes since v1.9.0 | - Fix oars | " + link + "v1.9.0...v2.0.0-rc.1",
			final + "### Changes since v1.9.0 | - Fix tugs / - Fix oars | " + link + "v1.9.0...v2.0.0",
		},
	}, rollUp("", ""))
}

func TestANewFinal(t *testing.T) {
	const note = " | - Fix oars"
	play(t, []scene{
		{"a written date", "## v2.0.0-rc.1 (April 3rd, 2031)" + note, "## v2.0.0 (May 21st, 2031)" + note},
		{"a day first", "## 2.0.0b1 - 13/04/2031" + note, "## 2.0.0 - 21/05/2031" + note},
		{"a stage in words", "## 2.0.0 (Beta 1) - 2031-04-13" + note, "## 2.0.0 - 2031-05-21" + note},
		{"a date that reads either way", "## 2.0.0b1 - 03/04/2031" + note, "## 2.0.0 - 2031-05-21" + note},
		{
			"a date on its own line",
			"## 2.0.0-rc.1 | Released on 2031-04-03" + note,
			"## 2.0.0 | Released on 2031-05-21" + note,
		},
		{
			"the date of other headings",
			"## 2.0.0-rc.1" + note + " | ## 1.0.0 (2030-01-01)",
			"## 2.0.0 (2031-05-21)" + note + " | ## 1.0.0 (2030-01-01)",
		},
		{
			"a date that opens a paragraph",
			"## 2.0.0-rc.1 | Released on 2031-04-03. Thank you." + note,
			"## 2.0.0 | Released on 2031-05-21. Thank you." + note,
		},
		{
			"an underline",
			"2.0.0-rc.1 (2031-04-03) / =======================" + note,
			"2.0.0 (2031-05-21) / ==================" + note,
		},
		{
			"the newest of several",
			"## 2.0.0-rc.2 (2031-04-03) | - Fix tugs | ## 2.0.0-rc.10 (2031-04-20)" + note,
			"## 2.0.0 (2031-05-21) | - Fix tugs / - Fix oars",
		},
		{
			"its contents line",
			"- [2.0.0-rc.1](#200-rc1---2031-04-03) | ## 2.0.0-rc.1 - 2031-04-03" + note,
			"- [2.0.0](#200---2031-05-21) | ## 2.0.0 - 2031-05-21" + note,
		},
	}, rollUp("v2.0", "2031-05-21"))
	play(t, []scene{
		{"no date is guessed", "## [2.0.0-rc.1] - 2031-04-03 (pre-release)" + note, "## [2.0.0]" + note},
		{
			"the link of what is not released",
			"## Development | [Full Changelog](https://e.example/compare/v2.0.0b1...main) | ## 2.0.0b1" + note,
			"## Development | [Full Changelog](https://e.example/compare/v2.0.0...main) | ## 2.0.0" + note,
		},
		{
			"not the link of another product",
			"## ui@2.0.0-rc.1" + note + " | [Unreleased]: https://e.example/compare/core@2.0.0-rc.1...HEAD",
			"## ui@2.0.0" + note + " | [Unreleased]: https://e.example/compare/core@2.0.0-rc.1...HEAD",
		},
		{
			"nor of a longer version",
			"## 2.0.0-rc.1" + note + " | [Unreleased]: https://e.example/compare/v12.0.0-rc.1...HEAD",
			"## 2.0.0" + note + " | [Unreleased]: https://e.example/compare/v12.0.0-rc.1...HEAD",
		},
		{"a yanked one", "## 2.0.0-rc.1 [YANKED]" + note, "## 2.0.0" + note},
		{
			"links that name the newer version first",
			"## [2.0.0-rc.2](https://e.example/branches/compare/v2.0.0-rc.2%0Dv2.0.0-rc.1) | " +
				"## [2.0.0-rc.1](https://e.example/branches/compare/v2.0.0-rc.1%0Dv1.0.0)" + note,
			"## [2.0.0](https://e.example/branches/compare/v2.0.0%0Dv1.0.0)" + note,
		},
		{"nor kept on its own line", "## 2.0.0-rc.1 | Released on 2031-04-03" + note, "## 2.0.0" + note},
	}, rollUp("2.0.0", ""))
}

func TestWhatAPersonShouldRead(t *testing.T) {
	for in, want := range map[string]int{
		final + "- Fix tugs" + rc + "- Fix oars":                                    0,
		final + "- Fix tugs" + rc + "A trial build. | - Fix oars":                   1,
		final + "- Fix a slip in rc1" + rc + "- Fix oars":                           1,
		final + "- Fix a slip in `2.0.0-rc.1`" + rc + "- Fix oars":                  1,
		final + "- Support clay 5.0.0-rc.1" + rc + "- Fix oars":                     0,
		final + "It differs from 2.0.0-rc.1 in little." + rc + "- Fix oars":         1,
		final + "Changes since 2.0.0-rc.1: | - Fix tugs" + rc + "- Fix oars":        1,
		final + "- Fix tugs" + rc + "Back up first. Fixes: | - Fix oars":            1,
		final + "- Require Go 1.26" + rc + "- Require Go 1.25":                      1,
		final + "- Support Go 1.26 / - Support Go 1.25" + rc + "- Fix oars":         0,
		final + "- Bump clay from 1.1 to 1.2" + rc + "- Bump clay from 1.0 to 1.1":  0,
		final + "- Fix tugs" + rc + "### Known issues | - The gate sticks in frost": 1,
	} {
		got := 0
		for _, report := range rollUp("", "")(t, open(t, in)).Reports {
			if report.Code == changelog.CodeProse {
				got++
			}
		}
		if got != want {
			t.Errorf("%q: got %d reports, want %d", in, got, want)
		}
	}
}

func TestWhyAPrereleaseStays(t *testing.T) {
	for in, cause := range map[string]string{
		final + "## 2.0.0-rc.1 - Mend the gate (#77)":                    "would be lost",
		final + "## 1.1.0" + rc + "## SDK | - Fix oars | ## 1.0.0":       "may be part of it",
		"## 2.0.0-rc.1 | - Fix oars":                                     "no heading yet",
		"## 2.0.0 | ## 2.0.0-rc.1 <!-- notefold:keep -->":                "keep mark",
		"## 2.0.0 - 2031-04-01 | ## 2.0.0-rc.1 - 2031-04-02":             "dated after",
		final + rc + "<<<<<<< ours / - Fix oars / ======= / >>>>>>> its": "conflict",
		final + rc + "- Fix oars | Desktop 1.9 beta | - Fix maps":        "another release",
	} {
		families, left, err := rollup.Families(open(t, in), "")
		if err != nil || len(families) > 0 {
			t.Errorf("%q: got %v and %v", in, families, err)
		}
		if len(left) != 1 || !strings.Contains(left[0].Message, cause) {
			t.Errorf("%q: got %v, want %q", in, left, cause)
		}
	}
}

func TestNamesThatAreRefused(t *testing.T) {
	doc := open(t, "## 3.0.0 (unreleased) | ## 3.0.0-rc.1 | ## ferry 2.0.0-rc.1")
	for name, cause := range map[string]string{
		"Unreleased":    "name a version",
		"2.0.0-rc.1":    "name its final",
		"2.1.0":         "no heading names",
		"harbour@2.0.0": "no heading names",
		"3.0.0":         "as unreleased",
	} {
		if _, _, err := rollup.Families(doc, name); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", name, err, cause)
		}
	}
}

// A scene is a changelog and what becomes of it. To save room, " | " stands for
// a blank line and " / " for a line break. An empty want means no change.
type scene struct{ name, in, want string }

var lineBreaks = strings.NewReplacer(" | ", "\n\n", " / ", "\n")

func open(t *testing.T, short string) *rewrite.Document {
	t.Helper()
	doc, err := rewrite.Open(changelog.File{Data: []byte(lineBreaks.Replace(short) + "\n")})
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func play(t *testing.T, scenes []scene, run func(*testing.T, *rewrite.Document) *rewrite.Document) {
	t.Helper()
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			got, _, err := run(t, open(t, s.in)).Finish()
			if err != nil {
				t.Fatal(err)
			}
			want := s.want
			if want == "" {
				want = s.in
			}
			if diff := cmp.Diff(lineBreaks.Replace(want)+"\n", string(got)); diff != "" {
				t.Error(diff)
			}
		})
	}
}
