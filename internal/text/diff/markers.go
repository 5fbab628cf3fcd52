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
	// The offsets at which the parts of the open conflict start, and at which the marker below each does.
	type part struct{ start, end int }
	var parts []part
	var agreed, opening, openingLine, at int
	var last byte
	for i, line := range Lines(text) {
		start := at
		at += len(line)
		mark, length := markerOf(line)
		if mark == '<' && size == 0 && length >= usualMarkerSize {
			size = length
		}
		if length != cmp.Or(size, usualMarkerSize) || last == 0 && (mark == '=' || mark == '|') {
			continue
		}
		if last == '=' && mark == '=' && len(parts) > 0 { // One of the two underlines a heading.
			parts[0].start = -1
			continue
		}
		if !strings.Contains(mayFollow[last], string(mark)) {
			return nil, size, cmp.Or(openingLine, i+1)
		}
		if mark == '<' {
			opening, openingLine = start, i+1
		} else {
			parts[len(parts)-1].end = start
		}
		if parts, last = append(parts, part{start: at}), mark; mark != '>' {
			continue
		}
		c := Chunk{Ours: text[opening:at], Theirs: text[opening:at], Marked: text[opening:at]}
		if their := parts[len(parts)-2]; parts[0].start >= 0 {
			c.Ours, c.Theirs = text[parts[0].start:parts[0].end], text[their.start:their.end]
		}
		if hasBase := len(parts) > len("<=>"); hasBase {
			c.Base = text[parts[1].start:parts[1].end]
		}
		chunks = append(chunks, Agreed(text[agreed:opening]), c)
		agreed, parts, last, openingLine = at, nil, 0, 0
	}
	return append(chunks, Agreed(text[agreed:])), size, openingLine
}

// mayFollow holds the markers that may come after each, and outside a conflict.
var mayFollow = map[byte]string{0: "<", '<': "|=", '|': "=", '=': ">"}

// markerOf returns the character and the length of the run that makes a line a conflict marker, or 0.
func markerOf(line string) (mark byte, length int) {
	line = source.TrimEnd(line)
	if line == "" || !strings.Contains("<|=>", line[:1]) {
		return 0, 0
	}
	label := strings.TrimLeft(line, line[:1])
	if label != "" && (label[0] != ' ' || line[0] == '=') {
		return 0, 0
	}
	return line[0], len(line) - len(label)
}
