package combine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/list"
)

// This file finds the notes that make no sense without the text around them, which must then come along.

// An introduction is the words that the items of a list need, as "`Moor`" needs "Two calls now take a context."
type introduction struct {
	text string
	// numbered is set for steps, which keep their order and are never merged.
	numbered bool
}

// surroundings holds what stands around the notes of an input, by their blocks.
type surroundings struct {
	introductions map[int]*introduction
	// explanations holds the paragraphs and code that follow an item without being indented.
	explanations map[int][]int
	// comesWithNote holds the blocks of all the introductions and explanations.
	comesWithNote map[int]bool
}

func (in *input) readSurroundings(takes func(release string) bool) {
	in.surroundings = surroundings{map[int]*introduction{}, map[int][]int{}, map[int]bool{}}
	for _, s := range in.sectionsIn(takes) {
		item := changelog.None // The note that text right below it would explain.
		for _, piece := range in.Pieces(s) {
			if item != changelog.None && in.mayExplain(piece, item) {
				for i := piece.Start; i < piece.End; i++ {
					in.explain(item, i)
				}
				continue
			}
			item = changelog.None
			if piece.Kind == changelog.Prose || piece.Kind == changelog.Table {
				continue
			}
			intro := in.introductionOf(s, piece)
			if intro != nil {
				in.comesWithNote[piece.Entries-1] = true
			}
			for i, end := piece.Entries, in.endOfExplanations(piece); i < end; i++ {
				switch {
				case in.IsNote(i) && intro != nil:
					in.introductions[i], item = intro, i
				case in.IsNote(i):
					item = i
				case !in.IsExplanation(i):
					item = changelog.None
				case item != changelog.None:
					in.explain(item, i)
				}
			}
			if item != changelog.None && !in.ownsTextBelow(s, piece, item) {
				item = changelog.None
			}
		}
	}
}

func (in *input) explain(item, i int) {
	in.explanations[item], in.comesWithNote[i] = append(in.explanations[item], i), true
}

// mayExplain reports whether a piece below a note is a table or prose, and neither a close nor a warning,
// which opens an upgrade list. Below a note that is urgent itself, a warning is about that note.
func (in *input) mayExplain(piece changelog.Piece, item int) bool {
	first := piece.Start
	if piece.Kind != changelog.Prose {
		return in.opensTableOfProse(first)
	}
	isText := in.Blocks[first].Kind == block.Verbatim ||
		in.tellsOfChange(first) && (in.isUrgentNote(item) || !dialect.Warns(in.Body(first)))
	return isText && in.RoleOf(first) == changelog.ProseRole && !in.EndsInColon(piece.End-1) && !in.hidesBullets(first)
}

// opensTableOfProse reports whether a block is the head of a table whose rows are no notes.
func (in *input) opensTableOfProse(i int) bool {
	return in.Blocks[i].Kind == block.TableHead && i+1 < len(in.Blocks) && !in.IsNote(i+1)
}

// isUrgentNote reports whether a note's own prefix or mark makes it more urgent than its heading does.
func (in *input) isUrgentNote(item int) bool {
	n, _ := in.NoteAt(item)
	return in.Notes[n].Kind != in.Notes[n].FiledAs && in.Notes[n].Kind.Urgency() >= dialect.Deprecated.Urgency()
}

// ownsTextBelow reports whether text after a list would speak of its last item. Below
// several items it may speak of them all, and at the end of a section of the whole release.
func (in *input) ownsTextBelow(s *changelog.Section, list changelog.Piece, last int) bool {
	if in.comesWithNote[list.End-1] {
		return true
	}
	isItem := func(b block.Block) bool { return b.Kind == block.Item }
	isAlone := last == list.Entries || !isItem(in.Blocks[last-1])
	return isAlone && (isUrgent(s) || in.isUrgentNote(last) ||
		slices.ContainsFunc(s.Blocks[list.End-in.FirstBlock(s):], isItem))
}

// endOfExplanations leaves out the text that closes a list and ends
// in a colon, such as "Before:". It belongs with the prose that it announces.
func (in *input) endOfExplanations(piece changelog.Piece) int {
	end := piece.End
	for in.EndsInColon(piece.End-1) && end > piece.Entries && in.IsExplanation(end-1) {
		end--
	}
	return end
}

// introductionOf returns what the items of a list need, or nil if they stand by themselves.
func (in *input) introductionOf(s *changelog.Section, piece changelog.Piece) *introduction {
	above := piece.Entries - 1
	opensSection := above == in.FirstBlock(s) && s.Opener == changelog.IntroOpener
	hasParagraph := above >= 0 && (opensSection || in.SectionOf(above) == s && in.IsProse(above))
	switch {
	case piece.Kind == changelog.Steps && !hasParagraph:
		return &introduction{text: markup.Escape(s.Title) + ":", numbered: true}
	case !hasParagraph:
		return nil
	}
	var items, cited, names, codeNames int
	for i := piece.Entries; i < piece.End; i++ {
		if n, ok := in.NoteAt(i); ok {
			note := &in.Notes[n]
			subject := dialect.ReadSubject(note.FiledAs, note.Text)
			items++
			cited += count(len(note.Refs) > 0 || !subject.IsName() && mentionsNumber(note.Text))
			codeNames += count(subject.IsName() && strings.Contains(note.Text, "`"))
			names += count(subject.IsName())
		}
	}
	isNeeded := codeNames == items || opensSection && items == 1 ||
		2*cited < items && (opensSection || names == items || 2*codeNames >= items)
	if piece.Kind != changelog.Steps && (in.isLabel(above) || !isNeeded) {
		return nil
	}
	return &introduction{text: list.Blocks(in.Changelog, []int{above}), numbered: piece.Kind == changelog.Steps}
}

// isLabel reports whether a paragraph is as short as "Metrics:", which becomes a label as a heading does.
func (in *input) isLabel(i int) bool {
	const mostWords, mostBytes = 3, 1000
	return len(in.Body(i)) <= mostBytes && len(strings.Fields(in.Body(i))) <= mostWords
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// introduction returns the words that the note needs above it, or nil.
func (o origin) introduction() *introduction { return o.in.introductions[o.note.Block] }

// before returns the introduction with one item, or several, on its own line.
func (intro *introduction) before(items string) string {
	text := intro.text
	if !markup.EndsInColon(text) && !strings.HasSuffix(text, "..") {
		text = strings.TrimSuffix(text, ".") + ":"
	}
	if markup.Bullet(items) != "" || markup.Fence(items) != "" {
		return text + "\n" + items
	}
	return text + " " + items
}

// with returns the introduction and the items of its list. One item or a few bare
// names follow on its line, and others are sub-bullets.
func (intro *introduction) with(changes []*Change) string {
	items := make([]string, len(changes))
	allNames := !intro.numbered
	for i, change := range changes {
		items[i] = change.item
		isName := !strings.ContainsAny(change.ownText, ",\n") && dialect.ReadSubject(change.Kind, change.ownText).IsName()
		allNames = allNames && isName
	}
	const longestRow = 60
	if row := strings.Join(items, ", "); allNames && len(row) <= longestRow || len(items) == 1 && !intro.numbered {
		return intro.before(row)
	}
	for i, item := range items {
		bullet := "- "
		if intro.numbered {
			bullet = strconv.Itoa(i+1) + ". "
		}
		items[i] = list.Bulleted(bullet, item)
	}
	return intro.text + "\n" + strings.Join(items, "\n")
}

// explanations returns the text that stands unindented below the notes of a change, each wording once.
func (change *Change) explanations() []string {
	var texts []string
	for _, o := range change.origins {
		blocks := o.in.explanations[o.note.Block]
		if text := list.Blocks(o.in.Changelog, blocks); text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

// rowText returns the cells of a note that is a row of a table, around its text. The parser's
// text is only the longest of them. A cell that cites or names the kind is in other fields.
func (o origin) rowText() string {
	if o.in.IsKrel || o.in.Blocks[o.note.Block].Kind != block.Row {
		return o.note.Text
	}
	cells, textAt := o.in.furtherCells(o.note.Block)
	var before, after []string
	head := o.in.Body(o.note.Block)[:textAt]
	for _, cell := range cells {
		const mostBefore = 32 // Each takes a search of the row.
		inline := markup.Inline(cell, o.in.Definitions)
		if len(before)+len(after) < mostBefore && strings.Contains(head, cell) {
			before = append(before, inline)
		} else {
			after = append(after, inline)
		}
	}
	return strings.Join(slices.Concat(before, []string{o.note.Text}, after), " – ")
}

// furtherCells returns the cells of a row that say more than its note does, and the offset of the note's text.
func (in *input) furtherCells(row int) (cells []string, textAt int) {
	var entry cite.Entry
	entry.ReadRow(in.Body(row), in.Definitions)
	namesKind := func(cell string) bool { return dialect.KindOfLabel(strings.ToLower(cell)) != "" }
	return slices.DeleteFunc(entry.Cells, namesKind), entry.TextStart
}

// mentionsNumber finds a reference that is no trailer, as in "[UI] [#12] Add a deck plan".
func mentionsNumber(text string) bool {
	for m := range cite.Mentions(text) {
		if m.Ref.Number != 0 {
			return true
		}
	}
	return false
}
