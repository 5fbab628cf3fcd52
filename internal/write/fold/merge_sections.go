package fold

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
)

// deepestHeading is the level of "######".
const deepestHeading = 6

// owner returns the closest tree that is no wrapper. It knows all the sections that mean something below it.
func (d *Tree) owner() *Tree {
	for d.parent != nil && isWrapper(d.Section) {
		d = d.parent
	}
	return d
}

// indexSub makes a subsection of d known to those that look for their counterpart.
func (m *Merger) indexSub(sub, d *Tree) {
	owner := d.owner()
	if !sub.NamesKind() && !isWrapper(sub.Section) {
		d.index.words[m.Doc.Words(sub.Blocks()...)] = true
	}
	if sub.Head == changelog.None || sub.opensWithSteps() {
		return
	}
	if title := titleOf(m.Doc, sub.Section); owner.index.byTitle[title] == nil {
		owner.index.byTitle[title] = sub
	}
	if meaning := m.meaningAmongSiblings(sub); owner.index.byMeaning[meaning] == nil {
		owner.index.byMeaning[meaning] = sub
	}
	if isWrapper(sub.Section) {
		owner.index.wrappers = append(owner.index.wrappers, sub)
		m.buildIndex(sub)
	}
}

// meaningAmongSiblings is [meaningOf], but takes a plain list of "Changes" beside "Added" or "Fixed" for "Changed".
func (m *Merger) meaningAmongSiblings(sub *Tree) string {
	isList := len(sub.Subs) == 0 && titleOf(m.Doc, sub.Section) == "title changes"
	if isList && sub.parent != nil && slices.ContainsFunc(sub.parent.nearSubs(), (*Tree).NamesKind) {
		return "title changed"
	}
	return meaningOf(m.Doc, sub.Section)
}

// mergeSub merges a subsection into its counterpart, which it adds if need be.
func (m *Merger) mergeSub(sub, into *Tree) {
	owner := into.owner()
	counterpart := owner.index.byTitle[titleOf(m.Doc, sub.Section)]
	if counterpart == nil {
		counterpart = owner.index.byMeaning[m.meaningAmongSiblings(sub)]
	}
	blocks := sub.Blocks()
	mayLoseHeading := !sub.Keep && !SaysMoreThanTitle(m.Doc, sub.Section)
	onlyWraps := isWrapper(sub.Section) && len(sub.Pieces) == 0 && mayLoseHeading
	switch {
	case sub.opensWithSteps() && into.index.words[m.Doc.Words(blocks...)] && !slices.ContainsFunc(blocks, m.mustStay):
		m.removeRepeat(blocks)
	case counterpart != nil && !sub.opensWithSteps() && !sub.Keep:
		m.MergeSection(sub, counterpart)
	case onlyWraps && owner.hasKinds():
		m.Decision.Fold(sub.Head, into.Head, fmt.Sprintf("the heading %q, which only gathered others", sub.Title))
		m.Merge(sub, into)
	default:
		added := m.addSub(sub, into.hostFor(sub), false)
		m.Merge(sub, added)
		added.parent.index.words[m.Doc.Words(blocks...)] = true
		m.indexSub(added, added.parent)
	}
}

// hasKinds reports whether a tree or one of its wrappers has a section that names a kind.
func (d *Tree) hasKinds() bool {
	isKind := func(sub *Tree) bool { return sub.NamesKind() }
	return slices.ContainsFunc(d.hosts(), func(host *Tree) bool { return slices.ContainsFunc(host.nearSubs(), isKind) })
}

// hosts returns the trees that a new section of d may be added to.
func (d *Tree) hosts() []*Tree {
	wrappers := d.owner().index.wrappers
	return append([]*Tree{d}, wrappers[:min(len(wrappers), MostSiblings)]...)
}

func (d *Tree) nearSubs() []*Tree { return d.Subs[:min(len(d.Subs), MostSiblings)] }

// hostFor returns the tree that has sections like a new one: d, or a wrapper beside or below it.
func (d *Tree) hostFor(sub *Tree) *Tree {
	isPeer := func(other *Tree) bool { return other.NamesKind() && other.level == sub.level }
	if sub.NamesKind() {
		for _, host := range d.hosts() {
			if slices.ContainsFunc(host.nearSubs(), isPeer) {
				return host
			}
		}
	}
	return d
}

// addSub gives a host an empty section with the heading of another, and returns it.
func (m *Merger) addSub(model, host *Tree, atEnd bool) *Tree {
	m.buildIndex(host)
	if SaysMoreThanTitle(m.Doc, model.Section) {
		m.recordMove(model.Head, false)
	}
	added := NewTree(model)
	added.parent, added.level = host, host.levelFor(model)
	// A section must not follow one of a higher level, or it would stand within it.
	lowest, highest := 0, len(host.Subs)
	for n, sibling := range host.nearSubs() {
		if sibling.level > added.level {
			lowest = n + 1
		} else if sibling.level < added.level {
			highest = min(highest, n)
		}
	}
	at := highest
	if !atEnd && model.Head != changelog.None {
		at = BestPlace(lowest, highest, func(n int) int {
			return m.BelongsAbove(model, host.Subs[n])
		})
	}
	host.Subs = slices.Insert(host.Subs, at, added)
	host.markGained()
	return added
}

// levelFor returns the level that a heading takes as a new section of d: that of its siblings, if it has any.
func (d *Tree) levelFor(model *Tree) int {
	if model.Opener != changelog.HeadingOpener {
		return model.level
	}
	level := 0
	for _, sibling := range d.nearSubs() {
		// A sibling at the level of d itself is a slip, which would end d for other readers.
		if sibling.Opener == changelog.HeadingOpener && level != model.level && sibling.level > min(d.level, model.level-1) {
			level = sibling.level
		}
	}
	switch {
	case level != 0:
		return level
	case d.parent == nil || d.Opener != changelog.HeadingOpener:
		return model.level
	}
	return min(deepestHeading, d.level+max(1, model.Level-model.Parent.Level))
}
