// Generator is a toy changelog generator. Its test shows how to test a real one with notestest.
//
//	go test ./examples/generator
package main

import (
	"fmt"
	"log"
	"strings"

	"github.com/notefold/notefold/dedupe"
)

func main() {
	out, err := changelog("1.2.0", []commit{{"Add a night tariff", 8}, {"Added a night tariff.", 9}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", out)
}

// A commit is a merged pull request.
type commit struct {
	Title  string
	Number int
}

// changelog lists the commits of a release, each change once.
func changelog(version string, commits []commit) ([]byte, error) {
	var out strings.Builder
	fmt.Fprintf(&out, "## v%s\n\n", version)
	for _, c := range commits {
		fmt.Fprintf(&out, "* %s (#%d)\n", c.Title, c.Number)
	}
	merged, _, err := dedupe.Source([]byte(out.String()), dedupe.Options{})
	return merged, err
}
