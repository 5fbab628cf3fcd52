package main

import (
	"testing"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
	"github.com/notefold/notefold/notes/notestest"
)

func TestTrickyCases(t *testing.T) {
	for _, c := range notestest.Cases() {
		t.Run(c.Name, func(t *testing.T) {
			var pulls []pull
			for _, note := range c.Notes {
				pulls = append(pulls, pull{Number: note.Refs[0].Number, Title: note.Text})
			}
			got, _ := changelog("1.2.0", pulls, dedupe.Options{Net: c.Net})

			want := "# 1.2.0\n" + string(notes.Format(c.Want))
			if diff := notestest.Diff([]byte(want), []byte(got)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestLabelsBecomeSections(t *testing.T) {
	got, _ := changelog("1.2.0", []pull{
		{Number: 7, Title: "Fix the `draught` rounding", Label: "kind/bug"},
		{Number: 8, Title: "Add a night tariff", Label: "kind/feature"},
		{Number: 9, Title: "Fixed the draught rounding.", Label: "kind/bug"},
	}, dedupe.Options{})

	if err := notestest.NoDuplicates([]byte(got)); err != nil {
		t.Error(err)
	}
	// Neither the order nor the formatting counts.
	const want = `## 1.2.0
### Bug Fixes
* Fix the draught rounding (#7, #9)
### Features
* Add a night tariff (#8)
`
	if diff := notestest.DiffUnordered([]byte(want), []byte(got)); diff != "" {
		t.Error(diff)
	}
}
