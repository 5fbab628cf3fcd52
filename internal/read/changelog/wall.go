package changelog

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// newPart gives the sections to come a number that the file has not used.
func (b *builder) newPart() {
	b.lastPart++
	b.part = b.lastPart
}

// openWall opens a section without a title, in a new part.
func (b *builder) openWall(i int) {
	b.newPart()
	b.open(i, &Section{Parent: b.above(LabelLevel), Level: LabelLevel, Opener: WallOpener})
}

// findLists marks the blocks that a list follows.
func (b *builder) findLists() {
	follows := false
	for i := len(b.Blocks) - 1; i >= 0; i-- {
		b.facts[i].listFollows = follows
		follows = !b.isRelease(i) && (follows || isEntry(b.Blocks[i]))
	}
}

// isWall reports whether a paragraph, a rule or an indented line may open a release or a component.
//
// In a release, it must stand between two lists. Above every release, a line with a version or
// a date needs no list above it: the notes below it must not pass for unreleased ones.
func (b *builder) isWall(i int) bool {
	if !b.facts[i].listFollows {
		return false
	}
	if !b.afterList && b.root.Release != nil {
		return false
	}
	wall := b.Blocks[i]
	text := b.Title(wall)
	switch {
	case wall.Kind == block.Rule, isEmptyComment(text):
		return b.afterList && b.Blocks[i+1].Kind != block.Heading
	case isComment(text):
		return dialect.IsWallInList(strings.TrimSuffix(strings.TrimPrefix(text, "<!--"), "-->"))
	case wall.Kind == block.Verbatim && b.isCode(i):
		return false
	case b.root.Release != nil && b.section(b.shortTitle(i)).Role == dialect.Preamble:
		return false // "Changes since 1.2.0:" only says where its release starts.
	case !b.afterList && b.host.Kind != "":
		return false // It stands right below a heading such as "Fixed", and so inside that section.
	}
	return dialect.IsWall(text) || b.introducesNames(i)
}

// introducesNames reports whether a paragraph stands between a list and a bare name, such as "- tide-check".
// Only that paragraph says what happened to the name, so even prose keeps it from a copy above.
func (b *builder) introducesNames(i int) bool {
	next := b.Blocks[i+1]
	if !b.afterList || b.Blocks[i].Kind != block.Paragraph || next.Kind != block.Item {
		return false
	}
	return !strings.Contains(b.Title(next), " ") && b.section(b.shortTitle(i)).Component
}

// isEmptyComment finds "<!-- -->", which is Markdown's way to end one list before another.
func isEmptyComment(text string) bool {
	inside, opened := strings.CutPrefix(text, "<!--")
	return opened && source.Trim(inside) == "-->"
}

// isCode tells code and HTML from one line of plain text that is only indented.
func (b *builder) isCode(i int) bool {
	code := b.Blocks[i]
	isAnnounced := i > 0 && b.Blocks[i-1].Kind == block.Paragraph && strings.HasSuffix(b.Title(b.Blocks[i-1]), ":")
	return code.Line < code.EndLine || b.Text[code.Body] == '<' || isAnnounced
}

// endsInWall reports whether a list item has a line that may open a release or a component. That happens
// where the line is a bullet of its own, or where Markdown takes it for more of the note above.
func (b *builder) endsInWall(i int) bool {
	item := b.Blocks[i]
	if item.Kind != block.Item || !b.facts[i].listFollows {
		return false
	}
	text := b.Text[item.Body:item.End]
	if dialect.EndsInDatedVersion(text) {
		return true
	}
	if item.Line < item.EndLine {
		return dialect.IsWallInList(b.Title(item)) || b.hasWallBelowBullet(item)
	}
	if b.Blocks[i+1].Kind == block.Item && markup.EndsInColon(text) {
		return true // It is a label, and the bullets beside it are its list.
	}
	mayBeOne := b.facts[i].opensWithNumber || strings.HasPrefix(text, "[ ") || strings.HasPrefix(text, "#")
	return mayBeOne && dialect.IsWallInList(text) || dialect.OpensWithWeekday(text)
}

// hasWallBelowBullet looks at the further lines of an item that are set apart from its text:
// those that are not indented under it, up to any code, and a last one below a blank line.
func (b *builder) hasWallBelowBullet(item block.Block) bool {
	text, isBelowBlank, hasCode := b.Text[:item.End], false, false
	_, start := source.LineEnd(text, item.Start)
	for start < len(text) {
		end, next := source.LineEnd(text, start)
		indent, at := source.Indent(text[:end], start, 0)
		line := source.TrimEnd(text[at:end])
		hasCode = hasCode || markup.Fence(line) != ""
		isLast := next == len(text)
		switch {
		case line == "":
		case indent == 0 && !hasCode && dialect.IsWallBelowBullet(line):
			return true
		case isLast && (isBelowBlank || indent < int(item.Column)):
			return dialect.IsWallInList(line)
		}
		start, isBelowBlank = next, line == ""
	}
	return false
}

// isHeadingWall reports whether a heading that ends no release may still open one.
// As a component it already keeps its own notes apart. That is not enough where the sections after it
// share its level, and so do not stand below it.
func (b *builder) isHeadingWall(s *Section) bool {
	if b.root.Release == nil && b.followsUnknownSibling(s) {
		return true
	}
	if s.Role == dialect.Preamble { // "Changes since 1.2.0" stands for a release's heading, unless it is inside one.
		return b.afterList && (b.root.Release == nil || s.Level <= b.root.Level)
	}
	if !s.IsUnknown() {
		return false
	}
	if s.Parent == b.root && s.Level <= b.root.Level {
		return true
	}
	isRepeated := b.root.Release == nil && s.Parent.Context().Kind == "" && b.repeatsUnknownTitle(s)
	return isRepeated || dialect.MentionsRelease(s.Title)
}

// followsUnknownSibling finds the "## Fixed" after "## Spring sailing".
func (b *builder) followsUnknownSibling(s *Section) bool {
	for above := b.host; above != s.Parent; above = above.Parent {
		if above.Opener == HeadingOpener && above.IsUnknown() {
			return !s.Component
		}
	}
	return false
}

// repeatsUnknownTitle finds the second "## Nightly build", whose component would equal that of the first.
func (b *builder) repeatsUnknownTitle(s *Section) bool {
	seen := b.unknownTitles[s.Title]
	b.unknownTitles[s.Title] = true
	return seen
}

// separateRepeats gives a part of its own to each release that repeats the product and version of an earlier one.
// The number may be a slip, and the two may be different releases.
func (b *builder) separateRepeats() {
	type identity struct{ component, version string }
	seen := map[identity]bool{}
	part := 0
	for _, s := range b.Sections {
		if s.Release == nil {
			continue
		}
		if s.Parent == nil {
			id := identity{s.Release.Component, s.Release.Version}
			part = 0
			if seen[id] {
				b.newPart()
				part = b.part
			}
			seen[id] = true
		}
		if s.Part == 0 {
			s.Part = part
		}
	}
}
