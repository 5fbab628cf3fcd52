package resolve

import (
	"slices"

	"github.com/notefold/notefold/internal/decide/pairing"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/draft"
)

// joinAdded gives a unit to each node that the base lacks, and one unit to what both sides added.
func (m *merger) joinAdded() {
	m.joinChildren(m.root)
	_, our := m.untraced(ours, isContent)
	_, their := m.untraced(theirs, isContent)
	our, their = m.joinTexts(our, their)
	m.joinCopies(our, their)
	for _, s := range bothSides {
		for n := range m.drafts[s].Root.All() {
			if m.unitOf[n] == nil {
				m.newUnit(s, n)
			}
		}
	}
}

func (m *merger) joinPair(our, their *draft.Node) *unit {
	u := m.newUnit(ours, our)
	m.join(u, theirs, their)
	return u
}

// joinChildren joins what both sides added under one heading, and under the headings below it.
func (m *merger) joinChildren(u *unit) {
	if u.in[ours] == nil || u.in[theirs] == nil {
		return
	}
	if our := m.withoutUnit(u.in[ours].Children); len(our) > 0 {
		join := func(a, b *draft.Node) {
			if m.haveOneOwner(a, b) {
				m.joinPair(a, b)
			}
		}
		pairSiblings(our, m.withoutUnit(u.in[theirs].Children), join)
		pairBy(headKey, m.withoutUnit(our), m.withoutUnit(u.in[theirs].Children), join)
	}
	for _, n := range u.in[ours].Children {
		if n.IsContainer() && m.unitOf[n] != nil {
			m.joinChildren(m.unitOf[n])
		}
	}
}

// haveOneOwner reports whether two equal nodes speak of the same: code of the note above it, a release of its product.
func (m *merger) haveOneOwner(a, b *draft.Node) bool {
	aboveA, _ := a.Above()
	aboveB, _ := b.Above()
	if a.IsCode() && aboveA != nil && aboveB != nil && aboveA.IsBullet() && aboveB.IsBullet() {
		return words(aboveA) == words(aboveB)
	}
	return a.Product == "" || b.Product == "" || changelog.SameProduct(a.Product, b.Product)
}

// joinTexts joins the definitions of one label, and a text that one side has released and the other has not.
func (m *merger) joinTexts(our, their []*draft.Node) (restOurs, restTheirs []*draft.Node) {
	keyOf := func(n *draft.Node) key {
		k := textKey(n)
		if n.Role != draft.Definition {
			k.text = pathOf(n) + k.text
		}
		return k
	}
	pairBy(keyOf, our, their, func(a, b *draft.Node) {
		if a.Role == draft.Definition || m.oneHasShipped(a, b) {
			m.joinPair(a, b)
		}
	})
	return m.withoutUnit(our), m.withoutUnit(their)
}

// oneHasShipped reports whether one of two equal notes is in a release, which the other's Unreleased will follow.
// A backport to an older line is not: those who upgrade on the newer line still have to be told.
func (m *merger) oneHasShipped(our, their *draft.Node) bool {
	if our.Release() == nil || their.Release() == nil || isOut(our) == isOut(their) {
		return false
	}
	shipped, planned, s := our.Release(), their.Release(), theirs
	if isOut(their) {
		shipped, planned, s = planned, shipped, ours
	}
	isBackport := m.newest[s] != nil && m.newest[s].Product == shipped.Product && compareReleases(m.newest[s], shipped) > 0
	return !isBackport && (planned.Product == "" || changelog.SameProduct(planned.Product, shipped.Product))
}

// isOut reports whether a node stands in a release that is out.
func isOut(n *draft.Node) bool { return n.Release() != nil && !n.Release().IsPending() }

// joinCopies joins the notes of the two sides that tell of one change. The joined note cites what both did.
func (m *merger) joinCopies(our, their []*draft.Node) {
	isOther := func(n *draft.Node) bool { return n.Note() == nil || !n.IsBullet() }
	our, their = slices.DeleteFunc(our, isOther), slices.DeleteFunc(their, isOther)
	if len(our) == 0 || len(their) == 0 {
		return
	}
	nodes := slices.Concat(our, their)
	notes := make([]*changelog.Note, len(nodes))
	for i, n := range nodes {
		notes[i] = n.Note()
	}
	for _, g := range pairing.Copies(notes) {
		members := slices.Sorted(slices.Values(append(g.Dropped, g.Place)))
		firstOfTheirs, _ := slices.BinarySearch(members, len(our))
		if firstOfTheirs == 0 || firstOfTheirs == len(members) {
			continue
		}
		a, b := nodes[members[0]], nodes[members[firstOfTheirs]]
		wording, other := a, b
		if isOut(b) && !isOut(a) {
			wording, other = b, a
		}
		if pairing.SaysMore(g) && nodes[g.Wording] != wording {
			wording, other = other, wording
		}
		if m.mayBeOneNote(a, b) && (!pairing.SaysMore(g) || nodes[g.Wording] == wording) {
			definitions := wording.Log.Definitions
			u := m.joinPair(a, b)
			u.text = wording.WithCitations(definitions, other.Citations(other.Log.Definitions))
			m.report(u.text, changelog.CodeChanged, "both sides added this change, which now stands once")
		}
	}
}

// mayBeOneNote reports whether the releases of two notes with the same words let them be one. In two releases that
// are out they are a backport. Beside a released note, one with another reference is more work of the same sort.
func (m *merger) mayBeOneNote(a, b *draft.Node) bool {
	if a.Release() == nil || b.Release() == nil {
		return a.Release() == b.Release()
	}
	if release := m.unitOf[a.Release()]; release != nil && release == m.unitOf[b.Release()] {
		return true
	}
	x, y := a.Note(), b.Note()
	return m.oneHasShipped(a, b) && (pairing.SharesReference(x, y) || !pairing.Cites(x) || !pairing.Cites(y))
}
