// Package draft writes a changelog whose blocks may be new, or come from several files.
//
// A plan of package rewrite drops, replaces and moves the blocks that one file has. The edits that make headings,
// and the merge of three versions, arrange the model's blocks as a tree of [Node]s instead. When it is written:
//
//   - Blocks that were neighbours keep the white space between them, so an unchanged draft gives the same bytes.
//   - New neighbours are spaced as the file spaces blocks of their shapes (spacing.go).
//   - The output is read again. Unless each node is a block of it, and each entry stands under the release and
//     the heading that the tree gave it, there is no output (verify.go).
//
// [Draft.Rewrite] hands the output to package rewrite, which mends counts and links and restores the encoding.
package draft

import (
	"maps"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
)

// A Draft is a changelog's blocks as a tree that may be changed.
type Draft struct {
	Log *changelog.Changelog
	// Root has what stands outside the releases, the releases, and last the Footer.
	Root, Footer *Node
	// Opening and Closing are the white space before the first block and after the last.
	Opening, Closing string
	Newline          string
	// OldestFirst is set if the releases run from the oldest to the newest.
	OldestFirst bool
	// Gap, if set, may give the white space between two nodes before the file's habits are asked.
	Gap func(above, below *Node) (string, bool)

	usualGaps map[[2]shape][]string
}

// Editable returns an error if a changelog is not Markdown, or has conflict markers.
func Editable(log *changelog.Changelog) error {
	for _, d := range log.Diagnostics {
		switch d.Code {
		case changelog.CodeUnsupported:
			return changelog.Failure(changelog.ErrUnsupported, d.String())
		case changelog.CodeConflict:
			return changelog.UnresolvedConflict(d)
		}
	}
	return nil
}

// Of returns the draft that is written as the changelog's own text.
func Of(log *changelog.Changelog) *Draft { return of(log, labelsOf(log, changelog.LabelOpener), nil) }

// OfVersions returns the drafts of several versions of one file, in which one text has one role. A paragraph that
// introduces a list in any of them opens a section in all, even where its list is gone. A bullet that is
// a note with sub-bullets in any of them is one in all, even where it has enough of them to be their heading.
func OfVersions(logs []*changelog.Changelog) []*Draft {
	labels := map[string]bool{}
	for _, log := range logs {
		maps.Copy(labels, labelsOf(log, changelog.LabelOpener, changelog.IntroOpener))
	}
	drafts, whole := make([]*Draft, len(logs)), headsOfNotes(logs)
	for i, log := range logs {
		drafts[i] = of(log, labels, whole)
	}
	return drafts
}

func of(log *changelog.Changelog, labels, whole map[string]bool) *Draft {
	d := &Draft{
		Log: log, Root: &Node{Role: Root}, Footer: &Node{Role: Footer},
		Newline: source.Newline(log.Text, 0), usualGaps: map[[2]shape][]string{},
	}
	if len(log.Blocks) == 0 {
		d.Opening, d.Closing = log.Text[:len(log.Text)-len(strings.TrimPrefix(log.Text, source.BOM))], d.Newline
	} else {
		d.Closing = log.Text[log.Blocks[len(log.Blocks)-1].End:]
		b := builder{Draft: d, nodes: map[*changelog.Section]*Node{}, labels: labels, whole: whole}
		b.build()
		d.nameProducts()
	}
	d.Root.Append(d.Footer)
	d.Footer.isMoved = false
	return d
}

// A builder makes the nodes of a draft.
type builder struct {
	*Draft
	nodes  map[*changelog.Section]*Node // The node that takes the blocks of each section.
	labels map[string]bool
	whole  map[string]bool // The bullets that keep their sub-bullets in their text.
	last   *Node
	end    int // Where the last node ends.
}

func (b *builder) build() {
	log, footer := b.Log, footerStart(b.Log)
	nodes := make([]Node, len(log.Blocks))
	for i := 0; i < len(log.Blocks); i++ {
		start := log.Blocks[i].Start
		i += leadLength(log, i)
		n, s := &nodes[i], log.SectionOf(i)
		*n = Node{Role: b.roleOf(i), Text: log.Text[start:log.Blocks[i].End], Log: log, Index: i, isOriginal: true}
		if n.Role == Section && log.Blocks[i].Kind == block.Item && b.whole[log.Title(log.Blocks[i])] {
			s, i = s.Parent, lastSubBullet(log, i)
			n.Role, n.end = Entry, log.Blocks[i].End
			n.Text = log.Text[start:n.end]
		}
		switch {
		case i >= footer:
			b.Footer.Append(n)
		case !n.IsContainer():
			b.stillOpen(b.host(s)).Append(n)
		default:
			b.stillOpen(b.parentOf(i)).Append(n)
			b.nodes[s] = n
		}
		n.isMoved = false
		b.link(n, start)
	}
}

// link records how a node that starts at an offset is spaced.
func (b *builder) link(n *Node, start int) {
	n.shape.kind = n.Source().Kind
	if n.IsContainer() {
		n.shape.opens, n.shape.isTopmost = n.Role, n.Role == Section && n.Parent == b.Root
	}
	n.above, n.gap = b.last, b.Log.Text[b.end:start]
	if b.last == nil {
		b.Opening = n.gap
	} else {
		b.last.below = n
		b.learnGap(b.last, n)
	}
	b.last, b.end = n, n.Source().End
}

// stillOpen returns a node, or else the closest one above it, to which a block can be added in the order of the file.
// An empty label ends the sections before it, though the model has them go on.
func (b *builder) stillOpen(n *Node) *Node {
	open := n
	for ; n.Parent != nil; n = n.Parent {
		if n.Parent.Children[len(n.Parent.Children)-1] != n {
			open = n.Parent
		}
	}
	return open
}

// parentOf returns the node above the section that block i opens. An empty label ends at the next label or heading.
func (b *builder) parentOf(i int) *Node {
	s := b.Log.SectionOf(i)
	switch {
	case !b.Log.Opens(i) || s.Opener == changelog.WallOpener:
		return enclosingHeading(b.host(s))
	case s.Level <= changelog.LabelLevel && s.Parent != nil && s.Parent.Opener != changelog.DetailsOpener:
		return enclosingHeading(b.host(s.Parent))
	}
	return b.host(s.Parent)
}

// host returns the node that takes the blocks of a section.
func (b *builder) host(s *changelog.Section) *Node {
	for ; s != nil; s = s.Parent {
		if n := b.nodes[s]; n != nil {
			return n
		}
	}
	return b.Root
}

// enclosingHeading returns the closest heading or release that a node is, or stands under, or else the root.
func enclosingHeading(n *Node) *Node {
	for n.Role == Section && n.Kind() != block.Heading {
		n = n.Parent
	}
	return n
}

func (b *builder) roleOf(i int) Role {
	log, kind := b.Log, b.Log.Blocks[i].Kind
	isText := kind == block.Item || kind == block.Paragraph
	switch {
	case log.ReleaseOf(i) == i:
		return Release
	case kind == block.Definition:
		return Definition
	case isText && dialect.Invites(log.Body(i)):
		return Invitation
	case isText && log.RoleOf(i) == changelog.PlaceholderRole:
		return Placeholder
	case isRemark(log, i):
		return Prose
	case log.Opens(i) && log.SectionOf(i).Opener != changelog.WallOpener, isText && b.isEmptyLabel(i):
		return Section
	case kind == block.Item, kind == block.Row:
		return Entry
	}
	return Prose
}

// isEmptyLabel finds a "**Fixes:**" that waits for its first note. To the model it is a label only above a list.
func (b *builder) isEmptyLabel(i int) bool {
	const longestKind = 40
	text := b.Log.Body(i)
	if b.Log.IsNote(i) || b.Log.SectionOf(i).Release == nil {
		return false
	}
	if next := i + 1; next < len(b.Log.Blocks) && b.Log.Blocks[next].Kind == block.Heading {
		if b.Log.Home(next) == b.Log.Home(i) { // It introduces the subsections below it.
			return false
		}
	}
	return b.labels[text] ||
		len(text) <= longestKind && !strings.ContainsAny(text, ".\n") && dialect.ReadSection(text).NamesKind()
}

// isRemark finds a sentence in italics, which the model takes for a label if a list happens to follow it.
func isRemark(log *changelog.Changelog, i int) bool {
	text := strings.TrimRight(log.Body(i), "*_")
	return log.Blocks[i].Kind == block.Paragraph && strings.TrimRight(text, ".!") != text
}

func labelsOf(log *changelog.Changelog, openers ...changelog.Opener) map[string]bool {
	labels := map[string]bool{}
	for _, s := range log.Sections {
		if slices.Contains(openers, s.Opener) && s.Parent != nil {
			labels[log.Body(log.FirstBlock(s))] = true
		}
	}
	return labels
}

// headsOfNotes returns the first lines of the bullets that are read as a heading in one place and as a note in another.
func headsOfNotes(logs []*changelog.Changelog) map[string]bool {
	heads, both := map[string]bool{}, map[string]bool{}
	for _, log := range logs {
		for _, s := range log.Sections {
			if s.Opener == changelog.BulletOpener {
				heads[log.Title(s.Blocks[0])] = true
			}
		}
	}
	for _, log := range logs {
		for i, item := range log.Blocks {
			if len(heads) > 0 && item.Nested && heads[log.Title(item)] && !log.Opens(i) {
				both[log.Title(item)] = true
			}
		}
	}
	return both
}

// lastSubBullet returns the last block that is nested in a bullet which serves as a heading.
func lastSubBullet(log *changelog.Changelog, head int) int {
	isBelow := func(i int) bool {
		for i > head {
			i = log.Home(i)
		}
		return i == head
	}
	last := head
	for last+1 < len(log.Blocks) && isBelow(last+1) {
		last++
	}
	return last
}

// leadLength returns the number of blocks from i on that belong to a release's heading below them: a rule, an anchor.
func leadLength(log *changelog.Changelog, i int) int {
	heading := i
	if log.Blocks[heading].Kind == block.Rule {
		heading++
	}
	if heading < len(log.Blocks) && log.Anchor(heading) != "" {
		heading++
	}
	if heading == len(log.Blocks) || log.ReleaseOf(heading) != heading {
		return 0
	}
	// The rule above the first release ends the preamble, whichever release comes first.
	if log.Blocks[i].Kind == block.Rule && log.Blocks[heading].Start == log.Releases[0].Heading.Start {
		return 0
	}
	return heading - i
}

// footerStart returns the first of the link definitions that close the file, or of the comments among them.
func footerStart(log *changelog.Changelog) int {
	start := len(log.Blocks)
	for start > 0 && log.IsLayout(start-1) && !log.MarksKeep(start-1) {
		start--
	}
	isDefinition := func(b block.Block) bool { return b.Kind == block.Definition }
	if !slices.ContainsFunc(log.Blocks[start:], isDefinition) {
		return len(log.Blocks)
	}
	return start
}
