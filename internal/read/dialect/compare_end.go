package dialect

import (
	"regexp"

	"github.com/notefold/notefold/internal/text/lazy"
)

// compareEnds match the other end of the links that compareStarts match, in the same order.
var compareEnds = []func() *regexp.Regexp{
	lazy.Pattern(`(?:bitbucket[^\s()<>]*|/branches)/compare/([^\s()<>]+?)(?:%0[dD]|\.\.)[^\s()<>#?]`),
	lazy.Pattern(`[?&]targetVersion=(?:G[TB])?([^\s()<>&]+)`),
	lazy.Pattern(`/compare/[^\s()<>]+?\.\.\.?([^\s()<>.#?"][^\s()<>#?"]*)`),
}

// CompareEnd returns the tag or branch that the first compare link in a text counts up to, or "".
func CompareEnd(text string) string {
	if CompareStart(text) == "" {
		return ""
	}
	for _, pattern := range compareEnds {
		if match := pattern().FindStringSubmatch(text); match != nil {
			return match[1]
		}
	}
	return ""
}
