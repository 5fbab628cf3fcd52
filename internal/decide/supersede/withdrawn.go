package supersede

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
)

// This file finds what a note renames, removes or reverts, and the notes of other releases that name it.

var (
	withdrawingVerbs = lazy.Words("remove drop delete rename replace revert undo")
	// existingWords withdraw a thing where they are denied, as in "is no longer published".
	existingWords = lazy.Words("exist publish available")
	// returningWords say that a thing is there once more.
	returningWords = lazy.Words("again back readd re-add reinstate reintroduce restore revert")
	// beforeObject may stand between a verb and what it withdraws.
	beforeObject = lazy.Words("the a an all support usage use for of old unused deprecate legacy")
	// afterObject opens the words that say where, why or for what.
	afterObject = lazy.Words(`to with from in into for as at by on after before
		when because since so if that which and or now not`)
	// sortsOfCode say what a name is, beside the labels that package english knows.
	sortsOfCode = lazy.Words("api class constant dependency enum interface macro prop struct trait type variable")
	// auxiliaries may stand between a thing and "removed".
	auxiliaries = lazy.Words("be have do now no not longer and optional")
)

// A thing is the terms, or the one name, that a note must have to speak of it.
type thing []string

func (f *family) findWithdrawn() {
	const mostWithTerm = 8
	withdrawn := map[*entry][]thing{}
	for _, e := range f.entries {
		withdrawn[e] = withdrawnBy(e.words)
	}
	for _, e := range slices.Backward(f.entries) {
		for _, t := range withdrawn[e] {
			rarest := slices.MinFunc(t, func(a, b string) int { return len(f.having[a]) - len(f.having[b]) })
			if len(f.having[rarest]) > mostWithTerm {
				continue
			}
			isSame := func(other thing) bool { return slices.Equal(other, t) }
			for _, other := range f.having[rarest] {
				switch {
				case !other.speaksOf(t):
				case slices.ContainsFunc(withdrawn[other], isSame):
					f.record(other, e, Repeated)
				case other.release > e.release && hasWord(other.words, returningWords):
					f.record(e, other, Contradicted)
				default:
					f.record(other, e, Withdrawn)
				}
			}
		}
	}
}

func (e *entry) speaksOf(t thing) bool {
	return !slices.ContainsFunc(t, func(term string) bool { return !e.hasTerm(term) })
}

// withdrawnBy returns the things that some words take away.
func withdrawnBy(words []word) []thing {
	var things []thing
	for n, w := range words {
		isDenied := slices.ContainsFunc(words[max(0, n-2):n], word.isNegation)
		withdraws := w.is(withdrawingVerbs) && !isDenied
		if !withdraws && (!w.is(existingWords) || !isDenied) {
			continue
		}
		subjects := subjectsOf(words[:n])
		isPassive := len(subjects) > 0 && (!withdraws || strings.HasSuffix(w.text, "ed"))
		if isPassive {
			things = append(things, subjects...)
		} else if withdraws && !w.endsClause {
			things = append(things, objectsOf(words[n+1:])...)
		}
	}
	return things
}

// subjectsOf returns the names that the words before a verb end in, as in "The `a` and `b` options have been".
func subjectsOf(before []word) []thing {
	start := len(before)
	for ; start > 0; start-- {
		w := before[start-1]
		isLast := start == len(before)
		if !w.isCode && !w.is(auxiliaries) && !w.isSort() || w.endsClause && (isLast || !w.isCode) {
			break
		}
	}
	return namedIn(before[start:])
}

// objectsOf returns what a verb withdraws, given the words after it: each name from code, or else the words as one thing.
func objectsOf(rest []word) []thing {
	for len(rest) > 1 && rest[0].is(beforeObject) {
		rest = rest[1:]
	}
	object := rest[:lengthOfObject(rest)]
	if len(object) == 0 {
		return nil
	}
	// "Remove the `Fare` cache" leaves Fare where it was.
	if last := object[len(object)-1]; (last.isCode || last.isSort()) && len(namedIn(object)) > 0 {
		return namedIn(object)
	}
	var terms thing
	for _, w := range object {
		terms = append(terms, w.terms()...)
	}
	isSpecific := func(term string) bool { return !english.Generic.Has(term) }
	// "Drop Go 1.21" says nothing against the other notes on Go.
	if !slices.ContainsFunc(terms, isSpecific) || slices.ContainsFunc(object, func(w word) bool { return w.isVersion }) {
		return nil
	}
	return []thing{terms}
}

// lengthOfObject goes on through a list of names, as in "`a`, `b` and `c`".
func lengthOfObject(words []word) int {
	for n, w := range words {
		nextIsName := n+1 < len(words) && words[n+1].isCode
		switch {
		case w.base == "and" && nextIsName:
		case w.is(afterObject):
			return n
		case w.endsClause && (!w.isCode || !nextIsName):
			return n + 1
		}
	}
	return len(words)
}

func (w word) isSort() bool {
	return w.is(sortsOfCode) || english.Look(strings.TrimSuffix(w.text, "s")).In(english.Labels|english.Sorts)
}

// namedIn returns a thing for each word from code. Of a path such as Fare::round, that is its last name.
func namedIn(words []word) []thing {
	var things []thing
	for _, w := range words {
		if names := w.names(); len(names) > 0 {
			things = append(things, thing{names[len(names)-1]})
		}
	}
	return things
}
