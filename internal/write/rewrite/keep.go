package rewrite

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/source"
)

// MarkKeep puts the keep mark at the end of a note's first paragraph, or in the last cell of its row.
func (d *Decision) MarkKeep(i int) {
	lines := Lines(d.doc.Source(i))
	endsParagraph := func(next Line) bool {
		return next.Text == "" || next.IsBullet() || strings.HasPrefix(next.Text, "```") || strings.HasPrefix(next.Text, "~~~")
	}
	last := 0
	for last+1 < len(lines) && !endsParagraph(lines[last+1]) {
		last++
	}
	line := lines[last].Source
	words := source.TrimEnd(line)
	if d.doc.Blocks[i].Kind == block.Row {
		words = source.TrimEnd(strings.TrimSuffix(words, "|"))
	}
	lines[last].Source = words + " " + cite.KeepMark + line[len(words):]
	d.edits = append(d.edits, edit{block: i, text: JoinLines(lines, ""), addsKeepMark: true})
}
