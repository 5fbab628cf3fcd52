package notestest_test

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/notes/notestest"
)

const (
	newer = `## 1.1.0 - 2031-04-09
### Fixed
- Weigh [trailers](https://example.com/a) (#1, @ann)
- Count tugs (#2)
- Sort the berths
`
	older = `## 1.0.0
### Added
- Light the pier (#3)
- Ring the bell (#4)
`
)

func TestDiffReportsEachMistakeOnce(t *testing.T) {
	const want = newer + older
	edit := func(from, to string) string { return strings.Replace(want, from, to, 1) }
	for name, c := range map[string]struct {
		got, report string
		onlyOrder   bool
	}{
		"bullets":     {got: strings.ReplaceAll(want, "\n- ", "\n* ")},
		"line ends":   {got: "\ufeff" + strings.TrimSpace(strings.ReplaceAll(want, "\n", "\r\n"))},
		"other title": {got: edit("Fixed", "Bug Fixes")},
		"word": {
			got:    edit("tugs", "tugboats"),
			report: "1.1.0, line 4: got \"tugboats\", want \"tugs\"\n- Count tugs (#2)\n+ Count tugboats (#2)\n",
		},
		"case": {
			got:    edit("Count", "count"),
			report: "1.1.0, line 4: got \"count\", want \"Count\"\n- Count tugs (#2)\n+ count tugs (#2)\n",
		},
		"comma": {
			got:    edit("Count tugs", "Count, tugs"),
			report: "1.1.0, line 4: the punctuation differs\n- Count tugs (#2)\n+ Count, tugs (#2)\n",
		},
		"number": {
			got:    edit("#2", "#20"),
			report: "1.1.0, line 4: got \"#20\", want \"#2\"\n- Count tugs (#2)\n+ Count tugs (#20)\n",
		},
		"author": {
			got:    edit("#2", "#2, @bob"),
			report: "1.1.0, line 4: got \"@bob\", want \"\"\n- Count tugs (#2)\n+ Count tugs (#2, @bob)\n",
		},
		"link target": {
			got: edit("com/a", "com/b"),
			report: "1.1.0, line 3: got \"https://example.com/b\", want \"https://example.com/a\"\n" +
				"- Weigh trailers (#1, @ann, https://example.com/a)\n+ Weigh trailers (#1, @ann, https://example.com/b)\n",
		},
		"other note": {
			got: edit("Sort the berths", "Paint the buoys"),
			report: "1.1.0, line 5 of want: the note is missing\n- Sort the berths\n" +
				"1.1.0, line 5: the note is not wanted\n+ Paint the buoys\n",
		},
		"repeat": {
			got:    want + "- Ring the bell (#4)\n",
			report: "1.0.0, line 10: the note is not wanted\n+ Ring the bell (#4)\n",
		},
		"version": {
			got:    edit("1.1.0", "1.2.0"),
			report: "1.1.0, line 1: got release 1.2.0 of 2031-04-09, want 1.1.0 of 2031-04-09\n",
		},
		"version of the next release": {
			got:    edit("1.1.0 - 2031-04-09", "1.0.0"),
			report: "1.1.0, line 1: got release 1.0.0, want 1.1.0 of 2031-04-09\n",
		},
		"date": {
			got:    edit("04-09", "04-10"),
			report: "1.1.0, line 1: got release 1.1.0 of 2031-04-10, want 1.1.0 of 2031-04-09\n",
		},
		"kind": {
			got: edit("Added", "Removed"),
			report: "1.0.0, line 8: 2 notes from here on are under \"1.0.0, removed\", want \"1.0.0, added\"\n" +
				"  Light the pier (#3)\n",
		},
		"missing heading": {
			got: edit("## 1.0.0\n", ""),
			report: "1.0.0, line 6 of want: the release is missing\n" +
				"1.1.0, line 7: 2 notes from here on are under \"1.1.0, added\", want \"1.0.0, added\"\n" +
				"  Light the pier (#3)\n",
		},
		"extra release": {got: "## 1.2.0\n" + want, report: "1.2.0, line 1: the release is not wanted\n"},
		"order of notes": {
			got:       strings.Replace(edit("- Sort the berths\n", ""), "- Weigh", "- Sort the berths\n- Weigh", 1),
			report:    "1.1.0, line 3: the note is out of order: want has it at line 5\n  Sort the berths\n",
			onlyOrder: true,
		},
		"order of releases": {
			got:       older + newer,
			report:    "1.0.0, line 1: the release is out of order\n",
			onlyOrder: true,
		},
	} {
		if report := notestest.Diff([]byte(want), []byte(c.got)); report != c.report {
			t.Errorf("%s: Diff gives\n%swant\n%s", name, report, c.report)
		}
		if c.onlyOrder {
			c.report = ""
		}
		if report := notestest.DiffUnordered([]byte(want), []byte(c.got)); report != c.report {
			t.Errorf("%s: DiffUnordered gives\n%swant\n%s", name, report, c.report)
		}
	}
}

func TestDiffTellsRepositoriesApart(t *testing.T) {
	const (
		own      = "[#7](https://example.com/port/gate/pull/7)"
		other    = "[#7](https://example.com/port/crane/pull/7)"
		named    = "[port/crane#7](https://example.com/port/crane/pull/7)"
		ownTwice = "\n- Light the pier ([#1](https://example.com/port/gate/pull/1), " +
			"[#2](https://example.com/port/gate/pull/2))"
	)
	for _, c := range []struct {
		want, got string
		equal     bool
	}{
		{"(#7)", "(" + own + ")", true},
		{"(" + own + ")", "(#7)", true},
		{"(" + own + ")", "(port/gate#7)", true},
		{"(" + own + ")", "([#7](https://example.com/Port/Gate/pull/7))", true},
		{"(port/crane#7)", "(" + named + ")", true},
		{"(#7)\n- Light the pier (#1, #2)", "(" + own + ")" + ownTwice, true},

		{"(" + own + ")", "(" + other + ")", false},
		{"(" + own + ")", "([#7](https://example.org/port/gate/pull/7))", false},
		{"(#7)", "(port/crane#7)", false},
		{"(#7)", "(" + named + ")", false},
		{"(port/crane#7)", "(" + own + ")", false},
		{"(#7)\n- Light the pier (#1, #2)", "(" + other + ")" + ownTwice, false},
		{"(#7)", "([#7](https://example.com/port/gate/pull/8))", false},
		{"(#7)", "(!7)", false},
		{"([HARB-7](https://example.com/browse/HARB-7))", "([HARB-8](https://example.com/browse/HARB-8))", false},
		{
			"([abc1234](https://example.com/port/gate/commit/abc1234))",
			"([abc1234](https://example.com/port/crane/commit/abc1234))", false,
		},
	} {
		report := notestest.Diff([]byte("- Count tugs "+c.want), []byte("- Count tugs "+c.got))
		if (report == "") != c.equal {
			t.Errorf("%s against %s: want equal = %t, got the report %q", c.want, c.got, c.equal, report)
		}
	}
}

func TestDiffNeverPassesWhatItCannotRead(t *testing.T) {
	broken := []byte(`{"1": {"text": "Count tugs", "pr_number": `)
	if report := notestest.Diff(broken, broken); !strings.HasPrefix(report, "want cannot be read") {
		t.Errorf("got the report %q", report)
	}
	if report := notestest.Diff(nil, broken); !strings.HasPrefix(report, "got cannot be read") {
		t.Errorf("got the report %q", report)
	}
}
