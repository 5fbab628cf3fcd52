package resolve

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/draft"
)

// deepestList bounds how often the sub-bullets of a note are merged as notes, and so the time.
const deepestList = 4

// keepOutSubBullets deals with the sub-bullets that side s has added to a note which the other side has released.
// Under a line such as "New translations:" each is a change of its own, and stays unreleased under a copy of that
// line. Under a note that tells of one change they are its details, and follow it.
func (m *merger) keepOutSubBullets(u *unit, s side) {
	n, was := u.in[s], u.in[base]
	made := m.cuts[s.other()][m.releaseIn(u, s)]
	if made == nil || made.in[s] != nil || m.opts.JoinRelease {
		return
	}
	if n.Text == was.Text || !n.IsBullet() || !isOut(u.in[s.other()]) {
		return
	}
	head, list := splitAtSubBullets(n)
	_, oldList := splitAtSubBullets(was)
	added, onlyAdds := addedItems(oldList, list)
	if added == "" {
		return
	}
	name := made.node().Section().Release.Version
	if !onlyAdds || !strings.HasPrefix(m.lines(was.Text), head) || !gathersChanges(n) {
		m.report(n.Text, changelog.CodeLeft, "this note is in "+name+" with sub-bullets that the release did not have")
		return
	}
	late := m.newUnit(s, n)
	late.text = source.TrimEnd(head + added)
	late.moveTo(m.parentIn(late, s))
	u.text = u.in[s.other()].Text
	m.reportKeptOut(added, made, "new sub-bullets of "+summary(n))
}

// addedItems returns the items of a list that an older one lacks, and whether it has all of the older one's.
func addedItems(oldList, list string) (added string, onlyAdds bool) {
	old := map[string]bool{}
	for _, b := range block.Scan(oldList).Blocks {
		old[oldList[b.Start:b.End]] = true
	}
	var out strings.Builder
	items := block.Scan(list).Blocks
	for _, b := range items {
		if text := list[b.Start:b.End]; old[text] {
			delete(old, text)
		} else {
			_, next := source.LineEnd(list, b.End)
			out.WriteString(list[b.Start:next])
		}
	}
	if len(items) <= len(block.Scan(oldList).Blocks) { // They are only reworded.
		return "", false
	}
	return out.String(), len(old) == 0
}

// gathersChanges reports whether the first lines of an item only introduce its sub-bullets, and cite nothing.
func gathersChanges(n *draft.Node) bool {
	const mostWords = 3
	head, list := splitAtSubBullets(n)
	if list == "" {
		return false
	}
	opening := n.With(source.TrimEnd(head))
	text := opening.Body()
	introduces := markup.EndsInColon(text) || len(strings.Fields(text)) <= mostWords
	return introduces && len(opening.Citations(n.Log.Definitions)) == 0
}

// splitAtSubBullets returns the lines of a node up to its first sub-bullet, and the rest. Each line has its break.
func splitAtSubBullets(n *draft.Node) (head, list string) {
	b := n.Source()
	text := n.Text + source.Newline(n.Log.Text, b.End)
	if n.IsBullet() && b.Nested {
		for _, child := range block.Children(n.Log.Text, b) {
			above := n.Log.Text[b.Start:child.Start]
			if child.Kind == block.Item && !markup.EndsInCode(source.TrimEnd(above[b.Body-b.Start:]), int(b.Column)) {
				_, next := source.LineEnd(above, len(source.TrimEnd(above)))
				return text[:next], text[next:]
			}
		}
	}
	return text, ""
}

// mergeLists merges three lists that stand within something larger.
func (m *merger) mergeLists(lists [sides]string) []diff.Chunk {
	if text, ok := diff.Pick(lists[base], lists[ours], lists[theirs]); ok {
		return []diff.Chunk{diff.Agreed(text)}
	}
	var logs [sides]*changelog.Changelog
	for s, list := range lists {
		logs[s] = changelog.Read("", list)
	}
	inner := newMerger(logs, Options{}, m.depth+1)
	d := inner.merge()
	if d.Verify() != nil {
		return diff.Merge(lists[base], lists[ours], lists[theirs])
	}
	m.reports = append(m.reports, inner.reports...)
	return d.Chunks(d.Root)
}
