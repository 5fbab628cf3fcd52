package changelog

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
)

// A Place is where a note stands. It is comparable, and whether two notes may
// meet depends on nothing but their places. Package notes documents the fields that it shares.
//
// Every note has one, so its small fields stand together, where they take little room.
type Place struct {
	File      string
	Release   string
	Component string
	Section   string
	Heading   Heading
	// FiledAs is the kind that its headings give it, or the cells of its row. The note's Kind also heeds its prefix.
	FiledAs dialect.Kind

	// Part is 0 unless a wall stands above the note in its release. Each wall of a file gives another number.
	Part int
	// Stretch counts the git conflict markers above the note in its file.
	Stretch int32
	// Copy counts the headings above the note's own that name the same release.
	Copy int32
	Binding

	Restates   Restatement
	CommitList bool
	Standing   bool
	// CatchAll is set where the closest heading, if there is one, says nothing of the note, and no sentence does either.
	CatchAll bool
	// Habit is set under a heading that repeats notes of other headings as a rule.
	Habit bool

	// Yields and Family are never set by the parser. A job that joins releases sets them on copies of the notes.
	// Yields is set in a release that is folded into another, as a pre-release is.
	Yields bool
	// Family is equal for the releases that are to become one, and 0 for a release that is left alone.
	Family int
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
		return Place{CatchAll: true}
	}
	s := dialect.ReadSection(title)
	p := Place{Section: title, FiledAs: s.Kind, Restates: restatementOf(title)}
	p.CatchAll, p.Habit = isCatchAll(s), isGeneratorsDigest(title)
	if !p.CatchAll {
		step, _ := stepOf(s)
		p.Heading = step + "/"
	}
	return p
}

// placeNotes gives each note the rest of its place, which takes a look at the blocks and sections around it.
func (log *Changelog) placeNotes() {
	bindings, headings, copies := log.Bindings(), log.headingsOf(), log.copies()
	var section *Section
	var shared Place // What the notes of the section have in common.
	next := 0        // The first block that has not been looked at.
	for n := range log.Notes {
		note := &log.Notes[n]
		if s := log.SectionOf(note.Block); s != section {
			section = s
			shared.Heading, shared.CatchAll, shared.Copy = headings[s], log.isUnderCatchAll(s), copies[s.Release]
			shared.Restates, shared.Habit = restatementOf(note.Section), log.isGeneratorsDigest(s)
			if s.isInHighlights() {
				shared.Restates = Digest
			}
		}
		for ; next < note.Block; next++ {
			if log.Blocks[next].Kind == block.Conflict {
				shared.Stretch++
			}
			if shared.CatchAll && next >= section.first && log.IsProse(next) {
				shared.CatchAll = false
			}
		}
		note.Stretch, note.Restates, note.Binding = shared.Stretch, shared.Restates, bindings[note.Block]
		note.Heading, note.CatchAll = shared.Heading, shared.CatchAll && note.Frame == 0
		note.Habit, note.Copy = shared.Habit, shared.Copy
	}
	MarkHabits(log.Notes)
}

// copies counts, for each release that stands more than once, the headings above it that name it too.
func (log *Changelog) copies() map[*Release]int32 {
	type identity struct{ component, version string }
	copies, seen := map[*Release]int32{}, make(map[identity]int32, len(log.Releases))
	for _, r := range log.Releases {
		id := identity{r.Component, r.Version}
		if seen[id] > 0 {
			copies[r] = seen[id]
		}
		seen[id]++
	}
	return copies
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
