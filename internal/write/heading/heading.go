// Package heading writes headings, and the lines that go with a release's heading, as a file has others.
package heading

import (
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
)

// Retitled returns the source of block i with another title. An underline gets the new title's length.
func Retitled(log *changelog.Changelog, i int, title string) string {
	b, text := log.Blocks[i], log.Source(i)
	end, next := source.LineEnd(text, 0)
	line := text[:b.Body-b.Start] + strings.Replace(text[b.Body-b.Start:end], log.Title(b), title, 1)
	if !strings.Contains(line, title) { // A keep mark stands within the old title.
		line = text[:source.SkipSpace(text, b.Body-b.Start)] + title
	}
	if b.Kind != block.Heading || end == next {
		return line
	}
	underline := strings.Repeat(source.Trim(text[next:])[:1], max(utf8.RuneCountInString(title), len("---")))
	return line + text[end:next] + underline
}

// Section returns a heading or label with a title of plain text, in the form of the one that block i is.
func Section(log *changelog.Changelog, i int, title string) string {
	model := log.Title(log.Blocks[i])
	if model == strings.ToUpper(model) && model != strings.ToLower(model) && len(model) > len("APIS") {
		title = strings.ToUpper(title)
	}
	opening := model[:len(model)-len(strings.TrimLeft(model, "*_"))]
	closing := model[len(strings.TrimRight(model, "*_:")):]
	if opening == "" {
		closing = strings.Trim(closing, "*_")
	}
	return Retitled(log, i, opening+title+closing)
}

// Unreleased returns a heading for unreleased work, in the form of a release's. It has brackets if that has bare ones.
func Unreleased(log *changelog.Changelog, model *changelog.Release) string {
	title, was := version.Unreleased, log.Title(model.Heading)
	if strings.HasPrefix(was, "[") && !strings.Contains(was, "](") {
		title = "[" + title + "]"
	}
	return Retitled(log, model.Block, title)
}
