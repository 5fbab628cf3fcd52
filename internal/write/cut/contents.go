package cut

import (
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/draft"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A contentsLine is a line of a contents list that links to a release.
type contentsLine struct {
	node       *draft.Node
	start, end int // In the node's text, without the line's break.
	link       markup.Link
}

func (l *contentsLine) text() string { return l.node.Text[l.start:l.end] }

// findInContents returns the first line outside the releases that links to a release's heading, or nil.
func (c *cutter) findInContents(release *draft.Node) *contentsLine {
	wanted := releaseOf(release)
	for n := range c.Root.All() {
		if n.Role != draft.Entry || n.Release() != nil || !strings.Contains(n.Text, "](#") {
			continue
		}
		start := 0
		for _, line := range diff.Lines(n.Text) {
			for link := range markup.Links(line, nil) {
				named, form := dialect.ReadTitle(link.Label).PossibleRelease()
				if strings.HasPrefix(link.URL, "#") && form != dialect.NoRelease && named.Version == wanted.Version {
					return &contentsLine{n, start, start + len(source.TrimEnd(line)), link}
				}
			}
			start += len(line)
		}
	}
	return nil
}

// listInContents gives the release a line in the contents list, if its model has one.
func (c *cutter) listInContents() {
	if c.model == nil {
		return
	}
	model, own := c.findInContents(c.model), c.findInContents(c.unreleased)
	if model == nil {
		return
	}
	// A line such as "1.4.x: [1.4.0](#140) | [1.4.1](#141)" is about more than one release.
	line := source.Trim(model.text()[:model.link.Start])
	before := line[len(markup.Bullet(line+" ")):]
	if strings.ContainsAny(before, "0123456789") || strings.Count(model.text(), "](") > 1 {
		c.leftContents = model.node
		return
	}
	text := c.contentsText(model)
	switch newest := c.findInContents(c.past[0]); {
	case own != nil && c.release == c.unreleased:
		own.node.Text = own.node.Text[:own.start] + text + own.node.Text[own.end:]
	case own != nil && !c.OldestFirst: // The lines of its sections follow, and are now the release's.
		c.insertLine(own, own.end, text)
	case newest != nil && c.OldestFirst:
		c.insertLine(newest, endOfNested(newest), text)
	case newest != nil:
		c.insertLine(newest, newest.start, text)
	}
}

func (c *cutter) contentsText(model *contentsLine) string {
	line, link := model.text(), model.link
	title := strings.Trim(diff.Lines(c.headingText())[0], "# \r\n")
	anchor, isOfTitle := rewrite.Reanchor(link.URL[1:], c.titleOf(c.model), title)
	if !isOfTitle {
		anchor = c.lines.Anchor(c.lines.Line(link.URL[1:]))
	}
	return c.lines.Line(line[:link.Start]+"["+link.Label+"]") + "(#" + anchor + ")" + c.lines.Line(line[link.End:])
}

// endOfNested returns where the lines end that are nested in one.
func endOfNested(l *contentsLine) int {
	own, _ := source.Indent(l.text(), 0, 0)
	end := l.end
	for {
		_, next := source.LineEnd(l.node.Text, end)
		if indent, _ := source.Indent(l.node.Text, next, 0); next == len(l.node.Text) || indent <= own {
			return end
		}
		end, _ = source.LineEnd(l.node.Text, next)
	}
}

// insertLine writes a line above or below another, at an offset in the same node.
func (c *cutter) insertLine(beside *contentsLine, at int, text string) {
	if at == beside.start {
		text += c.Newline
	} else {
		text = c.Newline + text
	}
	beside.node.Text = beside.node.Text[:at] + text + beside.node.Text[at:]
}
