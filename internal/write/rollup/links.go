package rollup

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// An identity is what makes a heading and a definition name one release.
type identity struct{ product, version string }

// links knows the definitions that give release headings their links, such as "[1.4.0]: https://…".
type links struct {
	definitions map[identity][]int
	// cited holds the releases whose definition something other than their heading uses.
	cited map[identity]bool
	// ofUnreleased holds the blocks whose compare link counts the changes that no release has yet.
	ofUnreleased []int
}

// mostUnreleased bounds those links. A file has one for each product.
const mostUnreleased = 64

var branches = lazy.Words("HEAD main master develop trunk")

func countsUnreleased(doc *rewrite.Document, i int) bool {
	release := doc.SectionOf(i).Release
	switch {
	case dialect.CompareStart(doc.Source(i)) == "":
		return false
	case doc.Blocks[i].Kind == block.Definition:
		endsAtBranch := branches.Has(dialect.CompareEnd(doc.Source(i)))
		return endsAtBranch || strings.HasPrefix(strings.ToLower(doc.Body(i)), "[unreleased]")
	}
	isLink := doc.Blocks[i].Kind == block.Heading || doc.IsCompareLink(i)
	return isLink && (release == nil || release.Version == version.Unreleased)
}

var bracketed = lazy.Pattern(`\[([^\[\]]{1,100})\](\(?)`)

func newLinks(doc *rewrite.Document) *links {
	l := &links{definitions: map[identity][]int{}, cited: map[identity]bool{}}
	byLabel := map[string]identity{}
	for i, b := range doc.Blocks {
		mayLink := b.Kind != block.Item && strings.Contains(doc.Source(i), "://")
		if mayLink && len(l.ofUnreleased) < mostUnreleased && countsUnreleased(doc, i) {
			l.ofUnreleased = append(l.ofUnreleased, i)
		}
		if b.Kind != block.Definition {
			continue
		}
		match := bracketed().FindStringSubmatch(doc.Body(i))
		if match == nil {
			continue
		}
		if release, ok := dialect.ReadTitle(match[1]).Release(); ok {
			id := identityOf(release)
			l.definitions[id], byLabel[strings.ToLower(match[1])] = append(l.definitions[id], i), id
		}
	}
	for i, b := range doc.Blocks {
		if b.Kind == block.Definition || doc.ReleaseOf(i) == i || len(byLabel) == 0 {
			continue
		}
		for _, match := range bracketed().FindAllStringSubmatch(doc.Source(i), -1) {
			if id, ok := byLabel[strings.ToLower(match[1])]; ok && match[2] == "" {
				l.cited[id] = true
			}
		}
	}
	return l
}

func identityOf(r dialect.Release) identity {
	return identity{changelog.ProductKey(r.Product), r.Version}
}

// definitionsOf returns the definitions whose label names a release, with its product or without.
func (l *links) definitionsOf(r *changelog.Release) []int {
	own := l.definitions[identityOf(r.Release)]
	if len(own) > 0 {
		return own
	}
	return l.definitions[identity{version: r.Version}]
}

// take is definitionsOf, for a caller that edits them. No later call returns them.
func (l *links) take(r *changelog.Release) []int {
	found := l.definitionsOf(r)
	if len(l.definitions[identityOf(r.Release)]) > 0 {
		delete(l.definitions, identityOf(r.Release))
	} else {
		delete(l.definitions, identity{version: r.Version})
	}
	return found
}

func (l *links) isCited(r *changelog.Release) bool {
	return l.cited[identityOf(r.Release)] || l.cited[identity{version: r.Version}]
}
