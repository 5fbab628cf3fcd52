package changelog

import (
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
)

// This file says which sections of a release count as one heading.

// A Heading tells the headings above a note from the others of its release. It is a path, such as
// "gate#1/fixed/". Titles that name one kind, as "Fixed" and "Bug Fixes" do, give the same step.
// A catch-all gives none. Any other title is numbered, since it may stand twice for two versions of an API.
type Heading string

// Contains reports whether other is this heading, or one below it.
func (h Heading) Contains(other Heading) bool { return strings.HasPrefix(string(other), string(h)) }

// headingsOf returns the Heading of each section that has one.
func (log *Changelog) headingsOf() map[*Section]Heading {
	headings := map[*Section]Heading{}
	times := map[Heading]int{} // How often each title has stood in the current release.
	for _, s := range log.Sections {
		if s.Parent == nil && s.Release != nil && len(times) > 0 {
			times = map[Heading]int{}
		}
		heading := headings[s.Parent]
		if !log.saysNothing(s) {
			step, namesKind := stepOf(s.Section)
			heading += step
			if !namesKind {
				times[heading]++
				heading += Heading("#" + strconv.Itoa(times[heading]))
			}
			heading += "/"
		}
		if heading != "" {
			headings[s] = heading
		}
	}
	return headings
}

// stepOf returns what a title adds to a Heading, and whether that is a kind. A title that says more
// than its kind, as "Test fixes" does, is none. Nor is "other", which "Testing" and "Refactoring" both have.
func stepOf(s dialect.Section) (step Heading, namesKind bool) {
	meaning := dialect.Meaning(s.Title)
	if s.NamesKind() && s.Kind != dialect.Other && !strings.Contains(meaning, " ") {
		return Heading(s.Kind), true
	}
	return Heading(meaning), false
}

// saysNothing reports whether a section has no title of its own, or one that fits any note.
func (log *Changelog) saysNothing(s *Section) bool {
	isFileTitle := s.Level == 1 && s.Release == nil && s == log.Sections[1] && s.Kind == ""
	return isFileTitle || isCatchAll(s.Section)
}

// isUnderCatchAll reports whether the closest heading above a section's notes says nothing, or there is none.
func (log *Changelog) isUnderCatchAll(s *Section) bool {
	for s.Title == "" && s.Parent != nil {
		s = s.Parent
	}
	return log.saysNothing(s)
}

// isCatchAll reports whether a title is missing, or is as a whole a word such as "Other" or "Changes".
func isCatchAll(s dialect.Section) bool {
	if s.Title == "" || s.Role == dialect.Preamble {
		return true
	}
	switch dialect.Meaning(s.Title) {
	case "other", "change", "changes by kind", "what's changed", "what’s changed", "uncategorized",
		"misc change", "miscellaneous change", "other notable change":
		return true
	}
	return false
}

// isGeneratorsDigest reports whether a title is one under which generators list notes a second time. Those are
// the breaking changes of conventional-changelog and its heirs, and the pull requests that closed the issues above.
func isGeneratorsDigest(title string) bool {
	return title == "BREAKING CHANGES" || strings.EqualFold(title, "Merged pull requests")
}

// isGeneratorsDigest also knows the warning sign that others put before "Breaking Changes", which a title lacks.
func (log *Changelog) isGeneratorsDigest(s *Section) bool {
	hasSign := s.Kind == dialect.Breaking && s.Opener == HeadingOpener && strings.Contains(log.Source(s.first), "⚠")
	return hasSign || isGeneratorsDigest(s.Title)
}
