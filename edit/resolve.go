package edit

import (
	"fmt"

	"github.com/notefold/notefold/internal/public"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/resolve"
	"github.com/notefold/notefold/notes"
)

// ResolveOptions changes how a merge is made. The zero value is the safe default.
type ResolveOptions struct {
	// JoinRelease puts a note that one side added to Unreleased into the release that the other side
	// has made of it. That is right only if the release is not tagged yet.
	JoinRelease bool
	// MarkerSize is the length of conflict markers, which git passes to a merge driver as %L. 0 stands for git's 7.
	MarkerSize int
}

// Resolve is a three-way merge whose units are notes, headings, paragraphs and link definitions.
//
// What only one side changed, moved or removed has its change. The notes that both added all stay, ours first, and one
// change that both added stands once, with the references of both. Where one side made a release of Unreleased, a note
// that the other added there stays unreleased, with a diagnostic of [notes.CodeLate]. Nothing that the base had
// is tidied. If one side is unchanged, the result is the other's bytes. A file that is no changelog is merged by lines.
//
// A conflict remains where both sides changed one thing differently, one changed what the other removed, or each made
// a different release of the same notes. Resolve then returns the file with git's markers around each such thing, a
// diagnostic of [notes.CodeConflict] for each, and [notes.ErrConflict]. With any other error there is no file.
func Resolve(base, ours, theirs notes.File, opts ResolveOptions) (notes.File, []notes.Diagnostic, error) {
	result, err := resolve.Files(changelog.File(base), changelog.File(ours), changelog.File(theirs), resolve.Options(opts))
	return resolved(ours.Name, result, err)
}

// Stages are the versions of a file that git keeps in its index after a failed merge.
type Stages struct {
	Base, Ours, Theirs []byte
	// Written is the file with markers as git wrote it, if that is known. Git keeps it in AUTO_MERGE.
	Written []byte
}

// ResolveMarked resolves a file that has git's conflict markers, and reports as [Resolve] does.
// It never overwrites what a person has resolved by hand.
//
// If stages are given and the file is still as git left it, the result is that of [Resolve]. Otherwise only its
// conflicts change: one that holds nothing but notes gives way to all the notes of both sides, and any other stays.
// The stages, which may be nil, then keep two wordings of one note from passing for two notes.
func ResolveMarked(file notes.File, stages *Stages, opts ResolveOptions) (notes.File, []notes.Diagnostic, error) {
	result, err := resolve.Marked(changelog.File(file), (*resolve.Stages)(stages), resolve.Options(opts))
	return resolved(file.Name, result, err)
}

func resolved(name string, result resolve.Result, err error) (notes.File, []notes.Diagnostic, error) {
	if err != nil {
		return notes.File{}, nil, err
	}
	for _, d := range result.Diagnostics {
		if d.Code == changelog.CodeConflict && err == nil {
			message := fmt.Sprintf("a conflict remains at line %d", d.Line)
			err = source.InFile(name, changelog.Failure(changelog.ErrConflict, message))
		}
	}
	return notes.File{Name: name, Data: result.Data}, public.Diagnostics[notes.Diagnostic](result.Diagnostics), err
}
