package rollup

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/fold"
)

// This file finds the text of a roll-up that may no longer hold. Most of it is left for a person to read.

// reportMoves is silent on the lists of a pre-release whose heading
// becomes the final's. They stay below that heading, so to a reader they do not move.
func (r *rollup) reportMoves() {
	for _, move := range r.Moves {
		switch {
		case move.IsRoutine && r.Doc.SectionOf(move.Block).Release == r.final.Release:
		case !move.IsRoutine && !r.Doc.IsNote(move.Block) && r.speaksOfPrerelease(markup.Plain(r.Doc.Body(move.Block))):
			message := "this text speaks of a pre-release, and now stands in " + r.version + ": edit or remove it"
			r.Decision.Report(move.Block, changelog.CodeProse, message)
		default:
			r.ReportMove(move)
		}
	}
}

// reviewOwnText removes the final's own "No changes" wherever changes
// have arrived, and reports its paragraphs and titles that speak of a pre-release.
func (r *rollup) reviewOwnText() {
	r.final.Walk(func(d *fold.Tree) {
		// A title such as "Changes since" is mended, or reported, with the final's heading.
		if d != r.final && d.Head != changelog.None && d.Role != dialect.Preamble {
			r.reviewTitle(d)
		}
		for _, p := range d.Pieces {
			for _, i := range slices.Concat(p.Lead, p.Entries) {
				switch {
				case d.HasGained && r.hasNotes && r.Doc.RoleOf(i) == changelog.PlaceholderRole:
					r.Decision.Remove(i, "a placeholder for no changes")
				case r.isNew || r.Doc.ReleaseOf(i) != r.final.Head:
				case isSinceLine(r.Doc, i) && r.speaksOfPrerelease(r.Doc.Body(i)) && !r.Doc.MarksKeep(i):
					r.Decision.Remove(i, "a line that counted from a pre-release")
				case r.Doc.IsProse(i):
					r.reviewBlock(i)
				}
			}
		}
	})
}

// reviewTitle leaves out a sentence that has moved with its list, since that move is reported.
func (r *rollup) reviewTitle(d *fold.Tree) {
	isOwn := !r.isNew && d.Release == r.final.Release
	if isOwn || !fold.SaysMoreThanTitle(r.Doc, d.Section) {
		r.reviewBlock(d.Head)
	}
}

func (r *rollup) reviewBlock(i int) {
	switch text := markup.Plain(r.Doc.Body(i)); {
	case r.speaksOfPrerelease(text):
		r.Decision.Report(i, changelog.CodeProse, "this text speaks of a pre-release: check that it holds")
	case r.final.HasGained && r.Doc.RoleOf(i) != changelog.PlaceholderRole:
		r.reviewDenial(i, text)
	}
}

// deniesChanges matches "No functional changes" and "There are no breaking changes".
var deniesChanges = lazy.Pattern(`(?i)^\W*(?:there (?:are|were) )?no (?:[\w-]+ ){0,2}changes?\b`)

// reviewDenial reports such a text. It was true of one step of the way, and may not be of the whole.
func (r *rollup) reviewDenial(i int, text string) {
	if strings.Contains(text, "hange") && deniesChanges().MatchString(text) {
		r.Decision.Report(i, changelog.CodeProse, "this says that there are no changes: check that it holds for all of "+r.version)
	}
}

// reviewMotto reports a heading that stands over all of a pre-release, and that no other release has.
// It is likely to be the name of that release, and no title for its notes.
func (r *rollup) reviewMotto(pre *fold.Tree) {
	if len(pre.Pieces) > 0 || len(pre.Subs) != 1 {
		return
	}
	s := pre.Subs[0]
	isUnknown := s.Opener == changelog.HeadingOpener && s.Kind == "" && s.Role == dialect.Changes && !s.IsWrapper()
	if isUnknown && !s.IsEmpty() && r.template().titles[strings.ToLower(s.Title)] == 1 && !r.speaksOfPrerelease(s.Title) {
		message := "this heading stood over all of " + pre.Release.Version + ": check that it holds in " + r.version
		r.Decision.Report(s.Head, changelog.CodeProse, message)
	}
}

// reviewShipped reports a pre-release that a final of a lower version counts from. Either that one shipped
// its notes first, or a generator has linked the tags of two branches by their dates. For a patch it is the latter.
func (r *rollup) reviewShipped(pre *fold.Tree) {
	if pre.Head == 0 {
		return
	}
	above := r.Doc.SectionOf(pre.Head - 1).Release
	if above == nil || above.Number != above.Number.Line() || version.Compare(above.Number, pre.Release.Number) >= 0 {
		return
	}
	if start, ok := r.Doc.CountsFrom(above); ok && start == pre.Release.Number {
		const format = "the compare link of %s starts at this pre-release, whose notes are now in %s: check which shipped them"
		r.Decision.Report(pre.Head, changelog.CodeProse, fmt.Sprintf(format, above.Version, r.version))
	}
}

// reviewNotes reports the notes that speak of a pre-release, and those that a later one supersedes.
func (r *rollup) reviewNotes() {
	saying := map[string][]int{} // The notes of the pre-releases that have each passing word.
	for _, i := range r.notesIn(append([]*fold.Tree{r.final}, r.prereleases...)...) {
		n, _ := r.Doc.NoteAt(i)
		text := markup.Plain(r.Doc.Notes[n].Text)
		if r.speaksOfPrerelease(text) {
			r.reportOnce(i, "this note speaks of a pre-release, which is gone: check that it holds")
			continue
		}
		r.reviewDenial(i, text)
		if word := passingWordIn(text); word != "" && (r.isNew || r.Doc.ReleaseOf(i) != r.final.Head) {
			saying[word] = append(saying[word], i)
		}
	}
	r.reportReverted()
	r.reportSuperseded()
	r.reportPassingWords(saying)
}

// reportPassingWords reports the notes such as "Prepare the beta" and "Require clay 5.0.0-rc.1". A word
// that many notes have is the project's own, as where features go from alpha to beta.
func (r *rollup) reportPassingWords(saying map[string][]int) {
	const mostNotes = 4
	for _, word := range slices.Sorted(maps.Keys(saying)) {
		if len(saying[word]) > mostNotes {
			continue
		}
		for _, i := range saying[word] {
			r.reportOnce(i, fmt.Sprintf("this note of a pre-release says %q: check that it holds in %s", word, r.version))
		}
	}
}

// reportOnce gives a block no second report, since one is enough to have it read.
func (r *rollup) reportOnce(i int, message string) {
	if !r.isReported[i] {
		r.isReported[i] = true
		r.Decision.Report(i, changelog.CodeProse, message)
	}
}

// reviewTop reports the notes that have come to open the final, above its headings. Nothing
// says which of those they belong under, and a label cannot follow a heading without becoming part of it.
func (r *rollup) reviewTop() {
	isHeading := func(d *fold.Tree) bool { return d.Opener == changelog.HeadingOpener && d.Role == dialect.Changes }
	if !slices.ContainsFunc(r.final.Subs, isHeading) {
		return
	}
	var firsts []int
	for _, p := range r.final.Pieces {
		if p.HasMoved && p.Kind == changelog.List && slices.ContainsFunc(p.Entries, r.Doc.IsNote) {
			firsts = append(firsts, p.Entries[0])
		}
	}
	for _, sub := range r.final.Subs {
		if sub.Opener == changelog.LabelOpener && sub.Release != r.final.Release {
			firsts = append(firsts, sub.Head)
		}
	}
	if len(firsts) > 0 {
		slices.Sort(firsts)
		const format = "notes under no heading now open %s, above its sections: give a heading to those from %s"
		r.Decision.Report(firsts[0], changelog.CodeProse, fmt.Sprintf(format, r.version, r.listLines(firsts)))
	}
}
