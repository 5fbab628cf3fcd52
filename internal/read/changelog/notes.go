package changelog

import (
	"cmp"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
)

// readNotes reads the notes. If known is set, it may give a note that has the words and citations of a block.
func (log *Changelog) readNotes(known func(block int, context *Context) *Note) {
	log.Notes = make([]Note, 0, log.countEntries())
	namedRelease := log.NamedRelease()
	var entry cite.Entry
	for _, s := range log.Sections {
		if !s.holdsNotes() {
			continue
		}
		context := s.Context()
		context.Release = cmp.Or(context.Release, namedRelease)
		for i := s.first; i < s.first+len(s.Blocks); i++ {
			if isOpener := i == s.first && s.Opener != NoOpener; isOpener || !isEntry(log.Blocks[i]) {
				continue
			}
			if known != nil {
				if alike := known(i, &context); alike != nil {
					log.Notes = append(log.Notes, *alike)
					log.locateNote(&log.Notes[len(log.Notes)-1], i, &context)
					continue
				}
			}
			if log.readNote(&entry, log.Blocks[i]) {
				log.Notes = log.Notes[:len(log.Notes)+1]
				log.fillNote(&log.Notes[len(log.Notes)-1], i, &context, &entry)
			}
		}
	}
	log.indexNotes()
	log.placeNotes()
}

// ReadNote reads block i by itself, and reports whether it is a note. It is for the result of [ParseOutline].
// The note's place has only what its own headings say.
func (log *Changelog) ReadNote(i int) (note Note, ok bool) {
	var entry cite.Entry
	s := log.sectionOf[i]
	if !s.holdsNotes() || log.Opens(i) || !log.readNote(&entry, log.Blocks[i]) {
		return note, false
	}
	context := s.Context()
	context.Release = cmp.Or(context.Release, log.NamedRelease())
	log.fillNote(&note, i, &context, &entry)
	return note, true
}

// fillNote makes an empty note that of block i. It copies what it needs, because the entry is reused.
func (log *Changelog) fillNote(n *Note, i int, context *Context, entry *cite.Entry) {
	n.FiledAs = filedAs(log.Blocks[i], context, entry)
	log.locateNote(n, i, context)
	n.ActionRequired = context.Urgent || dialect.NeedsAction(entry.Text)
	n.setText(entry.Text)
	n.Truncated = n.Truncated || entry.Cut
	n.SetCitations(entry.Citations)
}

// locateNote sets what a note has from where it stands, and not from its own text.
func (log *Changelog) locateNote(n *Note, i int, context *Context) {
	b := &log.Blocks[i]
	n.Place = Place{
		File: log.Name, Release: context.Release, Section: context.Section, Component: context.Component,
		Part: context.Part, CommitList: context.CommitList, Standing: context.Standing, FiledAs: n.FiledAs,
	}
	n.Block, n.Parsed, n.Keep = i, true, log.MarksKeep(i)
	n.Line, n.EndLine, n.Start, n.End = b.Line, b.EndLine, b.Start, b.End
}

// filedAs returns the kind that a note's headings give it, or the cells of its row.
func filedAs(b block.Block, context *Context, entry *cite.Entry) dialect.Kind {
	for _, cell := range entry.Cells {
		kind := dialect.KindOfLabel(strings.ToLower(cell))
		if kind != "" && b.Kind == block.Row {
			return kind // A table of all commits may follow "Breaking changes" at a lower level.
		}
		if kind != "" {
			return dialect.Resolve(context.Kind, kind)
		}
	}
	return context.Kind
}

// countEntries returns the number of list items and table rows, which bounds the number of notes.
func (log *Changelog) countEntries() int {
	count := 0
	for _, b := range log.Blocks {
		if isEntry(b) {
			count++
		}
	}
	return count
}

// readNote reads b into e, and reports whether it tells of a change.
func (log *Changelog) readNote(e *cite.Entry, b block.Block) bool {
	if dialect.ListsUpdatedPackages(log.Text[b.Body:b.End]) {
		return false // It takes the source to tell, because the commits may be read as a trailer.
	}
	if !log.ReadEntry(e, b) {
		return false
	}
	// A list of released packages cites nothing, so "clay@1.2.0 (abc1234)" tells of a bump.
	return dialect.IsNote(e.Text) && !isEmptyGroup(e) || len(e.Citations) > 0 && dialect.IsPackage(e.Text)
}

func isEntry(b block.Block) bool { return b.Kind == block.Item || b.Kind == block.Row }

// ReadEntry reads a list item or a table row into e, and reports whether b is one.
func (log *Changelog) ReadEntry(e *cite.Entry, b block.Block) bool {
	if b.Kind == block.Item {
		e.Read(log.Text[b.Body:b.End], int(b.Column), log.Definitions)
		return true
	}
	return b.Kind == block.Row && e.ReadRow(log.Text[b.Body:b.End], log.Definitions)
}

// MarksKeep reports whether the keep mark stands in block i, or on the line above or below it.
func (log *Changelog) MarksKeep(i int) bool {
	if !log.hasKeepMark {
		return false
	}
	b := log.Blocks[i]
	start, end := b.Start, b.End
	if i > 0 {
		above := log.Blocks[i-1]
		if above.Kind == block.Verbatim && above.EndLine+1 == b.Line {
			start = source.LineStart(log.Text, above.End)
		}
	}
	if i+1 < len(log.Blocks) {
		below := log.Blocks[i+1]
		if below.Kind == block.Verbatim && below.Line == b.EndLine+1 {
			end = below.End
		}
	}
	return cite.HasKeepMark(log.Text[start:end])
}
