package changelog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/version"
)

// Named returns the releases that a name stands for, in the order of the file, or an error if there is none.
//
// The name is a version, with or without its "v", or "Unreleased". It may open with a product, as a tag does.
// Several releases fit if a heading is repeated, or if the name has no product and several have that version.
func (log *Changelog) Named(name string) ([]*Release, error) {
	wanted, ok := dialect.ReadTitle(name).Release()
	if !ok {
		wanted = dialect.Release{Version: strings.TrimPrefix(name, "v")}
	}
	found := ofProduct(ofVersion(log, wanted.Version), wanted.Product)
	if len(found) == 0 {
		return nil, Failure(ErrNoRelease, fmt.Sprintf("no heading names the release %q", name))
	}
	return found, nil
}

// ofVersion returns the releases that fit best. So "1.4" finds 1.4.0 unless there is a 1.4.
func ofVersion(log *Changelog, wanted string) []*Release {
	found := keep(log.Releases, func(r *Release) bool { return r.Version == wanted })
	if len(found) > 0 {
		return found
	}
	return keep(log.Releases, func(r *Release) bool {
		written := r.Version
		if written == version.Unreleased { // "1.4.0 (unreleased)" answers to its number too.
			written, _ = version.Find(log.Title(r.Heading))
		}
		order, ok := compareVersions(written, wanted)
		return ok && order == 0
	})
}

// ofProduct returns the releases that fit best. So "ferry@2.0.0" finds a plain 2.0.0 unless ferry has its own.
func ofProduct(releases []*Release, wanted string) []*Release {
	own := keep(releases, func(r *Release) bool { return SameProduct(r.Product, wanted) })
	switch {
	case len(own) > 0:
		return own
	case wanted == "":
		return releases
	}
	return keep(releases, func(r *Release) bool { return r.Product == "" })
}

func keep(releases []*Release, fits func(*Release) bool) []*Release {
	return slices.DeleteFunc(slices.Clone(releases), func(r *Release) bool { return !fits(r) })
}

// compareVersions returns -1, 0 or 1, and false if either is no version.
func compareVersions(a, b string) (order int, ok bool) {
	versionA, okA := version.Parse(a)
	versionB, okB := version.Parse(b)
	if !okA || !okB {
		return 0, false
	}
	return cmp.Compare(version.Compare(versionA, versionB), 0), true
}
