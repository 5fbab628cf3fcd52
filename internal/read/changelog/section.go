package changelog

import (
	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
)

// An Opener says what the first block of a section is.
type Opener uint8

// The blocks that open a section.
const (
	// NoOpener is blocks that go on in Parent after a nested section has ended. Without a parent, it
	// is the start of the file, or what follows a release in a <details> block, and may be empty.
	NoOpener      Opener = iota
	HeadingOpener        // "### Fixed".
	LabelOpener          // "BUG FIXES:", or a plain line that names a release.
	IntroOpener          // "These flags are gone:".
	BulletOpener         // "* BUGFIXES", or a bullet that names a release.
	DetailsOpener        // "<details>" with its summary. The last child is a DetailsCloser.
	DetailsCloser        // "</details>". The section holds nothing else.
	WallOpener           // A line that may open a release or a component.
)

// The levels of the sections that no heading opens. Headings have 1 to 6.
const (
	LabelLevel  = 7 // A label or a wall.
	IntroLevel  = 8 // An intro, a <details> block, or blocks that go on in their parent.
	BulletLevel = 9
)

// A Section is the blocks from one opener to the next. Each release opens with
// one that has no parent. So do the file and a heading that ends a release.
type Section struct {
	dialect.Section
	Release *Release
	Parent  *Section
	Level   int
	// Opener says what Blocks[0] is.
	Opener Opener
	// Part is 0 unless a wall stands above the section in its release. Each wall gives another number.
	Part int
	// Keep is set where the keep mark stands on the opener, or on the line next to it.
	Keep   bool
	Blocks []block.Block

	first int // The index in Changelog.Blocks of its first block.
}

// A Context is what its headings say about a note.
type Context struct {
	Release   string
	Section   string
	Component string
	Part      int
	Kind      dialect.Kind
	Urgent    bool
	// CommitList is set in a full list of commits.
	CommitList bool
	// Standing is set in a list that every release states anew, such as its requirements.
	Standing bool
}

// Context returns what the section's heading and those above it say.
func (s *Section) Context() Context {
	var c Context
	if s.Parent != nil {
		c = s.Parent.Context()
	} else if s.Release != nil {
		c.Release, c.Component = s.Release.Version, s.Release.Component
	}
	c.Part = s.Part
	c.CommitList = c.CommitList || s.CommitList
	c.Standing = s.Role == dialect.Standing || c.Standing && s.Kind == ""
	c.enter(&s.Section)
	return c
}

// enter makes c the context below a further heading.
func (c *Context) enter(s *dialect.Section) {
	if s.Title == "" || s.Role == dialect.Preamble {
		return
	}
	if c.Urgent && s.Kind == "" && !s.Component { // "(No, really, you MUST read this…)"
		return
	}
	if s.Component || !dialect.IsDigest(c.Section) { // "Features" below "Highlights" holds highlights still.
		c.Section = s.Title
	}
	c.Urgent = c.Urgent || s.Urgent
	if c.Kind != dialect.Dependencies { // There, "Added" and "Removed" are about modules.
		c.Kind = dialect.Resolve(c.Kind, s.Kind)
	}
	if s.Component && c.Component != "" {
		c.Component += " / " + s.Title
	} else if s.Component {
		c.Component = s.Title
	}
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

// holdsNotes rules out lists of people and of contents. A heading "Downloads" may name a part of the product.
func (s *Section) holdsNotes() bool {
	if s.Opener == NoOpener && s.Parent != nil {
		return s.Parent.holdsNotes()
	}
	if s.Opener == BulletOpener && s.Role == dialect.Downloads {
		return false
	}
	return s.Holds() != dialect.People && s.Role != dialect.Contents
}
