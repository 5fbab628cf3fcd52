// Bot adds the pull request $TITLE to CHANGELOG.md, cuts the release $VERSION, and prints its body.
package main

import (
	"fmt"
	"log"
	"os"
	"time"

	"github.com/notefold/notefold/edit"
	"github.com/notefold/notefold/notes"
)

func main() {
	file := notes.File{Name: "CHANGELOG.md", Data: must(os.ReadFile("CHANGELOG.md"))}
	file, _, err := edit.Add(file, notes.Note{Text: os.Getenv("TITLE")})
	file, _, err = edit.Cut(must(file, err), edit.CutOptions{Release: os.Getenv("VERSION"), Today: time.Now()})
	fmt.Print(must(notes.Extract(must(file, err), os.Getenv("VERSION"))).Body)
	if err := os.WriteFile(file.Name, file.Data, 0o644); err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
