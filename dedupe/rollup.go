package dedupe

import (
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/rollup"
	"github.com/notefold/notefold/notes"
)

// Rollup returns a changelog with each version's alphas, betas and release candidates
// folded into its final release: each change once, in its fullest wording, under its own
// heading or one that means the same. Other releases are not touched. opts.Scope is not used.
//
// With opts.Release, only that version is folded. If its final has no heading yet, Rollup writes
// the heading and its link in the file's own style, with opts.Date or without any date.
//
// A pre-release whose number was outgrown, as 1.1.2-beta.1 is by 1.2.0, is folded into the release that shipped it.
//
// What only describes a pre-release goes: its heading, date, downloads, compare link and contents lines. All else
// moves, other words of its heading too. The final's compare link then starts where the earliest pre-release's did.
// Diagnostics report what is removed, moved and changed, the text that a person should read because it may no
// longer hold ([notes.CodeProse]), and each pre-release that stays, with the cause ([notes.CodeLeft]).
//
// The errors are those of [Source], a Release of which the file has nothing
// ([notes.ErrNoRelease]), and a Date that is malformed or comes without a Release.
func Rollup(file notes.File, opts Options) ([]byte, Result, error) {
	data, result, err := rollup.Run(changelog.File(file), rollup.Options{Options: opts.internal(), Date: opts.Date})
	if err != nil {
		return nil, Result{}, err
	}
	return data, resultOf(result), nil
}
