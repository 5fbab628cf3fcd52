package draft

import (
	"iter"
	"slices"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/diff"
)

// A Role says what a node is to an edit.
type Role uint8

// The roles of a node. Only the first four have children, and the first two have no text.
const (
	Root    Role = iota
	Footer       // The link definitions that close the file.
	Release      // Its text is the heading, after any rule and anchor that belong to it.
	Section      // A heading, a label, or a sentence that introduces a list.

	Entry       // A list item or a row of a table, be it a note or not.
	Placeholder // "None."
	Invitation  // "Your contribution here."
	Definition  // "[label]: url"
	Prose       // Any other block.
)

// A Node is a block, and for a heading also what stands under it.
type Node struct {
	Role Role
	// Text is whole lines, without the last one's break.
	Text     string
	Parent   *Node
	Children []*Node
	// Product is set for a release in a file that has several products.
	Product string
	// Conflict, if set, is written in place of the text.
	Conflict []diff.Chunk

	// Log and Index give the block that the node was read from, or that it imitates. Log is nil if there is none.
	Log   *changelog.Changelog
	Index int

	isOriginal   bool // It was read from that block.
	isMoved      bool // An edit has given it its place.
	isUnreleased bool // It is a new release for unreleased work, whatever its model is.
	end          int  // It is set for a bullet that has taken in the blocks of its sub-bullets.
	shape        shape
	above, below *Node  // The neighbours of that block.
	gap          string // The line break and the blank lines above it.
}

// A shape is what decides how many blank lines stand between a block and its neighbours.
type shape struct {
	kind      block.Kind
	opens     Role // Release or Section, and Root for a block that opens neither.
	isTopmost bool // It is the file's title.
}

// New returns a node for which the file has no model.
func New(role Role, kind block.Kind, text string) *Node {
	n := &Node{Role: role, Text: text, shape: shape{kind: kind}}
	if n.IsContainer() {
		n.shape.opens = role
	}
	return n
}

// With returns a node with another text and no children, which is spaced as n is.
func (n *Node) With(text string) *Node {
	like := *n
	like.Text, like.Parent, like.Children, like.Conflict, like.isOriginal = text, nil, nil, nil, false
	return &like
}

// IsContainer reports whether the node can have children.
func (n *Node) IsContainer() bool { return n.Role <= Section }

// Kind returns the kind of the node's block.
func (n *Node) Kind() block.Kind { return n.shape.kind }

// Source returns the block that the node was read from.
func (n *Node) Source() block.Block {
	b := n.Log.Blocks[n.Index]
	if n.end > 0 {
		b.End, b.Nested = n.end, true
	}
	return b
}

// Is reports whether a node is a block of the model that has the role.
func (n *Node) Is(role changelog.Role) bool { return n.Log != nil && n.Log.RoleOf(n.Index) == role }

// IsCode reports whether a node is code or an HTML table, which belongs to the note above it.
func (n *Node) IsCode() bool { return n.Kind() == block.Verbatim && !n.Is(changelog.CommentRole) }

// Section returns the section that the node's block opens or stands in.
func (n *Node) Section() *changelog.Section { return n.Log.SectionOf(n.Index) }

// Note returns the note that an entry was read from, or nil.
func (n *Node) Note() *changelog.Note {
	if n.Role != Entry || n.Log == nil {
		return nil
	}
	if i, ok := n.Log.NoteAt(n.Index); ok {
		return &n.Log.Notes[i]
	}
	return nil
}

// IsPending reports whether the node is a release that is not out.
func (n *Node) IsPending() bool {
	return n.Role == Release && (n.isUnreleased || n.Log == nil || n.Log.IsPending(n.Section().Release))
}

// Release returns the release that the node is or stands in, or nil.
func (n *Node) Release() *Node {
	for n != nil && n.Role != Release {
		n = n.Parent
	}
	return n
}

// Above returns the node that stood above this one in its file, and the white space between them.
func (n *Node) Above() (*Node, string) { return n.above, n.gap }

// All yields the node and then its descendants, in the order of the file.
func (n *Node) All() iter.Seq[*Node] { return func(yield func(*Node) bool) { n.walk(yield) } }

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, child := range n.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Holds reports whether a descendant has the role.
func (n *Node) Holds(role Role) bool {
	return slices.ContainsFunc(n.Children, func(child *Node) bool { return child.Role == role || child.Holds(role) })
}

// Insert makes nodes the children from an index on.
func (n *Node) Insert(at int, children ...*Node) {
	for _, child := range children {
		child.Parent, child.isMoved = n, true
	}
	n.Children = slices.Insert(n.Children, at, children...)
}

// Append makes nodes the last children.
func (n *Node) Append(children ...*Node) { n.Insert(len(n.Children), children...) }

// Position returns the node's index among its siblings.
func (n *Node) Position() int { return slices.Index(n.Parent.Children, n) }

// Remove takes the node and its descendants out of the draft.
func (n *Node) Remove() {
	at := n.Position()
	n.Parent.Children = slices.Delete(n.Parent.Children, at, at+1)
}

// Diagnostic returns a diagnostic at the line of the node's block.
func (n *Node) Diagnostic(code, message string) changelog.Diagnostic {
	return changelog.Diagnostic{File: n.Log.Name, Line: n.Source().Line, Code: code, Message: message}
}
