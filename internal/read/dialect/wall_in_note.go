package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

// This file finds the titles that Markdown takes for a part of a note.

var weekdays = lazy.Words("Mon Tue Wed Thu Fri Sat Sun")

// OpensWithWeekday reports whether a line opens with a date such as "Wed Mar 5 2031", as a release does in RPM's changelogs.
func OpensWithWeekday(line string) bool {
	const longestDate = len("Wednesday, September 30th, 2031")
	if len(line) < len("Mon 1 May 2031") || !weekdays.Has(line[:len("Mon")]) {
		return false
	}
	d, ok := FindDate(line[:min(len(line), longestDate)])
	return ok && d.Start == 0 && d.weekday.Len() > 0
}

// IsWallBelowBullet is [IsWall] for an unindented line below a bullet, which Markdown takes for more of that note.
// Some writers wrap their notes that way, so a line that goes on with a sentence or cites something is none.
func IsWallBelowBullet(line string) bool {
	if markup.EndsInColon(line) {
		return strings.Count(line, " ") < mostIntroWords
	}
	if isUnderline(line) || IsWallInList(line) {
		return true
	}
	if len(line) > longestWall {
		return false
	}
	parts, hasVersion := cutAtVersion(ReadTitle(line).text)
	if hasVersion && !continuesSentence(parts.after) {
		_, form := parts.release()
		return form != NoRelease && isWallLine(line)
	}
	goesOn := isLowerLetter(line[0]) || strings.ContainsAny(line[:1], "(`#@") || strings.Contains(line, "://")
	return !goesOn && (strings.HasPrefix(line, "{{") || isWallLine(line))
}

var datedVersion = lazy.Pattern(`\d\.\d[\w.+-]*\]?(?: [-/] | \()$`)

// EndsInDatedVersion reports whether a text ends like "1.2.0 (2031-04-02)", as it does if a release's line is glued to it.
func EndsInDatedVersion(text string) bool {
	const reach = len("1.20.30-beta.10 (September 30th, 2031)")
	end := text[max(0, len(text)-reach):]
	if !strings.Contains(end, " 20") && !strings.Contains(end, "(20") {
		return false
	}
	d, ok := FindDate(end)
	return ok && strings.Trim(end[d.End:], ") ") == "" && datedVersion().MatchString(end[:d.Start])
}

// gluedMarks match the marks of a heading in the middle of a line. "C# 7.0" is a language.
var gluedMarks = lazy.Pattern(`##+ ?|(?:[^CFcf#]|\w[CFcf])# `)

// HasHeadingMarks reports whether a text has "##" or "# ". It spares nearly every note a closer look.
func HasHeadingMarks(text string) bool {
	for at := strings.IndexByte(text, '#'); at >= 0 && at+1 < len(text); at = strings.IndexByte(text, '#') {
		if text = text[at+1:]; text[0] == '#' || text[0] == ' ' {
			return true
		}
	}
	return false
}

// EndsInReleaseHeading reports whether a release's heading is glued to the end of a line, as in "Moor (#3)## 1.2.0".
func EndsInReleaseHeading(line string) bool {
	if !HasHeadingMarks(line) {
		return false
	}
	line = line[max(0, len(line)-longestWall):]
	all := gluedMarks().FindAllStringIndex(line, -1)
	if len(all) == 0 {
		return false
	}
	start := all[len(all)-1][1]
	isInCode := func(code markup.Span) bool { return code.Start < start && start < code.End }
	return !slices.ContainsFunc(markup.CodeSpans(line), isInCode) && MayNameRelease(line[start:])
}

// MayNameRelease reports whether a title would be a release's if it stood in a heading among the others.
// A bare number would need the rest of the file to bear it out, and is more often that of an issue.
func MayNameRelease(title string) bool {
	_, form := ReadTitle(title).PossibleRelease()
	return form != NoRelease && form != Branch && strings.Trim(title, digits+"=> ") != ""
}
