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
func leadsUpTo(doc *rewrite.Document, named version.Version) map[*changelog.Release]version.Version {
	finals, result := map[productVersion]*changelog.Release{}, map[*changelog.Release]version.Version{}
	for _, r := range slices.Backward(doc.Releases) {
		result[r] = r.Final
		if !r.IsPrerelease() {
			finals[productVersion{r.ProductKey, r.Number}] = r
		}
	}
	newestFirst := slices.Clone(doc.Releases)
	if doc.OldestFirst() {
		slices.Reverse(newestFirst)
	}
	newer, evidence := map[string]*changelog.Release{}, shipping{doc: doc, notes: map[*changelog.Release]map[string]bool{}}
	for _, r := range newestFirst {
		next := newer[r.ProductKey]
		newer[r.ProductKey] = r
		if plain, ok := r.Number.Numbered(); ok && plain == named && finals[productVersion{r.ProductKey, named}] == nil {
			result[r] = named // Since that is not out yet, "2.0.0-1" is no rebuild of it.
		}
		if next == nil || !r.IsPrerelease() || r.Final == named || finals[productVersion{r.ProductKey, r.Final}] != nil {
			continue
		}
		target := result[next]
		final := finals[productVersion{r.ProductKey, target}]
		isLater := target.Released() && version.Compare(r.Final, target) < 0
		if isLater && (final != nil || target == named) && (next.Final == r.Final || evidence.shows(r, next, final)) {
			result[r] = target
		}
	}
	return result
}

type productVersion struct {
	product string
	version version.Version
}

// shipping looks for the evidence that a final shipped a pre-release of a lower version.
type shipping struct {
	doc *rewrite.Document
	// notes holds the words of the notes of each release that has been asked about.
	notes map[*changelog.Release]map[string]bool
}

// shows is given the release that came next after the pre-release, and that one's final, which may be nil.
func (s shipping) shows(pre, next, final *changelog.Release) bool {
	// No change outgrows a new major version. Its final may have come out on another branch.
	isMajor := pre.Final.Minor() == 0 && pre.Final == pre.Final.Line()
	if start, ok := s.doc.CountsFrom(next); ok && (!isMajor || next == final) {
		return version.Compare(start, pre.Number) <= 0 // Otherwise it counts from a final that the file lacks.
	}
	if final == nil {
		return false
	}
	own, finals := s.notesOf(pre), s.notesOf(final)
	for words := range own {
		if !finals[words] {
			return false
		}
	}
	return len(own) > 0
}

func (s shipping) notesOf(r *changelog.Release) map[string]bool {
	if s.notes[r] == nil {
		s.notes[r] = map[string]bool{}
		for i := r.Block; i < len(s.doc.Blocks) && s.doc.SectionOf(i).Release == r; i++ {
			if s.doc.IsNote(i) {
				s.notes[r][s.doc.Words(i)] = true
			}
		}
	}
	return s.notes[r]
}
