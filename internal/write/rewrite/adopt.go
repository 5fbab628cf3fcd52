package rewrite

import "github.com/notefold/notefold/internal/read/changelog"

// Adopt returns a text that was written and verified elsewhere as the next state of the document.
// For each of its blocks, was holds the one that it was here, or [changelog.None] if it is new.
func (d *Document) Adopt(log *changelog.Changelog, was []int) *Document {
	if log.Text == d.Text {
		return d
	}
	out := &Document{Changelog: log}
	out.descendFrom(d, was)
	return out
}

// Reanchor returns the anchor of a heading with a new title, if an anchor is what GitHub makes of the old title.
func Reanchor(anchor, oldTitle, newTitle string) (string, bool) {
	return slug(newTitle), anchor == slug(oldTitle)
}
