package hostile

import (
	"math/rand/v2"
	"strings"
)

// The parts of a jumble. They are few, so that notes often repeat.
var (
	bullets = []string{
		"- ", "- ", "- ", "* ", " - ", "  - ", "    * ", "1. ", "- [#3](https://example.com/a/b/pull/3) ", "- abc1234: ",
	}
	texts = []string{
		"Fix the crane queue at night", "Fixed the crane queue at night.", "fix: the crane queue at night",
		"gate: Fix the crane queue at night", "Fix the crane queue at night on Linux",
		"Fix the crane queue at night for tugs", "Fix the crane que...", "Add the crane queue at night",
		"Update dependencies", "Fix the [crane](https://example.com/c) queue at night",
		"ACTION REQUIRED: Fix the crane queue at night", "Table",
	}
	trailers = []string{
		"", "", " (#1)", " (#1)", " (#2)", " #2", " (#1, #2, @ann)", " ([#1])",
		" by @bob in https://example.com/a/b/pull/2", " (abc1234)",
		" ([#2](https://example.com/a/b/pull/2), [@ann](https://example.com/ann)) [SIG Docks]",
		" ([#1](https://example.com/a/b/pull/1), [@a...",
	}
	others = []string{
		"", "", "", "## 1.0.0", "## 1.0.0-rc.1", "## 1.1.0", "## 0.9.1", "## Unreleased", "### Fixed", "### Added",
		"### gate", "### Urgent Upgrade Notes", "**Fixes:**", "Some prose.", "  more words", "```", "  ```", "---",
		"[#1]: https://example.com/a/b/pull/1", "<!-- notefold:keep -->",
	}
)

// Jumble returns a short changelog of real shapes in a senseless order.
func Jumble(seed uint64) []byte {
	const fewestLines, mostLines = 2, 13
	random := rand.New(rand.NewPCG(seed, 0))
	lines := make([]string, between(random, fewestLines, mostLines))
	for i := range lines {
		lines[i] = pick(random, others)
		if !oneIn(random, 3) {
			lines[i] = pick(random, bullets) + pick(random, texts) + pick(random, trailers)
		}
	}
	lineEnd := pick(random, []string{"\n", "\n", "\r\n"})
	return []byte(strings.Join(lines, lineEnd) + pick(random, []string{"", "\n"}))
}
