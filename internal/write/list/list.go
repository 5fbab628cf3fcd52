// Package list writes notes as a Markdown list of their own, with one heading for each kind.
//
// Unlike package rewrite it keeps no layout: each note is written anew from its text and its
// citations (item.go). Like a rewrite, the list is then read again and compared with its sources (verify.go).
package list

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
)

// A List is what to write.
type List struct {
	Prose []Passage
	Lines []Line
	// ForUpgrade puts the kinds that change behaviour before features and fixes.
	ForUpgrade bool
}

// A Passage is prose under its release, and under its title if it has one.
type Passage struct {
	Release, Title, Text string
	// IsWarning makes it open the list. Any other closes it.
	IsWarning bool
}

// A Line is one item of a list.
type Line struct {
	// Kind gives its heading, unless it is Urgent.
	Kind   dialect.Kind
	Urgent bool
	// Release opens the line, if it is set.
	Release string
	// Text is as [Item] returns it.
	Text string
	// Sources are the notes that it stands for.
	Sources []Source
}

// A Source is a note as its file has it.
type Source struct {
	Log  *changelog.Changelog
	Note *changelog.Note
}

// Format writes notes that may have been built by hand. Package notes documents it.
func Format(notes []changelog.Note) []byte {
	var l List
	for i := range notes {
		if source.Trim(notes[i].Text) != "" {
			note := Tidied(notes[i])
			l.Lines = append(l.Lines, Line{Kind: note.Kind, Urgent: note.ActionRequired, Text: Item(&note)})
		}
	}
	out, _ := l.write()
	return out
}

// A span is the bytes that a line became, without the line break.
type span struct{ start, end int }

// write returns the list, and the span of each of its Lines.
func (l *List) write() ([]byte, []span) {
	var out bytes.Buffer
	l.writeProse(&out, "Before You Upgrade", true)
	order, ranks := make([]int, len(l.Lines)), make([]int, len(l.Lines))
	for i := range l.Lines {
		order[i], ranks[i] = i, l.rankOf(&l.Lines[i])
	}
	slices.SortStableFunc(order, func(a, b int) int { return ranks[a] - ranks[b] })
	spans, last := make([]span, len(l.Lines)), ""
	for _, i := range order {
		if title := l.Lines[i].title(); title != last {
			if out.Len() > 0 {
				out.WriteByte('\n')
			}
			out.WriteString("## " + title + "\n\n")
			last = title
		}
		start := out.Len()
		out.WriteString(Bulleted("- ", labelled(l.Lines[i].Release, l.Lines[i].Text)))
		spans[i] = span{start, out.Len()}
		out.WriteByte('\n')
	}
	l.writeProse(&out, "Further Release Notes", false)
	return out.Bytes(), spans
}

func (line *Line) title() string {
	if line.Urgent {
		return "Urgent Upgrade Notes"
	}
	return line.Kind.Title()
}

// changesBehaviour holds the kinds that an upgrade list has before features and fixes.
var changesBehaviour = []dialect.Kind{
	dialect.Breaking, dialect.Security, dialect.Removed, dialect.Deprecated, dialect.Changed, dialect.Reverted,
}

// rankOf is lower for a line whose heading comes earlier.
func (l *List) rankOf(line *Line) int {
	if line.Urgent {
		return -1
	}
	rank := len(dialect.Kinds) - cmp.Or(line.Kind.Urgency(), dialect.Other.Urgency())
	if l.ForUpgrade && !slices.Contains(changesBehaviour, line.Kind) {
		rank += len(dialect.Kinds)
	}
	return rank
}

// writeProse writes the warnings, or the other passages, under a heading.
func (l *List) writeProse(out *bytes.Buffer, heading string, warnings bool) {
	prose := slices.DeleteFunc(slices.Clone(l.Prose), func(p Passage) bool { return p.IsWarning != warnings })
	if len(prose) == 0 {
		return
	}
	if out.Len() > 0 {
		out.WriteByte('\n')
	}
	out.WriteString("## " + heading + "\n")
	var last Passage
	for _, p := range prose {
		if p.Release != last.Release || p.Title == "" && last.Title != "" {
			out.WriteString("\n### " + p.Release + "\n")
		}
		if p.Title != "" {
			out.WriteString("\n#### " + p.Title + "\n")
		}
		out.WriteString("\n" + p.Text + "\n")
		last = p
	}
}
