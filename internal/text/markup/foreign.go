package markup

import (
	"cmp"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// foreignHeading matches a heading that lacks its space or stands behind a byte order
// mark, one in the markup of MediaWiki, AsciiDoc or Textile, and one of MkDocs' tabs.
var foreignHeading = lazy.Pattern(`^(?:\x{FEFF}#{1,6} *(.+)|#{2,6}([^#\s].*)|#(\[?[vV]?\d+\.\d.*)|` +
	`={1,6} ?([^=\s>].*?) ?={1,6}|={1,6} ([^=\s].*)|h[1-6]\. (.+))$`)

// ForeignHeading returns the title of a line that is no heading to Markdown, but was meant as one. Otherwise it returns "".
func ForeignHeading(line string) string {
	mayBeOne := line != "" && (line[0] == '#' || line[0] == '=' || line[0] == source.BOM[0] ||
		line[0] == 'h' && strings.Index(line, ". ") == len("h1"))
	if !mayBeOne {
		return ""
	}
	match := foreignHeading().FindStringSubmatch(line)
	if match == nil {
		return ""
	}
	return cmp.Or(match[1:]...)
}

// IsTemplateTag reports whether a line is only a tag of a site generator, such as "{{< tab >}}", "{% if %}" or ":::note".
func IsTemplateTag(line string) bool {
	opens := strings.HasPrefix(line, "{{<") || strings.HasPrefix(line, "{{%") || strings.HasPrefix(line, "{%")
	return opens && strings.HasSuffix(line, "}") || strings.HasPrefix(line, ":::")
}
