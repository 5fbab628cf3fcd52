package notestest_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/notefold/notefold/notes"
	"github.com/notefold/notefold/notes/notestest"
)

func TestChecksFailOnWhatTheyCannotRead(t *testing.T) {
	const readable = "- Add maps\n"
	for src, cause := range map[string]error{
		"1.0.0\n-----\n\n.. note:: Read this.\n\n- Add maps (:issue:`1`)\n": notes.ErrUnsupported,
		"## 1.0.0\n\nAdd maps\nAdd maps\n":                                  notes.ErrUnsupported,
		"<h2>1.0.0</h2>\n<ul><li>Add maps</li><li>Add maps</li></ul>\n":     notes.ErrUnsupported,
		"## 1.0.0\n\n```\n- Add maps\n- Add maps\n```\n":                    notes.ErrUnsupported,
		"- Add caf\xe9s\n": notes.ErrUnsupported,
		"<<<<<<< ours\n- Add maps\n=======\n- Add maps\n>>>>>>> theirs\n": notes.ErrConflict,
	} {
		if err := notestest.NoDuplicates([]byte(src)); !errors.Is(err, cause) {
			t.Errorf("NoDuplicates of %q gives %v, want %v", src, err, cause)
		}
		if diff := notestest.Diff([]byte(src), []byte(readable)); !strings.HasPrefix(diff, "want cannot be read") {
			t.Errorf("Diff from %q gives %q", src, diff)
		}
		if diff := notestest.DiffUnordered([]byte(readable), []byte(src)); !strings.HasPrefix(diff, "got cannot be read") {
			t.Errorf("DiffUnordered to %q gives %q", src, diff)
		}
	}
}

func TestChecksReadAnEmptyChangelog(t *testing.T) {
	for _, src := range []string{"", "# Changelog\n\n## 1.0.0\n\n### Added\n", "## 1.0.0\n\nNo changes.\n"} {
		if err := notestest.NoDuplicates([]byte(src)); err != nil {
			t.Errorf("%q gives %v", src, err)
		}
	}
}
