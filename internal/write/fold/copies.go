package fold

import (
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A copySet is the first copy of a release, while it takes in the later ones.
type copySet struct {
	*Merger
	first *Draft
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
func contentOf(doc *rewrite.Document, b *Draft) map[string]bool {
	content := map[string]bool{}
	for _, i := range append(b.Blocks(), b.Tail...) {
		if !doc.Opens(i) && !doc.IsLayout(i) {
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
func (c *copySet) takeIn(second *Draft) bool {
	content := contentOf(c.Doc, second)
	stays, goes := c.chooseHeading(second, content)
	if stays == changelog.None {
		return false
	}
	c.heading, c.hasTaken = stays, true
	c.Decision.Fold(goes, stays, fmt.Sprintf("a repeat of the heading on line %d", c.Doc.Line(stays)))
	if c.first.IsEmpty() && c.first.index == nil { // Nothing needs to be sorted in, so the copy stays as it is.
		c.first.Pieces, c.first.Subs = second.Pieces, second.Subs
		for _, child := range second.Children() {
			child.parent = c.first
		}
	} else {
		c.Merge(second, c.first)
	}
	c.dropTail(second)
	for words := range content {
		c.content[words] = true
	}
	return true
}

// chooseHeading returns which of the two headings stays and which goes, or changelog.None if the releases are no copies.
func (c *copySet) chooseHeading(second *Draft, content map[string]bool) (stays, goes int) {
	own, other := c.heading, second.Head
	isUnreleased := c.first.Release.Version == version.Unreleased
	areEqual := bareHeading(c.Doc, own) == bareHeading(c.Doc, other) && !c.mayBeAnother(second)
	onlySecondHasContent := len(c.content) == 0 && len(content) > 0
	switch {
	case areEqual && onlySecondHasContent && !isUnreleased: // The one with the notes is in the style of the file.
		return other, own
	case areEqual:
		return own, other
	case isUnreleased: // Its other words may name a branch or a version.
	case isSubset(content, c.content) && headingCovers(c.Doc, own, other, len(content) > 0):
		return own, other
	case isSubset(c.content, content) && headingCovers(c.Doc, other, own, len(c.content) > 0):
		return other, own
	}
	return changelog.None, changelog.None
}

var dayAsVersion = lazy.Pattern(`^\d{4}[-.]\d\d?[-.]\d\d?$`)

// mayBeAnother reports whether a release with the same heading may still be one of its own. Two may come
// out on one day. Or each opens with its own paragraph, or one says that it has no changes.
func (c *copySet) mayBeAnother(second *Draft) bool {
	if dayAsVersion().MatchString(second.Release.Version) || c.isBlank != saysNothing(c.Doc, second) {
		return true
	}
	opening := openingParagraph(c.Doc, second)
	return c.opening != "" && opening != "" && c.opening != opening
}

// openingParagraph returns the words of the prose or the compare link right below a release's heading, or "".
func openingParagraph(doc *rewrite.Document, b *Draft) string {
	first := b.Head + 1
	if first == len(doc.Blocks) || doc.ReleaseOf(first) != b.Head {
		return ""
	}
	if !doc.IsProse(first) && !doc.IsCompareLink(first) {
		return ""
	}
	return doc.Words(first)
}

// saysNothing reports whether a draft has a placeholder of its own, such as "None".
func saysNothing(doc *rewrite.Document, b *Draft) bool {
	return slices.ContainsFunc(b.Pieces, func(p *Piece) bool { return isPlaceholder(doc, p.firstBlock()) })
}

// dropTail removes what closed a copy that is gone: its rule, and its compare link if the first has the same.
func (c *copySet) dropTail(second *Draft) {
	for _, i := range second.Tail {
		isLink := c.Doc.IsCompareLink(i)
		sameLink := func(own int) bool { return c.Doc.Words(own) == c.Doc.Words(i) }
		switch {
		case isLink && slices.ContainsFunc(c.first.Tail, sameLink):
			c.Decision.Remove(i, "a repeat of what "+c.Destination+" says")
		case isLink:
			c.links = append(c.links, rewrite.Placed{Block: i, Home: changelog.None})
			c.Decision.Report(i, changelog.CodeMoved, "moved this link to "+c.Destination)
		}
	}
	c.RemoveSpareRule(second)
	anchor := c.Doc.Anchor(second.Head - 1)
	if anchor != "" && c.first.Head > 0 && anchor == c.Doc.Anchor(c.first.Head-1) {
		c.Decision.Remove(second.Head-1, "the anchor of a repeated release")
	}
}

func (c *copySet) finish() {
	if !c.hasTaken {
		return
	}
	after := c.first.Head
	var placed []rewrite.Placed
	if c.heading != after {
		c.first.Head, placed = c.heading, []rewrite.Placed{{Block: c.heading, Home: changelog.None}}
	}
	c.reportMoves()
	c.arrange(after, append(c.place(c.first, placed), c.links...))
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
