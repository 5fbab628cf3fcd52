package notes_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/realdata"
	"github.com/notefold/notefold/notes"
	"github.com/notefold/notefold/notes/notestest"
)

func TestFormatKeepsEachNoteOne(t *testing.T) {
	for text, want := range map[string]string{
		"Moor\n## 9.9.9\nlate":      "Moor\n\\## 9.9.9\nlate",
		"# Moor":                    `\# Moor`,
		"Moor\n===":                 "Moor\n\\===",
		"Moor:\n- late\n- early":    "Moor:\n- late\n- early",
		"Features\n- late\n- early": "Features\n- late\n- early",
		"- late\n- early":           "- late\n- early",
		"Moor\n```\n# code":         "Moor\n```\n# code\n```",
		"Moor\n<!-- open":           "Moor\n\\<!-- open",
		"Moor\n\n    * deep":        "Moor\n\n    - deep",
	} {
		ref := []notes.Ref{{Number: 1}}
		got := parse(t, string(notes.Format([]notes.Note{{Text: text, Refs: ref}, {Text: "Count tugs"}}))).Notes
		if len(got) != 2 || got[0].Text != want || !cmp.Equal(got[0].Refs, ref) {
			t.Errorf("%q reads back as %+v", text, got)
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
  "8": {"text": "A secret", "pr_number": 8, "do_not_publish": true}
}`).Notes
	want := []notes.Note{{
		Text: "Moor late", Kind: notes.Fixed, ActionRequired: true, Authors: []string{"ann"}, SIGs: []string{"API Machinery"},
		Refs: []notes.Ref{{Number: 7, Repo: "a/b", URL: "https://example.com/a/b/pull/7"}},
	}}
	if diff := cmp.Diff(want, got, notestest.IgnorePositions()); diff != "" || got[0].Line != 2 || got[0].EndLine != 3 {
		t.Errorf("%+v\n%s", got, diff)
	}
	for src, position := range map[string]string{
		"{\n  \"7\": {\"text\" 1}}":  "n.json:2:16: ",
		"{\n  \"7\": {\"text\": 1}}": "n.json:2:3: ",
		"{\n  \"7\": {\"text\": \"a": "n.json:2:18: ",
	} {
		if _, err := notes.ParseFile(notes.File{Name: "n.json", Data: []byte(src)}); err == nil || !strings.HasPrefix(err.Error(), position) {
			t.Errorf("%q: %v, want an error at %s", src, err, position)
		}
	}
}
