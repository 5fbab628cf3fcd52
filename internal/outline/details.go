package outline

import (
	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/dialect"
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
	part    int // That of the notes around it.
}

// pairDetails finds the end of each <details> block.
func (b *builder) pairDetails() {
	var starts []int
	lastRelease := -1
	for i := range b.Blocks {
		if _, ok := b.releaseAt[i]; ok {
			lastRelease = i
		}
		switch kind := b.Blocks[i].Kind; {
		case kind == block.DetailsStart:
			starts = append(starts, i)
		case kind == block.DetailsEnd && len(starts) > 0:
			start := starts[len(starts)-1]
			starts = starts[:len(starts)-1]
			b.details[start] = details{end: i, holdsRelease: lastRelease > start}
		}
	}
}

// readDetailsStart opens a section whose title is the summary. A summary that names no kind is a wall.
func (b *builder) readDetailsStart(i int) {
	d, closed := b.details[i]
	if !closed || len(b.openBlocks) == deepestDetails {
		b.openWall(i)
		return
	}
	open := openDetails{details: d, part: b.part}
	if d.holdsRelease {
		b.openOutsideReleases(i)
	} else {
		summary := b.shortTitle(i)
		s := &Section{Section: dialect.ReadSummary(summary), Level: IntroLevel, Opener: DetailsOpener}
		if level := dialect.HTMLHeadingLevel(summary); level > 0 {
			s.Level = level
		}
		if s.Role == dialect.Changes && !s.NamesKind() {
			b.newPart()
		}
		s.Parent = b.above(s.Level)
		b.open(i, s)
		open.section, b.afterList = s, false
	}
	b.openBlocks = append(b.openBlocks, open)
}

// readDetailsEnd goes back to the section around the <details> block that block i closes, if it closes one.
func (b *builder) readDetailsEnd(i int) {
	last := len(b.openBlocks) - 1
	if last < 0 || b.openBlocks[last].end != i {
		return
	}
	open := b.openBlocks[last]
	b.openBlocks = b.openBlocks[:last]
	if open.holdsRelease {
		b.openOutsideReleases(i)
		return
	}
	b.open(i, &Section{Parent: open.section, Level: IntroLevel, Opener: DetailsCloser})
	b.host, b.part, b.afterList = open.section.Parent, open.part, true
}

// openOutsideReleases ends the release above block i, which is a tag around other releases.
func (b *builder) openOutsideReleases(i int) {
	b.newPart()
	b.open(i, &Section{Level: LabelLevel, Opener: WallOpener})
}
