package main

import (
	"os"
	"testing"
)

func TestTheBotReleasesItsNote(t *testing.T) {
	const released = "## 1.0.0\n\n### Fixed\n\n- Retry the upload (#11)\n"
	t.Chdir(t.TempDir())
	t.Setenv("TITLE", "Fix the badge reader (#23)")
	t.Setenv("VERSION", "v1.0.1")
	if err := os.WriteFile("CHANGELOG.md", []byte(released), 0o600); err != nil {
		t.Fatal(err)
	}
	main()
	want := "## Unreleased\n\n## 1.0.1\n\n### Fixed\n\n- Fix the badge reader (#23)\n\n" + released
	if got := string(must(os.ReadFile("CHANGELOG.md"))); got != want {
		t.Errorf("got\n%s", got)
	}
}
