package upgrade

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

// A Passage is prose that someone who upgrades must read, with the code and the lists that belong to it.
type Passage struct {
	changelog.Context
	// Product is that of its release, in a file of several products.
	Product string
	// Title is the heading that it stands under, or "" right below its release.
	Title string
	// Text is Markdown with LF line ends and inline links.
	Text string
	// Blocks are those that Text is made of.
	Blocks []block.Block
}

// FirstParagraph returns the line of the first paragraph that does more than introduce a list, or 0.
func (p Passage) FirstParagraph() int {
	for i, b := range p.Blocks {
		listIsNext := i+1 < len(p.Blocks) && p.Blocks[i+1].Kind == block.Item
		if b.Kind == block.Paragraph && !listIsNext {
			return b.Line
		}
	}
	return 0
}

var (
	upgradeTitle = lazy.Pattern(`(?i)\b(?:upgrading|migrat(?:e|ing|ion)|upgrade (?:notes?|guide|steps|` +
		`instructions|considerations|procedure|information|warning)|(?:how to|before you) up(?:grade|date)|` +
		`compatibility notes?)\b|^(?:upgrade|important|warning|important notes?|notice)$`)
	// warning finds the words with which prose elsewhere asks something of its reader.
	warning = lazy.Pattern(`(?i)\b(?:upgrading|(?:before|when|after|to) (?:you )?upgrade|upgrade (?:notes?|guide)|` +
		`migrat(?:e|ing|ion)|breaking|incompatib\w+|deprecat\w+|no longer|action required|you (?:must|(?:will |may )?need)|` +
		`(?:now|release|version) requires|minimum (?:supported|required)|(?:drops?|dropped|removes?) support|` +
		`last (?:\w+ )?(?:release|version) (?:to|that)|security|vulnerabilit\w+|CVE-\d+|MSRV|yanked|retracted)\b|` +
		`\[!(?:warning|important|caution)\]`)
	anchor = lazy.Pattern(`(?i)^<a\s+(?:name|id)=[^>]*>\s*(?:</a>)?$`)
)

// Prose returns the passages of a changelog: all the prose under a heading for breaking changes, security,
// removals, deprecations or upgrading, and under any other heading where a paragraph warns
// of such things. One paragraph is never taken without the rest, which may hold the steps to take.
func Prose(o *changelog.Changelog) []Passage {
	unclosed := map[int]bool{}
	for _, problem := range o.Problems {
		if problem.Cause == block.Unclosed {
			unclosed[problem.Line] = true
		}
	}
	warns := map[*changelog.Section]bool{} // By heading.
	for _, s := range o.Sections {
		isWarning := func(b block.Block) bool {
			return b.Kind == block.Paragraph && warning().MatchString(o.Text[b.Body:b.End])
		}
		if slices.ContainsFunc(bodyOf(s), isWarning) {
			warns[headingOf(s)] = true
		}
	}
	var passages []Passage
	var last *changelog.Section // The heading of the last passage.
	for _, s := range o.Sections {
		outsideReleases := s.Release == nil && len(o.Releases) > 0
		if s.Holds() != dialect.Changes || outsideReleases {
			continue
		}
		if !warns[headingOf(s)] && !isAboutUpgrading(s) && !isUrgent(s) {
			continue
		}
		blocks := proseOf(o, s)
		if len(blocks) == 0 {
			continue
		}
		if head := headingOf(s); head != last {
			passages, last = append(passages, newPassage(o, head)), head
		}
		p := &passages[len(passages)-1]
		p.Blocks = append(p.Blocks, blocks...)
	}
	for i := range passages {
		passages[i].Text = join(o, passages[i].Blocks, unclosed)
	}
	return passages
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

func newPassage(o *changelog.Changelog, head *changelog.Section) Passage {
	p := Passage{Context: head.Context()}
	if head.Release != nil {
		p.Product = head.Release.Component
	}
	isFileTitle := head.Level == 1 && head.Blocks[0] == o.Blocks[0]
	if head.Role == dialect.Changes && !isFileTitle {
		p.Title = strings.Join(strings.Fields(head.Title), " ")
		if head.Opener == changelog.HeadingOpener && head.Title != "" {
			p.Title = markup.Inline(o.Title(head.Blocks[0]), o.Definitions)
		}
	}
	return p
}

// isAboutUpgrading reports whether a section's heading, or one above it, addresses those who upgrade.
func isAboutUpgrading(s *changelog.Section) bool {
	for above := s; above != nil; above = above.Parent {
		if hasTitle(above) && upgradeTitle().MatchString(above.Title) {
			return true
		}
	}
	return false
}

func isUrgent(s *changelog.Section) bool {
	context := headingOf(s).Context()
	return context.Urgent || context.Kind.Urgency() >= dialect.Deprecated.Urgency()
}

// bodyOf returns the blocks of a section without its title.
func bodyOf(s *changelog.Section) []block.Block {
	if s.Opener == changelog.NoOpener || opensWithProse(s) {
		return s.Blocks
	}
	return s.Blocks[1:]
}

// proseOf returns those of a section's blocks that are no notes, or belong to prose.
func proseOf(o *changelog.Changelog, s *changelog.Section) []block.Block {
	// A bullet under "Upgrading" is advice. As a note it would have no kind, and come last.
	takesBullets := isAboutUpgrading(s) && headingOf(s).Context().Kind == ""
	var chosen []block.Block
	for blocks := bodyOf(s); len(blocks) > 0; {
		length := 1
		if isProse(o, blocks) || takesBullets && blocks[0].Kind == block.Item {
			length = pieceLength(o, blocks)
			chosen = append(chosen, blocks[:length]...)
		}
		blocks = blocks[length:]
	}
	return slices.DeleteFunc(chosen, func(b block.Block) bool { return isInvisible(o, b) })
}

// pieceLength returns how many blocks move with the first: a table has its rows, and a paragraph
// takes the code and numbered steps after it, and the list that it introduces with a colon.
func pieceLength(o *changelog.Changelog, blocks []block.Block) int {
	introduces := strings.HasSuffix(strings.TrimRight(o.Text[blocks[0].Body:blocks[0].End], "*_ \t"), ":")
	for i, b := range blocks[1:] {
		switch {
		case b.Kind == block.Verbatim, b.Kind == block.Row:
		case b.Kind == block.Item && (introduces || isNumbered(o, b)):
		default:
			return i + 1
		}
	}
	return len(blocks)
}

// isProse reports whether the first of the blocks opens a piece. A table of commits holds notes instead.
func isProse(o *changelog.Changelog, blocks []block.Block) bool {
	b := blocks[0]
	switch b.Kind {
	case block.Paragraph:
		return !dialect.SaysNothing(o.Title(b)) && !isInvisible(o, b) && !fullChangelog().MatchString(o.Title(b))
	case block.Verbatim:
		return !isInvisible(o, b)
	case block.TableHead:
		return len(blocks) > 1 && blocks[1].Kind == block.Row && !o.ReadEntry(new(cite.Entry), blocks[1])
	default:
		return false
	}
}

// fullChangelog is the line with which GitHub closes a release, below whatever section came last.
var fullChangelog = lazy.Pattern(`(?i)^\W*(?:full changelog|commits|compare)\W[^\n]*$`)

func isNumbered(o *changelog.Changelog, b block.Block) bool {
	return len(markup.Bullet(strings.TrimLeft(o.Text[b.Start:b.End], " \t"))) > 1
}

func isInvisible(o *changelog.Changelog, b block.Block) bool {
	text := source.Trim(o.Text[b.Start:b.End])
	isComment := b.Kind == block.Verbatim && strings.HasPrefix(text, "<!--") && strings.HasSuffix(text, "-->")
	return isComment || anchor().MatchString(text)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", source.BOM, "")

// join writes blocks so that they can stand in another file. What opens
// a fence or a comment and never closes it is escaped, or it would swallow the list below.
func join(o *changelog.Changelog, blocks []block.Block, unclosed map[int]bool) string {
	var out strings.Builder
	for i, b := range blocks {
		switch {
		case i == 0:
		case b.Line == blocks[i-1].EndLine+1:
			out.WriteString("\n")
		default:
			out.WriteString("\n\n")
		}
		lines := strings.Split(lineEnds.Replace(source.TrimEnd(o.Text[b.Start:b.End])), "\n")
		for n, line := range lines {
			if unclosed[b.Line+n] {
				lines[n] = `\` + strings.TrimLeft(line, " \t")
			}
		}
		text := strings.Join(lines, "\n")
		if b.Kind != block.Verbatim {
			text = markup.Inline(text, o.Definitions)
		}
		out.WriteString(text)
	}
	return out.String()
}
