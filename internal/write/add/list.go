package add

import (
	"slices"
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/draft"
)

// contained returns a text that stays one list item, whatever it holds. Its lines end in LF.
func contained(text string) string {
	text = source.Trim(markup.WithoutLoneBullet(source.Trim(strings.TrimPrefix(text, source.BOM))))
	safe := markup.Contain(text)
	if scanned := block.Scan(safe); len(scanned.Blocks) > 0 && scanned.Blocks[0].Kind == block.Definition {
		safe = `\` + safe // It would show nothing, and might take over a link of the file.
	}
	// Two spaces at the end of a line are a line break, and many files put the author below one.
	lines, safeLines := diff.Lines(text), strings.Split(safe, "\n")
	for i := 0; i+1 < len(lines) && len(lines) == len(safeLines); i++ {
		line := strings.TrimRight(lines[i], "\r\n")
		if source.Trim(line) != "" {
			safeLines[i] = source.TrimEnd(safeLines[i]) + line[len(source.TrimEnd(line)):]
		}
	}
	return strings.Join(safeLines, "\n")
}

// fill writes notes into the list of a release or section.
func (a *adder) fill(host *draft.Node, arrivals []*arrival, newestFirst bool) {
	isPlaceholder := func(n *draft.Node) bool { return n.Role == draft.Placeholder }
	at, like := a.placeIn(host, newestFirst)
	for !newestFirst && at < len(host.Children) && isComponentBullet(host.Children[at]) {
		at++
	}
	nodes := make([]*draft.Node, len(arrivals))
	bullet, _ := like.Bullet()
	for i, arrival := range arrivals {
		if like.Parent == host && !newestFirst || i > 0 {
			bullet = nextBullet(bullet)
		}
		if arrival.node != nil {
			arrival.node.Rebullet(bullet, a.Newline)
			nodes[i] = arrival.node
			continue
		}
		nodes[i] = like.With(draft.Item(bullet, labelled(arrival.Note, host), a.Newline))
		nodes[i].Role = draft.Entry
		message := "added this note"
		if host == a.unreleased && arrival.Kind == "" && a.usedSections {
			message += " under no section, since its text gives no kind"
		}
		a.reports = append(a.reports, report{nodes[i], changelog.CodeChanged, message})
	}
	host.Insert(at, nodes...)
	// "No changes yet" is no longer true of the section, nor of anything around it.
	for n := host; n != nil && n != a.unreleased.Parent; n = n.Parent {
		n.Children = slices.DeleteFunc(n.Children, isPlaceholder)
	}
}

// labelled returns a note's text, after its kind if nothing else would tell readers of it.
func labelled(note Note, host *draft.Node) string {
	isNews := slices.Contains([]dialect.Kind{
		dialect.Breaking, dialect.Security, dialect.Removed, dialect.Deprecated, dialect.Reverted,
	}, note.Kind)
	if !note.NeedsKind || !isNews || dialect.KindOfText(note.Text) == note.Kind {
		return note.Text
	}
	if host.Role == draft.Section && host.Title().Kind == note.Kind {
		return note.Text
	}
	label, _, _ := strings.Cut(note.Kind.Title(), " ")
	return markup.WithLabel(label, note.Text)
}

// placeIn returns the index among a host's children at which new notes go, and the list item that they imitate.
func (a *adder) placeIn(host *draft.Node, newestFirst bool) (at int, like *draft.Node) {
	first, last := -1, -1
	for i, n := range host.Children {
		if isEntry(n) && n.IsBullet() {
			last = i
			if first < 0 {
				first = i
			}
		}
	}
	switch {
	case first >= 0 && newestFirst:
		return first, host.Children[first]
	case first >= 0:
		at = last + 1
		for at < len(host.Children) && followsNote(host.Children[at]) {
			at++
		}
		return at, host.Children[last]
	}
	// The list opens below any paragraph, comment or link that opens the section.
	at = slices.IndexFunc(host.Children, func(n *draft.Node) bool {
		isStandIn := n.Role == draft.Placeholder || n.Role == draft.Invitation && n.IsBullet()
		return isStandIn || n.IsContainer() || n.Is(changelog.RuleRole) || isBoldLine(n)
	})
	if at < 0 {
		return len(host.Children), a.itemLike(host)
	}
	if n := host.Children[at]; n.IsBullet() && !n.IsContainer() {
		return at, n
	}
	return at, a.itemLike(host)
}

// isComponentBullet finds a "- Maps:" that heads its sub-bullets. To readers it is an item like its neighbours.
func isComponentBullet(n *draft.Node) bool {
	return n.Role == draft.Section && n.IsBullet() && n.Title().Kind == ""
}

// isBoldLine finds a "**Desktop**", which would become the label of a list that came below it.
func isBoldLine(n *draft.Node) bool {
	words, isBold := strings.CutPrefix(source.Trim(n.Text), "**")
	words, isWhole := strings.CutSuffix(strings.TrimSuffix(words, ":"), "**")
	return n.Role == draft.Prose && isBold && isWhole && !strings.ContainsAny(words, ".!*\n")
}

// followsNote reports whether a node belongs to the note above it, as code and the keep mark do.
func followsNote(n *draft.Node) bool {
	return n.IsCode() || n.Is(changelog.CommentRole) && n.Log.MarksKeep(n.Index)
}

// itemLike returns the newest list item that can be the model for a host's first note.
func (a *adder) itemLike(host *draft.Node) *draft.Node {
	for _, release := range slices.Concat([]*draft.Node{a.unreleased}, a.past) {
		for n := range release.All() {
			if n.Note() != nil && n.IsBullet() && n.Parent.IsBullet() == host.IsBullet() {
				return n
			}
		}
	}
	if host.IsBullet() {
		_, column := host.Bullet()
		return draft.New(draft.Entry, block.Item, strings.Repeat(" ", column)+"- ")
	}
	return draft.New(draft.Entry, block.Item, "- ")
}

// nextBullet returns the bullet that follows another, which differs only in a numbered list.
func nextBullet(bullet string) string {
	number, isNumbered := changelog.BulletNumber(bullet)
	if !isNumbered {
		return bullet
	}
	return strings.Replace(bullet, strconv.Itoa(number), strconv.Itoa(number+1), 1)
}

// listsNewestFirst reports whether the numbers that the newest notes cite clearly fall from each note to the next.
func (a *adder) listsNewestFirst() bool {
	const mostPairs, fewestFalls = 40, 3
	var falls, rises int
	for _, release := range slices.Concat([]*draft.Node{a.unreleased}, a.past) {
		var above *draft.Node
		for n := range release.All() {
			if numberOf(n) == 0 || falls+rises == mostPairs {
				continue
			}
			if above != nil && above.Parent == n.Parent && numberOf(n) < numberOf(above) {
				falls++
			} else if above != nil && above.Parent == n.Parent && numberOf(n) > numberOf(above) {
				rises++
			}
			above = n
		}
	}
	return falls >= fewestFalls && falls > 2*rises
}

// numberOf returns the highest pull request or issue that a note cites, or 0.
func numberOf(n *draft.Node) (highest int) {
	if note := n.Note(); note != nil {
		for _, ref := range note.Refs {
			highest = max(highest, ref.Number)
		}
	}
	return highest
}
