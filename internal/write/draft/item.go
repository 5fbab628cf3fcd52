package draft

import (
	"strings"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// Item returns the source of a list item, given its text without indentation.
func Item(bullet, text, newline string) string {
	_, column := splitBullet(bullet + "x")
	var out strings.Builder
	for i, line := range diff.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		switch {
		case i == 0:
			out.WriteString(bullet + line)
		case line == "":
			out.WriteString(newline)
		default:
			out.WriteString(newline + strings.Repeat(" ", column) + line)
		}
	}
	return out.String()
}

// Bullet returns what stands before the text of a list item, indentation included, and the column of that text.
func (n *Node) Bullet() (bullet string, column int) { return splitBullet(n.Text) }

func splitBullet(item string) (bullet string, column int) {
	indent, at := source.Indent(item, 0, 0)
	marker := markup.Bullet(item[at:])
	column, at = source.Indent(item, at+len(marker), indent+len(marker))
	if bullet = item[:at]; source.TrimEnd(bullet) == bullet { // The item is empty.
		return bullet + " ", column + 1
	}
	return bullet, column
}

// Body is the inverse of [Item]: it returns a list item without its bullet and indentation. Its lines end in LF.
func (n *Node) Body() string {
	bullet, column := n.Bullet()
	lines := diff.Lines(n.Text[min(len(bullet), len(n.Text)):])
	for i, line := range lines {
		line = strings.TrimRight(line, "\r\n")
		if indent, at := source.Indent(line, 0, 0); i > 0 {
			line = strings.Repeat(" ", max(0, indent-column)) + line[at:]
		}
		lines[i] = line
	}
	return strings.Join(lines, "\n")
}

// Rebullet gives a list item another bullet, and moves its further lines to match.
func (n *Node) Rebullet(bullet, newline string) {
	if was, _ := n.Bullet(); was != bullet {
		n.Text = Item(bullet, n.Body(), newline)
	}
}

// WithCitations returns the source of a list item that also cites what others do, in its own style.
func (n *Node) WithCitations(definitions markup.Definitions, others ...[]cite.Citation) string {
	bullet, column := n.Bullet()
	var entry cite.Entry
	entry.Read(n.Text[len(bullet):], column, definitions)
	gains := entry.Gains(len(others))
	for _, citations := range others {
		gains.Add(citations...)
	}
	return bullet + gains.String()
}

// Citations returns what a list item cites, each as it is written there.
func (n *Node) Citations(definitions markup.Definitions) []cite.Citation {
	bullet, column := n.Bullet()
	var entry cite.Entry
	entry.Read(n.Text[len(bullet):], column, definitions)
	return entry.Citations
}
