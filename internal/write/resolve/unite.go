package resolve

import (
	"slices"
	"sort"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// uniteConflicts resolves the conflicts that hold only whole notes, where they stand. Anew is nil if there are no stages.
func uniteConflicts(name string, chunks []diff.Chunk, anew *merged) []report {
	text, _ := diff.Sides(chunks)
	log := changelog.Read(name, text)
	if len(log.Blocks) == 0 && source.Trim(text) != "" {
		return nil
	}
	starts, isTorn := make([]int, len(chunks)), make([]bool, len(chunks))
	for i := 1; i < len(chunks); i++ {
		starts[i] = starts[i-1] + len(chunks[i-1].Ours)
		if i%2 == 1 && i+2 < len(chunks) && tearsNote(chunks[i], chunks[i+1].Ours, chunks[i+2]) {
			isTorn[i], isTorn[i+2] = true, true
		}
	}
	m, verdicts := &merger{}, verdictsOf(anew)
	for i := 1; i < len(chunks); i += 2 {
		if isTorn[i] || !standsAmongNotes(log, starts[i], starts[i+1]) {
			continue
		}
		out := releaseThatIsOut(log, starts[i])
		lines := diff.Lines(chunks[i].Ours + chunks[i].Theirs)
		if late := slices.IndexFunc(lines, verdicts.isLate); out != nil && late >= 0 {
			m.report(lines[late], changelog.CodeLeft, out.Version+" was made without this note: move it to Unreleased")
			continue
		}
		if m.uniteNotes(&chunks[i], &chunks[i+1], verdicts) && out != nil && anew == nil {
			m.report(chunks[i].Ours, changelog.CodeLeft, "kept both sides' notes in "+out.Version+": check that it has them all")
		}
	}
	return m.reports
}

// blockAbove returns the last block that starts before an offset, or None.
func blockAbove(log *changelog.Changelog, offset int) int {
	return sort.Search(len(log.Blocks), func(i int) bool { return log.Blocks[i].Start >= offset }) - 1
}

// standsAmongNotes reports whether some lines neither lie in code nor open a release, as a bullet may.
func standsAmongNotes(log *changelog.Changelog, start, end int) bool {
	above, last := blockAbove(log, start), blockAbove(log, end)
	if last > above && log.ReleaseOf(last) > above {
		return false
	}
	if above == changelog.None || log.Blocks[above].End <= start {
		return true
	}
	b := log.Blocks[above]
	return b.Kind == block.Item && !markup.EndsInCode(source.TrimEnd(log.Text[b.Body:start]), int(b.Column))
}

// releaseThatIsOut returns the release that an offset lies in, or nil if there is none or it is only planned.
func releaseThatIsOut(log *changelog.Changelog, offset int) *changelog.Release {
	if above := blockAbove(log, offset); above != changelog.None {
		if r := log.SectionOf(above).Release; r != nil && !log.IsPending(r) {
			return r
		}
	}
	return nil
}

// isUntouched reports whether a file is as git left it, but for the style of its markers and its line ends.
func (s *Stages) isUntouched(file []diff.Chunk) bool {
	view := func(chunks []diff.Chunk) [2]string {
		our, their := diff.Sides(chunks)
		return [2]string{strings.ReplaceAll(our, "\r", ""), strings.ReplaceAll(their, "\r", "")}
	}
	written, _, _ := diff.Unmark(source.Decode(s.Written), 0)
	if view(file) == view(written) {
		return true
	}
	byLines := diff.Merge(source.Decode(s.Base), source.Decode(s.Ours), source.Decode(s.Theirs))
	return view(file) == view(byLines)
}

// lineVerdicts holds what a new merge of the stages does with each line. Without stages its maps are nil.
type lineVerdicts struct {
	agreed map[string]bool // The line stands outside the conflicts.
	late   map[string]bool // It opens a note that is kept out of a release.
}

func verdictsOf(anew *merged) lineVerdicts {
	if anew == nil {
		return lineVerdicts{}
	}
	v := lineVerdicts{agreed: map[string]bool{"": true}, late: map[string]bool{}}
	for _, c := range anew.chunks {
		for _, line := range diff.Lines(c.Ours) {
			if !c.IsConflict() {
				v.agreed[source.Trim(line)] = true
			}
		}
	}
	for _, r := range anew.reports {
		if r.code == changelog.CodeLate {
			v.late[r.line] = true
		}
	}
	return v
}

func (v lineVerdicts) isLate(line string) bool { return v.late[source.Trim(line)] }

func (v lineVerdicts) isDisputed(line string) bool {
	return v.agreed != nil && !v.agreed[source.Trim(line)]
}

// tearsNote reports whether a note that starts in one conflict goes on in the next.
// Git parts two long notes so where they have lines in common.
func tearsNote(first diff.Chunk, between string, second diff.Chunk) bool {
	for _, parts := range [][2]string{{first.Ours, second.Ours}, {first.Theirs, second.Theirs}} {
		if len(restOfNote(parts[0], between+parts[1])) > len(between) {
			return true
		}
	}
	return false
}

// uniteNotes resolves a conflict, given the chunk below it, if it holds only notes and all its lines may stay.
func (m *merger) uniteNotes(c, next *diff.Chunk, verdicts lineVerdicts) bool {
	below := next.Ours
	// Git leaves out the lines that both sides end with, though they may be the rest of each side's last note.
	rest := restOfNote(c.Ours+c.Theirs, below)
	lists := [sides]string{c.Base, c.Ours, c.Theirs}
	for s, list := range lists {
		if source.Trim(list) == "" && rest != "" && side(s) != base || !isList(list) {
			return false
		}
		if source.Trim(list) != "" {
			lists[s] += rest
		}
	}
	if opensDeeper(c.Ours, c.Theirs) || opensDeeper(c.Theirs, c.Ours) {
		return false
	}
	reports := len(m.reports)
	chunks := m.mergeLists(lists)
	text, _ := diff.Sides(chunks)
	if diff.HasConflict(chunks) || slices.ContainsFunc(diff.Lines(text), verdicts.isDisputed) {
		m.reports = m.reports[:reports]
		return false
	}
	*c, *next = diff.Agreed(text), diff.Agreed(below[len(rest):])
	return true
}

// opensDeeper reports whether a list opens with what is a sub-bullet beside another. It belongs to a note further up.
func opensDeeper(list, other string) bool {
	a, b := block.Scan(list).Blocks, block.Scan(other).Blocks
	if len(a) == 0 || len(b) == 0 || b[0].Kind != block.Item {
		return false
	}
	indent, _ := source.Indent(list, a[0].Start, 0)
	return indent >= int(b[0].Column)
}

// restOfNote returns the lines that open a text and belong to the last item of the list above it.
func restOfNote(list, below string) string {
	if source.Trim(list) == "" {
		return ""
	}
	blocks := block.Scan(list + below).Blocks
	last := slices.IndexFunc(blocks, func(b block.Block) bool { return b.End > len(list) })
	if last < 0 || blocks[last].Start >= len(list) {
		return ""
	}
	_, next := source.LineEnd(list+below, blocks[last].End)
	return below[:next-len(list)]
}

// isList reports whether a text holds nothing but whole list items and link definitions.
func isList(text string) bool {
	scanned := block.Scan(text)
	return len(scanned.Problems) == 0 && !slices.ContainsFunc(scanned.Blocks, func(b block.Block) bool {
		return b.Kind != block.Item && b.Kind != block.Definition
	})
}
