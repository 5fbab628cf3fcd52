package changelog

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/version"
)

// A candidate is a block that may open a release.
type candidate struct {
	dialect.Release
	form  dialect.Form
	index int
	kind  block.Kind
	level int
}

// A pattern is what the titles of one row of releases have in common.
type pattern struct {
	kind    block.Kind
	level   int
	product string
}

func (c candidate) pattern() pattern { return pattern{c.kind, c.level, c.Product} }

// findReleases marks the blocks that name a release. A heading with a version is a release wherever
// it stands. Any other shape must be borne out by the file, and one that is not will be a wall.
func (b *builder) findReleases() {
	candidates := b.findCandidates()
	peers := map[pattern]int{}
	for _, c := range candidates {
		peers[c.pattern()]++
		if c.Date != "" {
			b.datedProducts[c.Product] = true
		}
	}
	var last *candidate
	for i, c := range candidates {
		var next *candidate
		if i+1 < len(candidates) {
			next = &candidates[i+1]
		}
		hasPeer := peers[c.pattern()] > 1
		if !b.isBorneOut(c, last, next, hasPeer) {
			continue
		}
		if next != nil && b.namesSeries(c, *next) {
			b.facts[c.index].namesSeries = true
			continue
		}
		last = &candidates[i]
		b.facts[c.index].release = last
	}
}

func (b *builder) findCandidates() []candidate {
	var candidates []candidate
	for i := range b.Blocks {
		c := candidate{index: i, kind: b.Blocks[i].Kind}
		switch c.kind {
		case block.Heading:
			c.level = int(b.Blocks[i].Level)
			c.Release, c.form = b.readReleaseTitle(i)
		case block.DetailsStart:
			c.level = IntroLevel
			c.Release, c.form = b.readReleaseTitle(i)
		case block.Paragraph:
			c.level = LabelLevel
			c.Release, c.form = b.readReleaseLine(i)
		case block.Item:
			c.level = BulletLevel
			b.facts[i].opensWithNumber = dialect.OpensWithNumber(b.Text[b.Blocks[i].Body:b.Blocks[i].End])
			c.Release, c.form = b.readReleaseLine(i)
		default:
		}
		if c.form != dialect.NoRelease {
			candidates = append(candidates, c)
		}
	}
	return candidates
}

func (b *builder) readReleaseTitle(i int) (dialect.Release, dialect.Form) {
	t := b.title(b.shortTitle(i))
	return t.release, t.form
}

// readReleaseLine reads a paragraph or a bullet of one line.
func (b *builder) readReleaseLine(i int) (dialect.Release, dialect.Form) {
	line := b.Blocks[i]
	if line.Line != line.EndLine {
		return dialect.Release{}, dialect.NoRelease
	}
	if line.Kind == block.Item && !b.facts[i].opensWithNumber {
		return dialect.Release{}, dialect.NoRelease
	}
	release, ok := dialect.ReadReleaseLine(b.Title(line))
	if !ok {
		return dialect.Release{}, dialect.NoRelease
	}
	return release, dialect.Versioned
}

// isBorneOut weighs a candidate against the last release above it and the next candidate. Either may be nil.
func (b *builder) isBorneOut(c candidate, last, next *candidate, hasPeer bool) bool {
	dated := c.Date != ""
	belowHeading := last != nil && last.kind == block.Heading
	switch {
	case c.kind == block.Heading:
		return c.form == dialect.Versioned || b.isHeadingBorneOut(c, last, next, hasPeer)
	case belowHeading:
		// The older part of a file may have been kept in plain text.
		isPlainRow := c.kind == block.Paragraph && hasPeer
		return isPlainRow && dated && c.Product == ""
	case c.kind == block.Item:
		return (dated || hasPeer) && b.bulletHeadsNotes(c, last, next)
	case c.kind == block.DetailsStart:
		pair, closed := b.details[c.index]
		holdsHeading := next != nil && next.kind == block.Heading && next.index < pair.end
		return c.form == dialect.Versioned && closed && !holdsHeading
	case c.Version == version.Unreleased:
		return next != nil
	}
	return dated || hasPeer && c.Product == ""
}

// isHeadingBorneOut weighs a heading without a dotted version.
func (b *builder) isHeadingBorneOut(c candidate, last, next *candidate, hasPeer bool) bool {
	if last != nil {
		isItsDate := c.index == last.index+1 && last.Date == "" && c.Version == c.Date
		goesOnRow := c.form == last.form && c.Product == last.Product // The level may drift within a file.
		if isItsDate || c.level > last.level && !goesOnRow {
			return false
		}
	}
	switch c.form {
	case dialect.Serial:
		return hasPeer
	case dialect.Series:
		if next == nil {
			return b.hasNotesBetween(c.index, len(b.Blocks))
		}
		return next.level <= c.level && b.hasNotesBetween(c.index, next.index)
	case dialect.Branch:
		return last == nil && next != nil && next.form != dialect.Branch
	default:
		return true
	}
}

// bulletHeadsNotes tells a release from a line in a list of versions: notes follow it, or it goes on a row of releases.
func (b *builder) bulletHeadsNotes(c candidate, last, next *candidate) bool {
	if last != nil && last.kind == block.Item && c.Date != "" {
		return true
	}
	below := c.index + 1
	if below == len(b.Blocks) || b.Blocks[below].Kind != block.Item {
		return false
	}
	if next != nil && next.index == below {
		return false
	}
	return c.Date != "" || b.Blocks[below].Column > b.Blocks[c.index].Column
}

// namesSeries reports whether a heading such as "v2.3 Changelog" or "2024" is the title of the releases below it.
func (b *builder) namesSeries(c, next candidate) bool {
	if c.kind != block.Heading || next.kind != block.Heading || c.Version == version.Unreleased {
		return false
	}
	inSeries := strings.HasPrefix(next.Version, c.Version+".")
	title := b.title(b.shortTitle(c.index))
	switch {
	case next.level > c.level && c.form != dialect.Versioned:
		holdsPackages := c.Date != "" && next.Product != ""
		inSeries = !holdsPackages && (next.form == dialect.Versioned || next.Date != "")
	case c.Date != "", next.level <= c.level && !title.NamesChangelog():
		return false
	case next.Version == version.Unreleased && c.index == 0:
		inSeries = strings.Count(c.Version, ".") == 1
	}
	dateFollows := inSeries && dialect.ReadDateLine(b.Title(b.Blocks[c.index+1])) != ""
	return inSeries && !dateFollows && !b.hasNotesBetween(c.index, next.index)
}

func (b *builder) hasNotesBetween(from, to int) bool {
	return slices.ContainsFunc(b.Blocks[from:to], b.isNote)
}

func (b *builder) isNote(item block.Block) bool { return b.readNote(&b.entry, item) }

// readRelease opens the release that a candidate names, or a section if it stands inside another.
func (b *builder) readRelease(c candidate) {
	if !b.opensRelease(c) {
		b.openInnerRelease(c)
		return
	}
	r := &Release{Release: c.Release, Heading: b.Blocks[c.index], Block: c.index}
	r.Number, _ = version.Parse(r.Version)
	r.Final = r.Number.Final()
	b.Releases, b.part = append(b.Releases, r), 0
	if r.Product == "" {
		r.Product = b.summaryProduct()
	}
	b.open(c.index, &Section{Release: r, Level: c.level, Opener: openerOf[c.kind]})
}

var openerOf = map[block.Kind]Opener{
	block.Heading:      HeadingOpener,
	block.Paragraph:    LabelOpener,
	block.Item:         BulletOpener,
	block.DetailsStart: DetailsOpener,
}

// opensRelease rules out a heading inside a release that repeats its version,
// names another product's, or points to notes kept elsewhere.
func (b *builder) opensRelease(c candidate) bool {
	current := b.root.Release
	if current == nil || c.kind == block.DetailsStart {
		return true
	}
	above := b.above(c.level)
	if above.Role == dialect.Contents && above.Parent != nil {
		return false
	}
	if c.level <= b.root.Level {
		return true
	}
	hasReleases := c.Product == "" || c.Product == current.Product || b.datedProducts[c.Product]
	return c.Version != current.Version && hasReleases
}

// openInnerRelease opens a section for a title such as "ferry-ui 2.0.0" inside a release. It is a
// component, unless it only repeats the release's own name.
func (b *builder) openInnerRelease(c candidate) {
	current := b.root.Release
	otherProduct := c.Product != "" && !SameProduct(c.Product, current.Product) && !SameProduct(c.Product, b.Package)
	section := dialect.Section{Title: c.Version, Component: otherProduct || c.Version != current.Version}
	if otherProduct {
		section.Title = c.Product + " " + c.Version
	}
	b.open(c.index, &Section{Section: section, Parent: b.above(c.level), Level: c.level, Opener: openerOf[c.kind]})
}

// findNumberedPrereleases takes 2.0.0-1 for a pre-release where it is dated before 2.0.0. A later one is a rebuild.
func (b *builder) findNumberedPrereleases() {
	type identity struct {
		product string
		number  version.Version
	}
	isNumbered := func(r *Release) bool {
		_, ok := r.Number.Numbered()
		return ok && r.Date != ""
	}
	if !slices.ContainsFunc(b.Releases, isNumbered) {
		return
	}
	dates := map[identity]string{}
	for _, r := range b.Releases {
		dates[identity{r.ProductKey, r.Number}] = r.Date
	}
	for _, r := range b.Releases {
		if final, _ := r.Number.Numbered(); isNumbered(r) && r.Date < dates[identity{r.ProductKey, final}] {
			r.Final = final
		}
	}
}
