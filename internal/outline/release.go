package outline

import (
	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/dialect"
)

// findReleases fills releaseAt.
func (b *builder) findReleases() {
	for i, heading := range b.Blocks {
		if heading.Kind != block.Heading {
			continue
		}
		if release, ok := dialect.ReadTitle(b.shortTitle(i)).Release(); ok {
			b.releaseAt[i] = release
		}
	}
}

// readRelease opens the release that block i names.
func (b *builder) readRelease(i int, release dialect.Release) {
	level := int(b.Blocks[i].Level)
	b.afterList = false
	if !b.opensRelease(release, level) {
		section := dialect.Section{Title: release.Version, Component: release.Version != b.root.Release.Version}
		b.open(i, &Section{Section: section, Parent: b.above(level), Level: level, Opener: HeadingOpener})
		return
	}
	r := &Release{Release: release, Heading: b.Blocks[i]}
	b.Releases, b.part = append(b.Releases, r), 0
	b.open(i, &Section{Release: r, Level: level, Opener: HeadingOpener})
}

// opensRelease rules out a heading inside a release that repeats its version,
// names another product's, or points to notes kept elsewhere.
func (b *builder) opensRelease(release dialect.Release, level int) bool {
	current := b.root.Release
	if current == nil {
		return true
	}
	if above := b.above(level); above.Role == dialect.Contents && above.Parent != nil {
		return false
	}
	if level <= b.root.Level {
		return true
	}
	sameProduct := release.Product == "" || release.Product == current.Product
	return release.Version != current.Version && (sameProduct || release.Date != "")
}
