package dialect

import (
	"path"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// This file holds the wordings by which internal.go knows a chore that has no prefix.

var (
	// developersTools are not shipped. Each counts as a part of a name, as in "eslint-plugin-import".
	developersTools = lazy.Words(`archunit assertj black c8 changesets codespell coverage credo criterion cypress danger
		demo devcontainers dialyxir exdoc flake8 ginkgo gomega goreleaser husky isort jacoco jest junit lints minitest mkdocs
		mocha mockito mypy nox nyc phpstan phpunit prettier psalm pyright pytest pyupgrade rake rspec rubocop ruff simplecov
		sinon spotbugs spotless test testcontainers testify testing tests tox typedoc vitest`)
	developersWords = lazy.Words(`action actions demo dev dev-dependencies dev-deps devdependencies development
		development-dependencies docs example examples linter linters site test testing tests tools website`)
)

// bumpsTool reports whether what is updated serves only the project's developers.
func (s sentence) bumpsTool() bool {
	return s.says("build", "plugins") || slices.ContainsFunc(s, func(word string) bool {
		owner, name, _ := strings.Cut(strings.Trim(word, "`/_"), "/")
		isAction := strings.HasSuffix(word, "-action") || strings.HasSuffix(word, "-actions") ||
			strings.HasPrefix(name, "action") || strings.HasPrefix(name, "gh-action") || strings.HasPrefix(name, "setup-")
		parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune("`@/-_:", r) })
		isTool := func(part string) bool {
			return developersTools.Has(part) || strings.HasSuffix(part, "lint")
		}
		isBuildPlugin := slices.Contains(parts, "maven") && slices.Contains(parts, "plugin")
		return isAction || isBuildPlugin || owner == "@types" || developersWords.Has(owner) || slices.ContainsFunc(parts, isTool)
	})
}

var (
	// toolWords are seldom named but in work on a project's own checks. A file of settings counts by its stem.
	toolWords = lazy.Words(`appveyor cargo-deny ci circleci cirrus clippy codeclimate codecov codeowner codeowners codeql
		coveralls dangerfile dependabot devcontainer dialyzer editorconfig gha git-blame-ignore-revs gitattributes
		github_token gitignore gofmt gofumpt golangci golangci-lint golint pre-commit pull_request_target readthedocs
		release-drafter renovate rubocop rubocop_todo rustfmt scorecard scorecards semgrep snyk staticcheck swiftlint tox travis zizmor`)
	// afterFeature show that the product works with such a tool, as in "Detect CI environments".
	afterFeature = lazy.Words(`detection env environment environments flag integration mode option output plugin provider
		providers reporter support variable variables`)
	workflowWords = lazy.Words("action actions job jobs matrix workflow workflows")
	workflowKinds = lazy.Words("build gh github job lint publish release stale test")
)

// isAboutTools reports whether the sentence names a project's own CI or linters.
func (s sentence) isAboutTools() bool {
	if s.says("support", "for") && !s.says("ci") || s.verb() == "support" {
		return false
	}
	for n, word := range s {
		stem, _, _ := strings.Cut(strings.TrimLeft(word, "`."), ".")
		namesTool := toolWords.Has(stem) || strings.HasPrefix(word, ".github/") || strings.HasPrefix(word, "actions/") ||
			workflowWords.Has(word) && workflowKinds.Has(s.at(n-1))
		if namesTool && !afterFeature.Has(s.at(n+1)) {
			return true
		}
	}
	return s.says("workflow", "permissions")
}

var (
	releaseVerbs = lazy.Words(`bump bumped bumping cut prep prepare prepared preparing publish published release released
		releasing tag update updated version versions`)
	// aroundRelease are all that a release's commit says besides its version and one name.
	aroundRelease = lazy.Words(`+ a and candidate changelog dev development for in iteration new next notes number of pre
		publishing the to`)
	changelogs   = lazy.Words("changelog changelog.md changelog.rst changelogs changes.md changes.rst history.md news.md")
	mergedThings = lazy.Words("branch pull remote-tracking tag")
)

// isReleaseChore finds "v1.2.0", "Prepare for the next release", "Update the changelog" and git's merges.
func (s sentence) isReleaseChore() bool {
	isChangesets := len(s) == 2 && s.says("version", "packages")
	opensWithBump := s.verb() == "bump" && s.at(1) == "version" && s.at(2) != "of"
	if s.at(0) == "merge" && mergedThings.Has(s.at(1)) || isChangesets || opensWithBump || s.isAboutChangelog() {
		return true
	}
	names := 0
	for _, word := range s {
		isTag := isVersion(word[strings.LastIndexAny(word, "@/")+1:])
		if !releaseVerbs.Has(word) && !aroundRelease.Has(word) && !isTag {
			names++
		}
	}
	namesVersion := slices.ContainsFunc(s, hasDigit)
	if names == 0 {
		return s.has(releaseVerbs) || namesVersion
	}
	return names == 1 && namesVersion && (s.says("release") || s.says("released") || s.says("releasing"))
}

// isAboutChangelog is true for short subjects only, since a tool that writes changelogs has more to say of them.
func (s sentence) isAboutChangelog() bool {
	const longestChore = 8
	isEntry := s.says("changelog", "entry") || s.says("changelog", "entries") || s.says("release", "notes")
	isUpdated := s.verb() == "update" && changelogs.Has(s.at(1))
	return isUpdated || len(s) <= longestChore && (isEntry || s.isAbout(changelogs.Has))
}

var (
	testWords = lazy.Words(`benchmark benchmarks coverage doctest doctests e2e specs test testcase testcases
		testing tests testsuite unittest unittests`)
	// afterTest make one noun with it, as in "test suite".
	afterTest = lazy.Words(`case cases code config coverage data dependencies deps failure failures fixtures helper helpers
		setup suite target targets`)
	// testName matches the names of tests and of their files.
	testName = lazy.Pattern("^`?(?:\\S*/)?(?:test_\\w|\\S+[_.](?:test|spec)\\.\\w+`?$)|(?:^|/)tests?/")
	// runnersWords show that the product runs the tests, as in "Report tests that time out".
	runnersWords = lazy.Words(`allow collect collected collecting discover discovered discovery display if mark option print
		report reported show support when`)
	flakyWords = lazy.Words("deflake flake flakes flakey flakiness flaky")
)

func (s sentence) isAboutTests() bool {
	isTestName := func(word string) bool {
		return (strings.Contains(word, "test") || strings.Contains(word, "spec")) && testName().MatchString(word)
	}
	switch {
	case s.isAboutFlakiness(), slices.ContainsFunc(s, isTestName):
		return true
	case s.at(0) == "cover", testWords.Has(s.at(0)):
		return !s.opensWithSubject()
	case s.has(runnersWords), s.has(finiteWords):
		return s.verb() == "add" && testWords.Has(s.at(1)) && s.at(2) == "for"
	}
	for n, word := range s {
		isNoun := word == "tests" && s.at(n-1) != "that" && s.at(n-1) != "which"
		if isNoun || testWords.Has(word) && afterTest.Has(s.at(n+1)) {
			return true
		}
	}
	return s.isAbout(testWords.Has)
}

func (s sentence) isAboutFlakiness() bool {
	return s.has(flakyWords) && s.has(testWords) || s.verb() == "fix" && s.isAbout(flakyWords.Has)
}

var (
	refactoringOpeners = lazy.Words(`cleanup cleanups factor refactor refactored refactoring refactors reformat
		reformatted reorganize tidy`)
	refactoringNouns = lazy.Words("cleanup cleanups refactor refactoring refactorings simplifications")
	unusedWords      = lazy.Words("commented dead duplicate duplicated redundant stale unnecessary unneeded unused useless")
	codeNouns        = lazy.Words(`code comment comments constant constants file files function functions helper helpers
		import imports method methods require requires script scripts todo todos util variable variables`)
	sourceFiles = lazy.Words(".c .cpp .ex .go .h .java .js .kt .php .py .rb .rs .swift .ts")
)

func (s sentence) isRefactoring() bool {
	const longestCleanup = 4 // "Clean up old berths on exit" is a change.
	isSourceFile := func(word string) bool { return sourceFiles.Has(path.Ext(word)) && word != "node.js" }
	switch s.verb() {
	case "remove", "delete", "drop":
		return s.has(unusedWords) && s.has(codeNouns)
	case "move", "extract":
		return isSourceFile(s[len(s)-1]) || s.says("helper")
	case "clean", "simplify":
		return len(s) <= longestCleanup && (s[0] != "simplify" || len(s) == 1 || s.has(codeNouns) || s.says("logic"))
	}
	return refactoringOpeners.Has(s.at(0)) && !s.has(conjunctions) || s.isAbout(refactoringNouns.Has)
}

var (
	// emptyWords are all that a subject has which tells a reader nothing, or only of style.
	emptyWords = lazy.Words(`a add added address again all and another apply broken build cargo change changes code comment
		comments compiler correct dead doc docs documentation error errors feedback few fix fixed fixes fixing fixme fixup
		fmt format formatting from further grammar improve in indent indentation issue issues it link links lint linter
		linting lints minor misc mistake mix more mypy nit nits oops pr readme readme.md release remove removed resolve review run
		small some space spelling style suggestion suggestions the todo tweak tweaks typo typos up update updated updates
		version warning warnings white whitespace wip wording`)
	housekeepingWords = lazy.Words(`badge badges code_of_conduct.md contributing contributing.md contributor contributors copyright funding
		lints linter linters linting maintainers makefile rakefile sponsor sponsors sponsorship`)
	paperwork = [][]string{
		{"code", "of", "conduct"}, {"address", "review"}, {"code", "review"}, {"copyright", "headers"},
		{"issue", "forms"}, {"issue", "template"}, {"issue", "templates"},
		{"as", "a", "contributor"}, {"license", "year"}, {"pr", "template"},
	}
)

// isHousekeeping finds "Fix typos", "Address review comments", "Add a badge to the README" and the like.
func (s sentence) isHousekeeping() bool {
	const longestChore = 8
	isEmpty := len(s) > 0 && !slices.ContainsFunc(s, func(word string) bool { return !emptyWords.Has(word) })
	namesPaperwork := slices.ContainsFunc(paperwork, func(phrase []string) bool { return s.says(phrase...) })
	isMisprint := (s.isAbout(isTypo) || s.verb() == "fix" && isTypo(s.at(1))) && !s.has(seenByUsers)
	isSettingsFile := strings.HasSuffix(s.at(1), ".yml") || strings.HasSuffix(s.at(1), ".yaml")
	touchesSettings := s.verb() == "update" && len(s) == 2 && isSettingsFile
	return isEmpty || namesPaperwork || touchesSettings || isMisprint || len(s) <= longestChore && s.isAbout(housekeepingWords.Has)
}
