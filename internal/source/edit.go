package source

import (
	"cmp"
	"slices"
	"strings"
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
func Apply(text string, edits []Edit) string {
	Sort(edits)
	size := len(text)
	for _, e := range edits {
		size += len(e.Text)
	}
	var out strings.Builder
	out.Grow(size)
	at := 0
	for _, e := range edits {
		out.WriteString(text[at:max(at, e.Start)])
		out.WriteString(e.Text)
		at = max(at, e.End)
	}
	out.WriteString(text[at:])
	return out.String()
}
