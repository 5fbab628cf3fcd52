package changelog

import (
	"errors"
	"strings"
	"testing"
)

func TestADamagedHeadingIsAWall(t *testing.T) {
	const above, below = "## 1.1.0|### Fixed|- Moor late (#2)", "|### Fixed|- Moor late (#1)"
	for between, want := range map[string]bool{
		"## 1.0.0 (2031-03-01)":              true,
		"# [1.0.0](https://example.org/a#b)": true,
		"|##1.0.0":                           true,
		"|#1.0.0":                            true,
		"|\uFEFF## 1.0.0":                    true,
		"|== 1.0.0 ==":                       true,
		"|h2. 1.0.0":                         true,
		"|Ferry Desk 1.0 (1 March 2031)":     true,
		"|Desktop":                           true,
		"|March 2031":                        true,
		"|2031-03-01 Ann Potter <ann@example.org>":       true,
		"|v1.0.0|The first sailing of the year, at last": true,
		"|Release 12":                              true,
		"|{{#if server}}":                          true,
		"|<!-- 1.0.0 -->":                          true,
		".1.0.0 (2031-03-01)":                      true,
		"|<!-- the tugs are fine -->":              false,
		"|at the north gate":                       false,
		"|Thanks to Ann for the report.":           false,
		"|(reported at the gate)":                  false,
		"|```|Desktop|```":                         false,
		" from 2031-03-01":                         false,
		"|Desktop:":                                true,
		"|{% tab %}":                               true,
		"||The pier is closed.## 1.0.0|":           true,
		"|* Sat Mar 1 2031 Ann Potter - 1.0-1":     true,
		"||```sh|moor||## 1.0.0||```sh|sail|```|":  true,
		"||<!-- draft||## 1.0.0||<!-- end -->|":    true,
		"||```md|## 1.0.0|```|":                    false,
		"||<!--|## 1.0.0|-->|":                     true,
		", also in C# 7.0":                         false,
		", as in issue # 967":                      false,
		", below `## 1.0.0`":                       false,
		"|#12 has the details":                     false,
		"|when the tide of version 1.0 is running": false,
	} {
		log := Read("", strings.ReplaceAll(above+between+below, "|", "\n"))
		first, last := log.Notes[0], log.Notes[len(log.Notes)-1]
		if got := first.Part != last.Part; got != want {
			t.Errorf("%q: a wall is %v", between, got)
		}
	}
}

func TestAnExcerptIsWholeOrFails(t *testing.T) {
	for below, want := range map[string]error{
		"## 1.0.0|- Add oars":                              nil,
		"## Bug fixes|- Mend oars":                         nil,
		"### Upgrading from 1.0.0|- Convert the ledger":    nil,
		"### 1.0.1 (2031-03-01)|- Mend oars":               nil,
		"## Older releases|See the archive.":               nil,
		"Go 1.22||- Build faster":                          nil,
		"##1.0.0|- Add oars":                               ErrAmbiguous,
		"v1.0.0||- Add oars":                               ErrAmbiguous,
		"## Spring sailing|- Add oars":                     ErrAmbiguous,
		"### 1.0.0 ledgers must be converted|- Convert it": ErrAmbiguous,
		"## 1.1.0|- Add oars":                              ErrAmbiguous,
		"=======|- Add oars":                               ErrConflict,
	} {
		log := Read("", strings.ReplaceAll("## 1.1.0|- Moor late||"+below, "|", "\n"))
		if _, err := log.Excerpt("1.1.0"); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", below, err, want)
		}
	}
}
