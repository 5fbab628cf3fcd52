package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// This file recognises the work that users of a project never notice: CI, tests, style,
// refactoring and release chores. A rule that is too generous hides news, so each needs
// a word of the trade in a place where it can mean little else. chores.go has the wordings,
// tools.go the tools, and data/ the longer lists of words.

// IsInternal reports whether the subject is recognised as such work.
// One that tells of two things, as "Fix the gate and add tests" does, is so only if both are.
func (s Subject) IsInternal() bool {
	if s.undoes != "" {
		undone := ReadSubject("", s.undoes)
		if undone.hasType(choreTypes) { // A refactoring is mostly taken back because users did notice it.
			undone.labels = nil
		}
		return undone.words.at(0) != "merge" && undone.IsInternal() // What was merged may be anything.
	}
	isNews := func(clause sentence) bool { return !(Subject{labels: s.labels, words: clause}).isInternalClause() }
	return s.isFixup || !s.words.namesAdvisory() && !slices.ContainsFunc(s.words.clauses(), isNews)
}

// isInternalClause lets the prefix decide how much proof it takes. The author of a feature or a fix has called it news.
func (s Subject) isInternalClause() bool {
	words := s.words
	switch kind := s.typeKind(); {
	case kind == Breaking, kind == Security, kind == Docs && words.at(0) == "document":
		return false
	case s.HasInternalScope(), s.hasType(internalTypes):
		return true
	case kind == Added:
		return words.opensWithTests() || words.has(ownFiles) || words.isAbout(isCI) || words.says("ci", "matrix")
	case kind == Performance, kind == Deprecated:
		return false
	case kind == Fixed:
		return s.isInternalFix()
	case words.verb() == "revert" && len(words) > 1:
		return words[1:].verb() != "revert" && Subject{words: words[1:]}.IsInternal()
	case s.isReleaseChore(), words.isAboutPipeline(), !s.isBump() && words.isAboutOwnTool():
		return true
	case words.tellsOfSupport():
		return words.has(ownFiles)
	case words.isUnnamedUpdate(), s.isAboutDocs() && words.polishesDocs():
		return true
	case s.isBump():
		return words.bumpsTool() || s.hasScope(developersWords) || s.namesOwnTool() && !s.hasScope(bots) ||
			words.isHousekeeping() || words.isAboutTests()
	}
	isCalledChore := s.hasType(choreTypes) && !s.isNewsInChore() || s.hasChoreEmoji() || words.isRefactoring()
	return isCalledChore && !s.tellsOfBehaviour() || s.hasScope(choreScopes) || s.namesOwnTool() ||
		words.isAboutTests() || words.isHousekeeping() || s.typeKind() != Docs && words.tendsCommonTool()
}

// isInternalFix judges a subject of the type "fix". A product may itself run tests, format code or write
// changelogs, and a typo in it is a bug, so here the words must leave no doubt.
func (s Subject) isInternalFix() bool {
	words := s.words
	isTool := func(word string) bool { return namesOwnTool(word) || namesCommonTool(word) }
	isEmpty := anyFormIn(fillerWords, formWords, toolChores)
	switch {
	case s.isReleaseChore() && !words.isAboutChangelog():
		return true
	case s.isBump(): // Bots call it a fix where the dependency is shipped.
		return words.bumpsTestLibrary() || words.isAboutPipeline()
	case words.opensWithTests(), words.isAboutFlakiness():
		return true
	case s.hasScope(choreScopes) && (words.last() == "test" || words.last() == "tests"):
		return true
	case s.hasProductScope() && !s.hasScope(docsWords):
		return words.says("ci") && words.isAboutPipeline()
	case s.isAboutDocs():
		return words.polishesDocs() || words.isOnlyForm()
	}
	isOnlyTool := slices.ContainsFunc(words, isTool) &&
		words.all(func(word string) bool { return isTool(word) || isEmpty(word) })
	return isOnlyTool || words.isOnlyForm() || words.isAboutPipeline() || words.isAboutComment() ||
		words.mendsTypo() && (words.says("comment") || words.has(testNouns)) || words.has(ownFiles) ||
		words.hasPhrase(paperwork) && !words.has(newsWords)
}

// tellsOfBehaviour finds "refactor: avoid a panic at the gate", whose words say that users will notice it.
// A chore's "fix" proves nothing, since most of those mend the project's own scripts.
func (s Subject) tellsOfBehaviour() bool {
	words := s.words
	return words.has(symptoms) || words.has(behaviourWords) && !words.has(samenessWords) ||
		s.hasType(refactorTypes) && behaviourVerbs.Has(words.at(0))
}

var (
	behaviourWords = lazy.Words("behavior behaviors behaviour behaviours")
	samenessWords  = lazy.Words("keep keeping no preserve preserving same unchanged without")
	behaviourVerbs = lazy.Words("fix fixed fixes loosen loosened relax relaxed")
	refactorTypes  = lazy.Words("refactor refactoring refactors")
)

// hasProductScope reports whether the prefix names a part of the product.
func (s Subject) hasProductScope() bool {
	hasScope := slices.ContainsFunc(s.labels, func(label Label) bool { return label.Scope != "" })
	return hasScope && !s.hasScope(choreScopes) && !s.hasScope(dependencyNouns) && !s.namesOwnTool()
}

// ownFiles are of no use to a product's users, even where a commit calls them a feature.
var ownFiles = lazy.Words("agents.md claude.md codeowners contributing.md dependabot.yml funding.yml")

// bots sign the bumps that they make.
var bots = lazy.Words("dependabot renovate snyk")

func isCI(word string) bool { return word == "ci" }

// namesOwnTool reports whether the scope is such a tool or its file, as in "clippy 1.83: …" and "release.yml: …".
func (s Subject) namesOwnTool() bool {
	return slices.ContainsFunc(s.labels, func(label Label) bool {
		scope := strings.ToLower(label.Scope)
		if name, rest, _ := strings.Cut(scope, " "); isVersion(rest) {
			scope = name
		}
		isHiddenSettings := strings.HasPrefix(scope, ".") && strings.HasSuffix(scope, ".yml")
		return isHiddenSettings || namesOwnTool(scope) || namesPipeline(scope)
	})
}

// isNewsInChore finds "chore(api): remove the old fares", where a chore changes what callers can do.
func (s Subject) isNewsInChore() bool {
	isAPI := func(label Label) bool { return label.Scope == "api" && label.Name == "chore" }
	kind := s.words.kindOfVerb()
	isOfCode := slices.ContainsFunc(s.words, anyFormIn(codeNouns)) || s.words.has(useWords)
	if kind == Removed && s.words.at(1) == "deprecated" && !isOfCode {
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

// IsTitleOfChecks reports whether a heading is one such as "Tests" or "CI", whose notes are internal whatever they say.
func IsTitleOfChecks(title string) bool { return internalTypes.Has(lowerWords(title)) }

var (
	// internalTypes need no second look. A subject of choreTypes may still
	// be news, as "chore: drop Go 1.22" is. "build:" and "misc:" prove nothing.
	internalTypes = lazy.Words("ci flake style styles styling test testing tests")
	choreTypes    = lazy.Words("chore chores cleanup internal maintenance refactor refactoring refactors")
	aroundTypes   = lazy.Words("and cd changes code improvements miscellaneous")
)

func (s Subject) hasChoreEmoji() bool {
	return slices.ContainsFunc(s.labels, func(label Label) bool { return label.Kind == Other && label.Name == "" })
}

// isReleaseChore is false for "go: bump to 1.25", where the scope says what the version is of.
func (s Subject) isReleaseChore() bool {
	isBareScope := func(l Label) bool { return l.Kind == "" && l.Scope != "" && !choreScopes.Has(l.Scope) }
	bumpsScope := s.words.kindOfVerb() == Dependencies && slices.ContainsFunc(s.labels, isBareScope)
	isPinned := s.typeKind() == Dependencies && len(s.words) == 1 // "deps: clay@1.2.0".
	return !isPinned && (!bumpsScope || s.namesOwnTool() && !s.hasScope(bots)) && s.words.isReleaseChore()
}

func (s Subject) isBump() bool {
	return s.words.isUpdateOfDependencies() || s.typeKind() == Dependencies || s.hasScope(dependencyNouns)
}
