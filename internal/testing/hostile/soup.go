package hostile

import (
	"math/rand/v2"
	"strings"
)

// crumbs are the characters and words that some rule looks for.
var crumbs = strings.Split(
	`(|)|[|]|](|[[|\[|\]|*|**|_|__|:|.|...|…|,|-|--|!|#|#1|#2|@|@a|'|"|/|+|`+
		`<|>|<b>|</b>|<span>|</span>|<!--|-->|&|&amp;|&#35;|\|^|=|`+
		"`|``|```|\u00A0|\u00A0|\t|\xff|\x00|（|），|修|🐛|:bug:|\uFE0F|İ|ß|ﬁ|\u200B|"+
		"v|v1.2|1.0.0|1.0.0-rc.1|2031-01-02|1|10 MB|abc1234|n't|'s|(s)|(AB)|"+
		"https://example.com/a/b/pull/1|http://|[SIG |[bot]|[x] |[ ]|[^1]|"+
		"fix|Fix|Fixed|fix(a)|add|Add|Remove|revert|update|will|not|no longer|a|A|the|of|to|"+
		"from|by|in|with|this|is|and|new|support|feature|issue|PR|closes|Thanks|backport #1|"+
		"action required|Unreleased|crane|queue|recieve|PodSpec|a-b|Ctrl+",
	"|")

var lineOpeners = []string{
	"- ", "- ", "- ", "- ", "* ", "  - ", "    ", "  ", "", "# ", "## 1.0.0", "## 1.0.0-rc.1", "### ",
	"| abc1234 | ", "|a|b|\n|-|-|\n| #1 | ", "[#1]: ", "1. ",
}

// Soup returns a few lines of crumbs. Most are near copies of one another, so that they get compared.
func Soup(seed uint64) []byte {
	const mostWords, mostLines = 9, 5
	random := rand.New(rand.NewPCG(seed, 1))
	crumb := func() string { return pick(random, crumbs) + pick(random, []string{"", " "}) }
	words := make([]string, between(random, 1, mostWords))
	for i := range words {
		words[i] = crumb()
	}
	var src []byte
	for range between(random, 1, mostLines) {
		i, j := random.IntN(len(words)), random.IntN(len(words))
		if oneIn(random, 2) {
			words[i] = crumb()
		} else {
			words[i], words[j] = words[j], words[i]
		}
		line := pick(random, lineOpeners) + strings.Join(words, "") + pick(random, []string{"\n", " (#1)\n"})
		src = append(src, line...)
	}
	return src
}
