package restyle

import (
	"fmt"
	"slices"
)

// Options has the fields of normalize.Options, which documents them.
type Options struct {
	Tense    Tense
	Period   Period
	KeepCase bool
	Release  string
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

func (opts Options) validate() error {
	if !slices.Contains([]Tense{"", Past, Present, Imperative}, opts.Tense) {
		return fmt.Errorf("unknown tense %q: use past, present or imperative", opts.Tense)
	}
	if !slices.Contains([]Period{"", AddPeriod, RemovePeriod}, opts.Period) {
		return fmt.Errorf("unknown period %q: use add or remove", opts.Period)
	}
	return nil
}
