package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
)

// A Subject is a note read as the subject of a commit, where often no prefix says what sort of work it is.
type Subject struct {
	labels []Label
	words  sentence
}

// ReadSubject reads the first line of a note, given the kind that its headings name.
func ReadSubject(heading Kind, text string) Subject {
	text = WithoutMachineMarks(text)
	s := Subject{labels: Labels(heading, text)}
	if len(s.labels) > 0 {
		text = text[s.labels[len(s.labels)-1].End:]
	}
	s.words = sentenceOf(text)
	return s
}

// Kind returns the kind that the words give, or "". Unlike [KindOfText] it also looks at what the
// verb is done to: "Fix the link in the README" is documentation, and "Fix a flaky test" is no fix.
func (s Subject) Kind() Kind {
	words := s.words
	kind := words.kindOfVerb()
	switch {
	case kind == Reverted:
		return kind
	case words.isAboutDocs() && !words.isAboutTests(), s.hasScope(docsWords):
		return Docs
	case words.namesAdvisory(), words.says("for", "security"), words.says("security", "fix"):
		return Security
	case words.tellsOfSupport() && kind == Dependencies: // "Bump the MSRV".
		return Changed
	case words.isUpdateOfDependencies() && !s.isReleaseChore():
		return Dependencies
	case s.IsInternal():
		return Other
	case kind == Changed && words.says("performance"):
		return Performance
	case kind != "":
		return kind
	case len(s.labels) > 0 && opensWith(s.labels[0].Scope, "new "): // "New flags: …" was taken for a scope.
		return Added
	}
	return words.kindWithoutVerb()
}

// RefinesChore returns the kind of a subject whose prefix only calls it a chore or a bump, if its words say more.
func (s Subject) RefinesChore() Kind {
	switch {
	case s.hasType(internalTypes):
		return ""
	case s.words.namesAdvisory():
		return Security
	case s.words.tellsOfSupport():
		return s.Kind()
	case s.isBump() && !s.isReleaseChore():
		return Dependencies
	}
	return ""
}

// kindWithoutVerb reads "New flag for fares", "Night sailing support" and "Tugs should wait".
func (s sentence) kindWithoutVerb() Kind {
	const longestName = 3
	last := s.at(len(s) - 1)
	_, mayOpenWithVerb := english.FindVerb(s.at(0))
	isSupportFor := s.at(0) == "support" && s.at(1) == "for"
	switch {
	case fixNouns.Has(last), s.says("should"), s.says("fix", "for"):
		return Fixed
	case s.isPassive("deprecated"):
		return Deprecated
	case s.isPassive("removed"), s.isPassive("dropped"):
		return Removed
	case s.says("now"), s.says("no", "longer"), s.isPassive("renamed"), s.isPassive("replaced"), s.isPassive("changed"):
		return Changed
	case s.at(0) == "new" && !s.opensWithSubject():
		return Added
	case s.has(finiteWords):
		return ""
	case last == "support", isSupportFor && len(s[2:]) <= longestName:
		return Added
	case mayOpenWithVerb && !afterNoun.Has(s.at(1)) && len(s) > 2: // Most words that may be nouns are verbs here.
		return Changed
	}
	return ""
}

// isPassive finds "is deprecated" and "has been removed", before any clause that might speak of something else.
func (s sentence) isPassive(participle string) bool {
	at := slices.Index(s, participle)
	return at > 0 && auxiliaries.Has(s[at-1]) && !s[:at].has(conjunctions) && !s[:at].says("longer")
}

var auxiliaries = lazy.Words("are been is now was were")

// namesAdvisory finds "CVE-2031-1" and the like, and the subject that GitHub gives the fix of an advisory.
func (s sentence) namesAdvisory() bool {
	return s.says("merge", "commit", "from", "fork") || slices.ContainsFunc(s, func(word string) bool {
		register, _, _ := strings.Cut(word, "-")
		return advisoryWords.Has(register)
	})
}

// IsPhrase reports whether the words only name something, as "`--pier`" and "Support for old ledgers" do.
func (s Subject) IsPhrase() bool {
	return s.words.kindOfVerb() == "" && !s.words.has(finiteWords) && !s.words.has(participles)
}

// IsName reports whether the words are a phrase so short that it says nothing without the sentence above it.
func (s Subject) IsName() bool {
	const longestName = 3
	isCode := !slices.ContainsFunc(s.words, func(word string) bool { return word[0] != '`' })
	return isCode || len(s.words) <= longestName && s.IsPhrase() && !determiners.Has(s.words.at(1))
}

var (
	participles   = lazy.Words("added deleted deprecated dropped gone removed renamed replaced")
	advisoryWords = lazy.Words("cve cves ghsa rustsec vulnerabilities vulnerability")
	fixNouns      = lazy.Words("bugfix bugfixes fix fixed fixes")
	docsWords     = lazy.Words(`doc docs docfix docstring docstrings documentation example examples faq godoc guide guides javadoc rdoc
		readme readme.md rustdoc tutorial typo typos website`)
	// prepositions end the phrase that names what a verb is done to.
	prepositions = lazy.Words("about against as at by during for from in into of on to via with without")
	places       = lazy.Words("from in to")
)

// isAboutDocs reports whether documentation is what the verb is done to, or where it is done.
func (s sentence) isAboutDocs() bool {
	isDocs := func(word string) bool {
		return docsWords.Has(word) || strings.HasSuffix(word, ".md") || strings.HasSuffix(word, ".rst")
	}
	if s.isAbout(isTypo) && s.has(seenByUsers) {
		return false
	}
	return isDocs(s.at(0)) && !s.opensWithSubject() || s.isAbout(isDocs) || s.says("doc", "comments")
}

func isTypo(word string) bool { return word == "typo" || word == "typos" }

// seenByUsers are the places where a typo is a bug.
var seenByUsers = lazy.Words("error errors flag header message messages name option output parameter warning")

// isAbout reports whether a word ends the first phrase, as "tests" does in "Add more tests for tugs",
// or ends the sentence as the place of the work, as in "Use a fake clock in the crane's tests".
func (s sentence) isAbout(is func(word string) bool) bool {
	const longestPhrase = 6
	endsPhrase := func(word string) bool { return prepositions.Has(word) || conjunctions.Has(word) || word == "that" }
	end := slices.IndexFunc(s, endsPhrase)
	if end < 0 {
		end = len(s)
	}
	if end <= longestPhrase && is(s.at(end-1)) {
		return true
	}
	if !is(s.at(len(s) - 1)) {
		return false
	}
	for n := len(s) - 2; n >= max(1, len(s)-longestPhrase+1); n-- {
		if endsPhrase(s[n]) {
			return places.Has(s[n]) && !strings.HasSuffix(s.at(n+1), "ing")
		}
	}
	return false
}

var (
	dependencyNouns = lazy.Words("dep dependencies dependency deps digest lockfile monorepo requirement requirements")
	// versionStart matches "v2", "1.4" and "<=8.17", and not a count.
	versionStart = lazy.Pattern("^`?[<>=~^]*(?:v\\d|\\d+\\.\\d)")
)

func isVersion(word string) bool {
	return strings.ContainsAny(word, digits) && versionStart().MatchString(word)
}

func (s sentence) isUpdateOfDependencies() bool {
	const longestUpdate = 7
	isUpdate := s.verb() == "update" && (s.has(dependencyNouns) || len(s) <= longestUpdate && isVersion(s[len(s)-1]))
	return isUpdate || s.kindOfVerb() == Dependencies
}

// hasScope reports whether a scope of the prefix, or its first folder, is in the set.
func (s Subject) hasScope(scopes lazy.WordSet) bool {
	return slices.ContainsFunc(s.labels, func(label Label) bool {
		folder, _, _ := strings.Cut(strings.ToLower(label.Scope), "/")
		return scopes.Has(strings.ReplaceAll(folder, " ", "-"))
	})
}
