package add

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/draft"
	"github.com/notefold/notefold/internal/write/heading"
)

// usesSections reports whether a kind is to give a note a section. The unreleased notes
// show that, or else those of the newest releases that have any.
func (a *adder) usesSections() bool {
	const mostAsked = 3 // A release with one fix often goes without a heading.
	namesKind := func(n *draft.Node) bool { return n.IsTitled() && n.Title().Kind != "" }
	hasKinds := func(release *draft.Node) bool { return slices.ContainsFunc(slices.Collect(release.All()), namesKind) }
	if hasKinds(a.unreleased) || a.unreleased.Holds(draft.Entry) {
		return hasKinds(a.unreleased)
	}
	if len(a.Log.Notes) == 0 { // A new file has no style yet, and a kind that is left out is lost.
		return true
	}
	return slices.ContainsFunc(a.past[:min(len(a.past), mostAsked)], hasKinds)
}

// hostOf returns the section, or the release itself, whose list is to take a note.
func (a *adder) hostOf(note Note) *draft.Node {
	path, byKind := note.Sections, note.Kind != ""
	if last := len(path) - 1; byKind && last >= 0 {
		byKind = a.titles.Find(last, hasTitle(path[last])) == nil || !a.usedSections
		if byKind {
			path = path[:last]
		}
	}
	host := a.unreleased
	for depth, title := range path {
		host = a.titled(host, depth, title)
	}
	if byKind && a.usedSections {
		return a.ofKind(host, len(path), note.Kind)
	}
	if len(path) == 0 && a.usedSections && !slices.ContainsFunc(host.Children, isEntry) {
		return cmp.Or(a.catchAll(), host)
	}
	return host
}

func isEntry(n *draft.Node) bool { return n.Role == draft.Entry }

func hasTitle(title string) func(dialect.Section) bool {
	title = dialect.ReadSection(title).Title
	return func(s dialect.Section) bool { return strings.EqualFold(s.Title, title) }
}

func hasMeaning(title string) func(dialect.Section) bool {
	meaning := dialect.Meaning(dialect.ReadSection(title).Title)
	return func(s dialect.Section) bool { return dialect.Meaning(s.Title) == meaning }
}

// child returns the first section of a parent that passes a test. It looks through a heading such as "What's Changed".
func child(parent *draft.Node, passes func(dialect.Section) bool) *draft.Node {
	for _, n := range parent.Children {
		if !n.IsTitled() {
			continue
		}
		if passes(n.Title()) {
			return n
		}
		if n.Title().IsWrapper() {
			if inner := child(n, passes); inner != nil {
				return inner
			}
		}
	}
	return nil
}

// titled returns the section of a parent that has a title, or one that means the same. It makes one if need be.
func (a *adder) titled(parent *draft.Node, depth int, title string) *draft.Node {
	if found := cmp.Or(child(parent, hasTitle(title)), child(parent, hasMeaning(title))); found != nil {
		return found
	}
	return a.open(parent, depth, a.titles.Find(depth, hasTitle(title)), title)
}

// ofKind returns the section of a parent for a kind. It makes one if need be, with the file's own title for the kind.
// A title that means just that kind is better than one such as "Styling", which only falls under it.
func (a *adder) ofKind(parent *draft.Node, depth int, kind dialect.Kind) *draft.Node {
	namesKind := func(s dialect.Section) bool { return s.Kind == kind && s.NamesKind() }
	tests := []func(dialect.Section) bool{hasMeaning(kind.Title()), namesKind}
	// To the parser "Changes" names no kind, since it may as well head all of them.
	m := a.titles.Find(depth, hasTitle("Changes"))
	if kind == dialect.Changed && m != nil && !m.Node.Holds(draft.Section) {
		tests = append(tests, hasTitle("Changes"))
	}
	for _, passes := range tests {
		if found := child(parent, passes); found != nil {
			return found
		}
		if m := a.titles.Find(depth, passes); m != nil {
			return a.titled(parent, depth, m.Title)
		}
	}
	return a.titled(parent, depth, kind.Title())
}

// catchAll returns the section for a note of no known kind, or nil if the file has no such title.
func (a *adder) catchAll() *draft.Node {
	for _, title := range []string{dialect.Other.Title(), "Changes", dialect.Changed.Title()} {
		if m := a.titles.Find(0, hasMeaning(title)); m != nil && m.Depth == 0 && !m.Node.Holds(draft.Section) {
			return a.titled(a.unreleased, 0, m.Title)
		}
	}
	return nil
}

// open makes a section, with the title of an older one if that is given, and in the form of the newest.
func (a *adder) open(parent *draft.Node, depth int, same *draft.Model, title string) *draft.Node {
	like := a.titles.Find(depth, func(s dialect.Section) bool { return s.Kind != "" })
	if like == nil || like.Depth != depth {
		like = a.titles.Find(depth, func(dialect.Section) bool { return true })
	}
	if same != nil && strings.HasSuffix(same.Node.Text, ")") && !strings.HasSuffix(same.Title, ")") {
		same = nil // It ends in the number of its own notes.
	}
	var n *draft.Node
	switch {
	case like == nil || like.Depth != depth:
		n = draft.New(draft.Section, block.Heading, strings.Repeat("#", levelBelow(parent))+" "+asTitle(title))
	case same == nil || same.Node.Kind() != like.Node.Kind():
		n = like.Node.With(heading.Section(a.Log, like.Node.Index, asTitle(title)))
	case same.Depth == depth && same.Node.Source().Level == like.Node.Source().Level:
		n = same.Node.With(same.Node.Text)
	default:
		n = like.Node.With(heading.Retitled(a.Log, like.Node.Index, a.Log.Title(same.Node.Source())))
	}
	parent.Insert(a.positionOf(n, parent), n)
	return n
}

// asTitle keeps a title from opening a comment or a tag, which would hide what follows.
func asTitle(title string) string { return markup.Contain(strings.TrimLeft(title, "# ")) }

// levelBelow returns the level for a heading under a node.
func levelBelow(parent *draft.Node) int {
	const usualRelease, deepest = 2, 6
	level := len(parent.Text) - len(strings.TrimLeft(parent.Text, "#"))
	if parent.Log != nil && parent.Kind() == block.Heading {
		level = int(parent.Source().Level)
	}
	if parent.Role == draft.Root {
		level = 1
	}
	return min(cmp.Or(level, usualRelease)+1, deepest)
}

// positionOf returns where a new section goes: above the first of its siblings that it usually
// stands above. Otherwise it goes last.
func (a *adder) positionOf(n, parent *draft.Node) int {
	s := n.Title()
	for i, sibling := range parent.Children {
		if sibling.Role == draft.Footer || sibling.IsTitled() && a.standsAbove(s, sibling.Title()) {
			return i
		}
	}
	return len(parent.Children)
}

// usualOrder is that of Keep a Changelog, with the kinds that it lacks where projects tend to put them.
var usualOrder = []dialect.Kind{
	dialect.Breaking, dialect.Added, dialect.Changed, dialect.Deprecated, dialect.Removed, dialect.Fixed,
	dialect.Security, dialect.Performance, dialect.Reverted, dialect.Docs, dialect.Dependencies, dialect.Other,
	dialect.KnownIssue,
}

func (a *adder) standsAbove(first, second dialect.Section) bool {
	if votes := a.titles.Votes(first, second); votes != 0 {
		return votes > 0
	}
	if second.Role == dialect.People {
		return true
	}
	return first.Kind != "" && slices.Index(usualOrder, first.Kind) < slices.Index(usualOrder, second.Kind)
}
