package notes

import (
	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/read/outline"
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
		log.Notes = append(log.Notes, Note{})
		log.Notes[len(log.Notes)-1].set(n)
	}
}

// set fills an empty note. It copies what it needs, because the outline reuses its own.
func (n *Note) set(from *outline.Note) {
	n.Line, n.EndLine, n.Start, n.End = from.Line, from.EndLine, from.Start, from.End
	n.Release, n.Section, n.Component = from.Release, from.Section, from.Component
	n.Part, n.CommitList, n.Standing = from.Part, from.CommitList, from.Standing
	n.Kind, n.ActionRequired, n.Keep = Kind(from.Kind()), from.Urgent || from.NeedsAction, from.Keep
	n.setText(from.Text)
	n.Truncated = n.Truncated || from.Cut
	n.setCitations(from.Citations)
}

// setText sets the text and adds what it says to what the headings said.
func (n *Note) setText(text string) {
	prefix := dialect.ReadPrefix(text)
	n.Text, n.Scope = text, prefix.Scope
	n.Kind = Kind(dialect.Resolve(dialect.Kind(n.Kind), prefix.Kind))
	n.ActionRequired = n.ActionRequired || prefix.Urgent
	_, n.Truncated = cite.CutMark(text)
}
