package heading

import (
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
)

func TestATitleIsWrittenAsItsModel(t *testing.T) {
	for model, want := range map[string]string{
		"Ferry v1.0.0 / 2031-01-10":                            "Ferry v2.0.0 / 2031-04-02",
		"1.0.0 RC 1 (Jan 10, 2031)":                            "2.0.0 (Apr 2, 2031)",
		"2031.01.10, Version 1.0.0":                            "2031.04.02, Version 2.0.0",
		"[1.0.0](https://x.example/compare/1.0.0-rc.1..1.0.0)": "[2.0.0](https://x.example/compare/last..2.0.0) - 2031-04-02",
		"[1.0.0](https://bitbucket.org/x/compare/1.0.0%0D0.9.0)": "[2.0.0](https://bitbucket.org/x/compare/2.0.0%0Dlast) - " +
			"2031-04-02",
	} {
		log := changelog.Read("", "## "+model)
		r := Release{Log: log, Model: log.Releases[0], Version: "2.0.0", Date: "2031-04-02", Since: "last"}
		if got := r.Title(model); got != want {
			t.Errorf("%s: got %s, want %s", model, got, want)
		}
	}
}

func TestOnlyAWholeVersionIsReplaced(t *testing.T) {
	const text = "1.2 v1.2. ui%401.2 1.1...1.2 11.2 1.20 1.2.3 0.1.2 1.2b"
	if got, want := ReplaceWhole(text, "1.2", "X"), "X vX. ui%40X 1.1...X 11.2 1.20 1.2.3 0.1.2 1.2b"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
