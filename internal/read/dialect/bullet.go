package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
)

// IsNote reports whether a bullet's text tells of a change. One that only fills
// a place does not, nor one that lists a heading, a person or a package.
func IsNote(text string) bool {
	const longestListing = 4000
	if SaysNothing(text) || ListsUpdatedPackages(text) || IsHeadingInList(text) {
		return false
	}
	line, rest, _ := strings.Cut(text, "\n")
	if isWrapped := strings.HasSuffix(line, ":") && !strings.Contains(line, " "); isWrapped && isModule(line, rest) {
		return false
	}
	return line == "" || len(line) > longestListing || !isListing(line)
}

var (
	// count matches "9 bugs fixed".
	count = lazy.Pattern(
		`^\d+ (?:new commits?|bugs?|features?|breaking changes?)\b(?: (?:merged|fixed|additions?))?(?: [^\w\s]\S*)?$`)
	// commitsInBrackets matches " [abc1234, …" and " [[`abc1234`](…".
	commitsInBrackets = lazy.Pattern(`^ \\?\[(?:[\[\]\\]|[0-9a-f]{7})`)
	// versionRange matches what follows the first "v" in "Tugs: v1.2.x -> v1.4.x".
	versionRange = lazy.Pattern(`^[\d.x]*\.x -> v[\d.x]+\W*$`)
	contributor  = lazy.Pattern(`^\[?@[\w-]+(?:\[bot\])?(?:\]\(\S+\))?$`)
	packageTag   = lazy.Pattern(`^v?\d[\w.+-]*\W?$`)
	// changelogLink matches "[ferry-ui](ui/CHANGELOG.md)".
	changelogLink = lazy.Pattern(`(?i)^\[[^\] ]+\]\(\S*(?:changelog|changes|history)[^/\s]*\.md\)$`)
)

// ListsUpdatedPackages reports whether an item is changesets' "Updated dependencies", which
// goes on with commits in brackets, or has only packages below it.
func ListsUpdatedPackages(item string) bool {
	rest, ok := strings.CutPrefix(item, "Updated dependencies")
	if !ok {
		return false
	}
	if commitsInBrackets().MatchString(rest) {
		return true
	}
	words := strings.Fields(strings.TrimPrefix(rest, ":"))
	isOther := func(word string) bool { return markup.Bullet(word) != word && !isPackage(word) }
	return len(words) > 0 && !slices.ContainsFunc(words, isOther)
}

// isListing reports whether a line lists a heading, a count, a person, a package or an image.
func isListing(line string) bool {
	first, rest, severalWords := strings.Cut(line, " ")
	if !severalWords && isListedWord(line) {
		return true
	}
	if isProfileLink(line) {
		return true
	}
	if strings.HasSuffix(first, ":") && (isModule(first, rest) || isImage(rest)) {
		return true
	}
	return isContentsLine(line) || isFirstContribution(rest) || isCount(line)
}

var profileLink = lazy.Pattern(`^\[[^\]]{1,40}\]\(https://(?:www\.)?(?:github\.com|gitlab\.com|codeberg\.org)/[\w.-]+/?\)$`)

// isProfileLink reports whether a line is only a person's name with a link to their profile.
func isProfileLink(line string) bool {
	return line[0] == '[' && line[len(line)-1] == ')' && profileLink().MatchString(line)
}

func isListedWord(word string) bool {
	if strings.HasSuffix(word, ".md)") {
		return changelogLink().MatchString(word)
	}
	// Tools that list what was released write plain text. In a code span, a package tells of a bump.
	isBump := strings.HasPrefix(word, "`") && !isImage(word)
	return isPackage(word) && !isBump || contributor().MatchString(word)
}

// isCount reports whether a line sums up a release, or the versions that it supports.
func isCount(line string) bool {
	if _, value, ok := strings.Cut(line, ": v"); ok && strings.Contains(value, ".x -> ") {
		return versionRange().MatchString(value)
	}
	return isDigit(line[0]) && count().MatchString(line)
}

// isFirstContribution reports whether the words after a name are GitHub's welcome to a new contributor.
func isFirstContribution(words string) bool {
	const mostSpaces = 7
	return strings.HasPrefix(words, "made their first contribution") && strings.Count(words, " ") <= mostSpaces
}

// isContentsLine reports whether a line only links to headings of its own file,
// as "[Fixed](#fixed)" and "1.4.x releases: [1.4.0](#140) | [1.4.1](#141)" do.
func isContentsLine(line string) bool {
	const mostTitleSpaces = 40 // A longer label is a note that links to its details.
	if !strings.HasSuffix(line, ")") || !strings.Contains(line, "](#") {
		return false
	}
	end := 0
	for link := range markup.Links(line, nil) {
		isHeading := strings.HasPrefix(link.URL, "#") && strings.Count(link.Label, " ") <= mostTitleSpaces
		if !isHeading || !onlyNamesReleases(line[end:link.Start]) {
			return false
		}
		end = link.End
	}
	return end == len(line) || end == 0 && isLinkWithSpaces(line)
}

// isLinkWithSpaces finds "[Bug fixes](#Bug fixes)", which people write though Markdown takes it for no link.
func isLinkWithSpaces(line string) bool {
	_, target, _ := strings.Cut(line, "]")
	return line[0] == '[' && strings.HasPrefix(target, "(#") && strings.IndexByte(target, ')') == len(target)-1
}

// onlyNamesReleases reports whether a text holds nothing but marks, numbers and words such as "releases".
func onlyNamesReleases(text string) bool {
	for word := range strings.FieldsSeq(lowerWords(text)) {
		isSeries := word == "x" || strings.ContainsAny(word, digits)
		if !isSeries && !titleWords.Has(word) && !isStageWord(word) {
			return false
		}
	}
	return true
}

// isStageWord also takes a plural, and the second word of "release candidates".
func isStageWord(word string) bool {
	word = strings.TrimSuffix(word, "s")
	return word == "candidate" || version.IsStage(word)
}

// IsPackage reports whether a text is only a package with its version, such as "clay@1.2.0".
func IsPackage(text string) bool { return !strings.ContainsAny(text, " \n") && isPackage(text) }

// isPackage reports whether a word is "name@1.2.0" or an image.
func isPackage(word string) bool {
	at := strings.LastIndexByte(word, '@')
	if at <= 0 || strings.Contains(word, "\t") {
		return false
	}
	return isImage(word) || packageTag().MatchString(word[at+1:])
}

// isImage reports whether s is "name@sha256:digest", perhaps with a closing mark.
func isImage(s string) bool {
	name, tag, _ := strings.Cut(s, "@")
	digest, ok := strings.CutPrefix(tag, "sha256:")
	if !ok || strings.Contains(name, " ") {
		return false
	}
	rest := strings.TrimLeft(digest, hexDigits)
	return rest != digest && len(rest) <= 1
}

// isModule reports whether the two halves of a line are "example.org/mod:" and
// "v1.0.0 → v1.1.0", or one version or hash.
func isModule(path, versions string) bool {
	if !strings.ContainsAny(path, "./") {
		return false
	}
	from, rest, _ := strings.Cut(versions, " ")
	if strings.Contains(versions, "\n") {
		return false
	}
	if rest != "" {
		to, changed := strings.CutPrefix(rest, "→ ")
		return changed && !strings.Contains(to, " ")
	}
	const shortHash = 7
	label, _, _ := strings.Cut(strings.TrimPrefix(from, "["), "]")
	isVersion := len(label) > 1 && label[0] == 'v' && isDigit(label[1])
	isHash := len(label) == shortHash && strings.Trim(label, hexDigits) == ""
	return isVersion || isHash
}
