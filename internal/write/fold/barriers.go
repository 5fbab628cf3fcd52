package fold

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// Barriers are the blocks that no release is merged across: git conflicts, and walls that may be releases.
type Barriers []int

// FindBarriers counts only the walls that have a version or a date. A roll-up moves any other with its notes.
func FindBarriers(doc *rewrite.Document) Barriers { return findBarriers(doc, false) }

// findBarriers can count every wall, and then also a fence that is
// never closed, which hides all that it is moved above.
func findBarriers(doc *rewrite.Document, anyWall bool) Barriers {
	var found Barriers
	inConflict, seenParts := false, map[int]bool{0: true}
	for i, b := range doc.Blocks {
		s := doc.SectionOf(i)
		if b.Kind == block.Conflict {
			inConflict = doc.Source(i)[0] != '>'
		}
		opensPart := s.Parent != nil && !seenParts[s.Part]
		seenParts[s.Part] = true
		switch {
		case inConflict, b.Kind == block.Conflict:
		case anyWall && isUnclosedFence(doc, i):
		case opensPart && mayBeRelease(doc, i, anyWall):
		default:
			continue
		}
		found = append(found, i)
	}
	return found
}

// mayBeRelease judges the wall behind which block i is the first.
func mayBeRelease(doc *rewrite.Document, i int, anyWall bool) bool {
	s := doc.SectionOf(i)
	switch s.Opener {
	case changelog.NoOpener: // The wall is the item above. One that cites a commit only tells of a release.
		n, isNote := doc.NoteAt(i - 1)
		mayBeTitle := i > 0 && (!isNote || len(doc.Notes[n].Refs) == 0)
		return anyWall || mayBeTitle && looksLikeRelease(doc.Body(i-1))
	case changelog.HeadingOpener: // A deeper heading, such as "Support for Python 3.9 ends", moves with all that it holds.
		return s.Release != nil && s.Level <= int(s.Release.Heading.Level) && dialect.MentionsRelease(s.Title)
	case changelog.WallOpener:
		return anyWall || looksLikeRelease(doc.Body(i))
	default:
		return looksLikeRelease(s.Title)
	}
}

// looksLikeRelease tells "Desktop 2.1 beta, March 3, 2031" from "These kinds of workload come with 2.1:".
func looksLikeRelease(text string) bool {
	const mostPlainWords = 1
	words := slices.DeleteFunc(strings.Fields(text), func(word string) bool { return word[0] < 'a' || word[0] > 'z' })
	return len(words) <= mostPlainWords && dialect.MentionsRelease(text) && !refersTo().MatchString(text)
}

var refersTo = lazy.Pattern(`(?i)\b(?:from|since|to)\b`)

// FirstIn returns the first barrier from one block up to and including another, or changelog.None.
func (b Barriers) FirstIn(first, last int) int {
	at, _ := slices.BinarySearch(b, first)
	if at == len(b) || b[at] > last {
		return changelog.None
	}
	return b[at]
}

// MayGoOn reports whether the heading after a release's last block may still be part of it, though it
// stands at the level of the releases. Without the release's heading, it would fall to the release above.
// Only a closing part of the file, below a release that has content of its own, is surely not.
func MayGoOn(doc *rewrite.Document, last int) bool {
	if last+1 == len(doc.Blocks) || doc.ReleaseOf(last+1) != changelog.None {
		return false
	}
	heading, next := doc.Blocks[doc.ReleaseOf(last)], doc.Blocks[last+1]
	if next.Kind != block.Heading || next.Level != heading.Level {
		return false
	}
	if dialect.ReadTitle(doc.Title(next)).NamesChangelog() { // It is the title of an older half of the file.
		return false
	}
	isLastRelease := doc.Releases[len(doc.Releases)-1] == doc.SectionOf(last).Release
	return !isLastRelease || doc.ReleaseOf(last) == last
}

// ReleaseEnds returns the last block of each release.
func ReleaseEnds(doc *rewrite.Document) map[*changelog.Release]int {
	ends := map[*changelog.Release]int{}
	for _, s := range doc.Sections {
		ends[s.Release] = doc.FirstBlock(s) + len(s.Blocks) - 1
	}
	return ends
}
