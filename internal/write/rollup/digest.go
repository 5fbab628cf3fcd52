package rollup

import (
	"cmp"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/fold"
)

// The changelogen tool lists a release's breaking changes again after its last section of changes, under a
// deeper heading. That makes them a subsection of "Chore" in one release and of "CI" in the next, though they are of
// neither. A roll-up takes these digests out, makes one of them, and puts it after the final's last section.

// takeDigest takes such a digest out of a release, and merges it into those taken before.
func (r *rollup) takeDigest(release *fold.Tree) {
	last := lastOfChanges(release)
	if last == nil || last.Kind == dialect.Breaking || len(last.Subs) != 1 {
		return
	}
	digest := last.Subs[0]
	// Below a component, or where several sections have one, the heading is about its own section.
	hasSubs := func(d *fold.Tree) bool { return d != last && len(d.Subs) > 0 }
	if !last.NamesKind() || slices.ContainsFunc(release.Subs, hasSubs) {
		return
	}
	if digest.Kind != dialect.Breaking || !digest.NamesKind() || digest.Keep || digest.Opener != changelog.HeadingOpener {
		return
	}
	last.Subs = nil
	if r.digest == nil {
		r.digest = digest
	} else {
		r.MergeSection(digest, r.digest)
	}
}

// placeDigest puts the digest back, once the final has all its sections.
func (r *rollup) placeDigest() {
	if r.digest != nil {
		cmp.Or(lastOfChanges(r.final), r.final).Append(r.digest)
	}
}

// lastOfChanges returns the last section of a release that has a heading and lists changes, or nil.
func lastOfChanges(release *fold.Tree) *fold.Tree {
	for _, sub := range slices.Backward(release.Subs) {
		if sub.Role == dialect.Changes && sub.Opener == changelog.HeadingOpener {
			return sub
		}
	}
	return nil
}
