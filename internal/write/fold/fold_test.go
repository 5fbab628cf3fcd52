package fold_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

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

func repeats(_ *testing.T, doc *rewrite.Document) *rewrite.Document {
	return fold.Repeats(doc, fold.Limits{Allows: func(*rewrite.Document, ...int) bool { return true }})
}

func TestRepeatedSections(t *testing.T) {
	const first, second = "## 1.0.0 | ### Fixed | - Fix tugs | ", "### Fixed | - Fix oars"
	const folded = "## 1.0.0 | ### Fixed | - Fix tugs / - Fix oars"
	play(t, []scene{
		{"side by side", first + second, folded},
		{"across another", first + "### Added | - Add maps | " + second, folded + " | ### Added | - Add maps"},
		{"as labels", "## 1.0.0 | FIXES: / - Fix tugs | FIXES: / - Fix oars", "## 1.0.0 | FIXES: / - Fix tugs / - Fix oars"},
		{"with another indentation", first + "### Fixed |   * Fix oars", "## 1.0.0 | ### Fixed | - Fix tugs / * Fix oars"},
		{"above definitions", first + second + " | [a]: https://e.example", folded + " | [a]: https://e.example"},
		{"in another release", first + "## 0.9.0 | " + second, ""},
		{"under a synonym", first + "### Bug fixes | - Fix oars", ""},
		{"with prose of its own", first + "### Fixed | Only on the night ferry. | - Fix oars", ""},
		{"with nothing", first + "### Fixed", ""},
		{"with a placeholder", first + "### Fixed | - None", ""},
		{"with a subsection", first + second + " | #### gate | - Fix the gate", ""},
		{"below a bare heading", first + "### Desktop | " + second, ""},
		{"below a wall", first + "Desktop | - Fix maps | " + second, ""},
		{"below a rule", first + "--- | " + second, ""},
		{"below a closing paragraph", first + "That is all for the server. | " + second, ""},
		{"below the contributors", first + "### Contributors | - @user-a | " + second, ""},
		{"in a conflict", first + "<<<<<<< ours / " + second + " / ======= / >>>>>>> theirs", ""},
	}, repeats)
}

func TestRepeatedReleases(t *testing.T) {
	const walled = "## 1.0.0 | - Fix tugs | Desktop | - Fix maps"
	const link = "(https://e.example/compare/a...b)"
	play(t, []scene{
		{"equal but for a v", "## 1.0.0 | - Fix tugs | ## v1.0.0 | - Fix oars", "## 1.0.0 | - Fix tugs / - Fix oars"},
		{
			"far apart",
			"## 1.0.0 | - Fix tugs | ## 0.9.0 | ## 1.0.0 | - Fix oars",
			"## 1.0.0 | - Fix tugs / - Fix oars | ## 0.9.0",
		},
		{"with other dates", "## 1.0.0 - 2031-04-02 | - Fix tugs | ## 1.0.0 - 2031-03-01 | - Fix oars", ""},
		{
			"with other dates over the same notes",
			"## 1.0.0 - 2031-04-02 | - Fix tugs | ## 1.0.0 - 2031-03-01 | - Fix tugs",
			"## 1.0.0 - 2031-04-02 | - Fix tugs / - Fix tugs",
		},
		{"with another date over nothing", "## 1.0.0 - 2031-04-02 | ## 1.0.0 - 2031-03-01 | - Fix tugs", ""},
		{"the fuller heading stays", "## 1.0.0 | ## [1.0.0]" + link + " | - Fix tugs", "## [1.0.0]" + link + " | - Fix tugs"},
		{"with a remark that would be lost", "## 1.0.0 [YANKED] | ## [1.0.0]" + link + " | - Fix tugs", ""},
		{
			"a third joins the second",
			"## 1.0.0 - 2031-04-02 | - Fix tugs | ## 1.0.0 - 2031-03-01 | ## 1.0.0 - 2031-03-01 | - Fix oars",
			"## 1.0.0 - 2031-04-02 | - Fix tugs | ## 1.0.0 - 2031-03-01 | - Fix oars",
		},
		{
			"an only copy keeps its order",
			"## 1.0.0 | ## 1.0.0 | ### Fixed | - Fix tugs | ### Breaking | - Drop oars",
			"## 1.0.0 | ### Fixed | - Fix tugs | ### Breaking | - Drop oars",
		},
		{
			"loose notes stay above the sections",
			"## 1.0.0 | ### Fixed | - Fix tugs | ## 1.0.0 | - Paint the hull",
			"## 1.0.0 | - Paint the hull | ### Fixed | - Fix tugs",
		},
		{
			"prose, people and rules stand once",
			"## 1.0.0 | Calm seas. | ### Authors: 1 | - @user-a | --- | " +
				"## 1.0.0 | Calm seas. | ### Authors: 2 | - @user-a / - @user-b | ---",
			"## 1.0.0 | Calm seas. | ### Authors: 2 | - @user-a / - @user-b | ---",
		},
		{"named by a dotted day", "## 2031.04.02 | - Fix tugs | ## 2031.04.02 | - Fix oars", ""},
		{"each with its own opening", "## 1.0.0 | For Linux. | - Fix tugs | ## 1.0.0 | For macOS. | - Fix oars", ""},
		{
			"each with its own range of commits",
			"## 1.0.0 | https://e.example/compare/a...b | ## 1.0.0 | https://e.example/compare/b...c | - Fix oars",
			"",
		},
		{"one with no changes", "## 1.0.0 | No changes. | ## 1.0.0 | - Fix oars", ""},
		{"no twin with a wall", walled + " | " + walled + " / - Fix oars", ""},
		{"named by a day", "## 2031-04-02 | - Fix tugs | ## 2031-04-02 | - Fix oars", ""},
		{"named by a day, and empty", "## 2031-04-02 | - Fix tugs | ## 2031-04-02", "## 2031-04-02 | - Fix tugs"},
		{
			"unreleased twice",
			"## Unreleased | - Fix tugs | ## Unreleased | - Fix oars",
			"## Unreleased | - Fix tugs / - Fix oars",
		},
		{"unreleased on two branches", "## Unreleased | ## Unreleased (stable) | - Fix oars", ""},
		{"below another product's title", "# Ferry | ## 1.0.0 | - Fix tugs | # Harbour | ## 1.0.0 | - Fix oars", ""},
		{"across a wall", "## 1.0.0 | - Fix tugs | Desktop | - Fix maps | ## 1.0.0 | - Fix oars", ""},
		{"with an open fence", "## 1.0.0 | ## 0.9.0 | - Fix tugs | ## 1.0.0 | ```", ""},
		{"marked", "## 1.0.0 | - Fix tugs | ## 1.0.0 <!-- notefold:keep --> | - Fix oars", ""},
	}, repeats)
}

func TestRepeatedPreambles(t *testing.T) {
	const top = "# Changelog | All is listed here. | We use SemVer. | ## 2.0.0 | - Fix tugs | "
	play(t, []scene{
		{"whole", top + "# Changelog | All is listed here. | We use SemVer. | ## 1.0.0", top + "## 1.0.0"},
		{"its title", top + "# Changelog | ## 1.0.0", top + "## 1.0.0"},
		{"its text", top + "All is listed here. | We use SemVer. | ## 1.0.0", top + "## 1.0.0"},
		{"at the top", "# Changelog | # Changelog | ## 1.0.0", "# Changelog | ## 1.0.0"},
		{"one sentence of it", top + "We use SemVer. | ## 1.0.0", ""},
		{"with other words", top + "# Changelog | Older releases follow. | ## 1.0.0", ""},
		{"without words", "==** | ## 2.0.0 | ==** | ## 1.0.0", ""},
		{"in a file without releases", "# Changelog | # Changelog", ""},
	}, repeats)
}

func TestRepeatedSubBullets(t *testing.T) {
	const note = "- Rename the flags (#1) / "
	play(t, []scene{
		{"a sibling", note + "  - `--quay` /   - `--tide` /   - `--quay` ", note + "  - `--quay` /   - `--tide`"},
		{"with its own", note + "  - gate /     - `--quay` /   - gate /     - `--quay`", note + "  - gate /     - `--quay`"},
		{"with others of its own", note + "  - gate /     - `--quay` /   - gate /     - `--tide`", ""},
		{"a cousin", note + "  - gate /     - `--quay` /   - crane /     - `--quay`", ""},
		{"a step", note + "  1. Restart /   1. Wait /   1. Restart", ""},
		{"after another label", note + "  - Before: /   - `--quay` /   - After: /   - `--quay`", ""},
		{"after a paragraph", note + "  - `--quay` |   And on the gate |   - `--quay`", ""},
		{"in code", note + "  ```yaml /   - quay /   - quay /   ```", ""},
		{"in a marked note", "- Rename the flags <!-- notefold:keep --> /   - `--quay` /   - `--quay`", ""},
	}, repeats)
}

func TestDependencyLines(t *testing.T) {
	const a, b = "- Updated dependencies [0adc111]", "- Updated dependencies [2b0c222]"
	play(t, []scene{
		{"a run", a + " / " + b + " /   - tides@1.9.0", "- Updated dependencies [0adc111, 2b0c222] /   - tides@1.9.0"},
		{
			"two versions of a package",
			a + " / " + b + " /   - tides@1.9.0 /   - tides@2.1.0",
			"- Updated dependencies [0adc111, 2b0c222] /   - tides@1.9.0 /   - tides@2.1.0",
		},
		{"each with its list", a + " /   - cranes@1.0.0 / " + b + " /   - tides@1.9.0", ""},
		{"with words of its own", a + " for the gate / " + b + " /   - tides@1.9.0", ""},
		{"marked", "<!-- notefold:keep --> / " + a + " / " + b + " /   - tides@1.9.0", ""},
	}, repeats)
}

func TestCarryOver(t *testing.T) {
	for _, c := range []struct{ kept, other, text, lost string }{
		{"Fix tugs", "Mend tugs", "Fix tugs", ""},
		{"Fix tugs\n- at night", "Mend tugs\n- at night\n- in fog", "Fix tugs\n- at night\n- in fog", ""},
		{"Fix tugs", "Mend tugs\n\nBack up first.", "Fix tugs\n\nBack up first.", ""},
		{"Fix tugs", "Mend tugs, as #7 asked", "Fix tugs", ""},
		{"Fix tugs", "Mend tugs, as #8 asked", "Fix tugs", "#8"},
		{"Fix tugs", "Mend [tugs](https://e.example/tugs)", "Fix tugs", "https://e.example/tugs"},
	} {
		text, lost := fold.CarryOver(changelog.Note{Text: c.kept, Refs: []cite.Ref{{Number: 7}}}, c.other)
		if text != c.text || lost != c.lost {
			t.Errorf("%q with %q: got %q, and %q lost", c.kept, c.other, text, lost)
		}
	}
}
