package fold

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// MostSiblings bounds the sections, or the tags in a list, whose order is worked out. Real files
// have about a dozen. Beyond it, what is new goes to the end, and the cost stays linear.
const MostSiblings = 64

// A Precedence counts, for each two names, how often the first has stood above the second.
type Precedence map[[2]string]int

// Count adds the names of some siblings, in their order.
func (p Precedence) Count(names []string) {
	names = names[:min(len(names), MostSiblings)]
	for n, first := range names {
		for _, second := range names[n+1:] {
			p[[2]string{first, second}]++
		}
	}
}

// Favours returns 1 if a has mostly stood above b, -1 if below, and 0 if the counts do not tell.
func (p Precedence) Favours(a, b string) int {
	return cmp.Compare(p[[2]string{a, b}], p[[2]string{b, a}])
}

// BestPlace returns the index from lowest to highest at which to insert something, given how much it
// belongs above each of the things that are there. Of equally good places it takes the last.
func BestPlace(lowest, highest int, belongsAbove func(n int) int) int {
	if highest > MostSiblings {
		return highest
	}
	best, gain, bestGain := highest, 0, 0
	for n := highest - 1; n >= lowest; n-- {
		gain += belongsAbove(n)
		if gain > bestGain {
			best, bestGain = n, gain
		}
	}
	return best
}

// A UsualOrder is the order in which the releases of a file have their sections.
type UsualOrder struct {
	doc      *rewrite.Document
	sections Precedence
}

// ReadUsualOrder learns the order from all the releases of a file.
func ReadUsualOrder(doc *rewrite.Document) UsualOrder {
	siblings := map[*changelog.Section][]string{}
	for _, s := range doc.Sections {
		if s.Release != nil && s.Parent != nil && s.Opener != changelog.NoOpener {
			siblings[s.Parent] = append(siblings[s.Parent], meaningOf(doc, s))
		}
	}
	o := UsualOrder{doc: doc, sections: Precedence{}}
	for _, names := range siblings {
		o.sections.Count(names)
	}
	return o
}

// The weights of the reasons for one section to stand above another. Each outweighs any number of the next.
const (
	// Overriding is for a caller's own reason.
	Overriding = byHabit * (MostSiblings + 1)
	byHabit    = byKind * (MostSiblings + 1)
	byKind     = 1
)

// BelongsAbove is positive if the first section should stand above the second, and negative
// if below. The file's habit decides, or else the order in which most changelogs have their kinds.
func (o UsualOrder) BelongsAbove(first, second *Tree) int {
	a, b := first.Section, second.Section
	if habit := o.sections.Favours(meaningOf(o.doc, a), meaningOf(o.doc, b)); habit != 0 {
		return habit * byHabit
	}
	isFirstOrLast := func(s *changelog.Section) bool { return s.Kind == dialect.Breaking || isAppendix(s) }
	haveKinds := kindOf(a) != "" && kindOf(b) != ""
	if !haveKinds && !isFirstOrLast(a) && !isFirstOrLast(b) {
		return 0
	}
	return byKind * cmp.Compare(usualRank(a), usualRank(b))
}

func isAppendix(s *changelog.Section) bool {
	return s.Role == dialect.People || s.Role == dialect.Downloads
}

// usualRank is higher for a section that most changelogs put higher.
func usualRank(s *changelog.Section) int {
	if isAppendix(s) {
		return -1
	}
	return kindOf(s).Urgency()
}

// kindOf also ranks the sections of the changesets tool, which name a part of the version and no kind.
func kindOf(s *changelog.Section) dialect.Kind {
	switch strings.ToLower(s.Title) {
	case "minor changes":
		return dialect.Added
	case "patch changes":
		return dialect.Fixed
	}
	return s.Kind
}

// ListsOrdinaryChanges is false for breaking changes, highlights, known
// issues, security notices and prose. A file may well put those above all.
func (d *Tree) ListsOrdinaryChanges() bool {
	isSpecial := slices.Contains([]dialect.Kind{dialect.Breaking, dialect.KnownIssue, dialect.Security}, d.Kind)
	if isSpecial || d.Role != dialect.Changes || dialect.IsHighlights(d.Title) {
		return false
	}
	opensWithList := len(d.Pieces) > 0 && d.Pieces[0].HasEntries()
	return kindOf(d.Section) != "" || isWrapper(d.Section) || opensWithList
}
