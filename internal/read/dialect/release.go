package dialect

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
)

// A Release is what a release's heading says.
type Release struct {
	Version string
	Date    string // "2024-03-01", or "".
	Product string // The name before the version, if any.
	// Stage is what the title has apart from the numbers to name a pre-release, as it is written
	// there: " (Beta 1)" for the Version "2.0.0-Beta1". It is empty where Version is as written.
	Stage string
}

// A Form is the way in which a title names a release. Only [Versioned] is sure by itself.
// The others are also the forms of steps, topics and dates, so the rest of the file has to bear them out.
type Form uint8

// The forms of a release's title.
const (
	NoRelease Form = iota
	Versioned      // "v1.4.2", "Ferry 1.4" or "Unreleased".
	Marked         // "v2", "2024-03-01" or "Harbour on Wheels 7.2 Release Notes".
	Serial         // "Sailing 124" or "Harbour on Wheels 7.2", which need another title with the same words.
	Branch         // "main", which needs a release after it.
	Series         // "1.3.x", which needs notes of its own.
)

// The most words in the name of a product.
const (
	mostProductWords  = 3
	mostLongNameWords = 7
)

var (
	// titleWords may stand around a version without naming a product.
	titleWords = lazy.Words(`release releases released notes noteworthy version v changelog changes for in what's what’s new
		hotfix patch bugfix major minor stable lts maintenance final pre-release prerelease yanked tag`)
	// sentenceWords, before a version, show a title that only mentions it.
	sentenceWords = lazy.Words(`since from to with on of and downloads download upgrade upgrading migrating migration update
		support bump drop require requires using use before after between until 从 升级到`)
	// joiningWords may stand in lower case inside a name.
	joiningWords = lazy.Words("on of and for the")
	// stepWords number the parts of a text, not releases.
	stepWords = lazy.Words(`step part phase stage chapter section example option case scenario item note figure table
		appendix issue bug fix feature change pr rfc tier level page day authors committers contributors`)
)

// Release returns the release that a title names beyond doubt, if it does.
func (t Title) Release() (Release, bool) {
	release, form := t.PossibleRelease()
	return release, form == Versioned
}

// PossibleRelease returns the release that a title may name, and the form in which it does.
func (t Title) PossibleRelease() (Release, Form) {
	if opensWith(strings.TrimLeft(t.text, "(["), "unreleased") { // Whatever version follows is only planned.
		return Release{Version: version.Unreleased}, Versioned
	}
	if parts, ok := cutAtVersion(t.text); ok {
		return parts.release()
	}
	if form := unreleasedForm(t.text); form != NoRelease {
		return Release{Version: version.Unreleased}, form
	}
	if series := seriesOf(t.text); series != "" {
		return Release{Version: series, Date: ReadDate(t.text)}, Series
	}
	if release, form := readWholeNumber(t.text); form != NoRelease {
		return release, form
	}
	return readDatedTitle(t.text)
}

// A versionedTitle is a title that is cut at its version.
type versionedTitle struct {
	before, version, after string
	date                   string // One that opens the title.
	stage                  string // See Release.Stage.
	hasV                   bool
}

// openingDate matches a date before a version, as in "2013.01.18, Version 0.9.7". A dotted
// date alone is a version, and so is the one in "2024.10.12 (Python 3.12)".
var openingDate = lazy.Pattern(`^\[?(\d{4}[-.]\d\d[-.]\d\d)\]?([\s,:/–—-][^(]*\d\.\d.*)`)

func cutOpeningDate(title string) (date, rest string) {
	if !hasYear(title[:min(len(title), len("[2006"))]) {
		return "", title
	}
	match := openingDate().FindStringSubmatch(title)
	if match == nil {
		return "", title
	}
	return ReadDate(match[1]), match[2]
}

func cutAtVersion(title string) (parts versionedTitle, ok bool) {
	parts.date, title = cutOpeningDate(title)
	title = endOfRange(title)
	v, at := version.Find(title)
	if v == "" {
		return parts, false
	}
	parts.before, parts.version, parts.after = title[:at], v, strings.TrimLeft(title[at+len(v):], "]")
	if strings.HasSuffix(parts.before, "v") || strings.HasSuffix(parts.before, "V") {
		parts.before, parts.hasV = parts.before[:at-1], true
	}
	parts.stage = findSpacedStage(parts.after)
	if parts.stage != "" {
		parts.version += "-" + stageSuffix(parts.stage)
		parts.after = parts.after[len(parts.stage):]
	}
	return parts, true
}

const numberedStage = version.StagePattern + `[ .]?\d{1,2}`

// spacedStage matches what makes a pre-release of "2.0.0 RC 1" and "2.0.0 (Beta 1)".
// Without a number, "Beta" may be a mere remark.
var spacedStage = lazy.Pattern(
	`(?i)^ (?:- )?(?:` + numberedStage + `\b|\(` + numberedStage + `\)|\[` + numberedStage + `\])`)

// findSpacedStage returns the stage that opens the text after a version. "2.0.0 - Next 13 support" has a motto instead.
func findSpacedStage(after string) string {
	if !strings.ContainsFunc(after, unicode.IsLetter) {
		return ""
	}
	stage := spacedStage().FindString(after)
	if strings.HasPrefix(stage, " - ") && continuesSentence(after[len(stage):]) {
		return ""
	}
	return stage
}

// stageSuffix returns "Beta1" for " (Beta 1)", and "rc2" for " Release Candidate 2".
func stageSuffix(stage string) string {
	const speltOut = "releasecandidate"
	suffix := strings.ReplaceAll(strings.Trim(stage, " -()[]"), " ", "")
	if opensWith(suffix, speltOut) {
		return "rc" + suffix[len(speltOut):]
	}
	return suffix
}

// rangeStart matches the first half of "Changes between Ferry 1.0 and Ferry 1.1" and of "1.0 -> 1.1".
var rangeStart = lazy.Pattern(
	`(?i)^((?:\w+ )?changes (?:between|from) (?:\S+ )?v?\d\S* (?:and|to) |v?\d\S* (?:to|->|→) )(?:\S+ )?v?\d+\.\d`)

// endOfRange returns the second half of a title that names a release together with the one before it.
func endOfRange(title string) string {
	const fewestSpaces = 2
	if strings.Count(title, " ") < fewestSpaces {
		return title
	}
	match := rangeStart().FindStringSubmatch(title)
	if match == nil {
		return title
	}
	return title[len(match[1]):]
}

func (t versionedTitle) release() (Release, Form) {
	release := Release{Version: t.version, Date: t.date, Stage: t.stage}
	if release.Date == "" {
		release.Date = ReadDate(t.after)
	}
	if strings.Contains(strings.ToLower(t.after), "unreleased") {
		release.Version = version.Unreleased
	}
	name, isInParentheses := t.productName()
	release.Product = strings.Join(name, " ")

	// "1.4 Overview" is a numbered chapter, and "Go 1.21 support" a topic.
	isMarked := t.hasV || strings.EqualFold(strings.TrimSpace(t.before), "version")
	surelyAVersion := len(name) == 0 && (isMarked || strings.Count(t.version, ".") > 1)
	isShortName := len(name) <= mostProductWords && !slices.ContainsFunc(name, showsSentence)
	endsInFor := strings.HasSuffix(strings.TrimSpace(t.before), " for")
	switch {
	case continuesSentence(t.after) && !surelyAVersion:
		if isShortName && namesHost(t.after) {
			return release, Serial
		}
		return Release{}, NoRelease
	case len(name) > 0 && endsInFor:
		return Release{}, NoRelease
	case isInParentheses && len(name) == 1 && isShortName:
		return release, Serial
	case isInParentheses && len(name) > 0:
		return Release{}, NoRelease
	case isShortName:
		return release, Versioned
	case !isLongName(name):
		return Release{}, NoRelease
	case release.Date != "" || namesChangelog(t.after):
		return release, Marked
	}
	return release, Serial
}

// productName returns the words that name the product, and whether the version stands in parentheses after them.
func (t versionedTitle) productName() (name []string, isInParentheses bool) {
	before, isInParentheses := strings.CutSuffix(t.before, "(")
	name = productWords(before)
	if len(name) == 1 && version.IsStage(strings.ToLower(name[0])) { // "Beta 2.0.0-beta.1" only says it twice.
		if v, _ := version.Parse(t.version); v.IsPrerelease() {
			name = nil
		}
	}
	return name, isInParentheses
}

// namesHost reports whether the words after a version name the program that it is made for, as "for Chart 6.2" does.
func namesHost(after string) bool { return strings.HasPrefix(after, " for ") && MentionsRelease(after) }

// productWords returns the words before a version that may name a product.
func productWords(before string) []string {
	var name []string
	for word := range strings.FieldsSeq(before) {
		word = strings.Trim(word, "[]-–—/@,:|=>~")
		if word != "" && !titleWords.Has(strings.ToLower(word)) {
			name = append(name, word)
		}
	}
	return name
}

func showsSentence(word string) bool {
	return sentenceWords.Has(strings.ToLower(word)) || strings.Contains(word, "(")
}

// isLongName tells "Harbour on Wheels" from "Moving the harbour to": its words are capitalised, or join such words.
func isLongName(name []string) bool {
	if len(name) > mostLongNameWords {
		return false
	}
	for i, word := range name {
		inside := 0 < i && i < len(name)-1
		if inside && joiningWords.Has(word) {
			continue
		}
		initial, _ := utf8.DecodeRuneInString(word)
		if !unicode.IsUpper(initial) || showsSentence(word) {
			return false
		}
	}
	return true
}

// namesChangelog reports whether a text calls itself a changelog or release notes.
func namesChangelog(text string) bool {
	words := lowerWords(text)
	names := []string{"changelog", "change log", "release notes", "series"}
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(words, name) })
}

// GoesOnInWords reports whether a sentence follows the version in a title, as in "1.4.0 ledgers must be converted".
func (t Title) GoesOnInWords() bool {
	parts, ok := cutAtVersion(t.text)
	return ok && ReadDate(parts.after) == "" && len(productWords(lowerWords(parts.after))) > 1
}

var otherReleases = lazy.Pattern(`\b(?:older|old|earlier|previous|prior|past|before|history|archived?|licen[cs]e)\b|\d x\b`)

// PointsToOtherReleases reports whether a title, such as "Older releases" or "1.1.x", is plainly no part of the release above.
func (t Title) PointsToOtherReleases() bool {
	return t.NamesChangelog() || otherReleases().MatchString(lowerWords(t.text))
}

// NamesChangelog reports whether a title is that of a whole document, as "v2.3 Changelog" is.
func (t Title) NamesChangelog() bool { return namesChangelog(t.text) }

// continuesSentence reports whether words follow a version without a separator.
func continuesSentence(after string) bool {
	rest, spaced := strings.CutPrefix(after, " ")
	first, _, _ := strings.Cut(strings.ToLower(rest), " ")
	if !spaced || first == "" || !isLowerLetter(first[0]) {
		return false
	}
	return first != "release" && first != "changelog" && ReadDate(rest) == ""
}

var seriesTitle = lazy.Pattern(`(?i)^(?:version |release )?\[?v?(\d+(?:\.\d+)?\.x)\]?(?: changes$| releases?$|$| [-(])`)

// seriesOf returns the "1.3.x" that a title consists of, or "".
func seriesOf(title string) string {
	if !strings.Contains(title, ".x") && !strings.Contains(title, ".X") {
		return ""
	}
	match := seriesTitle().FindStringSubmatch(title)
	if match == nil {
		return ""
	}
	return match[1]
}

// wholeNumber matches a title that ends in a number, perhaps with a date or a remark such as "(beta)" after it.
var wholeNumber = lazy.Pattern(
	`^(?P<before>(?:\S+ ){0,3}?)\[?(?P<mark>[vVr]?)(?P<number>\d+)\]?(?P<after>(?: [-–—/(\[]|[,:] | \d{4}-).*)?$`)

// readWholeNumber reads "v2 (beta)", "Release 12" and "Sailing 124".
func readWholeNumber(title string) (Release, Form) {
	if !strings.ContainsAny(title, digits) {
		return Release{}, NoRelease
	}
	match := wholeNumber().FindStringSubmatch(title)
	if match == nil {
		return Release{}, NoRelease
	}
	group := func(name string) string { return match[wholeNumber().SubexpIndex(name)] }
	before, number, after := group("before"), group("number"), group("after")
	name := productWords(before)
	release := Release{Version: number, Date: ReadDate(after), Product: strings.Join(name, " ")}
	numberIsInDate := release.Date == "" && ReadDate(title) != ""
	isMarked := group("mark") != "" || before != "" || release.Date != ""
	switch {
	case numberIsInDate, slices.ContainsFunc(name, showsSentence), len(name) > 1:
		return Release{}, NoRelease
	case len(name) == 1 && (stepWords.Has(lowerWords(name[0])) || isMonth(name[0])):
		return Release{}, NoRelease
	case len(name) == 0 && isMarked:
		return release, Marked
	}
	return release, Serial
}

// readDatedTitle reads "2024-07-16", "Release (2024-07-16)" and "dev / 2024-07-16". The date serves as the version.
func readDatedTitle(title string) (Release, Form) {
	date, rest := cutDate(title)
	if date == "" {
		return Release{}, NoRelease
	}
	name := productWords(lowerWords(rest))
	if len(name) > 1 || slices.ContainsFunc(name, showsSentence) {
		return Release{}, NoRelease
	}
	return Release{Version: date, Date: date}, Marked
}

// longestReleaseLine is in bytes, and leaves room for the target of a link.
const longestReleaseLine = 200

// ReadReleaseLine reads a line that is no heading, such as "v2.1.0 - March 3, 2024". It may hold little
// more than a version and a date, because "1.2.0 broke the ledger" is a note.
func ReadReleaseLine(line string) (Release, bool) {
	if len(line) > longestReleaseLine || strings.Contains(line, "](#") {
		return Release{}, false // A link within the file is a line of its contents.
	}
	if strings.EqualFold(strings.Trim(line, "*_[]:"), version.Unreleased) {
		return Release{Version: version.Unreleased}, true
	}
	if !hasEarlyNumber(line) {
		return Release{}, false
	}
	parts, ok := cutAtVersion(ReadTitle(line).text)
	if !ok {
		return Release{}, false
	}
	release, form := parts.release()
	_, remark := cutDate(parts.after)
	isAlone := len(productWords(lowerWords(remark))) <= 1 && !continuesSentence(parts.after)
	return release, form == Versioned && isAlone
}

// OpensWithNumber reports whether the first word of a line is a version or a date. Words such as "Version" may
// come first, and after "Changes" also the product's name, as in "Changes in Ferry 1.2".
func OpensWithNumber(line string) bool {
	if !hasEarlyNumber(line) {
		return false
	}
	mayNameProduct := false
	for word := range strings.SplitSeq(line, " ") {
		word = strings.ToLower(strings.Trim(word, "*_[]():=`"))
		number := strings.TrimPrefix(word, "v")
		switch {
		case number != "" && isDigit(number[0]):
			return version.Prefix(number) != "" || ReadDate(number) != ""
		case word == "" || titleWords.Has(word):
			mayNameProduct = mayNameProduct || word == "changes"
		case mayNameProduct:
			mayNameProduct = false
		default:
			return false
		}
	}
	return false
}

// hasEarlyNumber reports whether a version or a date may stand near the start of
// a line. It spares nearly every note and paragraph a closer reading.
func hasEarlyNumber(line string) bool {
	const reach = 48
	line = line[:min(len(line), reach)]
	for i := 0; i+2 < len(line); i++ {
		if isDigit(line[i]) && isDigit(line[i+2]) && strings.IndexByte(".-/", line[i+1]) >= 0 {
			return true
		}
	}
	return false
}

// MentionsRelease reports whether a title holds a version or a date.
func MentionsRelease(title string) bool {
	v, _ := version.Find(title)
	return v != "" || ReadDate(title) != ""
}

// documentWords stand around the name of a package in the title of its changelog.
var documentWords = lazy.Words("change log changelogs history revision news of the to all notable project")

var versionLike = lazy.Pattern(`^[vV]?\d|\d\.\d`)

// Package returns the name in a file's title, such as "@port/ferry-ui" or "Changelog for ferry-ui", or "".
func (t Title) Package() string {
	var name []string
	for word := range strings.FieldsSeq(t.text) {
		plain := lowerWords(word)
		if plain != "" && !titleWords.Has(strings.ToLower(word)) && !titleWords.Has(plain) && !documentWords.Has(plain) {
			name = append(name, strings.Trim(word, ":,()[]"))
		}
	}
	if len(name) != 1 || versionLike().MatchString(name[0]) {
		return ""
	}
	if !markup.IsASCII(name[0]) {
		return "" // A word in another script is more likely to mean "changelog".
	}
	if !(Title{text: name[0]}).Section().Component {
		return ""
	}
	return name[0]
}
