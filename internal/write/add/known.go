package add

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/pairing"
	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/draft"
)

// withoutKnown returns the notes that are news. The others are reported, and give their references to their copies.
func (a *adder) withoutKnown(arrivals []*arrival) []*arrival {
	for _, arrival := range arrivals {
		fileUnder(arrival.read, arrival.Note)
	}
	return a.withoutCopies(a.withoutRepeats(a.withoutShipped(arrivals)))
}

// fileUnder gives a note the kind and the component that its headings will.
func fileUnder(read *changelog.Note, note Note) {
	var components []string
	read.FiledAs = note.Kind
	for _, title := range note.Sections {
		s := dialect.ReadSection(title)
		read.FiledAs = dialect.Resolve(read.FiledAs, s.Kind)
		if s.Component {
			components = append(components, s.Title)
		}
	}
	read.Kind, read.Component = dialect.Resolve(read.FiledAs, read.Kind), strings.Join(components, " / ")
}

func (a *adder) withoutShipped(arrivals []*arrival) []*arrival {
	shipped, nodes := pairing.Shipped{}, map[*changelog.Note]*draft.Node{}
	for _, release := range a.past {
		for n := range release.All() {
			if note := n.Note(); note != nil {
				shipped.Add(note)
				nodes[note] = n
			}
		}
	}
	return slices.DeleteFunc(arrivals, func(arrival *arrival) bool {
		old := shipped.Find(arrival.read)
		if old != nil {
			a.reports = append(a.reports, report{nodes[old], changelog.CodeLeft, "not added: it has shipped in " + old.Release})
		}
		return old != nil
	})
}

// unreleasedItems returns the list items that no release has yet.
func (a *adder) unreleasedItems() []*draft.Node {
	top := a.unreleased
	if len(a.Log.Releases) == 0 {
		top = a.Root
	}
	if top == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Collect(top.All()), func(n *draft.Node) bool {
		return !n.IsBullet() || n.Role != draft.Entry && n.Role != draft.Section
	})
}

// withoutRepeats leaves out the notes that a first run has written. The matcher alone would not
// do: it merges no note that has the keep mark, or says too little to stand for one change.
func (a *adder) withoutRepeats(arrivals []*arrival) []*arrival {
	written := map[string][]*draft.Node{}
	for _, n := range a.unreleasedItems() {
		text := n.Body()
		if n.Role == draft.Section { // A short first line with sub-bullets is read as their heading.
			whole, _ := diff.Sides(a.Chunks(n))
			text = n.With(source.TrimEnd(whole)).Body()
		}
		written[text] = append(written[text], n)
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(arrivals, func(arrival *arrival) bool {
		key := arrival.address() + "\x00" + arrival.Text
		if seen[key] {
			return true
		}
		seen[key] = true
		for _, n := range slices.Concat(written[arrival.Text], written[labelled(arrival.Note, a.Root)]) {
			if standsAsAsked(n, arrival) {
				a.reports = append(a.reports, report{n, changelog.CodeLeft, "not added: it is here already"})
				return true
			}
		}
		return false
	})
}

// standsAsAsked reports whether an item stands where a note could have been put. A bare name under "Added" is other
// news than under "Removed", and so is one sentence under two components.
func standsAsAsked(n *draft.Node, arrival *arrival) bool {
	var there changelog.Note
	fileUnder(&there, Note{Sections: titlesAbove(n)})
	sameKind := there.FiledAs == "" || arrival.read.FiledAs == "" || there.FiledAs == arrival.read.FiledAs
	component := arrival.read.Component
	return sameKind && (component == "" || strings.EqualFold(there.Component, component))
}

// withoutCopies merges each note into the unreleased one, or the earlier new one, that tells of the same change.
func (a *adder) withoutCopies(arrivals []*arrival) []*arrival {
	var nodes []*draft.Node
	var notes []*changelog.Note
	for _, n := range a.unreleasedItems() {
		if note := n.Note(); note != nil {
			filed := *note // Both lists must take their components from the same headings.
			fileUnder(&filed, Note{Sections: titlesAbove(n), Kind: note.FiledAs})
			nodes, notes = append(nodes, n), append(notes, &filed)
		}
	}
	old := len(nodes)
	for _, arrival := range arrivals {
		nodes = append(nodes, draft.New(draft.Entry, block.Item, draft.Item("- ", arrival.Text, "\n")))
		notes = append(notes, arrival.read)
	}
	for _, g := range pairing.Copies(notes) {
		members := slices.Sorted(slices.Values(append(g.Dropped, g.Place)))
		kept := members[0]
		copies := slices.DeleteFunc(members[1:], func(i int) bool { return i < old })
		if len(copies) == 0 {
			continue
		}
		var citations [][]cite.Citation
		for _, i := range slices.Concat([]int{kept}, copies) {
			citations = append(citations, nodes[i].Citations(a.Log.Definitions))
		}
		n, was := nodes[kept], nodes[kept].Text
		if g.Wording >= old && pairing.SaysMore(g) {
			bullet, _ := n.Bullet()
			n.Text = draft.Item(bullet, nodes[g.Wording].Body(), a.Newline)
		}
		n.Text = n.WithCitations(a.Log.Definitions, citations...)
		switch {
		case kept >= old:
			arrivals[kept-old].Text = n.Body()
		case n.Text == was:
			a.reports = append(a.reports, report{n, changelog.CodeLeft, "not added: it is here already"})
		default:
			a.reports = append(a.reports, report{n, changelog.CodeChanged, "merged the new note into this one"})
		}
		for _, i := range copies {
			arrivals[i-old] = nil
		}
	}
	return slices.DeleteFunc(arrivals, func(arrival *arrival) bool { return arrival == nil })
}
