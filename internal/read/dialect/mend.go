package dialect

import (
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

const commitTypes = `(feat|feature|fix|bugfix|hotfix|perf|docs?|chore|refactor|ref|imp|enh|tests?|ci|style|build)`

var (
	// looseType matches a type as people mistype it: "feat : x", "Fix (gate): x", "fix:x" and "Feature - x".
	looseType = lazy.Pattern(`^(?i)` + commitTypes + ` ?(\([^()\n]{1,40}\))?(!?)(?: ?:[ \t]?| - )([^\s:/])`)
	// typeWithoutColon matches "fix(gate) x", and typeInParentheses "(fix) x" and "(gate): x".
	typeWithoutColon = lazy.Pattern(`^(` + commitTypes + `\([\w/-]{1,40}\)!?) ([\pL` + "`])")
	// boldType matches "**FIX** x". In other than capitals, the word may be the note's verb.
	boldType          = lazy.Pattern(`^\*\*(FEAT|FEATURE|FIX|BUGFIX|PERF|DOCS|CHORE|REFACTOR)\*\* `)
	typeInParentheses = lazy.Pattern(`^(?i)\((?:` + commitTypes + `\):?|([a-z][\w/-]{0,20})\):)(?: -)? `)
	// wrappedType matches a type whose words start on the next line, and are no list.
	wrappedType = lazy.Pattern(`^(?i)` + commitTypes + `:\n *([\pL\[])`)
	// typeInLink matches the type that opens the words of "[feat!: x](url)".
	typeInLink = lazy.Pattern(`^(?i)` + commitTypes + `(?:\([^()\[\]\n]{1,40}\))?!?: `)
	// branchName matches the title that a forge makes of a branch: "Feat/night sailings".
	branchName = lazy.Pattern(`^(Feat|Feature|Fix|Bugfix|Hotfix|Chore|Refactor|Docs|Test|Ci)/(\w+ )`)
	// vagueTypes are given to any change that is neither a feature nor a fix.
	vagueTypes = lazy.Words("enh imp ref")
	newsTypes  = lazy.Words("bugfix chore enh feat fix perf refactor")
	// gitTrailers matches what git joins to a subject where no blank line parts them.
	gitTrailers = lazy.Pattern(`(?i)(?: +(?:signed-off-by: [^<>\n]+<[^<>\s]+>|skip-checks: ?true|change-id: I\w+))+$`)
	// ornament matches a picture that opens the words and gives no kind. An alarm may mark a breaking change, and stays.
	// So do the names of pictures, since ":memory:" may be a word.
	ornament = lazy.Pattern(`^(?:[\x{1F300}-\x{1F6A7}\x{1F6A9}-\x{1FAFF}]\x{FE0F}?|:bookmark:) +`)
	// openingTicket matches "(PORT-12) - ", "[PORT-12] ", "PORT-12: ", "#12 " and "[Fix #12] ". One group has its name.
	openingTicket = lazy.Pattern(`^(?:[(\[](` + ticketName + `|(?:[Ff]ix(?:es)? )?[\w/-]*#\d+)[)\]](?: ?[:-] *| +)|` +
		`(` + ticketName + `)(?: ?:| -) +|(#\d+)(?: ?:| -)? +)`)
	// noTicket is what stands in the place of a ticket where there is none.
	noTicket = lazy.Pattern(`^(?i)[(\[](?:maint|no[ -](?:issue|ticket))[)\]](?: ?:| -)? +`)
	// standards are numbered like tickets.
	standards = lazy.Words("AES CVE CWE GHSA IEEE ISO PEP PSR RFC SHA UTF")
)

const ticketName = `[A-Z][A-Za-z]{1,9}-\d+`

// MendedSubject returns a commit's subject as a note would have it: with a mistyped prefix in its conventional
// form, with its ticket at the end, and without ornaments and git's trailers.
func MendedSubject(text string) string {
	if strings.Contains(text, "\n") {
		return withLooseTypeMended(MendedType(text))
	}
	if strings.Contains(text, "-") && strings.Contains(text, ":") { // Few subjects have both, and the pattern is slow.
		text = gitTrailers().ReplaceAllString(text, "")
	}
	text = noTicket().ReplaceAllString(text, "")
	return withoutOrnament(withLooseTypeMended(MendedType(withTicketLast(text))))
}

func withTicketLast(text string) string {
	found := openingTicket().FindStringSubmatch(text)
	if found == nil || found[0] == text {
		return text
	}
	name, words := found[1]+found[2]+found[3], text[len(found[0]):]
	if project, _, _ := strings.Cut(name, "-"); standards.Has(strings.ToUpper(project)) {
		return text
	}
	if isSubjectOfSentence := found[0] == name+" " && KindOfText(words) == ""; isSubjectOfSentence { // "#12 is fixed".
		return text
	}
	if _, number, isFix := strings.Cut(name, " "); isFix {
		name = number
		if KindOfText(words) == "" {
			words = "fix: " + words
		}
	}
	return words + " (" + name + ")"
}

func withoutOrnament(text string) string {
	at := ReadPrefix(text).End
	picture := ornament().FindString(text[at:])
	if picture == "" || picture == text[at:] {
		return text
	}
	if name := strings.TrimSpace(picture); name == "🔖" || name == ":bookmark:" { // Gitmoji's sign for a release.
		return "chore(release): " + text[at+len(picture):]
	}
	return text[:at] + text[at+len(picture):]
}

// MendedType returns a text with its type as conventional commits have it, and outside any link to its pull request.
func MendedType(text string) string {
	if words, isLinked := strings.CutPrefix(text, "["); isLinked {
		words, _, isLinked = strings.Cut(words, "](")
		if end := typeInLink().FindStringIndex(words); isLinked && end != nil {
			text = words[:end[1]] + "[" + text[1+end[1]:]
		}
	}
	text = wrappedType().ReplaceAllString(text, "$1: $2")
	text = boldType().ReplaceAllString(text, "$1: ")
	text = typeWithoutColon().ReplaceAllString(text, "$1: $3")
	if first := text[:strings.IndexAny(text+" ", " :/(!")]; newsTypes.Has(strings.ToLower(first)) {
		return withLooseTypeMended(text)
	}
	return text
}

// withLooseTypeMended takes any type only in a subject. In an edited changelog, "Test - the old harness" has none.
func withLooseTypeMended(text string) string {
	text = typeInParentheses().ReplaceAllString(text, "$1$2: ")
	if found := branchName().FindStringSubmatch(text); found != nil {
		// "Fix/improve the gate" has two verbs.
		if next := strings.TrimSpace(found[2]); kindOfWord[next] == "" && next != "update" && next != "improve" {
			return strings.ToLower(found[1]) + ": " + text[len(found[1])+len("/"):]
		}
	}
	at := looseType().FindStringSubmatchIndex(text)
	if at == nil {
		return text
	}
	name, scope, bang, rest := text[at[2]:at[3]], "", text[at[6]:at[7]], text[at[8]:]
	if at[4] >= 0 {
		scope = text[at[4]:at[5]]
	}
	if strings.Contains(scope, "#") { // In "Fix (#12): …" the word is a verb.
		return text
	}
	if isGlued := text[at[8]-1] == ':' && at[8]-1 == at[3]; isGlued && !newsTypes.Has(strings.ToLower(name)) {
		return text // "docs:build" and "test:unit" name scripts.
	}
	if vagueTypes.Has(strings.ToLower(name)) {
		return withScope(strings.Trim(scope, "()"), bang, rest)
	}
	return name + scope + bang + ": " + rest
}

// withScope returns a subject that has no type.
func withScope(scope, bang, words string) string {
	if bang != "" {
		words = "BREAKING CHANGE: " + words
	}
	if scope == "" {
		return words
	}
	return markup.WithLabel(scope, words)
}
