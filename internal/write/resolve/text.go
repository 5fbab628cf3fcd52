package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/draft"
)

// write returns the node that a unit becomes, without its children.
func (m *merger) write(u *unit) *draft.Node {
	was, our, their := u.in[base], u.in[ours], u.in[theirs]
	switch {
	case u.isDisputed && our != nil:
		return m.withChunks(our, []diff.Chunk{{Ours: m.lines(our.Text)}})
	case u.isDisputed:
		return m.withChunks(their, []diff.Chunk{{Theirs: m.lines(their.Text)}})
	case u.text != "":
		return u.node().With(u.text)
	case our == nil || their == nil || our.Text == their.Text:
		return u.node().With(u.node().Text)
	}
	if n := m.winner(was, our, their); n != nil {
		return n.With(n.Text)
	}
	if was == nil && our.Role == draft.Entry && gathersChanges(our) && gathersChanges(their) && m.depth < deepestList {
		head, ourList := splitAtSubBullets(our)
		_, theirList := splitAtSubBullets(their)
		lists := m.mergeLists([sides]string{ours: ourList, theirs: theirList})
		return m.withChunks(our, append([]diff.Chunk{diff.Agreed(head)}, lists...))
	}
	if was == nil {
		return m.withChunks(our, diff.Conflict(m.lines(our.Text), m.lines(their.Text)))
	}
	return m.withChunks(our, m.mergeText(was, our, their))
}

// winner returns the version of two different ones that can stand for both, or nil.
// A change of the bullet or of the indentation yields to one of the words.
func (m *merger) winner(was, our, their *draft.Node) *draft.Node {
	switch {
	case was != nil && was.Text == our.Text:
		return their
	case was != nil && was.Text == their.Text, saySame(our, their):
		return our
	case was != nil && saySame(was, our):
		return their
	case was != nil && saySame(was, their):
		return our
	case was == nil && !our.IsContainer() && words(our) == words(their):
		return our
	case was != nil && was.Role == draft.Definition:
		return m.laterLink(was, our, their)
	case was != nil:
		return nil
	case our.Role == draft.Section && our.IsTitled() && our.Index+their.Index > 0:
		return m.usualTitle(our, their)
	case our.IsPending():
		return m.plannedHeading(our, their)
	}
	return nil
}

// laterLink chooses between two links of Unreleased that count from the release which each side has made.
// It returns nil if they differ in more, or if a person has to choose between those releases.
func (m *merger) laterLink(was, our, their *draft.Node) *draft.Node {
	countsFromNewest := func(link *draft.Node, s side) bool {
		start, newest := dialect.CompareStart(link.Text), m.newest[s]
		return newest != nil && m.unitOf[newest].rivalOf == base && strings.HasSuffix(start, newest.WrittenVersion()) &&
			strings.Replace(link.Text, start, dialect.CompareStart(was.Text), 1) == was.Text
	}
	switch {
	case !countsFromNewest(our, ours) || !countsFromNewest(their, theirs):
		return nil
	case compareReleases(m.newest[ours], m.newest[theirs]) < 0:
		return their
	}
	return our
}

// saySame reports whether two nodes differ only in their bullet and its indentation, or in the spaces that end a line.
func saySame(a, b *draft.Node) bool {
	lines := func(n *draft.Node) []string {
		if n.IsBullet() {
			return diff.Lines(n.Body())
		}
		return diff.Lines(n.Text)
	}
	return slices.EqualFunc(lines(a), lines(b), func(x, y string) bool { return source.TrimEnd(x) == source.TrimEnd(y) })
}

// usualTitle chooses between two headings that mean the same: the one that the base has, or else the shorter.
func (m *merger) usualTitle(our, their *draft.Node) *draft.Node {
	isKnown := func(n *draft.Node) bool { return m.baseTitles().Has(n.Text) }
	if isKnown(our) == isKnown(their) && cmp.Or(len(our.Text)-len(their.Text), cmp.Compare(our.Text, their.Text)) > 0 {
		return their
	}
	if isKnown(their) && !isKnown(our) {
		return their
	}
	return our
}

// plannedHeading chooses between two new headings for unreleased work. The notes of both need the higher version.
func (m *merger) plannedHeading(our, their *draft.Node) *draft.Node {
	ourNumber, theirNumber := our.WrittenVersion(), their.WrittenVersion()
	switch {
	case theirNumber == "" || theirNumber == ourNumber:
		return our
	case ourNumber == "":
		return their
	}
	a, _ := version.Parse(ourNumber)
	b, _ := version.Parse(theirNumber)
	if version.Compare(a, b) < 0 {
		our, theirNumber = their, ourNumber
	}
	m.report(our.Text, changelog.CodeRemoved, "kept this heading for both sides' notes, though one planned "+theirNumber)
	return our
}

func (m *merger) lines(text string) string { return text + m.newline }

// withChunks returns a node like another for merged lines, which may hold conflicts.
func (m *merger) withChunks(like *draft.Node, chunks []diff.Chunk) *draft.Node {
	if diff.HasConflict(chunks) {
		n := like.With(like.Text)
		n.Conflict = chunks
		return n
	}
	text, _ := diff.Sides(chunks)
	return like.With(text[:source.BreakBefore(text, len(text))])
}

// mergeText merges a block that both sides have changed. The sub-bullets of a note are merged as a list of their own.
func (m *merger) mergeText(was, our, their *draft.Node) []diff.Chunk {
	var heads, lists [sides]string
	for s, n := range [...]*draft.Node{was, our, their} {
		heads[s], lists[s] = splitAtSubBullets(n)
	}
	if lists == [sides]string{} || m.depth == deepestList {
		return diff.Merge(m.lines(was.Text), m.lines(our.Text), m.lines(their.Text))
	}
	return append(diff.Merge(heads[base], heads[ours], heads[theirs]), m.mergeLists(lists)...)
}
