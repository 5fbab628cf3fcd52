package changelog

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/markup"
)

// findRecords puts walls into a list that fills in one form several times, with bullets such as
// "Period: all" and "Details:". Its fields repeat on purpose. The sign of one is a label that
// returns with other sub-bullets. A wall after each copy of the label parts every field from its twin.
func (b *builder) findRecords() {
	copies := map[string][]int{} // The items of the current list that have each label.
	for i, item := range b.Blocks {
		if item.Kind != block.Item && len(copies) > 0 {
			b.separateRecords(copies)
			copies = map[string][]int{}
		}
		if !item.Nested {
			continue
		}
		if head := b.Title(item); isFieldLabel(head) {
			copies[head] = append(copies[head], i)
		}
	}
	b.separateRecords(copies)
}

func (b *builder) separateRecords(copies map[string][]int) {
	for _, items := range copies {
		if b.areAllEqual(items) {
			continue // It is one note, or its duplicates.
		}
		for _, i := range items {
			b.facts[i].wallFollows = true
		}
	}
}

func (b *builder) areAllEqual(items []int) bool {
	words := func(i int) string {
		return strings.Join(strings.Fields(b.Text[b.Blocks[i].Body:b.Blocks[i].End]), " ")
	}
	if len(items) == 1 {
		return true
	}
	first := words(items[0])
	for _, i := range items[1:] {
		if words(i) != first {
			return false
		}
	}
	return true
}

// isFieldLabel tells "Details:" from a note such as "Update modules:", and from a kind such as "Fixes:".
func isFieldLabel(head string) bool {
	if !markup.EndsInColon(head) || !mayBeHead(head) {
		return false
	}
	section := dialect.ReadSection(head)
	firstWord, _, _ := strings.Cut(strings.ToLower(section.Title), " ")
	_, isVerb := english.FindVerb(firstWord)
	return !isVerb && section.Kind == ""
}
