package outline

import (
	"slices"

	"github.com/notefold/notefold/internal/dialect"
)

// markGeneratedLists takes a section such as "What's Changed" for a full list of commits where edited
// notes stand above it in its release. Alone, it is the release's only account, and an ordinary section.
func (b *builder) markGeneratedLists() {
	if !slices.ContainsFunc(b.Sections, func(s *Section) bool { return s.Generated }) {
		return
	}
	var release *Release
	edited := false
	for _, s := range b.Sections {
		if s.Release != release {
			release, edited = s.Release, false
		}
		if s.Generated && s.Parent != nil && edited {
			s.CommitList = true
		}
		edited = edited || b.holdsEditedNotes(s)
	}
}

func (b *builder) holdsEditedNotes(s *Section) bool {
	for above := s; above != nil; above = above.Parent {
		if above.Generated || above.CommitList {
			return false
		}
	}
	if s.Holds() != dialect.Changes || s.Role == dialect.Contents {
		return false
	}
	return slices.ContainsFunc(s.Blocks, b.isNote)
}
