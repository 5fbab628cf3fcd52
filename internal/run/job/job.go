// Package job runs the steps of a rewrite in order: fold what is repeated, net the
// changes, merge the duplicates, and report. [Dedupe] is the whole of "notefold dedupe".
// A roll-up makes a [Job] of its own, and [Find] decides on notes that have no file.
//
// Each step asks package group or netting about the notes as they now read (list.go), hands
// the answer to package rewrite, and asks again without the notes that verification blames.
// A limit (limit.go) narrows the steps to one release, or to what is new since a base.
package job

import (
	"cmp"
	"slices"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// Options say what may be merged. Package dedupe documents them.
type Options struct {
	Scope       group.Scope
	Strict, Net bool
	Veto        func(kept, dropped *changelog.Note) bool
	// The rest are read only by [Dedupe].
	Confirm  func(pair Pair, number, total int) Choice
	Release  string
	Bases    []changelog.File
	MoveLate bool
}

// Policy returns the options as packages group and netting take them, for the given notes.
func (opts Options) Policy(list []changelog.Note) group.Policy {
	policy := group.Policy{Scope: opts.Scope, Strict: opts.Strict, Unsafe: map[int]bool{}}
	if opts.Veto != nil {
		policy.Veto = func(kept, dropped int) bool { return opts.Veto(&list[kept], &list[dropped]) }
	}
	return policy
}

// A Job is the files of one rewrite, and what has been found in them. Each of its
// steps decides on the documents as they now are, and replaces those that it changes.
type Job struct {
	Docs []*rewrite.Document

	opts   Options
	limit  *limit
	result Result
	// reports holds for each input the diagnostics that neither the parser nor the rewriter gives.
	reports map[*rewrite.Document][]changelog.Diagnostic
	// held marks the notes that a doubt about a net change keeps from being merged, by their index in the input.
	held map[int]bool
	// folded and merged hold the documents in which such a step has nothing more to find.
	folded, merged []*rewrite.Document
	// joined holds the releases of a roll-up, by their headings in the input.
	joined map[int]member
}

// A member is a release's part in a roll-up, as a [changelog.Place] has it.
type member struct {
	family int
	yields bool
}

// New returns a job that has done nothing yet.
func New(docs []*rewrite.Document, opts Options) *Job {
	return &Job{
		Docs: slices.Clone(docs), opts: opts, limit: &limit{},
		folded: make([]*rewrite.Document, len(docs)), merged: make([]*rewrite.Document, len(docs)),
		reports: map[*rewrite.Document][]changelog.Diagnostic{}, joined: map[int]member{},
	}
}

// Join makes a final release and its pre-releases meet as one, in a job with one
// document and the scope [group.Rollup]. Each is known by its heading in the input.
func (j *Job) Join(final int, prereleases []int) {
	family := len(j.joined) + 1
	if final != changelog.None {
		j.joined[final] = member{family: family}
	}
	for _, heading := range prereleases {
		j.joined[heading] = member{family: family, yields: true}
	}
}

// MergeNotes nets the changes if that is asked for, and merges the duplicates.
// In a file that has changed, the doubts of an earlier round are found again if they still hold.
func (j *Job) MergeNotes() {
	isDone := func(d int) bool { return j.Docs[d] == j.merged[d] && j.opts.Scope != group.All && !j.opts.Net }
	if j.opts.Net {
		j.result.Similar, j.held = j.result.Similar[:0], nil
		j.netChanges()
	}
	l := j.listWithout(isDone)
	if !j.opts.Net {
		isStale := func(p Pair) bool { return !isDone(l.docInInput(p.Indexes[0])) }
		j.result.Similar = slices.DeleteFunc(j.result.Similar, isStale)
	}
	policy := j.opts.Policy(l.notes)
	var found group.Result
	decide := func() changes {
		found = group.Find(l.notes, policy)
		found.Groups = slices.DeleteFunc(found.Groups, func(g group.Group) bool { return !j.limit.allowsGroup(l, &g) })
		return changes{groups: found.Groups}
	}
	if j.opts.Strict { // What is unsafe by default must not become a strict merge.
		policy.Strict = false
		l.settle(decide, policy.Unsafe)
		policy.Strict = true
	}
	j.Docs = l.settle(decide, policy.Unsafe)
	copy(j.merged, j.Docs)
	found.Doubts = j.limit.keepDoubts(l, found.Doubts)
	j.record(l, Duplicates(found, l.notes))
}

func (j *Job) netChanges() {
	l := j.allNotes() // Those of other releases show what has shipped.
	policy := j.opts.Policy(l.notes)
	isOutside := func(set []int) bool { return !j.limit.allowsNetting(l, set, set) }
	isOutsideChain := func(g group.Group) bool { return !j.limit.allowsNetting(l, Members(g), g.Dropped) }
	var found netting.Result
	j.Docs = l.settle(func() changes {
		found = netting.Find(l.notes, policy)
		found.Chains = slices.DeleteFunc(found.Chains, isOutsideChain)
		found.Cancelled = slices.DeleteFunc(found.Cancelled, isOutside)
		return changes{groups: found.Chains, cancelled: found.Cancelled}
	}, policy.Unsafe)
	j.held = map[int]bool{}
	for _, note := range found.Held {
		j.held[l.inInput(note)] = true
	}
	found.Doubts = j.limit.keepDoubts(l, found.Doubts)
	j.record(l, NetChanges(found, l.notes))
}

func (j *Job) record(l *noteList, found Result) {
	found.renumber(l.inInput)
	j.result.add(found)
}

// Report adds diagnostics about a document, which may be in any of its states.
func (j *Job) Report(doc *rewrite.Document, reports ...changelog.Diagnostic) {
	j.reports[doc.Input()] = append(j.reports[doc.Input()], reports...)
}

// Finish returns the bytes of each file, and the result with all its diagnostics.
func (j *Job) Finish() ([][]byte, Result, error) {
	files := make([][]byte, len(j.Docs))
	for i, doc := range j.Docs {
		data, rewrites, err := doc.Finish()
		if err != nil {
			return nil, Result{}, err
		}
		all := slices.Concat(j.limit.keepDiagnostics(doc.Input()), rewrites, j.reports[doc.Input()])
		slices.SortStableFunc(all, func(a, b changelog.Diagnostic) int { return cmp.Compare(a.Line, b.Line) })
		files[i], j.result.Diagnostics = data, append(j.result.Diagnostics, all...)
	}
	j.result.sort()
	return files, j.result, nil
}
