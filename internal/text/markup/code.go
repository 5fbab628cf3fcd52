// Package markup reads and writes the Markdown within one note or heading: code, links,
// emphasis and indentation. Every function takes time linear in its input.
package markup

import "strings"

// A Span is a range of bytes, its end excluded.
type Span struct{ Start, End int }

// Len returns the number of bytes in s.
func (s Span) Len() int { return s.End - s.Start }

// CodeSpans returns the code spans of text, with their backticks. A fenced
// block counts as one.
func CodeSpans(text string) []Span {
	runs := backtickRuns(text)
	if len(runs) == 0 {
		return nil
	}
	// The last run of each length tells at once whether an opener is ever closed.
	lastOfLength := map[int]int{}
	for i, run := range runs {
		lastOfLength[run.Len()] = i
	}
	var spans []Span
	for i := 0; i < len(runs); i++ {
		opener := runs[i]
		if strings.HasSuffix(text[:opener.Start], `\`) || lastOfLength[opener.Len()] == i {
			continue
		}
		for i++; runs[i].Len() != opener.Len(); {
			i++
		}
		spans = append(spans, Span{opener.Start, runs[i].End})
	}
	return spans
}

func backtickRuns(text string) []Span {
	var runs []Span
	for at := 0; ; {
		n := strings.IndexByte(text[at:], '`')
		if n < 0 {
			return runs
		}
		start := at + n
		at = len(text) - len(strings.TrimLeft(text[start:], "`"))
		runs = append(runs, Span{start, at})
	}
}

// A codeCursor tells a reader that moves forwards through a text where the code is.
type codeCursor []Span

// skip returns the end of the code span that holds offset i, or i if there is none.
func (c *codeCursor) skip(i int) int {
	for len(*c) > 0 && (*c)[0].End <= i {
		*c = (*c)[1:]
	}
	if len(*c) > 0 && (*c)[0].Start <= i {
		return (*c)[0].End
	}
	return i
}
