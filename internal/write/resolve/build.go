package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/draft"
)

// build returns the draft of the merged file.
func (m *merger) build() *draft.Draft {
	was, our, their := m.drafts[base], m.drafts[ours], m.drafts[theirs]
	m.carryTitles()
	m.buildUnit(m.root)
	d := *our
	if len(our.Log.Blocks) == 0 {
		d = *their
	}
	d.Root, d.Gap = m.root.out, m.gap
	d.Opening, _ = diff.Pick(was.Opening, d.Opening, their.Opening)
	d.Closing, _ = diff.Pick(was.Closing, d.Closing, their.Closing)
	if len(d.Root.Children) == 1 && len(d.Root.Children[0].Children) == 0 { // Only the empty footer is left.
		d.Opening, d.Closing = "", ""
	}
	m.markRivals(&d)
	return &d
}

// carryTitles lets a section's new title follow its notes into the release that the other side has made of them.
func (m *merger) carryTitles() {
	for was := range m.drafts[base].Root.All() {
		u := m.unitOf[was]
		s := u.onlySide()
		if was.Role != draft.Section || s == base || u.in[s].Text == was.Text {
			continue
		}
		for _, child := range was.Children {
			if is := m.unitOf[child].in[s.other()]; is != nil && is.Parent.Text == was.Text {
				m.unitOf[is.Parent].text = u.in[s].Text
				u.in[base] = u.in[s] // The change is accounted for, so the old heading may go.
			}
		}
	}
}

// buildUnit sets the node of a unit that stays, with all that stays under it.
func (m *merger) buildUnit(u *unit) {
	var children []*draft.Node
	if u.node().IsContainer() {
		u.children = slices.DeleteFunc(u.children, func(child *unit) bool {
			m.buildUnit(child)
			return child.out == nil
		})
		m.dropFalsePlaceholders(u)
		if !m.stays(u) {
			return
		}
		var above *unit
		for _, child := range m.inOrder(u) {
			m.fitBullet(child, above)
			children, above = append(withTableHead(children, child), child.out), child
		}
		children = withDetailsEnd(children, u)
	}
	u.out = m.write(u)
	if m.plansWhatIsOut(u) {
		u.out = draft.UnreleasedLike(u.node())
	}
	u.out.Append(children...)
	m.unitOf[u.out] = u
}

// withTableHead appends the head of a row's table, if the other side has taken that away with the other rows.
func withTableHead(above []*draft.Node, u *unit) []*draft.Node {
	isInTable := func(n *draft.Node) bool { return n.Kind() == block.Row || n.Kind() == block.TableHead }
	if u.out.Kind() != block.Row || len(above) > 0 && isInTable(above[len(above)-1]) {
		return above
	}
	head := u.node()
	for head.Kind() == block.Row {
		head, _ = head.Above()
	}
	return append(above, head.With(head.Text))
}

// withDetailsEnd appends the tag that closes a <details> block, if the other side has taken that away.
func withDetailsEnd(children []*draft.Node, u *unit) []*draft.Node {
	isEnd := func(n *draft.Node) bool { return n.Kind() == block.DetailsEnd }
	own := u.node().Children
	if len(own) == 0 || !isEnd(own[len(own)-1]) || slices.ContainsFunc(children, isEnd) {
		return children
	}
	return append(children, own[len(own)-1].With(own[len(own)-1].Text))
}

// stays reports whether a heading stays, once it is known what stays under it.
func (m *merger) stays(u *unit) bool {
	n, was, s := u.node(), u.in[base], u.onlySide()
	switch {
	case len(u.children) > 0, n.Role <= draft.Footer:
		return true
	case was != nil && s != base: // The other side has removed it.
		isChanged := !saySame(n, was)
		u.isDisputed = isChanged && !n.IsPending()
		return isChanged
	case n.Role == draft.Release && (was != nil || !n.IsPending()):
		return true
	}
	// A heading that only the merge has emptied goes.
	isEmpty := func(version *draft.Node) bool { return version != nil && !version.Holds(draft.Entry) }
	return isEmpty(u.in[ours]) || isEmpty(u.in[theirs])
}

// plansWhatIsOut finds the heading "1.4.0 (unreleased)" that has come back for a note, though 1.4.0 is now out.
func (m *merger) plansWhatIsOut(u *unit) bool {
	s := u.onlySide()
	if s == base || m.cuts[s.other()][u] == nil {
		return false
	}
	return u.node().Plans(m.cuts[s.other()][u].node().Section().Release.Number)
}

// dropFalsePlaceholders removes a "None" beside entries, unless a side had it beside entries too.
func (m *merger) dropFalsePlaceholders(u *unit) {
	holdsEntry := func(child *unit) bool { return child.out.Role == draft.Entry || child.out.Holds(draft.Entry) }
	isPlaceholder := func(child *unit) bool { return child.out.Role == draft.Placeholder }
	if !slices.ContainsFunc(u.children, isPlaceholder) || !slices.ContainsFunc(u.children, holdsEntry) {
		return
	}
	wasAlone := [sides]bool{}
	for _, s := range bothSides {
		wasAlone[s] = u.in[s] != nil && !u.in[s].Holds(draft.Entry)
	}
	u.children = slices.DeleteFunc(u.children, func(child *unit) bool {
		wasTrue := (child.in[ours] == nil || wasAlone[ours]) && (child.in[theirs] == nil || wasAlone[theirs])
		if isPlaceholder(child) && wasTrue {
			child.out = nil
		}
		return child.out == nil
	})
}

// fitBullet gives an item the bullet of the one above it, if it would otherwise become
// a sub-bullet, or if the other side has changed the bullets of their list.
func (m *merger) fitBullet(u, above *unit) {
	if above == nil || u.out.Role != draft.Entry || !u.out.IsBullet() || !above.out.IsBullet() || above.out.IsContainer() {
		return
	}
	own, _ := u.out.Bullet()
	bullet, column := above.out.Bullet()
	if own == bullet || u.out.Conflict != nil {
		return
	}
	indent, _ := source.Indent(own, 0, 0)
	hadOwn := false
	if s := u.onlySide(); s != base && above.in[s] != nil {
		was, _ := above.in[s].Bullet()
		hadOwn = was == own && !strings.ContainsAny(own, "0123456789")
	}
	if _, wereNeighbours := m.gapOf(above, u); hadOwn || indent >= column && !wereNeighbours {
		u.out.Rebullet(bullet, m.newline)
	}
}

func (m *merger) gap(above, below *draft.Node) (string, bool) {
	return m.gapOf(m.unitOf[above], m.unitOf[below])
}

// gapOf merges the white space between two units, if they were neighbours on a side.
func (m *merger) gapOf(above, below *unit) (string, bool) {
	if above == nil || below == nil {
		return "", false
	}
	var gaps [sides]string
	for s, n := range below.in {
		if n == nil {
			continue
		}
		if neighbour, gap := n.Above(); neighbour != nil && neighbour == above.in[s] {
			gaps[s] = gap
		}
	}
	if gaps[ours] == "" || gaps[theirs] == "" {
		return gaps[ours] + gaps[theirs], gaps[ours] != gaps[theirs]
	}
	gap, _ := diff.Pick(gaps[base], gaps[ours], gaps[theirs])
	return gap, true
}

// markRivals makes one conflict of the different releases that the sides have made of the same notes.
func (m *merger) markRivals(d *draft.Draft) {
	var texts [sides][]string
	var first *draft.Node
	d.Root.Children = slices.DeleteFunc(d.Root.Children, func(n *draft.Node) bool {
		s := m.unitOf[n].rivalOf
		if s == base {
			return false
		}
		var versions [sides]string
		versions[ours], versions[theirs] = diff.Sides(d.Chunks(n))
		texts[s] = append(texts[s], versions[s])
		first = cmp.Or(first, n)
		return n != first
	})
	if first != nil {
		first.Children = nil
		first.Conflict = diff.Conflict(strings.Join(texts[ours], d.Newline), strings.Join(texts[theirs], d.Newline))
	}
}
