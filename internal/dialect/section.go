package dialect

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Role says what a section holds.
type Role uint8

// The roles of a section.
const (
	Changes   Role = iota
	People         // Contributors.
	Downloads      // Files and images of one release.
	Contents       // Links to headings, or to the notes of other releases.
	Preamble       // "Changelog since v1.4.1": changes, under a title that fits one release only.
)

// A Section is what a heading says about the notes below it.
type Section struct {
	Title  string // Without markup, emoji and closing colon.
	Kind   Kind
	Role   Role
	Urgent bool
	// Component is set where the title names something that we do not know.
	// It may be a part of the product, so it keeps notes apart.
	Component bool
}

// NamesKind reports whether the title gives a kind of change and nothing else, as "Bug fixes" does.
func (s Section) NamesKind() bool { return s.Kind != "" && !s.Component }

// IsUnknown reports whether the title gives neither a kind nor a role, and has words that we do not know.
func (s Section) IsUnknown() bool { return s.Component && s.Kind == "" && s.Role == Changes }

// neutralWords name neither a kind nor a component.
var neutralWords = set(`a actions additional all an and api are before below but by categories change changelog changelogs changes
	code commits complete contains detailed details entries error failing following for from full general has have highlights
	history implemented important in include includes is issue issues items kind list log made main major merged minor more
	must new no notable note notes of on or patch please potentially prs pull read really release releases requests required
	requiring action s since summary system tasks the themes these this to unstable update updated updates upgrade upgrading
	upkeep version warning warnings what whats with you backward backwards closed 更新日志`)

// roleOf returns the role of a section, given its title's words in lower case.
func roleOf(words string) Role {
	opens := func(phrase string) bool { return strings.HasPrefix(words, phrase) }
	closes := func(word string) bool { return strings.HasSuffix(words, word) && strings.Count(words, " ") < 3 }
	switch words {
	case "contributors", "committers", "authors", "thanks", "thank you", "special thanks", "credits", "acknowledgements", "acknowledgments":
		return People
	case "downloads", "source code", "container images", "checksums":
		return Downloads
	case "contents", "table of contents":
		return Contents
	}
	switch {
	case closes(" contributors"), opens("contributors to "), opens("contributors in "), opens("committers "), opens("thanks to "), opens("thank you to "):
		return People
	case opens("downloads for "), closes(" binaries"):
		return Downloads
	case closes(" changelogs"):
		return Contents
	case opens("changelog since "), opens("changes since "):
		return Preamble
	}
	return Changes
}

// ReadSection reads the text of a heading that is not a release.
func ReadSection(heading string) Section { return ReadTitle(heading).Section() }

// ReadSummary reads the lines that open a <details> block.
func ReadSummary(opening string) Section {
	return ReadSection(strings.Join(strings.Fields(opening), " "))
}

// Section returns what a title says that names no release.
func (t Title) Section() Section {
	s := Section{Title: withoutCount(t.text)}
	words := lowerWords(s.Title)
	if s.Role = roleOf(words); s.Role != Changes {
		s.Component = s.Role == Downloads
		return s
	}
	var first, last Kind
	n := 0
	for word := range strings.FieldsSeq(words) {
		kind := kindOfWord[word]
		if n == 0 {
			first = kind
		}
		last, n = kind, n+1
		s.Kind = MoreUrgent(s.Kind, kind)
		s.Component = s.Component || kind == "" && !neutralWords[word]
	}
	switch { // Among unknown words, one in the middle is just a word: "Load test harness".
	case s.Component && n <= 4:
		s.Kind = MoreUrgent(first, last)
	case s.Component:
		s.Kind = ""
	}
	return s.settle(words, t.emoji)
}

// lowerWords returns the words of a title in lower case, with one space between them.
func lowerWords(title string) string {
	words, inWord := make([]byte, 0, 64), false
	for _, r := range title {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			inWord = false
			continue
		}
		if !inWord && len(words) > 0 {
			words = append(words, ' ')
		}
		words, inWord = utf8.AppendRune(words, unicode.ToLower(r)), true
	}
	return string(words)
}

// settle applies the phrases that say more than their words.
func (s Section) settle(words string, emoji Kind) Section {
	switch {
	case strings.Contains(words, "urgent") || strings.Contains(words, "action required") || strings.Contains(words, "required action"):
		s.Kind, s.Urgent = Breaking, true
	case strings.HasPrefix(words, "known "):
		s.Kind = KnownIssue
	case strings.HasPrefix(words, "non breaking"):
		s.Kind = Changed
	case s.Kind == Removed && strings.Contains(words, "deprecat"):
		s.Kind = Deprecated
	case s.Kind == Changed && strings.HasPrefix(words, "performance"):
		s.Kind = Performance
	case s.Kind == Changed && strings.HasPrefix(words, "doc"):
		s.Kind = Docs
	case s.Kind == Changed && strings.HasPrefix(words, "maintenance"):
		s.Kind = Other
	case words == "api change" || words == "api changes":
		s.Kind = Changed
	case words == "what s changed":
		s.Kind = ""
	case words == "api":
		s.Component = true
	case words == "new":
		s.Kind = Added
	case s.Kind == "" && !s.Component:
		s.Kind = emoji
	}
	return s
}

// withoutCount cuts the end off "Fixed (2 changes)".
func withoutCount(title string) string {
	if open := strings.LastIndexByte(title, '('); open > 0 && closingCount.MatchString(title[open-1:]) {
		return title[:open-1]
	}
	return title
}

var closingCount = regexp.MustCompile(`^ \(\d+(?: changes?)?\)$`)
