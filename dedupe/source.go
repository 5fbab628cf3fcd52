package dedupe

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/notes"
)

// Source returns a changelog with its duplicate notes merged.
//
// The kept note gains the references, authors and SIGs of the others, in its
// own trailer's style. Apart from the merged notes and the blank lines that
// spaced them, every byte stays, and a second run changes nothing. The result
// is parsed again before it is returned: a merge that would change how any
// other note reads is not made, and is reported as [ReasonLossy].
//
// The errors are those of [notes.Parse], an unknown Scope, and input that cannot be rewritten:
// krel's JSON and damaged UTF-16.
func Source(src []byte, opts Options) ([]byte, Result, error) {
	out, result, err := Files([]notes.File{{Data: src}}, opts)
	if err != nil {
		return nil, Result{}, err
	}
	return out[0].Data, result, nil
}

// Files is [Source] for named files, which it returns in the same order. With
// [ScopeAll], a note in one file may be merged into a note in another.
func Files(files []notes.File, opts Options) ([]notes.File, Result, error) {
	if opts.Scope != "" && opts.Scope != ScopeRelease && opts.Scope != ScopeAll {
		return nil, Result{}, fmt.Errorf("unknown scope %q: use release or all", opts.Scope)
	}
	j, err := newJob(files)
	if err != nil {
		return nil, Result{}, err
	}
	outputs, result := j.merge(opts.policy(j.list))
	out := slices.Clone(files)
	for i, doc := range j.docs {
		if out[i].Data, err = doc.Encode(outputs[i]); err != nil {
			return nil, Result{}, err
		}
	}
	return out, result, nil
}
