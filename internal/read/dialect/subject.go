package dialect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
)

// A Subject is a note read as the subject of a commit, where often no prefix says what sort of work it is.
type Subject struct {
	labels []Label
	words  sentence
	// isFixup is set for a commit that git was meant to fold into another.
	isFixup bool
	// undoes is the subject that git has quoted after "Revert".
	undoes string
}

// ReadSubject reads the first line of a note, given the kind that its headings name.
func ReadSubject(heading Kind, text string) Subject {
	text = WithoutMachineMarks(text)
	s := Subject{labels: Labels(heading, text), isFixup: strings.HasPrefix(text, "fixup! ")}
	if len(s.labels) > 0 {
		text = text[s.labels[len(s.labels)-1].End:]
	}
	if strings.HasSuffix(text, ")") {
		text = closingTicket().ReplaceAllString(text, "")
	}
	s.words = sentenceOf(text)
	if title, isRevert := strings.CutPrefix(text, `Revert "`); isRevert && strings.Index(title, `"`) == len(title)-1 {
		s.undoes = strings.TrimSuffix(title, `"`)
	}
	return s
}

// closingTicket matches the end of "Fix typos (PORT-12)".
var closingTicket = lazy.Pattern(` \((?:` + ticketName + `|[\w/-]*#\d+)\)$`)

// Kind returns the kind that the words give, or "". Unlike [KindOfText] it also looks at what the
// verb is done to: "Fix the link in the README" is documentation, and "Fix a flaky test" is no fix.
func (s Subject) Kind() Kind {
	words := s.words
	kind := words.kindOfVerb()
	switch {
	case kind == Reverted:
		return kind
	case s.isAboutDocs():
		return Docs
	case words.namesAdvisory(), words.hasPhrase(securityPhrases):
		return Security
	case words.tellsOfSupport() && (kind == Dependencies || words.isUpdateOfDependencies()): // "Bump the MSRV".
		return Changed
	case words.isUpdateOfDependencies() && !s.isReleaseChore():
		return cmp.Or(s.KindBesideBump(), Dependencies)
	case s.IsInternal():
		return Other
	case (kind == Changed || kind == "") && words.hasPhrase(speedPhrases):
		return Performance
	case kind != "":
		return kind
	case len(s.labels) > 0 && opensWith(s.labels[0].Scope, "new "): // "New flags: …" was taken for a scope.
		return Added
	}
	return words.kindWithoutVerb()
}

// KindBesideBump returns the kind of the news in a further clause, as in "Upgrade clay and allow wide berths", or "".
func (s Subject) KindBesideBump() Kind {
	for _, clause := range s.words.clauses()[1:] {
		kind := clause.kindOfVerb()
		isNews := kind == Added || kind == Fixed || clause.tellsOfSupport() && kind != Dependencies
		if isNews && !clause.has(dependencyNouns) && !(Subject{words: clause}).IsInternal() {
			return kind
		}
	}
	return ""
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
	case s.isNewsInChore():
		return s.words.kindOfVerb()
	case s.tellsOfBehaviour() && !s.IsInternal():
		if s.words.kindOfVerb() == Fixed {
			return Fixed
		}
		return Changed
	case s.hasType(buildTypes) && !s.IsInternal():
		return s.Kind()
	}
	return ""
}

var speedPhrases = lazy.Words(`faster improve_speed optimisation optimisations optimization optimizations performance
	speedup`)

var buildTypes = lazy.Words("build")

// RefinesNews returns the kind of a subject that is called a fix, a change or a feature, if its words or its scope say more.
func (s Subject) RefinesNews(called Kind) Kind {
	verb := s.words.kindOfVerb()
	switch {
	case called != Added && (s.words.namesAdvisory() || s.words.hasPhrase(securityPhrases)):
		return Security
	case called != Changed && s.words.takesAway():
		return verb
	case called == Added && s.words.verb() == "fix":
		return Fixed
	case called == Fixed && s.words.isUnnamedUpdate():
		return Dependencies
	case called != Changed && s.hasScope(docsScopes), called == Fixed && s.words.mendsDocs():
		return Docs
	case called == Changed && (verb == Added || verb == Removed || verb == Deprecated || s.words.verb() == "fix"):
		return verb
	case (called == Changed || called == Added && verb == "") && s.words.isPassive("deprecated"):
		return Deprecated
	}
	return ""
}

// takesAway finds "Deprecate the pier flag" and "Drop support for old ledgers", which users must see under any type.
func (s sentence) takesAway() bool {
	kind := s.kindOfVerb()
	return kind == Deprecated || kind == Removed && (s.tellsOfSupport() || s.at(1) == "deprecated") && len(s.clauses()) == 1
}

// mendsDocs finds the places that only documentation has. A product may itself make "docs" and "examples".
func (s sentence) mendsDocs() bool { return s.isAbout(readmes.Has) }

var readmes = lazy.Words("readme readme.md")

// IsImprovement reports whether the type is one such as "improvement:", which people give to any sort of news.
func (s Subject) IsImprovement() bool { return slices.ContainsFunc(s.labels, Label.IsImprovement) }

// IsImprovement reports whether the label is such a type.
func (l Label) IsImprovement() bool { return improvementTypes.Has(l.Name) }

var improvementTypes = lazy.Words("enhancement enhancements improvement improvements")

// RefinesFeature returns the kind of a subject that is called a feature, if it takes something away.
func (s Subject) RefinesFeature() Kind {
	if kind := s.words.kindOfVerb(); kind == Removed || kind == Deprecated {
		return kind
	}
	return ""
}

var (
	docsScopes = lazy.Words("doc docs documentation example examples readme website")
	// securityPhrases join their words with "_".
	securityPhrases = lazy.Words(`array.prototype_pollution code_injection command_injection directory_traversal
		for_security path_traversal prevent_injection prevent_spoofing
		prototype_pollution redos security_fix security_issue security_upgrade sql_injection xss`)
)

// kindWithoutVerb reads "New flag for fares", "Night sailing support" and "Tugs should wait".
func (s sentence) kindWithoutVerb() Kind {
	const longestName = 3
	last := s.at(len(s) - 1)
	_, mayOpenWithVerb := english.FindVerb(s.at(0))
	isSupportFor := s.at(0) == "support" && s.at(1) == "for"
	switch {
	case fixNouns.Has(last), s.says("should"), s.says("fix", "for"), s.says("to", "fix"), s.says("work", "around"),
		s.says("account", "for"):
		return Fixed
	case s.isPassive("deprecated"):
		return Deprecated
	case s.isPassive("removed"), s.isPassive("dropped"):
		return Removed
	case s.says("now"), s.says("no", "longer"), s.isPassive("renamed"), s.isPassive("replaced"), s.isPassive("changed"):
		return Changed
	case s.at(0) == "new" && !s.opensWithSubject():
		return Added
	case s.has(defectWords) && !mayOpenWithVerb:
		return Fixed
	case s.has(finiteWords) && !LooksLikeVerb(s.at(0)):
		return ""
	case last == "support", last == "added", s.at(1) == "support" && s.at(2) == "for", s.hasPhrase(abilities), last == "compatibility" && len(s) <= longestName+1, s.at(0) == "configurable",
		isSupportFor && len(s[2:]) <= longestName:
		return Added
	case s.at(0) == "export", s.at(0) == "re-export", s.at(0) == "reexport":
		return Added
	case s.tellsWhatItDoes():
		return Changed
	case comparatives.Has(s.at(0)), s.at(0) == "error" && (s.at(1) == "on" || s.at(1) == "out"), last == "improvements":
		return Changed
	case (mayOpenWithVerb || LooksLikeVerb(s.at(0))) && !afterNoun.Has(s.at(1)) &&
		len(s) > 2: // Most words that may be nouns are verbs here.
		return Changed
	}
	return ""
}

var (
	comparatives = lazy.Words("better clearer cleaner nicer richer safer shorter simpler smarter stricter")
	abilities    = lazy.Words("ability_to initial_support option_to")
)

// tellsWhatItDoes finds "Gate accepts a horn": a name, and then a verb in the third person.
func (s sentence) tellsWhatItDoes() bool {
	verb, isVerb := english.FindVerb(s.at(1))
	return isVerb && s[1] == verb.Present && !verb.MostlyNoun && len(s) > 2 && !afterNoun.Has(s[2])
}

// LooksLikeVerb reports whether a word that the lists of verbs lack is one, as "canonicalize" is.
func LooksLikeVerb(word string) bool {
	const shortest = 7 // Not "size" or "state".
	hasEnding := func(ending string) bool { return strings.HasSuffix(word, ending) }
	return plainVerbs.Has(word) ||
		len(word) >= shortest && slices.ContainsFunc([]string{"ify", "ise", "ize", "ized"}, hasEnding)
}

// isPassive finds "is deprecated" and "has been removed", before any clause that might speak of something else.
func (s sentence) isPassive(participle string) bool {
	at := slices.Index(s, participle)
	return at > 0 && auxiliaries.Has(s[at-1]) && !s[:at].has(conjunctions) && !s[:at].says("longer")
}

var auxiliaries = lazy.Words("are been is now was were")

// namesAdvisory finds "CVE-2031-1" and the like, and the subject that GitHub gives the fix of an advisory.
func (s sentence) namesAdvisory() bool {
	if s.hasPhrase(scanPhrases) {
		return false
	}
	return s.says("merge", "commit", "from", "fork") || slices.ContainsFunc(s, func(word string) bool {
		register, _, isNumbered := strings.Cut(word, "-")
		if isNumbered { // An advisory's number is often set as code.
			register = strings.TrimPrefix(register, "`")
		}
		return advisoryWords.Has(register)
	})
}

// scanPhrases tell of looking for holes, and not of mending one.
var scanPhrases = lazy.Words("vulnerability_report vulnerability_scan vulnerability_scanner vulnerability_scanning")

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
	docsWords     = lazy.Words(`doc docblock docblocks docfix docs docstring docstrings documentation example examples
		faq godoc guide guides javadoc jsdoc jsdocs kdoc manpage phpdoc rdoc readme readme.md rustdoc tutorial
		vignette vignettes website`)
	// prepositions end the phrase that names what a verb is done to.
	prepositions = lazy.Words("about against as at by during for from in into of on to via with without")
	places       = lazy.Words("from in to")
)

// isAboutDocs reports whether the prefix or the words tell of documentation.
func (s Subject) isAboutDocs() bool {
	return s.typeKind() == Docs || s.hasScope(docsWords) || s.words.isAboutDocs() && !s.words.isAboutTests()
}

// isAboutDocs reports whether documentation is what the verb is done to, or where it is done.
func (s sentence) isAboutDocs() bool {
	isDocs := func(word string) bool {
		return docsWords.Has(word) || strings.HasSuffix(word, ".md") || strings.HasSuffix(word, ".rst")
	}
	if s.mendsTypo() { // The place decides.
		return slices.ContainsFunc(s, isDocs)
	}
	return isDocs(s.at(0)) && !s.opensWithSubject() || s.isAbout(isDocs) || s.hasPhrase(docsPhrases)
}

var docsPhrases = lazy.Words(`add_a_note add_a_section add_note add_section blog_post code_sample doc_comment doc_comments
	doc_tweaks doc_update doc_updates docs_for documentation_for in_docs in_readme in_the_docs in_the_readme man_page
	of_readme readme_section to_readme to_the_readme upgrade_note upgrade_notes`)

func isTypo(word string) bool { return word == "typo" || word == "typos" }

func endsPhrase(word string) bool { return prepositions.Has(word) || conjunctions.Has(word) }

// endOfPhrase returns the number of words in the verb and what it is done to.
func (s sentence) endOfPhrase() int {
	if end := slices.IndexFunc(s, endsPhrase); end >= 0 {
		return end
	}
	return len(s)
}

// isAbout reports whether a word ends the first phrase, as "tests" does in "Add more tests for tugs",
// or ends the sentence as the place of the work, as in "Use a fake clock in the crane's tests".
func (s sentence) isAbout(is func(word string) bool) bool {
	const longestPhrase = 6
	if end := s.endOfPhrase(); end <= longestPhrase && is(s.at(end-1)) {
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
