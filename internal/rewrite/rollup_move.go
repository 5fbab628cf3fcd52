package rewrite

import (
	"slices"
	"sort"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/source"
)

// A Removal is something that did not move with its pre-release.
type Removal struct {
	Line int
	What string
}

type mover struct {
	*outline.Outline
	merges   []source.Edit
	sections map[*outline.Release][]*outline.Section
	isNote   map[int]bool    // By the start of a block that is or holds one.
	gone     map[string]bool // The versions of the pre-releases.

	edits    []source.Edit
	removals []Removal
}

// move returns the text with the families folded. Merges are the sorted edits that merge their notes.
func move(o *outline.Outline, families []Family, merges []source.Edit) (string, []Removal) {
	m := &mover{Outline: o, merges: merges, sections: map[*outline.Release][]*outline.Section{}, isNote: map[int]bool{}, gone: map[string]bool{}}
	for _, s := range o.Sections {
		m.sections[s.Release] = append(m.sections[s.Release], s)
	}
	for note := range o.Notes() {
		m.isNote[o.Blocks[sort.Search(len(o.Blocks), func(i int) bool { return o.Blocks[i].Start > note.Start })-1].Start] = true
	}
	for _, family := range families {
		for _, pre := range family.Prereleases {
			m.gone[pre.Version] = true
		}
	}
	for _, family := range families {
		final := m.newFinal(family.Final)
		for _, pre := range family.Prereleases {
			m.empty(pre, final)
		}
		m.edits = append(m.edits, final.edits()...)
	}
	m.removePointers()
	slices.SortStableFunc(m.removals, func(a, b Removal) int { return a.Line - b.Line })
	return m.apply(), m.removals
}

// empty moves a pre-release's blocks to the final, and deletes it.
func (m *mover) empty(pre *outline.Release, final *final) {
	m.remove(pre.Heading, "the heading of "+pre.Version)
	sections := m.sections[pre]
	last := sections[len(sections)-1]
	content, separators := m.splitSeparators(last.Blocks)
	for _, s := range sections {
		blocks := s.Blocks
		if s == last {
			blocks = content
		}
		if s.Title != "" || s.Parent == nil || blocks[0].Kind == block.Heading {
			blocks = blocks[1:]
		}
		m.moveBlocks(s, blocks, final)
	}
	end := content[len(content)-1].End
	if len(separators) > 0 && separators[0].Kind == block.Rule {
		end = separators[0].End
	}
	m.delete(pre.Heading.Start, end)
}

func (m *mover) moveBlocks(s *outline.Section, blocks []block.Block, final *final) {
	var head block.Block // Of the table that is being moved.
	lastMoved, lastRemoved := block.Block{EndLine: -1}, ""
	for _, b := range blocks {
		text := m.merged(b.Start, b.End)
		what := m.describesPrerelease(s, b)
		if what == "" && !m.isNote[b.Start] && b.Kind != block.TableHead && b.Kind != block.Row && final.has(s, text) {
			what = "a repeat of what the final release says"
		}
		switch {
		case text == "", b.Kind == block.Definition && m.definesGone(b):
		case what != "":
			if what != lastRemoved {
				m.remove(b, what)
			}
		case b.Kind == block.TableHead:
			head = b
		case b.Kind == block.Row:
			final.target(s).addRow(m.Text[head.Start:head.End], text)
		case b.Kind == block.Item:
			final.target(s).addItem(text[b.Body-b.Start:], b)
		default:
			final.target(s).addProse(text, b.Line == lastMoved.EndLine+1 && b.Kind == lastMoved.Kind)
			lastMoved = b
		}
		lastRemoved = what
	}
}

func (m *mover) remove(b block.Block, what string) {
	m.removals = append(m.removals, Removal{b.Line, what})
}

// delete removes whole lines, and the blank ones after them.
func (m *mover) delete(start, end int) {
	if end = source.SkipSpace(m.Text, end); end < len(m.Text) {
		end = source.LineStart(m.Text, end)
	}
	m.edits = append(m.edits, source.Edit{Start: start, End: end})
}

// merged returns a part of the text with its notes merged, and without closing white space.
func (m *mover) merged(start, end int) string {
	var edits []source.Edit
	for _, e := range m.merges[sort.Search(len(m.merges), func(i int) bool { return m.merges[i].End > start }):] {
		if e.Start >= end {
			break
		}
		edits = append(edits, source.Edit{Start: max(e.Start, start) - start, End: min(e.End, end) - start, Text: e.Text})
	}
	if edits == nil {
		return m.Text[start:end]
	}
	return source.TrimEnd(source.Apply(m.Text[start:end], edits))
}

// apply makes the edits. The file ends in the white space that it ended in before.
func (m *mover) apply() string {
	return source.TrimEnd(source.Apply(m.Text, m.edits)) + m.Text[len(source.TrimEnd(m.Text)):]
}
