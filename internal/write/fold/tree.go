// Package fold decides which repeated headings are folded, and merges the content of one heading into
// another. Package rollup uses that merge too. Neither edits bytes: their decisions go into a plan of package rewrite.
//
// # Design
//
//  1. Both headings are read as trees (tree.go). A tree is a section whose pieces and subsections can be rearranged.
//  2. Each piece and subsection of the one goes to its counterpart in the other (merge.go, merge_sections.go).
//     Sections correspond if their titles mean the same (titles.go). One without a counterpart
//     is added where the file usually has it (order.go).
//  3. The receiving tree is written out as a run of blocks, each with the heading
//     that it must stand under (arrange.go). Package rewrite verifies just that.
//
// What counts as a repeat is decided in the files repeated_*.go, which [Repeats] runs in turn. A fold
// brings the copies of a note side by side, and leaves them to package group. A note goes here only within an
// exact copy of something that group may not take apart: a list of steps, or a note with its explanation. Or
// it goes afterwards, as the exact copy that group has left in a joined list (leftovers.go).
package fold

import (
	"math"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A Tree is a section and all that it holds, in a form that can be rearranged. It names blocks by their indexes.
type Tree struct {
	*changelog.Section
	// Head is the block that opens it.
	Head   int
	Pieces []*Piece
	// Subs are the subsections that only the next heading or label ends. They follow all the pieces.
	Subs []*Tree
	// Tail is the rules, comments, anchors, definitions and compare link that end an outermost tree. They never move.
	Tail []int
	// HasGained is set once content has been merged into it, or into a section below it.
	HasGained bool

	closer int // The "</details>" that ends it, or changelog.None.
	level  int // That of its heading, which may differ from the Section's once it has moved.
	parent *Tree
	index  *index // It is nil until something is merged into the tree.
}

// Nested is the kind of a piece that is a section which ends by
// itself: a <details> block, an intro with its list, or a bullet as a heading.
const Nested changelog.PieceKind = math.MaxUint8

// A Piece is a [changelog.Piece] that can gain and lose blocks, or a nested section.
type Piece struct {
	Kind changelog.PieceKind
	// Lead is the blocks that stand before the Entries.
	Lead, Entries []int
	// Arrivals holds the entries of each list or table that has joined this one. They will follow its own.
	Arrivals [][]int
	// Section is set for a piece of the kind Nested.
	Section *Tree
	// HasMoved is set for a piece that has come from another tree.
	HasMoved bool
}

// NewTree returns an empty tree with the heading of another.
func NewTree(model *Tree) *Tree {
	return &Tree{Section: model.Section, Head: model.Head, closer: model.closer, level: model.level}
}

// ReadTrees returns a tree for each section that is wanted, and does not stand within another that is.
func ReadTrees(doc *rewrite.Document, isWanted func(*changelog.Section) bool) map[*changelog.Section]*Tree {
	trees := map[*changelog.Section]*Tree{}
	for n := 0; n < len(doc.Sections); n++ {
		if root := doc.Sections[n]; isWanted(root) {
			sections := descendants(doc.Sections[n:])
			trees[root] = readTree(doc, sections)
			n += len(sections) - 1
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

func readTree(doc *rewrite.Document, sections []*changelog.Section) *Tree {
	first, last := doc.FirstBlock(sections[0]), sections[len(sections)-1]
	end := doc.FirstBlock(last) + len(last.Blocks)
	tailStart := end
	for tailStart > first+1 && mayBeInTail(doc, tailStart-1) {
		tailStart--
	}
	trees := map[*changelog.Section]*Tree{}
	for _, s := range sections {
		parent := trees[s.Parent]
		switch s.Opener {
		case changelog.DetailsCloser:
			parent.closer = doc.FirstBlock(s)
		case changelog.NoOpener:
			trees[s] = parent
			parent.read(doc, s, tailStart)
		default:
			d := &Tree{Section: s, Head: doc.FirstBlock(s), closer: changelog.None, level: s.Level, parent: parent}
			trees[s] = d
			if parent != nil {
				parent.adopt(d)
			}
			d.read(doc, s, tailStart)
		}
	}
	root := trees[sections[0]]
	root.Tail = span(tailStart, end)
	return root
}

// mayBeInTail is false for a keep mark, which belongs to the note above it.
func mayBeInTail(doc *rewrite.Document, i int) bool {
	if doc.Opens(i) || cite.HasKeepMark(doc.Source(i)) {
		return false
	}
	return doc.IsLayout(i) || doc.IsCompareLink(i)
}

// adopt makes a section the last piece or subsection of d.
func (d *Tree) adopt(child *Tree) {
	if endsByItself(child.Section) && child.level >= changelog.IntroLevel {
		d.Pieces = append(d.Pieces, &Piece{Kind: Nested, Section: child})
	} else {
		d.Subs = append(d.Subs, child)
	}
}

func endsByItself(s *changelog.Section) bool {
	return s.Opener == changelog.IntroOpener || s.Opener == changelog.BulletOpener || s.Opener == changelog.DetailsOpener
}

// read adds the pieces of a section, up to block to, to those of d.
func (d *Tree) read(doc *rewrite.Document, s *changelog.Section, to int) {
	if len(d.Subs) > 0 && doc.FirstBlock(s) < to { // They follow a <details> block that stands as a heading would.
		untitled := &Tree{Section: &changelog.Section{Release: d.Release}, Head: changelog.None, closer: changelog.None}
		untitled.parent, untitled.level = d, d.Subs[len(d.Subs)-1].level
		d.Subs = append(d.Subs, untitled)
		d = untitled
	}
	for _, p := range doc.Pieces(s) {
		if p.Start >= to {
			break
		}
		lead, entries := span(p.Start, min(p.Entries, to)), span(p.Entries, min(p.End, to))
		if above := d.listEndingAt(p.Start - 1); above != nil && len(lead) == 0 { // Only a wall parts the two.
			above.Entries = append(above.Entries, entries...)
		} else {
			d.Pieces = append(d.Pieces, &Piece{Kind: p.Kind, Lead: lead, Entries: entries})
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

// listEndingAt returns the last piece of d, if that is a list whose last block is the given one.
func (d *Tree) listEndingAt(i int) *Piece {
	if len(d.Pieces) == 0 {
		return nil
	}
	last := d.Pieces[len(d.Pieces)-1]
	if last.Kind == changelog.Table || len(last.Entries) == 0 || last.Entries[len(last.Entries)-1] != i {
		return nil
	}
	return last
}

func (p *Piece) firstBlock() int {
	switch {
	case p.Section != nil:
		return p.Section.Head
	case len(p.Lead) > 0:
		return p.Lead[0]
	}
	return p.Entries[0]
}

// Blocks returns the blocks of a piece in order, without its arrivals.
func (p *Piece) Blocks() []int {
	if p.Section != nil {
		return p.Section.Blocks()
	}
	return slices.Concat(p.Lead, p.Entries)
}

// HasEntries reports whether a piece is more than prose.
func (p *Piece) HasEntries() bool { return len(p.Entries) > 0 || p.Kind == Nested }

// Blocks returns the blocks of a tree in order, without its tail.
func (d *Tree) Blocks() []int {
	var blocks []int
	if d.Head != changelog.None {
		blocks = append(blocks, d.Head)
	}
	for _, p := range d.Pieces {
		blocks = append(blocks, p.Blocks()...)
	}
	for _, sub := range d.Subs {
		blocks = append(blocks, sub.Blocks()...)
	}
	if d.closer != changelog.None {
		blocks = append(blocks, d.closer)
	}
	return blocks
}

// Children returns the sections directly within a tree.
func (d *Tree) Children() []*Tree {
	var children []*Tree
	for _, p := range d.Pieces {
		if p.Kind == Nested {
			children = append(children, p.Section)
		}
	}
	return append(children, d.Subs...)
}

// Walk calls visit for a tree and for every section within it.
func (d *Tree) Walk(visit func(*Tree)) {
	visit(d)
	for _, child := range d.Children() {
		child.Walk(visit)
	}
}

// Append makes a section that has been taken out of another tree the last subsection of d.
func (d *Tree) Append(sub *Tree) { sub.parent, d.Subs = d, append(d.Subs, sub) }

// Unwrap takes out the subsections that are chosen, and returns them. What they held becomes the tree's own.
func (d *Tree) Unwrap(isChosen func(*Tree) bool) (chosen []*Tree) {
	var subs []*Tree
	for _, sub := range d.Subs {
		if !isChosen(sub) {
			subs = append(subs, sub)
			continue
		}
		for _, child := range sub.Children() {
			child.parent = d
		}
		chosen, subs, d.Pieces = append(chosen, sub), append(subs, sub.Subs...), append(d.Pieces, sub.Pieces...)
	}
	d.Subs = subs
	return chosen
}

// IsEmpty reports whether nothing stands below the heading of a tree, but for its tail.
func (d *Tree) IsEmpty() bool { return len(d.Pieces)+len(d.Subs) == 0 }

func (d *Tree) opensWithSteps() bool {
	return len(d.Pieces) > 0 && d.Pieces[0].Kind == changelog.Steps && len(d.Pieces[0].Lead) == 0
}
