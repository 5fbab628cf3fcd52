package fold

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
)

// deepestHeading is the level of "######".
const deepestHeading = 6

// owner returns the closest branch that is no wrapper. It knows all the sections that mean something below it.
func (b *branch) owner() *branch {
	for b.parent != nil && isWrapper(b.Section) {
		b = b.parent
	}
	return b
}

// registerSub makes a subsection of b known to those that look for their like.
func (p *pourer) registerSub(sub, b *branch) {
	owner := b.owner()
	if !sub.NamesKind() && !isWrapper(sub.Section) {
		b.has[p.doc.Words(sub.all()...)] = true
	}
	if sub.head == changelog.None || sub.opensWithSteps() {
		return
	}
	if title := titleOf(p.doc, sub.Section); owner.byTitle[title] == nil {
		owner.byTitle[title] = sub
	}
	if meaning := meaningOf(p.doc, sub.Section); owner.byMeaning[meaning] == nil {
		owner.byMeaning[meaning] = sub
	}
	if isWrapper(sub.Section) {
		owner.wrappers = append(owner.wrappers, sub)
		p.index(sub)
	}
}

// pourSub pours a subsection into its like, which it adds if need be.
func (p *pourer) pourSub(sub, into *branch) {
	owner := into.owner()
	like := owner.byTitle[titleOf(p.doc, sub.Section)]
	if like == nil {
		like = owner.byMeaning[meaningOf(p.doc, sub.Section)]
	}
	blocks := sub.all()
	mayLoseHeading := !sub.Keep && !saysMore(p.doc, sub.Section)
	onlyWraps := isWrapper(sub.Section) && len(sub.pieces) == 0 && mayLoseHeading
	switch {
	case sub.opensWithSteps() && into.has[p.doc.Words(blocks...)] && !slices.ContainsFunc(blocks, p.mustStay):
		p.removeAll(blocks, "a repeat of what "+p.destination+" says")
	case like != nil && !sub.opensWithSteps() && !sub.Keep:
		p.foldSection(sub, like)
	case onlyWraps && owner.hasKinds():
		p.decision.Fold(sub.head, into.head, fmt.Sprintf("the heading %q, which only gathered others", sub.Title))
		p.pour(sub, into)
	default:
		added := p.addSub(sub, into.hostFor(sub), false)
		p.pour(sub, added)
		added.parent.has[p.doc.Words(blocks...)] = true
		p.registerSub(added, added.parent)
	}
}

// hasKinds reports whether a branch or one of its wrappers has a section that names a kind.
func (b *branch) hasKinds() bool {
	isKind := func(sub *branch) bool { return sub.NamesKind() }
	return slices.ContainsFunc(b.hosts(), func(host *branch) bool { return slices.ContainsFunc(host.nearSubs(), isKind) })
}

// hosts returns the branches that a new section of b may be added to.
func (b *branch) hosts() []*branch {
	wrappers := b.owner().wrappers
	return append([]*branch{b}, wrappers[:min(len(wrappers), mostSiblings)]...)
}

func (b *branch) nearSubs() []*branch { return b.subs[:min(len(b.subs), mostSiblings)] }

// hostFor returns the branch that has sections like a new one: b, or a wrapper beside or below it.
func (b *branch) hostFor(sub *branch) *branch {
	isPeer := func(other *branch) bool { return other.NamesKind() && other.level == sub.level }
	if sub.NamesKind() {
		for _, host := range b.hosts() {
			if slices.ContainsFunc(host.nearSubs(), isPeer) {
				return host
			}
		}
	}
	return b
}

// addSub gives a host an empty section with the heading of another, and returns it.
func (p *pourer) addSub(model, host *branch, atEnd bool) *branch {
	p.index(host)
	if saysMore(p.doc, model.Section) {
		p.reportMove(model.head, false)
	}
	added := &branch{Section: model.Section, head: model.head, closer: model.closer, parent: host}
	added.level = host.levelFor(model)
	// A section must not follow one of a higher level, or it would stand within it.
	lowest, highest := 0, len(host.subs)
	for n, sibling := range host.nearSubs() {
		if sibling.level > added.level {
			lowest = n + 1
		} else if sibling.level < added.level {
			highest = min(highest, n)
		}
	}
	at := highest
	if !atEnd && model.head != changelog.None {
		at = bestPlace(lowest, highest, func(n int) int {
			return p.belongsAbove(model, host.subs[n])
		})
	}
	host.subs = slices.Insert(host.subs, at, added)
	host.markReceived()
	return added
}

// levelFor returns the level that a heading takes as a new section of b: that of its siblings, if it has any.
func (b *branch) levelFor(model *branch) int {
	if model.Opener != changelog.HeadingOpener {
		return model.level
	}
	level := 0
	for _, sibling := range b.nearSubs() {
		if sibling.Opener == changelog.HeadingOpener && level != model.level {
			level = sibling.level
		}
	}
	switch {
	case level != 0:
		return level
	case b.parent == nil || b.Opener != changelog.HeadingOpener:
		return model.level
	}
	return min(deepestHeading, b.level+max(1, model.Level-model.Parent.Level))
}
