package fold

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/rewrite"
	"github.com/notefold/notefold/internal/version"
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
func RepeatedReleases(doc *rewrite.Document, allows Filter) []notes.Diagnostic {
	var reports []notes.Diagnostic
	for _, r := range findRepeatedReleases(doc) {
		first, second := doc.FirstBlock(r.first), doc.FirstBlock(r.second)
		if allows(doc, first, second) {
			const format = "%s also stands on line %d, and the two are left apart"
			message := fmt.Sprintf(format, r.first.Release.Version, doc.Line(first))
			reports = append(reports, doc.Diagnostic(second, notes.CodeRepeated, message))
		}
	}
	return reports
}

// A copySet is the first copy of a release, while it takes in the later ones.
type copySet struct {
	*pourer
	first *branch
	// heading is the fullest of the headings so far.
	heading  int
	hasTaken bool
	// content holds the words of the blocks below the headings.
	content map[string]bool
	links   []rewrite.Placed // The compare links that come with later copies.
}

// planReleases folds each release into an earlier copy. Their headings must be equal but for
// a "v", or one copy must have nothing that the other lacks. Otherwise the number may be a slip.
func planReleases(doc *rewrite.Document, allows Filter) *rewrite.Plan {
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
		sets = append(sets, &copySet{pourer: p, first: b, heading: b.head, content: contentOf(doc, b)})
		return sets[len(sets)-1]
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
			isFree := barriers.firstIn(set.first.head, end) == rewrite.None && !mayGoOn(doc, end)
			return isFree && allows(doc, set.first.head, second.head) && set.takeIn(second)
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

// contentOf returns the words of each block of a release, with the title of its section. Empty sections do not count.
func contentOf(doc *rewrite.Document, b *branch) map[string]bool {
	content := map[string]bool{}
	for _, i := range append(b.all(), b.tail...) {
		if !doc.Opens(i) && !doc.IsFurniture(i) {
			content[strings.ToLower(doc.SectionOf(i).Title)+"\n"+wordsOf(doc, i)] = true
		}
	}
	return content
}

func isSubset(part, whole map[string]bool) bool {
	if len(part) > len(whole) {
		return false
	}
	for words := range part {
		if !whole[words] {
			return false
		}
	}
	return true
}

// takeIn pours a later release into the first, and reports whether it is a copy.
func (c *copySet) takeIn(second *branch) bool {
	content := contentOf(c.doc, second)
	stays, goes := c.heading, second.head
	isDay := c.first.Release.Version == c.first.Release.Date // Two releases may come out on one day.
	switch {
	case bareHeading(c.doc, stays) == bareHeading(c.doc, goes) && !isDay:
		if len(c.content) == 0 && len(content) > 0 && c.first.Release.Version != version.Unreleased {
			stays, goes = goes, stays // The one with the notes is in the style of the file.
		}
	case c.first.Release.Version == version.Unreleased: // Its other words may name a branch or a version.
		return false
	case isSubset(content, c.content) && headingCovers(c.doc, stays, goes, len(content) > 0):
	case isSubset(c.content, content) && headingCovers(c.doc, goes, stays, len(c.content) > 0):
		stays, goes = goes, stays
	default:
		return false
	}
	c.heading, c.hasTaken = stays, true
	c.decision.Fold(goes, stays, fmt.Sprintf("a repeat of the heading on line %d", c.doc.Line(stays)))
	if c.first.isEmpty() && !c.first.indexed { // Nothing needs to be sorted in, so the copy stays as it is.
		c.first.pieces, c.first.subs = second.pieces, second.subs
		for _, child := range second.children() {
			child.parent = c.first
		}
	} else {
		c.pour(second, c.first)
	}
	c.dropTail(second)
	for words := range content {
		c.content[words] = true
	}
	return true
}

// dropTail removes what closed a copy that is gone: its rule, and its compare link if the first has the same.
func (c *copySet) dropTail(second *branch) {
	for _, i := range second.tail {
		isLink := c.doc.IsCompareLink(i)
		sameLink := func(own int) bool { return wordsOf(c.doc, own) == wordsOf(c.doc, i) }
		switch {
		case isLink && slices.ContainsFunc(c.first.tail, sameLink):
			c.decision.Remove(i, "a repeat of what "+c.destination+" says")
		case isLink:
			c.links = append(c.links, rewrite.Placed{Block: i, Home: rewrite.None})
			c.decision.Report(i, notes.CodeMoved, "moved this link to "+c.destination)
		case c.doc.Blocks[i].Kind == block.Rule:
			c.decision.Remove(i, "the rule below a repeated release")
		}
	}
	anchor := c.doc.Anchor(second.head - 1)
	if anchor != "" && c.first.head > 0 && anchor == c.doc.Anchor(c.first.head-1) {
		c.decision.Remove(second.head-1, "the anchor of a repeated release")
	}
}

func (c *copySet) finish() {
	if !c.hasTaken {
		return
	}
	after := c.first.head
	var placed []rewrite.Placed
	if c.heading != after {
		c.first.head, placed = c.heading, []rewrite.Placed{{Block: c.heading, Home: rewrite.None}}
	}
	c.arrange(after, placed, c.first, c.links)
}

var vBeforeNumber = regexp.MustCompile(`\b[vV](\d)`)

// bareHeading returns a release's heading with its link and date, but without a "v" before any version.
func bareHeading(doc *rewrite.Document, i int) string {
	title := markup.Inline(doc.Title(doc.Blocks[i]), doc.Definitions)
	title = strings.ToLower(strings.Join(strings.Fields(title), " "))
	return doc.SectionOf(i).Release.Date + " " + vBeforeNumber.ReplaceAllString(title, "$1")
}

var headingWord = regexp.MustCompile(`https?://[^\s)>]+|[\pL\pN]+`)

// headingCovers reports whether one heading has every word and link of another. A release that was
// generated again has a later date over the same notes, so with sameNotes set the dates may differ.
func headingCovers(doc *rewrite.Document, whole, part int, sameNotes bool) bool {
	words := func(i int) map[string]bool {
		heading := bareHeading(doc, i)
		if sameNotes && doc.SectionOf(whole).Release.Date != "" {
			heading = dateInText.ReplaceAllString(heading, "")
		}
		set := map[string]bool{}
		for _, word := range headingWord.FindAllString(heading, -1) {
			set[word] = true
		}
		return set
	}
	return isSubset(words(part), words(whole))
}
