package notestest_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
	"github.com/notefold/notefold/notes/notestest"
)

func TestDedupeGivesTheAnswerOfEachCase(t *testing.T) {
	for _, c := range notestest.Cases() {
		t.Run(c.Name, func(t *testing.T) {
			indexes := make([]int, len(c.Notes))
			for i := range indexes {
				indexes[i] = i
			}
			result := dedupe.Values(indexes, func(i int) notes.Note { return c.Notes[i] }, dedupe.Options{Net: c.Net})

			got := notestest.Case{Name: c.Name, Notes: c.Notes, Net: c.Net, EveryStep: c.EveryStep}
			for _, change := range result.Changes {
				got.Want = append(got.Want, change.Note)
				if len(change.Values) > 1 {
					got.Groups = append(got.Groups, slices.Sorted(slices.Values(change.Values)))
				}
			}
			for _, cancelled := range result.Cancelled {
				got.Cancelled = append(got.Cancelled, slices.Sorted(slices.Values(cancelled)))
			}
			if diff := cmp.Diff(c, got, notestest.IgnoreFormatting()); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestCasesShareNothing(t *testing.T) {
	for _, c := range notestest.Cases() {
		for _, note := range c.Notes {
			note.Refs[0].Number = 0
		}
		for _, note := range c.Want {
			if note.Refs[0].Number == 0 {
				t.Errorf("%s: changing Notes changed %q in Want", c.Name, note.Text)
			}
		}
	}
	if notestest.Cases()[0].Notes[0].Refs[0].Number == 0 {
		t.Error("changing a case changed the next call's")
	}
}

func TestOnlyTheFlaggedCasesDependOnNetChanges(t *testing.T) {
	for _, c := range notestest.Cases() {
		plain := dedupe.Find(c.Notes, dedupe.Options{})
		net := dedupe.Find(c.Notes, dedupe.Options{Net: true})
		differs := len(net.Cancelled) > 0 || len(net.Groups) != len(plain.Groups)
		if differs != (c.Net || c.EveryStep) {
			t.Errorf("%s: Net is %t and EveryStep %t, but that the answers differ is %t", c.Name, c.Net, c.EveryStep, differs)
		}
	}
}
