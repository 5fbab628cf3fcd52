package dedupe

import (
	"bytes"
	"slices"

	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/rollup"
	"github.com/notefold/notefold/internal/source"
	"github.com/notefold/notefold/notes"
)

// Rollup returns a changelog with each version's alphas, betas and release
// candidates folded into its final release: each change once, in its fullest
// wording, under the matching section. Pre-releases without a final stay, and
// other releases are not touched. opts.Scope is not used.
//
// The pre-releases' headings and their lines in a contents list go. Their prose
// moves with their notes, except what only describes the pre-release, such as
// downloads and compare links. A diagnostic with the code "removed" reports each removal.
//
// The errors are those of [Source], and a file so damaged that moving its
// notes would change how one reads.
func Rollup(file notes.File, opts Options) ([]byte, Result, error) {
	docs, list, err := parseAll([]notes.File{file})
	if err != nil {
		return nil, Result{}, err
	}
	if err := docs.checkRewritable(); err != nil {
		return nil, Result{}, err
	}
	doc := docs[0]
	families := rollup.Families(doc.outline())
	finals := map[string]string{}
	for _, family := range families {
		for _, release := range slices.Concat(family.Prereleases, []*outline.Release{family.Final}) {
			finals[release.Version] = family.Final.Version
		}
	}
	f := newFinder(list, opts)
	f.asOneRelease(func(note *notes.Note) (string, bool) { return finals[note.Release], finals[note.Release] != "" })
	f.yields = func(it *item) bool { return list[it.position()].Release != it.Release }
	docs.splice(f)
	result := f.result()
	result.Diagnostics = doc.Diagnostics
	if len(families) == 0 {
		return bytes.Clone(file.Data), result, nil
	}
	text, removals, err := rollup.Move(doc.outline(), families, doc.plainEdits())
	if err != nil {
		return nil, Result{}, source.InFile(file.Name, err)
	}
	for _, r := range removals {
		result.Diagnostics = append(result.Diagnostics, notes.Diagnostic{File: file.Name, Line: r.Line, Code: "removed", Message: "removed " + r.What})
	}
	out, err := doc.encode([]byte(text))
	return out, result, err
}
