package resolve

import (
	"bytes"
	"cmp"
	"errors"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/source"
)

// Stages are the versions that git merged to get a file with conflict markers.
type Stages struct {
	Base, Ours, Theirs []byte
	// Written is what git wrote, if that is known.
	Written []byte
}

// Marked resolves a file that has git's conflict markers. Stages may be nil.
//
// With stages, a file that nobody has edited since is merged anew from them. In any other file
// only the conflicts change, and only those of which each side is a list of whole notes.
func Marked(file changelog.File, stages *Stages, opts Options) (Result, error) {
	text, err := textOf(file)
	if err := cmp.Or(opts.check(), err); err != nil {
		return Result{}, err
	}
	chunks, size, stray := diff.Unmark(text, opts.MarkerSize)
	if stray > 0 {
		const message = "this conflict marker has no partner: remove it, or restore the conflict"
		lone := changelog.Diagnostic{File: file.Name, Line: stray, Message: message}
		return Result{}, errors.New(lone.String())
	}
	if len(chunks) == 1 && !stages.wasNotMerged(file) {
		left := changelog.Diagnostic{File: file.Name, Line: 1, Code: changelog.CodeLeft}
		left.Message = "no conflict markers: the file stays as it is"
		return Result{bytes.Clone(file.Data), []changelog.Diagnostic{left}}, nil
	}
	opts.MarkerSize = size
	var anew *merged
	if stages != nil {
		named := func(data []byte) changelog.File { return changelog.File{Name: file.Name, Data: data} }
		m, err := mergeFiles([...]changelog.File{named(stages.Base), named(stages.Ours), named(stages.Theirs)}, opts)
		if err != nil {
			return Result{}, err
		}
		if stages.isUntouched(chunks) {
			return m.result(file, opts)
		}
		anew = &m
	}
	return merged{chunks, source.Newline(text, 0), uniteConflicts(file.Name, chunks, anew)}.result(file, opts)
}

// wasNotMerged reports whether git has left our version in place, as it does with UTF-16 or when a driver fails.
func (s *Stages) wasNotMerged(file changelog.File) bool {
	return s != nil && len(s.Written) > 0 && bytes.Equal(file.Data, s.Written) && bytes.Equal(file.Data, s.Ours)
}
