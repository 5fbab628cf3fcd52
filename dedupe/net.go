package dedupe

import "github.com/notefold/notefold/notes"

// A Cancellation is notes that together change nothing, such as a change and its revert.
type Cancellation struct {
	// Notes has the change first, and then what undid it.
	Notes []notes.Note `json:"notes"`
	// Indexes holds for each of Notes its index in the list that [Find] was given.
	Indexes []int `json:"-"`
}
