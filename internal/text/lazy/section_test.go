package lazy_test

import (
	"testing"

	"github.com/notefold/notefold/internal/text/lazy"
)

func TestSection(t *testing.T) {
	const file = "# Boats.\n\n[small]\r\n# These carry nothing.\ntug\ndinghy skiff\n\n[large]\nferry\n"
	small := lazy.Section(file, "small")
	for word, want := range map[string]bool{"tug": true, "skiff": true, "carry": false, "ferry": false, "[large]": false} {
		if small.Has(word) != want {
			t.Errorf("%q: want %v", word, want)
		}
	}
}
