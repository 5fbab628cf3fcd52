package fold

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// mostSiblings bounds the sections, or the tags in a list, whose order is worked out. Real files
// have about a dozen. Beyond it, what is new goes to the end, and the cost stays linear.
const mostSiblings = 64

// habits counts, for each two sections or tags, how often the file has the first above the second.
type habits map[[2]string]int

func readHabits(doc *rewrite.Document) habits {
	h := habits{}
	sections := map[*changelog.Section][]string{}
	for _, s := range doc.Sections {
		if s.Release == nil {
			continue
		}
		if s.Parent != nil && s.Opener != changelog.NoOpener {
			sections[s.Parent] = append(sections[s.Parent], meaningOf(doc, s))
		}
		var tags []string
		for n := range s.Blocks {
			if tag := tagOf(doc, doc.FirstBlock(s)+n); tag != "" {
				tags = append(tags, tag)
			}
		}
		h.count(slices.Compact(tags))
	}
	for _, siblings := range sections {
		h.count(siblings)
	}
	return h
}

func (h habits) count(names []string) {
	names = names[:min(len(names), mostSiblings)]
	for n, first := range names {
		for _, second := range names[n+1:] {
			h[[2]string{first, second}]++
		}
	}
}

// favours returns 1 if the file mostly has a above b, -1 if below, and 0 if it does not tell.
func (h habits) favours(a, b string) int {
	return cmp.Compare(h[[2]string{a, b}], h[[2]string{b, a}])
}

var tagPattern = lazy.Pattern(`^\[([A-Z]+)[A-Za-z ]*\]`)

// tagOf returns the tag that opens a note, such as the BUGFIX of "[BUGFIX] Round up", or "".
func tagOf(doc *rewrite.Document, i int) string {
	n, ok := doc.NoteAt(i)
	if !ok {
		return ""
	}
	match := tagPattern().FindStringSubmatch(doc.Notes[n].Text)
	if match == nil || len(match[1]) == 1 {
		return ""
	}
	return match[1]
}

// bestPlace returns the index from lowest to highest at which to insert something, given how much it
// belongs above each of the things that are there. Of equally good places it takes the last.
func bestPlace(lowest, highest int, belongsAbove func(n int) int) int {
	if highest > mostSiblings {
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

// The weights of the reasons for one section to stand above another. Each outweighs any number of the next.
const (
	byUrgency = byHabit * (mostSiblings + 1)
	byHabit   = byKind * (mostSiblings + 1)
	byKind    = 1
)

// belongsAbove is positive if section a should stand above b, and negative if below. In a roll-up,
// what users must act on comes first. Then the file's habit decides, and last the usual order of kinds.
func (p *pourer) belongsAbove(first, second *branch) int {
	a, b := first.Section, second.Section
	switch {
	case !p.restyles:
	case mustActOn(a) && second.isRoutine():
		return byUrgency
	case mustActOn(b) && first.isRoutine():
		return -byUrgency
	}
	habit := p.habits.favours(meaningOf(p.doc, a), meaningOf(p.doc, b))
	if habit != 0 {
		return habit * byHabit
	}
	isExtreme := func(s *changelog.Section) bool { return mustActOn(s) || isAppendix(s) }
	haveKinds := kindOf(a) != "" && kindOf(b) != ""
	if !haveKinds && !isExtreme(a) && !isExtreme(b) {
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

func mustActOn(s *changelog.Section) bool { return s.Kind == dialect.Breaking }

// isRoutine reports whether a section lists ordinary changes. Highlights, known issues,
// security notices and prose are not routine, and a file may well put them above all.
func (b *branch) isRoutine() bool {
	switch {
	case b.Kind == dialect.KnownIssue, b.Kind == dialect.Security, mustActOn(b.Section):
		return false
	case b.Role != dialect.Changes, dialect.IsHighlights(b.Title):
		return false
	}
	opensWithList := len(b.pieces) > 0 && b.pieces[0].hasItems()
	return kindOf(b.Section) != "" || isWrapper(b.Section) || opensWithList
}
