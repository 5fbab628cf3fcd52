package dedupe_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/internal/testing/realdata"
	"github.com/notefold/notefold/notes"
)

// outcome gives the lines of each group, and then the reason of each similar pair.
func outcome(result dedupe.Result) string {
	text := fmt.Sprint(lines(result.Groups))
	for _, p := range result.Similar {
		text += " " + string(p.Reason)
	}
	return text
}

func TestFind(t *testing.T) {
	const leak = "- Stop mooring leases leaking when a tug disconnects during the handover"
	all := dedupe.Options{Scope: dedupe.ScopeAll}
	for name, c := range map[string]struct {
		opts      dedupe.Options
		src, want string
	}{
		"a backport stays":      {src: "## 1.5.0\n" + leak + " (#1)\n## 1.4.2\n" + leak + " (#2)", want: "[]"},
		"unless asked":          {all, "## 1.5.0\n" + leak + " (#1)\n## 1.4.2\n" + leak + " (#2)", "[[2 4]]"},
		"a recurring text":      {all, "## 1.4.3\n" + leak + " (#3)\n## 1.4.2\n" + leak + " (#2)\n## 1.4.1\n" + leak + " (#1)", "[] generic generic"},
		"above every release":   {src: leak + " (#9)\n## 1.5.0\n" + leak + " (#1)\n## 1.4.2\n" + leak + " (#2)", want: "[[1 5]]"},
		"chores in one release": {src: "## 1.5.0\n- Update dependencies (#1)\n- Update dependencies (#2)", want: "[[2 3]]"},
		"chores in two":         {all, "## 1.5.0\n- Update dependencies (#1)\n## 1.4.2\n- Update dependencies (#2)", "[] generic"},
		"a cut that fits one":   {src: leak + " (#1)\n- Stop mooring leases leaking when a tug disc... (#2)", want: "[[1 2]]"},
		"a cut that fits two":   {src: leak + " (#1)\n" + strings.Replace(leak, "during the handover", "at sea", 1) + " (#3)\n- Stop mooring leases leaking when a tug disc... (#2)", want: "[] ambiguous ambiguous"},
		"no bridge":             {src: "## 1.0.0\n### Added\n- Night tariffs for yachts (#1)\n### Fixed\n- Night tariffs for yachts (#2)\n### Other\n- Night tariffs for yachts (#3)", want: "[] kind ambiguous ambiguous"},
		"components":            {src: "## 1.0.0\n### gate\n" + leak + " (#1)\n### ledger\n" + leak + " (#1)", want: "[] component"},
		"known issues":          {src: "## 1.0.0\n### Known issues\n" + leak + " (#1)\n### Fixed\n" + leak + " (#1)", want: "[] kind"},
		"undone in between":     {all, "## 1.4.3\n- Enable the tide cache for all night ferries (#3)\n## 1.4.2\n- Disable the tide cache for all night ferries (#2)\n## 1.3.1\n- Enable the tide cache for all night ferries (#1)", "[] opposite"},
		"introduces something":  {src: "- Renamed these flags:\n\nA to B.\n\n- Renamed these flags:\n\nC to D.", want: "[]"},
		"keep mark above":       {src: leak + "\n\n<!-- notefold:keep -->\n" + leak, want: "[]"},
		"strict":                {dedupe.Options{Strict: true}, "- Fix the night ferry queue\n- Fixed the night ferry queue.\n- Fix night ferry queue", "[[1 2]] strict"},
		"veto": {
			dedupe.Options{Veto: func(_, dropped notes.Note) bool { return dropped.Line == 3 }},
			leak + "\n" + leak + "\n" + leak, "[[1 2]] vetoed",
		},
	} {
		if got := outcome(dedupe.Find(parse(t, []byte(c.src)), c.opts)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestCasesFromBugReports(t *testing.T) {
	answers := realdata.Files(t, "cases/*.json")
	for i, file := range realdata.Files(t, "cases/*.md") {
		var want struct {
			Scope  dedupe.Scope
			Groups [][]int
		}
		if err := json.Unmarshal(answers[i].Data, &want); err != nil {
			t.Fatal(err)
		}
		if got := lines(dedupe.Find(parse(t, file.Data), dedupe.Options{Scope: want.Scope}).Groups); fmt.Sprint(got) != fmt.Sprint(want.Groups) {
			t.Errorf("%s: got %v, want %v", file.Name, got, want.Groups)
		}
	}
}

func TestSubtractReportsItsDoubts(t *testing.T) {
	draft, shipped := notes.File{Name: "draft.md", Data: []byte("- Fix typos (#2)")}, notes.File{Name: "v1.0.1.md", Data: []byte("- Fix typos (#1)")}
	_, c, err := dedupe.Combine([]notes.File{draft}, dedupe.Selection{Without: []notes.File{shipped}}, dedupe.Options{})
	if got := outcome(c.Result); err != nil || len(c.Changes) != 1 || got != "[] generic" {
		t.Errorf("%d changes, %s, %v", len(c.Changes), got, err)
	}
}

func TestSourceKeepsTheSavedForm(t *testing.T) {
	const before, after = "## 1.0.0\n\n- Moor late (#1)\n\n- Count tugs\n\n- Moor late (#2)\n", "## 1.0.0\n\n- Moor late (#1, #2)\n\n- Count tugs\n"
	for name, save := range map[string]func(string) string{
		"CRLF":             func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"mixed line ends":  func(s string) string { return strings.Replace(s, "\n", "\r\n", 3) },
		"byte order mark":  func(s string) string { return "\uFEFF" + s },
		"no final newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
		"trailing spaces":  func(s string) string { return strings.ReplaceAll(s, ")\n", ") \u00A0\n") },
		"Latin-1":          func(s string) string { return strings.ReplaceAll(s, "late", "caf\xe9") },
		"UTF-16": func(s string) string {
			s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return s
		},
	} {
		got, _, err := dedupe.Source([]byte(save(before)), dedupe.Options{})
		if diff := cmp.Diff(save(after), string(got)); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
	damaged, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(before + "\nProse ")
	if _, _, err := dedupe.Source([]byte(damaged+"\x00\xd8"), dedupe.Options{}); err == nil {
		t.Error("damaged UTF-16 was rewritten")
	}
}
