package outline

import (
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/english"
	"github.com/notefold/notefold/internal/source"
)

// deepestGroup allows for a kind over a component. Deeper bullets are detail.
const deepestGroup = 2

// Group reads an item that serves as a heading, such as "- BUGFIXES" or
// "- Table", with the notes nested below it. For any other, children is nil.
func (o *Outline) Group(item block.Block) (label dialect.Section, children []block.Block) {
	end, _ := source.LineEnd(o.Text, item.Body)
	head := source.Trim(o.Text[item.Body:end])
	if len(head) > 40 || strings.Count(head, " ") > 2 || strings.ContainsAny(strings.TrimRight(head, ":*"), ":.#[(") {
		return label, nil
	}
	label, children = dialect.ReadSection(head), block.Children(o.Text, item)
	var e cite.Entry
	cited := make([]bool, len(children))
	for i, child := range children {
		if child.Kind != block.Item {
			return label, nil
		}
		o.ReadEntry(&e, child)
		cited[i] = len(e.Citations) > 0
	}
	first, _, several := strings.Cut(strings.ToLower(label.Title), " ")
	_, isVerb := english.FindVerb(first)
	switch {
	case label.Title == "" || len(children) == 0:
	case len(children) > 1 && !cited[0] && cited[len(cited)-1] && strings.Contains(head, ":"):
		// The last sub-bullet carries the trailer of the whole note.
	case label.Kind != "" && !label.Component, label.Role != dialect.Changes:
		return label, children
	case several && isVerb:
	case cited[0] && (len(children) > 1 || !several && !strings.Contains(head, ":")), !several && !strings.Contains(head, ":"):
		return label, children
	}
	return label, nil
}

// isEmptyGroup reports whether a bullet only names a kind in capitals, as "- BUGFIXES" does.
func isEmptyGroup(e *cite.Entry) bool {
	if len(e.Citations) > 0 || len(e.Text) > 20 || e.Text != strings.ToUpper(e.Text) {
		return false
	}
	label := dialect.ReadSection(e.Text)
	return label.Kind != "" && !label.Component
}
