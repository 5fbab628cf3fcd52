// Generator is a toy changelog generator. It dedupes its own structs before it
// writes any Markdown, and its test shows how to test a real one with notestest.
//
//	go run ./examples/generator
//	go test ./examples/generator
package main

import (
	"fmt"
	"os"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// A pull is a merged pull request.
type pull struct {
	Number int
	Title  string
	Label  string
}

func main() {
	pulls := []pull{
		{7, "Fix the `draught` rounding", "kind/bug"},
		{8, "Add a night tariff", "kind/feature"},
		{9, "Fixed the draught rounding.", "kind/bug"},
		{10, "Added night tariffs", "kind/feature"},
	}
	text, doubts := changelog("1.2.0", pulls, dedupe.Options{})
	fmt.Print(text)
	for _, doubt := range doubts {
		fmt.Fprintf(os.Stderr, "check #%d and #%d: they may be one change\n", doubt.Values[0].Number, doubt.Values[1].Number)
	}
}

// changelog lists each change of a release once. It also returns the pull requests that are alike, but were not merged.
func changelog(version string, pulls []pull, opts dedupe.Options) (string, []dedupe.ValuePair[pull]) {
	result := dedupe.Values(pulls, noteOf, opts)
	var list []notes.Note
	for _, change := range result.Changes {
		list = append(list, change.Note)
	}
	return fmt.Sprintf("# v%s\n\n%s", version, notes.Format(list)), result.Similar
}

func noteOf(p pull) notes.Note {
	return notes.Note{Text: p.Title, Kind: notes.KindOf(p.Label), Refs: []notes.Ref{{Number: p.Number}}}
}
