package rollup

import (
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// leadsUpTo returns for each release the final version that it is part of.
//
// A number can be outgrown before its final: 1.1.2-beta.1 gains a feature, and comes out as 1.2.0. Such
// a pre-release belongs to the next version, if the links or the notes show that this one shipped it.
// The named version counts as having a final, since it is about to get one.
func leadsUpTo(
	doc *rewrite.Document, newestFirst []*changelog.Release, named version.Version,
) map[*changelog.Release]version.Version {
	finals, result := map[productVersion]bool{}, map[*changelog.Release]version.Version{}
	for _, r := range doc.Releases {
		result[r] = r.Final
		if !r.IsPrerelease() {
			finals[productVersion{r.ProductKey, r.Number}] = true
		}
	}
	hasFinal := func(v productVersion) bool { return v.version.Released() && (finals[v] || v.version == named) }
	newer, shipped := map[string]*changelog.Release{}, shippedNotes{doc: doc, of: map[productVersion]*noteSet{}}
	for _, r := range newestFirst {
		next := newer[r.ProductKey]
		newer[r.ProductKey] = r
		if plain, ok := r.Number.Numbered(); ok && plain == named && !finals[productVersion{r.ProductKey, named}] {
			result[r] = named // Since that is not out yet, "2.0.0-1" is no rebuild of it.
		}
		if target := (productVersion{r.ProductKey, result[next]}); next != nil && r.IsPrerelease() {
			isOutgrown := !hasFinal(productVersion{r.ProductKey, r.Final}) && version.Compare(r.Final, target.version) < 0
			if isOutgrown && hasFinal(target) && (next.Final == r.Final || shipped.includes(target, next, r)) {
				result[r] = target.version
			}
		}
		if next != nil && hasUnknownSuffix(r) && result[next] == withoutSuffix(r) {
			if start, _ := doc.CountsFrom(next); start == r.Number { // A final cannot count from its own rebuild or edition.
				result[r] = result[next]
			}
		}
		shipped.add(productVersion{r.ProductKey, result[r]}, r)
	}
	adoptUnknownStages(newestFirst, result)
	return result
}

// adoptUnknownStages gives a final the releases such as 2.0.0-trial1, whose suffix is no word
// that we know, if they stand between it and one of its pre-releases.
func adoptUnknownStages(newestFirst []*changelog.Release, finalOf map[*changelog.Release]version.Version) {
	between := map[productVersion][]*changelog.Release{} // It has a key for each final so far.
	for _, r := range newestFirst {
		plain := withoutSuffix(r)
		k := productVersion{r.ProductKey, plain}
		unknown, hasFinal := between[k]
		switch {
		case r.Number == plain:
			between[k] = nil
		case !hasFinal:
		case r.IsPrerelease():
			for _, other := range unknown {
				finalOf[other] = plain
			}
			between[k] = nil
		case hasUnknownSuffix(r):
			between[k] = append(unknown, r)
		}
	}
}

func withoutSuffix(r *changelog.Release) version.Version {
	plain, _ := version.Parse(finalVersion(r))
	return plain
}

// hasUnknownSuffix finds 2.0.0-trial1 and 2.0.0-1. Each may be a pre-release, an edition or a rebuild.
func hasUnknownSuffix(r *changelog.Release) bool {
	plain := withoutSuffix(r)
	return !r.IsPrerelease() && plain.Released() && version.Compare(r.Number, plain) < 0
}

type productVersion struct {
	product string
	version version.Version
}

// shippedNotes knows the notes of each final with its pre-releases. Few are asked for, so they are read only then.
type shippedNotes struct {
	doc *rewrite.Document
	of  map[productVersion]*noteSet
}

type noteSet struct {
	words  map[string]bool
	unread []*changelog.Release
}

func (s shippedNotes) add(final productVersion, r *changelog.Release) {
	if s.of[final] == nil {
		s.of[final] = &noteSet{words: map[string]bool{}}
	}
	s.of[final].unread = append(s.of[final].unread, r)
}

// includes reports whether a final shipped a pre-release, given the release that came next after that.
func (s shippedNotes) includes(final productVersion, next, pre *changelog.Release) bool {
	start, hasLink := s.doc.CountsFrom(next)
	if hasLink && version.Compare(start, pre.Number) > 0 { // It counts from a final that the file lacks.
		return false
	}
	// No change outgrows a new major version, whose final may have come out on another branch. A link is not enough there.
	isMajor := pre.Final.Minor() == 0 && pre.Final == pre.Final.Line()
	return hasLink && !isMajor || s.has(final, pre)
}

// has reports whether a pre-release has notes, and a final has them all.
func (s shippedNotes) has(final productVersion, pre *changelog.Release) bool {
	set := s.of[final]
	for _, r := range set.unread {
		for _, words := range s.notesOf(r) {
			set.words[words] = true
		}
	}
	set.unread = nil
	own := s.notesOf(pre)
	return len(own) > 0 && !slices.ContainsFunc(own, func(words string) bool { return !set.words[words] })
}

func (s shippedNotes) notesOf(r *changelog.Release) []string {
	var notes []string
	for i, end := r.Block, s.doc.EndOf(r); i < end; i++ {
		if s.doc.IsNote(i) {
			notes = append(notes, s.doc.Words(i))
		}
	}
	return notes
}
