package dialect

import (
	_ "embed"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
)

// The longer lists of words are in data/, where each is described.
var (
	//go:embed data/chores.txt
	choreLists string
	//go:embed data/tools.txt
	toolLists string
)

var (
	newsWords        = lazy.Section(choreLists, "news")
	symptoms         = lazy.Section(choreLists, "symptoms")
	fillerWords      = lazy.Section(choreLists, "filler")
	formWords        = lazy.Section(choreLists, "form")
	vagueNouns       = lazy.Section(choreLists, "vague")
	unusedWords      = lazy.Section(choreLists, "unused")
	surplusWords     = lazy.Section(choreLists, "surplus")
	publicNouns      = lazy.Section(choreLists, "public")
	codeNouns        = lazy.Section(choreLists, "code")
	codePhrases      = lazy.Section(choreLists, "code shape")
	refactoringVerbs = lazy.Section(choreLists, "refactoring verbs")
	paperwork        = lazy.Section(choreLists, "paperwork")
	repositoryNouns  = lazy.Section(choreLists, "repository")
	releaseVerbs     = lazy.Section(choreLists, "release verbs")
	aroundRelease    = lazy.Section(choreLists, "around release")
	testWords        = lazy.Section(choreLists, "tests")
	afterTest        = lazy.Section(choreLists, "after test")
	runnersWords     = lazy.Section(choreLists, "runners")
	seenByUsers      = lazy.Section(choreLists, "seen by users")
	plainVerbs       = lazy.Section(choreLists, "plain verbs")
	defectWords      = lazy.Section(choreLists, "defects")
	docsWords        = lazy.Section(choreLists, "documentation")
	docsPhrases      = lazy.Section(choreLists, "documentation phrases")
	docsForm         = lazy.Section(choreLists, "form of documentation")
	securityPhrases  = lazy.Section(choreLists, "attacks")
	testPhrases      = lazy.Section(choreLists, "test phrases")
	internalScopes   = lazy.Section(choreLists, "internal scopes")
	choreScopes      = lazy.Section(choreLists, "chore scopes")
	sitePhrases      = lazy.Section(choreLists, "site")

	pipelines       = lazy.Section(toolLists, "pipelines")
	ownTools        = lazy.Section(toolLists, "own tools")
	commonTools     = lazy.Section(toolLists, "common tools")
	buildTools      = lazy.Section(toolLists, "build tools")
	actionOwners    = lazy.Section(toolLists, "action owners")
	developersWords = lazy.Section(toolLists, "development")
	lockFiles       = lazy.Section(toolLists, "lock files")
	aroundUpdate    = lazy.Section(toolLists, "around update")
	afterTool       = lazy.Section(toolLists, "after tool")
	workflowKinds   = lazy.Section(toolLists, "workflows")
	toolPhrases     = lazy.Section(toolLists, "tool phrases")
	toolChores      = lazy.Section(toolLists, "tool chores")
	settingsFiles   = lazy.Section(toolLists, "settings")
	sourceFiles     = lazy.Section(toolLists, "source")
)

// anyFormIn returns a test for the words that one of the sets holds, as they are or as a plural or a form of a verb.
func anyFormIn(sets ...lazy.WordSet) func(word string) bool {
	return func(word string) bool {
		verb, _ := english.FindVerb(word)
		for _, set := range sets {
			if set.Has(word) || set.Has(strings.TrimSuffix(word, "s")) || set.Has(verb.Imperative) {
				return true
			}
		}
		return false
	}
}
