package rollup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/decide/supersede"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/fold"
)

// This file reports the notes that a later release of the family takes back or repeats.

// reportReverted reports the changes that would cancel against their reverts, had the net changes been asked for.
func (r *rollup) reportReverted() {
	var notes []changelog.Note
	for _, i := range r.notesIn(append([]*fold.Tree{r.final}, r.prereleases...)...) {
		n, _ := r.Doc.NoteAt(i)
		note := r.Doc.Notes[n]
		note.Family, note.Yields = 1, r.Doc.ReleaseOf(i) != r.final.Head || r.isNew
		notes = append(notes, note)
	}
	mayRevert := func(n changelog.Note) bool { return n.Kind == dialect.Reverted || strings.Contains(n.Text, "evert") }
	if !slices.ContainsFunc(notes, mayRevert) {
		return
	}
	for _, set := range netting.Find(notes, group.Policy{Scope: group.Rollup}).Cancelled {
		change, revert := notes[set[0]].Block, notes[set[len(set)-1]].Block
		const format = "line %d reverts this change: remove both, or ask for the net changes"
		r.reportOnce(change, fmt.Sprintf(format, r.Doc.Line(revert)))
	}
}

// supersededFormats holds for each cause the message, which takes the line of the later note.
var supersededFormats = [...]string{
	supersede.OtherVersion:  "line %d is from a later release, and gives another version",
	supersede.Withdrawn:     "line %d is from a later release, and renames or removes what this note tells of",
	supersede.Contradicted:  "line %d is from a later release, and may say the opposite",
	supersede.SameReference: "line %d is from a later release, and cites the same pull request or issue",
	supersede.Repeated:      "line %d is from a later release, and may tell of the same change",
}

// reportSuperseded makes one report for each later note and cause, and one for a final that restates its pre-releases.
func (r *rollup) reportSuperseded() {
	type source struct {
		later int
		cause supersede.Cause
	}
	var sources []source
	earlier := map[source][]int{}
	for _, f := range r.findSuperseded() {
		s := source{f.Later, f.Cause}
		if f.Cause == supersede.Restated {
			s.later = r.final.Head
		}
		if earlier[s] == nil {
			sources = append(sources, s)
		}
		earlier[s], r.isReported[f.Earlier] = append(earlier[s], f.Earlier), true
	}
	for _, s := range sources {
		blocks := slices.Sorted(slices.Values(earlier[s]))
		if s.cause == supersede.Restated {
			message := r.version + " may restate its pre-releases in other words: look for repeats of " + r.listLines(blocks)
			r.Decision.Report(s.later, changelog.CodeProse, message)
			continue
		}
		message := fmt.Sprintf(supersededFormats[s.cause], r.Doc.Line(s.later)) + ": check this note"
		if len(blocks) > 1 {
			message += " and " + r.listLines(blocks[1:])
		}
		r.Decision.Report(blocks[0], changelog.CodeProse, message)
	}
}

// findSuperseded leaves out what has a report already, as every paragraph that moves has.
func (r *rollup) findSuperseded() []supersede.Finding {
	const mostNotes = 20_000 // This bounds the memory. The largest real roll-ups have a few thousand.
	if len(r.notesIn(r.prereleases...))+len(r.notesIn(r.final)) > mostNotes {
		message := r.version + " has too many notes to look for those that a later release supersedes"
		r.Decision.Report(r.final.Head, changelog.CodeProse, message)
		return nil
	}
	return slices.DeleteFunc(supersede.Find(r.textsByAge()), func(f supersede.Finding) bool {
		a, b := r.Doc.Line(f.Earlier), r.Doc.Line(f.Later)
		return !r.Doc.IsNote(f.Earlier) || r.isReported[f.Earlier] || r.similar[[2]int{min(a, b), max(a, b)}]
	})
}

// textsByAge returns the notes of each release. A paragraph can supersede a note too, so it counts as one.
func (r *rollup) textsByAge() [][]changelog.Note {
	var releases [][]changelog.Note
	for _, release := range append(slices.Clone(r.byAge), r.final) {
		var notes []changelog.Note
		for _, i := range release.Blocks() {
			if n, isNote := r.Doc.NoteAt(i); isNote {
				notes = append(notes, r.Doc.Notes[n])
			} else if r.Doc.IsProse(i) {
				notes = append(notes, changelog.Note{Block: i, Text: r.Doc.Body(i)})
			}
		}
		releases = append(releases, notes)
	}
	return releases
}

func (r *rollup) notesIn(releases ...*fold.Tree) []int {
	var blocks []int
	for _, release := range releases {
		blocks = append(blocks, release.Blocks()...)
	}
	return slices.DeleteFunc(blocks, func(i int) bool { return !r.Doc.IsNote(i) })
}

// listLines names the first lines of some blocks for a report.
func (r *rollup) listLines(blocks []int) string {
	const mostListed = 50
	var lines []string
	for _, i := range blocks[:min(len(blocks), mostListed)] {
		lines = append(lines, strconv.Itoa(r.Doc.Line(i)))
	}
	switch listed := strings.Join(lines, ", "); {
	case len(blocks) == 1:
		return "line " + listed
	case len(blocks) > mostListed:
		return fmt.Sprintf("lines %s and %d more", listed, len(blocks)-mostListed)
	default:
		return "lines " + listed
	}
}
