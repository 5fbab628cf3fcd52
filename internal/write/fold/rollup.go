package fold

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A rolling is one family that is being rolled up.
type rolling struct {
	*pourer
	final *branch
	// prereleases is in the order of the file, and byAge holds the same oldest first.
	prereleases, byAge []*branch
	// isNew is set where the final takes the heading of the newest pre-release.
	isNew bool
	// version is that of the final, and date the one that a new heading is to have.
	version, date string
	hasNotes      bool
	links         *links
}

// RollUp pours the pre-releases of each family into their final release. A final that has no heading
// gets one, with the given date if there is one. For each family that cannot be rolled up
// safely, by its index, it returns the cause. The document is then of no use, since their notes are merged already.
// KeepsNotes is as in [Limits].
func RollUp(
	doc *rewrite.Document, families []Family, date string, keepsNotes bool,
) (*rewrite.Document, map[int]string) {
	trees := readFamilies(doc, families)
	plan, habits, links := doc.Plan(), readHabits(doc), newLinks(doc)
	finals := map[int]bool{}
	for n, family := range families {
		p := &pourer{doc: doc, decision: plan.Decide(n), habits: habits, restyles: true, keepsNotes: keepsNotes}
		r := &rolling{pourer: p, date: date, links: links}
		r.read(family, trees)
		r.roll()
		finals[doc.Origin(r.final.head)] = true
	}
	out, refused := plan.ApplyWhatHolds()
	causes := map[int]string{}
	for _, n := range refused {
		causes[n] = "its text would read differently in the final release"
		if line := plan.FaultLine(n); line > 0 {
			causes[n] = fmt.Sprintf("line %d would read differently in the final release, so fold it by hand", line)
		}
	}
	out, _ = planRolledUpDependencies(out, finals).ApplyWhatHolds()
	return out, causes
}

// readFamilies returns the tree of each release in the families, by the block of its heading in the input.
func readFamilies(doc *rewrite.Document, families []Family) map[int]*branch {
	wanted := map[int]bool{}
	for _, family := range families {
		for _, heading := range append([]int{family.Final}, family.Prereleases...) {
			wanted[heading] = true
		}
	}
	roots := map[*changelog.Section]bool{}
	for _, s := range doc.Sections {
		roots[s] = isReleaseRoot(s) && wanted[doc.Origin(doc.FirstBlock(s))]
	}
	trees := map[int]*branch{}
	for _, tree := range readTrees(doc, roots) {
		trees[doc.Origin(tree.head)] = tree
	}
	return trees
}

// oldestFirst returns the trees of a family's pre-releases in the order of their versions.
func oldestFirst(family Family, trees map[int]*branch) []*branch {
	var byAge []*branch
	for _, heading := range slices.Backward(family.Prereleases) {
		byAge = append(byAge, trees[heading])
	}
	slices.SortStableFunc(byAge, func(a, b *branch) int {
		first, _ := version.Parse(a.Release.Version)
		second, _ := version.Parse(b.Release.Version)
		return version.Compare(first, second)
	})
	return byAge
}

func (r *rolling) read(family Family, trees map[int]*branch) {
	for _, heading := range family.Prereleases {
		r.prereleases = append(r.prereleases, trees[heading])
	}
	r.byAge = oldestFirst(family, trees)
	r.final, r.isNew = trees[family.Final], family.Final == changelog.None
	if r.isNew {
		newest := r.newest()
		r.final = &branch{Section: newest.Section, head: newest.head, closer: changelog.None, level: newest.level}
		r.final.tail = newest.tail
		r.version = finalVersion(newest.Release)
	} else {
		r.version, r.prepends = r.final.Release.Version, r.final.head > r.newest().head
	}
	r.destination, r.unmoved = r.version, r.final.Release
	for _, tree := range append([]*branch{r.final}, r.prereleases...) {
		r.hasNotes = r.hasNotes || slices.ContainsFunc(tree.all(), r.doc.IsNote)
	}
}

func (r *rolling) newest() *branch { return r.byAge[len(r.byAge)-1] }

func (r *rolling) roll() {
	start := r.readStart()
	r.reviewNotes()
	if r.isNew {
		r.keepOwnLines()
	}
	for _, pre := range r.prereleases {
		r.prune(pre)
		r.pour(pre, r.final)
		if pre.head != r.final.head {
			r.decision.Fold(pre.head, r.final.head, fmt.Sprintf("the heading %q", r.doc.PlainTitle(pre.head)))
			r.removeTail(pre)
		}
	}
	r.reviewOwnText()
	r.mendFinal(start)
	r.arrange(r.final.head, nil, r.final, nil)
}

// keepOwnLines gives a new final the date line and the compare link that open the newest pre-release, to be rewritten.
func (r *rolling) keepOwnLines() {
	newest := r.newest()
	newest.pieces = slices.DeleteFunc(newest.pieces, func(pc *piece) bool {
		if pc.sort != prose || len(pc.blocks) > 1 {
			return false
		}
		isOwn := r.doc.IsCompareLink(pc.blocks[0]) || r.date != "" && r.givesDate(pc.blocks[0])
		if isOwn {
			r.final.pieces = append(r.final.pieces, pc)
		}
		return isOwn
	})
}

func (r *rolling) isDateLine(i int) bool {
	return r.doc.ReleaseOf(i) == i-1 && dialect.ReadDateLine(r.doc.Title(r.doc.Blocks[i])) != ""
}

// givesDate reports whether a block is the date below the final's heading,
// alone or as in "Released on 2031-04-02. See…".
func (r *rolling) givesDate(i int) bool {
	text := r.doc.Body(i)
	opensWithDate := tellsOfRelease().MatchString(text) && dateInText().MatchString(text)
	return i == r.final.head+1 && (r.isDateLine(i) || opensWithDate)
}
