package netting

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
)

// This file reads one note as a step of a dependency.

// A step is a note that says nothing but which dependency went to which version.
type step struct {
	note     int
	moment   moment
	name     string
	place    string // The folder and the scope, which are empty for the project as a whole.
	from, to stop   // The text of from is empty if the note names no first version.

	verb string
	// sure is set where the note shows that its numbers are versions, as "Update the ratio to 0.5" does not.
	sure bool
	// inGroup is set where the note names the bot's group that the step came in, which other steps need not share.
	inGroup bool
}

// A stop is a version as a note writes it.
type stop struct {
	markup.Span
	text    string
	version version.Version // It is the zero value for a digest or a range.
	// form is the operator before the version and the variant after it, or else
	// "digest" or "range". Only stops of one form compare.
	form string
}

// longestBump is the length beyond which a note surely says more than its versions.
const longestBump = 400

// bumpShapes are tried in order on what follows a note's labels.
var bumpShapes = sync.OnceValue(func() []*regexp.Regexp { return compileShapes(writtenShapes) })

var writtenShapes = []string{
	`VERB from NAME FROM TOWARDS TO`,                          // Upgrade from clay 1.0 -> 1.1
	`VERB NAME:? from (?:version )?FROM TOWARDS TO`,           // Bump clay from 1.0 to 1.1
	`VERB NAME:? \(?FROM ARROW TO\)?`,                         // Bump clay (1.0 -> 1.1)
	`VERB to NAME TO`,                                         // Bump to clay 1.1
	`VERB NAME to (?:(?:the )?(?:latest )?version )?TO`,       // Update clay to 1.1
	`VERB NAME(?: |@|==)TO`,                                   // Bump clay 1.1
	`NAME (?:(?:was|is|has been) )?VERB from FROM TOWARDS TO`, // clay updated from 1.0 to 1.1
	`NAME (?:(?:was|is|has been) )?VERB to (?:version )?TO`,   // clay has been updated to 1.1
	`NAME:? FROM ARROW TO`,                                    // clay 1.0 → 1.1
	`(?P<pinned>)(?P<name>\S+)@TO`,                            // deps: clay@1.1.0
	`(?P<subject>\S+) is now built (?:with|using) NAME TO`,    // Ferry is now built with Go 1.24
}

func compileShapes(shapes []string) []*regexp.Regexp {
	const (
		stopPattern = `(?:[<>=~^!]{1,2} ?)?v?\d[\w.+-]*?(?:, ?[<>=!]{1,2} ?\d[\w.*]*?)*|[0-9a-f]{7,64}`
		arrow       = `(?:-+>|-&gt;|=>|→)`
		tail        = `(?: in (?P<folder>/\S*?|\S+/\S*?))?` +
			`(?P<group> in the \S+ group(?P<elsewhere> across 1 directory)?)?\.?$`
	)
	parts := strings.NewReplacer(
		"VERB", `(?P<verb>bump(?:s|ed|ing)?|(?:updat|upgrad|downgrad)(?:e|es|ed|ing)|pin(?:s|ned)?)`,
		"NAME", `(?P<name>\S+?(?: \S+?){0,5}?)`,
		"FROM", "`?(?P<from>"+stopPattern+")`?",
		"TOWARDS", `(?:to|`+arrow+`)(?: version)?`,
		"TO", "`?(?P<to>"+stopPattern+")`?",
		"ARROW", arrow,
	)
	var compiled []*regexp.Regexp
	for _, shape := range shapes {
		compiled = append(compiled, regexp.MustCompile(`^(?i)`+parts.Replace(shape)+tail))
	}
	return compiled
}

var (
	// bumpSigns are what every shape has one of. Looking for them spares most notes the patterns.
	bumpSigns = []string{"bump", "updat", "grad", "pin", "built", ">", "&gt;", "→", "@"}

	// neutralLabels say that a bot or a chore made the step, and not where.
	neutralLabels = lazy.Words("autoapprove automerge build bump chore chores dep dependabot dependencies dependency " +
		"deps feat fix misc other renovate update upgrade x")
	// neutralNouns stand around a name without being a part of it.
	neutralNouns = lazy.Words("the dependency module version library requirement")
	// packageNouns show that a name is that of a dependency.
	packageNouns = lazy.Words("action chart crate dependency digest docker gem hook image library module monorepo " +
		"package plugin requirement toolchain version")
	// platforms are often named with two numbers or one, and by any verb.
	platforms = lazy.Words("alpine debian dotnet go java jdk kotlin kubernetes node node.js nodejs php " +
		"python ruby rust ubuntu")
	// notNames show a sentence, several dependencies, or a text that tells of a version:
	// "Update the guide for moving to v2" and "Update the guide for moving to v3" are two changes.
	notNames = lazy.Words("& + a about after all an and as at before by for from how if in not of on or so that to " +
		"when while with without changelog doc docs documentation example examples guide link links migration note " +
		"notes path readme reference references support tests bump update upgrade")
	// bundles name one of renovate's groups, whose title has the version of whichever member moved.
	bundles = lazy.Words("dependencies deps group major minor modules packages patch")
	// quantities have numbers that are no versions.
	quantities = lazy.Words("count coverage default delay factor interval level limit max maximum min minimum " +
		"priority rate ratio size threshold timeout weight")
	// aliases are other names of one dependency.
	aliases = map[string]string{"golang": "go"}

	emojiCode = lazy.Pattern(`:[a-z_]+:`)
	digest    = lazy.Pattern(`^[0-9a-f]{7,64}$`)
	// variant is the end of an image's tag, as in "1.25.1-alpine". It has a letter that no digest has.
	variant = lazy.Pattern(`(?:-[a-z]*[g-z][a-z]*)+`)
	// purpose is the one phrase that a name may have: "Kubernetes version used for testing".
	purpose = lazy.Pattern(` used (?:for|in|by) `)
)

var (
	// botWording matches what dependabot and renovate write where they name no version, or several dependencies.
	botWording = lazy.Pattern(`^(?i)(?:bump the \S+ group\b|bump [\w@.-]+/\S+(?: in .*)?$|` +
		`bump \S+ in (?:/|the \S+ group)|lock file maintenance|` +
		`update (?:all )?(?:\S+ )?dependencies(?: \(\S+\))?$|pin dependencies$)`)
	bumpVerb    = lazy.Pattern(`^(?i)(?:bump|update|upgrade|pin)(?:e?[sd])? `)
	depsLabel   = lazy.Pattern(`(?i)\bdep(?:s|endencies)\b`)
	safetyWords = lazy.Pattern(`(?i)\bCVEs?\b|\bGHSA-|\bRUSTSEC-|secur|vulnerab`)
)

// IsBump reports whether a note surely tells of new versions of dependencies, and of nothing urgent.
func IsBump(note changelog.Note) bool {
	if s, ok := readStep(&note); ok {
		return s.sure
	}
	if !mayBeBump(&note) {
		return false
	}
	prefix, words := splitPrefix(note.Text)
	isLabelled := depsLabel().MatchString(note.Text[:prefix.End]) && bumpVerb().MatchString(words)
	return (isLabelled || botWording().MatchString(words)) && !safetyWords().MatchString(words)
}

// readStep reads a note as a step.
func readStep(note *changelog.Note) (step, bool) {
	if note.Truncated || !mayBeBump(note) || !hasBumpSign(note.Text) {
		return step{}, false
	}
	prefix, words := splitPrefix(note.Text)
	start := len(note.Text) - len(words)
	words = strings.ReplaceAll(words, "\n", " ")
	for _, shape := range bumpShapes() {
		at := shape.FindStringSubmatchIndex(words)
		if at == nil {
			continue
		}
		s, ok := newStep(note, prefix, shapeMatch{shape, at, note.Text, start})
		if ok {
			return s, true
		}
	}
	return step{}, false
}

// mayBeBump rules out a note whose length, heading or mark says more than versions do.
func mayBeBump(note *changelog.Note) bool {
	isOtherNews := isUrgent(note) || note.Kind == dialect.Reverted || note.Kind == dialect.KnownIssue
	return !isOtherNews && len(note.Text) <= longestBump
}

func hasBumpSign(text string) bool {
	if !strings.ContainsAny(text, "0123456789") {
		return false
	}
	text = strings.ToLower(text)
	return slices.ContainsFunc(bumpSigns, func(sign string) bool { return strings.Contains(text, sign) })
}

// A shapeMatch is a shape as it was found in a text, from the offset start on.
type shapeMatch struct {
	shape *regexp.Regexp
	at    []int
	text  string
	start int
}

func (m shapeMatch) span(part string) markup.Span {
	i := m.shape.SubexpIndex(part)
	if i < 0 || m.at[2*i] < 0 {
		return markup.Span{}
	}
	return markup.Span{Start: m.start + m.at[2*i], End: m.start + m.at[2*i+1]}
}

func (m shapeMatch) part(name string) string {
	span := m.span(name)
	return m.text[span.Start:span.End]
}

func newStep(note *changelog.Note, prefix dialect.Prefix, m shapeMatch) (step, bool) {
	s := step{moment: momentOf(note), verb: strings.ToLower(m.part("verb")), inGroup: m.part("group") != ""}
	// One short digest in 27 has only digits. It is known by the word "digest", or by the step's other end.
	ofDigests := strings.HasSuffix(strings.ToLower(m.part("name")), " digest") ||
		isDigest(m.part("from")) || isDigest(m.part("to"))
	var fromOK, toOK bool
	s.from, fromOK = readStop(m.text, m.span("from"), ofDigests)
	s.to, toOK = readStop(m.text, m.span("to"), ofDigests)
	fromFits := s.from.text == "" || fromOK && s.from.form == s.to.form
	if !toOK || !fromFits {
		return s, false
	}
	name := strings.ToLower(strings.Trim(m.part("name"), ":"))
	words := strings.Fields(purpose().ReplaceAllString(name, " used-for-"))
	s.name = readName(words)
	labels := strings.ToLower(note.Text[:prefix.End])
	folder := strings.TrimSuffix(m.part("folder"), "/")
	s.place = strings.Join([]string{readPlace(labels, note), folder, m.part("elsewhere"), m.part("subject")}, "\n")
	labelled := note.Kind == dialect.Dependencies || depsLabel().MatchString(labels) || m.part("folder") != ""
	if m.shape.SubexpIndex("pinned") >= 0 && !labelled { // It may be the project's own release.
		return s, false
	}
	s.sure = labelled || s.showsVersions(words)
	return s, s.name != ""
}

func isDigest(text string) bool {
	return strings.ContainsAny(text, "abcdef") && digest().MatchString(text)
}

func readStop(text string, span markup.Span, ofDigests bool) (stop, bool) {
	s := stop{Span: span, text: text[span.Start:span.End]}
	number := strings.TrimLeft(s.text, "<>=~^! ")
	switch {
	case ofDigests && digest().MatchString(s.text):
		s.form = "digest"
	case strings.Contains(s.text, ","):
		s.form = "range"
	default:
		s.form = strings.Trim(strings.TrimSuffix(s.text, number), "= ")
		s.version, _ = version.Parse(number)
		if !s.version.IsPrerelease() {
			s.form += variant().FindString(number)
		}
		return s, s.version.Released()
	}
	return s, true
}

// readName returns the name that lower-case words give to a dependency, or "" if they are no name.
// A link stays a part of it, so that folding loses none.
func readName(words []string) string {
	var name []string
	registry := "" // It goes last wherever it is written. A crate and another registry's package may share a name.
	for i, word := range words {
		word = strings.Trim(word, "`*\"'")
		switch {
		case notNames.Has(word), isBundle(word), strings.ContainsAny(word[max(0, len(word)-1):], ",;:."):
			return ""
		case neutralNouns.Has(word) && (len(words) > 1 || word == "version"):
		case word == "action" && i > 0 && strings.Contains(words[i-1], "/"):
		case word == "rust" && i+2 < len(words) && words[i+1] == "crate":
		case word == "crate" && len(words) > 1:
			registry = "-crate"
		case aliases[word] != "":
			name = append(name, aliases[word])
		default:
			name = append(name, word)
		}
	}
	if len(name) == 0 {
		return ""
	}
	return strings.Join(name, "-") + registry // People write "cert manager" for cert-manager.
}

// isBundle is true of "golang-packages" and "non-major", but not of a path such as "actions/upload-packages".
func isBundle(word string) bool {
	return !strings.Contains(word, "/") && bundles.Has(word[strings.LastIndexByte(word, '-')+1:])
}

// readPlace returns those of a note's lower-case labels that may name a part of the project or a branch.
func readPlace(labels string, note *changelog.Note) string {
	isPunctuation := func(r rune) bool {
		return isSeparator(r) && !strings.ContainsRune("-./_", r)
	}
	words := strings.FieldsFunc(emojiCode().ReplaceAllString(labels, ""), isPunctuation)
	if labels == "" {
		words = strings.Fields(strings.ToLower(note.Scope))
	}
	return strings.Join(slices.DeleteFunc(words, neutralLabels.Has), " ")
}

// showsVersions reports whether the words of the name, the verb or the numbers show that a step is about a dependency.
func (s step) showsVersions(name []string) bool {
	const dotsOfSemVer = 2
	numbers, _, _ := strings.Cut(s.to.text, "-")
	dots := strings.Count(numbers, ".")
	switch {
	case slices.ContainsFunc(name, packageNouns.Has), platforms.Has(s.name):
		return true
	case dots == dotsOfSemVer, strings.HasPrefix(s.to.text, "v"):
		return true
	case slices.ContainsFunc(strings.FieldsFunc(s.name, isSeparator), quantities.Has):
		return false
	}
	isBumpVerb := strings.HasPrefix(s.verb, "bump") || strings.HasPrefix(s.verb, "upgrad")
	isBareNumber := dots == 0 && s.to.form != "digest"
	return isBumpVerb && (!isBareNumber || strings.Contains(s.name, "/"))
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
