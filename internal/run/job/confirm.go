package job

import (
	"slices"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A Choice is the answer of [Options.Confirm] about a pair. Package dedupe documents the answers.
type Choice int

// The answers.
const (
	KeepBoth Choice = iota
	KeepFirst
	KeepSecond
)

// confirm asks about each similar pair that could be merged, and merges those that are accepted.
// A note is merged at most once, since the person has not seen what it has become.
func (j *Job) confirm() {
	l := j.list()
	policy := j.opts.Policy(l.notes)
	var accepted []group.Group
	taken := map[int]bool{}
	for _, doubt := range j.limit.keepDoubts(l, group.Find(l.notes, policy).Doubts) {
		if taken[doubt.First] || taken[doubt.Second] {
			continue
		}
		if g, ok := j.ask(l, doubt, policy); ok {
			accepted, taken[doubt.First], taken[doubt.Second] = append(accepted, g), true, true
		}
	}
	isUnsafe := func(g group.Group) bool { return policy.Unsafe[g.Place] || policy.Unsafe[g.Dropped[0]] }
	var made []group.Group
	j.Docs = l.settle(func() changes {
		made = slices.DeleteFunc(slices.Clone(accepted), isUnsafe)
		return changes{groups: made}
	}, policy.Unsafe)

	gone := map[int]bool{}
	for _, g := range accepted {
		if isUnsafe(g) {
			j.leave(l.place(g.Dropped[0]), "merging it would change how the text around it reads")
		} else {
			gone[l.inInput(g.Dropped[0])] = true
		}
	}
	isSettled := func(p Pair) bool { return gone[p.Indexes[0]] || gone[p.Indexes[1]] }
	j.result.Similar = slices.DeleteFunc(j.result.Similar, isSettled)
	j.record(l, Duplicates(group.Result{Groups: made}, l.notes))
}

// ask returns the group for a doubt, if it can be merged in the wording that the person chooses.
func (j *Job) ask(l *noteList, doubt group.Doubt, policy group.Policy) (group.Group, bool) {
	wording, other := doubt.First, doubt.Second
	g, ok := group.Join(l.notes, wording, other, policy)
	if !ok || !j.limit.allowsNotes(l, Members(g), g.Dropped) {
		return g, false
	}
	pair := PairOf(doubt.Verdict, l.notes[doubt.First], l.notes[doubt.Second])
	pair.Indexes = [2]int{l.inInput(doubt.First), l.inInput(doubt.Second)}
	switch j.opts.Confirm(pair) {
	case KeepFirst:
	case KeepSecond:
		wording, other = other, wording
		g, ok = group.Join(l.notes, wording, other, policy)
	default:
		return g, false
	}
	if !ok {
		return g, false
	}
	text, lost := fold.CarryOver(g.Merged, l.notes[other].Text)
	if lost != "" {
		j.leave(l.place(other), "the chosen wording lacks "+lost)
		return g, false
	}
	g.Merged.Text = text
	return g, true
}

// leave reports why a note that was to be merged stays.
func (j *Job) leave(at rewrite.Place, cause string) {
	j.Report(at.Doc, at.Doc.Diagnostic(at.Block, changelog.CodeLeft, "left this note: "+cause))
}
