// Package supersede finds the notes of a pre-release that a later release of the same version may have made false or
// needless. Those who go from one final to the next never meet what one beta added and the next one renamed.
//
// Such notes are too far apart for package group to merge them, and only a person can say what is left of the
// earlier one. So nothing is decided here, and the rules lean towards a report. A later note
//
//   - gives another version for the same thing (versions.go),
//   - renames, removes or reverts what the earlier one names, or brings back what it removed (withdrawn.go), or
//   - cites the same pull request, or has nearly the same words (repeats.go).
//
// Notes find each other through an index of their terms (words.go). A term that many notes have
// tells of no one change and is passed over, which also keeps the time linear.
package supersede

import (
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
)

// A Cause says how a later note bears on an earlier one.
type Cause int

// The causes, from the surest to the least sure.
const (
	OtherVersion Cause = iota
	Withdrawn
	Contradicted
	SameReference
	Repeated
	// Restated is for a final that tells of its pre-releases once more, in new words.
	Restated
)

// A Finding is an earlier note and the later one that may supersede it. Both are known by their Block.
type Finding struct {
	Earlier, Later int
	Cause          Cause
}

// An entry is a note as this package reads it.
type entry struct {
	*changelog.Note
	// release counts from the oldest.
	release int
	words   []word
	// terms is the sorted set of its terms and its names, and topic is those terms that are no common verb.
	terms, topic []string
}

// A family is the notes of a final and its pre-releases.
type family struct {
	entries []*entry
	// final is the release of the final's entries.
	final int
	// having holds for each term the entries that have it, oldest first.
	having   map[string][]*entry
	findings []Finding
	isFound  map[*entry]bool
}

// Find is given the notes of each pre-release, oldest first, and last those of the final.
// It gives at most one finding for each earlier note.
func Find(releases [][]changelog.Note) []Finding {
	f := &family{final: len(releases) - 1, having: map[string][]*entry{}, isFound: map[*entry]bool{}}
	for release, notes := range releases {
		for n := range notes {
			f.add(&notes[n], release)
		}
	}
	f.findOtherVersions()
	f.findWithdrawn()
	f.findSameReferences()
	f.findRepeats()
	return f.findings
}

func (f *family) add(note *changelog.Note, release int) {
	e := &entry{Note: note, release: release, words: readWords(note.Text[dialect.ReadPrefix(note.Text).End:])}
	for _, w := range e.words {
		e.terms = append(append(e.terms, w.terms()...), w.names()...)
	}
	e.terms = sortedSet(e.terms)
	for _, term := range e.terms {
		f.having[term] = append(f.having[term], e)
		if !isName(term) && !isVerb(term) {
			e.topic = append(e.topic, term)
		}
	}
	f.entries = append(f.entries, e)
}

func (e *entry) hasTerm(term string) bool {
	_, ok := slices.BinarySearch(e.terms, term)
	return ok
}

// record passes over two notes of one release, which were written to stand side by side.
func (f *family) record(earlier, later *entry, cause Cause) {
	if earlier.release < later.release && !f.isFound[earlier] {
		f.isFound[earlier] = true
		f.findings = append(f.findings, Finding{Earlier: earlier.Block, Later: later.Block, Cause: cause})
	}
}
