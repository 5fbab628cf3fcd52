// Package fold decides how the structure around the notes changes: which repeated
// headings are folded, and how pre-releases are rolled up into their final release.
// It edits no bytes. Its decisions go into a plan of package rewrite.
//
// # Design
//
// Folding a section, folding a release and rolling up are one operation: the
// content of one heading is poured into another.
//
//  1. Both are read as trees (tree.go). A branch is a section. It holds pieces,
//     which are the things that move as one: a list, a table, a paragraph with the
//     code or list that it introduces, a <details> block. Its subsections follow them.
//  2. Each piece and subsection of the one goes to its like in the other (pour.go).
//     Sections are alike if their titles mean the same (meaning.go). One that has no
//     like is added where the file usually has it (habit.go).
//  3. The receiving tree is written out as a run of blocks, each with the heading
//     that it must stand under (arrange.go). Package rewrite verifies just that.
//
// What may be poured is decided in the files repeated_*.go, which [Repeats] runs in turn, and
// for pre-releases in family.go. Pouring brings the copies of a note side by side, and leaves them to
// the merge. A note goes here only within an exact copy of something larger that no merge may take
// apart: a list of steps, a note with its explanation, or a release with a wall.
package fold

import (
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A branch is a section and all that it holds.
type branch struct {
	*changelog.Section
	head   int // The block that opens it.
	closer int // The "</details>" that ends it, or changelog.None.
	level  int // That of its heading, which may differ from the Section's once it has moved.
	parent *branch

	pieces []*piece
	// subs are the subsections that only the next heading or label ends. They follow all the pieces.
	subs []*branch
	// tail is the furniture and the compare link that end a tree. They stay where they are.
	tail []int

	receiving
}

// A sort says what a piece is.
type sort uint8

const (
	prose      sort = iota // Paragraphs, code and the like.
	list                   // A list that stands by itself, so that others may join it.
	table                  // A head and its rows.
	introduced             // A paragraph and the list that it introduces.
	steps                  // A numbered list of things to do, after any paragraph that introduces it.
	nested                 // A section that ends by itself: a <details> block, an intro, or a bullet as a heading.
)

// A piece is blocks that move as one.
type piece struct {
	sort   sort
	blocks []int // What stands before the entries.
	// entries holds the items or rows, and the comments and explanations between them.
	entries []int
	branch  *branch

	joined
}

// readTrees returns a tree for each of the given sections that does not stand within another of them.
func readTrees(doc *rewrite.Document, roots map[*changelog.Section]bool) map[*changelog.Section]*branch {
	trees := map[*changelog.Section]*branch{}
	for n := 0; n < len(doc.Sections); n++ {
		if root := doc.Sections[n]; roots[root] {
			family := descendants(doc.Sections[n:])
			trees[root] = readTree(doc, family)
			n += len(family) - 1
		}
	}
	return trees
}

// descendants returns the first of the sections, and those that stand within it.
func descendants(sections []*changelog.Section) []*changelog.Section {
	within := map[*changelog.Section]bool{sections[0]: true}
	for n, s := range sections[1:] {
		if !within[s.Parent] {
			return sections[:n+1]
		}
		within[s] = true
	}
	return sections
}

func readTree(doc *rewrite.Document, sections []*changelog.Section) *branch {
	first, last := doc.FirstBlock(sections[0]), sections[len(sections)-1]
	end := doc.FirstBlock(last) + len(last.Blocks)
	tailStart := end
	for tailStart > first+1 && endsTree(doc, tailStart-1) {
		tailStart--
	}
	branches := map[*changelog.Section]*branch{}
	for _, s := range sections {
		parent, i := branches[s.Parent], doc.FirstBlock(s)
		stop := min(i+len(s.Blocks), tailStart)
		switch s.Opener {
		case changelog.DetailsCloser:
			parent.closer = i
		case changelog.NoOpener:
			branches[s] = parent
			parent.read(doc, s, stop)
		default:
			b := &branch{Section: s, head: i, closer: changelog.None, level: s.Level, parent: parent}
			branches[s] = b
			if parent != nil {
				parent.adopt(b)
			}
			b.read(doc, s, stop)
		}
	}
	root := branches[sections[0]]
	for i := tailStart; i < end; i++ {
		root.tail = append(root.tail, i)
	}
	return root
}

// endsTree reports whether a block may be part of a tail. A keep mark belongs to the note above it.
func endsTree(doc *rewrite.Document, i int) bool {
	if doc.Opens(i) || cite.HasKeepMark(doc.Source(i)) {
		return false
	}
	return doc.IsFurniture(i) || doc.IsCompareLink(i)
}

// adopt makes a section the last piece or subsection of b.
func (b *branch) adopt(child *branch) {
	if endsByItself(child.Section) && child.level >= changelog.IntroLevel {
		b.pieces = append(b.pieces, &piece{sort: nested, branch: child})
	} else {
		b.subs = append(b.subs, child)
	}
}

func endsByItself(s *changelog.Section) bool {
	return s.Opener == changelog.IntroOpener || s.Opener == changelog.BulletOpener || s.Opener == changelog.DetailsOpener
}

// read adds the pieces of a section, up to block to, to those of b.
func (b *branch) read(doc *rewrite.Document, s *changelog.Section, to int) {
	if len(b.subs) > 0 && doc.FirstBlock(s) < to { // They follow a <details> block that stands as a heading would.
		loose := &branch{Section: &changelog.Section{Release: b.Release}, head: changelog.None, closer: changelog.None, parent: b}
		loose.level = b.subs[len(b.subs)-1].level
		b.subs = append(b.subs, loose)
		b = loose
	}
	for _, p := range doc.Pieces(s) {
		if p.Start >= to {
			break
		}
		blocks, entries := span(p.Start, min(p.Entries, to)), span(p.Entries, min(p.End, to))
		if above := b.listEndingAt(p.Start - 1); above != nil && len(blocks) == 0 { // Only a wall parts the two.
			above.entries = append(above.entries, entries...)
		} else {
			b.pieces = append(b.pieces, &piece{sort: sort(p.Kind), blocks: blocks, entries: entries})
		}
	}
}

func span(from, to int) []int {
	var blocks []int
	for i := from; i < to; i++ {
		blocks = append(blocks, i)
	}
	return blocks
}

// listEndingAt returns the last piece of b, if that is a list whose last block is the given one.
func (b *branch) listEndingAt(i int) *piece {
	if len(b.pieces) == 0 {
		return nil
	}
	last := b.pieces[len(b.pieces)-1]
	if last.sort == table || len(last.entries) == 0 || last.entries[len(last.entries)-1] != i {
		return nil
	}
	return last
}

func (p *piece) firstBlock() int {
	switch {
	case p.branch != nil:
		return p.branch.head
	case len(p.blocks) > 0:
		return p.blocks[0]
	}
	return p.entries[0]
}

// all returns the blocks of a piece in order.
func (p *piece) all() []int {
	if p.branch != nil {
		return p.branch.all()
	}
	return slices.Concat(p.blocks, p.entries)
}

// all returns the blocks of a branch in order, without its tail.
func (b *branch) all() []int {
	var blocks []int
	if b.head != changelog.None {
		blocks = append(blocks, b.head)
	}
	for _, p := range b.pieces {
		blocks = append(blocks, p.all()...)
	}
	for _, sub := range b.subs {
		blocks = append(blocks, sub.all()...)
	}
	if b.closer != changelog.None {
		blocks = append(blocks, b.closer)
	}
	return blocks
}

// children returns the sections directly within a branch.
func (b *branch) children() []*branch {
	var children []*branch
	for _, p := range b.pieces {
		if p.sort == nested {
			children = append(children, p.branch)
		}
	}
	return append(children, b.subs...)
}

// walk calls visit for a branch and for every section within it.
func (b *branch) walk(visit func(*branch)) {
	visit(b)
	for _, child := range b.children() {
		child.walk(visit)
	}
}

func (b *branch) isEmpty() bool { return len(b.pieces)+len(b.subs) == 0 }

func (p *piece) hasItems() bool { return len(p.entries) > 0 || p.sort == nested }
