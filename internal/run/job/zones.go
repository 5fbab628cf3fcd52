package job

import (
	"slices"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/write/fold"
)

// A zone is the notes that may meet, as far as the text around them goes. The zero value holds all ordinary notes.
type zone struct {
	markersAbove int // Each stretch between git conflict markers is a zone.
	fold.Binding
	alone int // A note that may meet no other has its index here, counted from 1.
}

// zones gives each note of a list its zone.
type zones struct {
	numberOf map[int]int // By note, without those in zone 0.
	byNumber []zone
}

func (j *Job) zones(l *noteList) *zones {
	z := &zones{numberOf: map[int]int{}, byNumber: []zone{{}}}
	numbers, markers, next := map[zone]int{{}: 0}, 0, 0
	for d, doc := range l.docs {
		bindings, markersAbove := fold.Bindings(doc, j.Pool != nil), 0
		for i, b := range doc.Blocks {
			if b.Kind == block.Conflict {
				markers++
				markersAbove = markers
			}
			if next == len(l.notes) || l.docOf(next) != d || l.notes[next].Block != i {
				continue
			}
			next++
			note, at := next-1, zone{markersAbove: markersAbove, Binding: bindings[i]}
			if at.IsFixed || len(j.held) > 0 && j.held[l.inInput(note)] {
				at.alone = note + 1
			}
			if _, known := numbers[at]; !known {
				numbers[at], z.byNumber = len(z.byNumber), append(z.byNumber, at)
			}
			if numbers[at] != 0 {
				z.numberOf[note] = numbers[at]
			}
		}
	}
	return z
}

func (z *zones) number(note int) int { return z.numberOf[note] }

// explain corrects the doubts that the grouper puts down to a veto, where a zone was the cause. A step
// or a highlight may rightly come twice, and a held note has its doubt already, so those are not reported.
func (z *zones) explain(doubts []group.Doubt) []group.Doubt {
	for n, doubt := range doubts {
		first, second := z.byNumber[z.number(doubt.First)], z.byNumber[z.number(doubt.Second)]
		if doubt.Reason == group.Vetoed && first.Binding != second.Binding {
			doubts[n].Reason = group.Lossy
		}
	}
	return slices.DeleteFunc(doubts, func(doubt group.Doubt) bool {
		first, second := z.byNumber[z.number(doubt.First)], z.byNumber[z.number(doubt.Second)]
		return first.alone != 0 || second.alone != 0 || first.IsHighlight != second.IsHighlight
	})
}
