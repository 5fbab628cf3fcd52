package resolve

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/notefold/notefold/internal/decide/pairing"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/draft"
)

// trace makes each node of a side a version of the unit that it was in the base, if it was one.
func (m *merger) trace(s side) {
	m.traceFrom(s, m.drafts[base].Root, m.drafts[s].Root)
	gone, fresh := m.untraced(s, isContent)
	gone, fresh = pairBy(textKey, gone, fresh, func(was, is *draft.Node) { m.join(m.unitOf[was], s, is) })
	m.traceRewordings(s, gone, fresh)
	m.traceRetitled(s)
}

// traceFrom joins a node to the base's, and then their children.
func (m *merger) traceFrom(s side, was, is *draft.Node) {
	m.join(m.unitOf[was], s, is)
	if len(was.Children) == 0 {
		return
	}
	gone := slices.DeleteFunc(slices.Clone(was.Children), func(n *draft.Node) bool { return m.unitOf[n].in[s] != nil })
	pairSiblings(gone, m.withoutUnit(is.Children), func(was, is *draft.Node) { m.traceFrom(s, was, is) })
}

func (m *merger) withoutUnit(nodes []*draft.Node) []*draft.Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *draft.Node) bool { return m.unitOf[n] != nil })
}

// isContent reports whether a node is the same wherever it stands. A placeholder speaks only of its own section.
func isContent(n *draft.Node) bool {
	return n.Role == draft.Entry || n.Role == draft.Prose || n.Role == draft.Definition
}

// untraced returns the base's nodes that a side seems to lack, and its own that seem new, if they pass a test.
func (m *merger) untraced(s side, passes func(*draft.Node) bool) (gone, fresh []*draft.Node) {
	for n := range m.drafts[base].Root.All() {
		if passes(n) && m.unitOf[n].in[s] == nil {
			gone = append(gone, n)
		}
	}
	for n := range m.drafts[s].Root.All() {
		if passes(n) && m.unitOf[n] == nil {
			fresh = append(fresh, n)
		}
	}
	return gone, fresh
}

func (m *merger) traceRewordings(s side, gone, fresh []*draft.Node) {
	if len(gone) == 0 || len(fresh) == 0 {
		return
	}
	slots := m.findSlots(s, gone, fresh)
	for _, role := range []draft.Role{draft.Entry, draft.Prose} {
		isOther := func(n *draft.Node) bool { return n.Role != role }
		before, after := slices.DeleteFunc(slices.Clone(gone), isOther), slices.DeleteFunc(slices.Clone(fresh), isOther)
		for _, p := range pairing.Reworded(wordings(before, slots), wordings(after, slots)) {
			m.join(m.unitOf[before[p.Before]], s, after[p.After])
		}
	}
	// A paragraph in the place of another has replaced it, whatever it says. Two such replacements must not both stay.
	inSlot := func(n *draft.Node) key {
		isTraced := m.unitOf[n] != nil && m.unitOf[n].in[s] != nil
		if n.Role != draft.Prose || slots[n] == 0 || isTraced {
			return key{}
		}
		return key{role: n.Role, text: strconv.Itoa(slots[n])}
	}
	pairBy(inSlot, gone, fresh, func(was, is *draft.Node) { m.join(m.unitOf[was], s, is) })
}

// findSlots gives one number to a node that is gone and a new one, if they stand equally far below the same unit.
func (m *merger) findSlots(s side, gone, fresh []*draft.Node) map[*draft.Node]int {
	type slot struct {
		above    *unit
		distance int
	}
	numbers, slots := map[slot]int{}, map[*draft.Node]int{}
	for _, nodes := range [][]*draft.Node{gone, fresh} {
		var last *draft.Node
		var at slot
		for _, n := range nodes {
			if above, _ := n.Above(); above == last && last != nil {
				at.distance++
			} else {
				at = slot{above: m.unitOf[above]}
			}
			last = n
			if at.above != nil && at.above.in[s] != nil || n.Index == 0 {
				numbers[at] = cmp.Or(numbers[at], len(numbers)+1)
				slots[n] = numbers[at]
			}
		}
	}
	return slots
}

func wordings(nodes []*draft.Node, slots map[*draft.Node]int) []pairing.Wording {
	list := make([]pairing.Wording, len(nodes))
	for i, n := range nodes {
		list[i] = pairing.Wording{Note: cmp.Or(n.Note(), &changelog.Note{Text: n.Text}), Slot: slots[n]}
	}
	return list
}

// traceRetitled joins a heading that is gone to the new one, in the same place, that has most of its entries.
// A section of another kind is no new title for it, and a release is none for Unreleased: there the notes have moved.
func (m *merger) traceRetitled(s side) {
	gone, _ := m.untraced(s, (*draft.Node).IsContainer)
	for _, was := range gone {
		parent := m.unitOf[was.Parent].in[s]
		if parent == nil || m.unitOf[was].in[s] != nil || was.IsPending() {
			continue
		}
		is := m.mainDestination(s, was, parent)
		if is == nil || m.unitOf[is] != nil || is.Role != was.Role || is.IsPending() {
			continue
		}
		if was.Role == draft.Release || was.Title().Kind == is.Title().Kind {
			m.traceFrom(s, was, is)
		}
	}
}

// mainDestination returns the child of a side's node that holds more than half of the entries of one in the base.
func (m *merger) mainDestination(s side, was, parent *draft.Node) *draft.Node {
	entries, counts := 0, map[*draft.Node]int{}
	for n := range was.All() {
		if n.Role != draft.Entry {
			continue
		}
		entries++
		is := m.unitOf[n].in[s]
		for is != nil && is.Parent != parent {
			is = is.Parent
		}
		counts[is]++
	}
	for is, count := range counts {
		if 2*count > entries {
			return is
		}
	}
	return nil
}
