package normalize_test

import (
	"testing"

	"github.com/notefold/notefold/internal/testing/hostile"
	"github.com/notefold/notefold/normalize"
)

func FuzzCanonical(f *testing.F) {
	for _, seed := range append(hostile.Seeds(), "Ꭰꭰ", "**fix** _fix_ &amp;amp; (#1).", "- - [x] ｆｉｘ： a") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		once := normalize.Canonical(text)
		if twice := normalize.Canonical(once); twice != once {
			t.Fatalf("%q gives %q, and then %q", text, once, twice)
		}
	})
}
