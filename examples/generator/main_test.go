package main

import (
	"testing"

	"github.com/notefold/notefold/notes/notestest"
)

func TestCherryPicksStandOnce(t *testing.T) {
	got, err := changelog("1.2.0", []commit{
		{Title: "Fix the `draught` rounding", Number: 7},
		{Title: "Add a night tariff", Number: 8},
		{Title: "Fixed the draught rounding.", Number: 9},
	})
	if err != nil {
		t.Fatal(err)
	}
	if err := notestest.NoDuplicates(got); err != nil {
		t.Error(err)
	}
	want := "# 1.2.0\n- Add a night tariff (#8)\n- Fix the draught rounding (#7, #9)\n"
	if diff := notestest.DiffUnordered([]byte(want), got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
