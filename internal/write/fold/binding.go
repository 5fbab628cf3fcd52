package fold

import (
	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A Binding is a [changelog.Binding], and whether the note stands below "Highlights".
type Binding struct {
	IsFixed, IsHighlight bool
	Frame                int
}

// Bindings returns the notes that do not stand by themselves, by their blocks. Frames count only where lists move.
func Bindings(doc *rewrite.Document, moving bool) map[int]Binding {
	bindings, own := map[int]Binding{}, doc.Bindings()
	for _, note := range doc.Notes {
		binding := Binding{IsFixed: own[note.Block].Fixed}
		if moving {
			binding.Frame = own[note.Block].Frame
		}
		for s := doc.SectionOf(note.Block); s != nil && doc.Blocks[note.Block].Kind == block.Item; s = s.Parent {
			binding.IsHighlight = binding.IsHighlight || dialect.IsHighlights(s.Title)
		}
		if binding != (Binding{}) {
			bindings[note.Block] = binding
		}
	}
	return bindings
}
