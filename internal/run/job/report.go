package job

import (
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/baseline"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// This file reports what is left for a person to mend, once the steps have run.

func (j *Job) reportWhatIsLeft(d int) {
	doc := j.Docs[d]
	repeats := fold.Unfolded(doc, j.foldLimits())
	news := j.limit.news[doc.Input()]
	if news == nil {
		j.Report(doc, repeats...)
		return
	}
	for _, report := range repeats {
		if r := releaseOnLine(doc.Input(), report.Line); r != nil && r.Version != version.Unreleased && r.Version != r.Date {
			report.Code = changelog.CodeReleasedTwice // The limit has let through only a repeat that is new.
		}
		j.Report(doc, report)
	}
	for _, i := range j.lateNotes(d) {
		j.Report(doc, lateReport(doc, i))
	}
	var losses []changelog.Diagnostic
	for _, loss := range news.Losses {
		if report := lossReport(doc.Input(), loss); !slices.Contains(losses, report) { // Two bases may have had it.
			losses = append(losses, report)
		}
	}
	j.Report(doc, losses...)
}

// releaseOnLine returns the release whose heading starts on a line, or nil.
func releaseOnLine(input *rewrite.Document, line int) *changelog.Release {
	n, found := slices.BinarySearchFunc(input.Releases, line, func(r *changelog.Release, line int) int {
		return r.Heading.Line - line
	})
	if !found {
		return nil
	}
	return input.Releases[n]
}

func lateReport(doc *rewrite.Document, i int) changelog.Diagnostic {
	release := doc.SectionOf(i).Release.Version
	if release == version.Unreleased {
		return doc.Diagnostic(i, changelog.CodeLate, "this note is new, but its Unreleased stands among the old releases")
	}
	return doc.Diagnostic(i, changelog.CodeLate, fmt.Sprintf("this note is new, but %s was released already", release))
}

func lossReport(input *rewrite.Document, loss baseline.Loss) changelog.Diagnostic {
	name := func(r *changelog.Release) string { return strings.TrimSpace(r.Component + " " + r.Version) }
	first, last := name(loss.Releases[0]), name(loss.Releases[len(loss.Releases)-1])
	message := fmt.Sprintf("%s was released, but its heading is gone", first)
	if count := len(loss.Releases); count > 1 {
		message = fmt.Sprintf("%d releases from %s to %s were out, but their headings are gone", count, first, last)
	}
	if len(loss.Notes) > 0 {
		message += ", so this note seems to belong to another release"
	}
	return input.Diagnostic(loss.At, changelog.CodeLostRelease, message)
}
