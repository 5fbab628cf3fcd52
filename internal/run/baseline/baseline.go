// Package baseline tells what is new in a changelog, given the file as it was before.
//
// A block is old if the base has one with the same words: in the same section, in the same release or, failing
// that, anywhere, since cutting a release puts all its notes under another heading. Each block of the
// base answers for one, so a second copy is new. Of the notes that are left over on both sides,
// those that share their text, a reference or enough words are one note before and after an edit.
package baseline

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A State says how a block differs from the base.
type State uint8

// The states. Only a note can be Edited.
const (
	New State = iota
	Edited
	Old
)

// A Comparison is a changelog and its base.
type Comparison struct {
	// States holds the state of each block of the changelog.
	States []State

	base, doc *rewrite.Document
	// answered marks the blocks of the base that stand for one of the
	// changelog, and unchanged those that do so word for word.
	answered, unchanged []bool
}

// Compare finds what a changelog has that its base lacks.
func Compare(base, doc *rewrite.Document) *Comparison {
	c := &Comparison{base: base, doc: doc}
	c.States, c.answered = make([]State, len(doc.Blocks)), make([]bool, len(base.Blocks))
	inRelease := func(d *rewrite.Document, i int) string { return releaseOf(d, i) + "\n" + wordsOf(d, i) }
	c.match(Old, func(d *rewrite.Document, i int) string { return homeOf(d, i) + "\n" + inRelease(d, i) })
	c.match(Old, inRelease)
	c.match(Old, wordsOf)
	c.unchanged = slices.Clone(c.answered)
	c.match(Edited, textOf)
	c.matchEdits()
	return c
}

// match gives a state to each new block that has the key of an unanswered one in the base. The key "" matches nothing.
func (c *Comparison) match(state State, keyOf func(d *rewrite.Document, block int) string) {
	waiting := map[string][]int{}
	for i := range c.base.Blocks {
		if !c.answered[i] {
			key := keyOf(c.base, i)
			waiting[key] = append(waiting[key], i)
		}
	}
	delete(waiting, "")
	for i := range c.doc.Blocks {
		if c.States[i] != New {
			continue
		}
		key := keyOf(c.doc, i)
		if same := waiting[key]; len(same) > 0 {
			c.States[i], c.answered[same[0]], waiting[key] = state, true, same[1:]
		}
	}
}

// releaseOf returns the product and version that a block stands under.
func releaseOf(d *rewrite.Document, i int) string {
	release := d.SectionOf(i).Release
	if release == nil {
		return ""
	}
	return release.Component + " " + release.Version
}

// homeOf returns the component and the title that a block stands under.
func homeOf(d *rewrite.Document, i int) string {
	home := d.Home(i)
	if home == changelog.None {
		return ""
	}
	context := d.SectionOf(home).Context()
	return context.Component + "\n" + context.Section
}

// wordsOf returns a block without its bullet and wrapping. A release's heading
// is known by its version, since a new date or link does not make it another.
func wordsOf(d *rewrite.Document, i int) string {
	if d.ReleaseOf(i) == i {
		return "release " + releaseOf(d, i)
	}
	words := strings.Join(strings.Fields(d.Body(i)), " ")
	if d.Blocks[i].Kind == block.Heading {
		return "heading " + words
	}
	return "text " + words
}

// textOf returns the text of a note without its trailer, and "" for any other block.
func textOf(d *rewrite.Document, i int) string {
	n, ok := d.NoteAt(i)
	if !ok {
		return ""
	}
	return strings.Join(strings.Fields(d.Notes[n].Text), " ")
}

// BaseSays reports whether the parser gave a diagnostic with this code about the base too.
func (c *Comparison) BaseSays(code string) bool {
	return slices.ContainsFunc(c.base.Input().Diagnostics, func(d changelog.Diagnostic) bool { return d.Code == code })
}
