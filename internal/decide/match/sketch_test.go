package match

import (
	"slices"
	"testing"
)

func sketchOf(text string) Sketch { return NewReader(0).Sketch(text, "") }

// Each hash must be equal for the first two texts of its row, and differ for the third.
func TestSketchHashes(t *testing.T) {
	fingerprint := func(s Sketch) uint64 { return s.Fingerprint }
	for _, test := range []struct {
		name                   string
		hash                   func(Sketch) uint64
		text, equal, different string
	}{
		{"moved words", fingerprint, "Remove the tide cache", "The tide cache was removed", "Remove the tide queue"},
		{"joined words", fingerprint, "Sort tide tables", "Sort tidetables", "Sort tide cables"},
		{"repeated words", fingerprint, "Sort logs, pack logs", "Sort and pack logs", "Sort and pack mail"},
		{"whole numbers", fingerprint, "Require libtide 1.12", "Require libtide v1.12", "Require libtide 1.21"},
		{
			"subject", func(s Sketch) uint64 { return s.Subject },
			"Enable the tide cache", "Disable the tide cache", "Enable the tide queue",
		},
		{
			"numbers", func(s Sketch) uint64 { return uint64(s.Numbers) },
			"Wait 5 or 10 seconds", "Retry 10 or 5 times", "Wait 5 or 15 seconds",
		},
		{
			"opening", func(s Sketch) uint64 { return s.Opening },
			"Sort old server logs daily by size", "Sort old server logs daily by...", "Sort old client logs daily",
		},
	} {
		want := test.hash(sketchOf(test.text))
		if test.hash(sketchOf(test.equal)) != want {
			t.Errorf("%s: %q and %q differ", test.name, test.text, test.equal)
		}
		if test.hash(sketchOf(test.different)) == want {
			t.Errorf("%s: %q and %q are equal", test.name, test.text, test.different)
		}
	}
}

func TestChore(t *testing.T) {
	for text, want := range map[string]bool{
		"Fix typos in the docs":             true,
		"Fix typos in the toolbar":          false,
		"Update the charts":                 true,
		"Update the charts with 10 patches": true,
		"Update the charts to 2.1":          false,
	} {
		if got := sketchOf(text).Chore; got != want {
			t.Errorf("Chore of %q is %t, want %t", text, got, want)
		}
	}
}

// A Reader reuses its memory, which must not show in what it has returned.
func TestResultsOutliveTheNextRead(t *testing.T) {
	const text = "client: Retry slow uploads"
	r := NewReader(0)
	form := r.Form(text, "")
	sketch := r.Sketch(text, "")
	r.Sketch("server: Sort old logs", "")

	if !slices.Equal(sketch.Words, sketchOf(text).Words) {
		t.Error("the sketch's words have changed")
	}
	reworded := NewReader(0).Form("client: Retries slow uploads", "")
	if got := Judge(form, reworded, Unlinked); got.Relation != Same {
		t.Errorf("the form has changed: %+v", got)
	}
}
