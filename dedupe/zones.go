package dedupe

import (
	"strconv"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/fold"
)

// zones returns the [group.Policy.Zone] of a list. Each stretch between git conflict markers is
// a zone, each note that is held for a doubt, and whatever [fold.Zones] names. The rest is zone 0.
func (j *job) zones(l *noteList) func(note int) int {
	type zone struct {
		markersAbove int
		name         string
	}
	numbers, numberOf := map[zone]int{{}: 0}, map[int]int{}
	markers := 0
	for d, doc := range l.docs {
		names, at := fold.Zones(doc, j.pool != nil), zone{}
		for i, b := range doc.Blocks {
			if b.Kind == block.Conflict {
				markers++
				at.markersAbove = markers
			}
			n, isNote := doc.NoteAt(i)
			if !isNote {
				continue
			}
			note := l.first[d] + n
			at.name = names[i]
			if len(j.held) > 0 && j.held[l.inInput(note)] {
				at.name = "held " + strconv.Itoa(note)
			}
			if _, known := numbers[at]; !known {
				numbers[at] = len(numbers)
			}
			if numbers[at] != 0 {
				numberOf[note] = numbers[at]
			}
		}
	}
	return func(note int) int { return numberOf[note] }
}
