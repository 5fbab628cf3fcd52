// Package generator is a toy changelog generator. Its test shows how to test a real one with notestest.
package generator

import (
	"fmt"
	"strings"

	"github.com/notefold/notefold/dedupe"
)

// A Commit is a merged pull request.
type Commit struct {
	Title  string
	Number int
}

// Changelog lists the commits of a release, each change once.
func Changelog(version string, commits []Commit) ([]byte, error) {
	var out strings.Builder
	fmt.Fprintf(&out, "## v%s\n\n", version)
	for _, c := range commits {
		fmt.Fprintf(&out, "* %s (#%d)\n", c.Title, c.Number)
	}
	merged, _, err := dedupe.Source([]byte(out.String()), dedupe.Options{})
	return merged, err
}
