package rollup

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/fold"
)

// This file finds the text of a roll-up that may no longer hold. Most of it is left for a person to read.

var prereleaseWords = lazy.Pattern(`(?i)\b(?:pre-?release|release candidate|alpha|beta|rc\d*)\b|\d(?:a|b|rc|\.dev)\d`)

// reportMoves is silent on the lists of a pre-release whose heading
// becomes the final's. They stay below that heading, so to a reader they do not move.
func (r *rollup) reportMoves() {
	for _, move := range r.Moves {
		switch {
		case move.IsRoutine && r.Doc.SectionOf(move.Block).Release == r.final.Release:
		case !move.IsRoutine && prereleaseWords().MatchString(markup.Plain(r.Doc.Body(move.Block))):
			message := "this text speaks of a pre-release, and now stands in " + r.version + ": edit or remove it"
			r.Decision.Report(move.Block, changelog.CodeProse, message)
		default:
			r.ReportMove(move)
		}
	}
}

// reviewOwnText removes the final's own "No changes" wherever changes
// have arrived, and reports its paragraphs that speak of a pre-release.
func (r *rollup) reviewOwnText() {
	r.final.Walk(func(d *fold.Draft) {
		for _, p := range d.Pieces {
			for _, i := range slices.Concat(p.Lead, p.Entries) {
				switch {
				case d.HasGained && r.hasNotes && r.Doc.RoleOf(i) == changelog.PlaceholderRole:
					r.Decision.Remove(i, "a placeholder for no changes")
				case r.isNew || r.Doc.ReleaseOf(i) != r.final.Head:
				case r.Doc.IsProse(i) && r.mentionsPrerelease(markup.Plain(r.Doc.Body(i))):
					r.Decision.Report(i, changelog.CodeProse, "this text names a pre-release: check that it holds")
				}
			}
		}
	})
}

// bareStage matches "rc4" or "beta 2" without a version before it. In a roll-up, that is the family's own.
var bareStage = lazy.Pattern(`(?i)(?:^|[^\w.-])` + version.StagePattern + `[ .]?\d+\b`)

var (
	versionInText = lazy.Pattern(`\bv?\d+\.\d[\w.+-]*`)
	rangeInText   = lazy.Pattern(`\d\S* (?:to|->|→) \W*v?\d`)
)

// reviewNotes reports the notes that name a pre-release, and those that give another version
// of something than a later release does, as "Require Go 1.25" does beside "Require Go 1.26".
// A step from one version to another stays true, and is not reported.
func (r *rollup) reviewNotes() {
	newestFirst := append(slices.Clone(r.byAge), r.final)
	slices.Reverse(newestFirst)
	stated := map[string]int{} // For each text without its versions, the latest note that has it.
	for _, release := range newestFirst {
		for _, i := range release.Blocks() {
			n, isNote := r.Doc.NoteAt(i)
			if !isNote {
				continue
			}
			text := markup.Plain(r.Doc.Notes[n].Text)
			if bareStage().MatchString(text) || r.mentionsPrerelease(text) {
				r.Decision.Report(i, changelog.CodeProse, "this note names a pre-release, which is gone: check that it holds")
			}
			pattern := versionInText().ReplaceAllString(text, "")
			if pattern == text || rangeInText().MatchString(text) {
				continue
			}
			later, isStated := stated[pattern]
			if !isStated {
				stated[pattern] = i
			} else if r.Doc.ReleaseOf(later) != release.Head {
				message := fmt.Sprintf("line %d says the same of a later version: check that this note holds", r.Doc.Line(later))
				r.Decision.Report(i, changelog.CodeProse, message)
			}
		}
	}
}

func (r *rollup) mentionsPrerelease(text string) bool {
	return slices.ContainsFunc(versionInText().FindAllString(text, -1), r.namesPrerelease)
}
