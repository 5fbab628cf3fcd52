package fold

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// This file compares what two headings hold.

// contentOf returns the words of each block of a tree, with the title of its section. Empty sections do not count.
func contentOf(doc *rewrite.Document, d *Tree) map[string]bool {
	content := map[string]bool{}
	for _, i := range append(d.Blocks(), d.Tail...) {
		if !doc.Opens(i) && !doc.IsLayout(i) {
			content[contentKey(doc, i)] = true
		}
	}
	return content
}

func contentKey(doc *rewrite.Document, i int) string {
	return strings.ToLower(doc.SectionOf(i).Title) + "\n" + doc.Words(i)
}

func isSubset(part, whole map[string]bool) bool {
	if len(part) > len(whole) {
		return false
	}
	for words := range part {
		if !whole[words] {
			return false
		}
	}
	return true
}

// saysNothing reports whether a tree has a placeholder of its own, such as "None".
func saysNothing(doc *rewrite.Document, d *Tree) bool {
	isPlaceholder := func(p *Piece) bool { return doc.RoleOf(p.firstBlock()) == changelog.PlaceholderRole }
	return slices.ContainsFunc(d.Pieces, isPlaceholder)
}
