package fold

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

// This file finds the text of a roll-up that may no longer hold. Most of it is left for a person to read.

// reviewOwnText removes the final's own "No changes" wherever changes
// have arrived, and reports its paragraphs that speak of a pre-release.
func (r *rolling) reviewOwnText() {
	r.final.walk(func(b *branch) {
		for _, pc := range b.pieces {
			for _, i := range slices.Concat(pc.blocks, pc.entries) {
				switch {
				case b.received && r.hasNotes && isPlaceholder(r.doc, i):
					r.decision.Remove(i, "a placeholder for no changes")
				case r.isNew || r.doc.ReleaseOf(i) != r.final.head:
				case r.doc.IsProse(i) && r.mentionsPrerelease(markup.Plain(r.doc.Body(i))):
					r.decision.Report(i, changelog.CodeProse, "this text names a pre-release: check that it holds")
				}
			}
		}
	})
}

// bareStage matches "rc4" or "beta 2" without a version before it. In a roll-up, that is the family's own.
var bareStage = lazy.Pattern(`(?i)(?:^|[^\w.-])(?:alpha|beta|rc)[ .]?\d+\b`)

var (
	versionInText = lazy.Pattern(`\bv?\d+\.\d[\w.+-]*`)
	rangeInText   = lazy.Pattern(`\d\S* (?:to|->|→) \W*v?\d`)
)

// reviewNotes reports the notes that name a pre-release, and those that give another version
// of something than a later release does, as "Require Go 1.25" does beside "Require Go 1.26".
// A step from one version to another stays true, and is not reported.
func (r *rolling) reviewNotes() {
	newestFirst := append(slices.Clone(r.byAge), r.final)
	slices.Reverse(newestFirst)
	stated := map[string]int{} // For each text without its versions, the latest note that has it.
	for _, release := range newestFirst {
		for _, i := range release.all() {
			n, isNote := r.doc.NoteAt(i)
			if !isNote {
				continue
			}
			text := markup.Plain(r.doc.Notes[n].Text)
			if bareStage().MatchString(text) || r.mentionsPrerelease(text) {
				r.decision.Report(i, changelog.CodeProse, "this note names a pre-release, which is gone: check that it holds")
			}
			pattern := versionInText().ReplaceAllString(text, "")
			if pattern == text || rangeInText().MatchString(text) {
				continue
			}
			later, isStated := stated[pattern]
			if !isStated {
				stated[pattern] = i
			} else if r.doc.ReleaseOf(later) != release.head {
				message := fmt.Sprintf("line %d says the same of a later version: check that this note holds", r.doc.Line(later))
				r.decision.Report(i, changelog.CodeProse, message)
			}
		}
	}
}

func (r *rolling) mentionsPrerelease(text string) bool {
	return slices.ContainsFunc(versionInText().FindAllString(text, -1), r.namesPrerelease)
}
