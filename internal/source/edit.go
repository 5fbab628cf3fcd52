package source

import (
	"cmp"
	"slices"
)

// An Edit replaces the bytes from Start up to End with Text.
type Edit struct {
	Start, End int
	Text       string
}

// Sort puts edits in the order of the text. Insertions at one place keep their order.
func Sort(edits []Edit) {
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
}

// Apply sorts the edits and makes them. Deletions may overlap.
func Apply(text string, edits []Edit) string { return string(Splice(text, edits)) }

// Splice is Apply for a result in bytes.
func Splice(text string, edits []Edit) []byte {
	Sort(edits)
	size, at := len(text), 0
	for _, e := range edits {
		size, at = size+len(e.Text)-max(0, e.End-max(at, e.Start)), max(at, e.End)
	}
	out := make([]byte, 0, size)
	at = 0
	for _, e := range edits {
		out = append(append(out, text[at:max(at, e.Start)]...), e.Text...)
		at = max(at, e.End)
	}
	return append(out, text[at:]...)
}
