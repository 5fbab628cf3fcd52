// Package add puts notes into a changelog's Unreleased, in the file's own style.
//
// It leaves out the notes that the file has already (known.go), finds or makes the release
// (unreleased.go) and each note's section (section.go), and writes the note into its list (list.go).
package add

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/draft"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A Note is one that is to be added.
type Note struct {
	// Text is Markdown with its trailer, and without indentation.
	Text string
	// Sections holds the titles that it is to stand under, from the outermost. If it also has a
	// Kind, the file's own title for that kind serves where the file does not use the last of them.
	Sections []string
	// Kind is taken from the text if the note has neither it nor Sections.
	Kind dialect.Kind
	// NeedsKind says that the text alone does not tell what happened. Under no heading that does, it gets a label.
	NeedsKind bool
}

// address is equal for the notes that go to one section.
func (n Note) address() string { return strings.Join(n.Sections, "\n") + "\x00" + string(n.Kind) }

// Notes returns the document with the notes, and says what became of each.
func Notes(doc *rewrite.Document, notes []Note) (*rewrite.Document, []changelog.Diagnostic, error) {
	if err := draft.Editable(doc.Changelog); err != nil {
		return nil, nil, err
	}
	d := draft.Of(doc.Changelog)
	product, notes, err := takeProduct(d, notes)
	if err != nil {
		return nil, nil, source.InFile(doc.Name, err)
	}
	arrivals := make([]*arrival, len(notes))
	for i, note := range notes {
		if arrivals[i], err = newArrival(note, doc.Changelog); err != nil {
			return nil, nil, err
		}
	}
	a := newAdder(d, product)
	arrivals = a.withoutKnown(arrivals)
	if err := a.place(arrivals); err != nil {
		return nil, nil, err
	}
	next, out, err := a.Rewrite(doc)
	if err != nil {
		return nil, nil, err
	}
	var reports []changelog.Diagnostic
	for _, r := range a.reports {
		// A short first line with sub-bullets is read as their heading, and they are the notes.
		if i := out.BlockOf(r.node); !out.IsNote(i) && !out.Opens(i) {
			return nil, nil, errNoNote(r.node.Body())
		}
		reports = append(reports, out.Diagnostic(r.node, r.code, r.message))
	}
	slices.SortStableFunc(reports, func(a, b changelog.Diagnostic) int { return a.Line - b.Line })
	return next, reports, nil
}

// MoveToUnreleased moves notes of the document to Unreleased, each under the titles that it stands under.
// A section that they leave empty goes. It also returns the blocks that had to stay.
func MoveToUnreleased(doc *rewrite.Document, blocks []int) (out *rewrite.Document, refused []int) {
	if draft.Editable(doc.Changelog) != nil {
		return doc, blocks
	}
	a, asked := newAdder(draft.Of(doc.Changelog), ""), map[int]bool{}
	for _, i := range blocks {
		asked[i] = true
	}
	product := ""
	if a.unreleased != nil {
		product = a.unreleased.Product
	}
	var arrivals []*arrival
	for n := range a.Root.All() {
		release := n.Release()
		if n.Role != draft.Entry || !asked[n.Index] || !n.IsBullet() || release == nil || release == a.unreleased {
			continue
		}
		if release.Product == product && !doc.MarksKeep(n.Index) {
			arrivals = append(arrivals, &arrival{Note: Note{Sections: titlesAbove(n)}, node: n})
			delete(asked, n.Index)
		}
	}
	takeOut(a.Root, arrivals)
	if a.place(arrivals) != nil {
		return doc, blocks
	}
	out, _, err := a.Rewrite(doc)
	if err != nil {
		return doc, blocks
	}
	return out, slices.DeleteFunc(slices.Clone(blocks), func(i int) bool { return !asked[i] })
}

// takeOut removes the nodes of notes that move, and the sections that held nothing else.
func takeOut(root *draft.Node, arrivals []*arrival) {
	moves := map[*draft.Node]bool{}
	for _, arrival := range arrivals {
		moves[arrival.node] = true
	}
	var goes func(n *draft.Node) bool
	goes = func(n *draft.Node) bool {
		hadChildren := len(n.Children) > 0
		n.Children = slices.DeleteFunc(n.Children, goes)
		return moves[n] || n.Role == draft.Section && hadChildren && len(n.Children) == 0
	}
	goes(root)
}

// An arrival is a note on its way into Unreleased.
type arrival struct {
	Note
	read *changelog.Note // The text as the parser reads it.
	node *draft.Node     // It is set from the start for a note that moves within the file.
}

// newArrival makes a text fit to be one list item, and reads it as the file will.
func newArrival(note Note, into *changelog.Changelog) (*arrival, error) {
	note.Text = contained(note.Text)
	if note.Text == "" {
		return nil, errors.New("the note has no text")
	}
	for _, title := range note.Sections {
		_, isRelease := dialect.ReadTitle(title).Release()
		if isRelease && note.Kind == "" || source.Trim(title) == "" || strings.ContainsAny(title, "\r\n") {
			return nil, fmt.Errorf("%q cannot be the title of a section", title)
		}
	}
	for label, url := range block.Scan(draft.Item("- ", note.Text, "\n")).Definitions {
		if own := into.Definitions[label]; own != "" && own != url { // The first definition of a label counts.
			return nil, fmt.Errorf("the note would change where the file's link [%s] leads: give it another label", label)
		}
	}
	if note.Kind == "" && len(note.Sections) == 0 {
		note.Kind = dialect.KindOfText(note.Text)
	}
	read := into.ReadText(note.Text)
	if !dialect.IsNote(read.Text) || dialect.Invites(read.Text) {
		return nil, errNoNote(note.Text)
	}
	return &arrival{Note: note, read: &read}, nil
}

func errNoNote(text string) error {
	return fmt.Errorf("%.60q would not be read as a note: say what has changed", text)
}

// An adder holds a draft, and what it has learnt of the file's habits.
type adder struct {
	*draft.Draft
	unreleased *draft.Node   // It is nil until the file has one.
	past       []*draft.Node // The releases that are out, from the newest.
	titles     *draft.Titles
	// usedSections says whether kinds gave sections before any note was added.
	usedSections bool
	reports      []report
}

// A report is a diagnostic whose line is known only once the draft is written.
type report struct {
	node          *draft.Node
	code, message string
}

// newAdder starts on the releases of a product, or on all of them if that is empty.
func newAdder(d *draft.Draft, product string) *adder {
	a := &adder{Draft: d}
	isOther := func(n *draft.Node) bool { return product != "" && n.Product != product }
	planned, past := a.Releases()
	planned, a.past = slices.DeleteFunc(planned, isOther), slices.DeleteFunc(past, isOther)
	if len(planned) > 0 { // Beside a plain Unreleased, one with a number is a plan for later.
		isPlain := func(n *draft.Node) bool { return n.WrittenVersion() == "" }
		a.unreleased = planned[max(0, slices.IndexFunc(planned, isPlain))]
	}
	a.titles = draft.LearnTitles(slices.Concat(planned, a.past))
	return a
}

// place puts each note into its list.
func (a *adder) place(arrivals []*arrival) error {
	if len(arrivals) == 0 {
		return nil
	}
	if err := a.openUnreleased(); err != nil {
		return err
	}
	closing := a.takeClosing()
	var hosts []*draft.Node
	bound, hostFor := map[*draft.Node][]*arrival{}, map[string]*draft.Node{}
	a.usedSections = a.usesSections()
	for _, arrival := range arrivals {
		if hostFor[arrival.address()] == nil {
			hostFor[arrival.address()] = a.hostOf(arrival.Note)
		}
		host := hostFor[arrival.address()]
		if bound[host] == nil {
			hosts = append(hosts, host)
		}
		bound[host] = append(bound[host], arrival)
	}
	newestFirst := a.listsNewestFirst()
	for _, host := range hosts {
		a.fill(host, bound[host], newestFirst)
	}
	a.unreleased.Last().Append(closing...)
	return nil
}

// titlesAbove returns the titles of the headings and labels between a node and its release, from the outermost.
func titlesAbove(n *draft.Node) []string {
	var titles []string
	for n = n.Parent; n.Role == draft.Section; n = n.Parent {
		if isFileTitle := n.Index == 0 && n.Source().Level == 1 && n.Title().Kind == ""; n.IsTitled() && !isFileTitle {
			titles = append(titles, n.Title().Title)
		}
	}
	slices.Reverse(titles)
	return titles
}
