package list

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// Blocks writes blocks of a file so that they can stand in another, with LF line ends and inline links.
// What opens a fence or a comment and never closes it is escaped, or it would swallow the list below.
func Blocks(log *changelog.Changelog, blocks []int) string {
	var out strings.Builder
	for n, i := range blocks {
		b := log.Blocks[i]
		switch {
		case n == 0:
		case b.Line == log.Blocks[blocks[n-1]].EndLine+1:
			out.WriteString("\n")
		default:
			out.WriteString("\n\n")
		}
		lines := strings.Split(withLineFeeds(source.TrimEnd(log.Source(i))), "\n")
		for offset, line := range lines {
			if isUnclosed(log, b.Line+offset) {
				lines[offset] = `\` + strings.TrimLeft(line, " \t")
			}
		}
		text := strings.Join(lines, "\n")
		if b.Kind != block.Verbatim {
			text = markup.Inline(text, log.Definitions)
		}
		out.WriteString(text)
	}
	return out.String()
}

func withLineFeeds(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	return strings.ReplaceAll(text, source.BOM, "")
}

// isUnclosed reports whether a line opens a fence, a comment or a region of HTML that is never closed.
func isUnclosed(log *changelog.Changelog, line int) bool {
	at, _ := slices.BinarySearchFunc(log.Diagnostics, line, func(d changelog.Diagnostic, line int) int {
		return d.Line - line
	})
	for ; at < len(log.Diagnostics) && log.Diagnostics[at].Line == line; at++ {
		if log.Diagnostics[at].Code == changelog.CodeUnclosed {
			return true
		}
	}
	return false
}
