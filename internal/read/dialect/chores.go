package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// This file holds the wordings by which internal.go knows a chore that has no prefix. tools.go has the names.

var (
	releaseVerbs = lazy.Words(`bump bumped bumping cut increment prep preparation prepare prepared preparing publish
		published rc release released releases releasing tag update updated version versions`)
	// aroundRelease are all that a release's commit says besides its version and one name.
	aroundRelease = lazy.Words(`+ - a after alpha and back begin beta bundle candidate cargo-release changelog crate cycle
		date dev development docs files final finalize for gem in iteration main major master metadata minor new news
		next notes number numbers of package patch post post-release pre prerelease prior project publishing readme
		ready repo set snapshot start the to`)
	changelogs = lazy.Words(`changelog changelog.md changelog.rst changelogs changes.md changes.rst history.md news
		news.md`)
	mergedThings = lazy.Words("branch from main master pull remote upstream remote-tracking tag")
)

// isReleaseChore finds "v1.2.0", "Prepare for the next release", "Update the changelog" and git's merges.
func (s sentence) isReleaseChore() bool {
	const longestChangesets = 3 // "Version Packages (next)".
	isChangesets := len(s) <= longestChangesets && s.at(0) == "version" && s.at(1) == "packages"
	isMerge := s.at(0) == "merge" && mergedThings.Has(s.at(1))
	if isMerge || isChangesets || s.switchesPrereleases() || s.opensRelease() || s.isAboutChangelog() {
		return true
	}
	names := 0
	for n, word := range s {
		isTag := isVersion(strings.TrimPrefix(word[strings.LastIndexAny(word, "@/")+1:], "v."))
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
	closesWithRelease := names <= 2 && s.at(len(s)-2) == "release" && isVersion(s[len(s)-1]) && s.verb() == ""
	return closesWithRelease || names == 1 && namesVersion && (s.has(releaseWords) || isPrepared || isTagged)
}

var (
	releaseWords = lazy.Words("release released releasing")
	withdrawals  = lazy.Words("retract retracted yank yanked")
)

// switchesPrereleases finds "Enter prerelease mode" and "Exit pre mode", which are steps of a release with changesets.
func (s sentence) switchesPrereleases() bool {
	const longest = 4
	isSwitch := s.at(0) == "enter" || s.at(0) == "exit" || s.at(0) == "leave"
	return isSwitch && len(s) <= longest && s.hasPhrase(prereleaseModes)
}

var prereleaseModes = lazy.Words("pre-release_mode pre_mode prerelease_mode")

// opensRelease finds covector's "Apply version updates", and "Bump version …" and "Prepare release …", whatever follows.
func (s sentence) opensRelease() bool {
	return s.at(0) == "apply" && s.at(1) == "version" && s.at(2) == "updates" && (s.at(3) == "" || s.says("changes")) ||
		s.verb() == "bump" && s.at(1) == "version" && s.at(2) != "of" ||
		s.verb() == "prepare" && (s.at(1) == "changelog" || s[len(s)-1] == "release") ||
		s.verb() == "prepare" && s.at(1) == "release" && (len(s) == 2 || s[2] == "using" || hasDigit(s[2]))
}

// isAboutChangelog is true for short subjects only, since a tool that writes changelogs has more to say of them.
func (s sentence) isAboutChangelog() bool {
	const longestChore = 8
	isEntry := s.says("changelog", "entry") || s.says("changelog", "entries") || s.says("release", "notes") ||
		s.says("news", "bullet") || s.says("news", "bullets") || s.says("news", "item") || s.says("news", "entry") ||
		s.says("the", "change", "log") || s.says("update", "change", "log")
	isUpdated := s.verb() == "update" && changelogs.Has(s.at(1))
	addsEntry := s.verb() == "add" && (s.at(1) == "changelog" || s.at(1) == "history") && s.at(2) == "entry"
	return isUpdated || addsEntry || len(s) <= longestChore && (isEntry || s.isAbout(changelogs.Has))
}

var (
	testWords = lazy.Words(`benches benchmark benchmarks coverage doctest doctests e2e specs test testcase testcases
		testing tests testsuite unittest unittests`)
	// afterTest make one noun with it, as in "test suite".
	afterTest = lazy.Words(`app apps assertion assertions bootstrap case cases code config configuration coverage
		covering data dependencies deps expectation expectations failure failures fixture fixtures helper helpers
		infrastructure matrix packages project scenario scenarios schema script scripts setup snapshots suite target
		targets timeout timeouts to utils warnings`)
	// testName matches the names of tests and of their files.
	testName  = lazy.Pattern("^`?(?:\\S*/)?(?:test_\\w|test-\\S+\\.|\\S+[_.](?:test|spec)\\.\\w+`?$)|(?:^|/)tests?/")
	testClass = lazy.Pattern(`^[a-z]{8,}tests?$`)
	// runnersWords show that the product runs the tests, as in "Report tests that time out".
	runnersWords = lazy.Words(`allow collect collected collecting discover discovered discovery display if mark option
		print report reported show support when`)
	flakyWords = lazy.Words("deflake flake flakes flakey flakiness flaky")
)

func (s sentence) isAboutTests() bool {
	isTestName := func(word string) bool {
		const shortestName = 12 // As in "GateCloserTest".
		if len(word) >= shortestName && testClass().MatchString(word) {
			return true
		}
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
	return s.isAbout(testWords.Has) || s.opensWithTests() || s.hasPhrase(testPhrases)
}

var (
	testPhrases = lazy.Words(`acceptance_test failing_test integration_test regression_test skip_test spec_failure
		stop_testing sure_we_test test_steps unit_test update_fixtures update_snapshot update_snapshots`)
	beforeTests = lazy.Words("a an broken failing missing more new some the")
)

// opensWithTests finds "Add a test for the horn" and "Fix failing tests on Windows", which say the same after any type.
func (s sentence) opensWithTests() bool {
	n := 1
	for beforeTests.Has(s.at(n)) {
		n++
	}
	next := s.at(n + 1)
	endsPhrase := next == "" || prepositions.Has(next) || next == "case" || next == "cases"
	isTended := s.verb() == "add" || s.verb() == "fix" || s.verb() == "update"
	return isTended && (s.at(n) == "test" || s.at(n) == "tests") && endsPhrase
}

func (s sentence) isAboutFlakiness() bool {
	return s.has(flakyWords) && s.has(testWords) || s.verb() == "fix" && s.isAbout(flakyWords.Has)
}

var (
	refactoringOpeners = lazy.Words(`cleanup cleanups factor refactor refactored refactoring refactors reformat
		reformatted reorganize tidy`)
	refactoringNouns = lazy.Words("cleanup cleanups refactor refactoring refactorings simplifications")
	unusedWords      = lazy.Words(`accidental accidentally commented dead debug debugging duplicate duplicated
		extraneous leftover obsolete outdated redundant stale stray superfluous unnecessary unneeded unreachable
		unused useless`)
	codeNouns = lazy.Words(`alias allow annotation annotations assertion assertions assignment backticks braces call
		calls cast casts clone clones code comment comments constant constants file files function functions helper
		helpers ignore ignores import imports line lines lint method methods params parens parentheses print reference
		references require requires return script scripts semicolon statement statements todo todos util var variable
		variables vars word words`)
	// codePhrases tell of the code's own shape, with "_" between their words.
	codePhrases = lazy.Words(`code_cleanup code_duplication code_quality code_style coding_standard coding_standards
		coding_style dead_code for_readability its_own_file its_own_function its_own_module more_idiomatic
		more_readable own_file separate_function separate_module unused_import unused_imports
		unused_variable unused_variables`)
	beforeComment = lazy.Words("a an code explanatory inline misleading obsolete outdated some stale the todo wrong")
)

// isAboutComment finds "Add a comment about the lock", but not "Add comments to tickets" or "Fix comment parsing".
func (s sentence) isAboutComment() bool {
	n := 1
	for beforeComment.Has(s.at(n)) {
		n++
	}
	switch next := s.at(n + 1); {
	case s.verb() == "", s.at(n) != "comment" && s.at(n) != "comments":
		return false
	case next == "in", next == "to":
		return isSourceFile(s.at(n+2)) || s.at(n) == "comment" && s.verb() != "add" && s.verb() != "allow"
	default:
		return next == "" && s.kindOfVerb() != Added || next == "about" || next == "explaining" || next == "that"
	}
}

func (s sentence) isRefactoring() bool {
	const longestCleanup = 4 // "Clean up old berths on exit" is a change.
	if s.hasPhrase(codePhrases) && !s.has(newsWords) && s.kindOfVerb() != Added || s.isAboutComment() {
		return true
	}
	switch s.verb() {
	case "remove", "delete", "drop":
		return s.has(unusedWords) && s.has(codeNouns) && !s.has(newsWords) && !s.says("from", "output")
	case "move", "extract":
		return isSourceFile(s[len(s)-1]) || s.says("helper")
	case "clean", "simplify":
		return len(s) <= longestCleanup && (s[0] != "simplify" || len(s) == 1 || s.has(codeNouns) || s.says("logic"))
	}
	return refactoringOpeners.Has(s.at(0)) && !s.has(conjunctions) || s.isAbout(refactoringNouns.Has)
}

var (
	// emptyWords are all that a subject has which tells a reader nothing, or only of style.
	emptyWords = lazy.Words(`a add added address addressed addressing adjust again all and another apply as autofix
		better bit broken build capitalization cargo change changes changeset chore clean cleanup code comment
		comments commit compiler config conflict conflicts correct cosmetic cosmetics cs dead debug doc docs
		documentation error errors example examples feedback few final fix fixed fixes fixing fixme fixup fixups fmt
		format formatting from further grammar hm housekeeping improve improved improvement improvements in indent
		indentation initial issue issues it license line link links lint linter linting lints little markdown minor
		misc missing mistake mix more mypy naming newline nit nits of oops optimize patch per phrasing plan polish
		polishing pr punctuation re-document re-roll re-style readme readme.md rebase rebuild redocument regenerate
		release remove removed rename requested resolve restyle revert review reviews rewording run script scripts
		small some space spacing spelling stuff style styles styling suggestion suggestions syntax the things this
		tiny todo trailing try tweak tweaks typo typos up update updated updates upkeep url urls version warning
		warnings white whitespace wip wording wordsmithing workflow workflows`)
	housekeepingWords = lazy.Words(`badge badges code_of_conduct.md contributing contributing.md contributor
		contributors copyright copyrights funding funding.yml gemfile linter linters linting lints maintainers
		maintainers.md makefile rakefile release.md releasing.md security.md sponsor sponsors sponsorship`)
	// paperwork joins the words of each phrase with "_".
	paperwork = lazy.Words(`add_changeset add_changesets add_security_policy agent_instructions
		address_auto-review address_comments address_feedback address_review apply_suggestion
		apply_suggestions as_a_contributor bug_report_template bump_year changelog_link changelog_links
		code_of_conduct code_review contributing_doc contributing_docs contributing_documentation contributing_guide
		contributing_guidelines contributing_link contributing_section contribution_guide contribution_guidelines
		copyright_headers copyright_notices copyright_update copyright_year empty_commit feature_request_template
		issue_forms issue_template issue_templates license_headers license_year license_years lint_error lint_errors
		lint_issues lint_warnings linter_warnings merge_conflict_markers pr_comments pr_feedback pr_template
		pull_request_template release_template review_comment review_comments review_feedback review_suggestions
		sponsor_link sponsor_logo todo_comment typo_fix typo_fixes`)
)

// isHousekeeping finds "Fix typos", "Address review comments", "Add a badge to the README" and the like.
func (s sentence) isHousekeeping() bool {
	const longestChore = 8
	isEmpty := len(s) > 0 && !slices.ContainsFunc(s, func(word string) bool { return !emptyWords.Has(word) })
	isMisprint := (s.isAbout(isTypo) || s.verb() == "fix" && isTypo(s.at(1))) && !s.has(seenByUsers)
	return isEmpty || isMisprint || s.onlyNamesFile() || s.hasPhrase(paperwork) && !s.has(newsWords) ||
		len(s) <= longestChore && s.isAbout(housekeepingWords.Has)
}
