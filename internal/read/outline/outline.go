// Package outline gives the blocks of a changelog their meaning: which release
// and section each stands in, and which of them are notes.
//
// [Read] works in four steps. It takes apart the bullets that serve as headings
// (group.go), finds the lines that name releases (release.go), and walks the
// blocks once to build the tree of sections (tree.go, details.go). Last, it settles
// what only the whole file shows: whether it holds several products (product.go),
// and whether its generated lists restate edited notes (commits.go).
//
// Package dialect knows the shapes of single titles and lines. A new shape goes
// there, and only the evidence that it needs from the rest of the file goes here.
//
// No list of shapes is complete, so a line that may open a release or a
// component, and is not understood, becomes a wall (wall.go). The notes below it
// get another Part, which costs a missed merge and never a lost note.
package outline

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
)

// An Outline is a changelog's blocks, cut into sections. A bullet that serves as a
// heading is a one-line Item followed by its children, so each note is one of the Blocks.
type Outline struct {
	block.Document
	Text string
	// Package is the name in a title such as "# @port/ferry-ui". It is empty for "# Changelog".
	Package  string
	Releases []*Release
	// Sections covers all the blocks, in order. A section's descendants follow it without a gap.
	Sections []*Section

	hasKeepMark bool // Few files have one, and the others are spared a search in every note.
}

// A Release is a release's heading and what it says.
type Release struct {
	dialect.Release
	// Component is the Product where the file holds several products. It is empty
	// where there is only one, even if the headings spell it in several ways.
	Component string
	Heading   block.Block
}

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

	first int // The index in Outline.Blocks of its first block.
}

// Read returns the outline of a text.
func Read(text string) *Outline { return ReadNamed("", text) }

// ReadNamed is [Read] for a file whose name may show that it is not Markdown.
// Such a file has no blocks.
func ReadNamed(name, text string) *Outline {
	o := &Outline{Document: block.Scan(text), Text: text, hasKeepMark: cite.HasKeepMark(text)}
	if line := o.restructuredLine(name); line > 0 {
		const message = "this is reStructuredText, which is left as it is"
		o.Blocks, o.Problems = nil, []block.Problem{{Line: line, Cause: block.Unsupported, Message: message}}
	}
	newBuilder(o).build()
	return o
}

// Title returns the text of a heading, or of another block that serves as one, without the keep mark.
func (o *Outline) Title(b block.Block) string {
	if b.Kind == block.Heading || b.Kind == block.Item {
		b.End, _ = source.LineEnd(o.Text, b.Body) // An underline or a sub-bullet may follow.
	}
	title := source.Trim(strings.ReplaceAll(o.Text[b.Body:b.End], cite.KeepMark, ""))
	unclosed := strings.TrimRight(title, "#")
	if b.Kind == block.Heading && strings.HasSuffix(unclosed, " ") {
		return source.TrimEnd(unclosed)
	}
	return title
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
