package dialect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
)

// This file gives a subject the kind that its words tell of.

// Kind returns the kind that the words give, or "". Unlike [KindOfText] it also looks at what the
// verb is done to: "Fix the link in the README" is documentation, and "Fix a flaky test" is no fix.
func (s Subject) Kind() Kind {
	s.words = s.words.withoutTestsAndDocs()
	words := s.words
	kind := words.kindOfVerb()
	switch {
	case kind == Reverted:
		return kind
	case s.opensWithDocs():
		return Docs
	case words.mendsHole():
		return Security
	case words.raisesRequirement():
		return Changed
	case words.isUpdateOfDependencies() && !s.isReleaseChore():
		return cmp.Or(s.KindBesideBump(), Dependencies)
	case s.IsInternal() && !words.isPassive("renamed") && !words.isPassive("deprecated"):
		return Other
	case kind == Docs && words.has(messageNouns): // "Clarify the error" changes what the product says.
		return Changed
	case (kind == Changed || kind == "" && !words.has(finiteWords)) && words.hasPhrase(speedPhrases):
		return Performance
	case kind == Removed && words.has(conditions): // "Remove the ticket if it is void" tells what the product does.
		return Changed
	case kind != "":
		return kind
	case len(s.labels) > 0 && opensWith(s.labels[0].Scope, "new "): // "New flags: …" was taken for a scope.
		return Added
	}
	return words.kindWithoutVerb()
}

// opensWithDocs reports whether documentation is the first thing that the subject tells of, and no afterthought.
func (s Subject) opensWithDocs() bool {
	const longestLeadIn = 2 // "Fix typos and reword the guide" names its place once.
	if first := s.words.clauses()[0]; len(first) > longestLeadIn {
		s.words = first
	}
	return s.isAboutDocs()
}

// withoutTestsAndDocs cuts what only comes with a change off "Add a horn, with tests and docs".
func (s sentence) withoutTestsAndDocs() sentence {
	const shortestChange = 3
	for len(s)-2 >= shortestChange && companions.Has(s.last()) && joiners.Has(s[len(s)-2]) {
		s = s[:len(s)-2]
	}
	return s
}

var (
	companions   = lazy.Words("docs documentation tests")
	joiners      = lazy.Words("& + and with")
	messageNouns = lazy.Words("error errors exception message messages warning warnings")
	conditions   = lazy.Words("if unless when")
	speedPhrases = lazy.Words(`faster improve_speed optimisation optimisations optimization optimizations performance
		speedup`)
)

// KindBesideBump returns the kind of the news in a bump, as in "Upgrade clay and allow wide berths"
// and "Bump the minimum version of Go", or "".
func (s Subject) KindBesideBump() Kind {
	if s.words.raisesRequirement() {
		return Changed
	}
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
func (s Subject) RefinesChore(isSubject bool) Kind {
	switch {
	case s.hasType(internalTypes):
		return ""
	case s.words.namesAdvisory():
		return Security
	case s.words.tellsOfSupport() && !s.words.says("support", "matrix"):
		return s.Kind()
	case s.isBump() && !s.isReleaseChore():
		return Dependencies
	case s.isNewsInChore():
		return s.words.kindOfVerb()
	case !isSubject: // Someone has read it, and left it among the chores.
		return ""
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

var buildTypes = lazy.Words("build")

// RefinesNews returns the kind of what is called a fix, a change or a feature, if its words or its scope say more.
func (s Subject) RefinesNews(called Kind) Kind {
	w, verb := s.words, s.words.kindOfVerb()
	switch urgent := s.UrgentKind(called); {
	case urgent != "" && urgent != called:
		return urgent
	case called == Fixed && w.isUnnamedUpdate():
		return Dependencies
	case called != Fixed && w.verb() == "fix":
		return Fixed
	case s.hasScope(docsScopes), called == Fixed && w.mendsDocs():
		return Docs
	case called == Changed && (verb == Added || verb == Removed):
		return verb
	case called == Changed && verb == "" && w.kindWithoutVerb() == Added:
		return Added
	}
	return ""
}

// UrgentKind returns the kind of what the words ask of those who upgrade, if that is more urgent than the given one.
func (s Subject) UrgentKind(filed Kind) Kind {
	w := s.words
	isGone := w.kindOfVerb() == Removed || w.verb() == "" && w.kindWithoutVerb() == Removed
	switch {
	case filed.Urgency() >= Security.Urgency(), filed == Reverted, filed == KnownIssue, filed == Docs:
	case s.hasType(internalTypes):
	case filed == "" && !w.says("not") && AnnouncesBreakingChanges(strings.Join(w, " ")):
		return Breaking
	case filed != Added && w.mendsHole():
		return Security
	case filed == Removed:
	case w.endsSupport(), isGone && (filed == Added || filed == Deprecated) && !w.hasPhrase(deprecating):
		return Removed
	case filed == Fixed && w.at(0) != "deprecate" && !w.raisesRequirement(): // Its words may tell what was wrong.
	case slices.ContainsFunc(w.clauses(), sentence.deprecates):
		return Deprecated
	case filed != Deprecated && w.tellsOfSupport() && (w.raisesRequirement() || w.verb() == "require" || w.verb() == "raise" || w.verb() == ""):
		return Changed
	}
	return ""
}

// SafeKind returns a kind that was guessed from the words, or one that is true of them in any case.
// A long sentence that comes late to the docs or the tests often only mentions them.
func (s Subject) SafeKind(guess Kind) Kind {
	const longestOpening, longestRemark = 4, 11
	w, clauses := s.words, s.words.clauses()
	opening := w[:min(len(w), longestOpening)]
	isRemark := len(s.labels) > 0 || len(w) <= longestRemark ||
		w.kindOfVerb() == Docs || opening.has(docsWords) || opening.has(testWords)
	isInDoubt := (guess == Docs || guess == Other) && !isRemark
	switch {
	case isInDoubt && w.verb() == "fix":
		return Fixed
	case isInDoubt, guess == Added && clauses[len(clauses)-1].kindOfVerb() == Removed && !w.says("to"):
		return Changed
	}
	return guess
}

var deprecating = lazy.Words("and_deprecate and_deprecated deprecation is_deprecated warning warnings will")

// deprecates finds "Deprecate the horn", "Add a deprecation for the horn" and "The horn is deprecated".
func (s sentence) deprecates() bool {
	isAnnounced := s.verb() == "add" && s.isAbout(func(word string) bool { return word == "deprecation" })
	isMarked := s.verb() == "mark" && s.says("as", "deprecated")
	return isAnnounced || isMarked || s.kindOfVerb() == Deprecated || s.isPassive("deprecated")
}

// mendsHole finds an advisory, or an attack that is more than a topic of the documentation.
func (s sentence) mendsHole() bool {
	return s.namesAdvisory() || s.hasPhrase(securityPhrases) && !s.has(docsWords)
}

// raisesRequirement finds "Bump the MSRV", which is worded like a bump and asks something of users.
func (s sentence) raisesRequirement() bool { return s.tellsOfSupport() && s.isUpdateOfDependencies() }

// endsSupport finds "Drop support for old ledgers" and "Remove deprecated flags", which users must see under any type.
func (s sentence) endsSupport() bool {
	isOwnDeprecation := s.at(1) == "deprecated" && !s.has(useWords)
	return s.kindOfVerb() == Removed && (s.tellsOfSupport() || isOwnDeprecation) && len(s.clauses()) == 1
}

// mendsDocs finds the places that only documentation has. A product may itself make "docs" and "examples".
func (s sentence) mendsDocs() bool { return s.isAbout(readmes.Has) }

var readmes = lazy.Words("readme readme.md")

var (
	docsScopes = lazy.Words("doc docs documentation example examples readme website")
)

// kindWithoutVerb reads "New flag for fares", "Night sailing support" and "Tugs should wait".
func (s sentence) kindWithoutVerb() Kind {
	last := s.last()
	_, mayOpenWithVerb := english.FindVerb(s.at(0))
	switch {
	case fixNouns.Has(last), s.at(1) == "fixed" && s[0][0] == '`', s.hasPhrase(fixPhrases):
		return Fixed
	case s.isPassive("deprecated"), s.isPassive("soft-deprecated"):
		return Deprecated
	case s.isPassive("removed"), s.isPassive("dropped"), s.isPassive("discontinued"):
		return Removed
	case s.hasPhrase(mendedPhrases):
		return Fixed
	case s.hasPhrase(gainPhrases):
		return Added
	case s.says("now"), s.says("no", "longer"), s.isPassive("renamed"), s.isPassive("replaced"), s.isPassive("changed"):
		return Changed
	case s.at(0) == "new" && !s.opensWithSubject(), s.at(1) == "new" && counts.Has(s[0]):
		return Added
	case s.has(defectWords) && !mayOpenWithVerb:
		return Fixed
	case s.isPassive("added"), s.isPassive("introduced"):
		return Added
	case s.has(finiteWords) && !LooksLikeVerb(s.at(0)) && !comparatives.Has(s.at(0)):
		return ""
	case s.namesFeature():
		return Added
	case s.tellsWhatItDoes():
		return Changed
	case comparatives.Has(s.at(0)), s.at(0) == "error" && (s.at(1) == "on" || s.at(1) == "out"), last == "improvements":
		return Changed
	case (mayOpenWithVerb || LooksLikeVerb(s.at(0))) && !afterNoun.Has(s.at(1)) && len(s) > 2:
		return Changed // Most words that may be nouns are verbs here.
	case isAdverb(s.at(0)) && len(s) > 2:
		return s[1:].kindWithoutVerb()
	}
	return ""
}

var (
	comparatives   = lazy.Words("better clearer cleaner nicer richer safer shorter simpler smarter stricter")
	fixPhrases     = lazy.Words("account_for fix_for should to_fix work_around")
	featureOpeners = lazy.Words("configurable customisable customizable export re-export reexport")
	abilities      = lazy.Words("ability_to initial_implementation initial_support option_to")
	gainPhrases    = lazy.Words("gain_a gain_an gains")
	counts         = lazy.Words("a four several three two")
	mendedPhrases  = lazy.Words(`no_longer_crash no_longer_crashes no_longer_fail no_longer_fails no_longer_hangs
		no_longer_leaks no_longer_panic no_longer_panics now_correctly now_properly works_correctly`)
	endings = lazy.Words("deprecated dropped end ended ending ends gone removed stops")
)

// namesFeature finds "Night sailing support", "Ability to book a cabin" and "Configurable fares".
func (s sentence) namesFeature() bool {
	const longestName = 4
	opensWithSupport := s.at(0) == "support" || s.at(1) == "support" && !strings.HasSuffix(s[0], "ed")
	isSupportFor := opensWithSupport && s.says("support", "for") && !s.has(endings)
	isNamed := s.last() == "support" || s.last() == "added" || s.last() == "compatibility" && len(s) <= longestName
	return isSupportFor || isNamed || featureOpeners.Has(s.at(0)) || s.hasPhrase(abilities)
}

// tellsWhatItDoes finds "Gate accepts a horn": a name, and then a verb in the third person.
func (s sentence) tellsWhatItDoes() bool {
	verb, isVerb := english.FindVerb(s.at(1))
	return isVerb && s[1] == verb.Present && !verb.MostlyNoun && len(s) > 2 && !afterNoun.Has(s[2])
}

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
		return advisoryWords.Has(register) || strings.Contains(word, "/advisories/ghsa-")
	})
}

// scanPhrases tell of looking for holes, and not of mending one.
var scanPhrases = lazy.Words(`for_known_vulnerabilities vulnerability_report vulnerability_scan vulnerability_scanner
	vulnerability_scanning`)

var (
	participles   = lazy.Words("added deleted deprecated dropped gone removed renamed replaced")
	advisoryWords = lazy.Words("cve cves ghsa rustsec vulnerabilities vulnerability")
	fixNouns      = lazy.Words("bugfix bugfixes fix fixed fixes")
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
	fixesDocs := s.verb() == "fix" && (s.at(1) == "docs" || s.at(1) == "documentation")
	editsDocs := editingVerbs.Has(s.verb()) && s[:s.endOfPhrase()].has(plainDocs)
	return fixesDocs || editsDocs || isDocs(s.at(0)) && !s.opensWithSubject() || s.isAbout(isDocs) || s.hasPhrase(docsPhrases)
}

var (
	// editingVerbs tell "Update the documentation menu" from "Show documentation links on hover".
	editingVerbs = lazy.Words("change expand improve revise tweak update")
	plainDocs    = lazy.Words("documentation readme")
)

func isTypo(word string) bool { return word == "typo" || word == "typos" }

var (
	dependencyNouns = lazy.Words("dep dependencies dependency deps digest lockfile monorepo requirement requirements")
	// versionStart matches "v2", "1.4" and "<=8.17", and not a count.
	versionStart = lazy.Pattern("^`?[<>=~^]*(?:v\\d|\\d+\\.\\d)")
)

func isVersion(word string) bool {
	return strings.ContainsAny(word, digits) && versionStart().MatchString(word)
}

// isUpdateOfDependencies finds "Bump clay" and "Update clay to 1.6", but not "Update the hints for clay 1.6".
func (s sentence) isUpdateOfDependencies() bool {
	const longestUpdate = 7
	endsInVersion := len(s) <= longestUpdate && isVersion(s.last()) && !s.says("for")
	isUpdate := s.verb() == "update" && (s.has(dependencyNouns) || endsInVersion)
	return isUpdate || s.kindOfVerb() == Dependencies
}

// tellsOfSupport finds "Drop Python 3.8 support", "Require Go 1.25" and "Raise the MSRV", which may come as chores.
func (s sentence) tellsOfSupport() bool {
	namesVersion := slices.ContainsFunc(s, func(word string) bool { return hasDigit(word) && !isHash(word) })
	switch s.verb() {
	case "deprecate":
		return true
	case "require":
		const longestName = 5
		return namesVersion && slices.ContainsFunc(s[:min(len(s), longestName)], hasDigit)
	case "support":
		return !s.isAboutTests()
	case "drop":
		return (namesVersion || s.says("support")) && !s.isAboutTests()
	case "mark":
		return s.says("as", "supported") || s.says("as", "unsupported")
	case "add", "remove":
		return s.says("support") && !s.says("to", "support") && !s.isAboutTests()
	}
	raisesFloor := s.has(floorWords) && (namesVersion || s.says("version"))
	return s.says("msrv") && !s.says("badge") || s.says("rust-version") && s.verb() != "" && namesVersion || raisesFloor
}

func isHash(word string) bool {
	const shortHash = 7
	return len(word) >= shortHash && strings.Trim(word, hexDigits) == ""
}

var floorWords = lazy.Words("deployment min minimal minimum")
