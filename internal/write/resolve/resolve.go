// Package resolve is a three-way merge of changelogs, whose units are notes, headings, paragraphs and link definitions.
//
// It works on the drafts of the base and of the two sides, in five steps.
//
//  1. Each side's nodes are traced to those of the base (trace.go). A heading is known by its place and its title.
//     Anything else is known by its text, wherever it stands, or else by its likeness to a text that is gone.
//  2. What both sides added is joined: one heading, one text, or two notes that tell of one change (added.go).
//  3. For each unit, its text (text.go) and the heading that it stands under (place.go) are merged on their
//     own. A release of Unreleased thus only moves notes. A correction follows its note, and a new note stays behind.
//  4. A heading stays if both sides want it, or if something stands under it. Its children are put in order (build.go).
//  5. The draft is written and verified.
//
// A text that is no changelog, or whose merged draft fails verification, is merged by lines as git would.
package resolve

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/krel"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/draft"
)

// Options are those of package edit, which documents them.
type Options struct {
	JoinRelease bool
	MarkerSize  int
}

// A Result is a merged file. The lines of its diagnostics are its own, and each conflict has one.
type Result struct {
	Data        []byte
	Diagnostics []changelog.Diagnostic
}

// largestMarker keeps a slip in a git attribute from filling the memory.
const largestMarker = 1000

func (opts Options) check() error {
	if opts.MarkerSize < 0 || opts.MarkerSize > largestMarker {
		return fmt.Errorf("the size of conflict markers must be from 1 to %d, not %d", largestMarker, opts.MarkerSize)
	}
	return nil
}

// Files merges what ours and theirs did to a base. The result has the name of ours.
func Files(base, our, their changelog.File, opts Options) (Result, error) {
	if err := opts.check(); err != nil {
		return Result{}, err
	}
	if data, ok := diff.Pick(string(base.Data), string(our.Data), string(their.Data)); ok {
		return Result{Data: []byte(data)}, nil
	}
	m, err := mergeFiles([...]changelog.File{base, our, their}, opts)
	if err != nil {
		return Result{}, err
	}
	return m.result(our, opts)
}

// merged is a merged text whose conflicts are still to be marked.
type merged struct {
	chunks  []diff.Chunk
	newline string

	reports []report
}

// A report is a diagnostic about a line of text, wherever that comes to stand.
type report struct{ line, code, message string }

func mergeFiles(files [sides]changelog.File, opts Options) (merged, error) {
	var texts [sides]string
	for s, file := range files {
		var err error
		if texts[s], err = textOf(file); err != nil {
			return merged{}, err
		}
	}
	newline := unifyLineEnds(&texts)
	var logs [sides]*changelog.Changelog
	var reading sync.WaitGroup
	for s, text := range texts {
		reading.Go(func() { logs[s] = changelog.Read(files[ours].Name, text) })
	}
	reading.Wait()
	byLines := func(reports ...report) (merged, error) {
		return merged{diff.Merge(texts[base], texts[ours], texts[theirs]), newline, reports}, nil
	}
	if !areChangelogs(logs) {
		return byLines()
	}
	m := newMerger(logs, opts, 0)
	d := m.merge()
	if d.Verify() != nil {
		const message = "merged by lines, because a merge by notes would not read as it should: check each note's release"
		return byLines(report{code: changelog.CodeLeft, message: message})
	}
	return merged{d.Chunks(d.Root), newline, m.reports}, nil
}

// textOf returns the text of a file, unless it is too large or could not be written again.
func textOf(file changelog.File) (string, error) {
	if err := source.CheckSize(int64(len(file.Data))); err != nil {
		return "", source.InFile(file.Name, err)
	}
	text := source.Decode(file.Data)
	_, err := source.Encode(nil, file.Data)
	return text, source.InFile(file.Name, cmp.Or(err, source.CheckLines(text)))
}

// areChangelogs reports whether all the versions are Markdown, and any of them has a note or a release.
func areChangelogs(logs [sides]*changelog.Changelog) bool {
	isOther := func(log *changelog.Changelog) bool {
		return len(log.Blocks) == 0 && source.Trim(strings.TrimPrefix(log.Text, source.BOM)) != "" || krel.Is(log.Text)
	}
	hasNotes := func(log *changelog.Changelog) bool { return len(log.Notes)+len(log.Releases) > 0 }
	return !slices.ContainsFunc(logs[:], isOther) && slices.ContainsFunc(logs[:], hasNotes)
}

// unifyLineEnds gives all the texts the line ends that a side changed the file to, and returns those.
func unifyLineEnds(texts *[sides]string) string {
	var breaks [sides]string
	for s, text := range texts {
		breaks[s] = source.Newline(text, 0)
	}
	if texts[base] == "" {
		breaks[base] = breaks[theirs]
	}
	newline, _ := diff.Pick(breaks[base], breaks[ours], breaks[theirs])
	for s, text := range texts {
		if breaks[s] != newline {
			texts[s] = strings.NewReplacer("\r\n", newline, "\n", newline, "\r", newline).Replace(text)
		}
	}
	return newline
}

// result marks the conflicts, finds the lines of the reports, and encodes the text as a file is.
func (m merged) result(like changelog.File, opts Options) (Result, error) {
	text, markerLines := diff.Mark(m.chunks, opts.MarkerSize, m.newline)
	var result Result
	for _, line := range markerLines {
		d := changelog.Diagnostic{File: like.Name, Line: line, Code: changelog.CodeConflict}
		d.Message = "conflict: the sides disagree here, and a person must decide"
		result.Diagnostics = append(result.Diagnostics, d)
	}
	lineOf := map[string]int{}
	if len(m.reports) > 0 {
		for i, line := range slices.Backward(diff.Lines(text)) {
			lineOf[source.Trim(line)] = i + 1
		}
	}
	for _, r := range m.reports {
		d := changelog.Diagnostic{File: like.Name, Line: 1, Code: r.code, Message: r.message}
		if r.line != "" {
			d.Line = max(1, lineOf[r.line])
		}
		result.Diagnostics = append(result.Diagnostics, d)
	}
	slices.SortStableFunc(result.Diagnostics, func(a, b changelog.Diagnostic) int { return a.Line - b.Line })
	if !bytes.HasPrefix(like.Data, []byte(source.BOM)) && strings.HasPrefix(source.Decode(like.Data), source.BOM) {
		text = source.BOM + strings.TrimPrefix(text, source.BOM) // UTF-16 cannot be read without its mark.
	}
	var err error
	result.Data, err = source.Encode([]byte(text), like.Data)
	return result, source.InFile(like.Name, err)
}

// The three versions of a file.
type side uint8

const (
	base side = iota
	ours
	theirs
	sides
)

var bothSides = [...]side{ours, theirs}

func (s side) other() side { return ours + theirs - s }

// A unit is one thing in up to three versions of the file, and what becomes of it.
type unit struct {
	in [sides]*draft.Node

	parent   *unit
	children []*unit // In no order.
	out      *draft.Node
	// rivalOf is the side that made this release, if the other made a different one of the same notes.
	rivalOf side
	// text, if set, is what the unit says, in place of a merge of its versions.
	text string
	// isDisputed is set for a unit of one side that the other side removed or put elsewhere.
	isDisputed bool
}

// node returns a version of the unit: ours if there is one.
func (u *unit) node() *draft.Node { return cmp.Or(u.in[ours], u.in[theirs], u.in[base]) }

// onlySide returns the side that alone has the unit, or else base.
func (u *unit) onlySide() side {
	for _, s := range bothSides {
		if u.in[s] != nil && u.in[s.other()] == nil {
			return s
		}
	}
	return base
}

// A merger merges three drafts.
type merger struct {
	opts   Options
	drafts [sides]*draft.Draft
	unitOf map[*draft.Node]*unit
	root   *unit
	// depth counts the notes whose sub-bullets these drafts are.
	depth   int
	newline string
	reports []report

	// newest is the last release that each version has made, or nil.
	newest [sides]*draft.Node
	// cuts holds for a side the release that it made of each Unreleased.
	cuts    [sides]map[*unit]*unit
	mirrors map[[2]*unit]*unit
	titles  *draft.Titles
}

func newMerger(logs [sides]*changelog.Changelog, opts Options, depth int) *merger {
	m := &merger{opts: opts, depth: depth, mirrors: map[[2]*unit]*unit{}}
	m.newline = source.Newline(cmp.Or(logs[ours].Text, logs[theirs].Text), 0)
	m.unitOf = make(map[*draft.Node]*unit, len(logs[base].Blocks)+len(logs[ours].Blocks)+len(logs[theirs].Blocks))
	copy(m.drafts[:], draft.OfVersions(logs[:]))
	for s, d := range m.drafts {
		if _, past := d.Releases(); len(past) > 0 {
			m.newest[s] = past[0]
		}
	}
	return m
}

func (m *merger) merge() *draft.Draft {
	for n := range m.drafts[base].Root.All() {
		m.newUnit(base, n)
	}
	m.root = m.unitOf[m.drafts[base].Root]
	for _, s := range bothSides {
		m.trace(s)
	}
	m.joinAdded()
	m.place()
	return m.build()
}

func (m *merger) newUnit(s side, n *draft.Node) *unit {
	u := &unit{}
	m.join(u, s, n)
	return u
}

// join makes a node a side's version of a unit.
func (m *merger) join(u *unit, s side, n *draft.Node) { u.in[s], m.unitOf[n] = n, u }

func (m *merger) report(text, code, message string) {
	end, _ := source.LineEnd(text, 0)
	m.reports = append(m.reports, report{source.Trim(text[:end]), code, message})
}
