package combine

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
)

// A passage is prose that someone who upgrades must read, with the code and the lists that belong to it.
type passage struct {
	// heading is the section whose title it stands under.
	heading *changelog.Section
	blocks  []int
}

// passagesOf returns the passages of the releases that takes accepts: all the prose under a heading for breaking
// changes, security, removals, deprecations or upgrading, and under any other heading where a paragraph warns
// of such things. One paragraph is never taken without the rest, which may hold the steps to take.
func (in *input) passagesOf(takes func(release string) bool) []passage {
	sections := in.sectionsIn(takes)
	warns := map[*changelog.Section]bool{} // By heading.
	for _, s := range sections {
		for i, end := in.bodyOf(s); i < end; i++ {
			if in.Blocks[i].Kind == block.Paragraph && dialect.Warns(in.Body(i)) {
				warns[headingOf(s)] = true
			}
		}
	}
	var passages []passage
	for _, s := range sections {
		heading := headingOf(s)
		if s.Holds() != dialect.Changes || !warns[heading] && !isForUpgraders(s) && !isUrgent(heading) {
			continue
		}
		blocks := in.proseOf(s)
		if len(blocks) == 0 {
			continue
		}
		if len(passages) == 0 || passages[len(passages)-1].heading != heading {
			passages = append(passages, passage{heading: heading})
		}
		last := &passages[len(passages)-1]
		last.blocks = append(last.blocks, blocks...)
	}
	return passages
}

// sectionsIn returns the sections of the releases that takes accepts. A file without releases counts as one.
func (in *input) sectionsIn(takes func(release string) bool) []*changelog.Section {
	var sections []*changelog.Section
	for _, s := range in.Sections {
		isOutside := s.Release == nil && len(in.Releases) > 0
		if !isOutside && takes(in.releaseOf(s).version) {
			sections = append(sections, s)
		}
	}
	return sections
}

// headingOf returns the section itself, or the closest one above it that has a title of its own.
func headingOf(s *changelog.Section) *changelog.Section {
	for s.Parent != nil && !hasTitle(s) {
		s = s.Parent
	}
	return s
}

func hasTitle(s *changelog.Section) bool {
	return s.Opener != changelog.NoOpener && s.Opener != changelog.DetailsCloser && !opensWithProse(s)
}

func opensWithProse(s *changelog.Section) bool {
	return s.Opener == changelog.IntroOpener || s.Opener == changelog.WallOpener
}

// titleOf returns the title of a heading as Markdown, or "" for that of a release or of the file.
func (in *input) titleOf(heading *changelog.Section) string {
	isFileTitle := heading.Level == 1 && in.FirstBlock(heading) == 0
	switch {
	case heading.Role != dialect.Changes, isFileTitle, heading.Title == "":
		return ""
	case heading.Opener == changelog.HeadingOpener:
		return markup.Inline(in.Title(heading.Blocks[0]), in.Definitions)
	}
	return strings.Join(strings.Fields(heading.Title), " ")
}

// isForUpgraders reports whether a section's heading, or one above it, addresses those who upgrade.
func isForUpgraders(s *changelog.Section) bool {
	return s != nil && (hasTitle(s) && dialect.IsForUpgraders(s.Title) || isForUpgraders(s.Parent))
}

func isUrgent(heading *changelog.Section) bool {
	context := heading.Context()
	return context.Urgent || context.Kind.Urgency() >= dialect.Deprecated.Urgency()
}

// bodyOf returns the range of a section's blocks, without its title.
func (in *input) bodyOf(s *changelog.Section) (first, end int) {
	first = in.FirstBlock(s)
	if s.Opener == changelog.NoOpener || opensWithProse(s) {
		return first, first + len(s.Blocks)
	}
	return first + 1, first + len(s.Blocks)
}

// proseOf returns those of a section's blocks that are no notes, or belong to prose.
func (in *input) proseOf(s *changelog.Section) []int {
	// A bullet under "Upgrading" is advice. As a note it would have no kind, and come last.
	takesBullets := isForUpgraders(s) && headingOf(s).Context().Kind == ""
	var chosen []int
	for i, end := in.bodyOf(s); i < end; {
		if !in.opensProse(i, end) && (!takesBullets || in.Blocks[i].Kind != block.Item) {
			i++
			continue
		}
		for stop := in.pieceEnd(i, end); i < stop; i++ {
			if !in.IsLayout(i) {
				chosen = append(chosen, i)
			}
		}
	}
	return chosen
}

// pieceEnd returns the end of the blocks that move with the first: a table has its rows, and a
// paragraph takes the code and numbered steps after it, and the list that it introduces with a colon.
func (in *input) pieceEnd(first, end int) int {
	introduces := markup.EndsInColon(in.Body(first))
	for i := first + 1; i < end; i++ {
		switch kind := in.Blocks[i].Kind; {
		case kind == block.Verbatim, kind == block.Row:
		case kind == block.Item && (introduces || len(markup.Bullet(strings.TrimSpace(in.Source(i)))) > 1):
		default:
			return i
		}
	}
	return end
}

// opensProse reports whether block i opens a piece of prose. A table of commits holds notes instead.
func (in *input) opensProse(i, end int) bool {
	switch in.Blocks[i].Kind {
	case block.Paragraph:
		return !dialect.SaysNothing(in.Title(in.Blocks[i])) && !in.IsLayout(i) && !in.IsCompareLink(i)
	case block.Verbatim:
		return !in.IsLayout(i)
	case block.TableHead:
		return i+1 < end && in.Blocks[i+1].Kind == block.Row && !in.ReadEntry(new(cite.Entry), in.Blocks[i+1])
	default:
		return false
	}
}

// firstParagraph returns the line of a passage's first paragraph that does more than introduce a list, or 0.
func (in *input) firstParagraph(p passage) int {
	for n, i := range p.blocks {
		listIsNext := n+1 < len(p.blocks) && in.Blocks[p.blocks[n+1]].Kind == block.Item
		if in.Blocks[i].Kind == block.Paragraph && !listIsNext {
			return in.Blocks[i].Line
		}
	}
	return 0
}
