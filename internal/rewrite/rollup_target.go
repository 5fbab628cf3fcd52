package rewrite

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/source"
)

// A target is a section of a final release, and what it receives.
type target struct {
	*mover
	section *outline.Section // Nil if the section is new.
	heading string           // Set if it is.
	level   int
	newline string

	items  []movedItem
	tables [][]string // Each is a head and its rows.
	prose  []string
	after  []*target // New sections that follow it.
}

type movedItem struct {
	body string
	from block.Block
}

func (t *target) addItem(body string, from block.Block) {
	t.items = append(t.items, movedItem{body, from})
}

func (t *target) addRow(head, row string) {
	if n := len(t.tables); n == 0 || !sameColumns(t.tables[n-1][0], head) {
		t.tables = append(t.tables, []string{head})
	}
	t.tables[len(t.tables)-1] = append(t.tables[len(t.tables)-1], row)
}

func sameColumns(a, b string) bool {
	names := func(head string) []string {
		end, _ := source.LineEnd(head, 0)
		return strings.Fields(head[:end])
	}
	return slices.Equal(names(a), names(b))
}

func (t *target) addProse(text string, joinsLast bool) {
	if n := len(t.prose); joinsLast && n > 0 {
		t.prose[n-1] += t.newline + text
	} else {
		t.prose = append(t.prose, text)
	}
}

// edits rewrites one of the final's own sections. Notes go after its last one, and the rest at its end.
func (t *target) edits() []source.Edit {
	blocks, _ := t.splitSeparators(t.section.Blocks)
	var edits []source.Edit
	end := blocks[len(blocks)-1].End
	last := len(blocks) - 1
	for last > 0 && blocks[last].Kind != block.Item && blocks[last].Kind != block.Row {
		last--
	}
	if last > 0 {
		text := t.merged(blocks[0].Start, blocks[last].End)
		emptied := !strings.HasSuffix(text, source.TrimEnd(t.merged(blocks[last].Start, blocks[last].End))) || t.merged(blocks[1].Start, blocks[last].End) == ""
		edits = append(edits, source.Edit{Start: blocks[0].Start, End: blocks[last].End, Text: text + t.continued(blocks[:last+1], emptied)})
	} else if b := blocks[len(blocks)-1]; len(blocks) == 2 && len(t.items) > 0 && dialect.SaysNothing(t.Text[b.Start:b.End]) {
		t.remove(b, "a placeholder for no changes")
		edits = append(edits, source.Edit{Start: blocks[0].End, End: b.End})
	}
	return append(edits, source.Edit{Start: end, End: end, Text: t.rest()})
}

// continued returns the items or rows that go on with the list or table that ends the blocks, and takes them.
func (t *target) continued(blocks []block.Block, emptied bool) string {
	last := blocks[len(blocks)-1]
	if last.Kind == block.Item && len(t.items) > 0 {
		text := t.newline + t.list(t.Text[last.Start:last.Body])
		if t.items = nil; emptied {
			return t.newline + text
		}
		return text
	}
	for _, head := range slices.Backward(blocks) {
		if last.Kind == block.Row && head.Kind == block.TableHead && len(t.tables) > 0 && sameColumns(t.Text[head.Start:head.End], t.tables[0][0]) {
			rows := t.tables[0][1:]
			t.tables = t.tables[1:]
			return t.newline + strings.Join(rows, t.newline)
		}
	}
	return ""
}

// list writes the items with the given bullet.
func (t *target) list(bullet string) string {
	bullet = source.TrimEnd(strings.ReplaceAll(bullet, "\t", "    ")) + " "
	lines := make([]string, len(t.items))
	for i, item := range t.items {
		lines[i] = bullet + source.Reindent(item.body, int(item.from.Column), len(bullet), t.newline)
	}
	return strings.Join(lines, t.newline)
}

// rest writes what the section receives and the new sections after it, each after a blank line.
func (t *target) rest() string {
	var parts []string
	if t.heading != "" {
		parts = append(parts, t.heading)
	}
	if t.level < outline.LabelLevel { // A label must stand right above its list.
		parts, t.prose = append(parts, t.prose...), nil
	}
	if len(t.items) > 0 {
		first := t.items[0].from
		parts = append(parts, t.list(source.Trim(t.Text[first.Start:first.Body])))
	}
	for _, table := range t.tables {
		parts = append(parts, strings.Join(table, t.newline))
	}
	var out strings.Builder
	for _, part := range append(parts, t.prose...) {
		out.WriteString(t.newline + t.newline + part)
	}
	// Sections nested in this one come before those that follow it.
	slices.SortStableFunc(t.after, func(a, b *target) int { return b.level - a.level })
	for _, next := range t.after {
		out.WriteString(next.rest())
	}
	return out.String()
}
