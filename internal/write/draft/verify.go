package draft

import (
	"bytes"
	"fmt"
	"slices"
	"sort"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// An Output is a draft as it was written and read again.
type Output struct {
	*changelog.Changelog
	spans map[*Node]span
}

type span struct{ start, end int }

// Verify returns an error if the draft would not read as its tree says. A conflict counts as the text of its node.
func (d *Draft) Verify() error {
	_, err := d.write(changelog.ParseOutline)
	return err
}

// write writes each node's text, reads the result, and verifies it.
func (d *Draft) write(parse func(changelog.File) (*changelog.Changelog, error)) (*Output, error) {
	out := &Output{spans: make(map[*Node]span, len(d.Log.Blocks))}
	var text bytes.Buffer
	text.Grow(len(d.Log.Text))
	text.WriteString(d.Opening)
	var above *Node
	for n := range d.Root.All() {
		if n.Role <= Footer {
			continue
		}
		if above != nil {
			text.WriteString(d.gapBetween(above, n))
		}
		out.spans[n], above = span{text.Len(), text.Len() + len(n.Text)}, n
		text.WriteString(n.Text)
	}
	text.WriteString(d.Closing)
	var err error
	if out.Changelog, err = parse(changelog.File{Name: d.Log.Name, Data: text.Bytes()}); err != nil {
		return nil, err
	}
	for n := range d.Root.All() {
		if n.Role > Footer && !out.readsRight(n) {
			line, _ := source.LineEnd(n.Text, 0)
			message := fmt.Sprintf("nothing was changed, because %.60q would not be read as it is meant", n.Text[:line])
			return nil, source.InFile(d.Log.Name, changelog.Failure(changelog.ErrUnsupported, message))
		}
	}
	return out, nil
}

// BlockOf returns the block in which a node's text starts, or for a release that in which it ends.
func (out *Output) BlockOf(n *Node) int {
	at := out.spans[n].start
	if n.Role == Release {
		at = out.spans[n].end - 1
	}
	return out.blockAt(at)
}

func (out *Output) blockAt(offset int) int {
	return sort.Search(len(out.Blocks), func(i int) bool { return out.Blocks[i].Start > offset }) - 1
}

// Diagnostic returns a diagnostic at the line on which a node was written.
func (out *Output) Diagnostic(n *Node, code, message string) changelog.Diagnostic {
	return changelog.Diagnostic{File: out.Name, Line: out.Blocks[out.BlockOf(n)].Line, Code: code, Message: message}
}

// readsRight reports whether a node starts a block, which means what the node is to mean.
func (out *Output) readsRight(n *Node) bool {
	first := out.blockAt(out.spans[n].start)
	if first < 0 {
		return false
	}
	// Whether a bullet heads a group or has sub-bullets depends on how many there are. Readers see no difference.
	isInGroup := n.Parent.IsBullet() && first == out.BlockOf(n.Parent)
	if out.Blocks[first].Start != out.spans[n].start && !isInGroup {
		return false
	}
	i := out.BlockOf(n)
	switch {
	case n.Conflict != nil:
		return true
	case n.Role == Release:
		return out.ReleaseOf(i) == i
	case n.Role != Entry:
		return true
	}
	return out.is(n.Release(), out.ReleaseOf(i)) && out.is(enclosingHeading(n.Parent), out.headingAbove(i))
}

// IsBullet reports whether a node is a list item.
func (n *Node) IsBullet() bool { return n.Kind() == block.Item }

// is reports whether a block is a node's. No block is that of nil, the root or the footer.
func (out *Output) is(n *Node, i int) bool {
	if n == nil || n.Role <= Footer {
		return i == changelog.None
	}
	return out.BlockOf(n) == i
}

// headingAbove returns the closest heading or release that a block stands under, or None.
func (out *Output) headingAbove(i int) int {
	home := out.Home(i)
	for home != changelog.None && out.Blocks[home].Kind != block.Heading && out.ReleaseOf(home) != home {
		home = out.Home(home)
	}
	return home
}

// Rewrite writes the draft as the next state of the document that it was made of. It also verifies
// that every note of the document is still a note, and that the blocks which no edit moved are in their old order.
func (d *Draft) Rewrite(doc *rewrite.Document) (*rewrite.Document, *Output, error) {
	out, err := d.write(changelog.Parse)
	if err != nil {
		return nil, nil, err
	}
	refuse := func(i int, cause string) error {
		fault := doc.Diagnostic(i, changelog.CodeLeft, "nothing was changed, because "+cause)
		return changelog.Failure(changelog.ErrUnsupported, fault.String())
	}
	was := slices.Repeat([]int{changelog.None}, len(out.Blocks))
	isKept, last := make([]bool, len(doc.Blocks)), changelog.None
	for n := range d.Root.All() {
		if !n.isOriginal {
			continue
		}
		i := out.BlockOf(n)
		if was[i] == changelog.None {
			was[i] = n.Index
		}
		isKept[n.Index] = out.IsNote(i) || n.Parent.IsBullet()
		if n.hasMoved() {
			continue
		}
		if n.Index < last {
			return nil, nil, refuse(n.Index, "this block would lose its place")
		}
		last = n.Index
	}
	for i := range doc.Notes {
		if note := &doc.Notes[i]; !isKept[note.Block] && !dialect.Invites(doc.Body(note.Block)) {
			return nil, nil, refuse(note.Block, "this note would be lost")
		}
	}
	return doc.Adopt(out.Changelog, was), out, nil
}

func (n *Node) hasMoved() bool { return n.isMoved || n.Parent != nil && n.Parent.hasMoved() }
