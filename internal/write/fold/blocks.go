package fold

import (
	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// This file holds the tests on single blocks that the rest of the package shares.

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
