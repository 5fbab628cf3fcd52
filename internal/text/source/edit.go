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
	if len(edits) == 0 {
		return text
	}
	Sort(edits)
	var out strings.Builder
	out.Grow(len(text))
	copied := 0
	for _, e := range edits {
		out.WriteString(text[copied:max(copied, e.Start)])
		out.WriteString(e.Text)
		copied = max(copied, e.End)
	}
	out.WriteString(text[copied:])
	return out.String()
}
