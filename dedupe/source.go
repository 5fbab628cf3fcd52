package dedupe

import (
	"errors"
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/run/job"
	"github.com/notefold/notefold/notes"
)

// Source returns a changelog with its duplicate notes merged, and its repeated headings folded.
//
// The kept note gains the references, tickets, authors and SIGs of the others, in its own trailer's
// style, and a section that this empties goes. The copies of a section, release or preamble are
// folded into one where the file shows that the repeat is a slip, and a sub-bullet that repeats a sibling goes.
// A diagnostic reports each heading, paragraph or sub-bullet that is removed or moved, and each link to a heading
// that had to follow it. Every other byte stays, and a second run changes nothing.
//
// The result is parsed again before it is returned. A merge that would change
// how anything else reads is not made, and is reported as [ReasonLossy].
//
// Beside the errors of [notes.Parse], it returns [notes.ErrNoRelease] for a Release that the file lacks, and
// [notes.ErrUnsupported] for krel's JSON. Damaged UTF-16 and options that make no sense give other errors.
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
	if _, isKnown := opts.Scope.internal(); !isKnown {
		return nil, Result{}, fmt.Errorf("unknown scope %q: use section, release or all", opts.Scope)
	}
	if opts.Base != nil {
		if len(files) != 1 {
			return nil, Result{}, errors.New("a base is the earlier state of one file: give exactly one")
		}
		opts.Bases = append(slices.Clip(opts.Bases), notes.File{Name: files[0].Name, Data: opts.Base})
	}
	texts, result, err := job.Dedupe(filesOf(files), opts.internal())
	if err != nil {
		return nil, Result{}, err
	}
	out := slices.Clone(files)
	for i := range out {
		out[i].Data = texts[i]
	}
	return out, resultOf(result), nil
}
