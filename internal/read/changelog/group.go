package changelog

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

const (
	// deepestGroup allows for a kind over a component. Deeper bullets are detail.
	deepestGroup = 2
	// A group's head has at most this many bytes and words.
	longestHead, mostHeadWords = 40, 3
)

// A group is a bullet that serves as a heading, such as "- BUGFIXES" or "- Table".
type group struct {
	label dialect.Section
	head  int // The index of its block.
	end   int // The index of the block after its last child.
}

// takeGroupsApart makes a block of each note in a group.
func (b *builder) takeGroupsApart() {
	scanned := b.Blocks
	first := slices.IndexFunc(scanned, func(item block.Block) bool {
		_, children := b.readGroup(item)
		return children != nil
	})
	if first < 0 {
		return
	}
	b.Blocks = append(make([]block.Block, 0, len(scanned)), scanned[:first]...)
	b.flatten(scanned[first:], 0)
}

// takeGroup returns the group whose head is block i, if there is one.
func (b *builder) takeGroup(i int) (group, bool) {
	if len(b.groups) == 0 || b.groups[0].head != i {
		return group{}, false
	}
	g := b.groups[0]
	b.groups = b.groups[1:]
	return g, true
}

// flatten appends blocks to b.Blocks, each group as its head followed by its children.
func (b *builder) flatten(blocks []block.Block, depth int) {
	for _, item := range blocks {
		var label dialect.Section
		var children []block.Block
		if depth < deepestGroup {
			label, children = b.readGroup(item)
		}
		if children == nil {
			b.Blocks = append(b.Blocks, item)
			continue
		}
		index := len(b.groups)
		b.groups = append(b.groups, group{label: label, head: len(b.Blocks)})
		item.End, _ = source.LineEnd(b.Text, item.Body)
		item.EndLine, item.Nested = item.Line, false
		b.Blocks = append(b.Blocks, item)
		b.flatten(children, depth+1)
		b.groups[index].end = len(b.Blocks)
	}
}

// readGroup returns the label and the children of a group. For a note with sub-bullets, children is nil.
func (b *builder) readGroup(item block.Block) (label dialect.Section, children []block.Block) {
	if !item.Nested || dialect.ListsUpdatedPackages(b.Text[item.Body:item.End]) {
		return label, nil
	}
	head := b.Title(item)
	surelyHead := namesPackages(head) || namesRelease(head) || onlyLists(head)
	if !surelyHead && !mayBeHead(head) {
		return label, nil
	}
	label, children = b.section(head), block.Children(b.Text, item)
	onlyItems := !slices.ContainsFunc(children, func(child block.Block) bool { return child.Kind != block.Item })
	if len(children) == 0 || !onlyItems {
		return label, nil
	}
	if !surelyHead && !b.headsGroup(head, label, children) {
		return label, nil
	}
	return label, children
}

// packages matches "`ferry-ui`, `ferry-core`", which lerna-changelog writes above the notes that touch both.
var packages = lazy.Pattern("^`[\\w@/.-]+`(?:, `[\\w@/.-]+`)+$")

func namesPackages(head string) bool {
	return len(head) <= longestTitle && packages().MatchString(head)
}

// onlyLists finds "3 bugs fixed" and "example.org/ferry: v1.2.0". Were they no heads, the notes below them
// would be passed over with them.
func onlyLists(head string) bool {
	isContents := strings.Contains(head, "](#")
	if isContents || len(head) > longestTitle {
		return false
	}
	return !dialect.SaysNothing(head) && !dialect.IsNote(head)
}

func namesRelease(head string) bool {
	if !dialect.OpensWithNumber(head) {
		return false
	}
	_, ok := dialect.ReadReleaseLine(head)
	return ok
}

// mayBeHead reports whether an item's first line is short and plain enough for a heading.
func mayBeHead(head string) bool {
	short := len(head) <= longestHead && strings.Count(head, " ") < mostHeadWords
	return short && !strings.ContainsAny(strings.TrimRight(head, ":*"), ":.#[(")
}

// headsGroup tells a heading with notes below it from a short note with details below it.
func (b *builder) headsGroup(head string, label dialect.Section, children []block.Block) bool {
	if label.Title == "" {
		return false
	}
	colon, firstCites := strings.Contains(head, ":"), b.cites(children[0])
	if colon && !firstCites && b.cites(children[len(children)-1]) {
		return false // The last sub-bullet carries the trailer of the whole note.
	}
	if label.NamesKind() || label.Role != dialect.Changes {
		return true
	}
	firstWord, _, severalWords := strings.Cut(strings.ToLower(label.Title), " ")
	if !severalWords && !colon {
		return true
	}
	if _, isVerb := english.FindVerb(firstWord); isVerb && severalWords {
		return false // "Add two flags" is a note.
	}
	return firstCites && len(children) > 1
}

func (b *builder) cites(item block.Block) bool {
	return b.ReadEntry(&b.entry, item) && len(b.entry.Citations) > 0
}

// isEmptyGroup reports whether a bullet only names a kind in capitals, as "- BUGFIXES" does.
func isEmptyGroup(e *cite.Entry) bool {
	const longestKind = 20
	if len(e.Citations) > 0 || len(e.Text) > longestKind || e.Text != strings.ToUpper(e.Text) {
		return false
	}
	return dialect.ReadSection(e.Text).NamesKind()
}
