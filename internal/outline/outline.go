// Package outline gives the blocks of a changelog their meaning: which release
// and section each stands in, and which of them are notes.
package outline

import (
	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/dialect"
)

// An Outline is a changelog's blocks, cut into sections.
type Outline struct {
	block.Document
	Text     string
	Releases []*Release
	// Sections covers all the blocks, in order. A heading is the first block of its section.
	Sections []*Section

	children map[int][]block.Block // By the start of their parent, once ReadNoteAt has needed them.
}

// A Release is a release's heading and date.
type Release struct {
	dialect.Release
	Heading block.Block
}

// A Section is the blocks from one heading to the next. Each release opens
// with one that has no parent, and so does the file.
type Section struct {
	dialect.Section
	Release *Release
	Parent  *Section
	Level   int
	Blocks  []block.Block

	first int // The index in Outline.Blocks of its first block.
}

// A Context is what its headings say about a note.
type Context struct {
	Release   string
	Section   string
	Component string
	Kind      dialect.Kind
	Urgent    bool
}

// enter makes c the context below a further heading.
func (c *Context) enter(s *dialect.Section) {
	if s.Title == "" || s.Role == dialect.Preamble {
		return
	}
	if c.Urgent && s.Kind == "" && !s.Component { // "(No, really, you MUST read this…)"
		return
	}
	c.Section, c.Urgent = s.Title, c.Urgent || s.Urgent
	if c.Kind != dialect.Dependencies { // There, "Added" and "Removed" are about modules.
		c.Kind = dialect.Resolve(c.Kind, s.Kind)
	}
	if s.Component && c.Component != "" {
		c.Component += " / " + s.Title
	} else if s.Component {
		c.Component = s.Title
	}
}

// Context returns what the section's heading and those above it say.
func (s *Section) Context() (c Context) {
	c.descendTo(s)
	return c
}

func (c *Context) descendTo(s *Section) {
	if s.Parent != nil {
		c.descendTo(s.Parent)
	} else if s.Release != nil {
		c.Release, c.Component = s.Release.Version, s.Release.Product
	}
	c.enter(&s.Section)
}

// Holds returns the role of the section, or of the one above it that holds no changes.
func (s *Section) Holds() dialect.Role {
	for ; s != nil && s.Kind == ""; s = s.Parent {
		if s.Role != dialect.Changes && s.Role != dialect.Preamble {
			return s.Role
		}
	}
	return dialect.Changes
}

// holdsNotes rules out lists of people and of contents. "Downloads" may be a part of the product.
func (s *Section) holdsNotes() bool { return s.Holds() != dialect.People && s.Role != dialect.Contents }
