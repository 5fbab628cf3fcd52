package pairing

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/markup"
)

// A Wording is a note or a paragraph that only one of two versions of a file has word for word.
type Wording struct {
	Note *changelog.Note
	// Slot is equal, and not 0, for two texts of which one stands exactly where the other stood.
	Slot int
}

// A Pair is the indexes of a text and of what it became.
type Pair struct{ Before, After int }

// The likeness of two texts is the share of their letters that stand in common words, and what else speaks for them.
// "Fix the tide table" and "Fixed the table of tides" in one slot are a pair. "Add a fog report" and "Add a night
// tariff" are none, even there.
const (
	leastLikeness = 0.6
	forSameSlot   = 0.3
	forReference  = 0.35 // It counts against two texts that each have references, and share none.
)

// Reworded pairs each text that is gone with the new one that is most like it. Unlike [Copies], it
// does not ask whether the two say the same: a correction may well turn the meaning round.
func Reworded(before, after []Wording) []Pair {
	if len(before) == 0 || len(after) == 0 {
		return nil
	}
	old, index := make([]wordSet, len(before)), map[clue][]int{}
	for i, d := range before {
		old[i] = wordsIn(d.Note.Text)
		for _, c := range cluesOf(d, old[i]) {
			index[c] = append(index[c], i)
		}
	}
	type scored struct {
		Pair
		likeness float64
	}
	var likely []scored
	for j, d := range after {
		words := wordsIn(d.Note.Text)
		for _, i := range candidates(index, cluesOf(d, words)) {
			if likeness := old[i].likeness(words) + circumstances(before[i], d); likeness > leastLikeness {
				likely = append(likely, scored{Pair{i, j}, likeness})
			}
		}
	}
	slices.SortStableFunc(likely, func(a, b scored) int { return cmp.Compare(b.likeness, a.likeness) })
	var pairs []Pair
	hasAfter, hasBefore := make([]bool, len(before)), make([]bool, len(after))
	for _, p := range likely {
		if !hasAfter[p.Before] && !hasBefore[p.After] {
			pairs, hasAfter[p.Before], hasBefore[p.After] = append(pairs, p.Pair), true, true
		}
	}
	return pairs
}

func circumstances(a, b Wording) (weight float64) {
	if a.Slot != 0 && a.Slot == b.Slot {
		weight += forSameSlot
	}
	switch {
	case SharesReference(a.Note, b.Note):
		weight += forReference
	case Cites(a.Note) && Cites(b.Note):
		weight -= forReference
	}
	return weight
}

// A clue is something that a text may share with its rewording. One of its fields is set.
type clue struct {
	word      string
	reference reference
	slot      int
}

func cluesOf(d Wording, words wordSet) []clue {
	var clues []clue
	if d.Slot != 0 {
		clues = append(clues, clue{slot: d.Slot})
	}
	for _, ref := range referencesOf(d.Note) {
		clues = append(clues, clue{reference: ref})
	}
	for _, word := range words.list {
		clues = append(clues, clue{word: word})
	}
	return clues
}

// candidates returns a bounded number of texts, those with the rarest clues first.
func candidates(index map[clue][]int, clues []clue) []int {
	var lists [][]int
	for _, c := range clues {
		if list := index[c]; len(list) > 0 && len(list) <= mostCandidates {
			lists = append(lists, list)
		}
	}
	slices.SortStableFunc(lists, func(a, b []int) int { return len(a) - len(b) })
	var found []int
	for _, list := range lists {
		if len(found) < 2*mostCandidates {
			found = append(found, list...)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// A wordSet is the distinct words of a text, sorted, and the sum of their lengths.
type wordSet struct {
	list    []string
	letters int
}

func wordsIn(text string) wordSet {
	const mostWords = 200 // They tell enough, and bound the time of a comparison.
	isMark := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := strings.FieldsFunc(strings.ToLower(markup.Plain(text)), isMark)
	words = words[:min(len(words), mostWords)]
	slices.Sort(words)
	set := wordSet{list: slices.Compact(words)}
	for _, word := range set.list {
		set.letters += len(word)
	}
	return set
}

// likeness runs from 0 for no word in common to 1 for the same words. A text that only gained words stays above 1/2.
func (w wordSet) likeness(other wordSet) float64 {
	shared := 0
	for _, word := range w.list {
		if _, found := slices.BinarySearch(other.list, word); found {
			shared += len(word)
		}
	}
	return (float64(shared)/float64(max(1, w.letters)) + float64(shared)/float64(max(1, other.letters))) / 2
}
