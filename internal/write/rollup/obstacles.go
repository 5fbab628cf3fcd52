package rollup

import (
	"fmt"
	"slices"
	"time"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// obstacles finds the causes for which a pre-release must not be rolled up. Its methods return "" for none.
type obstacles struct {
	doc      *rewrite.Document
	barriers fold.Barriers
	ends     map[*changelog.Release]int
}

// inEither looks at a pre-release or at its final, which may be nil.
func (o obstacles) inEither(s *changelog.Section) string {
	if s == nil {
		return ""
	}
	head := o.doc.FirstBlock(s)
	barrier := o.barriers.FirstIn(head, o.ends[s.Release])
	switch {
	case s.Keep:
		return fmt.Sprintf("line %d has the keep mark", o.doc.Line(head))
	case s.Opener == changelog.DetailsOpener:
		return fmt.Sprintf("the release on line %d is a <details> block", o.doc.Line(head))
	case barrier != changelog.None:
		return fmt.Sprintf("line %d is in a git conflict, or may start another release", o.doc.Line(barrier))
	}
	return ""
}

// isNext reports whether one release is the next below another.
func (o obstacles) isNext(above, below *changelog.Section) bool {
	byLine := func(r *changelog.Release, line int) int { return r.Heading.Line - line }
	at, _ := slices.BinarySearchFunc(o.doc.Releases, below.Release.Heading.Line, byLine)
	return at > 0 && o.doc.Releases[at-1] == above.Release
}

// inPrerelease is told whether the text below the pre-release will come to follow the final.
func (o obstacles) inPrerelease(pre, final *changelog.Section, followsFinal bool) string {
	end := o.ends[pre.Release]
	switch {
	case final != nil && final.Release.Date != "" && pre.Release.Date > final.Release.Date:
		return "it is dated after its final release"
	case final != nil && !followsFinal && yearsBetween(pre.Release, final.Release) > mostYearsToFinal:
		return "it stands years and releases away from its final, so the numbers may have started again"
	case !followsFinal && fold.MayGoOn(o.doc, end):
		return fmt.Sprintf("the heading on line %d may be part of it; make that heading deeper", o.doc.Line(end+1))
	}
	return ""
}

const mostYearsToFinal = 5

// yearsBetween returns 0 unless both releases have a date.
func yearsBetween(earlier, later *changelog.Release) int {
	from, errFrom := time.Parse(time.DateOnly, earlier.Date)
	to, errTo := time.Parse(time.DateOnly, later.Date)
	if errFrom != nil || errTo != nil {
		return 0
	}
	return to.Year() - from.Year()
}
