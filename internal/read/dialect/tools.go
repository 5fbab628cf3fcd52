package dialect

import (
	"path"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// This file knows the tools and the files that serve only a project's developers.

var (
	// ownTools are seldom named but in work on a project's own checks and releases. A file counts by its stem.
	ownTools = lazy.Words(`actionlint agents.md allcontributors appveyor autofix-ci blacksmith brakeman buildkite
		cargo-deny chefstyle ci ci/cd circleci cirrus claude.md clippy codeclimate codecov codeowner codeowners codeql
		coderabbit codespell codspeed commitlint cookstyle copilot-instructions coveralls cran-comments
		cran-submission cspell dangerfile dependabot detekt devcontainer devkit dialyzer direnv dockerignore
		editorconfig ember-cli-update envrc expeditor fledge gha git-blame-ignore-revs gitattributes github_token
		gitignore gitpod gitversion gofmt gofumpt golangci golangci-lint golint goreleaser gradle-wrapper jenkinsfile
		justfile kokoro ktfmt ktlint lint-staged mailmap markdownlint mergify miri modulesync npmignore nvmrc oxfmt
		oxlint pdk pdkignore pdksync php-cs-fixer phpcs pkgdown pre-commit precommit prek pull_request
		pull_request_target pull_request_template r-cmd-check rbuildignore readthedocs release-drafter release-it
		release-plan release-please release-plz release.yml renovate repo-sync revdep revdepcheck revdeps rubocop
		rubocop_todo rust-toolchain rustfmt scorecard scorecards semgrep shellcheck snyk sonarcloud spec_helper
		staticcheck styleci swiftformat swiftlint taplo test_helper tool-versions tox travis triagebot trufflehog
		whitesource workflow_dispatch yamllint zizmor`)
	// commonTools are also what products work with, so that naming one is no proof. A version of one is a chore.
	commonTools = lazy.Words(`aegir archunit assertj ava biome black bundlesize busted c8 chai changesets checkstyle
		chromedriver cibuildwheel concurrently cookiecutter coverage covr credo criterion cypress danger dialyxir
		docusaurus dokka ember-try errorprone eslint ex_doc excoveralls exdoc flake8 furo geckodriver ginkgo git-cliff
		gomega google-java-format husky hypothesis infection insta isort jacoco jasmine jekyll jest jsdoc junit karma
		knip kotest kover lefthook lerna melos minitest mkdocs mkdocstrings mocha mockery mockito mockk mypy myst nock
		nodemon nox np nyc pest pester php_codesniffer phpspec phpstan phpunit pint playwright prettier proptest pry
		psalm publint pylint pyright pytest pyupgrade quickcheck qunit rake rector robolectric roxygen2 rspec rstest
		ruff semantic-release simplecov sinon size-limit sphinx sphinxcontrib spotbugs spotless standard-version
		standardrb storybook stylelint stylua supertest testcontainers testify testthat truth trybuild ts-node tsd
		tsdown tslint tsup twine typedoc typos unbuild vitepress vitest vuepress webmock xo xunit yard`)
	// buildTools may be a part of a product, but a new version of one leaves its users as they were.
	buildTools = lazy.Words(`@babel/cli @babel/preset-env @babel/preset-typescript agp android.gradle bundler
		com.android.application com.android.library com.android.tools.build:gradle com.gradle.develocity
		composer-normalize gradle mise pnpm turbo uv yarn`)
	// developersWords name a group or a folder of dependencies, and developersParts also a part of a package's name.
	developersWords = lazy.Words(`action actions bench benches benchmark benchmarks ci dev dev-dependencies
		dev-dependency dev-deps devdep devdependencies devdependency devdeps development development-dependencies docs
		example examples github lint linter linters playground sample samples site tooling tools website workflow
		workflows`)
	developersParts = lazy.Words("androidx.test demo devcontainers lints test testing tests workflows")
	lockFiles       = lazy.Words(`cargo.lock composer.lock flake.lock gemfile.lock go.sum lock-file lockfile lockfiles
		mix.lock package-lock package-lock.json pnpm-lock.yaml pnpm-lockfile poetry.lock uv.lock yarn.lock`)
)

var reasonWords = lazy.Words("because for so")

// bumpsTool reports whether what is updated serves only the project's developers.
func (s sentence) bumpsTool() bool {
	if reason := slices.IndexFunc(s, reasonWords.Has); reason > 1 && !updatedThings.Has(s[reason-1]) {
		s = s[:reason] // "Bump clay for yarn's sake".
	}
	return s.says("build", "plugins") || s.bumpsAction() || slices.ContainsFunc(s, func(word string) bool {
		word = strings.Trim(word, "`/_")
		owner, name, _ := strings.Cut(word, "/")
		isAction := strings.HasSuffix(word, "-action") || strings.HasSuffix(word, "-actions") ||
			strings.HasPrefix(owner, "actions-") && name != "" ||
			strings.HasPrefix(name, "action") || strings.HasPrefix(name, "gh-action") ||
			strings.HasPrefix(name, "setup-")
		parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune("`@/-_:", r) })
		isTool := func(part string) bool {
			return commonTools.Has(part) || ownTools.Has(part) || developersParts.Has(part) ||
				strings.HasSuffix(part, "lint")
		}
		isBuildPlugin := slices.Contains(parts, "plugin") &&
			(slices.Contains(parts, "maven") || strings.Contains(word, "gradle"))
		isStubs := owner == "@types" || strings.HasPrefix(word, "types-")
		isHiddenFolder := strings.Contains("/"+word, "/.") && !strings.HasPrefix(word, ".net")
		return isAction || isBuildPlugin || isStubs || isHiddenFolder || buildTools.Has(word) ||
			developersWords.Has(owner) ||
			isTool(path.Base(word)) || slices.ContainsFunc(parts, isTool)
	})
}

// testLibraries of the JVM are never shipped, though a bot may take them for a project's own dependencies.
var testLibraries = lazy.Words("archunit assertj awaitility junit kotest mockito mockk robolectric testcontainers")

func (s sentence) bumpsTestLibrary() bool {
	return slices.ContainsFunc(s, func(word string) bool {
		_, artifact, _ := strings.Cut(word, ":")
		name, _, _ := strings.Cut(artifact, "-")
		return testLibraries.Has(name)
	})
}

// bumpsAction finds "Bump port/horn from 3 to 4". Only an action has an owner without a host,
// and a bare major version or a commit.
func (s sentence) bumpsAction() bool {
	owner, _, hasOwner := strings.Cut(s.at(1), "/")
	const digitsOfCommit = 40
	isMajor := func(word string) bool {
		return len(word) == digitsOfCommit || word != "" && strings.Trim(word, digits) == ""
	}
	return hasOwner && !strings.ContainsAny(owner, ".@") && s.at(2) == "from" && isMajor(s.at(3))
}

// aroundUpdate are all that an update says which names no dependency.
var aroundUpdate = lazy.Words(`re-roll across all and and/or as bump bumped bumps compatible crates dep dependencies
	dependency deps dev)dependencies dev-tools directories directory file files gems go in indirect js latest lock
	locked maintenance major manually minor modules more newest node non non-breaking non-major npm of other our
	package packages patch pin project python refresh regenerate reset rust some the to transitive update updated
	updates upgradable upgrade upgraded various version versions with`)

// isUnnamedUpdate finds "Update dependencies", "Lock file maintenance" and "Bump the go group with 3 updates".
func (s sentence) isUnnamedUpdate() bool {
	if s.at(0) == "bump" && s.at(1) == "the" && s.at(3) == "group" {
		return !strings.Contains(s.at(2), "security")
	}
	isName := func(word string) bool {
		return !aroundUpdate.Has(word) && !lockFiles.Has(strings.Trim(word, "`")) &&
			strings.Trim(word, digits+"-") != ""
	}
	isUpdate := s.has(updatedThings) || s.has(lockFiles) || len(s) == 1 && s.verb() == "bump"
	return isUpdate && !slices.ContainsFunc(s, isName)
}

var (
	updatedThings = lazy.Words("crates dep dependencies dependency deps dev)dependencies gems lock modules packages")
	// afterFeature show that the product works with such a tool, as in "Detect CI environments".
	afterFeature = lazy.Words(`detection env environment environments flag integration mode option output plugin
		provider providers reporter support variable variables`)
	workflowWords = lazy.Words("action actions job jobs matrix workflow workflows")
	workflowKinds = lazy.Words(`build deploy docs formatting gh github job lint os pr publish publishing release
		releaser reusable review stale test testing validate website`)
	// toolPhrases join their words with "_".
	toolPhrases = lazy.Words(`action_versions agent_rules branch_alias cargo_fmt cmd_check continue-on-error
		copilot_instructions copilot_review cran_check cran_checks cran_comments cran_submission cs_fixer cursor_rules
		dev-dependencies dev-dependency dev_dependencies dev_dependency devdep devdependencies devdependency
		development_dependency dummy_app format_with_air gh_pages github_pages github_runner ignore_.claude
		ignore_.idea ignore_.vscode macos-latest master_to_main mix_format mod_tidy npm_audit npm_script npm_scripts
		on_cran pipeline_files pipeline_image rake_task release_checklist release_pipeline release_please
		release_process release_script rename_default_branch static_analysis the_matrix to_matrix trusted-publishing
		trusted_publishing ubuntu-latest ubuntu_runner ubuntu_runners vscode_settings windows-latest workflow_dispatch
		workflow_permissions workflow_versions`)
	// toolChores are what is done with a common tool in a project's own checks.
	toolChores = lazy.Words(`adopt appease apply baseline bump complaints config configuration error errors
		failures fixes formatting ignore issues level lint linting lints migrate offense offenses pin replace rule
		rules run satisfy silence switch update updates upgrade violations warning warnings`)
	// newsWords show that a subject which names a tool tells what the product does with it.
	newsWords = lazy.Words(`allow compatibility compatible crash crashes false option panic peer regression support
		supported supports when`)
)

// isAboutTools reports whether the sentence names a project's own CI, linters or release tools.
func (s sentence) isAboutTools() bool {
	if s.says("support", "for") && !s.says("ci") || s.verb() == "support" {
		return false
	}
	for n, word := range s {
		namesWorkflow := workflowWords.Has(word) && (workflowKinds.Has(s.at(n-1)) || word == "workflows" && len(s) <= 3)
		if (namesOwnTool(word) || namesWorkflow) && !afterFeature.Has(s.at(n+1)) {
			return true
		}
	}
	return s.hasPhrase(toolPhrases) && !s.has(newsWords)
}

var checkers = lazy.Words("clippy devtools revdepcheck rustdoc urlchecker usethis")

// namesOwnTool reports whether a word is such a tool, one of its files or one of its checks, as "clippy::pedantic" is.
func namesOwnTool(word string) bool {
	word = strings.TrimLeft(word, "`./")
	if checker, _, isPath := strings.Cut(word, "::"); isPath {
		return checkers.Has(checker)
	}
	stem := word[:strings.IndexAny(word+".", ".:/`'")]
	return ownTools.Has(stem) || ownTools.Has(strings.TrimRight(word, "`")) || strings.HasPrefix(word, "actions/") ||
		strings.HasPrefix(word, "github/") || strings.HasPrefix(word, "use_tidy_")
}

// tendsCommonTool finds "Fix mypy errors" and "Migrate to vitest", but not "Fix a crash under pytest".
func (s sentence) tendsCommonTool() bool {
	const longestMention, longestChore = 3, 8
	isTool := func(word string) bool { return commonTools.Has(strings.Trim(word, "`")) }
	isChore := len(s) <= longestMention || len(s) <= longestChore && s.has(toolChores)
	return isChore && slices.ContainsFunc(s, isTool) && !s.has(newsWords) || s.obeysLinter()
}

// ruleName matches the rules of RuboCop and of rustc, as in "style/hashsyntax" and "unused_parens".
var ruleName = lazy.Pattern(`^(?:(?:layout|lint|metrics|naming|style)/[a-z]{6,}|unused_[a-z_]+|dead_code)$`)

// obeysLinter finds "Correct Style/HashSyntax" and "Fix unused_parens warning".
func (s sentence) obeysLinter() bool {
	const longestChore = 4
	switch last := s.at(len(s) - 1); {
	case s.kindOfVerb() == Added, s.has(newsWords):
		return false
	case lintVerbs.Has(s.verb()) && (last == "lint" || s.says("lint", "rules")), s.verb() == "run" && s.hasLintScript():
		return true
	default:
		return len(s) <= longestChore && strings.ContainsAny(s.at(1), "/_") && ruleName().MatchString(s[1])
	}
}

var lintVerbs = lazy.Words("apply disable fix ignore resolve run silence suppress")

func (s sentence) hasLintScript() bool {
	return slices.ContainsFunc(s, func(word string) bool { return strings.HasPrefix(strings.Trim(word, "`"), "lint:") })
}

var (
	sourceFiles = lazy.Words(`.c .cc .cpp .cs .dart .ex .exs .go .h .java .js .kt .lua .mjs .php .pp .py .r .rb .rs
		.sh .swift .ts .tsx`)
	otherFiles = lazy.Words(".cfg .gemspec .gradle .ini .json .kts .lock .md .mdx .rmd .rst .toml .txt .xml .yaml .yml")
	// repositoryFiles have no extension, and are of use only in the repository.
	repositoryFiles = lazy.Words("description gemfile license makefile notice rakefile")
)

func isSourceFile(word string) bool {
	word = strings.Trim(word, "`")
	return sourceFiles.Has(path.Ext(word)) && word != "node.js"
}

// onlyNamesFile finds "Update gate.go", which a forge's editor proposes, and which tells a reader nothing.
func (s sentence) onlyNamesFile() bool {
	file := strings.Trim(s.at(1), "`")
	isLibrary := strings.HasSuffix(file, ".js") && !strings.Contains(file, "/") // "Update chart.js" may be a bump.
	isFile := isSourceFile(file) && !isLibrary || otherFiles.Has(path.Ext(file)) || repositoryFiles.Has(file)
	return len(s) == 2 && isFile && (s[0] == "update" || s[0] == "updated" || s[0] == "delete")
}
