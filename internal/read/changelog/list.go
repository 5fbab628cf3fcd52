package changelog

import (
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// opensList reports whether block i is a list item, or a comment
// on the line above one. The section ends before block to.
func (log *Changelog) opensList(i, to int) bool {
	if log.IsComment(i) && i+1 < to && log.Blocks[i+1].Line == log.Blocks[i].EndLine+1 {
		i++
	}
	return log.Blocks[i].Kind == block.Item
}

// readList returns the kind of piece that the list at block first makes, and the index after it.
// A list of changes takes in the explanations that follow its items without being indented.
func (log *Changelog) readList(first, to int) (kind PieceKind, end int) {
	end = log.itemsEnd(first, to)
	kind = log.kindOfList(first, end)
	for kind == List {
		next := log.explanationEnd(end, to)
		if next == end {
			break
		}
		end = next
		if end < to && log.opensList(end, to) {
			end = log.itemsEnd(end, to)
		}
	}
	return kind, end
}

// explanationEnd returns the index after the text that explains the item above block first, or first if there is none.
//
// Generators copy the body of a breaking commit below its bullet, "Before:", code and all. In other sections
// only code counts, and only right below the item or between two lists. The rest may speak of the whole section.
func (log *Changelog) explanationEnd(first, to int) int {
	end, hasCode := first, false
	for ; end < to && !log.IsLayout(end) && !log.IsCompareLink(end); end++ {
		kind := log.Blocks[end].Kind
		if kind != block.Paragraph && kind != block.Verbatim {
			break
		}
		hasCode = hasCode || kind == block.Verbatim
	}
	if end == first || log.Blocks[first-1].Kind != block.Item {
		return first
	}
	listFollows := end < to && log.opensList(end, to)
	if listFollows && log.Blocks[end-1].Kind == block.Paragraph {
		isSteps := log.kindOfList(end, log.itemsEnd(end, to)) == Steps
		if isSteps || pointsAhead().MatchString(lastSentence(log.Body(end-1))) {
			return first
		}
	}
	isBreaking := log.SectionOf(first).Context().Kind == dialect.Breaking
	isEnclosed := listFollows || log.Blocks[first].Kind == block.Verbatim
	if isBreaking || hasCode && isEnclosed {
		return end
	}
	return first
}

// IsExplanation reports whether one of a list's blocks is text that explains an item.
func (log *Changelog) IsExplanation(i int) bool {
	kind := log.Blocks[i].Kind
	return kind != block.Item && kind != block.Row && !log.IsLayout(i)
}

// itemsEnd returns the index after the items from block i on. A comment right below an item is one of them.
func (log *Changelog) itemsEnd(i, to int) int {
	for i++; i < to; i++ {
		followsItem := log.IsComment(i) && log.Blocks[i].Line == log.Blocks[i-1].EndLine+1
		if !followsItem && !log.opensList(i, to) {
			break
		}
	}
	return i
}

// pointsAhead matches the words by which a paragraph speaks of the list below it.
var pointsAhead = lazy.Pattern(`(?i)\b(?:following|follows|these|below)\b`)

// kindOfList returns the kind of piece that the list from block first up to end makes.
//
// A list whose items cite pull requests or open with a kind is plainly one of changes. Any other
// may need the paragraph above it to be understood, and if it is numbered, its order matters too.
func (log *Changelog) kindOfList(first, end int) PieceKind {
	s := log.SectionOf(first)
	afterParagraph := first > log.FirstBlock(s) && log.IsProse(first-1)
	_, isNumbered := BulletNumber(log.Bullet(first))
	if !afterParagraph && !isNumbered {
		return List
	}
	titleInstructs := isNumbered && dialect.GivesInstructions(s.Title) && s.Kind != dialect.Dependencies
	isAnnounced := afterParagraph || s.Opener == IntroOpener || titleInstructs
	switch {
	case isNumbered && isAnnounced && !log.listsChanges(first, end):
		return Steps
	case !afterParagraph:
		return List
	case pointsAhead().MatchString(lastSentence(log.Body(first - 1))), isTitleLike(log.Body(first - 1)):
		return IntroducedList
	case s.Parent == nil && log.isGreeting(first), log.listsChanges(first, end):
		return List
	}
	return IntroducedList
}

// isGreeting reports whether the paragraph above a release's own list only greets the reader.
// It does more if it gives instructions, or if the first item is a bare name that needs it.
func (log *Changelog) isGreeting(first int) bool {
	isSentence := strings.Contains(markup.Plain(log.Body(first)), " ") && log.Body(first)[0] != '`'
	return isSentence && !dialect.GivesInstructions(log.Body(first-1))
}

// listsChanges reports whether at least half of a list's items cite something or open with a kind.
func (log *Changelog) listsChanges(first, end int) bool {
	var entry cite.Entry
	items, marked := 0, 0
	for i := first; i < end; i++ {
		if !log.ReadEntry(&entry, log.Blocks[i]) {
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

// BulletNumber returns the number in a bullet such as "12. ".
func BulletNumber(bullet string) (int, bool) {
	marker := source.Trim(bullet)
	if len(marker) < len("1.") {
		return 0, false
	}
	number, err := strconv.Atoi(marker[:len(marker)-1])
	return number, err == nil
}
