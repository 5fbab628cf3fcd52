package dialect

import (
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A wall is short. These are the most words in each sort.
const (
	mostWallWords     = 14 // "Noteworthy changes in release 9.4 (2023-08-29) [stable]".
	mostLabelWords    = 6  // "[ Customs form translations ]".
	mostIntroWords    = 3  // "Desktop client:". More words before a colon are a sentence.
	mostSentenceWords = 4  // "Released as version 1.2."
)

// longestWall is in bytes, and leaves room for the target of a link.
const longestWall = 400

// IsWall reports whether a paragraph between two lists may be the title of a release or a component.
// It is, if it is short and has a version, a date or unknown words. A sentence of prose is not.
func IsWall(paragraph string) bool {
	end, next := source.LineEnd(paragraph, 0)
	if title := markup.ForeignHeading(paragraph); title != "" {
		return !ReadSection(title).NamesKind()
	}
	if end == len(paragraph) {
		return markup.IsTemplateTag(paragraph) || isWallLine(paragraph)
	}
	first, last := paragraph[:end], paragraph[source.LineStart(paragraph, len(paragraph)):]
	secondEnd, _ := source.LineEnd(paragraph, next)
	switch {
	case isUnderline(paragraph[next:secondEnd]), isUnderline(last), isUnderline(first):
		return true
	case IsWallInList(first), IsWallInList(last):
		return true
	case HTMLHeadingLevel(paragraph) > 0:
		return true
	}
	return len(paragraph) <= longestWall && isWallLine(singleSpaced(paragraph))
}

func isWallLine(line string) bool {
	const mostSpaces = 2 * mostWallWords // Marks and tags are not words.
	if len(line) > longestWall || strings.Count(line, " ") > mostSpaces {
		return false
	}
	isProse := strings.HasSuffix(line, ".") && !strings.ContainsAny(line, digits)
	if isProse || isAside(line) {
		return false
	}
	title := ReadTitle(line)
	words := len(strings.Fields(title.text))
	if words == 0 || SaysNothing(title.text) {
		return false
	}
	if HTMLHeadingLevel(line) > 0 {
		return title.Section().IsUnknown()
	}
	sentence := strings.TrimRight(title.text, ".!?。") != title.text
	if MentionsRelease(title.text) {
		if sentence && ReadDate(title.text) == "" {
			return words <= mostSentenceWords
		}
		return words <= mostWallWords
	}
	mostWords := mostLabelWords
	if strings.HasSuffix(strings.TrimRight(line, "*_ "), ":") {
		mostWords = mostIntroWords
	}
	if sentence || words > mostWords || isRemark(title.text) {
		return false
	}
	section := title.Section()
	return section.Component && section.Role == Changes || !strings.ContainsFunc(title.text, unicode.IsLetter)
}

// aside matches the lines that generators put between lists, and that open nothing: a link to the
// whole changelog or to more detail, an image, GitHub's alerts and kramdown's attributes.
var aside = lazy.Pattern(`(?i)^(?:\W*(?:full (?:change ?log|diff)|compare|see)\b|\[?!\[|> \[!|\{:)`)

func isAside(line string) bool { return aside().MatchString(line) }

// isRemark reports whether a line is in parentheses or credits someone, as "(Built by @ann)" does.
func isRemark(line string) bool {
	inParentheses := strings.HasPrefix(line, "(") && strings.HasSuffix(line, ")")
	return inParentheses || strings.Contains(line, " @") && !strings.Contains(line, "/")
}

// isUnderline reports whether a line repeats one mark, as the "^^^" below a title of reStructuredText does.
func isUnderline(line string) bool {
	const shortest = 3
	line = source.Trim(line)
	return len(line) >= shortest && strings.ContainsAny(line[:1], `^~=-+*#"'_.`) && strings.Trim(line, line[:1]) == ""
}

// IsHeadingInList reports whether a bullet's text is only a heading, as
// where a generator has put a bullet before each line of another changelog.
func IsHeadingInList(text string) bool {
	return strings.HasPrefix(text, "##") && strings.HasPrefix(strings.TrimLeft(text, "#"), " ") && isShortLine(text)
}

func isShortLine(text string) bool {
	return strings.Count(text, " ") <= mostLabelWords && !strings.ContainsAny(text, "\r\n")
}

// IsWallInList is [IsWall] for a line that stands in a list or a paragraph, where most short lines are
// no titles. It must hold little more than a version or a date, or be a heading or a label such as "[ Ann Potter ]".
func IsWallInList(line string) bool {
	line = source.Trim(line)
	isLabel := strings.HasPrefix(line, "[ ") && strings.HasSuffix(line, " ]")
	if isLabel || IsHeadingInList(line) || OpensWithWeekday(line) {
		return true
	}
	if len(line) > longestReleaseLine || !OpensWithNumber(line) || strings.Contains(line, "](#") {
		return false
	}
	title := ReadTitle(line).text
	parts, ok := cutAtVersion(title)
	if !ok {
		return ReadDateLine(title) != ""
	}
	const mostWordsWithYear = 5 // "1.11.8 - Ann Potter, 1995-06".
	words := len(strings.Fields(lowerWords(parts.after)))
	if words <= 1 || ReadDate(parts.after) != "" {
		return true
	}
	return words <= mostWordsWithYear && hasYear(parts.after) && !strings.Contains(parts.after, "#")
}
