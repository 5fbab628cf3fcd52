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
	KeepBothForGood
)

// confirm asks about each similar pair that could be merged, and carries out the answers.
// A note is changed at most once, since the person has not seen what it has become.
func (j *Job) confirm() {
	l := j.list()
	policy := j.opts.Policy(l.notes)
	doubts := slices.DeleteFunc(j.limit.keepDoubts(l, group.Find(l.notes, policy).Doubts), func(d group.Doubt) bool {
		g, ok := group.Join(l.notes, d.First, d.Second, policy)
		return !ok || !j.limit.allowsGroup(l, &g)
	})
	var asked changes
	taken := map[int]bool{}
	for n, doubt := range doubts {
		if taken[doubt.First] || taken[doubt.Second] {
			continue
		}
		pair := PairOf(doubt.Verdict, l.notes[doubt.First], l.notes[doubt.Second])
		pair.Indexes = [2]int{l.inInput(doubt.First), l.inInput(doubt.Second)}
		wording, other := doubt.First, doubt.Second
		switch j.opts.Confirm(pair, n+1, len(doubts)) {
		case KeepFirst:
		case KeepSecond:
			wording, other = other, wording
		case KeepBothForGood:
			asked.marked, taken[doubt.Second] = append(asked.marked, doubt.Second), true
			continue
		default:
			continue
		}
		if g, ok := j.mergeInto(l, wording, other, policy); ok {
			asked.groups, taken[wording], taken[other] = append(asked.groups, g), true, true
		}
	}
	j.carryOut(l, asked)
}

// mergeInto returns the group for two notes, if they can be merged in the wording of the first.
func (j *Job) mergeInto(l *noteList, wording, other int, policy group.Policy) (group.Group, bool) {
	g, ok := group.Join(l.notes, wording, other, policy)
	if !ok || !j.limit.allowsGroup(l, &g) {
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

// carryOut makes the changes that a person has asked for, and reports those that verification refuses.
func (j *Job) carryOut(l *noteList, asked changes) {
	unsafe := map[int]bool{}
	isUnsafe := func(g group.Group) bool { return unsafe[g.Place] || unsafe[g.Dropped[0]] }
	var made changes
	j.Docs = l.settle(func() changes {
		made.groups = slices.DeleteFunc(slices.Clone(asked.groups), isUnsafe)
		made.marked = slices.DeleteFunc(slices.Clone(asked.marked), func(note int) bool { return unsafe[note] })
		return made
	}, unsafe)

	settled := map[int]bool{}
	for _, g := range asked.groups {
		if isUnsafe(g) {
			j.leave(l.place(g.Dropped[0]), "merging it would change how the text around it reads")
		} else {
			settled[l.inInput(g.Dropped[0])] = true
		}
	}
	for _, note := range asked.marked {
		if at := l.place(note); unsafe[note] {
			j.leave(at, "the keep mark would change how it reads")
		} else {
			settled[l.inInput(note)] = true
			j.Report(at.Doc, at.Doc.Diagnostic(at.Block, changelog.CodeChanged, "gave this note the keep mark"))
		}
	}
	isSettled := func(p Pair) bool { return settled[p.Indexes[0]] || settled[p.Indexes[1]] }
	j.result.Similar = slices.DeleteFunc(j.result.Similar, isSettled)
	j.record(l, Duplicates(group.Result{Groups: made.groups}, l.notes))
}

// leave reports why a note that was to be merged stays.
func (j *Job) leave(at rewrite.Place, cause string) {
	j.Report(at.Doc, at.Doc.Diagnostic(at.Block, changelog.CodeLeft, "left this note: "+cause))
}
