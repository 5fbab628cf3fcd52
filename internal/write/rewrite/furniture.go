package rewrite

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/lazy"
)

var htmlAnchor = lazy.Pattern(`^<a (?:name|id)=["']([^"']*)["']\s*/?>(?:</a>)?$`)

// Anchor returns the name that a block such as `<a name="1.2.0"></a>` gives to what follows it, or "".
func (d *Document) Anchor(i int) string {
	if d.Blocks[i].Kind != block.Paragraph {
		return ""
	}
	match := htmlAnchor().FindStringSubmatch(d.Body(i))
	if match == nil {
		return ""
	}
	return match[1]
}

// IsFurniture reports whether a block tells readers nothing of the section that it stands in:
// a rule, a comment, an anchor or a link definition.
func (d *Document) IsFurniture(i int) bool {
	switch d.Blocks[i].Kind {
	case block.Rule, block.Definition:
		return true
	case block.Verbatim:
		return strings.HasPrefix(d.Body(i), "<!--") && strings.HasSuffix(d.Body(i), "-->")
	default:
		return d.Anchor(i) != ""
	}
}

var compareLink = lazy.Pattern(
	`(?i)^[\W\s]*(?:(?:full|complete|detailed|see|view|the|all|changelog|changes|change|log|diff|commits?|compare|code|` +
		`comparison|history|list|of|on|github|v?\d[\w.+-]*)\W+){0,8}https?://\S+/compare/\S+(?:\.\.|%0d)\S+$`)

// IsCompareLink reports whether a block is only a link to the commits between two versions,
// as "**Full Changelog**: …" is. It belongs to its release, whichever section it follows.
func (d *Document) IsCompareLink(i int) bool {
	return d.Blocks[i].Kind == block.Paragraph && compareLink().MatchString(d.Body(i))
}
