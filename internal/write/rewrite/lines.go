package rewrite

import (
	"strings"

	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A Line is one line of a block.
type Line struct {
	// Indent is the column at which Text starts.
	Indent int
	// Text has no white space at either end.
	Text string
	// Source is the line as written, and Break what ends it. A block's last line has no Break.
	Source, Break string
}

// Lines cuts a block into its lines.
func Lines(text string) []Line {
	var lines []Line
	for start := 0; start < len(text); {
		end, next := source.LineEnd(text, start)
		indent, _ := source.Indent(text[:end], start, 0)
		line := text[start:end]
		lines = append(lines, Line{Indent: indent, Text: source.Trim(line), Source: line, Break: text[end:next]})
		start = next
	}
	return lines
}

// IsBullet reports whether the line opens a list item.
func (l Line) IsBullet() bool { return markup.Bullet(l.Text) != "" }

// JoinLines makes a block of lines, without blank ones at its end. A line that has no break gets the given one.
func JoinLines(lines []Line, newline string) string {
	for len(lines) > 0 && lines[len(lines)-1].Text == "" {
		lines = lines[:len(lines)-1]
	}
	var out strings.Builder
	for i, line := range lines {
		out.WriteString(line.Source)
		switch {
		case i == len(lines)-1:
		case line.Break == "":
			out.WriteString(newline)
		default:
			out.WriteString(line.Break)
		}
	}
	return out.String()
}
