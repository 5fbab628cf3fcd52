package normalize

import "github.com/notefold/notefold/internal/write/restyle"

// Options describe a house style. The zero value only capitalises each note's first word.
type Options struct {
	Tense  Tense
	Period Period
	// KeepCase leaves the first word's case alone.
	KeepCase bool
	// Release, if it is set, limits the changes to one release: a version with or without
	// its "v", a tag such as "ferry-ui@2.0.0", or "Unreleased". A release that the file lacks is an
	// error. "Unreleased" never is, and covers the notes above every release too. [Text] does not use it.
	Release string
}

// Tense is the form of a note's opening verb. The zero value leaves it alone.
type Tense string

// The tenses.
const (
	Past       Tense = "past"       // Fixed
	Present    Tense = "present"    // Fixes
	Imperative Tense = "imperative" // Fix
)

// Period says whether a note's text ends in a period. The zero value leaves it alone.
type Period string

// The two choices.
const (
	AddPeriod    Period = "add"
	RemovePeriod Period = "remove"
)

func (opts Options) internal() restyle.Options {
	return restyle.Options{
		Tense: restyle.Tense(opts.Tense), Period: restyle.Period(opts.Period),
		KeepCase: opts.KeepCase, Release: opts.Release,
	}
}
