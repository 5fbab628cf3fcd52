package list

import (
	"bytes"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
)

// A Passage is prose that opens an upgrade list, under its release and its title, if it has one.
type Passage struct{ Release, Title, Text string }

// changesBehaviour holds the kinds that come before features and fixes.
var changesBehaviour = []dialect.Kind{
	dialect.Breaking, dialect.Security, dialect.Removed, dialect.Deprecated, dialect.Changed, dialect.Reverted,
}

// Upgrade writes the prose, then the notes that change behaviour, and then the rest.
func Upgrade(prose []Passage, notes []changelog.Note) []byte {
	var first, rest []changelog.Note
	for _, note := range notes {
		if note.ActionRequired || slices.Contains(changesBehaviour, note.Kind) {
			first = append(first, note)
		} else {
			rest = append(rest, note)
		}
	}
	parts := [][]byte{formatProse(prose), Format(first), Format(rest)}
	return bytes.Join(slices.DeleteFunc(parts, func(part []byte) bool { return len(part) == 0 }), []byte("\n"))
}

func formatProse(prose []Passage) []byte {
	if len(prose) == 0 {
		return nil
	}
	out := bytes.NewBufferString("## Before You Upgrade\n")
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
	return out.Bytes()
}
