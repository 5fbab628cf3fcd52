package fold_test

import (
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/testing/golden"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

func foldRepeats(_ *testing.T, doc *rewrite.Document) (*rewrite.Document, []changelog.Diagnostic) {
	limits := fold.Limits{Allows: func(*rewrite.Document, ...int) bool { return true }}
	doc = fold.Repeats(doc, limits)
	return doc, fold.Unfolded(doc, limits)
}

func TestRepeats(t *testing.T) {
	for _, name := range []string{"sections", "releases", "preambles", "sub-bullets", "updated-dependencies"} {
		golden.Run(t, name, foldRepeats)
	}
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
