// Package changelog is the one model of a file: its blocks, the sections and releases
// that they stand in, and its notes. Every job reads it, and nothing changes it.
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
package changelog

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
)

// A Changelog is a file's blocks, cut into sections. A bullet that serves as a
// heading is a one-line Item followed by its children, so each note is one of the Blocks.
type Changelog struct {
	block.Document
	// Name is the name of the file, which may be empty.
	Name string
	Text string
	// Package is the name in a title such as "# @port/ferry-ui". It is empty for "# Changelog".
	Package  string
	Releases []*Release
	// Sections covers all the blocks, in order. A section's descendants follow it without a gap.
	Sections []*Section
	Notes    []Note
	// Diagnostics tell of odd content, in the order of their lines.
	Diagnostics []Diagnostic
	// IsKrel is set for krel's JSON, which has notes and no blocks.
	IsKrel bool

	notesAbove   []int32    // For each block and for the end, how many notes stand above it.
	sectionOf    []*Section // By block.
	lastUnclosed int        // The line of the last fence or comment that is never closed, or 0.
	hasKeepMark  bool       // Few files have one, and the others are spared a search in every note.
}

// A Release is a release's heading and what it says.
type Release struct {
	dialect.Release
	// Component is the Product where the file holds several products. It is empty
	// where there is only one, even if the headings spell it in several ways.
	Component string
	// ProductKey is equal for the releases of one product, however their headings spell it or leave it out.
	ProductKey string
	// Number is the parsed Version. It is the zero value for unreleased work, and for a version that cannot be ordered.
	Number version.Version
	// Final is the release that a pre-release leads up to. For any other release it is the Number.
	Final version.Version

	Heading block.Block
	// Block is the index of the Heading.
	Block int
}

// IsPrerelease reports whether the release leads up to another, as 2.0.0-rc.1 does.
func (r *Release) IsPrerelease() bool { return r.Final != r.Number }

// Title returns the text of a heading, or of another block that serves as one, without the keep mark.
func (log *Changelog) Title(b block.Block) string {
	if b.Kind == block.Heading || b.Kind == block.Item {
		b.End, _ = source.LineEnd(log.Text, b.Body) // An underline or a sub-bullet may follow.
	}
	title := source.Trim(strings.ReplaceAll(log.Text[b.Body:b.End], cite.KeepMark, ""))
	unclosed := strings.TrimRight(title, "#")
	if b.Kind == block.Heading && strings.HasSuffix(unclosed, " ") {
		return source.TrimEnd(unclosed)
	}
	return title
}
