package cite

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/source"
)

// Gains collects the citations that an entry lacks.
type Gains struct {
	entry   *Entry
	refs    *RefSet
	own     []*Citation  // The entry's citation for each of the first references.
	bangs   map[int]bool // The references that were written "!12", GitLab's merge request.
	named   map[string]bool
	authors []Citation
	sigs    []string
}

// Gains returns an empty collection, with room for about so many references.
// The entry must not read another note until the collection is written.
func (e *Entry) Gains(size int) *Gains {
	if e.broken { // A trailer that was cut is rebuilt from its whole parts.
		text := new(Entry)
		text.Read(e.body[:e.TextEnd], 0, e.defs)
		g := text.Gains(size)
		g.Add(e.Citations...)
		return g
	}
	g := &Gains{entry: e, refs: NewRefSet(size + len(e.Citations)), bangs: map[int]bool{}, named: map[string]bool{}}
	for i := range e.Citations {
		if g.Add(e.Citations[i]); len(g.refs.Refs) > len(g.own) {
			g.own = append(g.own, &e.Citations[i])
		}
	}
	g.authors, g.sigs = nil, nil
	return g
}

// Add collects those of the citations that are new.
func (g *Gains) Add(citations ...Citation) {
	for i := range citations {
		switch c := &citations[i]; c.Sort {
		case Number, Commit:
			if at := g.refs.Add(c.Ref); at >= 0 && strings.HasPrefix(c.label, "!") {
				g.bangs[at] = true
			}
		case Author:
			if g.isNew("@" + c.Name) {
				g.authors = append(g.authors, *c)
			}
		case SIGs:
			g.sigs = append(g.sigs, slices.DeleteFunc(AppendSIGs(nil, c.Name), func(name string) bool { return !g.isNew(name) })...)
		}
	}
}

func (g *Gains) isNew(name string) bool {
	name = strings.ToLower(name)
	seen := g.named[name]
	g.named[name] = true
	return !seen
}

// String returns the entry's source with the gains, written the way it writes its own citations.
func (g *Gains) String() string {
	e := g.entry
	models := [...]*Citation{Number: e.last(Number), Commit: e.last(Commit), Author: e.last(Author)}
	if ref := models[Number]; models[Author] == nil && ref != nil && ref.enclosed && strings.HasPrefix(e.body[ref.end:], ")") {
		models[Author] = ref
	}
	var edits []source.Edit
	var after [len(models)]strings.Builder // What follows each model.
	var unlike []string                    // What the entry has no model for.
	add := func(c Citation) {
		if model := models[c.Sort]; model != nil {
			after[c.Sort].WriteString(e.separator(model))
			after[c.Sort].WriteString(e.write(c, model))
		} else {
			unlike = append(unlike, e.write(c, &Citation{}))
		}
	}
	for i, ref := range g.refs.Refs {
		c := OfRef(ref)
		if len(g.bangs) > 0 && g.bangs[i] {
			c.label = "!"
		}
		switch {
		// A link in the text is a note's own reference only while the note credits no one.
		case i < len(g.own) && g.own[i].Ref == ref && (g.own[i].form != inText || len(g.authors) == 0 || e.credited()):
		case i < len(g.own) && g.own[i].form != inText: // It gains a link or a repository.
			edits = append(edits, source.Edit{Start: g.own[i].start, End: g.own[i].end, Text: e.write(c, g.own[i])})
		default:
			add(c)
		}
	}
	for _, c := range g.authors {
		add(c)
	}
	for sort, model := range models {
		if model != nil {
			edits = append(edits, source.Edit{Start: model.end, End: model.end, Text: after[sort].String()})
		}
	}
	return source.Apply(e.body, append(edits, g.closing(unlike)...))
}

// closing writes a new group of citations and the SIGs, in the Kubernetes style.
func (g *Gains) closing(citations []string) []source.Edit {
	e := g.entry
	group := source.Edit{Start: e.trailerEnd, End: e.trailerEnd}
	if len(citations) > 0 {
		group.Text = " (" + strings.Join(citations, ", ") + ")"
	}
	own := e.last(SIGs)
	if own != nil {
		group.Start = len(source.TrimEnd(e.body[:own.start]))
		group.End = group.Start
	}
	switch {
	case len(g.sigs) == 0:
	case own == nil:
		group.Text += " " + sigList(g.sigs)
	default:
		return []source.Edit{group, {Start: own.start, End: own.end, Text: sigList(append(AppendSIGs(nil, own.Name), g.sigs...))}}
	}
	return []source.Edit{group}
}
