package fold

import (
	"strconv"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A Binding says what a note needs around it to make sense. The zero value is a note that stands by itself.
type Binding struct {
	// IsFixed is set for a note that is never merged. A numbered step such as "Restart the server" may
	// rightly come twice. A note with an unindented explanation would leave that to the note above it.
	IsFixed bool
	// IsHighlight is set below "Highlights", which says again on purpose what other sections say.
	IsHighlight bool
	// Frame numbers the words that its list moves with. It may be merged only with a note in the same frame.
	Frame int
}

// Bindings returns the notes that do not stand by themselves, by their blocks. Frames count only where
// lists are to move: a list that a paragraph introduces, or that a wall or <details> block sets apart,
// then moves as a whole, and must not lose an item to another place.
func Bindings(doc *rewrite.Document, moving bool) map[int]Binding {
	bindings, ofSection, frames := map[int]Binding{}, map[*changelog.Section]Binding{}, frames{}
	for _, s := range doc.Sections {
		around := ofSection[s.Parent]
		around.IsHighlight = around.IsHighlight || highlights().MatchString(s.Title)
		if moving {
			around.Frame = frames.within(around.Frame, enclosureOf(doc, s))
		}
		ofSection[s] = around
		i := doc.FirstBlock(s)
		for to := i + len(s.Blocks); i < to; {
			if doc.Opens(i) || !opensList(doc, i, to) {
				i++
				continue
			}
			role, end := readList(doc, i, to)
			binding := around
			if moving && role == introduced {
				binding.Frame = frames.within(around.Frame, wordsOf(doc, i-1))
			}
			for ; i < end; i++ {
				binding.IsFixed = role == steps || i+1 < end && isExplanation(doc, i+1)
				if binding != (Binding{}) {
					bindings[i] = binding
				}
			}
		}
	}
	return bindings
}

var highlights = lazy.Pattern(`(?i)\bhighlights?$`)

// frames gives each frame its number.
type frames map[frame]int

type frame struct {
	outer int
	words string
}

// within returns the number of the frame that words make inside another. No words make none.
func (f frames) within(outer int, words string) int {
	if words == "" {
		return outer
	}
	key := frame{outer, words}
	if f[key] == 0 {
		f[key] = len(f) + 1
	}
	return f[key]
}

// enclosureOf returns the words of a wall, an intro or a summary that sets a section apart, or "".
func enclosureOf(doc *rewrite.Document, s *changelog.Section) string {
	switch {
	case s.Parent == nil:
	case s.Opener == changelog.WallOpener, s.Opener == changelog.IntroOpener, s.Opener == changelog.DetailsOpener:
		return wordsOf(doc, doc.FirstBlock(s))
	case s.Opener == changelog.NoOpener && s.Part != s.Parent.Part: // A wall within a list stands above it.
		return strconv.Itoa(s.Part)
	}
	return ""
}
