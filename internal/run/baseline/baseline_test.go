package baseline_test

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/baseline"
)

func compare(t *testing.T, base, now string) (*changelog.Changelog, *baseline.Comparison) {
	t.Helper()
	outline, err := changelog.ParseOutline(changelog.File{Data: []byte(base)})
	if err != nil {
		t.Fatal(err)
	}
	doc := changelog.Read("", now)
	return doc, baseline.Compare(outline, doc)
}

// Each want has a letter for each note: o for old, e for edited, n for new and L for late.
func TestCompare(t *testing.T) {
	const next, closed = "## Unreleased\n- Show the tide table (#30)\n", "## 1.0.0 - 2031-04-02\n"
	const tugs, oars = "- Fix the tug queue at night (#3)\n", "- Paint the oars and the buoys\n"
	const base = next + closed + tugs + oars
	for _, c := range []struct{ name, base, now, want string }{
		{"nothing changed", base, base, "ooo"},
		{"an empty base", "", base, "nnn"},
		{"a new note", base, next + "- Add maps (#31)\n" + closed + tugs + oars, "onoo"},
		{"a second copy", base, next + tugs + closed + tugs + oars, "onoo"},
		{"a copy of what another section has", next + "### gate\n" + tugs, next + tugs + "### gate\n" + tugs, "ono"},
		{
			"a copy of what another component has",
			next + "### Fixed\n### gate\n#### Fixed\n" + tugs,
			next + "### Fixed\n" + tugs + "### gate\n#### Fixed\n" + tugs,
			"ono",
		},
		{"a cut release", base, "## 1.1.0 - 2031-05-01\n- Show the tide table (#30)\n" + closed + tugs + oars, "ooo"},
		{"wrapped anew", base, next + closed + "* Fix the tug queue\n  at night (#3)\n" + oars, "ooo"},
		{"moved", base, "## Unreleased\n" + closed + "- Show the tide table (#30)\n" + tugs + oars, "ooo"},
		{"another number", base, next + closed + "- Fix the tug queue at night (#4)\n" + oars, "oeo"},
		{"other words", base, next + closed + "- Stop barges from waiting (#3)\n" + oars, "oeo"},
		{"a typo", base, next + closed + tugs + "- Paint the oars and the boats\n", "ooe"},

		{"a late note", base, base + "- Add maps (#31)\n", "oooL"},
		{"in place of another", base, next + closed + "- Add maps (#31)\n" + oars, "oLo"},
		{"with the keep mark", base, base + "- Add maps (#31) <!-- notefold:keep -->\n", "ooon"},
		{"split by its number", base, base + "- Add maps (#3)\n", "ooon"},
		{"split by its words", base, next + closed + tugs + "- Paint the oars\n- Paint the buoys (#9)\n", "ooen"},
		{"written anew", base, next + closed + tugs + "- Give everything afloat fresh colours\n", "oon"},
		{"cut again later", base, next + "## 1.0.0 - 2031-04-03\n" + tugs + oars + "- Add maps (#31)\n", "ooon"},
		{"a release that is not out", next + "## 1.0.0 (TBD)\n" + tugs, next + "## 1.0.0 (TBD)\n" + tugs + oars, "oon"},
		{"the undated newest", "## 1.0.0\n" + tugs, "## 1.0.0\n" + tugs + oars, "on"},
		{"an undated older one", next + "## 1.0.0\n" + tugs, next + "## 1.0.0\n" + tugs + oars, "ooL"},
	} {
		doc, comparison := compare(t, c.base, c.now)
		letters := map[int]string{}
		for i, state := range comparison.States {
			letters[i] = map[baseline.State]string{baseline.Old: "o", baseline.Edited: "e", baseline.New: "n"}[state]
		}
		for _, i := range comparison.Late() {
			letters[i] = "L"
		}
		var got strings.Builder
		for n := range doc.Notes {
			got.WriteString(letters[doc.BlockOf(n)])
		}
		if got.String() != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got.String(), c.want)
		}
	}
}
