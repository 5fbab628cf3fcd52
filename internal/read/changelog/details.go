package changelog

import (
	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
)

// deepestDetails bounds the depth of the tree. A <details> block below it is only a wall.
const deepestDetails = 8

// A details is a <details> block that is closed.
type details struct {
	end int // The index of the closing block.
	// holdsRelease is set where a release opens inside it, so that it cannot be a section of one.
	holdsRelease bool
}

// An openDetails is a <details> block that the walk has entered.
type openDetails struct {
	details
	section *Section
	part    int    // That of the notes around it.
	product string // What its summary calls the releases inside it.
}

// pairDetails finds the end of each <details> block.
func (b *builder) pairDetails() {
	var starts []int
	for i := range b.Blocks {
		switch kind := b.Blocks[i].Kind; {
		case kind == block.DetailsStart:
			starts = append(starts, i)
		case kind == block.DetailsEnd && len(starts) > 0:
			last := len(starts) - 1
			b.details[starts[last]] = details{end: i}
			starts = starts[:last]
		}
	}
}

// markDetailsAroundReleases sets holdsRelease.
func (b *builder) markDetailsAroundReleases() {
	if len(b.details) == 0 {
		return
	}
	nextRelease := len(b.Blocks)
	for i := len(b.Blocks) - 1; i >= 0; i-- {
		if d, ok := b.details[i]; ok && nextRelease < d.end {
			b.details[i] = details{end: d.end, holdsRelease: true}
			b.facts[i].release = nil // The releases inside it take its place.
		}
		if b.isRelease(i) {
			nextRelease = i
		}
	}
}

// readDetailsStart opens a release or a section, whose title is the summary.
func (b *builder) readDetailsStart(i int) {
	d, closed := b.details[i]
	if !closed || len(b.openBlocks) == deepestDetails {
		b.openWall(i)
		return
	}
	open := openDetails{details: d, part: b.part}
	switch {
	case d.holdsRelease:
		open.product = b.title(b.shortTitle(i)).release.Product
		b.openOutsideReleases(i)
	case b.isRelease(i):
		b.readRelease(*b.facts[i].release)
		open.section = b.host
	default:
		b.openSummary(i)
		open.section = b.host
	}
	b.openBlocks = append(b.openBlocks, open)
}

// openSummary opens the section of a <details> block. A summary that names no kind is a wall.
func (b *builder) openSummary(i int) {
	summary := b.shortTitle(i)
	s := &Section{Section: b.section(summary), Level: IntroLevel, Opener: DetailsOpener}
	if level := dialect.HTMLHeadingLevel(summary); level > 0 {
		s.Level = level
	}
	if s.Role == dialect.Changes && !s.NamesKind() {
		b.newPart()
	}
	s.Parent = b.above(s.Level)
	b.open(i, s)
}

// summaryProduct returns the product that the <details> block around the walk names, or "".
func (b *builder) summaryProduct() string {
	if len(b.openBlocks) == 0 {
		return ""
	}
	return b.openBlocks[len(b.openBlocks)-1].product
}

// readDetailsEnd goes back to the section around the <details> block that block i closes, if it closes one.
func (b *builder) readDetailsEnd(i int) {
	last := len(b.openBlocks) - 1
	if last < 0 || b.openBlocks[last].end != i {
		return
	}
	open := b.openBlocks[last]
	b.openBlocks = b.openBlocks[:last]
	if open.holdsRelease || !b.host.isWithin(open.section) {
		b.openOutsideReleases(i)
		return
	}
	b.open(i, &Section{Parent: open.section, Level: IntroLevel, Opener: DetailsCloser})
	if open.section.Parent == nil { // It was a release, and what follows belongs to none.
		b.newPart()
		b.open(i+1, &Section{})
		return
	}
	b.host, b.part = open.section.Parent, open.part
}

// isWithin reports whether s is the other section, or stands below it.
func (s *Section) isWithin(other *Section) bool {
	for s != nil && s != other {
		s = s.Parent
	}
	return s != nil
}

// openOutsideReleases ends the release above block i, which is a tag around other releases.
func (b *builder) openOutsideReleases(i int) {
	b.newPart()
	b.open(i, &Section{Level: LabelLevel, Opener: WallOpener})
}
