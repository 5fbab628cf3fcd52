package list_test

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/list"
)

func TestAFaultyLineGivesWayToItsSource(t *testing.T) {
	const item = "Moor by [the chart](https://example.org/chart) (#12, @ann)\n```\nmoor --late\n```"
	log := changelog.Read("in.md", list.Bulleted("- ", item)+"\n")
	for fault, text := range map[string]string{
		"":                          item,
		"lose the reference 12":     strings.Replace(item, "#12, ", "", 1),
		"lose the author ann":       strings.Replace(item, ", @ann", "", 1),
		"lose the link to":          strings.Replace(item, "/chart", "/map", 1),
		"lose a line of code":       strings.Replace(item, " --late", "", 1),
		"not read back as one item": item + "\n\n",
	} {
		line := list.Line{Release: "1.2.0", Text: text, Sources: []list.Source{{Log: log, Note: &log.Notes[0]}}}
		out, diagnostics := list.List{Lines: []list.Line{line}}.Write()
		if want := "## Other\n\n" + list.Bulleted("- ", "**1.2.0:** "+item) + "\n"; string(out) != want {
			t.Errorf("%s: got\n%s\nwant\n%s", fault, out, want)
		}
		isReported := len(diagnostics) == 1 && strings.Contains(diagnostics[0].Message, fault)
		if isReported != (fault != "") {
			t.Errorf("%s: the diagnostics are %v", fault, diagnostics)
		}
	}
}

func TestAReferenceMayBeLinkedUnderAnotherAddress(t *testing.T) {
	log := changelog.Read("in.md", "- Moor early ([#12](https://github.com/port/ferry/issues/12))\n")
	for url, isAccepted := range map[string]bool{
		"https://github.com/port/ferry/pull/12":  true,
		"https://github.com/port/tug/pull/12":    false,
		"https://example.org/port/ferry/pull/12": false,
	} {
		line := list.Line{Text: "Moor early ([#12](" + url + "))", Sources: []list.Source{{Log: log, Note: &log.Notes[0]}}}
		_, diagnostics := list.List{Lines: []list.Line{line}}.Write()
		if (diagnostics == nil) != isAccepted {
			t.Errorf("%s: the diagnostics are %v", url, diagnostics)
		}
	}
}
