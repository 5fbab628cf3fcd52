package supersede

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
)

// This file finds a note whose version a later one replaces, as "Require Go 1.26" replaces "Require Go 1.25".

// A claim is a version that a note gives for some thing.
type claim struct {
	by            *entry
	thing, number string
	role          role
	// isStep is set where the note says which version it starts from. Such a note stays true.
	isStep bool
}

// A role says what a note does with its versions.
type role int

const (
	mentions role = iota
	updates
	requires
	drops
)

var (
	requiringWords = lazy.Words("require requirement minimum min msrv")
	updatingWords  = lazy.Words("update upgrade bump default target pin dep dependency")
	// besideThing may stand between a thing and its version.
	besideThing = lazy.Words("version release least latest compatibility compatible")
)

func (f *family) findOtherVersions() {
	const mostLater = 16
	later := map[string][]claim{}
	for _, e := range slices.Backward(f.entries) {
		for _, c := range claimsOf(e) {
			for _, other := range later[c.thing] {
				if other.supersedes(c) {
					f.record(e, other.by, OtherVersion)
				}
			}
			if c.role != mentions && len(later[c.thing]) < mostLater {
				later[c.thing] = append(later[c.thing], c)
			}
		}
	}
}

// supersedes knows that an update moves no minimum, and that 5.2 is still a version 5.
func (c claim) supersedes(earlier claim) bool {
	isWithin := strings.HasPrefix(c.number+".", earlier.number+".")
	switch {
	case earlier.isStep:
		return false
	case c.role == drops:
		return isWithin && earlier.role != drops
	}
	return !isWithin && (c.role == requires || earlier.role == updates)
}

// claimsOf gives each version to the last word before it that may name a thing.
func claimsOf(e *entry) []claim {
	var claims []claim
	// "clay: bump to 4.0" names the thing in its scope.
	next := claim{by: e, thing: strings.ToLower(e.Scope), role: roleOf(e.words)}
	for n, w := range e.words {
		switch {
		case w.mayNameThing():
			next.thing = strings.ToLower(w.text)
		case !w.isVersion:
		case n > 0 && e.words[n-1].base == "from":
			next.isStep = true
		default:
			if next.thing != "" && isSurelyVersion(e.words, n) {
				next.number = strings.TrimPrefix(w.base, "v")
				claims = append(claims, next)
			}
			next.thing, next.isStep = "", false
		}
	}
	return claims
}

func (w word) mayNameThing() bool {
	if w.isCode || w.base == "msrv" {
		return true
	}
	isVague := english.Vague.Has(w.base) && !w.isCapitalised() // "Go" is a name.
	isOrdinary := isVague || english.Fillers.Has(w.base) || isVerb(w.base)
	return !w.isVersion && !isOrdinary && !w.is(requiringWords) && !w.is(updatingWords) && !w.is(besideThing)
}

// isSurelyVersion doubts a whole number, which may count the noun after it.
func isSurelyVersion(words []word, n int) bool {
	w := words[n]
	followsName := n > 0 && words[n-1].isCapitalised() && words[n-1].mayNameThing()
	return strings.ContainsAny(w.text, ".v") || followsName || w.endsClause || n+1 == len(words)
}

// isOnlyVersion finds a note that opens with nothing but a thing and its version, such as "Kotlin 2.1".
func isOnlyVersion(words []word) bool {
	return len(words) >= 2 && words[1].isVersion && (len(words) == 2 || words[1].endsClause)
}

func roleOf(words []word) role {
	switch {
	case hasWord(words, requiringWords):
		return requires
	case len(words) > 0 && words[0].is(withdrawingVerbs):
		return drops
	case hasWord(words, updatingWords), len(words) > 0 && words[0].base == "use", isOnlyVersion(words):
		return updates
	}
	return mentions
}
