package rollup

import (
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// planRolledUpDependencies makes one line of all such lines in each section of the given releases.
// A package that the pre-releases listed keeps only its latest version.
func planRolledUpDependencies(doc *rewrite.Document, releases map[int]bool) *rewrite.Plan {
	plan := doc.Plan()
	for _, s := range doc.Sections {
		first := doc.FirstBlock(s)
		if len(s.Blocks) == 0 || doc.ReleaseOf(first) == changelog.None || !releases[doc.Origin(doc.ReleaseOf(first))] {
			continue
		}
		var run []fold.Update
		var alone []int // The packages that stand as items of their own.
		for i := first; i < first+len(s.Blocks); i++ {
			if u, ok := fold.ReadUpdate(doc, i); ok {
				run = append(run, u)
			} else if _, _, ok := fold.ReadPackage(rewrite.Line{Text: source.Trim(doc.Source(i))}); ok && !doc.IsNote(i) {
				alone = append(alone, i)
			}
		}
		latest := latestVersions{}
		for _, u := range run {
			latest.add(u.Packages...)
		}
		for _, i := range alone {
			latest.add(rewrite.Lines(doc.Source(i))...)
		}
		decision := plan.Decide(first)
		for _, i := range alone {
			if !latest.has(rewrite.Lines(doc.Source(i))[0]) {
				decision.Remove(i, "an earlier version of a package")
			}
		}
		if len(run) > 1 {
			fold.JoinUpdates(doc, decision, run, latest.has)
		}
	}
	return plan
}

// latestVersions holds the latest version of each package that has been listed.
type latestVersions map[string]version.Version

func (l latestVersions) add(lines ...rewrite.Line) {
	for _, line := range lines {
		name, v, ok := fold.ReadPackage(line)
		if known, seen := l[name]; ok && (!seen || version.Compare(v, known) > 0) {
			l[name] = v
		}
	}
}

// has reports whether a line gives its package's latest version, or one that cannot be ordered.
func (l latestVersions) has(line rewrite.Line) bool {
	name, v, ok := fold.ReadPackage(line)
	return !ok || l[name] == v
}
