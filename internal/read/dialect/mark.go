package dialect

import (
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

// A Mark is words that stand apart from a note's sentence, and say that it is breaking or mends a hole.
type Mark struct {
	Kind Kind
	markup.Span
	// Qualified is set where it says more than its kind, as "(potentially breaking)" does.
	Qualified bool
}

const breakingWords = `(?:(?:api|minor|possibl[ey]|potential(?:ly)?|slight|technically) )?` +
	`(?:breaking|bc[ -](?:break|warning)|backwards?[ -]incompatible)(?:[ -]changes?)?`

// warningSign may stand inside the emphasis of a mark.
const warningSign = `(?:(?:⚠\x{FE0F}?|💥|🚨|:warning:|:boom:) ?)?`

// marks holds the shapes. The first group of each is the mark.
var marks = []struct {
	kind    Kind
	pattern func() *regexp.Regexp
}{
	// "Rename the flag (breaking)", git-cliff's "[**breaking**]" and Node.js's "**(SEMVER-MAJOR)**".
	{Breaking, lazy.Pattern(
		`(?i)(?:^|\s)([*_]*[(\[][*_]*(?:` + breakingWords + `|semver-major)!?[*_]*[)\]][*_]*)(?:[\s.,:]|$)`)},
	// The footer of a conventional commit, and "*Breaking:*" or "Breaking - " at the start of a line.
	{Breaking, lazy.Pattern(`(?im)^[ \t]*(?:[-*+] )?(` + warningSign + `[*_]*` + warningSign + breakingWords +
		`[*_]*(?:[:!][*_]*| [-–—]))(?:\s|$)`)},
	// "**Breaking** Rename the flag", and the same in capitals or after a sentence, a label or a link.
	{Breaking, lazy.Pattern(`(?i)(?:^|[.:\])]\** |\n\s*(?:[-*+] )?)((?:\*\*|__)` + warningSign +
		`(?:security/)?` + breakingWords + `[.:!]?(?:\*\*|__)[.:]?)(?:\s|$)`)},
	{Breaking, lazy.Pattern(`(?:^|\. )((?:POTENTIALLY )?BREAKING(?:[ -]CHANGES?)?[:,]?) .?[^A-Z]`)},
	{Breaking, lazy.Pattern(`(?im)(?:^|[.,;:]\s+|\()` +
		`(this\s+is\s+(?:technically\s+)?an?\s+\**(?:a[bp]i-|source[ -])?breaking\s+change)\b`)},
	// "Rename the flag **breaking change**" and "Rename the flag - BREAKING". After "not" or "a", bold words
	// end a sentence, and so may "breaking" after any word.
	{Breaking, lazy.Pattern(`(?im)\S{4} (\*\*breaking change\*\*)(?: \(.*\))?$`)},
	{Breaking, lazy.Pattern(`(?im)[^\pL\s] (\*\*breaking(?: change)?\*\*)(?: \(.*\))?$`)},
	{Breaking, lazy.Pattern(`(?m) (\*\*BREAKING(?: CHANGE)?\*\*|[-–—] BREAKING(?: CHANGE)?)$`)},
	// Git's format for a subject joins a footer to it, if no blank line parts them.
	{Breaking, lazy.Pattern(` (BREAKING[ -]CHANGES?:) `)},
	// Renovate closes its title so, but for the branch and its own remarks.
	{Security, lazy.Pattern(
		`(?i)^[^\n]* (\\?\[security\\?\])(?: \([\w./-]+\)| \[[\w -]+\]| - autoclosed| - abandoned)*\.?(?:\n|$)`)},
	{Security, lazy.Pattern(`(?i)^[^\n]* (\(security\))\.?(?:\n|$)`)},
}

// mayHaveMark spares most notes the patterns. It runs on every note, so each search starts at a rare byte.
func mayHaveMark(text string) bool {
	has := func(stem string) bool { return strings.Contains(text, stem) }
	if has("k") && (has("king") && has("reaking") || has("C break") || has("C Break") || has("kward")) ||
		has("BC ") {
		return true
	}
	mayEnclose := has("]") || has(")")
	return has("K") && (has("BREAK") || has("KWARD")) || has("VER-MAJOR") || mayEnclose && (has("urity") || has("URITY"))
}

// FindMark returns the most urgent mark of a text, or one without a Kind. Code holds none.
func FindMark(text string) Mark {
	if !mayHaveMark(text) {
		return Mark{}
	}
	text = withoutCode(text)
	for _, m := range marks {
		for _, at := range m.pattern().FindAllStringSubmatchIndex(text, -1) {
			span := markup.Span{Start: at[2], End: at[3]}
			if !deniesMark(text[span.End:]) {
				words := lowerWords(text[span.Start:span.End])
				isPlain := strings.HasPrefix(words, string(m.kind)) || strings.HasPrefix(words, "bc break")
				return Mark{Kind: m.kind, Span: span, Qualified: !isPlain}
			}
		}
	}
	return Mark{}
}

// deniesMark reports whether a mark is the field of a form, as in "Breaking changes: none".
func deniesMark(after string) bool {
	answer := sentenceOf(after)
	return len(answer) == 1 && slices.Contains([]string{"no", "none", "n/a"}, answer[0])
}

// withoutCode returns a text of the same length, in which code says nothing.
func withoutCode(text string) string {
	blanked := []byte(text)
	for _, span := range markup.CodeSpans(text) {
		copy(blanked[span.Start:], strings.Repeat("`", span.Len()))
	}
	return string(blanked)
}

// machineMark matches what a commit's subject says to a build server or to a tool that writes changelogs.
var machineMark = lazy.Pattern(`(?i)\\?\[(?:(?:skip|no)[ -](?:ci|actions|azp|netlify|travis|appveyor|circle|vercel|` +
	`changelog)|(?:ci|actions|azp|netlify|travis|appveyor|circle|changelog)[ -]skip|` +
	`(?:skip|no)[ -]release|release[ -]skip|autoapprove|automerge)\\?\]|\*\*\*NO_CI\*\*\*`)

// WithoutMachineMarks returns a text without the marks such as "[ci skip]" in its first line, and their space.
// One stays where it is code, a link or a part of the sentence, as in "Honour [ci skip] in subjects".
func WithoutMachineMarks(text string) string {
	if !strings.Contains(text, "]") && !strings.Contains(text, "NO_CI") {
		return text
	}
	line, _, _ := strings.Cut(text, "\n")
	rest := text[len(line):]
	found := machineMark().FindAllStringIndex(withoutCode(line), mostLabels)
	for _, at := range slices.Backward(found) {
		before, after := strings.TrimRight(line[:at[0]], " "), strings.TrimLeft(line[at[1]:], " ")
		switch {
		case strings.HasPrefix(line[at[1]:], "("):
		case ReadPrefix(line[:at[0]]).End == at[0] && after != "":
			line = line[:at[0]] + strings.TrimLeft(after, ": ")
		case before != "" && after == "":
			line = before
		case before != "" && strings.ContainsAny(after[:1], "[(#"):
			line = before + " " + after
		}
	}
	return line + rest
}
