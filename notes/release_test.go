package notes_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/notefold/notefold/notes"
)

func ExampleExtract() {
	file := notes.File{Data: []byte(`## Unreleased

- Paint the buoys ([#12])

## 1.1.0 - 2031-04-02

- Add a night tariff ([#11])

[#11]: https://example.com/pull/11
[#12]: https://example.com/pull/12
`)}
	newest, err := notes.Extract(file, "")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(newest.Version, "is lines", newest.Line, "to", newest.EndLine)
	fmt.Print(newest.Body)
	// Output:
	// 1.1.0 is lines 5 to 7
	// - Add a night tariff ([#11])
	//
	// [#11]: https://example.com/pull/11
}

// headings returns a changelog in which the only note of each release is its place in the file, from 1.
func headings(titles ...string) string {
	var text strings.Builder
	for i, title := range titles {
		fmt.Fprintf(&text, "## %s\n\n- %d\n\n", title, i+1)
	}
	return text.String()
}

func TestExtractChoosesRelease(t *testing.T) {
	packages := headings("ferry-ui@2.0.0", "ferry-core@2.0.0", "ferry-core@1.9.0")
	for _, test := range []struct {
		why, text, name string
		want            int
	}{
		{"not unreleased work", headings("Unreleased", "1.1.0", "1.0.0"), "", 2},
		{"not one without its date", headings("v1.2.0 (TBC)", "v1.1.0 (2031-01-02)"), "", 2},
		{"a pre-release is out", headings("1.1.0-rc.1", "1.0.0"), "", 1},
		{"oldest first", headings("1.9.0", "1.10.0", "1.11.0", "Unreleased"), "", 3},
		{"a backport on top", headings("1.0.1", "1.1.0", "1.0.0", "0.9.0"), "", 1},
		{"dates outrank versions", headings("1.0.1 - 2031-03-01", "1.1.0 - 2031-02-01"), "", 1},
		{"the newest package", packages, "", 1},
		{"with a v", headings("1.1.0", "1.0.0"), "v1.0.0", 2},
		{"without one", headings("v1.1.0", "v1.0.0"), "1.0.0", 2},
		{"unreleased, in any case", headings("[Unreleased]", "1.0.0"), "unreleased", 1},
		{"unreleased, by its number", headings("1.1.0 (unreleased)", "1.0.0"), "v1.1.0", 1},
		{"not its candidate", headings("1.1.0-rc.1", "1.1.0"), "1.1.0", 2},
		{"a short version", headings("1.4.1", "1.4.0"), "1.4", 2},
		{"its own spelling first", headings("1.4.0", "1.4"), "1.4", 2},
		{"a package's tag", packages, "ferry-core@2.0.0", 2},
		{"a module's tag", packages, "ferry-core/v2.0.0", 2},
		{"a version that only one package has", packages, "1.9.0", 3},
		{"a package with a file of its own", headings("2.1.0", "2.0.0"), "ferry-ui@2.0.0", 2},
	} {
		got, err := notes.Extract(notes.File{Data: []byte(test.text)}, test.name)
		if want := fmt.Sprintf("- %d\n", test.want); err != nil || got.Body != want {
			t.Errorf("%s: got %q, %v; want %q", test.why, got.Body, err, want)
		}
	}
}

func TestExtractRefuses(t *testing.T) {
	packages := headings("ferry-ui@2.0.0", "ferry-core@2.0.0", "ferry-core@1.9.0")
	for _, test := range []struct{ text, name, want string }{
		{"- Fix tugs\n", "", "a.md: no release heading"},
		{headings("Unreleased"), "", "nothing is released yet"},
		{headings("1.1.0-rc.1"), "1.1.0", `no heading names the release "1.1.0"`},
		{headings("Unreleased", "1.0.0"), "soon", `"soon"`},
		{packages, "ferry-ui@1.9.0", "no heading names"},
		{headings("ferry-core@1.9.0"), "ferry-ui@1.9.0", "no heading names"},
		{packages, "2.0.0", `lines 1 and 5 both head 2.0.0: name the product too, as in "ferry-ui 2.0.0"`},
		{headings("1.0.0", "v1.0.0"), "", "lines 1 and 5 both head 1.0.0: join them"},
		{"## 1.0.0\n\n<<<<<<< ours\n- Fix tugs\n", "", "a.md:3: 1.0.0 has a git conflict marker"},
		{`{"1": {"text": "Fix tugs"}}`, "", "krel's JSON"},
	} {
		_, err := notes.Extract(notes.File{Name: "a.md", Data: []byte(test.text)}, test.name)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q in %q: got %v, want %q", test.name, test.text, err, test.want)
		}
	}
}

func TestExtractNamesAnotherMarkup(t *testing.T) {
	_, err := notes.Extract(notes.File{Name: "a.rst", Data: []byte("1.0.0\n=====\n\n- Fix tugs\n")}, "")
	if err == nil || !strings.Contains(err.Error(), "reStructuredText") {
		t.Errorf("got %v", err)
	}
}

func TestExtractBody(t *testing.T) {
	const heading, older = "## 2.0.0\n\n", "## 1.0.0\n\n- Fix oars [old]\n\n"
	for _, test := range []struct{ why, text, want string }{
		{"empty", heading + older, ""},
		{"underlined", "2.0.0\n=====\n\n  * Fix tugs\n\n1.0.0\n=====\n", "  * Fix tugs\n"},
		{"no final newline", heading + "- Fix tugs", "- Fix tugs\n"},
		{"a heading in code", heading + "```\n## 1.0.0\n```\n" + older, "```\n## 1.0.0\n```\n"},
		{"what parts releases", heading + "- Fix tugs\n\n---\n<!-- next -->\n<a name=\"1.0.0\"></a>\n\n" + older,
			"- Fix tugs\n"},
		{"an anchor right below a note", heading + "- Fix tugs\n<a id=\"v1\"></a>\n" + older, "- Fix tugs\n"},
		{"a rule within", heading + "Read this.\n\n---\n\n- Fix tugs\n", "Read this.\n\n---\n\n- Fix tugs\n"},
		{"an anchor with text", heading + "<a name=\"x\">Thanks</a>\n", "<a name=\"x\">Thanks</a>\n"},
		{"text between comments", heading + "<!-- a --> Thanks <!-- b -->\n", "<!-- a --> Thanks <!-- b -->\n"},
		{"each form of link",
			heading + "- [One], [two][] ![x][3]\n\n" + older + "[3]: /3 \"Title\"\n[old]: /0\n[one]: /1\n[two]: </2>\n",
			"- [One], [two][] ![x][3]\n\n[3]: /3 \"Title\"\n[one]: /1\n[two]: </2>\n"},
		{"no link", heading + "- `[a]`, \\[a\\], [a](/b)\n\n```\n[a]\n```\n\n[a]: /a\n",
			"- `[a]`, \\[a\\], [a](/b)\n\n```\n[a]\n```\n"},
		{"a definition within", heading + "- Fix [a]\n\n[a]: /a\n\nThanks.\n", "- Fix [a]\n\n[a]: /a\n\nThanks.\n"},
		{"its own definition first", "[1]: /far\n\n" + heading + "- Fix [1]\n\n[1]: /near\n", "- Fix [1]\n\n[1]: /near\n"},
		{"footnotes",
			heading + "- Fix[^a][^b]\n\n" + older + "[^a]: See\n[c].\n\n    More.\n\n[^b]: Two\n[^z]: No\n\n[c]: /c\n",
			"- Fix[^a][^b]\n\n[^a]: See\n[c].\n\n    More.\n\n[^b]: Two\n\n[c]: /c\n"},
		{"another release's footnote", heading + "- Fix tugs\n\n[^z]: One\n    two\n", "- Fix tugs\n"},
	} {
		t.Run(test.why, func(t *testing.T) {
			crlf := strings.NewReplacer("\n", "\r\n")
			utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(test.text)
			if err != nil {
				t.Fatal(err)
			}
			for text, want := range map[string]string{
				test.text:               test.want,
				"\ufeff" + test.text:    test.want,
				crlf.Replace(test.text): crlf.Replace(test.want),
				utf16:                   test.want,
			} {
				got, err := notes.Extract(notes.File{Data: []byte(text)}, "2.0.0")
				if err != nil || got.Body != want {
					t.Errorf("in %q: got %q, %v; want %q", text, got.Body, err, want)
				}
			}
		})
	}
}

func TestExtractSpan(t *testing.T) {
	const text = "# Log\n\n## 2.0.0\n\n## 1.0.0 - 2031-01-02\n\n- Fix\n  [tugs]\n\n[tugs]: /t\n"
	for name, want := range map[string]string{
		"2.0.0": "3-3 ## 2.0.0",
		"1.0.0": "5-8 ## 1.0.0 - 2031-01-02\n\n- Fix\n  [tugs]",
	} {
		e, err := notes.Extract(notes.File{Data: []byte(text)}, name)
		if got := fmt.Sprintf("%d-%d %s", e.Line, e.EndLine, text[e.Start:e.End]); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}
