package changelog

import "github.com/notefold/notefold/internal/text/source"

// This file finds the way from a block, which is known by its index, to what stands around it.

// None stands for no block.
const None = -1

func (log *Changelog) indexBlocks() {
	log.sectionOf = make([]*Section, 0, len(log.Blocks))
	for _, s := range log.Sections {
		s.first = len(log.sectionOf)
		for range s.Blocks {
			log.sectionOf = append(log.sectionOf, s)
		}
	}
}

// Source returns a block as it is written.
func (log *Changelog) Source(i int) string { return log.Text[log.Blocks[i].Start:log.Blocks[i].End] }

// Body returns a block without its bullet or "#", and without white space around it.
func (log *Changelog) Body(i int) string {
	return source.Trim(log.Text[log.Blocks[i].Body:log.Blocks[i].End])
}

// Bullet returns what stands before the text of a list item, indentation included.
func (log *Changelog) Bullet(i int) string { return log.Text[log.Blocks[i].Start:log.Blocks[i].Body] }

// SectionOf returns the section that holds a block, or that the block opens.
func (log *Changelog) SectionOf(i int) *Section { return log.sectionOf[i] }

// FirstBlock returns the index of a section's first block.
func (log *Changelog) FirstBlock(s *Section) int { return s.first }

// EndOf returns the index of the first block after a release.
func (log *Changelog) EndOf(release *Release) int {
	end := release.Block
	for end < len(log.Blocks) && log.sectionOf[end].Release == release {
		end++
	}
	return end
}

// Opens reports whether a block opens its section, as a heading or a label does.
func (log *Changelog) Opens(i int) bool {
	s := log.sectionOf[i]
	return s.Opener != NoOpener && s.Opener != DetailsCloser && s.first == i
}

// Home returns the heading, label or other opener that a block stands directly under, or None.
func (log *Changelog) Home(i int) int {
	s := log.sectionOf[i]
	if log.Opens(i) || s.Opener == DetailsCloser {
		s = s.Parent
	}
	for s != nil && s.Opener == NoOpener {
		s = s.Parent
	}
	if s == nil {
		return None
	}
	return s.first
}

// ReleaseOf returns the heading of the release that a block stands in, or None.
func (log *Changelog) ReleaseOf(i int) int {
	s := log.sectionOf[i]
	for s.Parent != nil {
		s = s.Parent
	}
	if s.Release == nil {
		return None
	}
	return s.first
}

// BlockOf returns the block of the nth note.
func (log *Changelog) BlockOf(note int) int { return log.Notes[note].Block }

// NoteAt returns the index in Notes of the note that a block is, if it is one.
func (log *Changelog) NoteAt(i int) (int, bool) {
	if i < 0 || i >= len(log.notesAbove)-1 {
		return 0, false
	}
	return int(log.notesAbove[i]), log.notesAbove[i+1] > log.notesAbove[i]
}

func (log *Changelog) indexNotes() {
	log.notesAbove = make([]int32, len(log.Blocks)+1)
	for n := range log.Notes {
		log.notesAbove[log.Notes[n].Block+1] = 1
	}
	for i := range log.Blocks {
		log.notesAbove[i+1] += log.notesAbove[i]
	}
}

// IsNote reports whether a block is a note.
func (log *Changelog) IsNote(i int) bool {
	_, ok := log.NoteAt(i)
	return ok
}
