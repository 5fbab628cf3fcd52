// Package baseline tells what is new in a changelog, given the file as it was before.
//
// A block is old if the base has one with the same words: in the same section, in the same release or, failing
// that, anywhere, since cutting a release puts all its notes under another heading. Each block of the
// base answers for one, so a second copy is new. Of the notes that are left over on both sides,
// those that share their text, a reference or enough words are one note before and after an edit.
//
// Most releases are the same byte for byte. They are paired first, and the base's notes in them are never read.
package baseline

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
)

// A State says how a block differs from the base.
type State uint8

// The states, from the newest to the oldest. Only a note can be Edited.
const (
	New State = iota
	Edited
	Old
)

// A comparison is a changelog and its base.
type comparison struct {
	// states holds the state of each block of the changelog.
	states []State

	base, doc *changelog.Changelog
	// became holds for each block of the base the one of the changelog that it stands for, or [changelog.None].
	became []int
}

// compare finds what a changelog has that its base lacks. The base needs only its outline.
func compare(base, doc *changelog.Changelog) *comparison {
	c := &comparison{base: base, doc: doc, states: make([]State, len(doc.Blocks))}
	c.became = slices.Repeat([]int{changelog.None}, len(base.Blocks))
	c.matchReleases()
	inRelease := func(log *changelog.Changelog, i int) string { return releaseOf(log, i) + "\n" + wordsOf(log, i) }
	c.match(Old, func(log *changelog.Changelog, i int) string { return homeOf(log, i) + "\n" + inRelease(log, i) })
	c.match(Old, inRelease)
	c.match(Old, wordsOf)
	c.match(Edited, textOf)
	c.matchEdits()
	return c
}

func (c *comparison) isAnswered(old int) bool { return c.became[old] != changelog.None }

// matchReleases pairs the blocks of each release that the base has byte for byte.
func (c *comparison) matchReleases() {
	type copyOf struct {
		text   string
		blocks int
	}
	read := func(log *changelog.Changelog, r *changelog.Release) copyOf {
		last := r.Block
		for last+1 < len(log.Blocks) && log.ReleaseOf(last+1) == r.Block {
			last++
		}
		return copyOf{log.Text[r.Heading.Start:log.Blocks[last].End], last - r.Block + 1}
	}
	waiting := map[copyOf][]int{}
	for _, r := range c.base.Releases {
		key := read(c.base, r)
		waiting[key] = append(waiting[key], r.Block)
	}
	for _, r := range c.doc.Releases {
		key := read(c.doc, r)
		same := waiting[key]
		if len(same) == 0 {
			continue
		}
		for n := range key.blocks {
			c.states[r.Block+n], c.became[same[0]+n] = Old, r.Block+n
		}
		waiting[key] = same[1:]
	}
}

// match gives a state to each new block that has the key of an unanswered one in the base. The key "" matches nothing.
func (c *comparison) match(state State, keyOf func(log *changelog.Changelog, block int) string) {
	waiting := map[string][]int{}
	for i := range c.base.Blocks {
		if !c.isAnswered(i) {
			key := keyOf(c.base, i)
			waiting[key] = append(waiting[key], i)
		}
	}
	delete(waiting, "")
	for i := range c.doc.Blocks {
		if c.states[i] != New || len(waiting) == 0 {
			continue
		}
		key := keyOf(c.doc, i)
		if same := waiting[key]; len(same) > 0 {
			c.states[i], c.became[same[0]], waiting[key] = state, i, same[1:]
		}
	}
}

// releaseOf returns the product and version that a block stands under.
func releaseOf(log *changelog.Changelog, i int) string {
	release := log.SectionOf(i).Release
	if release == nil {
		return ""
	}
	return release.Component + " " + release.Version
}

// homeOf returns the component and the title that a block stands under.
func homeOf(log *changelog.Changelog, i int) string {
	home := log.Home(i)
	if home == changelog.None {
		return ""
	}
	context := log.SectionOf(home).Context()
	return context.Component + "\n" + context.Section
}

// wordsOf returns a block without its bullet and wrapping. A release's heading
// is known by its version, since a new date or link does not make it another.
func wordsOf(log *changelog.Changelog, i int) string {
	if log.ReleaseOf(i) == i {
		return "release " + releaseOf(log, i)
	}
	words := strings.Join(strings.Fields(log.Body(i)), " ")
	if log.Blocks[i].Kind == block.Heading {
		return "heading " + words
	}
	return "text " + words
}

// textOf returns the text of a note without its trailer, and "" for any other block.
func textOf(log *changelog.Changelog, i int) string {
	note, _ := log.ReadNote(i)
	return strings.Join(strings.Fields(note.Text), " ")
}
