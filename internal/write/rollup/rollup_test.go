package rollup_test

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/testing/golden"
	"github.com/notefold/notefold/internal/write/rewrite"
	"github.com/notefold/notefold/internal/write/rollup"
)

// rollUp rolls up a release, or all of them, without merging any note.
func rollUp(release, date string) golden.Rewrite {
	return func(t *testing.T, doc *rewrite.Document) (*rewrite.Document, []changelog.Diagnostic) {
		families, left, err := rollup.Families(doc, release)
		if err != nil {
			t.Fatal(err)
		}
		out, refused := rollup.Apply(rollup.JoinDependencies(doc, families, true), families, date, false)
		if len(refused) > 0 {
			t.Fatal(refused)
		}
		return out, left
	}
}

func TestRollUp(t *testing.T) {
	for _, name := range []string{"families", "moves", "removals", "review"} {
		golden.Run(t, name, rollUp("", ""))
	}
	golden.Run(t, "new-final", rollUp("2.0.0", ""))
	golden.Run(t, "new-dated-final", rollUp("v2.0", "2031-05-21"))
}

func TestNamesThatAreRefused(t *testing.T) {
	doc, err := rewrite.Open(changelog.File{Data: []byte("## 3.0.0 (unreleased)\n## 3.0.0-rc.1\n## ferry 2.0.0-rc.1\n")})
	if err != nil {
		t.Fatal(err)
	}
	for name, cause := range map[string]string{
		"Unreleased":    "name a version",
		"2.0.0-rc.1":    "name its final",
		"2.1.0":         "no heading names",
		"harbour@2.0.0": "no heading names",
		"3.0.0":         "as unreleased",
	} {
		if _, _, err := rollup.Families(doc, name); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", name, err, cause)
		}
	}
}
