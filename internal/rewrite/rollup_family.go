package rewrite

import (
	"slices"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/version"
)

// A Family is a final release and its pre-releases, in the order of the file.
type Family struct {
	Final       *outline.Release
	Prereleases []*outline.Release
}

// Families returns the releases to fold. It leaves out a family that git conflict markers run through.
func Families(o *outline.Outline) []Family {
	type key struct {
		product string
		final   version.Version
	}
	var families []Family
	index := map[key]int{}
	for _, r := range o.Releases {
		v, ok := version.Parse(r.Version)
		if !ok {
			continue
		}
		i, seen := index[key{r.Product, v.Final()}]
		if !seen {
			i, index[key{r.Product, v.Final()}] = len(families), len(families)
			families = append(families, Family{})
		}
		if v.IsPrerelease() {
			families[i].Prereleases = append(families[i].Prereleases, r)
		} else if families[i].Final == nil {
			families[i].Final = r
		}
	}
	conflicted := map[*outline.Release]bool{}
	inside := false
	for _, s := range o.Sections {
		conflicted[s.Release] = conflicted[s.Release] || inside
		for _, b := range s.Blocks {
			if b.Kind == block.Conflict {
				conflicted[s.Release], inside = true, o.Text[b.Start] != '>'
			}
		}
	}
	return slices.DeleteFunc(families, func(f Family) bool {
		return f.Final == nil || f.Prereleases == nil || conflicted[f.Final] ||
			slices.ContainsFunc(f.Prereleases, func(r *outline.Release) bool { return conflicted[r] })
	})
}
