package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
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
	// CommitList is set for a full list of commits, such as "Commits" or "All changes".
	CommitList bool
	// Generated is set for a title that forges and release tools put above their list, such as
	// "What's Changed". That is a full list of commits only where edited notes stand above it.
	Generated bool
}

// NamesKind reports whether the title gives a kind of change and nothing else, as "Bug fixes" does.
func (s Section) NamesKind() bool { return s.Kind != "" && !s.Component }

// IsUnknown reports whether the title gives neither a kind nor a role, and has words that we do not know.
func (s Section) IsUnknown() bool { return s.Component && s.Kind == "" && s.Role == Changes }

// neutralWords name neither a kind nor a component.
var neutralWords = lazy.Words(`a actions additional all also an and api are backward backwards before below but by categories
	change changelog changelogs changes closed code commits complete contains detailed details entries error failing
	following for from full functionality general hardening has have highlights history implemented important in
	include included includes is issue issues items kind level list log made main major merged minor more must new no
	notable note notes of on or patch please potentially prs pull read really release releases requests
	required requiring action s since summary system tasks the themes these this to unstable update updated updates
	upgrade upgraded upgrading upkeep version warning warnings what whats with you few several small 更新日志`)

// ReadSection reads the text of a heading that is not a release.
func ReadSection(heading string) Section { return ReadTitle(heading).Section() }

// Section returns what a title says that names no release.
func (t Title) Section() Section {
	s := Section{Title: withoutCount(t.text)}
	words := lowerWords(s.Title)
	s.Role = roleOf(words)
	if s.Role != Changes {
		s.Component = s.Role == Downloads || s.Role == Standing
		return s
	}
	if commitsTitles.has(words) {
		s.CommitList = true
		return s
	}
	s.Generated = slices.Contains(generatedTitles, words)
	s.Kind, s.Component = readKindWords(strings.Fields(words))
	s.applyPhrases(words)
	if s.Kind == "" && !s.Component && !s.Generated {
		s.Kind = t.emoji
	}
	return s
}

// readKindWords returns the kind that the words of a title give, and whether any of them is unknown.
func readKindWords(words []string) (kind Kind, unknown bool) {
	for _, word := range words {
		kind = MoreUrgent(kind, kindOfWord[word])
		unknown = unknown || kindOfWord[word] == "" && !neutralWords.Has(word)
	}
	// Among unknown words, a kind counts only at either end of a short title. So
	// "Server fixes" has one, and "Load test harness" has none.
	const mostWords = 4
	switch {
	case !unknown:
		return kind, false
	case len(words) > mostWords:
		return "", true
	}
	return MoreUrgent(kindOfWord[words[0]], kindOfWord[words[len(words)-1]]), true
}

// applyPhrases corrects the section for the phrases that say more than their words.
func (s *Section) applyPhrases(words string) {
	switch {
	case strings.Contains(words, "urgent"), strings.Contains(words, "action required"),
		strings.Contains(words, "required action"):
		s.Kind, s.Urgent = Breaking, true
	case strings.Contains(words, " break") && breakingTitle().MatchString(words):
		s.Kind, s.Component = Breaking, false
	case s.Title == "Major Changes": // Changesets writes this for a new major version. In lower case it means "large".
		s.Kind = Breaking
	case strings.HasPrefix(words, "known "):
		s.Kind = KnownIssue
	case strings.HasPrefix(words, "non breaking"):
		s.Kind = Changed
	case removalOfDeprecated().MatchString(words):
		s.Kind = MoreUrgent(s.Kind, Removed)
	case s.Kind == Removed && strings.Contains(words, "deprecat"):
		s.Kind = Deprecated
	case s.Kind == Changed && strings.HasPrefix(words, "performance"):
		s.Kind = Performance
	case s.Kind == Changed && (strings.HasPrefix(words, "doc") || strings.HasSuffix(words, " documentation")):
		s.Kind = Docs
	case s.Kind == Changed && strings.HasPrefix(words, "maintenance"):
		s.Kind = Other
	case words == "api change" || words == "api changes":
		s.Kind = Changed
	case words == "spec compliance" || words == "polish": // These labels of lerna-changelog name no component.
		s.Component = false
	case words == "continuous integration":
		s.Kind, s.Component = Other, false
	case words == "what s changed":
		s.Kind = ""
	case words == "api" || words == "main":
		s.Component = true
	case words == "new":
		s.Kind = Added
	}
}

// breakingTitle matches "BC breaks" and "Possibly breaking changes", and not "Line breaks".
var breakingTitle = lazy.Pattern(
	`^(?:(?:api|backwards?|bc|compatibility|notable|noteworthy|possibly) )+break(?:s?|ing changes?)$`)

// removalOfDeprecated matches "Removed deprecated flags", and not "Removed and deprecated flags".
var removalOfDeprecated = lazy.Pattern(`^(?:remove[ds]?|removals? of) (?:previously )?deprecated \w`)

var closingCount = lazy.Pattern(`^ \(\d+(?: changes?)?\)$`)

// withoutCount cuts the count off "Fixed (2 changes)" and "2 bugfixes".
func withoutCount(title string) string {
	number, noun, _ := strings.Cut(title, " ")
	if strings.Trim(number, digits) == "" && kindOfWord[strings.ToLower(noun)] != "" {
		return noun
	}
	space := strings.LastIndex(title, " (")
	if space >= 0 && closingCount().MatchString(title[space:]) {
		return title[:space]
	}
	return title
}
