package fold

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/rewrite"
)

func isUnclosedFence(doc *rewrite.Document, i int) bool {
	return doc.Blocks[i].Kind == block.Paragraph && markup.Fence(doc.Body(i)) != ""
}

// RemoveSpareRule removes the rule that closed a release which is gone, if it parts nothing any more.
// Top is the heading of the first release in the unbroken row of those that go with it, or its own.
func (m *Merger) RemoveSpareRule(gone *Tree, top int) {
	if !isPartedFromAbove(m.Doc, gone.Head) && !isPartedFromAbove(m.Doc, top) {
		return
	}
	for _, i := range gone.Tail {
		if m.Doc.Blocks[i].Kind == block.Rule {
			m.Decision.Remove(i, "the rule below "+gone.Release.Version)
		}
	}
}

// isPartedFromAbove reports whether a rule stands above a release's heading, or no release does.
func isPartedFromAbove(doc *rewrite.Document, heading int) bool {
	above := heading - 1
	for above >= 0 && doc.IsLayout(above) && doc.Blocks[above].Kind != block.Rule {
		above--
	}
	return above < 0 || doc.Blocks[above].Kind == block.Rule || doc.ReleaseOf(above) == changelog.None
}

// WithoutDates returns a text without the dates in it.
func WithoutDates(text string) string {
	var rest strings.Builder
	for {
		date, ok := dialect.FindDate(text)
		if !ok {
			return rest.String() + text
		}
		rest.WriteString(text[:date.Start])
		text = text[date.End:]
	}
}
