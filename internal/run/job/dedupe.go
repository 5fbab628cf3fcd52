package job

import (
	"errors"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// Dedupe returns the bytes of each file with its repeats folded and its duplicates merged.
func Dedupe(files []changelog.File, opts Options) ([][]byte, Result, error) {
	if opts.MoveLate && opts.Bases == nil {
		return nil, Result{}, errors.New("only a base shows which notes are late: give one")
	}
	docs := make([]*rewrite.Document, len(files))
	var err error
	for i, file := range files {
		if docs[i], err = rewrite.Open(file); err != nil {
			return nil, Result{}, err
		}
	}
	j := New(docs, opts)
	if j.limit, err = newLimit(docs, opts); err != nil {
		return nil, Result{}, err
	}
	j.tidy()
	if opts.MoveLate && j.moveLateNotes() { // Only the merges show which notes repeat one that has shipped.
		j.tidy()
	}
	if opts.Confirm != nil {
		j.confirm()
		j.foldRepeats()
	}
	for d := range j.Docs {
		j.reportWhatIsLeft(d)
	}
	return j.Finish()
}

// tidy folds and merges in turn. A fold brings notes together, and
// a merge may leave a copy of a release with nothing of its own.
func (j *Job) tidy() {
	const mostRounds = 8 // Real files need one, and seldom two.
	j.foldRepeats()
	for range mostRounds {
		j.MergeNotes()
		if !j.foldRepeats() {
			return
		}
	}
}

// foldLimits keeps folds from dropping notes where there is a Veto, since only a merge can ask it.
func (j *Job) foldLimits() fold.Limits {
	return fold.Limits{Allows: j.limit.allowsFold, Asked: j.limit.asksFor, KeepsNotes: j.opts.Veto != nil}
}

// foldRepeats reports whether it changed anything.
func (j *Job) foldRepeats() (changed bool) {
	if j.opts.Strict {
		return false
	}
	for i, doc := range j.Docs {
		if doc != j.folded[i] {
			j.Docs[i] = fold.Repeats(doc, j.foldLimits())
			changed = changed || j.Docs[i] != doc
		}
		if j.Docs[i] == doc {
			j.folded[i] = doc
		}
	}
	return changed
}
