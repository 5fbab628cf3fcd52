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

// late returns the blocks of the new notes that stand under a release which the base had closed.
//
// A note is not late if it only recasts what the release said: if it cites what another of its notes
// cited, takes most of its words from text that is gone, or cites nothing and replaces a note that is gone.
// Nor is one with the keep mark, which is how a forgotten note is added on purpose.
func (c *comparison) late() []int {
	releases := c.closedReleases()
	var late []int
	for _, note := range c.doc.Notes {
		i := note.Block
		if c.states[i] != New || note.Keep {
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

// closedReleases returns the releases that the base had published, and that now have a new block.
func (c *comparison) closedReleases() map[string]*closed {
	hasNews := map[string]bool{}
	for i, state := range c.states {
		if state == New {
			hasNews[releaseOf(c.doc, i)] = true
		}
	}
	base := c.base
	releases, open := map[string]*closed{}, undatedNewest(base)
	for _, r := range base.Releases {
		name := releaseOf(base, r.Block)
		if !hasNews[name] || r == open || base.IsPending(r) {
			continue
		}
		if releases[name] == nil {
			releases[name] = &closed{cited: map[string]bool{}, lostWords: wordSet{}}
		}
		releases[name].date = max(releases[name].date, r.Date)
		for i, end := r.Block, base.EndOf(r); i < end; i++ {
			c.recall(releases[name], i)
		}
	}
	return releases
}

// recall adds a block of the base to what is known of its release.
func (c *comparison) recall(release *closed, i int) {
	if !c.isAnswered(i) || c.states[c.became[i]] == Edited {
		maps.Copy(release.lostWords, wordsIn(c.base.Body(i)))
	}
	note, isNote := c.base.ReadNote(i)
	for _, name := range citations(note) {
		release.cited[name] = true
	}
	if isNote && !c.isAnswered(i) {
		release.lostNotes++
	}
}

// undatedNewest returns the first release if it has no date. Many projects write the
// next number at once, in place of "Unreleased", and add to it until they cut it.
func undatedNewest(log *changelog.Changelog) *changelog.Release {
	if len(log.Releases) > 0 && log.Releases[0].Date == "" {
		return log.Releases[0]
	}
	return nil
}
