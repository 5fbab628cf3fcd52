package markup_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/text/markup"
)

// check compares what a function makes of each text with what it should. An empty want means no change.
func check(t *testing.T, change func(string) string, wants map[string]string) {
	t.Helper()
	for text, want := range wants {
		if want == "" {
			want = text
		}
		if got := change(text); got != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestCodeSpans(t *testing.T) {
	for text, want := range map[string][]string{
		"a `b` and ``c ` d``": {"`b`", "``c ` d``"},
		"a `` b `c`":          {"`c`"},
		"\\`a `b`":            {"`b`"},
		"one ` alone":         nil,
	} {
		var got []string
		for _, span := range markup.CodeSpans(text) {
			got = append(got, text[span.Start:span.End])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestBulletsAndFences(t *testing.T) {
	for line, want := range map[string]string{
		"- a": "-", "*\ta": "*", "+": "+", "12) a": "12)", "-a": "", "1.5 a": "", "12": "", "": "",
		"```go": "```", "~~~~ `a`": "~~~~", "```a```": "", "``": "",
	} {
		if got := markup.Bullet(line) + markup.Fence(line); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestPlain(t *testing.T) {
	check(t, markup.Plain, map[string]string{
		`[a *b*](u "t") and [c](u(1))`: "a b and c",
		"**a** _b_ <kbd>c</kbd><br>d":  "a b c d",
		`\*a &amp; b`:                  "*a & b",
		"**Title ** text":              "Title  text",
		"pass **kwargs to ** calls":    "",
		"`*a* [b](u) &amp;`":           "",
		"max_size_ and __init__":       "",
		"keep <em> and <name>":         "",
	})
}

func TestFold(t *testing.T) {
	check(t, markup.Fold, map[string]string{"Cafe\u0301 “ＡＰＩ”": `café "api"`, "Straße": "strasse", "10² caf\xe9": ""})
}

func definitions(pairs ...string) markup.Definitions {
	defs := markup.Definitions{}
	for pair := range slices.Chunk(pairs, 2) {
		defs.Define(pair[0], pair[1])
	}
	return defs
}

func TestInline(t *testing.T) {
	defs := definitions("The Guide", "u", "the guide", "second", "img", "i", "odd", "u(1", "^1", "See [img].", "^2", "Two")
	check(t, func(text string) string { return markup.Inline(text, defs) }, map[string]string{
		"[the\nguide], [a][the guide], [img][]": "[the\nguide](u), [a](u), [img](i)",
		"[a][img]: text, [img]: text":           "[a](i): text, [img](i): text",
		"[![a][img]][the guide]":                "[![a](i)](u)",
		"a,\n[img]: Now it moors":               "a,\n[img](i): Now it moors",
		"[odd]":                                 "[odd](u%281)",
		"Moor[^1][^2]":                          "Moor (See [img](i).) (Two)",
		"Moor\n[img]: i":                        "",
		"`[img]`, \\[img], [none]":              "",
	})
}

func TestLongDefinitionsAreLeftAndListed(t *testing.T) {
	longest := strings.Repeat("a", markup.LongestInlined)
	defs := definitions("fits", longest, "long", longest+"a", "^1", "[fits] [fits]", "^2", "Round[^2]", "unused", longest+"b")
	if got := markup.Inline("[fits]", defs); got != "[fits]("+longest+")" {
		t.Errorf("a target of the greatest length gives %.20q", got)
	}
	const text = "[a][long], [long], b[^1], c[^2]"
	if got := markup.Inline(text, defs); got != text {
		t.Errorf("got %.80q", got)
	}
	got, err := markup.LeftDefinitions(text, defs, defs)
	want := "[long]: " + longest + "a\n[^1]: [fits] [fits]\n[fits]: " + longest + "\n[^2]: Round[^2]\n"
	if got != want || err != nil {
		t.Errorf("got %q, %v", strings.ReplaceAll(got, longest, "…"), err)
	}
	if _, err := markup.LeftDefinitions(text, defs, definitions("long", longest+"z")); err == nil {
		t.Error("two targets for one label give no error")
	}
}

func TestReindent(t *testing.T) {
	check(t, func(text string) string { return markup.Reindent(text, 2, 3, "\r\n") }, map[string]string{
		"a \n  b \n\n\t- c\nlazy":      "a\r\n   b\r\n\r\n     - c\r\n   lazy",
		"a\n  ```\n  \tb\n   c\n  ```": "a\r\n   ```\r\n   \tb\r\n    c\r\n   ```",
		"a\n```\nb\n    c\n```":        "a\r\n   ```\r\n   b\r\n       c\r\n   ```",
		"a\n\n      b\n      \tc":      "a\r\n\r\n       b\r\n       \tc",
	})
}

func TestEndsInCode(t *testing.T) {
	for text, want := range map[string]bool{
		"a\n\n    b": true, "a\n```\nb": true,
		"a\n    b": false, "a\n```\nb\n```": false, "a\n- b\n\n    c": false, "a\n\n    - b": false,
	} {
		if got := markup.EndsInCode(text, 0); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestContain(t *testing.T) {
	check(t, markup.Contain, map[string]string{
		"a\n## b\n---":                      "a\n\\## b\n\\---",
		"a <Script>b</script>":              `a \<Script>b\</script>`,
		"a </ul> <div><div></div>":          `a \</ul> \<div><div></div>`,
		"a <!-- b --> <!-- c\n<!-- d":       "a <!-- b --> \\<!-- c\n\\<!-- d",
		"a\n~~~\n<div>":                     "a\n~~~\n<div>\n~~~",
		"a\n\n  * b\n    * c\n  * d":        "a\n\n  - b\n    * c\n  - d",
		"a:\n\n  * b":                       "",
		"a\n\n### b":                        "",
		"a `<div>` \\<div> <name> <title2>": "",
		"a\n\n    # b <div>":                "",
		"<details>\n\na\n\n</details>":      "",
	})
}
