package fold

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// prune takes out of a pre-release what only describes it, and then the sections that hold nothing.
func (r *rolling) prune(b *branch) {
	for _, child := range b.children() {
		r.prune(child)
	}
	isDownloads := b.Holds() == dialect.Downloads && !slices.ContainsFunc(b.all(), r.doc.IsNote)
	r.removeWhere(b, func(i int) string { return r.describesPrerelease(i, isDownloads) })
	isEmpty := func(child *branch) bool {
		if child.Opener == changelog.LabelOpener && !slices.ContainsFunc(child.pieces, (*piece).hasItems) {
			// The prose that followed its list was never the label's.
			b.pieces, child.pieces = append(b.pieces, child.pieces...), nil
		}
		if !child.isEmpty() || child.Keep {
			return false
		}
		what := "an empty section of " + b.Release.Version
		if child.Holds() == dialect.Downloads {
			what = "the downloads of " + b.Release.Version
		} else if saysMore(r.doc, child.Section) {
			return false
		}
		r.removeAll(child.all(), what)
		return true
	}
	b.subs = slices.DeleteFunc(b.subs, isEmpty)
	b.pieces = slices.DeleteFunc(b.pieces, func(pc *piece) bool { return pc.sort == nested && isEmpty(pc.branch) })
}

// describesPrerelease names a block of a pre-release that would be wrong in the final, or returns "".
func (r *rolling) describesPrerelease(i int, isDownloads bool) string {
	doc, of := r.doc, " of "+r.doc.SectionOf(i).Release.Version
	switch kind := doc.Blocks[i].Kind; {
	case doc.IsNote(i), kind == block.Definition:
	case isDownloads, kind == block.Item && strings.Contains(doc.Body(i), "@sha256:"):
		return "the downloads" + of
	case doc.IsCompareLink(i):
		return "the compare link" + of
	case r.isDateLine(i):
		return "the date" + of
	case r.isIdleLabel(i):
		return "an empty section" + of
	case r.hasNotes && isPlaceholder(r.doc, i):
		return "a placeholder for no changes"
	}
	return ""
}

// isIdleLabel reports whether a paragraph such as "Features:" ends its section, and so labels nothing.
func (r *rolling) isIdleLabel(i int) bool {
	isLast := i+1 == len(r.doc.Blocks) || r.doc.Opens(i+1)
	return isLast && r.doc.EndsInColon(i) && dialect.ReadSection(r.doc.Body(i)).NamesKind()
}

// removeWhere removes the blocks of a branch's own pieces to which describe gives a name.
func (r *rolling) removeWhere(b *branch, describe func(block int) string) {
	b.pieces = slices.DeleteFunc(b.pieces, func(pc *piece) bool {
		if pc.sort == nested {
			return false
		}
		if pc.sort == table { // A table goes as a whole, or not at all.
			what := describe(pc.blocks[len(pc.blocks)-1])
			if what != "" {
				r.removeAll(pc.all(), what)
			}
			return what != ""
		}
		goes := func(i int) bool {
			what := describe(i)
			if what != "" {
				r.decision.Remove(i, what)
			}
			return what != ""
		}
		pc.blocks, pc.entries = slices.DeleteFunc(pc.blocks, goes), slices.DeleteFunc(pc.entries, goes)
		if pc.sort == introduced && len(pc.blocks) == 0 {
			pc.sort = list
		}
		return len(pc.blocks)+len(pc.entries) == 0
	})
}

// removeTail removes the compare link and the rule that closed a pre-release. Comments and definitions stay.
func (r *rolling) removeTail(pre *branch) {
	for _, i := range pre.tail {
		if r.doc.IsCompareLink(i) {
			r.decision.Remove(i, "the compare link of "+pre.Release.Version)
		} else if isSpareRule(r.doc, i, pre) {
			r.decision.Remove(i, "the rule below "+pre.Release.Version)
		}
	}
}

// isSpareRule reports whether block i is a rule that parts nothing once the release above it is
// gone, because another rule stands above that release, or no release does.
func isSpareRule(doc *rewrite.Document, i int, gone *branch) bool {
	if doc.Blocks[i].Kind != block.Rule {
		return false
	}
	above := gone.head - 1
	for above >= 0 && doc.IsFurniture(above) && doc.Blocks[above].Kind != block.Rule {
		above--
	}
	return above < 0 || doc.Blocks[above].Kind == block.Rule || doc.ReleaseOf(above) == changelog.None
}
