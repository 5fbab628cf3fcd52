package dialect

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/markup"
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

// neutralWords name neither a kind nor a component.
var neutralWords = set(`a actions additional all an and api are before below but by categories change changelog changelogs changes
	code commits complete contains detailed details entries error failing following for from full general has have highlights
	history implemented important in include includes is issue issues items kind list log made main major merged minor more
	must new no notable note notes of on or patch please potentially prs pull read really release releases requests required
	requiring action s since summary system tasks the themes these this to unstable update updated updates upgrade upgrading
	upkeep version warning warnings what whats with you backward backwards closed 更新日志`)

// roles is tried in order on a title's words, in lower case. A pattern may have "*" at one end.
var roles = []struct {
	role     Role
	patterns []string
}{
	{People, []string{
		"contributors", "* contributors", "contributors to *", "contributors in *", "committers *", "committers", "authors",
		"thanks", "thank you", "thanks to *", "thank you to *", "special thanks", "credits", "acknowledgements", "acknowledgments",
	}},
	{Downloads, []string{"downloads", "downloads for *", "source code", "* binaries", "container images", "checksums"}},
	{Contents, []string{"contents", "table of contents", "* changelogs"}},
	{Preamble, []string{"changelog since *", "changes since *"}},
}

func matches(words, pattern string) bool {
	if prefix, ok := strings.CutSuffix(pattern, "*"); ok {
		return strings.HasPrefix(words, prefix)
	}
	suffix, ok := strings.CutPrefix(pattern, "*")
	return words == pattern || ok && strings.HasSuffix(words, suffix) && strings.Count(words, " ") < 3
}

// ReadSection reads the text of a heading that is not a release.
func ReadSection(heading string) Section {
	title, emoji := plainTitle(heading)
	if strings.HasSuffix(title, ")") {
		title = closingCount.ReplaceAllString(title, "")
	}
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	s, joined := Section{Title: title}, strings.Join(words, " ")
	for _, r := range roles {
		if slices.ContainsFunc(r.patterns, func(pattern string) bool { return matches(joined, pattern) }) {
			s.Role, s.Component = r.role, r.role == Downloads
			return s
		}
	}
	for _, w := range words {
		s.Component = s.Component || kindOfWord[w] == "" && !neutralWords[w]
	}
	for i, w := range words {
		// In a title with unknown words, one in the middle is just a word: "Load test harness".
		if kind := kindOfWord[w]; kind.Urgency() > s.Kind.Urgency() && (!s.Component || len(words) <= 4 && (i == 0 || i == len(words)-1)) {
			s.Kind = kind
		}
	}
	return s.settle(joined, emoji)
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

// closingCount matches the end of "Fixed (2 changes)".
var closingCount = regexp.MustCompile(` \(\d+(?: changes?)?\)$`)

var emojiCode = regexp.MustCompile(`(^|\s):[a-z][a-z0-9_+-]*:`)

// plainTitle returns a heading as a reader would say it, and the kind that an emoji in it gives.
func plainTitle(heading string) (title string, kind Kind) {
	title = strings.ReplaceAll(markup.Plain(heading), "`", "")
	if strings.Count(title, ":") > 1 && !strings.Contains(title, "://") {
		kind = kindOfEmoji[strings.TrimSpace(emojiCode.FindString(title))]
		title = emojiCode.ReplaceAllString(title, "")
	}
	if markup.IsASCII(title) && !strings.Contains(title, "  ") && strings.IndexByte(title, '\t') < 0 && strings.IndexByte(title, '\n') < 0 {
		return strings.TrimRight(strings.TrimSpace(title), ":"), kind
	}
	title = strings.Map(func(r rune) rune {
		if !isEmoji(r) {
			return r
		}
		if kind == "" {
			kind = kindOfEmoji[string(r)]
		}
		return -1
	}, title)
	return strings.TrimRight(strings.Join(strings.Fields(title), " "), ":："), kind
}

func isEmoji(r rune) bool {
	const joiner, emojiStyle = '\u200D', '\uFE0F'
	return r >= joiner && r != unicode.ReplacementChar && (r == joiner || r == emojiStyle || unicode.In(r, unicode.So, unicode.Sk))
}
