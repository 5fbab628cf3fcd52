package fold

import (
	"fmt"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// An identity is what makes two headings name one release.
type identity struct{ product, version string }

// findRepeatedReleases pairs each release with the first that has its product and version. A heading
// outside the releases may name another product, so none is paired across one.
func findRepeatedReleases(doc *rewrite.Document) []repeat {
	var repeats []repeat
	firsts := map[identity]*changelog.Section{}
	for _, s := range doc.Sections {
		if s.Parent != nil {
			continue
		}
		if s.Release == nil {
			clear(firsts)
			continue
		}
		id := identity{s.Release.ProductKey, s.Release.Version}
		if firsts[id] == nil {
			firsts[id] = s
		} else if !firsts[id].Keep && !s.Keep {
			repeats = append(repeats, repeat{firsts[id], s})
		}
	}
	return repeats
}

// RepeatedReleases reports the releases that stand twice, once those that can be folded are.
func RepeatedReleases(doc *rewrite.Document, limits Limits) []changelog.Diagnostic {
	var reports []changelog.Diagnostic
	for _, r := range findRepeatedReleases(doc) {
		first, second := doc.FirstBlock(r.first), doc.FirstBlock(r.second)
		if limits.Allows(doc, first, second) {
			const format = "%s also stands on line %d, and the two are left apart"
			message := fmt.Sprintf(format, r.first.Release.Version, doc.Line(first))
			reports = append(reports, doc.Diagnostic(second, changelog.CodeRepeated, message))
		}
	}
	return reports
}

// planReleases folds each release into an earlier copy. Their headings must be equal but for
// a "v", or one copy must have nothing that the other lacks. Otherwise the number may be a slip.
func planReleases(doc *rewrite.Document, limits Limits) *rewrite.Plan {
	plan, repeats := doc.Plan(), findRepeatedReleases(doc)
	if len(repeats) == 0 {
		return plan
	}
	trees := readRepeats(doc, repeats)
	f := &releaseFolder{
		doc: doc, plan: plan, limits: limits,
		order: ReadUsualOrder(doc), barriers: findBarriers(doc, true), ends: ReleaseEnds(doc),
	}
	// A copy is tried against the first of its version, and then against the latest that joined none.
	firstSet, latestSet := map[*changelog.Section]*copySet{}, map[*changelog.Section]*copySet{}
	for _, r := range repeats {
		second := trees[r.second]
		if firstSet[r.first] == nil {
			firstSet[r.first] = f.newSet(trees[r.first])
		}
		if !f.foldInto(firstSet[r.first], second) && !f.foldInto(latestSet[r.first], second) {
			latestSet[r.first] = f.newSet(second)
		}
	}
	for _, set := range f.sets {
		set.finish()
	}
	return plan
}

// A releaseFolder holds what [planReleases] knows about the whole file.
type releaseFolder struct {
	doc      *rewrite.Document
	plan     *rewrite.Plan
	limits   Limits
	order    UsualOrder
	barriers Barriers
	ends     map[*changelog.Release]int
	sets     []*copySet
}

func (f *releaseFolder) newSet(first *Draft) *copySet {
	m := &Merger{Doc: f.doc, Decision: f.plan.Decide(first.Head), BelongsAbove: f.order.BelongsAbove}
	m.Destination, m.KeepsNotes = fmt.Sprintf("the release on line %d", f.doc.Line(first.Head)), f.limits.KeepsNotes
	set := &copySet{
		Merger: m, first: first, heading: first.Head,
		content: contentOf(f.doc, first), opening: openingParagraph(f.doc, first), isBlank: saysNothing(f.doc, first),
	}
	f.sets = append(f.sets, set)
	return set
}

// foldInto folds a release into a set, which may be nil, and reports whether it could.
func (f *releaseFolder) foldInto(set *copySet, second *Draft) bool {
	if set == nil || set.first.Opener == changelog.DetailsOpener || second.Opener == changelog.DetailsOpener {
		return false
	}
	end := f.ends[second.Release]
	if MayGoOn(f.doc, end) || !f.limits.Allows(f.doc, set.first.Head, second.Head) {
		return false
	}
	return f.barriers.FirstIn(set.first.Head, end) == changelog.None && set.takeIn(second)
}
