package resolve

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/source"
)

// Stages are the versions that git merged to get a file with conflict markers.
type Stages struct {
	Base, Ours, Theirs []byte
	// Written is what git wrote, if that is known.
	Written []byte
}

// Marked resolves a file that has git's conflict markers. Stages may be nil.
//
// With stages, a file that nobody has edited since is merged anew from them. In any other file
// only the conflicts change, and only those of which each side is a list of whole notes.
func Marked(file changelog.File, stages *Stages, opts Options) (Result, error) {
	text, err := textOf(file)
	if err := cmp.Or(opts.check(), err); err != nil {
		return Result{}, err
	}
	chunks, size, stray := diff.Unmark(text, opts.MarkerSize)
	if stray > 0 {
		const message = "this conflict marker has no partner: remove it, or restore the conflict"
		lone := changelog.Diagnostic{File: file.Name, Line: stray, Message: message}
		return Result{}, errors.New(lone.String())
	}
	if len(chunks) == 1 {
		left := changelog.Diagnostic{File: file.Name, Line: 1, Code: changelog.CodeLeft}
		left.Message = "no conflict markers: the file stays as it is"
		return Result{bytes.Clone(file.Data), []changelog.Diagnostic{left}}, nil
	}
	opts.MarkerSize = size
	mayStay := func(string) bool { return true }
	if stages != nil {
		named := func(data []byte) changelog.File { return changelog.File{Name: file.Name, Data: data} }
		anew, err := mergeFiles([...]changelog.File{named(stages.Base), named(stages.Ours), named(stages.Theirs)}, opts)
		if err != nil {
			return Result{}, err
		}
		if stages.isUntouched(chunks) {
			return anew.result(file, opts)
		}
		mayStay = agreedLines(anew.chunks)
	}
	m := &merger{}
	isMarkdown := len(changelog.Read(file.Name, text).Blocks) > 0
	isTorn := make([]bool, len(chunks))
	for i := 1; i+2 < len(chunks); i += 2 {
		if tearsNote(chunks[i], chunks[i+1].Ours, chunks[i+2]) {
			isTorn[i], isTorn[i+2] = true, true
		}
	}
	for i := 1; i < len(chunks) && isMarkdown; i += 2 {
		if !isTorn[i] {
			m.uniteNotes(&chunks[i], &chunks[i+1], mayStay)
		}
	}
	return merged{chunks, source.Newline(text, 0), m.reports}.result(file, opts)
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

// agreedLines returns a test for the lines that a merge has outside its conflicts.
func agreedLines(chunks []diff.Chunk) func(string) bool {
	agreed := map[string]bool{"": true}
	for _, c := range chunks {
		for _, line := range diff.Lines(c.Ours) {
			if !c.IsConflict() {
				agreed[source.Trim(line)] = true
			}
		}
	}
	return func(line string) bool { return agreed[source.Trim(line)] }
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
func (m *merger) uniteNotes(c, next *diff.Chunk, mayStay func(line string) bool) {
	below := next.Ours
	// Git leaves out the lines that both sides end with, though they may be the rest of each side's last note.
	rest := restOfNote(c.Ours+c.Theirs, below)
	lists := [sides]string{c.Base, c.Ours, c.Theirs}
	for s, list := range lists {
		if source.Trim(list) == "" && rest != "" && side(s) != base || !isList(list) {
			return
		}
		if source.Trim(list) != "" {
			lists[s] += rest
		}
	}
	reports := len(m.reports)
	chunks := m.mergeLists(lists)
	text, _ := diff.Sides(chunks)
	isDisputed := func(line string) bool { return !mayStay(line) }
	if diff.HasConflict(chunks) || slices.ContainsFunc(diff.Lines(text), isDisputed) {
		m.reports = m.reports[:reports]
		return
	}
	*c, *next = diff.Agreed(text), diff.Agreed(below[len(rest):])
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
