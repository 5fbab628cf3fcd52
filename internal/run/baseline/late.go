package baseline

import (
	"maps"
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
)

// A closed is a release that the base had published.
type closed struct {
	date  string
	cited map[string]bool
	// lostWords holds the words of its blocks that are gone or edited, and lostNotes counts the notes that are gone.
	lostWords wordSet
	lostNotes int
}

// Late returns the blocks of the new notes that stand under a release which the base had closed.
//
// A note is not late if it only recasts what the release said: if it cites what another of its notes
// cited, takes most of its words from text that is gone, or cites nothing and replaces a note that is gone.
// Nor is one with the keep mark, which is how a forgotten note is added on purpose.
func (c *Comparison) Late() []int {
	releases := c.closedReleases()
	var late []int
	for n, note := range c.doc.Notes {
		i := c.doc.BlockOf(n)
		if c.States[i] != New || note.Keep {
			continue
		}
		was, now := releases[releaseOf(c.doc, i)], c.doc.SectionOf(i).Release
		if was == nil || now.Date > was.date || c.doc.IsPending(now) { // It is being cut anew.
			continue
		}
		names, words := citations(note), wordsIn(note.Text)
		switch {
		case slices.ContainsFunc(names, func(name string) bool { return was.cited[name] }):
		case 2*words.sharedWith(was.lostWords) > len(words):
		case len(names) == 0 && was.lostNotes > 0:
			was.lostNotes--
		default:
			late = append(late, i)
		}
	}
	return late
}

func (c *Comparison) closedReleases() map[string]*closed {
	base := c.base
	releases, open := map[string]*closed{}, undatedNewest(base.Changelog)
	for i := range base.Blocks {
		r := base.SectionOf(i).Release
		if base.ReleaseOf(i) == i && r != open && !base.IsPending(r) {
			releases[releaseOf(base, i)] = &closed{date: r.Date, cited: map[string]bool{}, lostWords: wordSet{}}
		}
	}
	for i := range base.Blocks {
		release := releases[releaseOf(base, i)]
		if release == nil {
			continue
		}
		if !c.unchanged[i] {
			maps.Copy(release.lostWords, wordsIn(base.Body(i)))
		}
		n, isNote := base.NoteAt(i)
		if !isNote {
			continue
		}
		for _, name := range citations(base.Notes[n]) {
			release.cited[name] = true
		}
		if !c.answered[i] {
			release.lostNotes++
		}
	}
	return releases
}

// undatedNewest returns the first release if it has no date. Many projects write the
// next number at once, in place of "Unreleased", and add to it until they cut it.
func undatedNewest(o *changelog.Changelog) *changelog.Release {
	if len(o.Releases) > 0 && o.Releases[0].Date == "" {
		return o.Releases[0]
	}
	return nil
}
