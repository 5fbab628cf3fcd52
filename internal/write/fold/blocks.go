package fold

import (
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// This file holds the tests on single blocks that the rest of the package shares.

// wordsOf returns what two runs of blocks must share to say the same. Bullets and wrapping do not matter,
// nor do case and emphasis in a paragraph. Whatever has code or a link in it is taken as it is.
func wordsOf(doc *rewrite.Document, blocks ...int) string {
	texts := make([]string, len(blocks))
	for n, i := range blocks {
		text, kind := doc.Body(i), doc.Blocks[i].Kind
		if kind == block.Verbatim || strings.Contains(text, "`") {
			texts[n] = text
			continue
		}
		words := strings.Fields(text)
		if kind == block.Paragraph && !strings.ContainsAny(text, "/[<") {
			words = strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == '*' || unicode.IsSpace(r) })
		}
		texts[n] = strings.Join(words, " ")
	}
	return strings.Join(texts, "\n")
}

// isProse reports whether a block is a plain paragraph, and none that speaks of a release as a whole.
func isProse(doc *rewrite.Document, i int) bool {
	if doc.Blocks[i].Kind != block.Paragraph || doc.Opens(i) {
		return false
	}
	return !doc.IsFurniture(i) && !doc.IsCompareLink(i) && dialect.ReadDateLine(doc.Body(i)) == ""
}

func isComment(doc *rewrite.Document, i int) bool {
	return doc.Blocks[i].Kind == block.Verbatim && doc.IsFurniture(i)
}

func endsInColon(doc *rewrite.Document, i int) bool {
	return doc.Blocks[i].Kind == block.Paragraph && markup.EndsInColon(doc.Body(i))
}

func isUnclosedFence(doc *rewrite.Document, i int) bool {
	return doc.Blocks[i].Kind == block.Paragraph && markup.Fence(doc.Body(i)) != ""
}

// sincePrerelease matches the end of "No changes since 2.0.0rc2.".
var sincePrerelease = lazy.Pattern(` (?:since|from) \S*\d\S*$`)

func isPlaceholder(doc *rewrite.Document, i int) bool {
	kind := doc.Blocks[i].Kind
	isText := kind == block.Paragraph || kind == block.Item
	return isText && !doc.IsNote(i) && dialect.SaysNothing(sincePrerelease().ReplaceAllString(doc.Body(i), ""))
}
