package outline

import (
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/source"
)

// The levels of paragraphs that serve as headings.
const (
	LabelLevel = 7 // "BUG FIXES:"
	IntroLevel = 8 // "These flags are gone:"
)

type builder struct {
	*Outline
	current *Section
	titles  map[string]dialect.Section // Files repeat a few titles many times.
}

// Read returns the outline of a text.
func Read(text string) *Outline {
	o := &Outline{Document: block.Scan(text), Text: text, children: map[int][]block.Block{}}
	if line := o.restructuredLine(); line > 0 {
		o.Blocks, o.Problems = nil, []block.Problem{{Line: line, Code: "unsupported", Message: "this is reStructuredText, which is left as it is"}}
	}
	b := builder{Outline: o, titles: make(map[string]dialect.Section, min(24, len(o.Blocks)/2))}
	b.open(0, &Section{})
	for i := range b.Blocks {
		if kind := b.Blocks[i].Kind; kind == block.Heading {
			b.readHeading(i)
		} else if kind == block.Paragraph {
			b.readParagraph(i)
		}
	}
	b.current.Blocks = b.Blocks[b.current.first:]
	b.dropSoleProduct()
	return o
}

// open starts a section at block i.
func (b *builder) open(i int, s *Section) {
	if b.current != nil {
		b.current.Blocks = b.Blocks[b.current.first:i]
	}
	b.current, s.first, b.Sections = s, i, append(b.Sections, s)
}

// openBelow starts a section below the closest one of a higher level. A release
// is above all its sections, even those whose heading outranks its own.
func (b *builder) openBelow(i, level int, section dialect.Section) {
	parent := b.above(level)
	b.open(i, &Section{Section: section, Release: parent.Release, Parent: parent, Level: level})
}

func (b *builder) above(level int) *Section {
	parent := b.current
	for parent.Parent != nil && parent.Level >= level {
		parent = parent.Parent
	}
	return parent
}

// Title returns the text of a heading, or of a paragraph that serves as one.
func (o *Outline) Title(b block.Block) string {
	if b.Kind != block.Heading {
		return source.Trim(o.Text[b.Body:b.End])
	}
	if b.Line < b.EndLine { // It is underlined.
		b.End, _ = source.LineEnd(o.Text, b.Body)
	}
	title := source.Trim(o.Text[b.Body:b.End])
	if open := strings.TrimRight(title, "#"); strings.HasSuffix(open, " ") {
		return source.TrimEnd(open)
	}
	return title
}

func (b *builder) readHeading(i int) {
	text, level := b.Title(b.Blocks[i]), int(b.Blocks[i].Level)
	text = text[:min(len(text), longestTitle)]
	section, seen := b.titles[text]
	if !seen {
		title := dialect.ReadTitle(text)
		if release, ok := title.Release(); ok {
			b.readRelease(i, level, release)
			return
		}
		section = title.Section()
		b.titles[text] = section
	}
	if level == 1 && len(b.Sections) == 1 { // The file's own title.
		section.Component = false
	}
	if !b.readDate(i, text) {
		b.openBelow(i, level, section)
	}
}

func (b *builder) readRelease(i, level int, release dialect.Release) {
	if !b.opensRelease(release, level) {
		b.openBelow(i, level, dialect.Section{Title: release.Version, Component: release.Version != b.current.Release.Version})
		return
	}
	r := &Release{release, b.Blocks[i]}
	b.Releases = append(b.Releases, r)
	b.open(i, &Section{Release: r, Level: level})
}

// longestTitle bounds the work on a heading, and the size of every note's context.
const longestTitle = 1000

func (b *builder) section(title string) dialect.Section {
	section, ok := b.titles[title]
	if !ok {
		section = dialect.ReadSection(title)
		b.titles[title] = section
	}
	return section
}

// opensRelease rules out a heading inside a release that repeats its version,
// names another product's, or points to notes kept elsewhere.
func (b *builder) opensRelease(release dialect.Release, level int) bool {
	current := b.current.Release
	if current == nil {
		return true
	}
	if above := b.above(level); above.Role == dialect.Contents && above.Parent != nil {
		return false
	}
	return level <= int(current.Heading.Level) ||
		release.Version != current.Version && (release.Product == "" || release.Product == current.Product || release.Date != "")
}

// readDate takes a line right below a release's heading as its date.
func (b *builder) readDate(i int, line string) bool {
	if r := b.current.Release; r != nil && b.current.Parent == nil && i == b.current.first+1 && r.Date == "" {
		r.Date = dialect.ReadDateLine(line)
		return r.Date != ""
	}
	return false
}

// readParagraph opens a section where a paragraph introduces a list, and
// closes it where prose goes on after that list.
func (b *builder) readParagraph(i int) {
	title := b.Title(b.Blocks[i])
	if b.readDate(i, title) {
		return
	}
	styled := len(title) < 80 && strings.IndexByte("*_", title[0]) >= 0 && strings.HasSuffix(strings.TrimSuffix(title, ":"), title[:1])
	introduces := styled || strings.HasSuffix(title, ":") || len(title) < 30 && title == strings.ToUpper(title)
	if !introduces || i+1 == len(b.Blocks) || b.Blocks[i+1].Kind != block.Item {
		if b.current.Level == IntroLevel {
			b.openBelow(i, IntroLevel, dialect.Section{})
		}
		return
	}
	if n := strings.LastIndex(title, ". "); n >= 0 {
		title = title[n+2:]
	}
	section, level := b.section(strings.ToValidUTF8(title[max(0, len(title)-longestTitle):], "")), IntroLevel
	if styled && !strings.Contains(title, "\n") || !section.Component {
		level = LabelLevel
	}
	if section.Component && b.current.Level == LabelLevel && b.current.Kind != "" && b.current.first == i-1 {
		level = IntroLevel
	}
	b.openBelow(i, level, section)
}

// dropSoleProduct keeps product names only where they tell releases of one version apart.
func (b *builder) dropSoleProduct() {
	products := map[string]string{}
	shared := slices.ContainsFunc(b.Releases, func(r *Release) bool {
		product, seen := products[r.Version]
		products[r.Version] = r.Product
		return seen && product != r.Product && product != "" && r.Product != ""
	})
	for _, r := range b.Releases {
		if !shared {
			r.Product = ""
		}
	}
}

var restructured = regexp.MustCompile("^\\.\\. (?:_|[\\w:-]+::)|:[a-z]+:`[^`]|>`_")

// restructuredLine returns the first line that shows the text to be
// reStructuredText, or 0. That has directives or roles, and no "#" headings.
func (o *Outline) restructuredLine() int {
	if slices.ContainsFunc(o.Blocks, func(h block.Block) bool { return h.Kind == block.Heading && h.Line == h.EndLine }) {
		return 0
	}
	for _, x := range o.Blocks {
		s := o.Text[x.Body:x.End]
		if x.Kind != block.Verbatim && (strings.HasPrefix(s, ".. ") || strings.Contains(s, ":`") || strings.Contains(s, "`_")) && restructured.MatchString(s) {
			return x.Line
		}
	}
	return 0
}
