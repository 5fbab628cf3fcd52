package job

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/baseline"
	"github.com/notefold/notefold/internal/write/add"
)

// lateNotes returns the blocks of a document's late notes. One that was merged with an old note has shipped.
func (j *Job) lateNotes(d int) []int {
	doc := j.Docs[d]
	input, first := doc.Input(), j.firstInInput(d)
	isOld := func(note int) bool {
		isHere := first <= note && note < first+len(input.Notes)
		return isHere && j.limit.state(input, input.BlockOf(note-first)) != baseline.New
	}
	hasShipped := map[int]bool{}
	for _, g := range j.result.Groups {
		if slices.ContainsFunc(g.Indexes, isOld) {
			hasShipped[g.Indexes[0]-first] = true
		}
	}
	var blocks []int
	for n := range doc.Notes {
		i := doc.BlockOf(n)
		if !j.limit.isLate(doc, i) || !j.limit.covers(doc, i) {
			continue
		}
		if was, _ := input.NoteAt(doc.Origin(i)); !hasShipped[was] {
			blocks = append(blocks, i)
		}
	}
	return blocks
}

// firstInInput returns the index that a document's first note has among the notes of all the inputs.
func (j *Job) firstInInput(d int) int {
	first := 0
	for _, doc := range j.Docs[:d] {
		first += len(doc.Input().Notes)
	}
	return first
}

// moveLateNotes reports whether it moved any. Those that have to stay are still late.
func (j *Job) moveLateNotes() (moved bool) {
	for d, doc := range j.Docs {
		late := j.lateNotes(d)
		if len(late) == 0 {
			continue
		}
		out, refused := add.MoveToUnreleased(doc, late)
		for _, i := range late {
			if _, stays := slices.BinarySearch(refused, i); stays {
				continue
			}
			message := fmt.Sprintf("moved this new note from %s to Unreleased", doc.SectionOf(i).Release.Version)
			j.Report(doc, doc.Diagnostic(i, changelog.CodeMoved, message))
			delete(j.limit.news[doc.Input()].Late, doc.Origin(i))
			moved = true
		}
		j.Docs[d] = out
	}
	return moved
}
