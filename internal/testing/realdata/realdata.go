// Package realdata gives tests the public changelogs and labelled pairs that
// the rules are measured on. They are other people's text, so the repository does not hold them.
package realdata

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// Variable names the environment variable that holds the data's folder.
const Variable = "NOTEFOLD_DATA"

// Path returns the path of a file in the data, and skips the test if there is no data.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	dir := os.Getenv(Variable)
	if dir == "" {
		tb.Skipf("needs real release notes: set %s to their folder (see docs/contributing.md)", Variable)
	}
	return filepath.Join(dir, name)
}

// A File is a changelog and its name within the data.
type File struct {
	Name string
	Data []byte
}

// Files returns the files that match a pattern such as "corpus/*/*.md".
func Files(tb testing.TB, pattern string) []File {
	tb.Helper()
	paths, err := filepath.Glob(Path(tb, pattern))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no file matches %s: %v", Path(tb, pattern), err)
	}
	files := make([]File, len(paths))
	for i, path := range paths {
		files[i].Name = filepath.Base(filepath.Dir(path)) + "/" + filepath.Base(path)
		if files[i].Data, err = os.ReadFile(path); err != nil {
			tb.Fatal(err)
		}
	}
	return files
}

// Corpus returns the Markdown changelogs.
func Corpus(tb testing.TB) []File {
	tb.Helper()
	return Files(tb, "corpus/*/*.md")
}

// A Pair is two real notes, their pull requests, and whether they are one change.
type Pair struct {
	ID, A, B, Kind, Project string

	ARef int `json:"a_ref"`
	BRef int `json:"b_ref"`
	Same bool
}

// Pairs returns the labelled pairs.
func Pairs(tb testing.TB) []Pair {
	tb.Helper()
	var pairs []Pair
	for line := range bytes.Lines(Files(tb, "pairs/pairs.jsonl")[0].Data) {
		var pair Pair
		if err := json.Unmarshal(line, &pair); err != nil {
			tb.Fatal(err)
		}
		pairs = append(pairs, pair)
	}
	return pairs
}
