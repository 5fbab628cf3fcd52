// Package markup reads the inline Markdown of one note or heading: code spans,
// links and emphasis. Every function takes time linear in its input.
package markup

import (
	"strings"

	"github.com/notefold/notefold/internal/source"
)

// A Span is a range of bytes, its end excluded.
type Span struct{ Start, End int }

func (s Span) length() int { return s.End - s.Start }

// CodeSpans returns the code spans of text, with their backticks. A fenced
// block counts as one.
func CodeSpans(text string) []Span { return codeSpans(nil, text) }

// codeSpans is CodeSpans with an empty buffer to work in.
func codeSpans(runs []Span, text string) []Span {
	for i := 0; ; {
		n := strings.IndexByte(text[i:], '`')
		if n < 0 {
			break
		}
		start := i + n
		for i = start; i < len(text) && text[i] == '`'; {
			i++
		}
		runs = append(runs, Span{start, i})
	}
	var last map[int]int // The last run of each length tells at once whether an opener is closed.
	spans := runs[:0]
	for i := 0; i+1 < len(runs); i++ {
		open := runs[i]
		if open.Start > 0 && text[open.Start-1] == '\\' {
			continue
		}
		if last == nil && runs[i+1].length() != open.length() {
			last = map[int]int{}
			for j := i; j < len(runs); j++ {
				last[runs[j].length()] = j
			}
		}
		if last != nil && last[open.length()] == i {
			continue
		}
		for i++; runs[i].length() != open.length(); {
			i++
		}
		spans = append(spans, Span{open.Start, runs[i].End})
	}
	return spans
}

// Fence returns the run of three or more backticks or tildes that opens or
// closes a code block on this line, which is given without its indentation.
func Fence(line string) string {
	if len(line) < 3 || line[0] != '`' && line[0] != '~' {
		return ""
	}
	rest := strings.TrimLeft(line, line[:1])
	if len(line)-len(rest) < 3 || line[0] == '`' && strings.Contains(rest, "`") {
		return ""
	}
	return line[:len(line)-len(rest)]
}

// Bullet returns the list marker that opens line, which is given without its
// indentation: "-", "*", "+" or a number with its "." or ")".
func Bullet(line string) string {
	n := 1
	switch {
	case line == "" || line[0] > '9':
		return ""
	case line[0] >= '0':
		for n < len(line) && n < 9 && '0' <= line[n] && line[n] <= '9' {
			n++
		}
		if n++; n > len(line) || line[n-1] != '.' && line[n-1] != ')' {
			return ""
		}
	case line[0] != '-' && line[0] != '*' && line[0] != '+':
		return ""
	}
	if rest := line[n:]; rest == "" || rest[0] == ' ' || rest[0] == '\t' || strings.HasPrefix(rest, source.NBSP) {
		return line[:n]
	}
	return ""
}
