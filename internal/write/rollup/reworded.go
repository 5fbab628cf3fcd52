package rollup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/fold"
)

// Some finals tell all that is new once more, in new words. No two such notes are close enough to be merged or
// doubted, and one pair with a topic in common proves nothing. But where most notes have such a partner, that does.

// reportReworded makes one report, since the pairs have one cause.
func (r *rollup) reportReworded() {
	const fewestPairs = 3
	own, earlier := r.notesIn(r.final), r.notesIn(r.prereleases...)
	if min(len(own), len(earlier)) < fewestPairs {
		return
	}
	topics := r.readTopics(own)
	var repeats []int
	partners := map[int]bool{}
	for _, i := range earlier {
		if partner, ok := topics.partnerOf(r.topicWords(i)); ok {
			partners[partner], repeats = true, append(repeats, i)
		}
	}
	written := r.countWrittenNotes()
	restated := len(repeats) + written - len(earlier) // Those that are merged by now count too.
	// A final that sums up has a partner for most of its own notes, and leaves out the lesser ones of the pre-releases.
	if len(partners) < fewestPairs || 2*restated < written && 2*len(partners) < len(own) {
		return
	}
	message := r.version + " may restate its pre-releases in other words: look for repeats of " + r.listLines(repeats)
	r.Decision.Report(r.final.Head, changelog.CodeProse, message)
}

// listLines names the first lines of some blocks for a report.
func (r *rollup) listLines(blocks []int) string {
	const mostListed = 10
	var lines []string
	for _, i := range blocks[:min(len(blocks), mostListed)] {
		lines = append(lines, strconv.Itoa(r.Doc.Line(i)))
	}
	switch listed := strings.Join(lines, ", "); {
	case len(blocks) == 1:
		return "line " + listed
	case len(blocks) > mostListed:
		return fmt.Sprintf("lines %s and %d more", listed, len(blocks)-mostListed)
	default:
		return "lines " + listed
	}
}

func (r *rollup) notesIn(releases ...*fold.Tree) []int {
	var blocks []int
	for _, release := range releases {
		blocks = append(blocks, release.Blocks()...)
	}
	return slices.DeleteFunc(blocks, func(i int) bool { return !r.Doc.IsNote(i) })
}

// countWrittenNotes returns the number of notes that the pre-releases have in the input.
func (r *rollup) countWrittenNotes() int {
	input, count := r.Doc.Input(), 0
	for _, pre := range r.prereleases {
		head := r.Doc.Origin(pre.Head)
		for i := head; i < len(input.Blocks) && input.ReleaseOf(i) == head; i++ {
			if input.IsNote(i) {
				count++
			}
		}
	}
	return count
}

// topics holds for each word the notes that have it.
type topics map[string][]int

func (r *rollup) readTopics(notes []int) topics {
	t := topics{}
	for _, i := range notes {
		for _, word := range r.topicWords(i) {
			t[word] = append(t[word], i)
		}
	}
	return t
}

// partnerOf returns a note that has half of some words, and two at least. A word that many notes have does not count.
func (t topics) partnerOf(words []string) (int, bool) {
	const fewestWords, mostNotes = 2, 3
	shared := map[int]int{}
	for _, word := range words {
		if len(t[word]) > mostNotes {
			continue
		}
		for _, i := range t[word] {
			if shared[i]++; shared[i] >= fewestWords && 2*shared[i] >= len(words) {
				return i, true
			}
		}
	}
	return changelog.None, false
}

// topicWords returns the stems of a note's longer words, each once. The verbs that open notes tell of no topic.
func (r *rollup) topicWords(i int) []string {
	const shortest, stemLength = 4, 5
	n, _ := r.Doc.NoteAt(i)
	var stems []string
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(markup.Plain(r.Doc.Notes[n].Text)), isSeparator) {
		verb, isVerb := english.FindVerb(word)
		if len(word) >= shortest && (!isVerb || verb.MostlyNoun) && !english.Fillers.Has(word) {
			word = strings.TrimSuffix(word, "s")
			stems = append(stems, word[:min(len(word), stemLength)])
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}
