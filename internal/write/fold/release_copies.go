package fold

import (
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A keptRelease is the copy of a release that stays, while it takes in the others.
type keptRelease struct {
	*Merger
	tree *Tree
	// heading is the fullest of the headings so far.
	heading  int
	hasTaken bool
	// end is its last block, or that of the copies which it has taken in from right below it.
	end int
	// opening holds the words of the paragraph that it opens with, and isBlank is set if it has a placeholder.
	opening string
	isBlank bool
	// content holds the words of the blocks below the headings.
	content map[string]bool
	links   []rewrite.Placed // The compare links that come with other copies.
}

// takeIn merges a release, whose last block is end, into the kept one. It reports whether that is a copy.
func (k *keptRelease) takeIn(other *Tree, end int) bool {
	content := contentOf(k.Doc, other)
	stays, goes := k.chooseHeading(other, content)
	if stays == changelog.None {
		return false
	}
	k.heading, k.hasTaken = stays, true
	if other.Head == k.end+1 {
		k.end = end
	}
	k.Decision.Fold(goes, stays, fmt.Sprintf("a repeat of the heading on line %d", k.Doc.Line(stays)))
	if k.tree.IsEmpty() && k.tree.index == nil { // Nothing needs to be sorted in, so the copy stays as it is.
		k.tree.Pieces, k.tree.Subs = other.Pieces, other.Subs
		for _, child := range other.Children() {
			child.parent = k.tree
		}
	} else {
		k.Merge(other, k.tree)
	}
	k.dropTail(other)
	for words := range content {
		k.content[words] = true
	}
	return true
}

// chooseHeading returns which of the two headings stays and which
// goes. It returns changelog.None without evidence that they head one release.
func (k *keptRelease) chooseHeading(other *Tree, content map[string]bool) (stays, goes int) {
	own := k.heading
	isUnreleased := other.Release.Version == version.Unreleased
	areEqual := bareHeading(k.Doc, own) == bareHeading(k.Doc, other.Head)
	switch {
	case areEqual && len(k.content) == 0 && len(content) > 0 && !isUnreleased:
		return other.Head, own // The one with the notes is in the style of the file.
	case areEqual && (isSubset(content, k.content) || isSubset(k.content, content) || k.isOtherHalf(other)):
		return own, other.Head
	case isUnreleased: // Its other words may name a branch or a version.
	case isSubset(content, k.content) && headingCovers(k.Doc, own, other.Head, citesAnything(k.Doc, other)):
		return own, other.Head
	case isSubset(k.content, content) && headingCovers(k.Doc, other.Head, own, citesAnything(k.Doc, k.tree)):
		return other.Head, own
	}
	return changelog.None, changelog.None
}

// isOtherHalf judges a release with an equal heading and with notes of its own. The number alone may be a slip, and
// two releases may come out on one day. So it takes a version with a date or a link, right below the kept release.
func (k *keptRelease) isOtherHalf(other *Tree) bool {
	opening := openingParagraph(k.Doc, other)
	opensOtherwise := k.opening != "" && opening != "" && k.opening != opening
	if opensOtherwise || k.isBlank != saysNothing(k.Doc, other) {
		return false
	}
	r := other.Release
	ownStart, hasOwn := k.Doc.CountsFrom(k.tree.Release)
	if start, ok := k.Doc.CountsFrom(r); ok && hasOwn && start != ownStart {
		return false
	}
	if r.Version == version.Unreleased {
		return true
	}
	if _, isDay := dialect.FindDateLine(r.Version); isDay || other.Head != k.end+1 {
		return false
	}
	_, hasDate := dialect.FindDate(k.Doc.Title(r.Heading))
	return hasDate || r.Date != "" || k.Doc.LinkOf(r) != ""
}

// citesAnything reports whether a note of a tree has a reference.
func citesAnything(doc *rewrite.Document, d *Tree) bool {
	return slices.ContainsFunc(d.Blocks(), func(i int) bool {
		n, isNote := doc.NoteAt(i)
		return isNote && len(doc.Notes[n].Refs) > 0
	})
}

// openingParagraph returns the words of the prose or the compare link right below a release's heading, or "".
func openingParagraph(doc *rewrite.Document, d *Tree) string {
	first := d.Head + 1
	if first == len(doc.Blocks) || doc.ReleaseOf(first) != d.Head {
		return ""
	}
	if !doc.IsProse(first) && !doc.IsCompareLink(first) {
		return ""
	}
	return doc.Words(first)
}

// dropTail removes what closed a copy that is gone: its rule, and its compare link if the kept one has the same.
func (k *keptRelease) dropTail(other *Tree) {
	for _, i := range other.Tail {
		isLink := k.Doc.IsCompareLink(i)
		sameLink := func(own int) bool { return k.Doc.Words(own) == k.Doc.Words(i) }
		switch {
		case isLink && slices.ContainsFunc(k.tree.Tail, sameLink):
			k.Decision.Remove(i, "a repeat of what "+k.Destination+" says")
		case isLink:
			k.links = append(k.links, rewrite.Placed{Block: i, Home: changelog.None})
			k.Decision.Report(i, changelog.CodeMoved, "moved this link to "+k.Destination)
		}
	}
	k.RemoveSpareRule(other, other.Head)
	if other.Head == 0 || k.tree.Head == 0 {
		return
	}
	if anchor := k.Doc.Anchor(other.Head - 1); anchor != "" && anchor == k.Doc.Anchor(k.tree.Head-1) {
		k.Decision.Remove(other.Head-1, "the anchor of a repeated release")
	}
}

func (k *keptRelease) finish() {
	if !k.hasTaken {
		return
	}
	after := k.tree.Head
	var placed []rewrite.Placed
	if k.heading != after {
		k.tree.Head, placed = k.heading, []rewrite.Placed{{Block: k.heading, Home: changelog.None}}
	}
	k.reportMoves()
	k.arrange(after, append(k.place(k.tree, placed), k.links...))
}

var vBeforeNumber = lazy.Pattern(`\b[vV](\d)`)

// bareHeading returns a release's heading with its link and date, but without a "v" before any version.
func bareHeading(doc *rewrite.Document, i int) string {
	title := markup.Inline(doc.Title(doc.Blocks[i]), doc.Definitions)
	title = strings.ToLower(strings.Join(strings.Fields(title), " "))
	return doc.SectionOf(i).Release.Date + " " + vBeforeNumber().ReplaceAllString(title, "$1")
}

var headingWord = lazy.Pattern(`https?://[^\s)>]+|[\pL\pN]+`)

// headingCovers reports whether one heading has every word and link of another. A release that was
// generated again has a later date over the same commits, so with sameCommits set the dates may differ.
func headingCovers(doc *rewrite.Document, whole, part int, sameCommits bool) bool {
	words := func(i int) map[string]bool {
		heading := bareHeading(doc, i)
		if sameCommits && doc.SectionOf(whole).Release.Date != "" {
			heading = WithoutDates(heading)
		}
		set := map[string]bool{}
		for _, word := range headingWord().FindAllString(heading, -1) {
			set[word] = true
		}
		return set
	}
	return isSubset(words(part), words(whole))
}
