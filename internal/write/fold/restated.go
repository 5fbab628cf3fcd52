package fold

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// repeats reports whether a branch already says what a piece says. A lone tag is not text, and may close something.
//
// In a roll-up, a paragraph also repeats one that has its template,
// and a paragraph of thanks one that names all its people.
func (p *pourer) repeats(pc *piece, in *branch) bool {
	blocks := pc.all()
	words := p.doc.Words(blocks...)
	switch {
	case pc.sort == list: // Its entries are judged one by one, once it joins another.
		return false
	case pc.sort == prose && strings.HasPrefix(words, "<"), slices.ContainsFunc(blocks, p.mustStay):
		return false
	case in.has[words]:
		return true
	case !p.isParagraph(pc):
		return false
	}
	names := namesIn(p.doc, blocks[0])
	isUnnamed := func(name string) bool { return !in.people[name] }
	return in.templates[templateOf(p.doc, blocks[0])] || len(names) > 0 && !slices.ContainsFunc(names, isUnnamed)
}

// isParagraph reports whether a piece is a single paragraph in a roll-up.
func (p *pourer) isParagraph(pc *piece) bool {
	isSingle := pc.sort == prose && len(pc.blocks) == 1
	return p.restyles && isSingle && p.doc.Blocks[pc.blocks[0]].Kind == block.Paragraph
}

var (
	prereleaseInText = lazy.Pattern(`(\d[\d.]*\d)[-.]?(?:alpha|beta|rc|pre|preview|next|dev|a|b)[-.]?\d*\b`)
	tellsOfRelease   = lazy.Pattern(`(?i)^\W*(?:released|published)\b`)
	address          = lazy.Pattern(`https?://\S+`)
)

// templateOf returns a paragraph without what a generator fills in for each release, so that "Released on
// 2031-04-13 as 2.0.0-rc.1." equals "Released on 2031-04-27 as 2.0.0.". A date that is not the release's
// stays, and so does the stage of a sibling, as in "Data written by 2.0.0-beta.1 must be migrated".
func templateOf(doc *rewrite.Document, i int) string {
	own, _ := version.Parse(doc.SectionOf(i).Release.Version)
	text := prereleaseInText().ReplaceAllStringFunc(doc.Words(i), func(written string) string {
		named, _ := version.Parse(written)
		if named != own && named.Final() == own.Final() {
			return written
		}
		return prereleaseInText().ReplaceAllString(written, "$1")
	})
	withoutDates := func(s string) string { return dateInText().ReplaceAllString(s, "") }
	if tellsOfRelease().MatchString(text) {
		return withoutDates(text)
	}
	return address().ReplaceAllStringFunc(text, withoutDates)
}

var betweenNames = lazy.Pattern(`\s*(?:[,|;]|\band\b)\s*`)

// namesIn returns what a paragraph in a list of people enumerates, without links. Any other paragraph has no names.
func namesIn(doc *rewrite.Document, i int) []string {
	if doc.SectionOf(i).Holds() != dialect.People {
		return nil
	}
	var names []string
	text := strings.Join(strings.Fields(markup.Plain(doc.Body(i))), " ")
	for _, name := range betweenNames().Split(strings.TrimSuffix(text, "."), -1) {
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}
