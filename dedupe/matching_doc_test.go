package dedupe_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// exampleRows returns the rows of a page's tables that have a column "One note", each by its column titles.
func exampleRows(page string) []map[string]string {
	var rows []map[string]string
	var titles []string
	for line := range strings.Lines(page) {
		cells := strings.Split(strings.Trim(line, "| \r\n"), " | ")
		switch {
		case !strings.HasPrefix(line, "|"):
			titles = nil
		case slices.Contains(cells, "One note"):
			titles = cells
		case titles != nil && !strings.HasPrefix(line, "|-"):
			row := map[string]string{}
			for i, cell := range cells {
				row[titles[i]] = cell
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func TestTheExamplesOfMatchingMD(t *testing.T) {
	page, err := os.ReadFile("../docs/matching.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := exampleRows(string(page))
	if len(rows) == 0 {
		t.Fatal("the page has no examples")
	}
	for _, row := range rows {
		pair := []notes.Note{{Text: row["One note"]}, {Text: row["The other"]}}
		pair[0].Release, pair[1].Release, _ = strings.Cut(row["Releases"], ", ")
		want := dedupe.Verdict{Relation: dedupe.Same, Reason: dedupe.Reason(strings.Trim(row["Reason"], "`"))}
		if row["Answer"] != "" {
			want.Relation = dedupe.Relation(row["Answer"])
		}
		if got := dedupe.Compare(pair[0], pair[1]); got.Relation != want.Relation || got.Reason != want.Reason {
			t.Errorf("%q and %q are %+v, want %+v", pair[0].Text, pair[1].Text, got, want)
		}

		// A user sees what Find makes of the pair, once it has been read from a file.
		src := "- " + pair[0].Text + "\n- " + pair[1].Text
		if row["Releases"] != "" {
			src = "## " + pair[1].Release + "\n- " + pair[1].Text + "\n## " + pair[0].Release + "\n- " + pair[0].Text
		}
		if got := relationIn(dedupe.Find(parse(t, []byte(src)), dedupe.Options{Scope: dedupe.ScopeAll})); got != want.Relation {
			t.Errorf("Find makes %q %s, want %s", src, got, want.Relation)
		}
	}
}
