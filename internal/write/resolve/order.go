package resolve

import (
	"slices"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/write/draft"
)

// inOrder returns the children of a unit, each where its side put it. Where both sides put something, ours come first.
func (m *merger) inOrder(u *unit) []*unit {
	if len(u.children) <= 1 {
		return u.children
	}
	var lists [sides][]*unit
	for s, n := range u.in {
		lists[s] = m.staying(u, n)
	}
	if len(lists[ours]) == len(u.children) && slices.Equal(lists[ours], lists[theirs]) {
		return lists[ours]
	}
	// A unit that one side has moved stands where that side has it.
	ourMoves, theirMoves := moved(lists[base], lists[ours]), moved(lists[base], lists[theirs])
	our := slices.DeleteFunc(lists[ours], func(child *unit) bool { return theirMoves[child] && !ourMoves[child] })
	their := slices.DeleteFunc(lists[theirs], func(child *unit) bool {
		isOursToo := child.in[base] == nil && child.in[ours] != nil && child.in[ours].Parent == u.in[ours]
		return ourMoves[child] || isOursToo && u.in[base] != nil && child.out.Role == draft.Entry
	})

	isOurs, isListed := setOf(our), setOf(slices.Concat(our, their))
	for _, child := range u.children {
		if !isListed[child] { // It came from another release.
			their = append(their, child)
		}
	}
	var merged []*unit
	var done diff.Pair
	for _, p := range append(diff.Common(our, their), diff.Pair{A: len(our), B: len(their)}) {
		onlyTheirs := slices.DeleteFunc(their[done.B:p.B], func(child *unit) bool { return isOurs[child] })
		merged = m.interleave(merged, our[done.A:p.A], onlyTheirs)
		if p.A < len(our) {
			merged = append(merged, our[p.A])
		}
		done = diff.Pair{A: p.A + 1, B: p.B + 1}
	}
	return headingsLast(merged)
}

// staying returns the children that a unit has in one version, and keeps.
func (m *merger) staying(u *unit, version *draft.Node) []*unit {
	if version == nil {
		return nil
	}
	var list []*unit
	for _, n := range version.Children {
		if child := m.unitOf[n]; child.parent == u && child.out != nil {
			list = append(list, child)
		}
	}
	return list
}

func setOf(list []*unit) map[*unit]bool {
	set := make(map[*unit]bool, len(list))
	for _, u := range list {
		set[u] = true
	}
	return set
}

// moved returns the fewest units that a side must have moved to get its order from that of the base.
func moved(was, is []*unit) map[*unit]bool {
	wasThere, moves := setOf(was), map[*unit]bool{}
	for _, u := range is {
		if wasThere[u] {
			moves[u] = true
		}
	}
	for _, p := range diff.Common(was, is) {
		delete(moves, is[p.B])
	}
	return moves
}

// interleave appends what both sides put in one place. Each side's order stays.
func (m *merger) interleave(merged, our, their []*unit) []*unit {
	for len(our) > 0 && len(their) > 0 {
		if m.comesFirst(their[0].node(), our[0].node()) {
			merged, their = append(merged, their[0]), their[1:]
		} else {
			merged, our = append(merged, our[0]), our[1:]
		}
	}
	return append(append(merged, our...), their...)
}

// ranks orders what a heading holds. A list stays in one piece, above what closes it.
var ranks = [...]int{
	draft.Entry: 1, draft.Prose: 1, draft.Placeholder: 1, draft.Invitation: 2, draft.Definition: 3,
	draft.Section: 4, draft.Release: 5, draft.Footer: 6,
}

// rank is 0 for a paragraph that opens a section, since it speaks of all that follows.
func rank(n *draft.Node) int {
	if (n.Role == draft.Prose || n.Role == draft.Invitation) && !n.IsBullet() && n.Parent.Children[0] == n {
		return 0
	}
	return ranks[n.Role]
}

// comesFirst reports whether a node has a reason to stand above another.
func (m *merger) comesFirst(a, b *draft.Node) bool {
	switch {
	case rank(a) != rank(b):
		return rank(a) < rank(b)
	case a.IsCode(): // It stays with the note that it follows.
		return b.Role == draft.Entry
	case a.Role == draft.Release && m.drafts[ours].OldestFirst:
		return compareReleases(a, b) < 0
	case a.Role == draft.Release:
		return compareReleases(a, b) > 0
	case a.Role == draft.Section: // A heading would take in a label that came below it.
		isLabel := func(n *draft.Node) bool { return n.Kind() != block.Heading }
		return isLabel(a) && !isLabel(b) || isLabel(a) == isLabel(b) && m.baseTitles().Votes(a.Title(), b.Title()) > 0
	}
	return false
}

func (m *merger) baseTitles() *draft.Titles {
	if m.titles == nil {
		planned, past := m.drafts[base].Releases()
		m.titles = draft.LearnTitles(slices.Concat(planned, past))
	}
	return m.titles
}

// headingsLast moves the entries that would follow a heading of their own release, and so fall under it, above it.
func headingsLast(list []*unit) []*unit {
	first := slices.IndexFunc(list, func(u *unit) bool {
		return u.node().Role == draft.Section && u.node().Kind() == block.Heading
	})
	if first < 0 || list[first].parent.parent == nil {
		return list
	}
	var loose, sections []*unit
	for _, u := range list[first:] {
		if u.node().IsContainer() {
			sections = append(sections, u)
		} else {
			loose = append(loose, u)
		}
	}
	return slices.Concat(list[:first], loose, sections)
}
