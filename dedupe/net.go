package dedupe

import (
	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/notes"
)

// A Cancellation is notes that together change nothing, such as a change and its revert.
type Cancellation struct {
	// Notes has the change first, and then what undid it.
	Notes []notes.Note `json:"notes"`
	// Indexes holds for each of Notes its index in the list that [Find] was given.
	Indexes []int `json:"-"`
}

// netResult is [resultOf] for net changes.
func netResult(found netting.Result, list []changelog.Note) Result {
	result := resultOf(group.Result{Groups: found.Chains, Doubts: found.Doubts}, list)
	for i := range result.Groups {
		result.Groups[i].Reason = ReasonBump
	}
	for _, indexes := range found.Cancelled {
		cancellation := Cancellation{Indexes: indexes}
		for _, index := range indexes {
			cancellation.Notes = append(cancellation.Notes, noteOf(&list[index]))
		}
		result.Cancelled = append(result.Cancelled, cancellation)
	}
	return result
}
