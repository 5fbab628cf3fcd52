package resolve

import (
	"cmp"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/draft"
	"github.com/notefold/notefold/internal/write/heading"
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
	if was == nil {
		return m.withChunks(our, diff.Conflict(m.lines(our.Text), m.lines(their.Text)))
	}
	return m.withChunks(our, m.mergeText(was, our, their))
}

// winner returns the version of two different ones that can stand for both, or nil.
// A change of white space or of the bullet yields to one of the words.
func (m *merger) winner(was, our, their *draft.Node) *draft.Node {
	switch {
	case was != nil && was.Text == our.Text:
		return their
	case was != nil && was.Text == their.Text, words(our) == words(their):
		return our
	case was != nil && words(was) == words(our):
		return their
	case was != nil && words(was) == words(their):
		return our
	case was != nil:
		return nil
	case our.Role == draft.Section && our.IsTitled() && our.Index+their.Index > 0:
		return m.usualTitle(our, their)
	case our.IsPending():
		return m.plannedHeading(our, their)
	}
	return nil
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
	ourNumber := heading.WrittenVersion(our.Log, our.Section().Release)
	theirNumber := heading.WrittenVersion(their.Log, their.Section().Release)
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

// deepestList bounds how often the sub-bullets of a note are merged as notes, and so the time.
const deepestList = 4

// mergeText merges a block that both sides have changed. The sub-bullets of a note are merged as a list of their own.
func (m *merger) mergeText(was, our, their *draft.Node) []diff.Chunk {
	var heads, lists [sides]string
	for s, n := range [...]*draft.Node{was, our, their} {
		heads[s], lists[s] = m.splitAtSubBullets(n)
	}
	if lists == [sides]string{} || m.depth == deepestList {
		return diff.Merge(m.lines(was.Text), m.lines(our.Text), m.lines(their.Text))
	}
	return append(diff.Merge(heads[base], heads[ours], heads[theirs]), m.mergeLists(lists)...)
}

// splitAtSubBullets returns the lines of a node up to its first sub-bullet, and the rest, with any blank lines above it.
func (m *merger) splitAtSubBullets(n *draft.Node) (head, list string) {
	if b := n.Source(); n.IsBullet() && b.Nested {
		for _, child := range block.Children(n.Log.Text, b) {
			above := n.Log.Text[b.Start:child.Start]
			if child.Kind == block.Item && !markup.EndsInCode(source.TrimEnd(above[b.Body-b.Start:]), int(b.Column)) {
				_, next := source.LineEnd(above, len(source.TrimEnd(above)))
				return above[:next], m.lines(n.Text[next:])
			}
		}
	}
	return m.lines(n.Text), ""
}

// mergeLists merges three lists that stand within something larger.
func (m *merger) mergeLists(lists [sides]string) []diff.Chunk {
	if text, ok := diff.Pick(lists[base], lists[ours], lists[theirs]); ok {
		return []diff.Chunk{diff.Agreed(text)}
	}
	var logs [sides]*changelog.Changelog
	for s, list := range lists {
		logs[s] = changelog.Read("", list)
	}
	inner := newMerger(logs, Options{}, m.depth+1)
	d := inner.merge()
	if _, err := d.Write(); err != nil {
		return diff.Merge(lists[base], lists[ours], lists[theirs])
	}
	m.reports = append(m.reports, inner.reports...)
	return d.Chunks(d.Root)
}
