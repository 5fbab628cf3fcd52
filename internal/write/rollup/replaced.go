package rollup

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/version"
)

// This file finds a note whose version a later release replaces, as "Require Go 1.26" replaces "Require Go 1.25".

// A claim is a version that a note gives for some subject.
type claim struct{ subject, version string }

// laterClaims holds for each subject the latest note that gives a version for it.
type laterClaims map[string]claimant

type claimant struct {
	block   int
	version string
}

// reportReplaced is called for the notes of a family from the newest release to the oldest, with their plain texts.
func (r *rollup) reportReplaced(i int, text string, later laterClaims) {
	replacedBy := changelog.None
	for _, c := range claimsOf(text) {
		latest, isKnown := later[c.subject]
		if !isKnown {
			later[c.subject] = claimant{i, c.version}
		} else if latest.version != c.version && r.Doc.ReleaseOf(latest.block) != r.Doc.ReleaseOf(i) {
			replacedBy = latest.block
		}
	}
	if replacedBy != changelog.None {
		message := fmt.Sprintf("line %d is from a later release, and gives another version: check that this note holds",
			r.Doc.Line(replacedBy))
		r.Decision.Report(i, changelog.CodeProse, message)
	}
}

var (
	versionStep = lazy.Pattern(`\d\S* (?:to|->|→|=>) \W*v?\d`)
	// fillers may stand between a name and its version, and tell no two subjects apart.
	fillers          = lazy.Words("the to is now at least of version dependency this release")
	requirementWords = lazy.Words("require minimum msrv")
	updateWords      = lazy.Words("update upgrade bump use")
)

// claimsOf returns what a text claims. One subject is all its words. A note that requires or updates
// something has that thing as a subject too. A step from one version to another stays true, and claims nothing.
func claimsOf(text string) []claim {
	if !strings.ContainsAny(text, "0123456789") || versionStep().MatchString(text) {
		return nil
	}
	words, versions, name := splitVersions(text)
	if len(versions) == 0 {
		return nil
	}
	claims := []claim{{strings.Join(words, " "), strings.Join(versions, " ")}}
	// A whole number without a "v" may be a day or a count.
	isSurelyVersion := strings.Contains(versions[0], ".") || strings.Contains(text, " v"+versions[0])
	verb := slices.Index(words, "update")
	if verb == 1 && name == "update" { // "workbox: bump to 4.0" names the thing in its scope.
		name = words[0]
	}
	switch {
	case name == "" || name == "update" || name == "require":
	case slices.ContainsFunc(words, requirementWords.Has):
		claims = append(claims, claim{"required: " + name, versions[0]})
	case (verb == 0 || verb == 1) && isSurelyVersion:
		claims = append(claims, claim{"updated: " + name, versions[0]})
	}
	return claims
}

// splitVersions parts the versions of a text from its words, which it gives
// without their tense and punctuation. The name is the word before the first version.
func splitVersions(text string) (words, versions []string, name string) {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || r == '@' || r == '=' }
	isMark := func(r rune) bool { return r != '#' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), isSeparator) {
		word = strings.TrimFunc(word, isMark)
		if verb, ok := english.FindVerb(word); ok {
			word = verb.Imperative
		}
		_, isVersion := version.Parse(strings.TrimSuffix(word, ".x"))
		switch {
		case isVersion:
			if len(versions) == 0 && len(words) > 0 {
				name = words[len(words)-1]
			}
			versions = append(versions, strings.TrimPrefix(word, "v"))
		case updateWords.Has(word):
			words = append(words, "update")
		case word != "" && !fillers.Has(word):
			words = append(words, word)
		}
	}
	return words, versions, name
}
