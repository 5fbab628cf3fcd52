package changelog

import (
	"path"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/lazy"
)

// restructured matches a directive, a role or a link of reStructuredText.
var restructured = lazy.Pattern("^\\.\\. (?:_|[\\w:-]+::)|(?:^|[\\s(]):[a-z:]+:`[^`\\s][^`]*`|>`_")

// otherExtensions end the names of the files that are neither Markdown nor plain text. A list
// of the good ones would not do, since git's temporary files and "NEWS.old" end in anything.
var otherExtensions = lazy.Words(`.adoc .asciidoc .creole .htm .html .mediawiki .org .pod .rd .rdoc .tex .texi
	.textile .typ .wiki .xhtml .csv .ini .json .spec .toml .tsv .xml .yaml .yml
	.c .cpp .cs .go .h .java .js .php .py .rb .rs .sh .ts`)

// otherMarkup names the markup of a file that is not Markdown, and the line that shows it. Otherwise it returns "".
func (log *Changelog) otherMarkup() (name string, line int) {
	switch extension := strings.ToLower(path.Ext(log.Name)); {
	case extension == ".rst", extension == ".rest":
		return "reStructuredText", 1
	case otherExtensions.Has(extension):
		return "a " + extension + " file", 1
	}
	if line := log.restructuredLine(); line > 0 {
		return "reStructuredText", line
	}
	return "", 0
}

// restructuredLine returns the first line that shows a text to be reStructuredText, or 0.
// That takes its markup in several blocks, and no "#" heading in any.
func (log *Changelog) restructuredLine() int {
	const leastEvidence = 2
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
