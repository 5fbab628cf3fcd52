package baseline

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/changelog"
)

// mostCandidates bounds the notes of the base that a new one is compared with, and so the cost.
const mostCandidates = 256

// A vanished is a note of the base that the changelog does not have word for word.
type vanished struct {
	block int
	words wordSet
}

// matchEdits pairs each new note with a vanished one that cites the same, or else with the one most like it.
func (c *comparison) matchEdits() {
	var pool []vanished
	citedBy := map[string]int{}
	for i := range c.base.Blocks {
		if c.isAnswered(i) {
			continue
		}
		note, isNote := c.base.ReadNote(i)
		if !isNote {
			continue
		}
		pool = append(pool, vanished{i, wordsIn(note.Text)})
		for _, name := range citations(note) {
			citedBy[name] = i
		}
	}
	for _, note := range c.doc.Notes {
		i, was := note.Block, changelog.None
		for len(pool) > 0 && c.isAnswered(pool[0].block) { // Edits come in the order of the file.
			pool = pool[1:]
		}
		if c.states[i] != New || len(pool) == 0 {
			continue
		}
		for _, name := range citations(note) {
			if old, ok := citedBy[name]; ok && !c.isAnswered(old) {
				was = old
			}
		}
		if was == changelog.None {
			was = c.mostLike(wordsIn(note.Text), pool[:min(len(pool), mostCandidates)])
		}
		if was != changelog.None {
			c.states[i], c.became[was] = Edited, i
		}
	}
}

// mostLike returns the block of the unanswered note that shares most with the words, or changelog.None.
func (c *comparison) mostLike(words wordSet, pool []vanished) int {
	found, best := changelog.None, leastLikeness
	for _, old := range pool {
		likeness := words.likeness(old.words)
		if likeness > best && !c.isAnswered(old.block) {
			found, best = old.block, likeness
		}
	}
	return found
}

// leastLikeness is the share of their words that a note must exceed in common with what it was. "Fix the tide
// table" and "Fixed the table of tides" pass, and "Fix the tide table" and "Fix the crane queue at night" fail.
const leastLikeness = 0.4

// citations names the references and tickets of a note.
func citations(note changelog.Note) []string {
	var names []string
	for _, ref := range note.Refs {
		names = append(names, strconv.Itoa(ref.Number)+" "+ref.Commit)
	}
	for _, ticket := range note.Tickets {
		names = append(names, ticket.Key)
	}
	return names
}

type wordSet map[string]bool

func wordsIn(text string) wordSet {
	words := wordSet{}
	isMark := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), isMark) {
		words[word] = true
	}
	return words
}

func (w wordSet) sharedWith(other wordSet) int {
	if len(other) < len(w) {
		w, other = other, w
	}
	shared := 0
	for word := range w {
		if other[word] {
			shared++
		}
	}
	return shared
}

// likeness runs from 0 for no word in common to 1 for the same words.
func (w wordSet) likeness(other wordSet) float64 {
	return 2 * float64(w.sharedWith(other)) / float64(max(1, len(w)+len(other)))
}
