package diff

import (
	"cmp"
	"strings"

	"github.com/notefold/notefold/internal/text/source"
)

// usualMarkerSize is the length of git's conflict markers, unless an attribute sets another.
const usualMarkerSize = 7

// Mark returns the text of the chunks with git's markers around each conflict, and the line on which each opens.
// A size of 0 is the usual one.
func Mark(chunks []Chunk, size int, newline string) (text string, lines []int) {
	size = cmp.Or(size, usualMarkerSize)
	var out strings.Builder
	writeLines := func(text string) {
		out.WriteString(text)
		if text != "" && source.BreakBefore(text, len(text)) == len(text) {
			out.WriteString(newline)
		}
	}
	line, counted := 1, 0
	for _, c := range chunks {
		if !c.IsConflict() {
			out.WriteString(c.Ours)
			continue
		}
		line, counted = line+len(Lines(out.String()[counted:])), out.Len()
		lines = append(lines, line)
		if c.Marked != "" {
			out.WriteString(c.Marked)
			continue
		}
		if out.String() == source.BOM { // A marker has to open its line.
			out.WriteString(newline)
		}
		writeLines(strings.Repeat("<", size) + " ours")
		writeLines(c.Ours)
		writeLines(strings.Repeat("=", size))
		writeLines(c.Theirs)
		writeLines(strings.Repeat(">", size) + " theirs")
	}
	return out.String(), lines
}

// Unmark is the inverse of [Mark]. The chunks start and end with an agreed one, and have one between any two conflicts.
// If the size is 0, the first marker gives it. Stray is the line of a marker that belongs to no whole conflict, or 0.
func Unmark(text string, size int) (chunks []Chunk, foundSize, stray int) {
	var open []marker // Those of the conflict that is being read.
	var agreed, at int
	for i, line := range Lines(text) {
		mark, length := markerOf(line)
		m := marker{mark, i + 1, at, at + len(line)}
		at = m.end
		if mark == '<' && size == 0 && length >= usualMarkerSize {
			size = length
		}
		isUnderline := len(open) == 0 && (mark == '=' || mark == '|')
		if length != cmp.Or(size, usualMarkerSize) || isUnderline {
			continue
		}
		if (mark == '<') != (len(open) == 0) {
			return nil, size, append(open, m)[0].line
		}
		open = append(open, m)
		if mark != '>' {
			continue
		}
		c, ok := conflictAt(text, open)
		if !ok {
			return nil, size, open[0].line
		}
		chunks = append(chunks, Agreed(text[agreed:open[0].start]), c)
		agreed, open = at, nil
	}
	if len(open) > 0 {
		return nil, size, open[0].line
	}
	return append(chunks, Agreed(text[agreed:])), size, 0
}

// A marker is a line that opens, parts or closes a conflict.
type marker struct {
	mark             byte
	line, start, end int
}

// conflictAt reads the conflict that has the markers. It fails if none of them parts the sides.
func conflictAt(text string, markers []marker) (Chunk, bool) {
	var marks strings.Builder
	for _, m := range markers {
		marks.WriteByte(m.mark)
	}
	below := func(i int) string { return text[markers[i].end:markers[i+1].start] }
	whole := text[markers[0].start:markers[len(markers)-1].end]
	switch marks.String() {
	case "<=>":
		return Chunk{Ours: below(0), Theirs: below(1), Marked: whole}, true
	case "<|=>":
		return Chunk{Ours: below(0), Base: below(1), Theirs: below(2), Marked: whole}, true
	}
	// Some of the lines underline headings, so it is not known where the sides part.
	return Chunk{Ours: whole, Theirs: whole, Marked: whole}, strings.Contains(marks.String(), "=")
}

// markerOf returns the character and the length of the run that makes a line a conflict marker, or 0.
func markerOf(line string) (mark byte, length int) {
	line = source.TrimEnd(line)
	if line == "" || !strings.ContainsAny(line[:1], "<|=>") {
		return 0, 0
	}
	label := strings.TrimLeft(line, line[:1])
	if label != "" && (label[0] != ' ' || line[0] == '=') {
		return 0, 0
	}
	return line[0], len(line) - len(label)
}
