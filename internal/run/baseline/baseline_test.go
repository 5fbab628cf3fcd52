package baseline_test

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/baseline"
)

func compare(t *testing.T, base, now string) (*changelog.Changelog, *baseline.News) {
	t.Helper()
	outline, err := changelog.ParseOutline(changelog.File{Data: []byte(base)})
	if err != nil {
		t.Fatal(err)
	}
	doc := changelog.Read("", now)
	return doc, baseline.Since(doc, []*changelog.Changelog{outline})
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
		{
			"in a release that stood twice",
			closed + tugs + "## 1.0.0 - 2031-04-01\n" + oars,
			closed + tugs + "- Add maps (#31)\n## 1.0.0 - 2031-04-01\n" + oars,
			"oLo",
		},
		{"cut again later", base, next + "## 1.0.0 - 2031-04-03\n" + tugs + oars + "- Add maps (#31)\n", "ooon"},
		{"a release that is not out", next + "## 1.0.0 (TBD)\n" + tugs, next + "## 1.0.0 (TBD)\n" + tugs + oars, "oon"},
		{"the undated newest", "## 1.0.0\n" + tugs, "## 1.0.0\n" + tugs + oars, "on"},
		{"an undated older one", next + "## 1.0.0\n" + tugs, next + "## 1.0.0\n" + tugs + oars, "ooL"},
	} {
		doc, news := compare(t, c.base, c.now)
		letters := map[int]string{}
		for i, state := range news.States {
			letters[i] = map[baseline.State]string{baseline.Old: "o", baseline.Edited: "e", baseline.New: "n"}[state]
		}
		for i := range news.Late {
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

func TestLosses(t *testing.T) {
	const tugs, oars = "- Fix the tug queue at night (#3)\n", "- Paint the oars (#4)\n"
	const first, second = "## 1.0.0 - 2031-04-02\n" + tugs, "## 1.1.0 - 2031-05-02\n" + oars
	for _, c := range []struct{ name, base, now, want string }{
		{"overwritten", second + first, "## 1.2.0 - 2031-06-02\n" + oars + first, "1.1.0 "},
		{"deleted", second + first, second + tugs, "1.0.0 "},
		{"glued to a note", second + first, strings.TrimSuffix(second, "\n") + first, "1.0.0 "},
		{"neighbours are one loss", second + first, "# Changelog\n", "1.1.0+1.0.0 "},
		{"overwritten where none has a date", "## 1.1.0\n" + oars, "## 1.2.0\n" + oars, "1.1.0 "},
		{"a day", "## 2031-05-01\n" + oars + first, second + first, "2031-05-01 "},
		{"a pre-release without its final", "## 1.1.0-rc.1\n" + oars, "## 1.1.0-rc.2\n" + oars, "1.1.0-rc.1 "},

		{"another date and link", second + first, "## [v1.1.0](https://example.com) (2031-05-03)\n" + oars + first, ""},
		{"cut", "## Unreleased\n" + oars + first, second + first, ""},
		{"a planned number changes", "## 2.0.0 (TBD)\n" + oars + first, second + first, ""},
		{"an undated number above dated ones changes", "## 1.0.1\n" + oars + first, second + first, ""},
		{"a day gets its number", "## 2031-05-02\n" + oars + first, second + first, ""},
		{"rolled up", "## 1.1.0-rc.1 - 2031-05-01\n" + oars + first, second + first, ""},
		{"a repeat is folded", first + first, first, ""},
		{"a second product comes", "## ui@1.0.0\n" + tugs, "## core@2.0.0\n" + oars + "## ui@1.0.0\n" + tugs + "- Add maps\n", ""},
	} {
		_, news := compare(t, c.base, c.now)
		var got strings.Builder
		for _, loss := range news.Losses {
			var versions []string
			for _, r := range loss.Releases {
				versions = append(versions, r.Version)
			}
			got.WriteString(strings.Join(versions, "+") + " ")
		}
		if got.String() != c.want {
			t.Errorf("%s: lost %q, want %q", c.name, got.String(), c.want)
		}
	}
}
