package fold

import (
	"slices"
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// CarryOver returns the text of a note that takes in another, whose first paragraph it replaces. The
// other's sub-bullets, code and further paragraphs are added, unless the note has them. If the replaced
// paragraph has a link or a number that the note lacks, CarryOver returns that too.
func CarryOver(kept changelog.Note, other string) (text, lost string) {
	text = kept.Text
	own := detailsOf(text)
	for _, detail := range detailsOf(other) {
		switch {
		case slices.Contains(own, detail):
		case markup.Bullet(detail) != "":
			text += "\n" + detail
		default:
			text += "\n\n" + detail
		}
	}
	cited := mentions(text)
	for _, ref := range kept.Refs {
		cited = append(cited, ref.URL, "#"+strconv.Itoa(ref.Number), "!"+strconv.Itoa(ref.Number))
	}
	for _, name := range mentions(other) {
		if !slices.Contains(cited, name) {
			return text, name
		}
	}
	return text, ""
}

// mentions returns the addresses in a text, and its numbers of issues and pull requests.
func mentions(text string) []string {
	var names []string
	for m := range cite.Mentions(text) {
		if m.Ref.Number != 0 || m.Ref.URL != "" {
			names = append(names, text[m.Start:m.End])
		}
	}
	return names
}

// detailsOf cuts what follows a note's first paragraph into its sub-bullets. With code in it, it stays whole.
func detailsOf(text string) []string {
	lines := rewrite.Lines(text)
	endsParagraph := func(l rewrite.Line) bool { return l.Text == "" || l.IsBullet() || markup.Fence(l.Text) != "" }
	start := slices.IndexFunc(lines, endsParagraph)
	if start < 0 {
		return nil
	}
	var details []string
	isWhole := mayHoldCode(text)
	opensDetail := func(l rewrite.Line) bool { return !isWhole && l.Indent == 0 && l.IsBullet() }
	for end := start + 1; end <= len(lines); end++ {
		if end < len(lines) && !opensDetail(lines[end]) {
			continue
		}
		detail := strings.Trim(rewrite.JoinLines(lines[start:end], "\n"), "\n")
		if detail != "" {
			details = append(details, detail)
		}
		start = end
	}
	return details
}
