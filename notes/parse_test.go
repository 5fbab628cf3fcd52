package notes_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/notefold/notefold/notes"
	"github.com/notefold/notefold/notes/notestest"
)

func parse(t *testing.T, src string) *notes.Changelog {
	t.Helper()
	log, err := notes.Parse([]byte(src))
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func TestReleases(t *testing.T) {
	for src, want := range map[string]string{
		"# v1.4.2":                                     "1.4.2",
		"# Release notes for v1.4.0":                   "1.4.0",
		"# Wharf v1.4 Release Notes":                   "1.4",
		"### gate-v1.4.2":                              "1.4.2",
		"## @harbour/gate@1.4.2":                       "1.4.2",
		"## [1.4.2] - 2024-03-01":                      "1.4.2 2024-03-01",
		"# 1.4.2 (March 1st, 2024)":                    "1.4.2 2024-03-01",
		"# 1.4.2 (1 Sept. 2024)":                       "1.4.2 2024-09-01",
		"## 1.4.2 (01/02/2024)":                        "1.4.2",
		"## 1.4.2 (2024-TBD)":                          "1.4.2",
		"## <small>[1.4.2](USER) (2024-03-01)</small>": "1.4.2 2024-03-01",
		"## 2024-03-01, Version 1.4.2 (LTS)":           "1.4.2 2024-03-01",
		"## 1.4.2\n## March 1, 2024":                   "1.4.2 2024-03-01",
		"## 1.4.2\nReleased on 2024-03-01.":            "1.4.2 2024-03-01",
		"1.4.2. / 2024-03-01\n====":                    "1.4.2 2024-03-01",
		"### 1.4.0 Basalt":                             "1.4.0",
		"## v1.4.0/v0.98.0":                            "1.4.0",
		"## 1.4rc2\n## v4.0.0+snapshot\n## 1.4.2.0":    "1.4rc2, 4.0.0+snapshot, 1.4.2.0",
		"## [Unreleased]\n## Latest Changes":           "Unreleased, Unreleased",
		"## 1.5.0 (Unreleased)":                        "Unreleased",
		"## Downloads for v1.4.2":                      "",
		"## Changelog since v1.4.1":                    "",
		"## 0.4.x":                                     "",
		"## 1.4 What's New":                            "",
		"## Go 1.21 support":                           "",
		"# Breaking change from moving to v7.2.0":      "",
		"## 1.0.0\n### Wharf v1.0.0 Release Notes":     "1.0.0",
		"## 1.0.0\n### Python 3.12":                    "1.0.0",
		"```\n## 9.9.9\n```":                           "",
	} {
		var got []string
		for _, r := range parse(t, src).Releases {
			got = append(got, strings.TrimSpace(r.Version+" "+r.Date))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q gives %q, want %q", src, got, want)
		}
	}
}

func TestKindScopeAndComponent(t *testing.T) {
	for src, want := range map[string]string{
		"### Bug or Regression\n- Moor":                                     "fixed||",
		"### Added (unstable)\n- Moor":                                      "added||",
		"### 🛑 Breaking changes 🛑\n- Moor":                                  "breaking||",
		"## :bug: Bug Fixes\n- Moor":                                        "fixed||",
		"## Bug\u00A0Fixes\u00A0:bug:\n- Moor":                              "fixed||",
		"## gate :bug:agent\n- Moor":                                        "||gate agent",
		"## Notes at 10:30:00\n- Moor":                                      "||Notes at 10:30:00",
		"These flags\rare gone:\r- `-x`":                                    "||These flags are gone",
		"### Fixed (2 changes)\n- Moor":                                     "fixed||",
		"### Patch Changes\n- Moor":                                         "||",
		"#### バグ修正\n- Moor":                                                 "fixed||",
		"BUG FIXES:\n\n* gate/api: Moor":                                    "fixed|gate/api|",
		"- Dock\n**Bug fixes:**\n- **[a,b]** Moor":                          "fixed|a,b|",
		"- BUGFIXES\n  - Moor (#1)":                                         "fixed||",
		"### Fixed\n- Table\n  - Moor (#1)":                                 "fixed||Table",
		"## 1.0.0\n### gate agent\n- Moor":                                  "||gate agent",
		"## 1.0.0\n### Server fixes\n- Moor":                                "fixed||Server fixes",
		"These flags are gone:\n- `-x`":                                     "||These flags are gone",
		"## a 1.0.0\n- Dock\n## b 1.0.0\n- Moor":                            "||b",
		"### Known Issues\n- Moor":                                          "known-issue||",
		"- [BUGFIX] Gate: Moor":                                             "fixed|Gate|",
		"- 🐛 Moor":                                                          "fixed||",
		"- feat(gate)!: moor":                                               "breaking|gate|",
		"- revert: fix: moor":                                               "reverted||",
		"- **gate:** moor":                                                  "|gate|",
		"- *(gate)* Moor":                                                   "|gate|",
		"- \\[`gate`\\] Moor":                                               "|gate|",
		"- `gate`: Moor":                                                    "|gate|",
		"- Fix the gate: it stuck":                                          "||",
		"| Commit | Type | Text |\n|-|-|-|\n| abc1234 | feat | moor late |": "added||",
		"## Urgent Upgrade Notes\n### (No, really, you MUST read this before you upgrade)\n- Moor": "breaking||!",
		"- Moor. ACTION REQUIRED: move": "||!",
		"- Some action ([#1](https://example.com/a/b/pull/1), [@ann](https://example.com/ann)) required here": "||!",
		"- Moor. No action required.": "||",
	} {
		list := parse(t, src).Notes
		if len(list) == 0 {
			t.Errorf("%q gives no note", src)
			continue
		}
		n := list[len(list)-1]
		got := fmt.Sprintf("%s|%s|%s", n.Kind, n.Scope, n.Component)
		if n.ActionRequired {
			got += "!"
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", src, got, want)
		}
	}
}

func TestLinesAndDiagnostics(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"paragraphs and code":  {"- a b\n\n  c\n  ```\n  - d\n  ```\n- e f", "1-6 7-7"},
		"shifted siblings":     {"- a b\n - c d\n  - e\n - f g", "1-1 2-3 4-4"},
		"numbered":             {"1. a b\n2) c d", "1-1 2-2"},
		"orphan fence":         {"log\n```\n- a b\n\n```go\n- c\n```\n- d e", "3-3 8-8 unclosed@2"},
		"open fence in a note": {"- a b\n  ```\n  c\n- d e", "1-3 4-4 unclosed@2"},
		"unindented code":      {"- a b\n```\n- c\n```\n- d e", "1-4 5-5"},
		"stray":                {"- a b (#1)\n\n    * c d\n    * e f", "1-1 3-3 4-4 stray-bullet@3"},
		"spaced sub-list":      {"- a b: (#1)\n\n    * c d", "1-3"},
		"comment":              {"<!--\n- a b\n-->\n- c d", "4-4"},
		"open comment":         {"<!--\n- a b", "2-2 unclosed@1"},
		"front matter":         {"---\nhide:\n  - menu\n---\n- a b", "5-5"},
		"HTML table":           {"<table>\n\n- a b\n</table>\n- c d", "5-5"},
		"conflict":             {"<<<<<<< a\n- a b\n=======\n- c d\n>>>>>>> b", "2-2 4-4 conflict@1 conflict@3 conflict@5"},
		"Latin-1":              {"- a b\n- caf\xe9 b", "1-1 2-2 encoding@2"},
		"prose":                {"Nothing here.", "no-notes@1"},
		"empty":                {" \n", ""},
		"template":             {"{{ range . }}\n- a b", "2-2"},
		"reStructuredText":     {"1.0\n===\n\n- a b :pr:`1`\n- c d :pr:`2`", "unsupported@4"},
		"one role":             {"1.0\n===\n\n- a b :pr:`1`", "4-4"},
		"contents":             {"- [v1.0.0](#v100)\n  - [Fixed](#fixed)\n\n## 1.0.0\n- a b", "5-5"},
		"modules":              {"## Dependencies\n- Use Go 1.26\n### Changed\n- example.org/m: v1.0.0 → v1.1.0\n- example.org/n: v1.0.0", "2-2"},
		"people":               {"- a b\n- @ann\n## New Contributors\n- Ann Other", "1-1"},
		"counts and fillers":   {"- 9 bugs fixed 🐛\n- NONE (#1)\n-\n- example.org/i@sha256:ab\n- 9 tugs can dock", "5-5"},
		"packages and ranges":  {"- tug@1.2.0\n- @a/tug@v2\n- Tugs: v1.2.x -> v1.4.x\n- Ann made their first contribution\n- Use tug@1.2.0\n- Tugs: v1.2.0 -> v1.4.0", "5-5 6-6"},
		"images":               {"- `example.org/i:v1@sha256:ab`\n- Image: example.org/i@sha256:ab\n- Move to example.org/i@sha256:ab", "3-3"},
		"close to listings":    {"- Bump\ttug@1.2.0\n- Fixed: @sha256:\n- [" + strings.Repeat("Moor late. ", 30) + "](#details)", "1-1 2-2 3-3"},
		"downloads":            {"- a b\n\nfile | hash\n--- | ---\n[a.tgz](https://example.com/a) | 27864cc5", "1-1"},
	} {
		log := parse(t, c.src)
		var got []string
		for _, n := range log.Notes {
			got = append(got, fmt.Sprintf("%d-%d", n.Line, n.EndLine))
		}
		for _, d := range log.Diagnostics {
			got = append(got, fmt.Sprintf("%s@%d", d.Code, d.Line))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestSavedForms(t *testing.T) {
	const clean = "## 1.0.0 - 2031-01-02\n\n### Fixed\n\n-   gate: Moor late\n    at night (#1, @ann) [SIG Cloud Provider]\n\n    - or early\n-   Count tugs by @bob in https://example.com/a/b/pull/2\n"
	utf16, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	want := parse(t, clean)
	for name, src := range map[string]string{
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"mixed":            strings.Replace(clean, "\n", "\r\n", 5),
		"byte order mark":  "\uFEFF" + clean,
		"no final newline": strings.TrimSuffix(clean, "\n"),
		"tabs":             strings.NewReplacer("-   ", "-\t", "    ", "\t").Replace(clean),
		"trailing spaces":  strings.ReplaceAll(clean, "\n", "  \n"),
		"non-breaking":     strings.ReplaceAll(clean, " ", "\u00A0"),
		"UTF-16":           utf16,
	} {
		if diff := cmp.Diff(want, parse(t, src), notestest.IgnorePositions()); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestVersionFromFileName(t *testing.T) {
	for name, want := range map[string]string{"notes/v1.4.2.md": "1.4.2", "CHANGELOG-1.3.md": "1.3", "v2.0.0-rc.1": "2.0.0-rc.1", "1.2/NEWS.md": ""} {
		log, err := notes.ParseFile(notes.File{Name: name, Data: []byte("- Moor late")})
		if err != nil || log.Notes[0].Release != want || log.Notes[0].File != name {
			t.Errorf("%s: got %+v, %v; want release %q", name, log, err, want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestTooLarge(t *testing.T) {
	if _, err := notes.Parse(make([]byte, 64<<20+1)); !errors.Is(err, notes.ErrTooLarge) {
		t.Errorf("Parse: %v", err)
	}
	if _, err := notes.Read("pipe", endless{}); !errors.Is(err, notes.ErrTooLarge) {
		t.Errorf("Read: %v", err)
	}
}
