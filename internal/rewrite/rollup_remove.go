package rewrite

import (
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/source"
)

var (
	compareLink = regexp.MustCompile(`^(?:[\W\s]*(?:[\w.]+\W+){0,6})https?://\S+/compare/\S+$`)
	anchor      = regexp.MustCompile(`^<a (?:name|id)="([^"]*)"\s*/?>(?:</a>)?$`)
)

// describesPrerelease names a block that would be wrong in the final release, or returns "".
func (m *mover) describesPrerelease(s *outline.Section, b block.Block) string {
	text := source.Trim(m.Text[b.Body:b.End])
	switch {
	case m.isNote[b.Start] || b.Kind == block.Definition:
	case s.Holds() == dialect.Downloads, b.Kind == block.Item && strings.Contains(text, "@sha256:"):
		return "the downloads of " + s.Release.Version
	case b.Kind == block.Paragraph && compareLink.MatchString(text):
		return "the compare link of " + s.Release.Version
	case s.Parent == nil && dialect.ReadDateLine(m.Title(b)) != "":
		return "the date of " + s.Release.Version
	case dialect.SaysNothing(text):
		return "a placeholder for no changes"
	}
	return ""
}

// definesGone reports whether a definition serves only the heading of a pre-release.
func (m *mover) definesGone(b block.Block) bool {
	label, _, _ := strings.Cut(m.Text[b.Body:b.End], ":")
	const headingAndDefinition = 2
	return m.namesGone(strings.Trim(label, "[]")) && strings.Count(m.Text, label)-strings.Count(m.Text, label+"(") <= headingAndDefinition
}

func (m *mover) namesGone(title string) bool {
	release, ok := dialect.ReadTitle(title).Release()
	return ok && m.gone[release.Version]
}

// splitSeparators splits off the rules, comments, anchors and link definitions
// that close a release. They belong to the file, or to the next release.
func (m *mover) splitSeparators(blocks []block.Block) (content, separators []block.Block) {
	n := len(blocks)
	for ; n > 1; n-- {
		b := blocks[n-1]
		if text := source.Trim(m.Text[b.Body:b.End]); b.Kind != block.Rule && b.Kind != block.Definition && !strings.HasPrefix(text, "<!--") && !anchor.MatchString(text) {
			break
		}
	}
	return blocks[:n], blocks[n:]
}

// removePointers deletes what pointed to the pre-releases from elsewhere:
// lines of a contents list, anchors and link definitions.
func (m *mover) removePointers() {
	for _, s := range m.Sections {
		moves := s.Release != nil && m.gone[s.Release.Version]
		for _, b := range s.Blocks {
			text := source.Trim(m.Text[b.Body:b.End])
			switch id := anchor.FindStringSubmatch(text); {
			case b.Kind == block.Paragraph && id != nil && m.namesGone(id[1]):
				m.remove(b, "the anchor of a pre-release")
				m.delete(b.Start, b.End)
			case b.Kind == block.Definition && m.definesGone(b):
				m.remove(b, "the link of a pre-release's heading")
				m.deleteLines(b.Start, b.End)
			case moves:
			case b.Kind == block.Item && !m.isNote[b.Start] && strings.Contains(text, "](#"):
				m.removeContents(b)
			}
		}
	}
}

func (m *mover) deleteLines(start, end int) {
	_, next := source.LineEnd(m.Text, end)
	m.edits = append(m.edits, source.Edit{Start: start, End: next})
}

// removeContents deletes a pre-release's line in a contents list, and those nested below it.
func (m *mover) removeContents(item block.Block) {
	const none = -1
	removing := none // The indentation of the line that is being removed.
	for at, line := item.Start, item.Line; at < item.End; line++ {
		end, next := source.LineEnd(m.Text, at)
		indent, _ := source.Indent(m.Text[:end], at, 0)
		if indent <= removing {
			removing = none
		}
		if links := slices.Collect(markup.Links(m.Text[at:end], nil)); removing == none && len(links) == 1 && m.namesGone(links[0].Label) {
			removing = indent
			m.removals = append(m.removals, Removal{line, "a pre-release's lines in the contents list"})
		}
		if removing != none {
			m.deleteLines(at, end)
		}
		at = next
	}
}
