package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// This file recognises the work that users of a project never notice: CI, tests, style,
// refactoring and release chores. A rule that is too generous hides news, so each needs
// a word of the trade in a place where it can mean little else. chores.go has the wordings.

// IsInternal reports whether the subject is recognised as such work.
// One that tells of two things, as "Fix the gate and add tests" does, is so only if both are.
func (s Subject) IsInternal() bool {
	isNews := func(clause sentence) bool { return !(Subject{labels: s.labels, words: clause}).isInternalClause() }
	return s.isFixup || !s.words.namesAdvisory() && !slices.ContainsFunc(s.words.clauses(), isNews)
}

// clauses cuts a sentence before each further verb that "and" or a comma brings in.
func (s sentence) clauses() []sentence {
	var all []sentence
	start := 0
	for n := 1; n+1 < len(s); n++ {
		bringsTests := testWords.Has(s[n+1]) && s.kindOfVerb() == Added // "Add a horn and tests".
		if (s[n] == "and" || s[n] == "&") && n > start && (s[n+1:].verb() != "" && len(s[n+1:]) > 1 || bringsTests) {
			all, start = append(all, s[start:n]), n+1
		}
	}
	return append(all, s[start:])
}

func (s Subject) isInternalClause() bool {
	words := s.words
	switch kind := s.typeKind(); {
	case kind == Docs && words.at(0) == "document":
		return false
	case kind == Breaking, kind == Security:
		return false
	case s.HasInternalScope(), s.hasType(internalTypes):
		return true
	case kind == Added:
		return words.opensWithTests() || words.has(ownFiles) || words.isAbout(isCI) || words.says("ci", "matrix")
	case kind == Performance, kind == Deprecated:
		return false
	case words.verb() == "revert":
		return len(words) > 1 && words.revertsInternal()
	case kind == Fixed && words.isAboutChangelog(): // The product may write changelogs.
		return len(words) <= 2 || words.verb() == "update" && changelogs.Has(words[1])
	case s.isReleaseChore(), words.isAboutTools() && !s.mendsProduct():
		return true
	case words.tellsOfSupport():
		return words.has(ownFiles)
	case kind == Fixed && s.isBump(): // Bots call it a fix where the dependency is shipped.
		return words.bumpsTestLibrary()
	case words.isUnnamedUpdate(), words.says("lock", "file", "maintenance"), kind == Docs && words.isAboutOwnSite():
		return true
	case s.isBump() && (words.bumpsTool() || s.hasScope(developersWords)):
		return true
	case s.isBump():
		return s.namesOwnTool() && !s.hasScope(bots) || words.isHousekeeping()
	case kind == Fixed: // A project that runs tests or formats code also has bugs in that.
		return words.isHousekeeping() || words.isAboutFlakiness() || words.opensWithTests() ||
			len(words) <= 2 && words.has(testWords)
	}
	isCalledChore := s.hasType(choreTypes) && !s.isNewsInChore() || s.hasChoreEmoji() || words.isRefactoring()
	return isCalledChore && !s.tellsOfBehaviour() || s.hasScope(choreScopes) || s.namesOwnTool() ||
		words.isAboutTests() || words.isHousekeeping() || s.typeKind() != Docs && words.tendsCommonTool()
}

// tellsOfBehaviour finds "refactor: avoid a panic at the gate", whose words say that users will notice it.
// A chore's "fix" proves nothing, since most of those mend the project's own scripts.
func (s Subject) tellsOfBehaviour() bool {
	words := s.words
	return words.has(symptoms) || words.has(behaviourWords) && !words.has(samenessWords) ||
		s.hasType(refactorTypes) && behaviourVerbs.Has(words.at(0))
}

var (
	symptoms = lazy.Words(`crash crashes crashing deadlock deadlocks hang hangs leak leaking leaks panic panicking
		panics segfault segfaults`)
	behaviourWords = lazy.Words("behavior behaviors behaviour behaviours")
	samenessWords  = lazy.Words("keep keeping no preserve preserving same unchanged without")
	behaviourVerbs = lazy.Words("fix fixed fixes loosen loosened relax relaxed")
	refactorTypes  = lazy.Words("refactor refactoring refactors")
)

// mendsProduct reports whether a fix names a part of the product as its scope, whichever tool its words name.
func (s Subject) mendsProduct() bool {
	hasScope := slices.ContainsFunc(s.labels, func(label Label) bool { return label.Scope != "" })
	isOwn := s.hasScope(choreScopes) || s.hasScope(dependencyNouns) || s.namesOwnTool() || s.words.says("ci")
	return s.typeKind() == Fixed && hasScope && !isOwn
}

// ownFiles are of no use to a product's users, even where a commit calls them a feature.
var ownFiles = lazy.Words("agents.md claude.md codeowners contributing.md dependabot.yml funding.yml")

// isAboutOwnSite finds "Fix the website's footer" and "Deploy the docs", which teach users nothing.
func (s sentence) isAboutOwnSite() bool { return s.hasPhrase(sitePhrases) }

var sitePhrases = lazy.Words(`algolia build_docs deploy_docs deploy_the_docs doc_site docs_build docs_deployment docs_site
	docsearch documentation_site docusaurus favicon google_analytics home_page homepage landing_page logo logos mkdocs
	navbar netlify sidebar sitemap vitepress vuepress web_site website website's`)

// bots sign the bumps that they make.
var bots = lazy.Words("dependabot renovate snyk")

func isCI(word string) bool { return word == "ci" }

// namesOwnTool reports whether the scope is such a tool or its file, as in "[eslint] …" and "release.yml: …".
func (s Subject) namesOwnTool() bool {
	return slices.ContainsFunc(s.labels, func(label Label) bool {
		scope := strings.ToLower(label.Scope)
		stem, isYAML := strings.CutSuffix(scope, ".yml")
		return namesOwnTool(scope) || isYAML && (stem[:min(len(stem), 1)] == "." || workflowKinds.Has(stem))
	})
}

// isNewsInChore finds "chore(api): remove the old fares", where a chore changes what callers can do.
func (s Subject) isNewsInChore() bool {
	isAPI := func(label Label) bool { return label.Scope == "api" && label.Name == "chore" }
	kind := s.words.kindOfVerb()
	if kind == Removed && s.words.at(1) == "deprecated" && !s.words.has(codeNouns) && !s.words.has(useWords) {
		return true // Users were warned of it, so it was theirs.
	}
	return slices.ContainsFunc(s.labels, isAPI) && (kind == Added || kind == Removed || s.words.verb() == "accept")
}

// useWords show that what is deprecated is another project's.
var useWords = lazy.Words("config dependency from in linter linters usage usages use uses")

// HasInternalScope reports whether a scope such as "ci" makes the subject internal, whatever its type.
func (s Subject) HasInternalScope() bool { return s.hasScope(internalScopes) }

// AsChore returns the subject as it reads under a heading such as "Chores".
func (s Subject) AsChore() Subject {
	s.labels = append(slices.Clone(s.labels), Label{Kind: Other, Name: "chore"})
	return s
}

// IsInternalTitle reports whether a heading names only such work, as "Tests" and "Code Refactoring" do.
func IsInternalTitle(title string) bool {
	words := sentence(strings.Fields(lowerWords(title)))
	namesWork := func(word string) bool { return internalTypes.Has(word) || choreTypes.Has(word) }
	isOther := func(word string) bool { return !namesWork(word) && !aroundTypes.Has(word) }
	return slices.ContainsFunc(words, namesWork) && !slices.ContainsFunc(words, isOther) ||
		words.says("continuous", "integration")
}

var (
	// internalTypes need no second look. A subject of choreTypes may still
	// be news, as "chore: drop Go 1.22" is. "build:" and "misc:" prove nothing.
	internalTypes = lazy.Words("ci flake style styles styling test testing tests")
	choreTypes    = lazy.Words("chore chores cleanup internal maintenance refactor refactoring refactors")
	aroundTypes   = lazy.Words("and cd changes code improvements miscellaneous")
	// internalScopes make any type internal, and choreScopes any but a feature or a fix.
	internalScopes = lazy.Words(`.github ci ci.yml clippy deps-ci deps-dev dev-dependencies dev-deps devdeps e2e
		gha github-actions hack linting owners pre-commit pre-commit.ci tests tox`)
	choreScopes = lazy.Words(`actions agents bench benches benchmarks cd changelog contrib contributing coverage
		devtools eslint gemfile gemfile.lock gh github governance lint maintainers makefile meta nit release review
		spec specs test tooling wip workflow workflows`)
)

// typeKind returns the kind that the prefix gives.
func (s Subject) typeKind() Kind {
	var p Prefix
	for _, label := range s.labels {
		p.setKind(label.Kind)
		if label.Breaking {
			p.setKind(Breaking)
		}
	}
	return p.Kind
}

func (s Subject) hasType(types lazy.WordSet) bool {
	return slices.ContainsFunc(s.labels, func(label Label) bool { return types.Has(label.Name) })
}

func (s Subject) hasChoreEmoji() bool {
	return slices.ContainsFunc(s.labels, func(label Label) bool { return label.Kind == Other && label.Name == "" })
}

// tellsOfSupport finds "Drop Python 3.8 support", "Require Go 1.25" and "Raise the MSRV", which may come as chores.
func (s sentence) tellsOfSupport() bool {
	namesVersion := slices.ContainsFunc(s, hasDigit)
	switch s.verb() {
	case "deprecate":
		return true
	case "require":
		return namesVersion
	case "support":
		return !s.isAboutTests()
	case "drop":
		return (namesVersion || s.says("support")) && !s.isAboutTests()
	case "add", "remove":
		return s.says("support") && !s.isAboutTests()
	}
	raisesFloor := s.has(floorWords) && (namesVersion || s.says("version"))
	return s.says("msrv") && !s.says("badge") || s.says("rust-version") && s.verb() != "" && namesVersion || raisesFloor
}

var floorWords = lazy.Words("minimal minimum")

func hasDigit(word string) bool { return strings.ContainsAny(word, digits) }

// revertsInternal reports whether the title after "Revert" is internal.
func (s sentence) revertsInternal() bool {
	title := s[1:]
	name, _, _ := strings.Cut(title[0], "(")
	return title.verb() != "revert" && (internalTypes.Has(name) || Subject{words: title}.IsInternal())
}

// isReleaseChore is false for "go: bump to 1.25", where the scope says what the version is of.
func (s Subject) isReleaseChore() bool {
	isBareScope := func(label Label) bool { return label.Kind == "" && label.Scope != "" && !choreScopes.Has(label.Scope) }
	bumpsScope := s.words.kindOfVerb() == Dependencies && slices.ContainsFunc(s.labels, isBareScope)
	isPinned := s.typeKind() == Dependencies && len(s.words) == 1 // "deps: clay@1.2.0".
	return !isPinned && (!bumpsScope || s.namesOwnTool() && !s.hasScope(bots)) && s.words.isReleaseChore()
}

func (s Subject) isBump() bool {
	return s.words.isUpdateOfDependencies() || s.typeKind() == Dependencies || s.hasScope(dependencyNouns)
}
