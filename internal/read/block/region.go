package block

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// regions remembers what looking ahead has found, so that many openers
// without a closer do not each search the rest of the file.
type regions struct {
	neverClosed [len(htmlRegions)]bool
	fences      map[byte][]fenceLine
}

// A fenceLine is a line that opens or closes a code block.
type fenceLine struct {
	at, length  int
	closer      bool
	longestLeft int // The longest closer from this line on.
}

// scanRegion reads a code block or an HTML region, and reports whether one opens on the current line.
func (s *scanner) scanRegion() bool {
	var end int
	var name string
	switch html := s.line.htmlRegion(); {
	case s.line.fence != "":
		end, name = s.fenceEnd(&s.line), "code fence"
	case html >= 0:
		end, name = s.htmlEnd(html), htmlRegions[html].name
	default:
		return false
	}
	if end == 0 {
		s.reportUnclosed(s.line.number, name)
		s.scanLine(Paragraph)
	} else {
		s.takeUntil(s.scanLine(Verbatim), end)
	}
	return true
}

func (s *scanner) reportUnclosed(line int, name string) {
	s.report(line, Unclosed, name+" is never closed: what follows is read as Markdown")
}

// takeUntil adds to b every line that starts before the given offset.
func (s *scanner) takeUntil(b *Block, end int) {
	for s.line.start < end {
		s.take(b)
	}
}

// fenceEnd returns an offset inside the line that closes the fence on opener, or 0.
func (s *scanner) fenceEnd(opener *line) int {
	fence := opener.fence
	lines := s.fenceLines(fence[0])
	i, _ := slices.BinarySearchFunc(lines, opener.end, func(f fenceLine, at int) int { return cmp.Compare(f.at, at) })
	if i == len(lines) || lines[i].longestLeft < len(fence) {
		return 0
	}
	for _, f := range lines[i:] {
		if f.closer && f.length >= len(fence) {
			return f.at + 1
		}
		if f.length == len(fence) && fence == opener.text {
			break // A bare fence that meets the opener of another block is an orphan.
		}
	}
	return 0
}

// fenceLines returns every line that is a fence made of the given character.
func (s *scanner) fenceLines(char byte) []fenceLine {
	if lines, ok := s.fences[char]; ok {
		return lines
	}
	var lines []fenceLine
	shortest := strings.Repeat(string(char), fewestMarks)
	for at := s.line.start; ; {
		n := strings.Index(s.src[at:], shortest)
		if n < 0 {
			break
		}
		start := source.LineStart(s.src, at+n)
		end, next := source.LineEnd(s.src, at+n)
		text := source.Trim(s.src[start:end])
		fence := markup.Fence(text)
		if fence != "" && fence[0] == char {
			lines = append(lines, fenceLine{at: start, length: len(fence), closer: markup.ClosesFence(text, fence)})
		}
		at = next
	}
	longest := 0
	for i := len(lines) - 1; i >= 0; i-- {
		if lines[i].closer {
			longest = max(longest, lines[i].length)
		}
		lines[i].longestLeft = longest
	}
	if s.fences == nil {
		s.fences = map[byte][]fenceLine{}
	}
	s.fences[char] = lines
	return lines
}

// scanFrontMatter reads the YAML between two "---" at the top of a file.
func (s *scanner) scanFrontMatter() {
	l := s.after(&s.line)
	key, _, hasColon := strings.Cut(l.text, ":")
	if s.line.text != "---" || !hasColon || strings.Contains(key, " ") {
		return
	}
	for ; l.start < len(s.src) && l.headingLevel() == 0; l = s.after(&l) {
		if l.text == "---" {
			s.takeUntil(s.scanLine(Verbatim), l.end)
			return
		}
	}
}
