package rewrite_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// Each case inserts its lines below the block with the word "tugs", or else at the top.
func TestInsert(t *testing.T) {
	for _, c := range []struct{ name, in, lines, want string }{
		{"in a list", "- Fix tugs\n- Fix oars\n", "- Fix maps\n", "- Fix tugs\n- Fix maps\n- Fix oars\n"},
		{"a section", "- Fix tugs\n\n## 1.0.0\n", "\n### Added\n", "- Fix tugs\n\n### Added\n\n## 1.0.0\n"},
		{"with CRLF", "- Fix tugs\r\n", "- Fix maps\n  at night\n", "- Fix tugs\r\n- Fix maps\r\n  at night\r\n"},
		{"without a final line break", "- Fix tugs", "- Fix maps\n", "- Fix tugs\n- Fix maps"},
		{"after a byte order mark", "\uFEFF## 1.0.0\n", "## Unreleased\n\n", "\uFEFF## Unreleased\n\n## 1.0.0\n"},
		{"in an empty file", "", "## Unreleased\n", "## Unreleased\n"},

		{"not as part of an old note", "- Fix tugs\n", "  - at night\n", refused},
		{"not to swallow what follows", "## 1.0.0 tugs\nRead this.\n", "- Fix maps\n", refused},
		{"not to change a note's links", "- Fix [tugs]\n", "\n[tugs]: https://example.com\n", refused},
		{"not between a note and its mark", "<!-- notefold:keep --> <!-- tugs -->\n- Fix oars\n", "- Fix maps\n", refused},
	} {
		doc, after := open(t, c.in), changelog.None
		if strings.Contains(c.in, "tugs") {
			after = doc.at("tugs")
		}
		got := refused
		if out, ok := doc.Insert(rewrite.Insertion{After: after, Text: c.lines}); ok {
			got = outcome(t, out.Plan())
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestPositionsReferToTheInputAfterAnInsertion(t *testing.T) {
	doc := open(t, "- Fix tugs\n- Fix oars\n")
	out, _ := doc.Insert(rewrite.Insertion{After: 0, Text: "- Fix maps\n"})
	got := []int{out.Origin(1), out.Line(1), out.Origin(2), out.Line(2), out.Notes[2].Line}
	if want := []int{changelog.None, 1, 1, 2, 2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
