package lossless

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

const sound = `## 1.1.0

### Fixed

- keep the crane lights on ([#1](https://example.com/a/b/pull/1), @ann)
- keep the crane lights on ([#2](https://example.com/a/b/pull/2), @bob)
- count the [tugs][guide] twice[^why] (#3)
  ` + "```sh\n  wharfctl\tcount\n  ```" + `
- weigh lorries (#4)
  - before they board

Back up first.

<details>
<summary>More</summary>

- paint the buoys (#5)

</details>

| Option | Default |
|---|---|
| tide | low |

## 1.0.0

- ring the bell (#6)

[guide]: https://example.com/guide

[^why]: Some hide.
`

// sabotaged returns a rewrite whose output has one piece of text replaced, and which reports some more diagnostics.
func sabotaged(t *testing.T, name, from, to string, reported ...notes.Diagnostic) rewrite {
	t.Helper()
	r := rewriteNamed(name)
	_, honest := r.prepare([]byte(sound))
	r.mayDiffer = true
	r.prepare = oneFile(func(files []notes.File) ([]notes.File, dedupe.Result, error) {
		out, result, err := honest(files)
		if !strings.Contains(string(out[0].Data), from) {
			t.Errorf("%s wrote no %q:\n%s", name, from, out[0].Data)
		}
		out[0].Data = []byte(strings.Replace(string(out[0].Data), from, to, 1))
		result.Diagnostics = append(result.Diagnostics, reported...)
		return out, result, err
	})
	return r
}

func TestEachKindOfDamageIsFound(t *testing.T) {
	for _, c := range []struct{ rewrite, from, to, rule string }{
		{"Source", "", "", ""},
		{"Source", "Back up first.", "Back  up\nfirst.", ""},
		{"Source", "Back up first.", "Back up.", "lost paragraph"},
		{"Source", "board\n\nBack", "board\nBack", "lost paragraph"},
		{"Source", "  - before they board\n", "", "lost paragraph"},
		{"Source", "[guide]: ", "[manual]: ", "lost paragraph"},
		{"Source", "Some hide.", "Some.", "lost paragraph"},
		{"Source", "### Fixed\n", "", "lost heading"},
		{"Source", "\tcount", " count", "lost code block"},
		{"Source", "| tide | low |\n", "", "lost row"},
		{"Source", "<summary>More</summary>\n", "", "lost HTML"},
		{"Source", "  - before", "- before", "misplaced paragraph"},
		{"Source", "- paint the buoys (#5)\n\n</details>", "</details>\n\n- paint the buoys (#5)", "misplaced paragraph"},
		{"Source", "## 1.0.0\n\n- ring the bell (#6)", "- ring the bell (#6)\n\n## 1.0.0", "misplaced paragraph"},
		{"Source", "crane lights", "crane", "note without its word"},
		{"Source", "@bob", "@ann", "note without its word"},
		{"Source", "[#2](https://example.com/a/b/pull/2)", "#2", "note without its link target"},

		{"Combine", "", "", ""},
		{"Combine", "Some hide", "Some", "note without its word"},
		{"Combine", "#4", "#40", "note without its word"},
		{"Combine", "com/guide", "com/", "note without its link target"},
		{"Combine", "\tcount", " count", "note without its code block"},

		{"Past", "", "", ""},
		{"Past", "Back up first.", "Backed up first.", "altered paragraph"},
		{"Past", "the crane", "a crane", "altered paragraph"},
		{"Past", "pull/1", "pull/1.", "altered paragraph"},
		{"Past", "\tcount", "\tCount", "altered code block"},
		{"Past", "Back up first.", "", "other blocks"},
	} {
		faults, _ := sabotaged(t, c.rewrite, c.from, c.to).faults([]byte(sound))
		if got := firstRule(faults); got != c.rule {
			t.Errorf("%s with %q for %q breaks the rule %q, want %q: %v", c.rewrite, c.to, c.from, got, c.rule, faults)
		}
	}
}

func TestOnlyTheRightDiagnosticExcusesALoss(t *testing.T) {
	const lineOfProse = 14
	for _, c := range []struct {
		line       int
		code, rule string
	}{
		{lineOfProse, notes.CodeRemoved, ""},
		{lineOfProse, notes.CodeChanged, ""},
		{lineOfProse, notes.CodeMoved, "lost paragraph"},
		{lineOfProse - 1, notes.CodeRemoved, "lost paragraph"},
	} {
		reported := notes.Diagnostic{File: "in.md", Line: c.line, Code: c.code}
		faults, _ := sabotaged(t, "Source", "Back up first.\n", "", reported).faults([]byte(sound))
		if got := firstRule(faults); got != c.rule {
			t.Errorf("%q at line %d breaks the rule %q, want %q", c.code, c.line, got, c.rule)
		}
	}
}

func TestASecondRunThatDiffersIsFound(t *testing.T) {
	r := sabotaged(t, "Source", "## 1.0.0", "\n## 1.0.0")
	r.mayDiffer = false
	faults, _ := r.faults([]byte(sound))
	if got := firstRule(faults); got != "second run differs" {
		t.Errorf("got the faults %v", faults)
	}
}

func TestShrinkLeavesOnlyWhatFails(t *testing.T) {
	small := shrink([]byte(sound), func(text []byte) bool {
		return strings.Contains(string(text), "Back up") && strings.Contains(string(text), "bell")
	})
	if want := "Back up first.\n- ring the bell (#6)\n"; string(small) != want {
		t.Errorf("got %q, want %q", small, want)
	}
}

func firstRule(faults []fault) string {
	if len(faults) == 0 {
		return ""
	}
	return faults[0].rule
}
