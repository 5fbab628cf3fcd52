package hostile

import (
	"math/rand/v2"
	"strings"
)

// The parts of a jumble. They are few, so that notes often repeat.
var (
	bullets = []string{"- ", "- ", "- ", "* ", " - ", "  - ", "    * ", "1. ", "- [#3](https://example.com/a/b/pull/3) ", "- abc1234: "}
	texts   = []string{
		"Fix the crane queue at night", "Fixed the crane queue at night.", "fix: the crane queue at night", "gate: Fix the crane queue at night",
		"Fix the crane queue at night on Linux", "Fix the crane queue at night for tugs", "Fix the crane que...", "Add the crane queue at night",
		"Update dependencies", "Fix the [crane](https://example.com/c) queue at night", "ACTION REQUIRED: Fix the crane queue at night", "Table",
	}
	trailers = []string{
		"", "", " (#1)", " (#1)", " (#2)", " #2", " (#1, #2, @ann)", " ([#1])", " by @bob in https://example.com/a/b/pull/2", " (abc1234)",
		" ([#2](https://example.com/a/b/pull/2), [@ann](https://example.com/ann)) [SIG Docks]", " ([#1](https://example.com/a/b/pull/1), [@a...",
	}
	others = []string{
		"", "", "", "## 1.0.0", "## 1.0.0-rc.1", "## 1.1.0", "## 0.9.1", "## Unreleased", "### Fixed", "### Added", "### gate", "### Urgent Upgrade Notes",
		"**Fixes:**", "Some prose.", "  more words", "```", "  ```", "---", "[#1]: https://example.com/a/b/pull/1", "<!-- notefold:keep -->",
	}
)

// Jumble returns a short changelog of real shapes in a senseless order.
func Jumble(seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 0))
	pick := func(list []string) string { return list[random.IntN(len(list))] }
	lines := make([]string, 2+random.IntN(12))
	for i := range lines {
		if lines[i] = pick(others); random.IntN(3) > 0 {
			lines[i] = pick(bullets) + pick(texts) + pick(trailers)
		}
	}
	return []byte(strings.Join(lines, pick([]string{"\n", "\n", "\r\n"})) + pick([]string{"", "\n"}))
}
