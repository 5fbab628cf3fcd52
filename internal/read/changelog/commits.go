package changelog

import (
	"slices"

	"github.com/notefold/notefold/internal/read/dialect"
)

// markGeneratedLists takes a section such as "What's Changed" for a full list of commits where edited
// notes stand above it in a release. Alone, it is a release's only account, and an ordinary section.
// A file is read one way throughout, so that a pre-release's list still matches that of its final release.
func (b *builder) markGeneratedLists() {
	if !b.hasGeneratedListAfterNotes() {
		return
	}
	for _, s := range b.Sections {
		s.CommitList = s.CommitList || s.Generated && s != b.fileTitle
	}
}

func (b *builder) hasGeneratedListAfterNotes() bool {
	first := 0 // The first section of the current release that may hold edited notes.
	for i, s := range b.Sections {
		if s.Release != b.Sections[first].Release {
			first = i
		}
		if !s.Generated || s.Parent == nil {
			continue
		}
		if slices.ContainsFunc(b.Sections[first:i], b.holdsEditedNotes) {
			return true
		}
		first = i
	}
	return false
}

func (b *builder) holdsEditedNotes(s *Section) bool {
	for above := s; above != nil; above = above.Parent {
		if above.Generated && above != b.fileTitle || above.CommitList {
			return false
		}
	}
	if s.Holds() != dialect.Changes || s.Role == dialect.Contents {
		return false
	}
	return slices.ContainsFunc(s.Blocks, b.isNote)
}
