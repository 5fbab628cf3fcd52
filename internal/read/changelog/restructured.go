package changelog

import (
	"path"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/lazy"
)

// restructured matches a directive, a role or a link of reStructuredText.
var restructured = lazy.Pattern("^\\.\\. (?:_|[\\w:-]+::)|(?:^|[\\s(]):[a-z:]+:`[^`\\s][^`]*`|>`_")

// restructuredLine returns the first line that shows a file to be reStructuredText, or 0.
// Without a telling name, that takes its markup in several blocks, and no "#" heading in any.
func (log *Changelog) restructuredLine(name string) int {
	const leastEvidence = 2
	if extension := strings.ToLower(path.Ext(name)); extension == ".rst" || extension == ".rest" {
		return 1
	}
	for _, b := range log.Blocks {
		if b.Kind == block.Heading && b.Line == b.EndLine {
			return 0
		}
	}
	var lines []int
	for _, b := range log.Blocks {
		if b.Kind != block.Verbatim && hasRestructuredMarkup(log.Text[b.Body:b.End]) {
			lines = append(lines, b.Line)
		}
		if len(lines) == leastEvidence {
			return lines[0]
		}
	}
	return 0
}

func hasRestructuredMarkup(text string) bool {
	// The pattern is slow, and a file without "#" headings would have all its text searched.
	possible := strings.HasPrefix(text, ".. ") || strings.Contains(text, ":`") || strings.Contains(text, "`_")
	return possible && restructured().MatchString(text)
}
