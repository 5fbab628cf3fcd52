package block

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/testing/hostile"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

var kindNames = map[Kind]string{
	Paragraph: "text", Heading: "heading", Item: "item", TableHead: "table", Row: "row", Definition: "definition",
	Rule: "rule", Verbatim: "verbatim", Conflict: "conflict", DetailsStart: "details", DetailsEnd: "end",
}

// describe gives each block's kind and number of lines, and the line of each problem.
func describe(doc Document) string {
	var parts []string
	for _, b := range doc.Blocks {
		parts = append(parts, fmt.Sprintf("%s:%d", kindNames[b.Kind], b.EndLine-b.Line+1))
	}
	for _, p := range doc.Problems {
		parts = append(parts, fmt.Sprintf("problem@%d", p.Line))
	}
	return strings.Join(parts, " ")
}

func TestScan(t *testing.T) {
	for _, c := range []struct{ name, src, want string }{
		{"underline", "Text\nTitle\n-----\n- a", "text:1 heading:2 item:1"},
		{"hash without a space", "#12 is fixed", "text:1"},
		{"number in a wrapped sentence", "It was\n2. Then\n1. Step", "text:2 item:1"},
		{"rule of stars", "- a\n* * *\n- b", "item:1 rule:1 item:1"},
		{"form feed", "- a\n\f\nVersion 1.2", "item:1 rule:1 text:1"},
		{"table", "a | b\n--|--\nc | d\n- e", "table:2 row:1 item:1"},
		{"details", "<details>\n<summary>\nAll\n</summary>\n- a\n</details>", "details:4 item:1 end:1"},

		{"lazy line", "- a\nb", "item:2"},
		{"lazy image", "- a\n<img src=\"a.png\">", "item:2"},
		{"anchor of the next heading", "- a\n<a name=\"1.0\"></a>", "item:1 text:1"},
		{"label", "- a\n**Fixes**\n- b", "item:1 text:1 item:1"},
		{"fence on a bullet", "- a\n  - ```sh\n    b\n    ```\n- c", "item:4 item:1"},
		{"fence on the first bullet", "- ```\n  b\n  ```\n- c", "item:3 item:1"},
		{"tildes as a fence", "Run this\n~~~\n- a\n~~~", "text:1 verbatim:3"},
		{"tildes as an underline", "Run this\n~~~~~~~~\n- a", "text:2 item:1"},

		{"pre in capitals", "<PRE>\n- a\n</Pre>\n- b", "verbatim:3 item:1"},
		{"pre below text", "Run:\n<pre>\n- a\n</pre>", "text:1 verbatim:3"},
		{"pre after another tag", "<div><pre>\n- a\n</pre></div>", "verbatim:3"},
		{"a longer tag", "<preview>\n- a\n</pre>", "text:1 item:1 text:1"},
		{"pre that is never closed", "<pre>\n- a", "text:1 item:1 problem@1"},

		{"link on the next line", "[g]:\n  https://example.com\n  \"Guide\"\n- a", "definition:3 item:1"},
		{"label in brackets", "[server]:\n- a", "text:1 item:1"},
		{"prose after a label", "[server]: now starts faster", "text:1"},
		{"footnote", "[^a]: b\nc\n\n    - d\n\ne", "definition:4 text:1"},
		{"list below a footnote", "[^a]: b\n- c", "definition:1 item:1"},
	} {
		for _, newline := range []string{"\n", "\r\n", "\r"} {
			if got := describe(Scan(strings.ReplaceAll(c.src, "\n", newline))); got != c.want {
				t.Errorf("%s with %q: got %q, want %q", c.name, newline, got, c.want)
			}
		}
	}
}

func TestDefinitionsAreReadWhole(t *testing.T) {
	const src = "[G]:\n  <https://example.com/g>\n[^a]: Only for\n    lorries\n\n    and vans.\n[^b]: Rare\n" +
		"- Moor\n\n  [in]: https://example.com/in 'Title'\n"
	want := markup.Definitions{
		"g": "https://example.com/g", "^a": "Only for lorries and vans.", "^b": "Rare", "in": "https://example.com/in",
	}
	if got := Scan(src).Definitions; !maps.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyBlankLinesLieBetweenBlocks(t *testing.T) {
	for seed := range uint64(500) {
		src := strings.TrimPrefix(string(hostile.Jumble(seed)), source.BOM)
		end := 0
		for _, b := range append(Scan(src).Blocks, Block{Start: len(src), End: len(src)}) {
			if b.Start < end || source.Trim(src[end:b.Start]) != "" {
				t.Fatalf("seed %d: a block starts at %d, and the last ended at %d:\n%s", seed, b.Start, end, src)
			}
			end = b.End
		}
	}
}
