package job

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/baseline"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A limit narrows a job to what [Options.Release] and [Options.Bases] ask for. The zero value allows all.
type limit struct {
	// releases, if set, holds the releases of the input that may change.
	releases map[*changelog.Release]bool
	// unreleased is set where the notes above every release may change too.
	unreleased bool
	// news, if set, says what is new in each input.
	news map[*rewrite.Document]*baseline.News
	// mixed holds the releases that now have the notes of one whose heading is lost. Nothing
	// in them may change, or the two could not be told apart again.
	mixed map[releaseIn]bool
}

// A releaseIn is a release of an input, or nil for what stands above them all.
type releaseIn struct {
	input   *rewrite.Document
	release *changelog.Release
}

func newLimit(docs []*rewrite.Document, opts Options) (*limit, error) {
	l := &limit{}
	if opts.Release != "" {
		if err := l.chooseReleases(docs, opts.Release); err != nil {
			return nil, err
		}
	}
	if opts.Bases != nil {
		if err := l.compareWithBases(docs, opts.Bases); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (l *limit) compareWithBases(docs []*rewrite.Document, files []changelog.File) error {
	bases := map[string][]*changelog.Changelog{}
	for _, file := range files {
		if !slices.ContainsFunc(docs, func(doc *rewrite.Document) bool { return doc.Name == file.Name }) {
			return fmt.Errorf("the base %q has the name of none of the files", file.Name)
		}
		base, err := changelog.ParseOutline(file)
		if err != nil {
			return fmt.Errorf("in the base: %w", err)
		}
		bases[file.Name] = append(bases[file.Name], base)
	}
	l.news, l.mixed = map[*rewrite.Document]*baseline.News{}, map[releaseIn]bool{}
	for _, doc := range docs {
		l.news[doc] = baseline.Since(doc.Changelog, bases[doc.Name])
		for _, loss := range l.news[doc].Losses {
			for _, i := range loss.Notes {
				l.mixed[releaseIn{doc, doc.SectionOf(i).Release}] = true
			}
		}
	}
	return nil
}

// chooseReleases fails if no file has the release. Unreleased is excused, since many files have it only at times.
func (l *limit) chooseReleases(docs []*rewrite.Document, name string) error {
	l.releases, l.unreleased = map[*changelog.Release]bool{}, strings.EqualFold(name, version.Unreleased)
	var missing error
	for _, doc := range docs {
		found, err := doc.Named(name)
		if err != nil {
			missing = source.InFile(doc.Name, err)
		}
		for _, release := range found {
			l.releases[release] = true
		}
	}
	if len(l.releases) > 0 || l.unreleased {
		return nil
	}
	return missing
}

// covers reports whether a block stood in a release that may change. One that the job has inserted may.
func (l *limit) covers(doc *rewrite.Document, i int) bool {
	if doc.Origin(i) == changelog.None {
		return true
	}
	release := doc.Input().SectionOf(doc.Origin(i)).Release
	isChosen := l.releases == nil || l.releases[release] || release == nil && l.unreleased
	return isChosen && !l.mixed[releaseIn{doc.Input(), release}]
}

func (l *limit) state(doc *rewrite.Document, i int) baseline.State {
	if l.news == nil || doc.Origin(i) == changelog.None {
		return baseline.New
	}
	return l.news[doc.Input()].States[doc.Origin(i)]
}

func (l *limit) isLate(doc *rewrite.Document, i int) bool {
	return l.news != nil && l.news[doc.Input()].Late[doc.Origin(i)]
}

// allowsFold is for [fold.Limits]. An edit counts here, since it is what gives a note a repeated sub-bullet.
func (l *limit) allowsFold(doc *rewrite.Document, blocks ...int) bool {
	isOutside := func(i int) bool { return !l.covers(doc, i) }
	isChanged := func(i int) bool { return l.state(doc, i) != baseline.Old }
	return !slices.ContainsFunc(blocks, isOutside) && slices.ContainsFunc(blocks, isChanged)
}

// asksFor is for [fold.Limits]. In a file without a past, that a block is new says nothing about it.
func (l *limit) asksFor(doc *rewrite.Document, i int) bool {
	isAdded := l.news != nil && l.news[doc.Input()].HasPast && l.state(doc, i) == baseline.New
	return isAdded || l.releases != nil && l.covers(doc, i)
}

// allowsNotes reports whether some of the notes are new and within the limit, and none that would go is outside it.
func (l *limit) allowsNotes(list *noteList, involved, dropped []int) bool {
	isOutside := func(note int) bool {
		at := list.place(note)
		return !l.covers(at.Doc, at.Block)
	}
	isConcerned := func(note int) bool {
		at := list.place(note)
		return l.concerns(at.Doc, at.Block)
	}
	return slices.ContainsFunc(involved, isConcerned) && !slices.ContainsFunc(dropped, isOutside)
}

// concerns reports whether a note is new and within the limit. Only such a note can lead to a merge or a doubt.
func (l *limit) concerns(doc *rewrite.Document, i int) bool {
	return l.covers(doc, i) && l.state(doc, i) == baseline.New
}

// notesToCompare returns the notes of a document that one which the limit concerns could meet within its release.
// In a pull request those are a few of thousands. A note above every release may meet any other.
func (l *limit) notesToCompare(doc *rewrite.Document) []changelog.Note {
	if l.releases == nil && l.news == nil {
		return doc.Notes
	}
	releases := map[string]bool{}
	for n := range doc.Notes {
		if note := &doc.Notes[n]; l.concerns(doc, note.Block) {
			releases[note.Release] = true
		}
	}
	if releases[""] {
		return doc.Notes
	}
	var list []changelog.Note
	for n := range doc.Notes {
		if note := &doc.Notes[n]; releases[note.Release] || note.Release == "" {
			list = append(list, *note)
		}
	}
	return list
}

// allowsGroup also keeps a late note from taking in one of another release, since it did not ship where it stands.
func (l *limit) allowsGroup(list *noteList, g *group.Group) bool {
	isElsewhere := func(note int) bool {
		return list.notes[note].Release != list.notes[g.Place].Release || list.docOf(note) != list.docOf(g.Place)
	}
	if l.hasLate(list, []int{g.Place}) && slices.ContainsFunc(g.Dropped, isElsewhere) {
		return false
	}
	return l.allowsNotes(list, Members(*g), g.Dropped)
}

// allowsNetting keeps a late revert or bump from changing what a release has shipped.
func (l *limit) allowsNetting(list *noteList, involved, dropped []int) bool {
	return l.allowsNotes(list, involved, dropped) && !l.hasLate(list, involved)
}

func (l *limit) hasLate(list *noteList, notes []int) bool {
	return slices.ContainsFunc(notes, func(note int) bool {
		at := list.place(note)
		return l.isLate(at.Doc, at.Block)
	})
}

func (l *limit) keepDoubts(list *noteList, doubts []group.Doubt) []group.Doubt {
	return slices.DeleteFunc(doubts, func(d group.Doubt) bool {
		return !l.allowsNotes(list, []int{d.First, d.Second}, nil)
	})
}

// keepDiagnostics returns what the parser said about the blocks of an input that are within the limit.
// A conflict marker is reported however old it is and wherever it stands, since it must never be published.
func (l *limit) keepDiagnostics(input *rewrite.Document) []changelog.Diagnostic {
	return slices.DeleteFunc(slices.Clone(input.Diagnostics), func(d changelog.Diagnostic) bool {
		if d.Code == changelog.CodeConflict {
			return false
		}
		isOfFile := d.Code == changelog.CodeNoNotes || d.Code == changelog.CodeUnsupported || len(input.Blocks) == 0
		if isOfFile {
			return l.news != nil && l.news[input].LackedNotes
		}
		at := sort.Search(len(input.Blocks), func(i int) bool { return input.Blocks[i].Line > d.Line })
		return !l.allowsFold(input, max(0, at-1))
	})
}
