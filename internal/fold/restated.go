package fold

import (
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/rewrite"
)

// repeats reports whether a branch already says what a piece says. A lone tag is not text, and may close something.
//
// In a roll-up, a paragraph also repeats one that differs only in dates and in the stage
// of a version, and a paragraph of thanks one that names all its people.
func (p *pourer) repeats(pc *piece, in *branch) bool {
	blocks := pc.all()
	words := wordsOf(p.doc, blocks...)
	switch {
	case pc.sort == prose && strings.HasPrefix(words, "<"), slices.ContainsFunc(blocks, p.isKept):
		return false
	case in.has[words]:
		return true
	case !p.isParagraph(pc):
		return false
	}
	names := namesIn(p.doc, blocks[0])
	isUnnamed := func(name string) bool { return !in.has[name] }
	return in.has[templateOf(p.doc, blocks[0])] || len(names) > 0 && !slices.ContainsFunc(names, isUnnamed)
}

// isParagraph reports whether a piece is a single paragraph in a roll-up.
func (p *pourer) isParagraph(pc *piece) bool {
	isSingle := pc.sort == prose && len(pc.blocks) == 1
	return p.restyles && isSingle && p.doc.Blocks[pc.blocks[0]].Kind == block.Paragraph
}

var stageOfVersion = regexp.MustCompile(`(\d\.\d+)[-.]?(?:alpha|beta|rc|pre|preview|next|dev|a|b)[-.]?\d*\b`)

// templateOf returns a paragraph without its dates and stages, so that
// "Released on 2031-04-13 as 2.0.0-rc.1." equals "Released on 2031-04-27 as 2.0.0.".
func templateOf(doc *rewrite.Document, i int) string {
	return "template " + stageOfVersion.ReplaceAllString(dateInText.ReplaceAllString(wordsOf(doc, i), ""), "$1")
}

var betweenNames = regexp.MustCompile(`\s*(?:[,|;]|\band\b)\s*`)

// namesIn returns what a paragraph in a list of people enumerates, without links. Any other paragraph has no names.
func namesIn(doc *rewrite.Document, i int) []string {
	if doc.SectionOf(i).Holds() != dialect.People {
		return nil
	}
	var names []string
	text := strings.Join(strings.Fields(markup.Plain(doc.Body(i))), " ")
	for _, name := range betweenNames.Split(strings.TrimSuffix(text, "."), -1) {
		if name != "" {
			names = append(names, "name "+name)
		}
	}
	return names
}
