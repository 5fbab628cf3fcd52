package job

import (
	"errors"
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

// A limit narrows a job to what [Options.Release] and [Options.Base] ask for. The zero value allows all.
type limit struct {
	// releases, if set, holds the releases of the input that may change.
	releases map[*changelog.Release]bool
	// unreleased is set where the notes above every release may change too.
	unreleased bool
	// base, if set, says what is new in the job's single file.
	base *baseline.Comparison
}

func newLimit(docs []*rewrite.Document, opts Options) (*limit, error) {
	l := &limit{}
	if opts.Release != "" {
		if err := l.chooseReleases(docs, opts.Release); err != nil {
			return nil, err
		}
	}
	if opts.Base == nil {
		return l, nil
	}
	if len(docs) != 1 {
		return nil, errors.New("a base is the earlier state of one file: give exactly one")
	}
	base, err := changelog.ParseOutline(changelog.File{Name: docs[0].Name, Data: opts.Base})
	if err != nil {
		return nil, fmt.Errorf("in the base: %w", err)
	}
	l.base = baseline.Compare(base, docs[0].Changelog)
	return l, nil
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

// covers reports whether a block stood in a release that may change.
func (l *limit) covers(doc *rewrite.Document, i int) bool {
	if l.releases == nil {
		return true
	}
	release := doc.Input().SectionOf(doc.Origin(i)).Release
	return l.releases[release] || release == nil && l.unreleased
}

func (l *limit) state(doc *rewrite.Document, i int) baseline.State {
	if l.base == nil {
		return baseline.New
	}
	return l.base.States[doc.Origin(i)]
}

// allowsFold is for [fold.Limits]. An edit counts here, since it is what gives a note a repeated sub-bullet.
func (l *limit) allowsFold(doc *rewrite.Document, blocks ...int) bool {
	isOutside := func(i int) bool { return !l.covers(doc, i) }
	isChanged := func(i int) bool { return l.state(doc, i) != baseline.Old }
	return !slices.ContainsFunc(blocks, isOutside) && slices.ContainsFunc(blocks, isChanged)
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
	if l.releases == nil && l.base == nil {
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

func (l *limit) keepGroups(list *noteList, groups []group.Group) []group.Group {
	return slices.DeleteFunc(groups, func(g group.Group) bool { return !l.allowsNotes(list, Members(g), g.Dropped) })
}

func (l *limit) keepDoubts(list *noteList, doubts []group.Doubt) []group.Doubt {
	return slices.DeleteFunc(doubts, func(d group.Doubt) bool {
		return !l.allowsNotes(list, []int{d.First, d.Second}, nil)
	})
}

// keepDiagnostics returns what the parser said about the blocks of an input that are within the limit.
func (l *limit) keepDiagnostics(input *rewrite.Document) []changelog.Diagnostic {
	return slices.DeleteFunc(slices.Clone(input.Diagnostics), func(d changelog.Diagnostic) bool {
		isOfFile := d.Code == changelog.CodeNoNotes || d.Code == changelog.CodeUnsupported || len(input.Blocks) == 0
		if isOfFile {
			return l.base != nil && l.base.BaseLacksNotes()
		}
		at := sort.Search(len(input.Blocks), func(i int) bool { return input.Blocks[i].Line > d.Line })
		return !l.allowsFold(input, max(0, at-1))
	})
}

// lateNotes reports the new notes of an input that stand under a release
// which the base had closed. One that is merged has its report already.
func (l *limit) lateNotes(input *rewrite.Document, groups []Group) []changelog.Diagnostic {
	if l.base == nil {
		return nil
	}
	isMerged := map[int]bool{}
	for _, g := range groups {
		for _, note := range g.Indexes {
			isMerged[input.BlockOf(note)] = true
		}
	}
	var reports []changelog.Diagnostic
	for _, i := range l.base.Late() {
		if l.covers(input, i) && !isMerged[i] {
			message := fmt.Sprintf("this note is new, but %s was released already", input.SectionOf(i).Release.Version)
			reports = append(reports, input.Diagnostic(i, changelog.CodeLate, message))
		}
	}
	return reports
}
