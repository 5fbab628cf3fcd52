package fold

import (
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// planPreambles removes the copies of the file's title and opening text that stand right above a release.
// A generator leaves one when it puts a whole new file on top of the old.
func planPreambles(doc *rewrite.Document, limits Limits) *rewrite.Plan {
	plan := doc.Plan()
	if len(doc.Releases) == 0 {
		return plan
	}
	preamble, length := readPreamble(doc)
	for end := length + 1; end <= len(doc.Blocks) && length > 0; end++ {
		if end < len(doc.Blocks) && doc.ReleaseOf(end) != end {
			continue
		}
		copies := copiesAbove(doc, end, length, preamble)
		if len(copies) == 0 || !limits.Allows(doc, copies...) {
			continue
		}
		decision := plan.Decide(end)
		for _, i := range copies {
			decision.Remove(i, "a repeat of the file's opening")
		}
	}
	return plan
}

// readPreamble returns the words of each block above the first release, and the number of those
// blocks. The preamble ends early where it starts again. A file whose notes start there has none.
func readPreamble(doc *rewrite.Document) (preamble map[string]bool, length int) {
	preamble = map[string]bool{}
	title := doc.Words(0)
	for i := range doc.Blocks {
		if doc.ReleaseOf(i) == i || i > 0 && doc.Words(i) == title {
			return preamble, i
		}
		if doc.IsNote(i) && doc.SectionOf(i).Kind != "" {
			break
		}
		preamble[doc.Words(i)] = true
	}
	return nil, 0
}

// copiesAbove returns the blocks right above block end that repeat the preamble, if they are
// all of it or open with its title. A single sentence may be a release's own.
func copiesAbove(doc *rewrite.Document, end, length int, preamble map[string]bool) []int {
	var copies []int
	whole := 0 // How many of the copies, counted from below, are known to be the preamble.
	paragraphs := 0
	for i := end - 1; i >= length; i-- {
		if doc.IsLayout(i) {
			continue
		}
		if !mayBePreamble(doc, i) || !preamble[doc.Words(i)] {
			break
		}
		copies = append(copies, i)
		if doc.Blocks[i].Kind != block.Heading {
			paragraphs++
		}
		isTitle := doc.Blocks[i].Kind == block.Heading && doc.Blocks[i].Level == 1
		if isTitle || paragraphs >= len(preamble)-1 && paragraphs > 0 {
			whole = len(copies)
		}
	}
	return copies[:whole]
}

func mayBePreamble(doc *rewrite.Document, i int) bool {
	hasWords := strings.ContainsFunc(doc.Body(i), unicode.IsLetter)
	if doc.MarksKeep(i) || !hasWords || isUnclosedFence(doc, i) {
		return false
	}
	return !doc.IsNote(i) && doc.ReleaseOf(i) != i
}
