package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/draft"
)

// place gives a parent to every heading, and to every other unit that stays.
func (m *merger) place() {
	var content []*unit
	for _, s := range bothSides {
		m.findCuts(s)
		for n := range m.drafts[s].Root.All() {
			switch u := m.unitOf[n]; {
			case u.node() != n, u == m.root:
			case n.IsContainer():
				u.moveTo(m.unitOf[n.Parent])
			default:
				content = append(content, u)
			}
		}
	}
	used := m.labelsInNewText(content)
	for _, u := range content {
		switch s := u.onlySide(); {
		case u.in[base] == nil && s == base:
			u.moveTo(m.parentIn(u, preferred(u)))
		case u.in[base] == nil:
			m.placeAdded(u, s)
		case s == base:
			m.placeKept(u)
		default:
			m.placeRemoved(u, s, used)
		}
	}
}

func (u *unit) moveTo(parent *unit) { u.parent, parent.children = parent, append(parent.children, u) }

func (m *merger) parentIn(u *unit, s side) *unit { return m.unitOf[u.in[s].Parent] }

// releaseIn returns the release that a side has a unit in, or nil.
func (m *merger) releaseIn(u *unit, s side) *unit { return m.unitOf[u.in[s].Release()] }

// findCuts finds the release that a side has made of each Unreleased of the base: the newest of its new
// releases, if one of its entries is now in a new release, or none of them is left anywhere.
func (m *merger) findCuts(s side) {
	m.cuts[s] = map[*unit]*unit{}
	isNew := func(n *draft.Node) bool { return n != nil && isOut(n) && m.unitOf[n.Release()].in[base] == nil }
	planned, _ := m.drafts[base].Releases()
	for _, was := range planned {
		var made *draft.Node
		isEmptied := true
		for n := range was.All() {
			is := m.unitOf[n].in[s]
			isEmptied = isEmptied && (n.Role != draft.Entry || is == nil)
			if n.Role == draft.Entry && isNew(is) && (made == nil || compareReleases(is.Release(), made) > 0) {
				made = is.Release()
			}
		}
		if isEmptied && len(planned) == 1 && isNew(m.newest[s]) {
			made = m.newest[s]
		}
		if made != nil {
			m.cuts[s][m.unitOf[was]] = m.unitOf[made]
		}
	}
}

// compareReleases orders releases from the oldest to the newest. Those that are planned come last.
func compareReleases(a, b *draft.Node) int {
	numberOf := func(n *draft.Node) version.Version {
		if n.IsPending() {
			return version.Version{}
		}
		return n.Section().Release.Number
	}
	return version.Compare(numberOf(a), numberOf(b))
}

// preferred returns the side whose place counts for a unit that both added: that which has
// released it, or else filed it as more urgent, or under a heading at all. It does not matter which side is ours.
func preferred(u *unit) side {
	weight := func(n *draft.Node) int {
		urgency := n.Section().Context().Kind.Urgency()
		if isOut(n) {
			return len(dialect.Kinds) + 1 + urgency
		}
		return urgency
	}
	our, their := u.in[ours], u.in[theirs]
	if cmp.Or(cmp.Compare(weight(our), weight(their)), cmp.Compare(pathOf(our), pathOf(their))) < 0 {
		return theirs
	}
	return ours
}

// placeAdded places a unit that one side added. If the other has released the notes around it, it stays behind.
func (m *merger) placeAdded(u *unit, s side) {
	n, parent := u.in[s], m.parentIn(u, s)
	if release := m.releaseIn(u, s); n.Role == draft.Entry && isDatedBy(release, s.other()) {
		name := release.node().Section().Release.Version
		m.report(n.Text, changelog.CodeLeft, "check that "+name+" has this note: the other side has given it its date")
	}
	made := m.cuts[s.other()][m.releaseIn(u, s)]
	// A side that has the release itself knew of it, and chose.
	if made == nil || made.in[s] != nil || !isContent(n) {
		u.moveTo(parent)
		return
	}
	name := made.node().Section().Release.Version
	if m.opts.JoinRelease {
		u.moveTo(m.mirror(parent, made))
	} else {
		u.moveTo(parent)
	}
	switch {
	case n.Role != draft.Entry:
	case m.opts.JoinRelease:
		m.report(n.Text, changelog.CodeMoved, "put into "+name+", which the other side has released: "+summary(n))
	default:
		m.reportKeptOut(n.Text, made, summary(n))
	}
}

// isDatedBy reports whether only one side has dated a release. Some projects release so, with no Unreleased.
func isDatedBy(release *unit, s side) bool {
	if release == nil || slices.Contains(release.in[:], nil) {
		return false
	}
	dateIn := func(s side) string { return release.in[s].Section().Release.Date }
	return dateIn(s) != "" && dateIn(base)+dateIn(s.other()) == ""
}

func (m *merger) reportKeptOut(text string, release *unit, what string) {
	name := release.node().Section().Release.Version
	m.report(text, changelog.CodeLate, "kept out of "+name+", which the other side has released: "+what)
}

// summary returns the opening words of an entry.
func summary(n *draft.Node) string {
	const longest = 60
	text := n.Text
	if note := n.Note(); note != nil {
		text = note.Text
	}
	runes := []rune(strings.Join(strings.Fields(markup.Plain(text)), " "))
	if len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return string(runes)
}

// mirror returns the section of a release that has the titles which a section has in another. It makes one if need be.
func (m *merger) mirror(section, release *unit) *unit {
	if section.node().Role != draft.Section {
		return release
	}
	if section.parent == release {
		return section
	}
	if known := m.mirrors[[2]*unit{section, release}]; known != nil {
		return known
	}
	parent := m.mirror(section.parent, release)
	i := slices.IndexFunc(parent.children, func(u *unit) bool { return nameKey(u.node()) == nameKey(section.node()) })
	if i < 0 {
		i = len(parent.children)
		(&unit{in: [sides]*draft.Node{ours: section.node()}}).moveTo(parent)
	}
	m.mirrors[[2]*unit{section, release}] = parent.children[i]
	return parent.children[i]
}

// placeKept places a unit that all three versions have.
func (m *merger) placeKept(u *unit) {
	if parent, ok := diff.Pick(m.parentIn(u, base), m.parentIn(u, ours), m.parentIn(u, theirs)); ok {
		u.moveTo(parent)
		for _, s := range bothSides {
			m.keepOutSubBullets(u, s)
		}
		return
	}
	// One side may have released it, and the other filed it under another heading.
	our, their := m.releaseIn(u, ours), m.releaseIn(u, theirs)
	if release, ok := diff.Pick(m.releaseIn(u, base), our, their); ok && release != nil {
		for _, s := range bothSides {
			if pathOf(u.in[s.other()]) == pathOf(u.in[base]) {
				u.moveTo(m.mirror(m.parentIn(u, s), release))
				return
			}
		}
	}
	areRivals := m.isOwnRelease(our, ours) && m.isOwnRelease(their, theirs)
	if !areRivals && u.node().Role != draft.Entry {
		u.moveTo(m.parentIn(u, ours))
		return
	}
	twin := m.newUnit(theirs, u.in[theirs])
	u.in[base], u.in[theirs] = nil, nil
	u.moveTo(m.parentIn(u, ours))
	twin.moveTo(m.parentIn(twin, theirs))
	if areRivals {
		our.rivalOf, their.rivalOf = ours, theirs
	} else {
		u.isDisputed, twin.isDisputed = true, true
	}
}

// isOwnRelease reports whether a unit is a release that is out, and that only one side has.
func (m *merger) isOwnRelease(release *unit, s side) bool {
	return release != nil && release.in[base] == nil && release.onlySide() == s && isOut(release.in[s])
}

// placeRemoved places a unit that only side s has kept, if it has changed or moved it, or still needs it.
func (m *merger) placeRemoved(u *unit, s side, usedLabels [sides]map[string]bool) {
	n := u.in[s]
	isChanged, isMoved := !saySame(n, u.in[base]), m.parentIn(u, s) != m.parentIn(u, base)
	switch {
	case !isContent(n):
		return
	case isChanged, n.Role == draft.Entry && isMoved && m.isRefiled(u, s):
		u.isDisputed = true
	case n.Role != draft.Definition, !usedLabels[s][textKey(n).text]:
		return
	}
	u.moveTo(m.parentIn(u, s))
}

// isRefiled reports whether a side has put a unit into another release, or under other titles.
func (m *merger) isRefiled(u *unit, s side) bool {
	return m.releaseIn(u, s) != m.releaseIn(u, base) || pathOf(u.in[s]) != pathOf(u.in[base])
}

// labelsInNewText returns for each side the labels of the links in what it has added, changed or moved.
func (m *merger) labelsInNewText(content []*unit) (used [sides]map[string]bool) {
	for _, s := range bothSides {
		used[s] = map[string]bool{}
		for _, u := range content {
			n, was := u.in[s], u.in[base]
			if n == nil || n.Role == draft.Definition || was != nil && was.Text == n.Text && u.in[s.other()] != nil {
				continue
			}
			if was != nil && was.Text == n.Text && m.parentIn(u, s) == m.parentIn(u, base) {
				continue // The other side has removed it.
			}
			for _, opened := range strings.Split(n.Text, "[")[1:] {
				label, _, _ := strings.Cut(opened, "]")
				used[s][strings.ToLower(label)] = true
			}
		}
	}
	return used
}
