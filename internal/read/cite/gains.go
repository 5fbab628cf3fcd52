package cite

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/source"
)

// Gains collects the citations that an entry lacks.
type Gains struct {
	entry *Entry
	held  Set
	// slots has the entry's own citations, without its SIGs, and then those that it gains.
	slots []slot
	// refSlots has the slot for each reference in held, and nameSlots that for each author and ticket.
	refSlots  []int
	nameSlots map[name]int
	sigs      []string
}

// A slot is one citation that the entry will have.
type slot struct {
	Citation
	own *Citation // What the entry says in its place, or nil if it is new.
	// improved is set where another copy of the entry's own citation gave it a link or a repository.
	improved bool
}

// Gains returns an empty collection, with room for about so many references.
// The entry must not read another note until the collection is written.
func (e *Entry) Gains(size int) *Gains {
	if e.broken { // A trailer that was cut is rebuilt from its whole parts.
		text := new(Entry)
		text.Read(e.body[:e.TextEnd], e.column, e.defs)
		g := text.Gains(size)
		g.Add(e.Citations...)
		return g
	}
	g := &Gains{entry: e, slots: make([]slot, 0, max(size, len(e.Citations))), nameSlots: map[name]int{}}
	for i := range e.Citations {
		had := len(g.slots)
		g.Add(e.Citations[i])
		if len(g.slots) > had {
			g.slots[had].own = &e.Citations[i]
		}
	}
	for i := range g.slots {
		g.slots[i].improved = false // The entry itself has the better copy.
	}
	g.sigs = nil
	return g
}

// Add collects those of the citations that are new.
func (g *Gains) Add(citations ...Citation) {
	for _, c := range citations {
		switch {
		case g.held.Covers(c):
		case c.IsRef():
			g.addRef(c)
		case c.Sort == SIGs:
			g.addSIGs(c.Name)
		default:
			g.addName(c)
		}
	}
}

func (g *Gains) addRef(c Citation) {
	if at := g.held.refs.Add(c.Ref); at < len(g.refSlots) {
		g.slots[g.refSlots[at]].improve(c)
		return
	}
	g.refSlots = append(g.refSlots, len(g.slots))
	g.slots = append(g.slots, slot{Citation: c})
}

// addName adds an author or a ticket. One with a link takes the place of the same without.
func (g *Gains) addName(c Citation) {
	g.held.Add(c)
	key := name{sort: c.Sort, text: strings.ToLower(c.Name)}
	if at, ok := g.nameSlots[key]; ok && g.slots[at].contact() == "" {
		g.slots[at].improve(c)
		return
	}
	g.nameSlots[key] = len(g.slots)
	g.slots = append(g.slots, slot{Citation: c})
}

func (g *Gains) addSIGs(list string) {
	for _, sig := range AppendSIGs(nil, list) {
		if c := (Citation{Sort: SIGs, Name: sig}); !g.held.Covers(c) {
			g.held.Add(c)
			g.sigs = append(g.sigs, sig)
		}
	}
}

func (s *slot) improve(c Citation) { s.Citation, s.improved = c, true }

// String returns the entry's source with the gains, written the way it writes its own citations.
func (g *Gains) String() string {
	e := g.entry
	// A link in the text is a note's own reference only while the note credits no one.
	firstCredit := !e.credited() && slices.ContainsFunc(g.slots, func(s slot) bool { return s.Sort == Author })
	var edits []source.Edit
	var gained []Citation
	for _, s := range g.slots {
		switch {
		case s.own == nil, s.own.form == inText && (s.improved || firstCredit && s.own.isLinkedWords()):
			gained = append(gained, s.Citation)
		case s.improved:
			edits = append(edits, source.Edit{Start: s.own.start, End: s.own.end, Text: e.write(s.Citation, s.own)})
		}
	}
	edits = append(edits, e.insertions(gained)...)
	edits = append(edits, e.sigEdits(g.sigs)...)
	return source.Apply(e.body, edits)
}

// Append returns a note's text with its citations in a trailer. A text that was written
// by hand may cite some of them already, and then gains the rest in that style. Anything
// else that looks like a trailer is a part of the text, as in "Rework #12".
func Append(text string, citations []Citation) string {
	var e Entry
	e.Read(text, 0, nil)
	var given Set
	given.Add(citations...)
	isInText := func(c Citation) bool { return c.form == inText }
	isGiven := func(c Citation) bool { return !isInText(c) && given.Covers(c) }
	if !slices.ContainsFunc(e.Citations, isGiven) || e.endsInMention(&given) {
		e.Citations, e.broken = e.Citations[:0], false
		e.placeEmptyTrailer()
		e.Text = text
		e.readInText()
	}
	gains := e.Gains(len(citations))
	gains.Add(citations...)
	return gains.String()
}

// endsInMention reports whether the entry's trailer stands in the detail below its first
// paragraph, and cites something else than the note does.
func (e *Entry) endsInMention(own *Set) bool {
	isOther := func(c Citation) bool { return c.form != inText && !own.Covers(c) }
	return e.TextEnd > e.headEnd() && slices.ContainsFunc(e.Citations, isOther)
}
