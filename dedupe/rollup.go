package dedupe

import (
	"bytes"
	"slices"

	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/rewrite"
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
	j, err := newJob([]notes.File{file})
	if err != nil {
		return nil, Result{}, err
	}
	doc := j.docs[0]
	families := rewrite.Families(doc.Outline())
	finals := map[string]string{}
	for _, family := range families {
		for _, release := range slices.Concat(family.Prereleases, []*outline.Release{family.Final}) {
			finals[release.Version] = family.Final.Version
		}
	}
	opts.Scope = ScopeRelease
	policy := opts.policy(j.list)
	policy.Pool = func(note int) string { return finals[j.list[note].Release] }
	policy.Yields = func(note int) bool { return j.list[note].Release != policy.Pool(note) }
	outputs, result := j.merge(policy)
	if len(families) == 0 {
		return bytes.Clone(file.Data), result, nil
	}
	moved, removals, err := doc.RollUp(families, outputs[0])
	if err != nil {
		return nil, Result{}, err
	}
	for _, r := range removals {
		result.Diagnostics = append(result.Diagnostics, notes.Diagnostic{File: file.Name, Line: r.Line, Code: "removed", Message: "removed " + r.What})
	}
	out, err := doc.Encode(moved)
	return out, result, err
}
