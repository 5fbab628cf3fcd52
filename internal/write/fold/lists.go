package fold

import (
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// opensList reports whether block i is a list item, or a comment
// on the line above one. The section ends before block to.
func opensList(doc *rewrite.Document, i, to int) bool {
	if isComment(doc, i) && i+1 < to && doc.Blocks[i+1].Line == doc.Blocks[i].EndLine+1 {
		i++
	}
	return doc.Blocks[i].Kind == block.Item
}

// readList returns the sort of piece that the list at block first makes, and the index after it.
// A list of changes takes in the explanations that follow its items without being indented.
func readList(doc *rewrite.Document, first, to int) (role sort, end int) {
	end = itemsEnd(doc, first, to)
	role = roleOfList(doc, first, end)
	for role == list {
		next := explanationEnd(doc, end, to)
		if next == end {
			break
		}
		end = next
		if end < to && opensList(doc, end, to) {
			end = itemsEnd(doc, end, to)
		}
	}
	return role, end
}

// explanationEnd returns the index after the text that explains the item above block first, or first if there is none.
//
// Generators copy the body of a breaking commit below its bullet, "Before:", code and all. In other sections
// only code counts, and only right below the item or between two lists. The rest may speak of the whole section.
func explanationEnd(doc *rewrite.Document, first, to int) int {
	end, hasCode := first, false
	for ; end < to && !doc.IsFurniture(end) && !doc.IsCompareLink(end); end++ {
		kind := doc.Blocks[end].Kind
		if kind != block.Paragraph && kind != block.Verbatim {
			break
		}
		hasCode = hasCode || kind == block.Verbatim
	}
	if end == first || doc.Blocks[first-1].Kind != block.Item {
		return first
	}
	listFollows := end < to && opensList(doc, end, to)
	if listFollows && doc.Blocks[end-1].Kind == block.Paragraph {
		isSteps := roleOfList(doc, end, itemsEnd(doc, end, to)) == steps
		if isSteps || pointsAhead().MatchString(lastSentence(doc.Body(end-1))) {
			return first
		}
	}
	isBreaking := doc.SectionOf(first).Context().Kind == dialect.Breaking
	isEnclosed := listFollows || doc.Blocks[first].Kind == block.Verbatim
	if isBreaking || hasCode && isEnclosed {
		return end
	}
	return first
}

// isExplanation reports whether one of a list's blocks is text that explains an item.
func isExplanation(doc *rewrite.Document, i int) bool {
	kind := doc.Blocks[i].Kind
	return kind != block.Item && kind != block.Row && !doc.IsFurniture(i)
}

// itemsEnd returns the index after the items from block i on. A comment right below an item is one of them.
func itemsEnd(doc *rewrite.Document, i, to int) int {
	for i++; i < to; i++ {
		followsItem := isComment(doc, i) && doc.Blocks[i].Line == doc.Blocks[i-1].EndLine+1
		if !followsItem && !opensList(doc, i, to) {
			break
		}
	}
	return i
}

var (
	// pointsAhead matches the words by which a paragraph speaks of the list below it.
	pointsAhead = lazy.Pattern(`(?i)\b(?:following|follows|these|below)\b`)
	// instructionWords matches a title or a paragraph that tells users what to do.
	instructionWords = lazy.Pattern(`(?i)upgrad(?:e|ing)\b|migrat|install|\bsteps\b|how to|instructions`)
)

// roleOfList returns the sort of piece that the list from block first up to end makes.
//
// A list whose items cite pull requests or open with a kind is plainly one of changes. Any other
// may need the paragraph above it to be understood, and if it is numbered, its order matters too.
func roleOfList(doc *rewrite.Document, first, end int) sort {
	s := doc.SectionOf(first)
	afterParagraph := first > doc.FirstBlock(s) && isProse(doc, first-1)
	_, isNumbered := numberOf(doc.Bullet(first))
	if !afterParagraph && !isNumbered {
		return list
	}
	ofChanges := listsChanges(doc, first, end)
	titleInstructs := instructionWords().MatchString(s.Title) && s.Kind != dialect.Dependencies
	isAnnounced := afterParagraph || s.Opener == changelog.IntroOpener || titleInstructs
	switch {
	case isNumbered && isAnnounced && !ofChanges:
		return steps
	case !afterParagraph:
		return list
	case pointsAhead().MatchString(lastSentence(doc.Body(first - 1))), isTitleLike(doc.Body(first - 1)):
		return introduced
	case ofChanges, s.Parent == nil && isGreeting(doc, first):
		return list
	}
	return introduced
}

// isGreeting reports whether the paragraph above a release's own list only greets the reader.
// It does more if it gives instructions, or if the first item is a bare name that needs it.
func isGreeting(doc *rewrite.Document, first int) bool {
	isSentence := strings.Contains(markup.Plain(doc.Body(first)), " ") && doc.Body(first)[0] != '`'
	return isSentence && !instructionWords().MatchString(doc.Body(first-1))
}

// listsChanges reports whether at least half of a list's items cite something or open with a kind.
func listsChanges(doc *rewrite.Document, first, end int) bool {
	var entry cite.Entry
	items, marked := 0, 0
	for i := first; i < end; i++ {
		if !doc.ReadEntry(&entry, doc.Blocks[i]) {
			continue
		}
		items++
		if len(entry.Citations) > 0 || dialect.ReadPrefix(entry.Text).Kind != "" {
			marked++
		}
	}
	return 2*marked >= items
}

// isTitleLike reports whether a paragraph has too few words for a sentence, and does not end like one.
func isTitleLike(paragraph string) bool {
	const mostWords = 3
	return len(strings.Fields(paragraph)) <= mostWords && !strings.ContainsAny(paragraph, ".!")
}

func lastSentence(paragraph string) string {
	paragraph = strings.Join(strings.Fields(paragraph), " ")
	return paragraph[strings.LastIndex(paragraph, ". ")+1:]
}

// numberOf returns the number in a bullet such as "12. ".
func numberOf(bullet string) (int, bool) {
	marker := source.Trim(bullet)
	if len(marker) < len("1.") {
		return 0, false
	}
	number, err := strconv.Atoi(marker[:len(marker)-1])
	return number, err == nil
}
