package rollup

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// says is for [fold.Merger.Says]. Thanks say their names, whatever a link
// around one says, and any other paragraph says what its template does.
func (r *rollup) says(i int) []string {
	isPeople := r.Doc.SectionOf(i).Holds() == dialect.People
	switch isParagraph := r.Doc.Blocks[i].Kind == block.Paragraph; {
	case isParagraph && isPeople:
		return namesIn(r.Doc.Body(i))
	case isParagraph:
		return []string{templateOf(r.Doc, i)}
	case isPeople:
		return []string{strings.ToLower(markup.Plain(r.Doc.Body(i)))}
	}
	return nil
}

var (
	prereleaseInText = lazy.Pattern(`(\d[\d.]*\d)[-.]?(?:` + version.StagePattern + `|a|b)[-.]?\d*\b`)
	tellsOfRelease   = lazy.Pattern(`(?i)^\W*(?:released|published)\b`)
	address          = lazy.Pattern(`https?://\S+`)
)

// templateOf returns a paragraph without what a generator fills in for each release, so that "Released on
// 2031-04-13 as 2.0.0-rc.1." equals "Released on 2031-04-27 as 2.0.0.". A date that is not the release's
// stays, and so does the stage of a sibling, as in "Data written by 2.0.0-beta.1 must be migrated".
func templateOf(doc *rewrite.Document, i int) string {
	own := doc.SectionOf(i).Release.Number
	text := prereleaseInText().ReplaceAllStringFunc(doc.Words(i), func(written string) string {
		named, _ := version.Parse(written)
		if named != own && named.Final() == own.Final() {
			return written
		}
		return prereleaseInText().ReplaceAllString(written, "$1")
	})
	if tellsOfRelease().MatchString(text) {
		return strings.ToLower(markup.Plain(fold.WithoutDates(text))) // Its links lead to the release's own milestone or tag.
	}
	return address().ReplaceAllStringFunc(text, fold.WithoutDates)
}

var betweenNames = lazy.Pattern(`\s*(?:[,|;]|\band\b)\s*`)

// namesIn returns what a paragraph of thanks enumerates, without links.
func namesIn(paragraph string) []string {
	var names []string
	text := strings.Join(strings.Fields(markup.Plain(paragraph)), " ")
	for _, name := range betweenNames().Split(strings.TrimSuffix(text, "."), -1) {
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}
