package dialect

import (
	"path"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// This file holds the wordings by which internal.go knows a chore that has no prefix. tools.go has the names.

var (
	changelogs      = lazy.Words(`changelog changelog.md changelog.rst changelogs changes.md changes.rst history.md news.md`)
	mergedThings    = lazy.Words("branch from main master pull remote upstream remote-tracking tag")
	releaseWords    = lazy.Words("release released releasing")
	withdrawals     = lazy.Words("retract retracted yank yanked")
	prereleaseModes = lazy.Words("pre-release_mode pre_mode prerelease_mode")
)

// isReleaseChore finds "v1.2.0", "Prepare for the next release", "Update the changelog" and git's merges.
func (s sentence) isReleaseChore() bool {
	if s.at(0) == "merge" && mergedThings.Has(s.at(1)) || s.opensRelease() || s.isAboutChangelog() {
		return true
	}
	names := 0
	for n, word := range s {
		isTag := isVersion(strings.TrimPrefix(word[strings.LastIndexAny(word, "@/")+1:], "v.")) && !isGoModule(word)
		isCount := n > 0 && len(word) == 1 && isDigit(word[0]) && (s[n-1] == "alpha" || s[n-1] == "beta")
		isConstant := strings.HasSuffix(word, "::version") // "Bump App::VERSION to 1.2.0".
		if !releaseVerbs.Has(word) && !aroundRelease.Has(word) && !isTag && !isCount && !isConstant && word[0] != ':' {
			names++
		}
	}
	namesVersion := slices.ContainsFunc(s, hasDigit)
	if names == 0 {
		return s.has(releaseVerbs) || namesVersion || s.says("to", "dev") || s.says("to", "development")
	}
	isPrepared := s.verb() == "prepare" && s.at(1) != "for" && strings.Count(s[len(s)-1], ".") > 1
	isTagged := len(s) == 2 && s[1][0] == 'v' && strings.Count(s[1], ".") > 1 && s.verb() == "" &&
		!withdrawals.Has(s[0]) // "ferry v1.2.0".
	isNamedRelease := names <= 2 && isVersion(s[len(s)-1]) && s.verb() == "" &&
		(s.at(len(s)-2) == "release" || s[0] == "release") // "Release Ferry Agent v1.2.0".
	return isNamedRelease || names == 1 && namesVersion && (s.has(releaseWords) || isPrepared || isTagged)
}

// isGoModule finds "example.org/clay/v2", whose last part is no tag.
func isGoModule(word string) bool {
	return strings.Contains(word, "/") && !strings.Contains(path.Base(word), ".")
}

// opensRelease finds what release tools write, and "Bump version …" and "Prepare release …", whatever follows.
func (s sentence) opensRelease() bool {
	const longestStep = 4 // "Version Packages (next)".
	switch s.at(0) {
	case "version":
		return s.at(1) == "packages" && len(s) < longestStep
	case "enter", "exit", "leave":
		return s.hasPhrase(prereleaseModes) && len(s) <= longestStep
	case "apply":
		return s.at(1) == "version" && s.at(2) == "updates" && (s.at(3) == "" || s.says("changes"))
	}
	return s.verb() == "bump" && s.at(1) == "version" && s.at(2) != "of" ||
		s.verb() == "prepare" && (s.at(1) == "changelog" || s[len(s)-1] == "release") ||
		s.verb() == "prepare" && s.at(1) == "release" && (len(s) == 2 || s[2] == "using" || hasDigit(s[2]))
}

var changelogPhrases = lazy.Words(`change_log_for changelog_entries changelog_entry history_entry news_bullet
	news_bullets news_entry release_notes the_change_log to_change_log update_change_log`)

// isAboutChangelog is true for short subjects only, since a tool that writes changelogs has more to say of them.
func (s sentence) isAboutChangelog() bool {
	const longestChore = 8
	isTended := (s.verb() == "update" || s.verb() == "add" && s.at(2) == "entry") && changelogs.Has(s.at(1))
	return isTended || len(s) <= longestChore && (s.hasPhrase(changelogPhrases) || s.isAbout(changelogs.Has))
}

var (
	// testName matches the names of tests, as "GateCloserTest" is, and of their files.
	testName = lazy.Pattern("^(?:\\S*/)?test_\\w|^`?(?:\\S*/)?test[-_]\\S+\\.|\\S[_.](?:test|spec)\\.\\w+`?$|" +
		`(?:^|/)tests?/|^[a-z0-9]{8,}tests?$|/\S+_spec$`)
	flakyWords = lazy.Words("deflake flake flakes flakey flakiness flaky")
	// beforeVerb show that "test" is a verb, and so what the product does: "a command that tests the horn".
	beforeVerb = lazy.Words("and that to which")
)

func (s sentence) isAboutTests() bool {
	isTestName := func(word string) bool {
		return (strings.Contains(word, "test") || strings.Contains(word, "spec")) && testName().MatchString(word)
	}
	switch {
	case s.isAboutFlakiness(), s.opensWithTests(), slices.ContainsFunc(s, isTestName):
		return true
	case s.at(0) == "cover", testWords.Has(s.at(0)):
		return !s.opensWithSubject()
	case s.has(runnersWords), s.addsFlag():
		return false
	case s.has(finiteWords):
		return s.verb() != "" && s.last() == "tests" && s[len(s)-2] == "in"
	}
	for n, word := range s {
		isNoun := word == "tests" || word == "test" && !afterTest.Has(s.at(n+1)) && s.kindOfVerb() != Added
		if isNoun && !beforeVerb.Has(s.at(n-1)) {
			return true
		}
	}
	return s.isAbout(testWords.Has) || s.hasPhrase(testPhrases)
}

var (
	beforeTests = lazy.Words("a an broken e2e failing integration missing more new regression some the unit")
	testNouns   = lazy.Words("spec specs test tests")
	afterTests  = lazy.Words("case cases covering demonstrating harness reproducing showing that")
)

// opensWithTests finds "Add a test for the horn" and "Fix failing tests on Windows", which say the same after any type.
func (s sentence) opensWithTests() bool {
	n := 1
	for beforeTests.Has(s.at(n)) {
		n++
	}
	next := s.at(n + 1)
	isHead := next == "" || prepositions.Has(next) || afterTests.Has(next)
	isTended := s.verb() == "add" || s.verb() == "fix" || s.verb() == "update" && s.at(n) != "spec"
	return isTended && testNouns.Has(s.at(n)) && isHead
}

func (s sentence) isAboutFlakiness() bool {
	return s.has(flakyWords) && s.has(testWords) || s.verb() == "fix" && s.isAbout(flakyWords.Has)
}

func isFlag(word string) bool { return strings.HasPrefix(strings.TrimLeft(word, "`"), "--") }

// addsFlag finds "Add a flag --slow that skips no tests", but not "Add --slow to the tests".
func (s sentence) addsFlag() bool {
	end := s.endOfPhrase()
	return s.kindOfVerb() == Added && slices.ContainsFunc(s[:end], isFlag) && (s.says("flag") || s.says("option"))
}

var (
	beforeComment = lazy.Words(`a an code explanatory incorrect inline misleading obsolete outdated some stale the todo
		wrong`)
	commentVerbs = lazy.Words("add adjust clarify correct delete drop expand fix improve move remove reword tweak update")
	afterComment = lazy.Words("about explaining regarding that")
)

// isAboutComment finds "Add a comment about the lock", but not "Add comments to tickets" or "Fix comment parsing".
func (s sentence) isAboutComment() bool {
	n := 1
	for beforeComment.Has(s.at(n)) {
		n++
	}
	switch next := s.at(n + 1); {
	case !commentVerbs.Has(s.verb()), s.at(n) != "comment" && s.at(n) != "comments":
		return false
	case next == "in", next == "to", next == "for", next == "on":
		return isSourceFile(s.at(n+2)) || s.at(n) == "comment" && s.verb() != "add"
	default:
		return next == "" && s.kindOfVerb() != Added || afterComment.Has(next)
	}
}

var refactoringNouns = lazy.Words("cleanup cleanups refactor refactoring refactorings simplifications")

// isRefactoring finds work on the shape of the code. Its verbs also tell of news, so their object decides.
func (s sentence) isRefactoring() bool {
	const longestCleanup = 4 // "Clean up old berths on exit" is a change.
	kind, isCode := s.kindOfVerb(), anyFormIn(codeNouns)
	mayBePublic := s.has(newsWords) || s.has(publicNouns) || slices.ContainsFunc(s, isFlag)
	if s.hasPhrase(codePhrases) && !mayBePublic && kind != Added || s.isAboutComment() {
		return true
	}
	switch s.verb() {
	case "remove", "delete", "drop":
		object := s[:s.endOfPhrase()]
		isUnused := object.hasPhrase(unusedWords) && !s.has(whenWords)
		return !mayBePublic && (isUnused || object.has(surplusWords) && isCode(object.last()))
	case "move", "extract", "split":
		return !mayBePublic && (isSourceFile(s.last()) || isSourceFile(s.at(1)) || s.says("helper") ||
			s.verb() == "extract" && s.says("into") && slices.ContainsFunc(s, isCode))
	case "rename":
		return !mayBePublic && s.has(hiddenNouns)
	case "simplify":
		return !mayBePublic && slices.ContainsFunc(s[:s.endOfPhrase()], isCode)
	case "clean":
		return len(s) <= longestCleanup
	}
	return refactoringVerbs.Has(s.at(0)) && !s.has(conjunctions) ||
		kind != Added && kind != Fixed && s.isAbout(refactoringNouns.Has)
}

var (
	// whenWords show that the product does the removing: "Remove unused berths on exit".
	whenWords = lazy.Words("after automatically before during if on once")
	// hiddenNouns have names that no user sees.
	hiddenNouns = lazy.Words("helper helpers internal private")
)

// isHousekeeping finds "Fix typos", "Address review comments", "Add a badge to the README" and the like.
func (s sentence) isHousekeeping() bool {
	const longestChore = 8
	isMisprint := s.mendsTypo() && !s.has(seenByUsers)
	isPaperwork := s.hasPhrase(paperwork) || len(s) <= longestChore && s.isAbout(repositoryNouns.Has)
	return isMisprint || isPaperwork && !s.has(newsWords) ||
		s.tellsNothing() || s.onlyNamesFile() || s.isSubstitution() || s.isFollowUp()
}

func (s sentence) mendsTypo() bool {
	return s.isAbout(isTypo) || s.verb() == "fix" && (isTypo(s.at(1)) || isTypo(s.at(2)))
}

// isOnlyForm finds "Fix formatting" and "More small tweaks", but not "Fix a typo in a warning".
func (s sentence) isOnlyForm() bool {
	return s.all(anyFormIn(fillerWords, formWords)) && !s.isWhereUsersLook()
}

func (s sentence) isWhereUsersLook() bool { return s.says("in") && anyFormIn(seenByUsers)(s.last()) }

// tellsNothing also finds "Rework the config" and "Try 1.18 again". "Add templates" may be a feature.
func (s sentence) tellsNothing() bool {
	isEmpty := anyFormIn(fillerWords, formWords, vagueNouns)
	if s.at(0) == "try" {
		return s.all(func(word string) bool { return isEmpty(word) || isVersion(word) })
	}
	switch s.verb() {
	case "add":
		return s.isOnlyForm() || s.at(1) == "missing" && s.all(isEmpty)
	case "convert", "reorder", "restore", "rework", "simplify", "sort", "sync", "use":
		return len(s) == 1 || s[1:].all(isEmpty)
	}
	return s.all(isEmpty) && !s.isWhereUsersLook()
}

// isSubstitution finds "s/berht/berth/", which is how people note a typo or a new name.
func (s sentence) isSubstitution() bool {
	return len(s) == 1 && strings.HasPrefix(s[0], "s/") && strings.Count(s[0], "/") > 1
}

var followUpWords = lazy.Words("follow follow-up followup for of on pr to up")

// isFollowUp finds "Follow-up to #12", whose news the line of #12 tells.
func (s sentence) isFollowUp() bool {
	isEmpty := func(word string) bool { return followUpWords.Has(word) || word[0] == '#' }
	return strings.HasPrefix(s.at(0), "follow") && s.all(isEmpty)
}

var editorVerbs = lazy.Words("add create delete fix remove update")

// onlyNamesFile finds "Update gate.go", which a forge's editor proposes, and which tells a reader nothing.
func (s sentence) onlyNamesFile() bool {
	if len(s) > 2 && (s[2] == "file" || s[2] == "config" || s[2] == "from" && strings.Contains(s.last(), "template")) {
		s = s[:2]
	}
	file := strings.Trim(s.at(1), "`")
	isLibrary := strings.HasSuffix(file, ".js") && !strings.Contains(file, "/") // "Update chart.js" may be a bump.
	isGuide := s.kindOfVerb() == Added && path.Ext(file) == ".md"
	isFile := isSourceFile(file) && !isLibrary && s.verb() != "fix" && s.verb() != "add" ||
		settingsFiles.Has(path.Ext(file)) && !isGuide
	return len(s) == 2 && isFile && editorVerbs.Has(s.verb())
}

// polishesDocs finds, among the subjects about documentation, those that teach users nothing:
// "Fix a broken link in the guide" and "Mend the website's footer".
func (s sentence) polishesDocs() bool {
	kind := s.kindOfVerb()
	return s.hasPhrase(sitePhrases) || kind != Added && kind != Docs && len(s) > 1 && s[1:].has(docsForm) &&
		!s.has(newsWords)
}
