package fold

import (
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A copySet is the first copy of a release, while it takes in the later ones.
type copySet struct {
	*pourer
	first *branch
	// end is the last block of the first copy, or of the twins that follow it.
	end int
	// heading is the fullest of the headings so far.
	heading  int
	hasTaken bool
	// opening holds the words of the paragraph that the first copy opens with, and isBlank is set if it has a placeholder.
	opening string
	isBlank bool
	// content holds the words of the blocks below the headings.
	content map[string]bool
	links   []rewrite.Placed // The compare links that come with later copies.
}

// contentOf returns the words of each block of a release, with the title of its section. Empty sections do not count.
func contentOf(doc *rewrite.Document, b *branch) map[string]bool {
	content := map[string]bool{}
	for _, i := range append(b.all(), b.tail...) {
		if !doc.Opens(i) && !doc.IsFurniture(i) {
			content[strings.ToLower(doc.SectionOf(i).Title)+"\n"+doc.Words(i)] = true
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
	stays, goes := c.chooseHeading(second, content)
	if stays == changelog.None {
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

// chooseHeading returns which of the two headings stays and which goes, or changelog.None if the releases are no copies.
func (c *copySet) chooseHeading(second *branch, content map[string]bool) (stays, goes int) {
	own, other := c.heading, second.head
	isUnreleased := c.first.Release.Version == version.Unreleased
	areEqual := bareHeading(c.doc, own) == bareHeading(c.doc, other) && !c.mayBeAnother(second)
	onlySecondHasContent := len(c.content) == 0 && len(content) > 0
	switch {
	case areEqual && onlySecondHasContent && !isUnreleased: // The one with the notes is in the style of the file.
		return other, own
	case areEqual:
		return own, other
	case isUnreleased: // Its other words may name a branch or a version.
	case isSubset(content, c.content) && headingCovers(c.doc, own, other, len(content) > 0):
		return own, other
	case isSubset(c.content, content) && headingCovers(c.doc, other, own, len(c.content) > 0):
		return other, own
	}
	return changelog.None, changelog.None
}

var dayAsVersion = lazy.Pattern(`^\d{4}[-.]\d\d?[-.]\d\d?$`)

// mayBeAnother reports whether a release with the same heading may still be one of its own. Two may come
// out on one day. Or each opens with its own paragraph, or one says that it has no changes.
func (c *copySet) mayBeAnother(second *branch) bool {
	if dayAsVersion().MatchString(second.Release.Version) || c.isBlank != saysNothing(c.doc, second) {
		return true
	}
	opening := openingParagraph(c.doc, second)
	return c.opening != "" && opening != "" && c.opening != opening
}

// openingParagraph returns the words of the prose or the compare link right below a release's heading, or "".
func openingParagraph(doc *rewrite.Document, b *branch) string {
	first := b.head + 1
	if first == len(doc.Blocks) || doc.ReleaseOf(first) != b.head {
		return ""
	}
	if !doc.IsProse(first) && !doc.IsCompareLink(first) {
		return ""
	}
	return doc.Words(first)
}

// saysNothing reports whether a branch has a placeholder of its own, such as "None".
func saysNothing(doc *rewrite.Document, b *branch) bool {
	return slices.ContainsFunc(b.pieces, func(pc *piece) bool { return isPlaceholder(doc, pc.firstBlock()) })
}

// dropTwin removes a release that repeats the one right above it line for line, and reports whether it does.
// It is for releases with walls, whose notes could not be merged once they were poured together.
func (c *copySet) dropTwin(second *branch, end int) bool {
	own, blocks := c.first.all(), second.all()
	isSame := func(a, b int) bool { return c.doc.Source(a) == c.doc.Source(b) }
	isFixed := func(i int) bool { return c.mustStay(i) || c.doc.Blocks[i].Kind == block.Conflict }
	if !slices.EqualFunc(own, blocks, isSame) || slices.ContainsFunc(blocks, isFixed) {
		return false
	}
	c.decision.Fold(second.head, c.first.head, fmt.Sprintf("a repeat of the heading on line %d", c.doc.Line(c.first.head)))
	c.removeAll(blocks[1:], "a repeat of what "+c.destination+" says")
	c.dropTail(second)
	c.hasTaken, c.end = true, end
	return true
}

// dropTail removes what closed a copy that is gone: its rule, and its compare link if the first has the same.
func (c *copySet) dropTail(second *branch) {
	for _, i := range second.tail {
		isLink := c.doc.IsCompareLink(i)
		sameLink := func(own int) bool { return c.doc.Words(own) == c.doc.Words(i) }
		switch {
		case isLink && slices.ContainsFunc(c.first.tail, sameLink):
			c.decision.Remove(i, "a repeat of what "+c.destination+" says")
		case isLink:
			c.links = append(c.links, rewrite.Placed{Block: i, Home: changelog.None})
			c.decision.Report(i, changelog.CodeMoved, "moved this link to "+c.destination)
		case isSpareRule(c.doc, i, second):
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
		c.first.head, placed = c.heading, []rewrite.Placed{{Block: c.heading, Home: changelog.None}}
	}
	c.arrange(after, placed, c.first, c.links)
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
// generated again has a later date over the same notes, so with sameNotes set the dates may differ.
func headingCovers(doc *rewrite.Document, whole, part int, sameNotes bool) bool {
	words := func(i int) map[string]bool {
		heading := bareHeading(doc, i)
		if sameNotes && doc.SectionOf(whole).Release.Date != "" {
			heading = dateInText().ReplaceAllString(heading, "")
		}
		set := map[string]bool{}
		for _, word := range headingWord().FindAllString(heading, -1) {
			set[word] = true
		}
		return set
	}
	return isSubset(words(part), words(whole))
}
