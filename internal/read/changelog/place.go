package changelog

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
)

// A Place is where a note stands. It is comparable, and whether two notes may
// meet depends on nothing but their places. Package notes documents the fields that it shares.
type Place struct {
	File    string
	Release string
	// Part is 0 unless a wall stands above the note in its release. Each wall of a file gives another number.
	Part int
	// Stretch counts the git conflict markers above the note in its file.
	Stretch int

	Component string
	Section   string
	// FiledAs is the kind that its headings give it, or the cells of its row. The note's Kind also heeds its prefix.
	FiledAs    dialect.Kind
	Restates   Restatement
	CommitList bool
	Standing   bool
	Binding

	// Family and Yields are never set by the parser. A job that joins releases sets them on copies of the notes.
	// Family is equal for the releases that are to become one, and 0 for a release that is left alone.
	Family int
	// Yields is set in a release that is folded into another, as a pre-release is.
	Yields bool
}

// A Restatement says why a section tells again, on purpose, what other sections of its release tell.
type Restatement uint8

// The reasons to restate. The zero value is an ordinary section.
const (
	// Digest is a selection, such as "Highlights".
	Digest Restatement = iota + 1
	// OwnList is a list that must stay whole: someone who upgrades may read only "Upgrade notes".
	OwnList
)

// Under returns the place below a section's title, for a note of which no other heading is known.
func Under(title string) Place {
	if title == "" {
		return Place{}
	}
	return Place{Section: title, FiledAs: dialect.ReadSection(title).Kind, Restates: restatementOf(title)}
}

// placeNotes gives each note the rest of its place, which takes a look at the blocks and sections around it.
func (log *Changelog) placeNotes() {
	bindings := log.Bindings()
	var section *Section
	var restates Restatement
	markers, next := 0, 0
	for n := range log.Notes {
		note := &log.Notes[n]
		for ; next < note.Block; next++ {
			if log.Blocks[next].Kind == block.Conflict {
				markers++
			}
		}
		if s := log.SectionOf(note.Block); s != section {
			section, restates = s, restatementOf(note.Section)
			if s.isInHighlights() {
				restates = Digest
			}
		}
		note.Stretch, note.Restates, note.Binding = markers, restates, bindings[note.Block]
	}
}

func (s *Section) isInHighlights() bool {
	return s != nil && (dialect.IsHighlights(s.Title) || s.Parent.isInHighlights())
}

// ownListWords mark an [OwnList], in a title that names no kind.
var ownListWords = []string{"closed issues", "upgrade", "upgrading", "migration", "migrating", "compatibility"}

func restatementOf(title string) Restatement {
	if dialect.IsDigest(title) {
		return Digest
	}
	lower := strings.ToLower(title)
	isInTitle := func(word string) bool { return strings.Contains(lower, word) }
	if (lower == "notes" || slices.ContainsFunc(ownListWords, isInTitle)) && dialect.ReadSection(title).Kind == "" {
		return OwnList
	}
	return 0
}
