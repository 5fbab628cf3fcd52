package changelog

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
)

// longestTitle bounds the work on a heading, and the size of every note's context.
const longestTitle = 1000

// facts holds what is known of a block before the walk.
type facts struct {
	release         *candidate
	namesSeries     bool // It is the title of a series of releases.
	opensWithNumber bool // It is a bullet that opens with a version or a date.
	isEdgeOfBody    bool // It is the first item of a list in a commit's message, or the first after one.
	wallFollows     bool // It is an item after which the shape of its list calls for a wall.
	listFollows     bool // A list comes after it, before the next release.
}

// A builder cuts the blocks of an outline into sections.
type builder struct {
	*Changelog
	entry cite.Entry

	// Files repeat a few titles many times, so each is read once.
	titles map[string]*title

	// These are known before the walk. The keys and indexes are those of blocks.
	facts   []facts
	groups  []group         // In order. The walk takes each off as it reaches it.
	details map[int]details // By the opening block.
	// datedProducts holds the products that have a dated release somewhere in the file.
	datedProducts map[string]bool

	root *Section // The one that host descends from.
	// host is the innermost section that is still open.
	host *Section
	// filling is the section that the last of the Sections is, or goes on in. Where it is not
	// the host, or the part has changed, the next plain block opens a section that goes on in the host.
	filling *Section
	// sharesLevel is set once a section of this release has stood at the level of its heading.
	sharesLevel bool
	// afterList is set once a list has stood in this release. Were it the last heading that
	// counted, a merge that empties a list would take a wall away, and a second run would merge more.
	afterList bool
	// unknownTitles holds the unknown headings above every release.
	unknownTitles map[string]bool
	fileTitle     *Section
	part          int // That of the sections to come.
	lastPart      int // The highest so far.
	openBlocks    []openDetails
}

func newBuilder(log *Changelog) *builder {
	return &builder{
		Changelog:     log,
		titles:        map[string]*title{},
		unknownTitles: map[string]bool{},
		datedProducts: map[string]bool{},
		details:       map[int]details{},
	}
}

func (b *builder) build() {
	b.takeGroupsApart()
	b.facts = make([]facts, len(b.Blocks))
	b.pairDetails()
	b.findReleases()
	b.markDetailsAroundReleases()
	b.findLists()
	b.findCommitBodies()
	b.findRecords()
	b.findShallowSubBullets()

	b.open(0, &Section{})
	b.walk(0, len(b.Blocks))
	end := len(b.Blocks)
	for _, s := range slices.Backward(b.Sections) {
		s.Blocks, end = b.Blocks[s.first:end:end], s.first
	}
	b.nameProducts()
	b.keyProducts()
	b.findNumberedPrereleases()
	b.findBareStages()
	b.separateRepeats()
	b.markGeneratedLists()
}

// walk reads the blocks from one index up to another.
func (b *builder) walk(from, to int) {
	for i := from; i < to; i++ {
		g, isGroup := b.takeGroup(i)
		if isGroup && !b.isRelease(i) {
			b.walkGroup(i, g)
			i = g.end - 1
			continue
		}
		sections := len(b.Sections)
		b.readBlock(i)
		if len(b.Sections) == sections {
			b.addPlain(i)
		}
		if b.HidesRelease(i) {
			b.newPart()
		}
	}
}

func (b *builder) isRelease(i int) bool {
	return b.facts[i].release != nil
}

func (b *builder) walkGroup(head int, g group) {
	parent := b.host
	b.open(head, &Section{Section: g.label, Parent: parent, Level: BulletLevel, Opener: BulletOpener})
	b.walk(head+1, g.end)
	b.host = parent
}

// readBlock opens a section if block i calls for one.
func (b *builder) readBlock(i int) {
	kind := b.Blocks[i].Kind
	if b.isRelease(i) && kind != block.DetailsStart {
		b.readRelease(*b.facts[i].release)
		return
	}
	switch kind {
	case block.Heading:
		b.readHeading(i)
	case block.Paragraph:
		b.readParagraph(i)
	case block.DetailsStart:
		b.readDetailsStart(i)
	case block.DetailsEnd:
		b.readDetailsEnd(i)
	case block.Rule, block.Verbatim:
		if b.isWall(i) {
			b.openWall(i)
		}
	default:
	}
}

// addPlain adds a block that opens no section to the host.
func (b *builder) addPlain(i int) {
	if b.facts[i].isEdgeOfBody {
		b.newPart()
	}
	if b.filling != b.host || b.part != b.Sections[len(b.Sections)-1].Part {
		host := b.host
		b.open(i, &Section{Parent: host, Level: IntroLevel})
		b.host, b.filling = host, host
	}
	if isEntry(b.Blocks[i]) {
		b.afterList = true
	}
	if b.facts[i].wallFollows || b.endsInWall(i) {
		b.newPart()
	}
}

// open starts a section at block i.
func (b *builder) open(i int, s *Section) {
	if s.Parent == nil {
		b.root, b.sharesLevel = s, false
		b.afterList = b.afterList && s.Release == nil
	} else {
		s.Release = s.Parent.Release
	}
	s.first, s.Part = i, b.part
	s.Keep = s.Opener != NoOpener && b.MarksKeep(i)
	b.Sections = append(b.Sections, s)
	b.host, b.filling = s, s
}

// above returns the closest open section of a higher level. A release is above all its
// sections, even those whose heading outranks its own, and so is a <details> block.
func (b *builder) above(level int) *Section {
	parent := b.host
	for parent.Parent != nil && parent.Opener != DetailsOpener && parent.Level >= level {
		parent = parent.Parent
	}
	return parent
}

// A title is a heading as it was read.
type title struct {
	dialect.Title
	release dialect.Release
	form    dialect.Form
	section *dialect.Section // Nil until it is asked for, which for most releases is never.
}

func (b *builder) title(text string) *title {
	t := b.titles[text]
	if t == nil {
		t = &title{Title: dialect.ReadTitle(text)}
		t.release, t.form = t.PossibleRelease()
		b.titles[text] = t
	}
	return t
}

// section returns what a title says that names no release.
func (b *builder) section(text string) dialect.Section {
	t := b.title(text)
	if t.section == nil {
		section := t.Section()
		t.section = &section
	}
	return *t.section
}

// shortTitle returns the title of block i, cut to longestTitle.
func (b *builder) shortTitle(i int) string {
	title := b.Title(b.Blocks[i])
	return title[:min(len(title), longestTitle)]
}

// readHeading opens the section of a heading that names no release.
func (b *builder) readHeading(i int) {
	title := b.shortTitle(i)
	if b.readDate(i, title) {
		return
	}
	s := &Section{Section: b.section(title), Level: int(b.Blocks[i].Level), Opener: HeadingOpener}
	s.Parent = b.above(s.Level)
	switch {
	case b.facts[i].namesSeries:
		b.readSeriesTitle(s)
	case s.Level == 1 && len(b.Sections) == 1:
		b.readFileTitle(i, s)
	case b.endsRelease(s), b.titlesNextReleases(i, s):
		s.Parent = nil
		s.Component = s.Component && !b.repeatsFileTitle(s)
		b.newPart()
	case b.isHeadingWall(s):
		b.newPart()
	}
	atRootLevel := s.Parent == b.root && s.Level <= b.root.Level
	if atRootLevel && b.root.Release == nil {
		s.Parent = nil // It follows a heading that ended a release, and is not below it.
	}
	b.open(i, s)
	b.sharesLevel = b.sharesLevel || atRootLevel
}

// readFileTitle reads the heading that opens the file. It names no component. If it is unknown
// and other headings share its level, it may be the first of a row of releases.
func (b *builder) readFileTitle(i int, s *Section) {
	for _, later := range b.Blocks[i+1:] {
		if s.Component && later.Kind == block.Heading && int(later.Level) == s.Level {
			b.newPart()
			break
		}
	}
	s.Component, b.fileTitle = false, s
	b.Package = dialect.ReadTitle(s.Title).Package()
}

// readSeriesTitle ends the release above a heading such as "v2.3 Changelog".
func (b *builder) readSeriesTitle(s *Section) {
	s.Component = false
	if b.root.Release != nil {
		s.Parent = nil
		b.newPart()
	}
}

func (b *builder) repeatsFileTitle(s *Section) bool {
	if b.fileTitle == nil || b.fileTitle.Kind != "" {
		return false
	}
	return s.Level == b.fileTitle.Level && s.Title == b.fileTitle.Title
}

// endsRelease reports whether a heading stands at the level of the release above it, and is none of its sections.
func (b *builder) endsRelease(s *Section) bool {
	if b.root.Release == nil || s.Parent != b.root || s.Level > b.root.Level {
		return false
	}
	if b.repeatsFileTitle(s) {
		return true
	}
	return s.IsUnknown() && b.root.Opener == HeadingOpener && !b.sharesLevel
}

// titlesNextReleases finds a "# History" between two "##" releases. A heading with text
// below it may be a section that outranks its release, and stays in that release.
func (b *builder) titlesNextReleases(i int, s *Section) bool {
	outranksRelease := b.root.Release != nil && s.Parent == b.root && s.Level < b.root.Level
	releaseIsNext := i+1 < len(b.Blocks) && b.isRelease(i+1)
	return outranksRelease && releaseIsNext && s.Kind == ""
}

// readDate takes a line right below a release's heading as its date.
func (b *builder) readDate(i int, line string) bool {
	r := b.root.Release
	if r == nil || r.Date != "" || i != b.root.first+1 {
		return false
	}
	r.Date = dialect.ReadDateLine(line)
	return r.Date != ""
}

// readParagraph opens a section where a paragraph introduces a list or is a wall.
// It closes the section of an intro where prose goes on after the list.
func (b *builder) readParagraph(i int) {
	text := b.Title(b.Blocks[i])
	if b.readDate(i, text) {
		return
	}
	listIsNext := i+1 < len(b.Blocks) && b.Blocks[i+1].Kind == block.Item
	switch {
	case listIsNext && (introduces(text) || b.isBareLabel(text)):
		if b.isWall(i) {
			b.newPart()
		}
		b.openLabel(i, text)
	case b.isWall(i):
		b.openWall(i)
	case b.host.Opener == IntroOpener:
		b.host = b.host.Parent
	}
}

// introduces reports whether a paragraph has the form of a label or an intro.
func introduces(text string) bool {
	const longestCapitals = 30
	inCapitals := len(text) < longestCapitals && text == strings.ToUpper(text) && text != strings.ToLower(text)
	return inCapitals || isEmphasised(text) || strings.HasSuffix(text, ":")
}

// isBareLabel reports whether a paragraph only names a kind, as "Bug fixes" does.
func (b *builder) isBareLabel(text string) bool {
	const longestLabel = 40
	return len(text) <= longestLabel && !strings.ContainsAny(text, ".!\n") && b.section(text).NamesKind()
}

// isEmphasised reports whether a paragraph is short, and bold or italic as a whole.
func isEmphasised(text string) bool {
	const longestLabel = 80
	text = strings.TrimSuffix(text, ":")
	if text == "" || len(text) >= longestLabel {
		return false
	}
	return (text[0] == '*' || text[0] == '_') && text[len(text)-1] == text[0]
}

// followsLabelledList reports whether a title stands right below the list of a plain label, as "Community:"
// may below that of "Bug fixes:". It is then the next label, and no part of that one.
func (b *builder) followsLabelledList(i int, text string) bool {
	const mostSpaces = 3
	if b.host.Opener != LabelOpener || b.host.Parent == nil || b.Blocks[i-1].Kind != block.Item {
		return false
	}
	isTitle := strings.Count(text, " ") <= mostSpaces && dialect.ReadSubject("", strings.TrimSuffix(text, ":")).IsPhrase()
	return isTitle && !isEmphasised(b.Title(b.Blocks[b.host.first]))
}

// openLabel opens the section of a paragraph that introduces a list. Only its last sentence is the title.
func (b *builder) openLabel(i int, text string) {
	styled, isWhole := isEmphasised(text), !strings.Contains(text, ". ")
	if stop := strings.LastIndex(text, ". "); stop >= 0 {
		text = text[stop+len(". "):]
	}
	title := strings.ToValidUTF8(text[max(0, len(text)-longestTitle):], "")
	s := &Section{Section: b.section(title), Level: IntroLevel, Opener: IntroOpener}
	if !s.Component || (styled || isWhole && b.followsLabelledList(i, text)) && !strings.Contains(text, "\n") {
		s.Level, s.Opener = LabelLevel, LabelOpener
	}
	s.Parent = b.above(s.Level)
	b.open(i, s)
}
