package notes_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/notefold/notefold/internal/testing/hostile"
	"github.com/notefold/notefold/notes"
)

// The parser's internals cannot import this package, so they spell their codes
// out. This test keeps the two spellings in step.
func TestTheParserGivesOnlyNamedCodes(t *testing.T) {
	causes := map[string]string{
		notes.CodeConflict:    "<<<<<<< ours\n- Count the tugs\n=======\n- Weigh the trailers\n>>>>>>> theirs\n",
		notes.CodeEncoding:    "- Count the \xff tugs\n",
		notes.CodeNoNotes:     "Nothing has happened yet.\n",
		notes.CodeStrayBullet: "- Count the tugs\n\n    * Weigh the trailers\n",
		notes.CodeUnclosed:    "- Count the tugs\n\n```\n",
		notes.CodeUnsupported: ".. _changes:\n\nChanges\n=======\n\n.. note:: Read this first.\n\n" +
			"- Count the tugs (:issue:`1`)\n- Weigh the trailers (:issue:`2`)\n",
	}
	for code, src := range causes {
		if got := codesOf(t, []byte(src)); !slices.Contains(got, code) {
			t.Errorf("%q gives the codes %q, want %q among them", src, got, code)
		}
	}

	named := slices.Collect(maps.Keys(causes))
	for seed := range uint64(1000) {
		for _, src := range [][]byte{hostile.Jumble(seed), hostile.Soup(seed)} {
			for _, code := range codesOf(t, src) {
				if !slices.Contains(named, code) {
					t.Fatalf("%q gives the code %q, which has no constant or no cause in this test", src, code)
				}
			}
		}
	}
}

func codesOf(t *testing.T, src []byte) []string {
	t.Helper()
	log, err := notes.Parse(src)
	if err != nil {
		t.Fatalf("%q: %v", src, err)
	}
	var codes []string
	for _, d := range log.Diagnostics {
		codes = append(codes, d.Code)
	}
	return codes
}
