package dedupe

import (
	"cmp"
	"slices"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/rewrite"
	"github.com/notefold/notefold/notes"
)

// A job is the files of one rewrite, and what has been found in them. Each of its
// steps decides on the documents as they now are, and replaces those that it changes.
type job struct {
	opts  Options
	docs  []*rewrite.Document
	limit *limit
	// pool, if set, names the notes that meet in a roll-up, by their document and block.
	pool func(doc *rewrite.Document, block int) (name string, yields bool)

	result Result
	// reports holds for each input the diagnostics that neither the parser nor the rewriter gives.
	reports map[*rewrite.Document][]changelog.Diagnostic
	// held marks the notes that a doubt about a net change keeps from being merged, by their index in the input.
	held map[int]bool
}

func openAll(files []notes.File) ([]*rewrite.Document, error) {
	docs := make([]*rewrite.Document, len(files))
	for i, file := range files {
		doc, err := rewrite.Open(changelog.File(file))
		if err != nil {
			return nil, err
		}
		docs[i] = doc
	}
	return docs, nil
}

func newJob(docs []*rewrite.Document, opts Options, limit *limit) *job {
	return &job{
		opts: opts, docs: slices.Clone(docs), limit: limit,
		result:  Result{Groups: []Group{}, Similar: []Pair{}},
		reports: map[*rewrite.Document][]changelog.Diagnostic{},
	}
}

func (j *job) policy(l *noteList, z *zones) group.Policy {
	policy := j.opts.policy(l.notes)
	policy.Zone, policy.Unsafe = z.number, map[int]bool{}
	policy.FiledAs = func(note int) dialect.Kind {
		at := l.place(note)
		return at.Doc.SectionOf(at.Block).Context().Kind
	}
	if j.pool != nil {
		policy.Pool = func(note int) string {
			at := l.place(note)
			name, _ := j.pool(at.Doc, at.Block)
			return name
		}
		policy.Yields = func(note int) bool {
			at := l.place(note)
			_, yields := j.pool(at.Doc, at.Block)
			return yields
		}
	}
	return policy
}

// mergeNotes nets the changes if that is asked for, and merges the duplicates.
// The doubts of an earlier round are found again if they still hold.
func (j *job) mergeNotes() {
	j.result.Similar, j.held = j.result.Similar[:0], nil
	if j.opts.Net {
		j.netChanges()
	}
	l := j.list()
	zones := j.zones(l)
	policy := j.policy(l, zones)
	var found group.Result
	decide := func() changes {
		found = group.Find(l.notes, policy)
		found.Groups = j.limit.keepGroups(l, found.Groups)
		return changes{groups: found.Groups}
	}
	if j.opts.Strict { // What is unsafe by default must not become a strict merge.
		policy.Strict = false
		l.settle(decide, policy.Unsafe)
		policy.Strict = true
	}
	j.docs = l.settle(decide, policy.Unsafe)
	found.Doubts = j.limit.keepDoubts(l, zones.explain(found.Doubts))
	j.record(l, resultOf(found, l.notes))
}

func (j *job) netChanges() {
	l := j.list()
	policy := j.policy(l, j.zones(l))
	isOutside := func(set []int) bool { return !j.limit.allowsNotes(l, set, set) }
	var found netting.Result
	j.docs = l.settle(func() changes {
		found = netting.Find(l.notes, policy)
		found.Chains = j.limit.keepGroups(l, found.Chains)
		found.Cancelled = slices.DeleteFunc(found.Cancelled, isOutside)
		return changes{groups: found.Chains, cancelled: found.Cancelled}
	}, policy.Unsafe)
	j.held = map[int]bool{}
	for _, note := range found.Held {
		j.held[l.inInput(note)] = true
	}
	found.Doubts = j.limit.keepDoubts(l, found.Doubts)
	j.record(l, netResult(found, l.notes))
}

func (j *job) record(l *noteList, found Result) {
	found.renumber(l.inInput)
	j.result.add(found)
}

// finish returns the bytes of each file, and the result with all its diagnostics.
func (j *job) finish() ([][]byte, Result, error) {
	files := make([][]byte, len(j.docs))
	for i, doc := range j.docs {
		data, rewrites, err := doc.Finish()
		if err != nil {
			return nil, Result{}, err
		}
		all := slices.Concat(j.limit.keepDiagnostics(doc.Input()), rewrites, j.reports[doc.Input()])
		slices.SortStableFunc(all, func(a, b changelog.Diagnostic) int { return cmp.Compare(a.Line, b.Line) })
		files[i], j.result.Diagnostics = data, append(j.result.Diagnostics, diagnosticsOf(all)...)
	}
	j.result.sort()
	return files, j.result, nil
}
