package dialect

import (
	"path"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// This file knows the tools that serve only a project's developers. Their names are in data/tools.txt.

var reasonWords = lazy.Words("because for so")

// bumpsTool reports whether what is updated serves only the project's developers.
func (s sentence) bumpsTool() bool {
	if reason := slices.IndexFunc(s, reasonWords.Has); reason > 1 && !updatedThings.Has(s[reason-1]) {
		s = s[:reason] // "Bump clay for yarn's sake".
	}
	if folder := s.last(); strings.HasPrefix(folder, "/") && isToolPackage(folder) {
		return true
	}
	if second := slices.Index(s, "and"); second > 1 && s.kindOfVerb() != "" {
		s = s[:second] // "Upgrade clay and eslint" is news of clay.
	}
	return s.says("build", "plugins") || s.says("github-actions") || s.bumpsAction() ||
		slices.ContainsFunc(s, isToolPackage)
}

// testParts are the parts of a package's name that show it to be for tests.
var testParts = lazy.Words("androidx.test demo devcontainers junit4 junit5 lints test testing tests workflows")

// isToolPackage reports whether a word is the name of a tool, of one of its plugins, or of a folder for such.
func isToolPackage(word string) bool {
	word = strings.Trim(word, "`/_")
	owner, _, _ := strings.Cut(word, "/")
	parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune("`@/-_:[", r) })
	isTool := func(part string) bool {
		part = strings.TrimSuffix(part, ".version") // Maven keeps versions in properties.
		return commonTools.Has(part) || ownTools.Has(part) || pipelines.Has(part) || testParts.Has(part) ||
			strings.HasSuffix(part, "lint")
	}
	isBuildPlugin := slices.Contains(parts, "plugin") &&
		(slices.Contains(parts, "maven") || strings.Contains(word, "gradle"))
	isHiddenFolder := strings.Contains("/"+word, "/.") && !strings.HasPrefix(word, ".net")
	return isBuildPlugin || isHiddenFolder || strings.HasPrefix(word, "types-") || buildTools.Has(word) ||
		developersWords.Has(owner) || isTool(path.Base(word)) || slices.ContainsFunc(parts, isTool)
}

// actionName matches what only an action or its owner is called.
var actionName = lazy.Pattern(`(?:^|-)(?:gh)?actions?(?:-|$)|-setup-|pull-request|labeler$`)

// bumpsAction finds "Bump port/horn from 3 to 4". An action has an owner without a host. So has a package
// of PHP, but that has no bare major version and no commit.
func (s sentence) bumpsAction() bool {
	const digitsOfCommit = 40
	for n, word := range s {
		owner, name, hasOwner := strings.Cut(strings.Trim(word, "`"), "/")
		if !hasOwner || strings.ContainsAny(owner, ".@") {
			continue
		}
		from := s.at(n + 2)
		isMajor := s.at(n+1) == "from" && (len(from) == digitsOfCommit || from != "" && strings.Trim(from, digits) == "")
		isNamedSo := actionOwners.Has(owner) || actionName().MatchString(owner+"-"+name)
		if isMajor || isNamedSo || s.at(n+1) == "digest" {
			return true
		}
	}
	return false
}

// testLibraries of the JVM are never shipped, though a bot may take them for a project's own dependencies.
var testLibraries = lazy.Words("archunit assertj awaitility junit kotest mockito mockk robolectric testcontainers")

func (s sentence) bumpsTestLibrary() bool {
	return slices.ContainsFunc(s, func(word string) bool {
		_, artifact, _ := strings.Cut(word, ":")
		name, _, _ := strings.Cut(artifact, "-")
		return testLibraries.Has(name) || word == "github.com/stretchr/testify"
	})
}

var updatedThings = lazy.Words("crates dep dependencies dependency deps dev)dependencies gems lock modules packages")

// isUnnamedUpdate finds "Update dependencies", "Lock file maintenance" and "Bump the go group with 3 updates".
func (s sentence) isUnnamedUpdate() bool {
	if s.at(0) == "bump" && s.at(1) == "the" && s.at(3) == "group" {
		return !strings.Contains(s.at(2), "security")
	}
	isName := func(word string) bool {
		return !aroundUpdate.Has(word) && !lockFiles.Has(strings.Trim(word, "`")) && !isVersion(word) &&
			strings.Trim(word, digits+"-") != ""
	}
	isUpdate := s.has(updatedThings) || s.has(lockFiles) || s.says("minor", "and", "patch") ||
		len(s) == 1 && s.verb() == "bump"
	namesRuntime := slices.ContainsFunc(s, isVersion) && !s.says("dependencies") // "Update dependency node to v24".
	return isUpdate && !namesRuntime && !slices.ContainsFunc(s, isName) || s.says("lock", "file", "maintenance")
}

var workflowWords = lazy.Words("action actions job jobs matrix workflow workflows")

// isAboutPipeline reports whether the sentence names a project's own CI.
func (s sentence) isAboutPipeline() bool {
	if s.tellsWhatProductTakes() {
		return false
	}
	for n, word := range s {
		namesWorkflow := workflowWords.Has(word) && (workflowKinds.Has(s.at(n-1)) || word == "workflows" && len(s) <= 3)
		if (namesPipeline(word) || namesWorkflow) && !afterTool.Has(s.at(n+1)) {
			return true
		}
	}
	return s.hasPhrase(toolPhrases) && !s.has(newsWords)
}

// isAboutOwnTool reports whether the sentence names a project's own linters or release tools, or their files.
func (s sentence) isAboutOwnTool() bool {
	for n, word := range s {
		if namesOwnTool(word) && !afterTool.Has(s.at(n+1)) {
			return !s.tellsWhatProductTakes() && !s.has(newsWords) && !s.has(symptoms)
		}
	}
	return false
}

var heedingVerbs = lazy.Words("detect honor honour respect support")

// tellsWhatProductTakes finds "Add support for rubocop", "Respect .gitignore", "Add a flag --no-gitignore"
// and "`upload()` now works on Travis".
func (s sentence) tellsWhatProductTakes() bool {
	return s.says("support", "for") && !s.says("ci") || heedingVerbs.Has(s.verb()) || s.addsFlag() ||
		s.at(1) == "now" && s[0][0] == '`'
}

// isNamed reports whether a word is one of the tools, or one of their files, as ".travis.yml" is.
func isNamed(word string, tools lazy.WordSet) bool {
	word = strings.TrimLeft(word, "`./:")
	stem := word[:strings.IndexAny(word+".", ".:/`'")]
	return tools.Has(stem) || tools.Has(strings.TrimRight(word, "`"))
}

func namesPipeline(word string) bool {
	word = strings.TrimLeft(word, "`./")
	if file, isYAML := strings.CutSuffix(strings.TrimRight(word, "`"), ".yml"); isYAML && workflowKinds.Has(file) {
		return true
	}
	return isNamed(word, pipelines) && !strings.Contains(word, "::") || path.Base(word) == "ci" ||
		strings.HasPrefix(word, "actions/") || strings.HasPrefix(word, "github/")
}

var checkers = lazy.Words("clippy devtools revdepcheck rustdoc urlchecker usethis")

// namesOwnTool reports whether a word is such a tool, one of its files or one of its checks, as "clippy::pedantic" is.
func namesOwnTool(word string) bool {
	if checker, _, isPath := strings.Cut(strings.TrimLeft(word, "`"), "::"); isPath {
		return checkers.Has(checker)
	}
	return isNamed(word, ownTools) || strings.HasPrefix(word, "use_tidy_") || strings.HasPrefix(word, "pdksync_")
}

// namesCommonTool is true of "mypy" and of "mypy.ini", but not of a name in the tool's API.
func namesCommonTool(word string) bool {
	word = strings.Trim(word, "`")
	return commonTools.Has(word) || isNamed(word, commonTools) && settingsFiles.Has(path.Ext(word))
}

// tendsCommonTool finds "Fix mypy errors" and "Migrate to vitest", but not "Fix a crash under pytest".
func (s sentence) tendsCommonTool() bool {
	const longestMention, longestChore = 3, 8
	isChore := len(s) <= longestMention || len(s) <= longestChore && s.has(toolChores)
	return isChore && slices.ContainsFunc(s, namesCommonTool) && !s.has(newsWords) || s.obeysLinter()
}

var (
	// ruleName matches the rules of RuboCop and of rustc, as in "style/hashsyntax" and "unused_parens".
	ruleName  = lazy.Pattern(`^(?:(?:layout|lint|metrics|naming|rspec|style)/[a-z]{6,}|unused_[a-z_]+|dead_code)$`)
	lintVerbs = lazy.Words("apply disable enable fix ignore resolve run silence suppress")
	lintWords = lazy.Words("lint lint_checks lint_rule lint_rules lints offense offenses")
)

// obeysLinter finds "Correct Style/HashSyntax", "Fix unused_parens warning" and "Enable two lint rules".
func (s sentence) obeysLinter() bool {
	const longestChore = 4
	isScript := func(word string) bool { return strings.HasPrefix(strings.Trim(word, "`"), "lint:") }
	switch {
	case s.kindOfVerb() == Added, s.has(newsWords), len(s) < 2:
		return false
	case lintVerbs.Has(s.verb()) && (lintWords.Has(s.last()) || lintWords.Has(s[len(s)-2]+"_"+s.last())):
		return true
	case s.verb() == "run":
		return slices.ContainsFunc(s, isScript)
	}
	isRule := func(word string) bool { return strings.ContainsAny(word, "/_") && ruleName().MatchString(word) }
	return len(s) <= longestChore && slices.ContainsFunc(s, isRule)
}

func isSourceFile(word string) bool {
	word = strings.Trim(word, "`")
	return sourceFiles.Has(path.Ext(word)) && word != "node.js"
}
