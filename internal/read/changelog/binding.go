package changelog

import "strconv"

// A Binding says what a note needs around it to make sense. The zero value is a note that stands by itself.
type Binding struct {
	// Fixed is set for a note that is never merged. A numbered step such as "Restart the server" may
	// rightly come twice. A note with an unindented explanation would leave that to the note above it.
	Fixed bool
	// Frame numbers the words that the note's list needs: the paragraph that introduces it, or the wall or
	// <details> block that sets it apart. Equal words have one number throughout a file, and none have 0.
	// Such a list moves as a whole, and so must not lose an item to a list with another frame.
	Frame int32
}

// Bindings returns the entries of lists that do not stand by themselves, by their blocks.
func (log *Changelog) Bindings() map[int]Binding {
	bindings, frameOf, frames := map[int]Binding{}, map[*Section]int32{}, frames{}
	for _, s := range log.Sections {
		around := frames.within(frameOf[s.Parent], log.enclosure(s))
		if around != 0 {
			frameOf[s] = around
		}
		for i, to := log.content(s); i < to; {
			if !log.opensList(i, to) {
				i++
				continue
			}
			kind, end := log.readList(i, to)
			binding := Binding{Frame: around}
			if kind == IntroducedList {
				binding.Frame = frames.within(around, log.Words(i-1))
			}
			for ; i < end; i++ {
				binding.Fixed = kind == Steps || i+1 < end && log.IsExplanation(i+1)
				if binding != (Binding{}) {
					bindings[i] = binding
				}
			}
		}
	}
	return bindings
}

// frames gives each frame its number.
type frames map[frame]int32

type frame struct {
	outer int32
	words string
}

// within returns the number of the frame that words make inside another. No words make none.
func (f frames) within(outer int32, words string) int32 {
	if words == "" {
		return outer
	}
	key := frame{outer, words}
	if f[key] == 0 {
		f[key] = int32(len(f) + 1)
	}
	return f[key]
}

// enclosure returns the words of a wall, an intro or a summary that sets a section apart, or "".
func (log *Changelog) enclosure(s *Section) string {
	switch {
	case s.Parent == nil:
	case s.Opener == WallOpener, s.Opener == IntroOpener, s.Opener == DetailsOpener:
		return log.Words(s.first)
	case s.Opener == NoOpener && s.Part != s.Parent.Part: // A wall within a list stands above it.
		return strconv.Itoa(s.Part)
	}
	return ""
}
