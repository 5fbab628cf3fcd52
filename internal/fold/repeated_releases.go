package fold

import (
	"fmt"
	"strings"

	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/rewrite"
	"github.com/notefold/notefold/notes"
)

// An identity is what makes two headings name one release.
type identity struct{ product, version string }

// productsOf returns the product of each release. Where the file names at most one,
// a heading that leaves the name out means that product too, so all get "".
func productsOf(doc *rewrite.Document) func(*outline.Release) string {
	named := map[string]bool{}
	for _, r := range doc.Releases {
		if r.Product != "" {
			named[strings.ToLower(r.Product)] = true
		}
	}
	return func(r *outline.Release) string {
		if len(named) < 2 {
			return r.Component
		}
		return r.Component + "\n" + strings.ToLower(r.Product)
	}
}

func isReleaseRoot(s *outline.Section) bool { return s.Parent == nil && s.Release != nil }

// findRepeatedReleases pairs each release with the first that has its product and version. A heading
// outside the releases may name another product, so none is paired across one.
func findRepeatedReleases(doc *rewrite.Document) []repeat {
	var repeats []repeat
	productOf, firsts := productsOf(doc), map[identity]*outline.Section{}
	for _, s := range doc.Sections {
		if s.Parent != nil {
			continue
		}
		if s.Release == nil {
			clear(firsts)
			continue
		}
		id := identity{productOf(s.Release), s.Release.Version}
		if firsts[id] == nil {
			firsts[id] = s
		} else if !firsts[id].Keep && !s.Keep {
			repeats = append(repeats, repeat{firsts[id], s})
		}
	}
	return repeats
}

// RepeatedReleases reports the releases that stand twice, once those that can be folded are.
func RepeatedReleases(doc *rewrite.Document, limits Limits) []notes.Diagnostic {
	var reports []notes.Diagnostic
	for _, r := range findRepeatedReleases(doc) {
		first, second := doc.FirstBlock(r.first), doc.FirstBlock(r.second)
		if limits.Allows(doc, first, second) {
			const format = "%s also stands on line %d, and the two are left apart"
			message := fmt.Sprintf(format, r.first.Release.Version, doc.Line(first))
			reports = append(reports, doc.Diagnostic(second, notes.CodeRepeated, message))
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
	roots := map[*outline.Section]bool{}
	for _, r := range repeats {
		roots[r.first], roots[r.second] = true, true
	}
	trees, habits, barriers := readTrees(doc, roots), readHabits(doc), findBarriers(doc, true)
	ends := releaseEnds(doc)
	var sets []*copySet
	// A copy is tried against the first of its version, and then against the latest that joined none.
	firstSet, latestSet := map[*outline.Section]*copySet{}, map[*outline.Section]*copySet{}
	newSet := func(b *branch) *copySet {
		destination := fmt.Sprintf("the release on line %d", doc.Line(b.head))
		p := &pourer{doc: doc, decision: plan.Decide(b.head), habits: habits, destination: destination}
		p.keepsNotes = limits.KeepsNotes
		set := &copySet{pourer: p, first: b, end: ends[b.Release], heading: b.head, content: contentOf(doc, b)}
		set.opening, set.isBlank = openingOf(doc, b), saysNothing(doc, b)
		sets = append(sets, set)
		return set
	}
	for _, r := range repeats {
		second := trees[r.second]
		if firstSet[r.first] == nil {
			firstSet[r.first] = newSet(trees[r.first])
		}
		takesIn := func(set *copySet) bool {
			if set == nil || set.first.Opener == outline.DetailsOpener || second.Opener == outline.DetailsOpener {
				return false
			}
			end := ends[second.Release]
			if mayGoOn(doc, end) || !limits.Allows(doc, set.first.head, second.head) {
				return false
			}
			if barriers.firstIn(set.first.head, end) == rewrite.None {
				return set.takeIn(second)
			}
			return set.end+1 == second.head && set.dropTwin(second, end)
		}
		if !takesIn(firstSet[r.first]) && !takesIn(latestSet[r.first]) {
			latestSet[r.first] = newSet(second)
		}
	}
	for _, set := range sets {
		set.finish()
	}
	return plan
}
