// Release-step is the last step of a release: it folds the release candidates
// into the final release, applies the house style, and prints the changelog.
//
//	go run ./examples/release-step < examples/release-step/CHANGELOG.md
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/normalize"
	"github.com/notefold/notefold/notes"
)

func main() {
	file, err := notes.Read("CHANGELOG.md", os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	rolled, result, err := dedupe.Rollup(file, dedupe.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range result.Diagnostics {
		fmt.Fprintln(os.Stderr, d)
	}
	styled, err := normalize.Source(rolled, normalize.Options{Tense: normalize.Past, Period: normalize.AddPeriod})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", styled)
}
