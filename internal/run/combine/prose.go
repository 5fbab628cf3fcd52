package combine

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A passage is prose that someone who upgrades must read, with the code and the lists that belong to it.
type passage struct {
	// heading is the section whose title it stands under.
	heading *changelog.Section
	blocks  []int
	// isWarning is false for the prose that is only carried because its release has no notes.
	isWarning bool
}

// passagesOf returns the passages of the releases that takes accepts: all the prose under a heading for breaking
// changes, security, removals, deprecations or upgrading, and under any other heading where a paragraph warns
// of such things. One paragraph is never taken without the rest, which may hold the steps to take.
// A release without notes tells of its changes in prose, so all of that is taken too,
// and so is the prose around bullets that are no notes only because of their indentation.
func (in *input) passagesOf(takes func(release string) bool) []passage {
	sections := in.sectionsIn(takes)
	warns := map[*changelog.Section]bool{} // By heading.
	// announces holds those that end in "BREAKING CHANGES:", and so warn of the sections below them.
	announces := map[*changelog.Section]bool{}
	for _, s := range sections {
		for i, end := in.bodyOf(s); i < end; i++ {
			if in.Blocks[i].Kind == block.Paragraph && dialect.Warns(in.Body(i)) || in.hidesBullets(i) {
				warns[headingOf(s)] = true
				announces[s] = i == end-1 && in.EndsInColon(i)
			}
		}
	}
	var passages []passage
	lastTaken := changelog.None // A sentence takes its whole list along, with the sections in it.
	for _, s := range sections {
		heading := headingOf(s)
		isWarning := warns[heading] || announces[heading.Parent] || isForUpgraders(s) || isUrgent(heading)
		if s.Holds() != dialect.Changes || !isWarning && !in.isToldInProse(s) {
			continue
		}
		blocks := slices.DeleteFunc(in.proseOf(s), func(i int) bool { return i <= lastTaken })
		if !isWarning && !slices.ContainsFunc(blocks, in.tellsOfChange) {
			continue
		}
		if len(blocks) == 0 {
			continue
		}
		if len(passages) == 0 || passages[len(passages)-1].heading != heading {
			passages = append(passages, passage{heading: heading})
		}
		last := &passages[len(passages)-1]
		last.isWarning = last.isWarning || isWarning
		last.blocks, lastTaken = append(last.blocks, blocks...), blocks[len(blocks)-1]
	}
	return passages
}

// isToldInProse reports whether a section stands in a release that has no notes.
func (in *input) isToldInProse(s *changelog.Section) bool {
	return s.Release != nil && s.Release.Number.Released() && !in.hasNotes[s.Release.Version]
}

// indentedBullet matches a bullet that Markdown takes for code, or for more of the paragraph above it.
var indentedBullet = lazy.Pattern(`(?m)^(?: {4,}|\t)[-*+] \S`)

// hidesBullets reports whether a paragraph has such a bullet, or a block of code opens with one.
func (in *input) hidesBullets(i int) bool {
	b := in.Blocks[i]
	if b.Kind != block.Paragraph && b.Kind != block.Verbatim || in.comesWithNote[i] {
		return false
	}
	at := indentedBullet().FindStringIndex(in.Text[source.LineStart(in.Text, b.Start):b.End])
	return at != nil && (b.Kind == block.Paragraph || at[0] == 0)
}

// tellsOfChange reports whether a block is a paragraph that says more than that a release was made.
func (in *input) tellsOfChange(i int) bool {
	return in.Blocks[i].Kind == block.Paragraph && !dialect.OnlyAnnouncesRelease(in.Body(i)) && !in.onlyCredits(i)
}

// onlyCredits reports whether a block is a paragraph of thanks, or of references and authors.
func (in *input) onlyCredits(i int) bool {
	if in.Blocks[i].Kind != block.Paragraph || in.Opens(i) {
		return false
	}
	const note = "Done"
	var entry cite.Entry
	entry.Read(note+" "+in.Body(i), 0, in.Definitions)
	return entry.Text == note || dialect.Thanks(in.Body(i)) && !dialect.Warns(in.Body(i))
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
	return context.Urgent || context.Kind == dialect.KnownIssue ||
		context.Kind.Urgency() >= dialect.Deprecated.Urgency()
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
	if opensWithProse(s) {
		chosen = append(chosen, in.FirstBlock(s))
	}
	for _, piece := range in.Pieces(s) {
		isText := piece.Kind == changelog.Prose || in.opensTableOfProse(piece.Start)
		if isText && in.comesWithNote[piece.Start] && !takesBullets {
			continue
		}
		opensSection := piece.Start == in.FirstBlock(s)+1 && s.Opener == changelog.IntroOpener
		end := piece.Entries
		if takesBullets || opensSection || in.belongsToProse(piece) {
			end = piece.End
		}
		if piece.Kind == changelog.Table && end == piece.Entries {
			end-- // The head goes with its rows.
		}
		for i := piece.Start; i < piece.End; i++ {
			isLoose := piece.Kind == changelog.List && in.IsExplanation(i)
			isTaken := i < end || isLoose && !in.comesWithNote[i]
			isAside := in.onlyCredits(i) && (len(chosen) == 0 || dialect.Thanks(in.Body(i)))
			if isTaken && in.tellsReader(i) && !isAside {
				chosen = append(chosen, i)
			}
		}
	}
	if len(s.Blocks) == 1 && s.Opener == changelog.IntroOpener { // Its list opens with a bullet that heads others.
		isInList := func(i int) bool { return in.Blocks[i].Kind == block.Item && in.SectionOf(i).Release == s.Release }
		for i := chosen[0] + 1; i < len(in.Blocks) && isInList(i); i++ {
			chosen = append(chosen, i)
		}
	}
	// "Changes since 1.2.0:" would announce nothing, as the sections below it are not carried.
	if last := len(chosen) - 1; last >= 0 && in.EndsInColon(chosen[last]) && !in.Opens(chosen[last]) {
		next := chosen[last] + 1
		goesOn := next < len(in.Blocks) && headingOf(in.SectionOf(next)) == headingOf(s)
		if !goesOn && !dialect.Warns(in.Body(chosen[last])) {
			return chosen[:last]
		}
	}
	return chosen
}

// belongsToProse reports whether the items or rows of a piece are read with the text above them. Whole
// notes are lines of their own, and so are the rows of a table of commits, which have one cell of words.
func (in *input) belongsToProse(piece changelog.Piece) bool {
	for i := piece.Entries; i < piece.End; i++ {
		if in.introductions[i] != nil {
			return true
		}
		if piece.Kind != changelog.Table {
			continue
		}
		if cells, _ := in.furtherCells(i); len(cells) > 0 || !in.IsNote(i) {
			return true
		}
	}
	followsColon := piece.Entries > piece.Start && in.EndsInColon(piece.Entries-1)
	return piece.Kind == changelog.Steps || followsColon
}

// tellsReader reports whether a block says something that is worth carrying into another file.
func (in *input) tellsReader(i int) bool {
	role := in.RoleOf(i)
	return role == changelog.ProseRole || role == changelog.NoteRole || role == changelog.OpenerRole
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
