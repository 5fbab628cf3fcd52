package changelog

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// This file finds the headings of releases that damage has hidden from Markdown.

// HidesRelease reports whether a block holds what may be a release's heading, though it opens no release:
// one that lacks its space, is in another markup, is glued to other text, or lies in code that was never closed.
func (log *Changelog) HidesRelease(i int) bool {
	b := log.Blocks[i]
	text := log.Text[b.Body:b.End]
	if b.Kind == block.Paragraph {
		if title := markup.ForeignHeading(source.Trim(text)); title != "" {
			return dialect.MayNameRelease(title)
		}
	}
	return dialect.HasHeadingMarks(text) && log.hidesHeadingIn(b)
}

func (log *Changelog) hidesHeadingIn(b block.Block) bool {
	var fence string // That of the code that the line stands in.
	holdsHeading, ranOn := false, log.lastUnclosed > b.Line
	for at := b.Body; at < b.End; {
		end, next := source.LineEnd(log.Text[:b.End], at)
		line := source.Trim(log.Text[at:end])
		isUnindented := at == b.Body || log.Text[at] == '#'
		switch opener := markup.Fence(line); {
		case fence == "" && opener != "":
			fence = opener
		case fence != "" && markup.ClosesFence(line, fence):
			fence = ""
		case fence == "" && b.Kind != block.Verbatim:
			if dialect.EndsInReleaseHeading(line) {
				return true
			}
		case opener != "" && opener == fence, at > b.Body && fence == "" && strings.HasPrefix(line, "<!--"):
			ranOn = true // It took in the opening line of the next block of its sort.
		case isUnindented && dialect.EndsInReleaseHeading(" "+line):
			holdsHeading = true
		}
		at = next
	}
	return holdsHeading && ranOn
}
