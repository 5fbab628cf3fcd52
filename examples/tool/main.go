// Tool is a Go program that uses notefold: it lists the duplicates in a changelog, and what it doubts.
//
//	go run ./examples/tool testdata/sample.md
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: tool CHANGELOG")
	}
	src, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	changelog, err := notes.Parse(src)
	if err != nil {
		log.Fatal(err)
	}
	result := dedupe.Find(changelog.Notes, dedupe.Options{})
	for _, g := range result.Groups {
		fmt.Printf("%d notes (%s): %q %v\n", len(g.Notes), g.Reason, g.Merged.Text, g.Merged.Refs)
	}
	for _, p := range result.Similar {
		fmt.Printf("check lines %d and %d (%s): %q\n", p.Notes[0].Line, p.Notes[1].Line, p.Reason, p.Words)
	}
}
