package dialect

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

var anchor = lazy.Pattern(
	`(?i)^<(?:a|span|div)\s+(?:name|id)=(?:"([^"]*)"|'([^']*)'|([^\s"'>]*?))(?:\s[^<>]*)?/?>\s*(?:</(?:a|span|div)>)?$`)

// AnchorName returns the name that a line such as `<a name="1.2.0"></a>` gives to what follows it, or "".
func AnchorName(line string) string {
	if !strings.HasPrefix(line, "<") {
		return ""
	}
	match := anchor().FindStringSubmatch(line)
	opensBox := opensWith(line[1:], "div") && !strings.Contains(line, "/")
	if match == nil || opensBox {
		return ""
	}
	return cmp.Or(match[1:]...)
}

var compareLine = lazy.Pattern(
	`(?i)^[\W\s]*(?:(?:full|complete|detailed|see|view|the|all|changelog|changes|change|log|diff|commits?|compare|code|` +
		`comparison|history|list|of|on|github|v?\d[\w.+-]*)\W+){0,8}https?://\S+/compare/\S+(?:\.\.|%0d)\S+$`)

// IsCompareLine reports whether a line is only a link to the commits between two versions, as "**Full Changelog**: …" is.
func IsCompareLine(line string) bool {
	return strings.Contains(line, "/compare/") && compareLine().MatchString(line)
}

// compareStarts match the first version in the compare links of Bitbucket,
// which names it last, of Azure DevOps, and of GitHub and all the others.
var compareStarts = []func() *regexp.Regexp{
	lazy.Pattern(`(?:bitbucket[^\s()<>]*|/branches)/compare/[^\s()<>]+?(?:%0[dD]|\.\.)([^\s()<>#?]+)`),
	lazy.Pattern(`[?&]baseVersion=(?:GT)?([^\s()<>&]+)`),
	lazy.Pattern(`/compare/([^\s()<>]+?)\.\.\.?[^\s()<>.]`),
}

// CompareStart returns the tag that the first compare link in a text counts from, or "".
func CompareStart(text string) string {
	if !strings.Contains(text, "/compare/") && !strings.Contains(text, "baseVersion=") {
		return ""
	}
	for _, pattern := range compareStarts {
		if match := pattern().FindStringSubmatch(text); match != nil {
			return match[1]
		}
	}
	return ""
}
