package notes_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/testing/realdata"
	"github.com/notefold/notefold/notes"
	"github.com/notefold/notefold/notes/notestest"
)

func TestFormatKeepsEachNoteOne(t *testing.T) {
	for text, want := range map[string]string{
		"Moor\n## 9.9.9\nlate":         "Moor\n\\## 9.9.9\nlate",
		"# Moor":                       `\# Moor`,
		"Moor\n===":                    "Moor\n\\===",
		"Features\n- late\n- early":    "Features\n- late\n- early",
		"Moor\n```\n# code":            "Moor\n```\n# code\n```",
		"```\ncode\n```":               "This change:\n```\ncode\n```",
		"Moor\n<!-- open":              "Moor\n\\<!-- open",
		"Moor\n\n<details>\n\nopen":    "Moor\n\n\\<details>\n\nopen",
		"Moor\n\n    * deep\n    * on": "Moor\n\n    - deep\n    - on",
	} {
		ref := []notes.Ref{{Number: 1}}
		got := parse(t, string(notes.Format([]notes.Note{{Text: text, Refs: ref}, {Text: "Count tugs"}}))).Notes
		if len(got) != 2 || got[0].Text != want || !cmp.Equal(got[0].Refs, ref) {
			t.Errorf("%q reads back as %+v", text, got)
		}
	}
}

// Each of these is written as Format writes it, so it must come through byte for byte.
func TestFormatWritesWhatWasRead(t *testing.T) {
	for _, item := range []string{
		"Moor (#12, !12, c/d#12, [HARB-12](https://example.com/browse/HARB-12))",
		"Moor ([c/d#12](https://example.com/c/d/pull/12), [!3](https://example.com/a/b/-/merge_requests/3))",
		"Moor (c/d@abc1234, commit 1234567)",
		"Moor (#12, [@bo](https://example.com/bo), [Cy Marsh](https://github.com/cy))",
		"Moor (#12, Ann Lee <ann@example.org>, contributed by Bo Reed, contributed by cy)",
		"Moor (#12, [@tide[bot]](https://github.com/apps/tide)) [SIG Apps and Node]",
		"Moor ([#12](https://github.com/a/b/pull/12), [@tide[bot]](https://github.com/tide[bot]))",
		"Rework #9 (#12)",
		"Bind the key - (#12)",
		"Moor (#12)\n  - late (#13)",
		"- Moor (#12)\n  - Sail",
		"Moor (#12)\n\n  #### Why\n\n  <details><summary>Tides</summary>late</details>",
		"Moor (#12)\n  ```make\n  all:\n  \tmoor <div>\n  ```",
		"Moor (#12)\n\n      # a comment\n      \tsee https://example.com/a/b/pull/9",
		"Moor (#12)\n  <!-- notefold:keep -->",
	} {
		want := "## Other\n\n- " + item + "\n"
		if got := string(notes.Format(parse(t, want).Notes)); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestFormatContainsEveryField(t *testing.T) {
	const bad = "x)\n\n# Odd <script>"
	note := notes.Note{
		Text: "Moor", Scope: bad, Authors: []string{bad, "bo"}, Credits: map[string]string{"bo": bad}, SIGs: []string{bad},
		Refs:    []notes.Ref{{Number: 1, Repo: bad, URL: bad}, {Commit: bad}},
		Tickets: []notes.Ticket{{Key: bad, URL: bad}},
	}
	item := strings.TrimPrefix(string(notes.Format([]notes.Note{note})), "## Other\n\n")
	if strings.Count(item, "\n") != 1 || strings.Count(item, "<") != strings.Count(item, `\<`) {
		t.Errorf("a field leaves its line, or opens an element: %q", item)
	}
}

func TestFormatWritesAScopeOnce(t *testing.T) {
	for text, want := range map[string]string{
		"Moor":           "**gate:** Moor",
		"Gate: Moor":     "Gate: Moor",
		"**gate:** Moor": "**gate:** Moor",
		"api: Moor":      "**gate:** api: Moor",
		"* Moor\n* Sail": "**gate:**\n  * Moor\n  * Sail",
	} {
		if got := string(notes.Format([]notes.Note{{Text: text, Scope: "gate"}})); got != "## Other\n\n- "+want+"\n" {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestFormatReadsBackOnRealNotes(t *testing.T) {
	for _, file := range append(realdata.Corpus(t), realdata.Files(t, "krel/*.json")...) {
		want := parse(t, string(file.Data)).Notes
		got := parse(t, string(notes.Format(want))).Notes
		if len(got) != len(want) {
			t.Errorf("%s: %d notes read back as %d", file.Name, len(want), len(got))
		}
		cited := map[string]bool{}
		for _, n := range got {
			for _, ref := range n.Refs {
				cited[fmt.Sprint(ref.Number)], cited[ref.URL], cited[""] = true, true, true
			}
		}
		for _, n := range want {
			for _, ref := range n.Refs {
				if !cited[fmt.Sprint(ref.Number)] || !cited[ref.URL] {
					t.Errorf("%s:%d: %v is lost", file.Name, n.Line, ref)
				}
			}
		}
	}
}

func TestKrel(t *testing.T) {
	got := parse(t, `{
  "7": {"text": "Moor late", "pr_number": 7, "pr_url": "https://example.com/a/b/pull/7", "author": "ann",
        "kinds": ["cleanup", "bug"], "sigs": ["api-machinery"], "duplicate": true, "action_required": true},
  "8": {"text": "A secret", "pr_number": 8, "do_not_publish": true},
  "9": {"text": "- Sail early", "do_not_publish": true, "is_mapped": true}
}`).Notes
	want := []notes.Note{{
		Text: "Moor late", Kind: notes.Fixed, ActionRequired: true, Authors: []string{"ann"}, SIGs: []string{"API Machinery"},
		Refs: []notes.Ref{{Number: 7, Repo: "a/b", URL: "https://example.com/a/b/pull/7"}},
	}, {
		Text: "Sail early", Refs: []notes.Ref{{Number: 9}},
	}}
	if diff := cmp.Diff(want, got, notestest.IgnorePositions()); diff != "" || got[0].Line != 2 || got[0].EndLine != 3 {
		t.Errorf("%+v\n%s", got, diff)
	}
	_, err := notes.ParseFile(notes.File{Name: "n.json", Data: []byte(`{"7": 1}`)})
	if err == nil || !strings.HasPrefix(err.Error(), "n.json:1:2: ") {
		t.Errorf("broken JSON gives %v", err)
	}
}

func TestMarkdownOfANoteBuiltByHand(t *testing.T) {
	const pull, page = "https://github.com/port/ferry/pull/7", "https://example.org/why"
	for want, note := range map[string]notes.Note{
		"- Moor ([#7](" + pull + "))":            {Text: "Moor", Refs: []notes.Ref{{URL: pull}}},
		"- Moor ([" + page + "](" + page + "))":  {Text: "Moor", Refs: []notes.Ref{{URL: page}}},
		"- Moor":                                 {Text: "* Moor", Refs: []notes.Ref{{}}},
		"- Moor (closes #3) (#7)":                {Text: "Moor (closes #3)", Refs: []notes.Ref{{Number: 7}}},
		"- **gate:** Moor (#7)\n  - late, often": {Text: "Moor\n- late, often", Scope: "gate", Refs: []notes.Ref{{Number: 7}}},
		"":                                       {Text: " ", Refs: []notes.Ref{{Number: 7}}},
	} {
		if got := note.Markdown(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFormatFilesANoteBuiltByHand(t *testing.T) {
	got := notes.Format([]notes.Note{
		{Text: "Moor", Kind: "Bug Fixes"}, {Text: "fix: sail"}, {Text: "fix!: anchor", Kind: notes.Fixed}, {Text: "Fix it"},
	})
	want := "## Breaking Changes\n\n- fix!: anchor\n\n## Fixed\n\n- Moor\n- fix: sail\n\n## Other\n\n- Fix it\n"
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Error(diff)
	}
}
