package notes

import (
	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/outline"
)

var codeOf = map[block.Cause]string{
	block.Unclosed:     CodeUnclosed,
	block.StrayBullet:  CodeStrayBullet,
	block.ConflictMark: CodeConflict,
	block.Unsupported:  CodeUnsupported,
}

func (log *Changelog) readMarkdown(name, text string) {
	o := outline.ReadNamed(name, text)
	for _, r := range o.Releases {
		release := Release{Line: r.Heading.Line, Version: r.Version, Product: r.Product, Date: r.Date}
		log.Releases = append(log.Releases, release)
	}
	for _, p := range o.Problems {
		log.report(p.Line, codeOf[p.Cause], p.Message)
	}
	log.checkEncoding(text)
	log.Notes = make([]Note, 0, o.CountEntries())
	for n := range o.Notes() {
		log.Notes = append(log.Notes, newNote(n))
	}
}

// newNote copies what it needs, because the outline reuses n.
func newNote(n *outline.Note) Note {
	note := Note{
		Line: n.Line, EndLine: n.EndLine, Start: n.Start, End: n.End,
		Release: n.Release, Section: n.Section, Component: n.Component,
		Part: n.Part, CommitList: n.CommitList, Standing: n.Standing,
		Kind: Kind(n.Kind()), ActionRequired: n.Urgent || n.NeedsAction, Keep: n.Keep,
	}
	note.setText(n.Text)
	note.Truncated = note.Truncated || n.Cut
	note.setCitations(n.Citations)
	return note
}

// setText sets the text and adds what it says to what the headings said.
func (n *Note) setText(text string) {
	prefix := dialect.ReadPrefix(text)
	n.Text, n.Scope = text, prefix.Scope
	n.Kind = Kind(dialect.Resolve(dialect.Kind(n.Kind), prefix.Kind))
	n.ActionRequired = n.ActionRequired || prefix.Urgent
	_, n.Truncated = cite.CutMark(text)
}
