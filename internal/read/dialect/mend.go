package dialect

import (
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

const commitTypes = `(feat|feature|fix|bugfix|hotfix|perf|docs?|chore|refactor|ref|tests?|ci|style|build)`

var (
	// looseType matches a type as people mistype it: "feat : x", "Fix (gate): x", "fix:x" and "Feature - x".
	looseType = lazy.Pattern(`^(?i)` + commitTypes + ` ?(\([^()\n]{1,40}\))?(!?)(?: ?: ?| - )([^\s:/])`)
	// branchName matches the title that a forge makes of a branch: "Feat/night sailings".
	branchName = lazy.Pattern(`^(Feat|Feature|Fix|Bugfix|Hotfix|Chore|Refactor|Docs|Test|Ci)/(\w+ )`)
	newsTypes  = lazy.Words("bugfix chore feat fix perf refactor")
	// signOff matches the trailers that git joins to a subject where no blank line parts them.
	signOff = lazy.Pattern(`(?i)(?: +signed-off-by: [^<>\n]+<[^<>\s]+>)+$`)
)

// MendedSubject returns a commit's subject with a mistyped prefix in its conventional form, and without a sign-off.
func MendedSubject(text string) string {
	if strings.HasSuffix(text, ">") {
		text = signOff().ReplaceAllString(text, "")
	}
	if found := branchName().FindStringSubmatch(text); found != nil {
		if next := strings.TrimSpace(found[2]); kindOfWord[next] == "" &&
			next != "update" { // Not "Fix/improve the gate".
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
	if name == "ref" { // Those who write it mean any change that is neither a feature nor a fix.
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
