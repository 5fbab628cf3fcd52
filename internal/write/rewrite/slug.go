package rewrite

import (
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

// This file computes the anchors of headings as GitHub does.

// An inner is a heading within a block, as one in a note, a quotation or HTML is. It is known by its count there.
type inner struct{ block, nth int }

// headingAnchors returns the anchor of each heading, by its block, and those of the inner headings.
func (d *Document) headingAnchors() (ofBlocks map[int]string, ofInner map[inner]string) {
	ofBlocks, ofInner = map[int]string{}, map[inner]string{}
	uses := anchorUses{}
	for i, b := range d.Blocks {
		if b.Kind == block.Heading {
			ofBlocks[i] = uses.next(slug(d.Title(b)))
			continue
		}
		for n, title := range d.innerTitles(i) {
			ofInner[inner{i, n}] = uses.next(slug(title))
		}
	}
	return ofBlocks, ofInner
}

// anchorUses counts how often each anchor has been asked for.
type anchorUses map[string]int

// next numbers an anchor that is taken. It passes over "#step-1" for a second "Step" if "Step 1" has that.
func (uses anchorUses) next(plain string) string {
	anchor := plain
	for uses[anchor] > 0 {
		anchor = plain + "-" + strconv.Itoa(uses[plain])
		uses[plain]++
	}
	uses[anchor]++
	return anchor
}

var (
	// innerHeading matches a heading after any bullets and quotation marks, and htmlHeading one in tags.
	innerHeading = lazy.Pattern(`^(?:(?:[-*+]|\d+[.)])\s+|>\s*)*#{1,6}\s+(.*?)(?:\s+#+)?$`)
	htmlHeading  = lazy.Pattern(`(?i)<h[1-6](?:\s[^<>]*)?>(.*?)</h[1-6]>`)
)

// innerTitles returns those of the headings within a block, outside its code.
func (d *Document) innerTitles(i int) []string {
	text, b := d.Source(i), d.Blocks[i]
	if b.Kind == block.Verbatim || !strings.Contains(text, "# ") && !strings.Contains(text, "</h") {
		return nil
	}
	const codeIndent = 4
	var titles []string
	fence, column := "", int(b.Column) // The column of the text of the last item.
	for _, line := range Lines(text) {
		switch {
		case fence != "":
			if markup.ClosesFence(line.Text, fence) {
				fence = ""
			}
			continue
		case line.Indent >= column+codeIndent:
			continue
		case line.IsBullet():
			column = line.Indent + len(markup.Bullet(line.Text)+" ")
		}
		fence = markup.Fence(line.Text)
		if match := innerHeading().FindStringSubmatch(line.Text); match != nil {
			titles = append(titles, match[1])
		} else if match := htmlHeading().FindStringSubmatch(line.Text); match != nil && !strings.Contains(line.Text, "`<") {
			titles = append(titles, match[1])
		}
	}
	return titles
}

// slug returns the anchor that GitHub makes of a title.
func slug(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			return unicode.ToLower(r)
		}
		return -1
	}, PlainText(title))
}

// decoded returns the anchor that a link means by "caf%C3%A9".
func decoded(anchor string) string {
	if plain, err := url.PathUnescape(anchor); err == nil {
		return plain
	}
	return anchor
}

var htmlTag = lazy.Pattern(`<!--.*?-->|</?[a-zA-Z][a-zA-Z0-9-]*(?:\s[^<>]*)?/?>`)

// PlainText returns the words of a title or a line, without links and tags. In code, the "<T>" of `Gate<T>` is no tag.
func PlainText(title string) string {
	if !strings.Contains(title, "<") {
		return markup.Plain(title)
	}
	var text strings.Builder
	end := 0
	for _, code := range markup.CodeSpans(title) {
		text.WriteString(htmlTag().ReplaceAllString(title[end:code.Start], "") + title[code.Start:code.End])
		end = code.End
	}
	return markup.Plain(text.String() + htmlTag().ReplaceAllString(title[end:], ""))
}

// PlainTitle returns the words of a heading, without links and tags.
func (d *Document) PlainTitle(i int) string { return PlainText(d.Title(d.Blocks[i])) }
