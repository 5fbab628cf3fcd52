// Package rollup decides how pre-releases are rolled up into their final release. It edits no bytes.
//
// [Families] says which releases belong together (family.go), and which must stay (obstacles.go).
// [JoinDependencies] shortens their lists of packages. Once package group has merged the notes of each
// family, [Apply] takes these steps, as one decision for each:
//
//  1. What only describes a pre-release goes (metadata.go). Other words of its heading stay (remark.go).
//  2. Package fold merges the rest into the final. Boilerplate that the final has too goes (restated.go).
//     Closing lists of breaking changes become one (digest.go).
//  3. The joined lists are put in order, with the final's bullets (lists.go).
//  4. The final's heading and links come to stand for all of it (final.go, links.go, since.go).
//  5. Text that may no longer hold is reported (review.go): it speaks of a pre-release
//     (stages.go, index.go), or a later release takes it back or repeats it (superseded.go).
package rollup

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A rollup is one family that is being rolled up.
type rollup struct {
	*fold.Merger
	*habits
	final *fold.Tree
	// prereleases is in the order of the file, and byAge holds the same oldest first.
	prereleases, byAge []*fold.Tree
	// numbers holds their versions, and stages the words that may name one of them, such as "beta".
	numbers map[version.Version]bool
	stages  map[string]bool
	// isNew is set where the final takes the heading of the newest pre-release.
	isNew bool
	// isOldestFirst is set where the final stands below its pre-releases.
	isOldestFirst bool
	// version is that of the final, and date the one that a new heading is to have.
	version, date string
	hasNotes      bool
	// digest is the breaking changes that closed the releases, while it is taken out.
	digest *fold.Tree
	// isReported holds the blocks that have a report.
	isReported map[int]bool
}

// habits is what the roll-ups of one file share.
type habits struct {
	links    *links
	order    fold.UsualOrder
	tagOrder func() fold.Precedence
	template func() template
	index    func() map[version.Version][]int
	similar  map[[2]int]bool
}

// Options are what [Apply] needs besides the families.
type Options struct {
	// Date is for a final that has no heading yet. It may be empty.
	Date string
	// KeepsNotes is as in [fold.Limits].
	KeepsNotes bool
	// Similar holds the lines of the notes that are reported as a similar pair already, with the lower line first.
	Similar map[[2]int]bool
}

// Apply merges the pre-releases of each family into their final release. A final that has no heading gets one.
// If some families cannot be rolled up safely, it returns no document, but the cause for each by its index.
func Apply(doc *rewrite.Document, families []Family, opts Options) (*rewrite.Document, map[int]string) {
	trees := readFamilies(doc, families)
	plan := doc.Plan()
	shared := &habits{links: newLinks(doc), order: fold.ReadUsualOrder(doc), similar: opts.Similar}
	shared.tagOrder = sync.OnceValue(func() fold.Precedence { return readTagOrder(doc) })
	shared.template = sync.OnceValue(func() template { return readTemplate(doc) })
	shared.index = sync.OnceValue(func() map[version.Version][]int { return readIndex(doc) })
	remarks := make([]remarks, len(families))
	for n, family := range families {
		r := &rollup{habits: shared, date: opts.Date, isReported: map[int]bool{}}
		r.Merger = &fold.Merger{
			Doc: doc, Decision: plan.Decide(n), KeepsNotes: opts.KeepsNotes, BelongsAbove: r.belongsAbove, Says: r.says,
		}
		r.read(family, trees)
		r.roll()
		remarks[n] = r.collectRemarks()
		remarks[n].family = n
	}
	causes := map[int]string{}
	out, blamed := plan.Apply()
	for _, n := range blamed {
		causes[n] = fmt.Sprintf("line %d would read differently in the final release, so fold it by hand", plan.FaultLine(n))
	}
	if out == nil {
		return nil, causes
	}
	out, blamed = insertRemarks(out, remarks)
	for _, n := range blamed {
		causes[n] = "a heading has words that would be lost; move them below it"
	}
	return out, causes
}

// readFamilies returns the tree of each release in the families, by the block of its heading in the input.
func readFamilies(doc *rewrite.Document, families []Family) map[int]*fold.Tree {
	wanted := map[int]bool{}
	for _, family := range families {
		for _, heading := range append([]int{family.Final}, family.Prereleases...) {
			wanted[heading] = true
		}
	}
	isWanted := func(s *changelog.Section) bool {
		return s.Parent == nil && s.Release != nil && wanted[doc.Origin(s.Release.Block)]
	}
	trees := map[int]*fold.Tree{}
	for _, tree := range fold.ReadTrees(doc, isWanted) {
		trees[doc.Origin(tree.Head)] = tree
	}
	return trees
}

// oldestFirst returns the trees of a family's pre-releases in the order of their versions.
func oldestFirst(family Family, trees map[int]*fold.Tree) []*fold.Tree {
	var byAge []*fold.Tree
	for _, heading := range slices.Backward(family.Prereleases) {
		byAge = append(byAge, trees[heading])
	}
	slices.SortStableFunc(byAge, func(a, b *fold.Tree) int {
		return version.Compare(a.Release.Number, b.Release.Number)
	})
	return byAge
}

func (r *rollup) read(family Family, trees map[int]*fold.Tree) {
	r.numbers = map[version.Version]bool{}
	r.stages = map[string]bool{"alpha": true, "beta": true, "rc": true, "release candidate": true}
	for _, heading := range family.Prereleases {
		pre := trees[heading]
		r.prereleases, r.numbers[pre.Release.Number] = append(r.prereleases, pre), true
		for word := range strings.FieldsFuncSeq(pre.Release.Version, func(r rune) bool { return !unicode.IsLetter(r) }) {
			r.stages[strings.ToLower(word)] = true
		}
	}
	r.byAge = oldestFirst(family, trees)
	r.final, r.isNew = trees[family.Final], family.Final == changelog.None
	if r.isNew {
		newest := r.newest()
		r.final = fold.NewTree(newest)
		r.final.Tail = newest.Tail
		r.version = finalVersion(newest.Release)
	} else {
		r.version, r.isOldestFirst = r.final.Release.Version, r.final.Head > r.newest().Head
	}
	r.Destination = r.version
	for _, tree := range append([]*fold.Tree{r.final}, r.prereleases...) {
		r.hasNotes = r.hasNotes || slices.ContainsFunc(tree.Blocks(), r.Doc.IsNote)
	}
}

func (r *rollup) newest() *fold.Tree { return r.byAge[len(r.byAge)-1] }

func (r *rollup) roll() {
	start := r.readStart()
	r.reviewNotes()
	r.reviewIndex()
	if r.isNew {
		r.keepOwnLines()
	}
	r.keepLinkOnTop()
	r.removeOwnSince(start)
	r.takeDigest(r.final)
	top := changelog.None // The first heading of the unbroken row of releases that go.
	for n, pre := range r.prereleases {
		if n == 0 || !r.goesRightAbove(r.prereleases[n-1], pre) {
			top = pre.Head
		}
		r.removeMetadata(pre)
		r.reviewMotto(pre)
		r.reviewShipped(pre)
		r.takeDigest(pre)
		r.lookThroughSince(pre, start)
		r.Merge(pre, r.final)
		if pre.Head != r.final.Head {
			r.Decision.Fold(pre.Head, r.final.Head, fmt.Sprintf("the heading %q", r.Doc.PlainTitle(pre.Head)))
			r.removeTail(pre, top)
		}
	}
	r.placeDigest()
	r.reviewOwnText()
	r.reviewTop()
	r.mendFinal(start)
	r.reportMoves()
	r.blendLists()
	r.Arrange(r.final)
}

// keepLinkOnTop handles a final that has only a compare link, which both opens and closes it. The
// link stays above what arrives if a pre-release has its own there.
func (r *rollup) keepLinkOnTop() {
	final := r.final
	if r.isNew || len(final.Tail) == 0 || final.Tail[0] != final.Head+1 || !r.Doc.IsCompareLink(final.Tail[0]) {
		return
	}
	opensWithLink := func(pre *fold.Tree) bool {
		return slices.Contains(pre.Blocks(), pre.Head+1) && r.Doc.IsCompareLink(pre.Head+1)
	}
	if slices.ContainsFunc(r.prereleases, opensWithLink) {
		final.Pieces = append(final.Pieces, &fold.Piece{Kind: changelog.Prose, Lead: []int{final.Tail[0]}})
		final.Tail = final.Tail[1:]
	}
}

// goesRightAbove reports whether one pre-release stands right above another, and does not become the final.
func (r *rollup) goesRightAbove(above, below *fold.Tree) bool {
	return above.Head != r.final.Head && r.Doc.ReleaseOf(below.Head-1) == above.Head
}

// belongsAbove puts what users must act on first, and leaves the rest to the file's habit.
func (r *rollup) belongsAbove(a, b *fold.Tree) int {
	switch {
	case a.Kind == dialect.Breaking && b.Kind == dialect.Breaking: // The final has chosen the place for those.
		return -fold.Overriding * fold.MostSiblings
	case a.Kind == dialect.Breaking && b.ListsOrdinaryChanges():
		return fold.Overriding
	case b.Kind == dialect.Breaking && a.ListsOrdinaryChanges():
		return -fold.Overriding
	}
	return r.order.BelongsAbove(a, b)
}

// keepOwnLines gives a new final the date line and the compare link that open the newest pre-release, to be rewritten.
func (r *rollup) keepOwnLines() {
	newest := r.newest()
	newest.Pieces = slices.DeleteFunc(newest.Pieces, func(p *fold.Piece) bool {
		if p.Kind != changelog.Prose || len(p.Lead) > 1 {
			return false
		}
		isOwn := r.Doc.IsCompareLink(p.Lead[0]) || r.date != "" && r.givesDate(p.Lead[0])
		if isOwn {
			r.final.Pieces = append(r.final.Pieces, p)
		}
		return isOwn
	})
}

// isDateLine reports whether a block is only a date, right below a release's heading.
func (r *rollup) isDateLine(i int) bool {
	_, ok := dialect.FindDateLine(r.Doc.Title(r.Doc.Blocks[i]))
	return ok && r.Doc.ReleaseOf(i) == i-1
}

// givesDate reports whether a block is the date below the final's heading,
// alone or as in "Released on 2031-04-02. See…".
func (r *rollup) givesDate(i int) bool {
	text := r.Doc.Body(i)
	_, hasDate := dialect.FindDate(text)
	opensWithDate := hasDate && tellsOfRelease().MatchString(text)
	return i == r.final.Head+1 && (r.isDateLine(i) || opensWithDate)
}
