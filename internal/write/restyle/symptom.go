package restyle

import (
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
)

// Under "Fixed", the heading may be the note's verb, and the note the fault: "Deleted crossings
// showing up in search". In another tense that would read as an order to delete them.

var (
	// repairs are the verbs that tell of a fix, and never of a fault.
	repairs = lazy.Words("fix resolve correct repair address prevent avoid ensure improve mitigate harden " +
		"revert restore refactor rework clarify bump upgrade backport make implement simplify optimize optimise")
	// edits are the verbs that tell what a developer did, but may describe a thing too: "Removed berths".
	edits = lazy.Words("add remove update change replace move rename adjust allow handle enable disable " +
		"support switch tweak clean")
	// outcomes are what a faulty program does as well as a mended one: "Threw an error when the list was empty".
	outcomes = lazy.Words("fail throw raise return")
	// faultAdjectives open the object of an edit, and not the name of a fault: "Added missing fares".
	faultAdjectives = lazy.Words("missing unused unnecessary unneeded redundant duplicate extra extraneous stray " +
		"obsolete outdated broken wrong incorrect invalid erroneous spurious proper correct better new support")
	// complaints show that a clause tells what went wrong: "Save button not working".
	complaints = lazy.Words("not still never")
)

// mayNameSymptom reports whether a note that opens with a form of a verb may describe a fault, and not its fix.
func mayNameSymptom(verb english.Verb, word, rest string, kind dialect.Kind) bool {
	words := bareWords(firstClause(rest))
	isImperative := word == verb.Imperative
	switch {
	case kind == dialect.KnownIssue:
		return true
	case repairs.Has(verb.Imperative):
		return false
	case verb.Imperative == "fail", kind == dialect.Fixed && outcomes.Has(verb.Imperative):
		return true
	case complains(words):
		return true
	case kind != dialect.Fixed:
		return false
	}
	hasObject := beforeObject.Has(words[0]) || faultAdjectives.Has(words[0]) || strings.HasPrefix(words[0], "`")
	if isImperative {
		return verb.AlsoNoun && !edits.Has(word) && !hasObject // "Print preview blank".
	}
	return !edits.Has(verb.Imperative) || !hasObject // "Returned the wrong fare" may be either.
}

// complains reports whether a short subject is followed by a word such as "not".
func complains(words []string) bool {
	const longestSubject = 3
	for _, word := range words[:min(len(words), longestSubject+1)] {
		if afterNoun.Has(word) || beforeObject.Has(word) {
			return false
		}
		if complaints.Has(word) {
			return true
		}
	}
	return false
}
