package outline

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/english"
	"github.com/notefold/notefold/internal/source"
)

// deepestGroup allows for a kind over a component. Deeper bullets are detail.
const deepestGroup = 2

// mayGroup reports whether an item's first line is short and plain enough for a heading.
func (o *Outline) mayGroup(item *block.Block) bool {
	head := o.head(item)
	return len(head) <= 40 && strings.Count(head, " ") <= 2 && !strings.ContainsAny(strings.TrimRight(head, ":*"), ":.#[(")
}

func (o *Outline) head(item *block.Block) string {
	end, _ := source.LineEnd(o.Text, item.Body)
	return source.Trim(o.Text[item.Body:end])
}

// group reads an item that serves as a heading, such as "- BUGFIXES" or
// "- Table", with the notes nested below it. For any other, children is nil.
func (r *reader) group(item block.Block) (label dialect.Section, children []block.Block) {
	if !r.mayGroup(&item) {
		return label, nil
	}
	head := r.head(&item)
	label, children = dialect.ReadSection(head), block.Children(r.Text, item)
	if len(children) == 0 || slices.ContainsFunc(children, func(b block.Block) bool { return b.Kind != block.Item }) {
		return label, nil
	}
	cites := func(child block.Block) bool { return r.readEntry(&child) && len(r.note.Citations) > 0 }
	firstCites := cites(children[0])
	first, _, several := strings.Cut(strings.ToLower(label.Title), " ")
	_, isVerb := english.FindVerb(first)
	switch {
	case label.Title == "":
	case len(children) > 1 && !firstCites && strings.Contains(head, ":") && cites(children[len(children)-1]):
		// The last sub-bullet carries the trailer of the whole note.
	case label.Kind != "" && !label.Component, label.Role != dialect.Changes:
		return label, children
	case several && isVerb:
	case firstCites && (len(children) > 1 || !several && !strings.Contains(head, ":")), !several && !strings.Contains(head, ":"):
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
