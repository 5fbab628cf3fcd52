package changelog

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/lazy"
)

var htmlAnchor = lazy.Pattern(`^<a (?:name|id)=["']([^"']*)["']\s*/?>(?:</a>)?$`)

// Anchor returns the name that a block such as `<a name="1.2.0"></a>` gives to what follows it, or "".
func (log *Changelog) Anchor(i int) string {
	if log.Blocks[i].Kind != block.Paragraph {
		return ""
	}
	match := htmlAnchor().FindStringSubmatch(log.Body(i))
	if match == nil {
		return ""
	}
	return match[1]
}

// IsFurniture reports whether a block tells readers nothing of the section that it stands in:
// a rule, a comment, an anchor or a link definition.
func (log *Changelog) IsFurniture(i int) bool {
	switch log.Blocks[i].Kind {
	case block.Rule, block.Definition:
		return true
	case block.Verbatim:
		return strings.HasPrefix(log.Body(i), "<!--") && strings.HasSuffix(log.Body(i), "-->")
	default:
		return log.Anchor(i) != ""
	}
}

var compareLink = lazy.Pattern(
	`(?i)^[\W\s]*(?:(?:full|complete|detailed|see|view|the|all|changelog|changes|change|log|diff|commits?|compare|code|` +
		`comparison|history|list|of|on|github|v?\d[\w.+-]*)\W+){0,8}https?://\S+/compare/\S+(?:\.\.|%0d)\S+$`)

// IsCompareLink reports whether a block is only a link to the commits between two versions,
// as "**Full Changelog**: …" is. It belongs to its release, whichever section it follows.
func (log *Changelog) IsCompareLink(i int) bool {
	return log.Blocks[i].Kind == block.Paragraph && compareLink().MatchString(log.Body(i))
}
