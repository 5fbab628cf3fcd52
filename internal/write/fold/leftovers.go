package fold

import (
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// Package group merges no note that leans on its neighbour, or that another note undoes. So where a list
// has joined its own copy, "Add the flag" and "Remove the flag" would be left twice, and read as four steps.

// planLeftovers removes such notes from the lists that earlier folds have joined.
func planLeftovers(doc *rewrite.Document, limits Limits) *rewrite.Plan {
	plan := doc.Plan()
	if doc == doc.Input() {
		return plan
	}
	for _, s := range doc.Sections {
		if !hasJoined(doc, s) {
			continue
		}
		m := &Merger{Doc: doc, Decision: plan.Decide(doc.FirstBlock(s)), KeepsNotes: limits.KeepsNotes}
		m.Destination = "its list"
		for _, p := range doc.Pieces(s) {
			m.RemoveLeftovers(span(p.Entries, p.End))
		}
	}
	return plan
}

// hasJoined reports whether a section holds a block that stood under another heading in the input.
func hasJoined(doc *rewrite.Document, s *changelog.Section) bool {
	first := doc.FirstBlock(s)
	for i := first + 2; i < first+len(s.Blocks); i++ {
		if homeInInput(doc, i) != homeInInput(doc, i-1) {
			return true
		}
	}
	return false
}

func homeInInput(doc *rewrite.Document, i int) int { return doc.Input().Home(doc.Origin(i)) }

// RemoveLeftovers removes from a joined list, once package group has seen it, each note that has the very words of an
// earlier one from another heading. It must have a reference, or have come with a whole list that repeats that one's.
// It returns the entries that stay.
func (m *Merger) RemoveLeftovers(entries []int) []int {
	var kept []int
	input, firsts, lists := m.Doc.Input(), map[string]int{}, listWords{}
	lists.words, lists.isRepeat = map[*changelog.Section]string{}, map[[2]*changelog.Section]bool{}
	for entry := range m.withExplanations(entries) {
		i := entry[0]
		n, isNote := input.NoteAt(m.Doc.Origin(i))
		if !isNote || len(entry) > 1 || m.mustStay(i) {
			kept = append(kept, entry...)
			continue
		}
		words := input.Words(m.Doc.Origin(i))
		first, isRepeat := firsts[words]
		if !isRepeat {
			firsts[words] = i
		}
		isRepeat = isRepeat && homeInInput(m.Doc, first) != homeInInput(m.Doc, i) && m.Doc.Words(first) == m.Doc.Words(i)
		hasRef := len(input.Notes[n].Refs) > 0
		if isRepeat && (hasRef || lists.repeats(input.Changelog, m.Doc.Origin(i), m.Doc.Origin(first))) {
			m.removeRepeat(entry)
		} else {
			kept = append(kept, i)
		}
	}
	return kept
}

// listWords remembers what has been read of the sections of the input.
type listWords struct {
	// words holds those of a section's notes, each between two zero bytes.
	words    map[*changelog.Section]string
	isRepeat map[[2]*changelog.Section]bool
}

// repeats reports whether a block stood among several notes, which another's section has too, in a row.
func (l listWords) repeats(input *changelog.Changelog, i, other int) bool {
	pair := [2]*changelog.Section{input.SectionOf(i), input.SectionOf(other)}
	if _, isKnown := l.isRepeat[pair]; !isKnown {
		own := l.of(input, pair[0])
		hasSeveral := strings.Count(own, "\x00") > 2
		l.isRepeat[pair] = hasSeveral && strings.Contains(l.of(input, pair[1]), own)
	}
	return l.isRepeat[pair]
}

func (l listWords) of(input *changelog.Changelog, s *changelog.Section) string {
	if l.words[s] == "" {
		var words strings.Builder
		for n := range s.Blocks {
			if block := input.FirstBlock(s) + n; input.IsNote(block) {
				words.WriteString("\x00" + input.Words(block))
			}
		}
		l.words[s] = words.String() + "\x00"
	}
	return l.words[s]
}
