package changelog_test

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
)

func TestAStageWithoutANumber(t *testing.T) {
	for titles, want := range map[string]string{
		"2.0.0|2.0.0 Beta - 2031-04-02":    "2.0.0 2.0.0-Beta",
		"2.0.0 (RC)|2.0.0 (Alpha)|1.9.0":   "2.0.0-RC 2.0.0-Alpha 1.9.0",
		"2.0.0 Beta 2|2.0.0 Beta":          "2.0.0-Beta2 2.0.0-Beta",
		"2.0.0|2.0.0 Beta|0.9.0 Beta":      "2.0.0 2.0.0-Beta 0.9.0",
		"2.0.0 Beta|1.9.0":                 "2.0.0 1.9.0",
		"2.0.0 Beta|2.0.0 Beta":            "2.0.0 2.0.0",
		"0.6.0 Beta|0.6.0-rc.1|0.5.0 Beta": "0.6.0 0.6.0-rc.1 0.5.0",
		"2.0.0|2.0.0 - Next generation":    "2.0.0 2.0.0",
		"ui@2.0.0|cli@2.0.0 (Beta)":        "2.0.0 2.0.0",
	} {
		var text string
		for title := range strings.SplitSeq(titles, "|") {
			text += "## " + title + "\n\n- Fix tugs\n\n"
		}
		var versions []string
		for _, r := range changelog.Read("", text).Releases {
			versions = append(versions, r.Version)
		}
		if got := strings.Join(versions, " "); got != want {
			t.Errorf("%s: got %s, want %s", titles, got, want)
		}
	}
}
