package fold

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// findRepeatedReleases returns the headings of each product and version that stands more than once. A heading outside
// the releases may name another product, so none is paired across one.
// A buried Unreleased is a copy only if it is empty.
func findRepeatedReleases(doc *rewrite.Document) [][]*changelog.Release {
	type identity struct{ product, version string }
	var all [][]*changelog.Release
	indexOf, buried := map[identity]int{}, doc.Buried()
	for _, s := range doc.Sections {
		switch {
		case s.Parent != nil:
		case s.Release == nil:
			clear(indexOf)
		case s.Keep, titlesSeries(doc, s):
		case buried[s.Release] == nil || holdsNothing(doc, s.Release):
			id := identity{s.Release.ProductKey, s.Release.Version}
			if _, isKnown := indexOf[id]; !isKnown {
				indexOf[id], all = len(all), append(all, nil)
			}
			all[indexOf[id]] = append(all[indexOf[id]], s.Release)
		}
	}
	return slices.DeleteFunc(all, func(copies []*changelog.Release) bool { return len(copies) == 1 })
}

// titlesSeries finds the "## 1.2.0" that has "### 1.2.1" and "### 1.2.0" right below it. It is no copy of the latter.
func titlesSeries(doc *rewrite.Document, s *changelog.Section) bool {
	below := s.Release.Block + len(s.Blocks)
	if below == len(doc.Blocks) || doc.ReleaseOf(below) != below || doc.SectionOf(below).Level <= s.Level {
		return false
	}
	own, next := s.Release.Number, doc.SectionOf(below).Release.Number
	return own.Released() && own.Line() == next.Line() && version.Compare(own, next) <= 0 && holdsNothing(doc, s.Release)
}

func holdsNothing(doc *rewrite.Document, r *changelog.Release) bool {
	for i, end := r.Block, doc.EndOf(r); i < end; i++ {
		if !doc.Opens(i) && !doc.IsLayout(i) {
			return false
		}
	}
	return true
}

func reportReleases(doc *rewrite.Document, limits Limits) []changelog.Diagnostic {
	var reports []changelog.Diagnostic
	buried := doc.Buried()
	for _, copies := range findRepeatedReleases(doc) {
		first := copies[0]
		for _, later := range copies[1:] {
			if buried[first] == nil && buried[later] == nil && limits.Allows(doc, first.Block, later.Block) {
				const format = "%s also stands on line %d, and the two are left apart"
				message := fmt.Sprintf(format, first.Version, doc.Line(first.Block))
				reports = append(reports, doc.Diagnostic(later.Block, changelog.CodeRepeated, message))
			}
		}
	}
	return reports
}

func reportBuried(doc *rewrite.Document, limits Limits) []changelog.Diagnostic {
	var reports []changelog.Diagnostic
	buried := doc.Buried()
	for _, r := range doc.Releases {
		newer := buried[r]
		if newer == nil || doc.SectionOf(r.Block).Keep {
			continue
		}
		if limits.Allows(doc, r.Block) || limits.Allows(doc, r.Block, newer.Block) {
			const format = "this unreleased work is older than %s on line %d, and may have shipped: move its notes by hand"
			message := fmt.Sprintf(format, newer.Version, doc.Line(newer.Block))
			reports = append(reports, doc.Diagnostic(r.Block, changelog.CodeRepeated, message))
		}
	}
	return reports
}

// planReleases folds the copies of each release into the one that stands in the order of versions.
func planReleases(doc *rewrite.Document, limits Limits) *rewrite.Plan {
	plan, repeats := doc.Plan(), findRepeatedReleases(doc)
	if len(repeats) == 0 {
		return plan
	}
	isCopy := map[*changelog.Release]bool{}
	for _, r := range slices.Concat(repeats...) {
		isCopy[r] = true
	}
	f := &releaseFolder{
		doc: doc, plan: plan, limits: limits,
		order: ReadUsualOrder(doc), barriers: findBarriers(doc, true), ends: ReleaseEnds(doc), buried: doc.Buried(),
		trees: ReadTrees(doc, func(s *changelog.Section) bool { return isCopy[s.Release] }),
	}
	misfits := countMisfits(doc, isCopy)
	for _, copies := range repeats {
		f.fold(copies, slices.MinFunc(copies, func(a, b *changelog.Release) int { return misfits[a] - misfits[b] }))
	}
	return plan
}

// countMisfits returns for each copy how many of its two neighbours it is out of order with. Only releases
// that stand once count as neighbours, since a whole run of releases may have been pasted in the wrong place.
func countMisfits(doc *rewrite.Document, isCopy map[*changelog.Release]bool) map[*changelog.Release]int {
	misfits, releases := map[*changelog.Release]int{}, slices.Clone(doc.Releases)
	if doc.OldestFirst() {
		slices.Reverse(releases)
	}
	for r := range doc.Buried() {
		misfits[r]++
	}
	for _, direction := range []int{1, -1} {
		neighbour := map[string]*changelog.Release{}
		for _, r := range releases {
			switch passed := neighbour[r.ProductKey]; {
			case !r.Number.Released():
			case !isCopy[r]:
				neighbour[r.ProductKey] = r
			case passed != nil && direction*version.Compare(r.Number, passed.Number) > 0:
				misfits[r]++
			}
		}
		slices.Reverse(releases)
	}
	return misfits
}

// A releaseFolder holds what [planReleases] knows about the whole file.
type releaseFolder struct {
	doc      *rewrite.Document
	plan     *rewrite.Plan
	limits   Limits
	order    UsualOrder
	barriers Barriers
	ends     map[*changelog.Release]int
	buried   map[*changelog.Release]*changelog.Release
	trees    map[*changelog.Section]*Tree
}

// fold tries each copy against the best placed one, and then against the latest that has joined none.
func (f *releaseFolder) fold(copies []*changelog.Release, best *changelog.Release) {
	kept := []*keptRelease{f.keep(best)}
	for _, r := range copies {
		if r != best && !f.foldInto(kept[0], r) && (len(kept) == 1 || !f.foldInto(kept[len(kept)-1], r)) {
			kept = append(kept, f.keep(r))
		}
	}
	for _, k := range kept {
		k.finish()
	}
}

func (f *releaseFolder) treeOf(r *changelog.Release) *Tree {
	return f.trees[f.doc.SectionOf(r.Block)]
}

func (f *releaseFolder) keep(r *changelog.Release) *keptRelease {
	m := &Merger{
		Doc: f.doc, Decision: f.plan.Decide(r.Block), KeepsNotes: f.limits.KeepsNotes, BelongsAbove: f.order.BelongsAbove,
		Destination: fmt.Sprintf("the release on line %d", f.doc.Line(r.Block)),
	}
	d := f.treeOf(r)
	return &keptRelease{
		Merger: m, tree: d, heading: d.Head, end: f.ends[r],
		content: contentOf(f.doc, d), opening: openingParagraph(f.doc, d), isBlank: saysNothing(f.doc, d),
	}
}

// foldInto reports whether it could fold a release into the kept one.
func (f *releaseFolder) foldInto(kept *keptRelease, r *changelog.Release) bool {
	own, other, end := kept.tree, f.treeOf(r), f.ends[r]
	switch {
	case own.Opener == changelog.DetailsOpener, other.Opener == changelog.DetailsOpener, f.buried[own.Release] != nil:
		return false
	case MayGoOn(f.doc, end), !f.limits.Allows(f.doc, own.Head, other.Head):
		return false
	case f.barriers.FirstIn(min(own.Head, other.Head), max(kept.end, end)) != changelog.None:
		return false
	}
	return kept.takeIn(other, end)
}
