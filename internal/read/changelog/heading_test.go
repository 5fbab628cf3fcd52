package changelog

import (
	"strings"
	"testing"
)

func TestWhichReleasesLeadUpToAnother(t *testing.T) {
	for headings, want := range map[string]bool{
		"2.0.0-rc.1":                              true,
		"2.0.0 Milestone 2":                       true,
		"2.0.0 (Canary 3)":                        true,
		"2.0.0 Harbourmaster 2":                   false,
		"2.0.0 - Next 13 support":                 false,
		"2.0.0-1 (2031-04-02)|2.0.0 (2031-05-06)": true,
		"2.0.0-1 (2031-05-09)|2.0.0 (2031-05-06)": false,
		"2.0.0-1|2.0.0 (2031-05-06)":              false,
	} {
		log := Read("", "## "+strings.ReplaceAll(headings, "|", "\n## "))
		if got := log.Releases[0].IsPrerelease(); got != want {
			t.Errorf("%s: got %v", headings, got)
		}
	}
}

func TestProductKeys(t *testing.T) {
	for headings, want := range map[string]bool{
		"Ferry UI 2.0.0|ferry-ui 1.0.0":  true,
		"Ferry 2.0.0|1.0.0":              true,
		"Ferry UI 2.0.0|ferry-cli 1.0.0": false,
	} {
		r := Read("", "## "+strings.ReplaceAll(headings, "|", "\n## ")).Releases
		if got := r[0].ProductKey == r[1].ProductKey; got != want {
			t.Errorf("%s: got %v", headings, got)
		}
	}
}

func TestTheLinkOfARelease(t *testing.T) {
	for heading, want := range map[string]string{
		"[1.0.0](https://example.org/a) (2031-04-02)":             "https://example.org/a",
		"[1.0.0] - 2031-04-02\n\n[1.0.0]: https://example.org/a":  "https://example.org/a",
		"[Unreleased]\n\n[unreleased]: https://example.org/a":     "https://example.org/a",
		"[1.0.0] - 2031-04-02":                                    "",
		"1.0.0 ([the story behind it](https://example.org/blog))": "",
	} {
		log := Read("", "## "+heading)
		if got := log.LinkOf(log.Releases[0]); got != want {
			t.Errorf("%s: got %q", heading, got)
		}
	}
}

func TestYankedReleases(t *testing.T) {
	for heading, want := range map[string]bool{
		"[1.0.0] - 2031-04-02 [YANKED]":   true,
		"1.0.0 (yanked)":                  true,
		"1.0.0 - **Retracted**":           true,
		"1.0.0 YANKED":                    true,
		"1.0.0 (yanked: it lost tickets)": true,
		"1.0.1 - replaces the yanked one": false,
		"1.0.1 - Yanked crates are shown": false,
	} {
		log := Read("", "## "+heading)
		if got := log.IsYanked(log.Releases[0]); got != want {
			t.Errorf("%s: got %v", heading, got)
		}
	}
}

func TestHeadingsThatTheFileMustBearOut(t *testing.T) {
	for text, want := range map[string]string{
		"## [next] - TBD|- a b":                         "Unreleased",
		"## 1.0.0|### Upcoming|- a b":                   "1.0.0",
		"## master|- a b|# 1.0.0":                       "Unreleased 1.0.0",
		"## Master|### 1.0.0|- a b":                     "Unreleased 1.0.0",
		"## [Unreleased, to be 2.0.0]|## 1.0.0":         "Unreleased 1.0.0",
		"## 1.0.0|### Next|- a b":                       "1.0.0",
		"## Current develop branch|- a b|## 1.0.0":      "Unreleased 1.0.0",
		"# Vx.x.x (Pre-release)|- a b|# V1.0.0":         "Unreleased 1.0.0",
		"# oars (devel)|# oars (1.1.0)|# oars (1.0.0)":  "Unreleased 1.1.0 1.0.0",
		"## 1.0.0|### Fixes (1.0.0)|### Fixes (0.9.0)":  "1.0.0",
		"## 1.1.x|- a b|## 1.0.0":                       "1.1.x 1.0.0",
		"## 1.1.x|### 1.1.1|- a b":                      "1.1.1",
		"## oars 1.1 for Go 1.2|## oars 1.0 for Go 1.2": "1.1 1.0",
		"## 1.0.0|## Oars 1.1 for Go 1.2":               "1.0.0",
	} {
		var got []string
		for _, r := range Read("", strings.ReplaceAll(text, "|", "\n")).Releases {
			got = append(got, r.Version)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
