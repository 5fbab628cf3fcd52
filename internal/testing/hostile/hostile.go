// Package hostile gives tests input that would make a careless parser slow or
// crash it, or make a careless rewrite lose text.
package hostile

import "strings"

// Large returns repetitive inputs of about the given size, by name.
func Large(size int) map[string]string {
	fill := func(unit string) string { return strings.Repeat(unit, size/len(unit)) }
	var nested, fences strings.Builder
	for depth := 0; nested.Len() < size; depth++ {
		nested.WriteString(strings.Repeat("  ", depth) + "- deeper\n")
	}
	const longestFence, shortestFence = 2000, 4
	for length := longestFence; length >= shortestFence && fences.Len() < size; length-- {
		fences.WriteString(strings.Repeat("`", length) + "x\n")
	}
	inputs := map[string]string{
		"nesting":           nested.String(),
		"nesting on a line": fill("- "),
		"shrinking fences":  fences.String(),
		"bullets":           fill("- Fix it (#1)\n"),
		"empty bullets":     fill("-\n"),
		"carriage returns":  fill("- Fix it\r"),
		"open fences":       fill("```go\n"),
		"fences in items":   fill("- a\n  ```\n"),
		"open comments":     fill("<!--\n"),
		"headings":          fill("## 1.0.0\n- Fix the pier lights\n"),
		"labels":            fill("Gone:\n- a b\n"),
		"strays":            fill("- a\n\n    * b\n"),
		"wrapped lines":     "- a\n" + fill("  b (#1)\n"),
		"blank lines":       "- a b\n" + fill("\n") + "- a b\n",
		"table":             "| a | b |\n|---|---|\n" + fill("| abc1234 | Fix the pier |\n"),
		"long heading":      "# " + fill("1.2 ") + "\n- a\n",
	}
	for _, unit := range []string{
		"word ", "[", "(", "*", "`", "` ", "_a ", "](", "[a]", ")", "]", "(#1) ", "#1 ", "#1, ",
		"by ", "&amp;", `\`, "<", ".", "fix ", "a,", "a-", "a: ", "not ", "é", "\xff",
	} {
		note := "- Fix " + strings.Repeat(unit, size/2/len(unit))
		inputs["run of "+unit] = note + "\n" + note + " x\n"
	}
	return inputs
}

// Seeds returns small inputs that reach many corners, for fuzzers to start from.
func Seeds() []string {
	return []string{
		"- Fix: Tugs should wait ([#12](https://example.com/a/b/pull/12), [@an...\n\n" +
			"- Fixed tugs should wait ([#13](https://example.com/a/b/pull/13), [@ann](https://example.com/ann)) [SIG Docks]\n",
		"## [1.1.0] - 2031-01-02\r\n### Added\r\n* **gate:** open early (#1)\r\n  - for bikes\r\n" +
			"* **gate:** Open early. (#2)\r\n  - for bikes\r\n\r\n[1.1.0]: https://example.com",
		"# v2.0.0\n**Bug fixes:**\n- a b c [#1]\n# v2.0.0-rc.1\nFEATURES:\n- A b c #1\n" +
			"- d e f by @x in https://example.com/a/b/pull/3\n\n[#1]: https://example.com/1\n",
		"- Table\n  - 修复 列宽，#10（by @a）\n  - 修复 列宽 (#11)\n\n    * stray\n```\n" +
			"<!--\n- x\n<<<<<<< a\n- y z\n=======\n- y z\n>>>>>>> b\n",
		"| Commit | Type | Text |\n|---|---|---|\n" +
			"| [abc1234](https://example.com/a/b/commit/abc1234) | fix | keep it dry |\n" +
			"| abc1235 | fix | Keep it dry. |\n",
		"1. abc1234: fix(x): keep `-v` dry… (#4) <!-- notefold:keep -->\n" +
			"2. [#5](u) Thanks @a! - keep it dry\n   ```\n   code\n   ```\n3. keep it dry\n   ```\n   code\n" +
			"   ```",
		"\xff\xfe-\x00 \x00a\x00\n\x00-\x00 \x00a\x00",
		`{"1": {"text": "# a\n- b", "pr_number": 1, "sigs": ["cli"]}}`,
	}
}
