// Package markup reads the inline Markdown of one note or heading: code spans,
// links and emphasis. Every function takes time linear in its input.
package markup

import "strings"

// A Span is a range of bytes, its end excluded.
type Span struct{ Start, End int }

// CodeSpans returns the code spans of text, with their backticks. A fenced
// block counts as one.
func CodeSpans(text string) []Span {
	if strings.IndexByte(text, '`') < 0 {
		return nil
	}
	runs := make([]Span, 0, 8)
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
	last := map[int]int{} // The last run of each length tells at once whether an opener is closed.
	for i, run := range runs {
		last[run.End-run.Start] = i
	}
	spans := runs[:0]
	for i := 0; i < len(runs); i++ {
		open := runs[i]
		length := open.End - open.Start
		if last[length] == i || open.Start > 0 && text[open.Start-1] == '\\' {
			continue
		}
		for i++; runs[i].End-runs[i].Start != length; {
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
	n := 0
	for n < len(line) && n < 9 && '0' <= line[n] && line[n] <= '9' {
		n++
	}
	if n == len(line) {
		return ""
	}
	switch c := line[n]; {
	case n == 0 && (c == '-' || c == '*' || c == '+'), n > 0 && (c == '.' || c == ')'):
		if rest := line[n+1:]; rest == "" || rest[0] == ' ' || rest[0] == '\t' || strings.HasPrefix(rest, "\u00A0") {
			return line[:n+1]
		}
	}
	return ""
}
