// Package dedupe finds the release notes that tell of one change, and merges them.
//
// A wrong merge hides a change from everyone who upgrades, and a missed one is
// only untidy. So the package merges what it is sure of, reports what it
// doubts, says why, and loses no reference, author, link or sub-bullet.
//
//   - [Source] rewrites a changelog, and [Files] several.
//   - [Rollup] folds pre-releases into their final release.
//   - [Combine] makes one list of many releases.
//   - [Find] groups parsed notes, and [Values] a caller's own values, such as commits.
//   - [Compare] judges two notes.
//
// Verdicts may improve between versions. Every function leaves its input
// unchanged, gives the same result on every run, and is safe for concurrent use.
package dedupe

import (
	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/run/job"
	"github.com/notefold/notefold/notes"
)

// Options say what may be merged. The zero value is the safe default.
// A field whose comment names functions is read only by those.
type Options struct {
	// Scope says how far apart two notes may stand.
	Scope Scope
	// Strict merges only those of the default's merges whose canonical forms are equal, and folds no repeated heading.
	Strict bool
	// Veto, if set, is asked before a note is dropped in favour of another, and
	// forbids that by returning true. It may be asked twice about one pair, never concurrently.
	// With a Veto, folding a repeated release or list of steps drops no note, because a fold cannot ask it.
	Veto func(kept, dropped notes.Note) bool
	// Confirm, if set, is asked by [Source] and [Files] about each similar pair that could be merged, in
	// order, once the sure merges are made. A pair that it accepts is merged and verified like any
	// other, and keeps the sub-bullets of both. If the chosen wording lacks a link or a number that
	// the other cites in its text, the pair stays, and a diagnostic says so.
	Confirm func(Pair) Choice

	// Net also cancels each change against its revert, and folds each chain of
	// dependency bumps into one note. It removes what is no duplicate, so it is off by default.
	// The notes that a revert may mean, where that is in doubt, all stay and are not merged.
	Net bool

	// Release limits [Source], [Files] and [Rollup] to one release, named as for [notes.Extract]:
	// "1.2.0", "v1.2.0", "ferry-ui@2.0.0" or "Unreleased". A version that no file has is an error.
	Release string
	// Date, in the form "2006-01-02", is for the heading that [Rollup] writes where Release has none yet.
	Date string
	// Base is the changelog as it was before. With it, [Source] merges and reports only what involves
	// something new, and reports [notes.CodeLate], [notes.CodeLostRelease] and [notes.CodeReleasedTwice].
	// An edited note is not new. An empty Base, unlike nil, makes everything new.
	Base []byte
	// Bases is Base for [Files]: each has the name of the file that it is an earlier state of. A file may have
	// several, such as the parents of a merge, and what any of them has is old. Unless Bases is nil,
	// everything is new in a file that has none.
	Bases []notes.File
	// MoveLate moves each late note to Unreleased, under the title that it stood under, and makes those headings
	// where they are missing. A note that cannot move is reported as [notes.CodeLate]. It needs Base or Bases.
	MoveLate bool
}

// A Choice is the answer of [Options.Confirm] about a pair.
type Choice int

// The answers.
const (
	KeepBoth        Choice = iota // Leave the pair as it is.
	KeepFirst                     // Merge the pair, in the wording of its first note.
	KeepSecond                    // Merge the pair, in the wording of its second note.
	KeepBothForGood               // Give the second note the keep mark, so that it is never merged or doubted again.
)

// A Scope says how far apart two notes may stand and still be merged. The zero value means ScopeSection.
type Scope string

// The scopes.
const (
	// ScopeSection merges under one heading of one release, since someone chose to list a note under two.
	// Headings that name one kind, such as "Fixed" and "Bug Fixes", are one, and a note under a
	// catch-all such as "Other" may join its copy under a heading that says more.
	// A note above every release heading may match any note of its file, and yields to a released copy.
	ScopeSection Scope = "section"
	// ScopeRelease also merges across the headings of one release. It stays within one
	// release of one file, because a backport belongs in every release that shipped it.
	ScopeRelease Scope = "release"
	// ScopeAll merges across releases and files. The earliest final release keeps the note.
	ScopeAll Scope = "all"
)

// A Result is what was merged and what was doubted, in the order of the input. Its lists are never nil.
type Result struct {
	// Groups holds the merges. With [Options.Net] or [Options.Confirm] a rewrite merges
	// in several steps, so the note that one group became may be a member of another.
	Groups []Group `json:"groups"`
	// Similar holds the notes that are alike, and worth a look.
	Similar []Pair `json:"similar"`
	// Cancelled holds what [Options.Net] removed as having no effect.
	Cancelled []Cancellation `json:"cancelled"`
	// Capped is set where notes were so many and so alike that not every similar pair is listed.
	Capped bool `json:"capped,omitempty"`
	// Diagnostics come from the functions that parse. [Find] gives none.
	Diagnostics []notes.Diagnostic `json:"diagnostics"`
}

// A Group is the notes of one change.
type Group struct {
	// Reason is the loosest rule that the group needed, and Reasons the rule for each of Notes[1:].
	Reason  Reason   `json:"reason"`
	Reasons []Reason `json:"reasons"`
	// Notes has the one that keeps its place first, and then those that are dropped.
	Notes []notes.Note `json:"notes"`
	// Indexes holds for each of Notes its index in the list that [Find] was
	// given. For a rewrite, that list is the parsed notes of all its files.
	Indexes []int `json:"-"`
	// Merged is Notes[0] with the wording that is kept, and all the references, tickets, authors and SIGs.
	Merged notes.Note `json:"merged"`
}

// A Pair is two notes that were compared and not merged, and the rule that decided.
type Pair struct {
	Reason Reason `json:"reason"`
	// Words are those of the [Verdict].
	Words []string      `json:"words,omitempty"`
	Notes [2]notes.Note `json:"notes"`
	// Indexes is as in a [Group].
	Indexes [2]int `json:"-"`
	// Number and Total are set only for [Options.Confirm], which is asked about pair Number of Total,
	// counted from 1. A number is skipped where an earlier answer has settled its pair.
	Number, Total int `json:"-"`
}

// A Cancellation is notes that together change nothing, such as a change and its revert.
type Cancellation struct {
	// Notes has the change first, and then what undid it.
	Notes []notes.Note `json:"notes"`
	// Indexes holds for each of Notes its index in the list that [Find] was given.
	Indexes []int `json:"-"`
}

// Find groups the notes that tell of one change. Every member of a group is the same as the
// merged note, so no chain of small differences joins two changes. Only [Options.Net] makes other groups.
//
// Find judges a note by its Text, Kind, Scope, Refs, Tickets, ActionRequired and Truncated. It knows
// where the note stands by its File, Release, Section, Component, Part, CommitList, Standing and Keep. The order
// of the list counts, and line numbers do not. In a note that was built by hand, Text may still hold
// its bullet and trailer, and a Kind such as "Bug Fixes" is read as a heading would be. A note without
// text matches nothing.
//
// An unknown Scope counts as ScopeSection. The notes in the result may share their slices with the input.
func Find(list []notes.Note, opts Options) Result {
	return resultOf(job.Find(modelsOf(list), opts.internal()))
}

// Compare says whether two notes tell of one change. It depends on them alone, and is symmetric.
// Their Release counts: equal words in two releases are one change only where a shared reference or a
// backport explains the repeat. To compare what two notes say, leave it empty in both.
// Two headings of one release do not keep them apart, as with [ScopeRelease].
//
// [Find] sees all the notes, so it may still leave apart two
// that are the same, but it never merges two that Compare does not find the same.
//
// A note that was built by hand may have its bullet and trailer in Text.
func Compare(a, b notes.Note) Verdict {
	v := group.Compare(modelOf(a), modelOf(b))
	return Verdict{Relation(v.Relation), Reason(v.Reason), v.Words}
}
