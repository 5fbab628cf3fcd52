package dedupe_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
	"github.com/notefold/notefold/notes/notestest"
)

func ExampleValues() {
	type pull struct {
		number int
		title  string
	}
	pulls := []pull{
		{12, "Fix: Tugs should wait for the tide"},
		{13, "Add a night tariff"},
		{14, "Fixed tugs should wait for the tide."},
		{15, "Added night tariffs"},
	}
	result := dedupe.Values(pulls, func(p pull) notes.Note {
		return notes.Note{Text: p.title, Refs: []notes.Ref{{Number: p.number}}}
	}, dedupe.Options{})

	for _, change := range result.Changes {
		fmt.Println(change.Note.Text, change.Note.Refs)
	}
	for _, pair := range result.Similar {
		fmt.Println("check", pair.Values[0].number, "and", pair.Values[1].number)
	}
	// Output:
	// Fix: Tugs should wait for the tide [#12 #14]
	// Add a night tariff [#13]
	// Added night tariffs [#15]
	// check 13 and 15
}

// A generator such as git-chglog has split each commit's subject into a type, a scope and the rest.
func ExampleValues_commits() {
	type hash struct{ Short string }
	type ref struct{ Ref, Source string }
	type commit struct {
		Hash                 *hash
		Type, Scope, Subject string
		Refs                 []*ref
	}
	noteOf := func(c *commit) notes.Note {
		note := notes.Note{Text: c.Subject, Kind: notes.KindOf(c.Type), Scope: c.Scope}
		for _, r := range c.Refs {
			if number, err := strconv.Atoi(r.Ref); err == nil {
				note.Refs = append(note.Refs, notes.Ref{Number: number, Repo: r.Source})
			}
		}
		note.Refs = append(note.Refs, notes.Ref{Commit: c.Hash.Short})
		return note
	}

	commits := []*commit{
		{&hash{"4be71d2"}, "fix", "gate", "keep the queue in order after a restart", []*ref{{Ref: "31"}}},
		{&hash{"17fd0b6"}, "fix", "crane", "keep the queue in order after a restart", nil},
		{&hash{"a90c3e8"}, "fix", "gate", "Keep the queue in order after a restart.", nil},
	}
	for _, change := range dedupe.Values(commits, noteOf, dedupe.Options{}).Changes {
		fmt.Printf("%s: %s %v\n", change.Values[0].Scope, change.Note.Text, change.Note.Refs)
	}
	// Output:
	// gate: keep the queue in order after a restart [#31 4be71d2 a90c3e8]
	// crane: keep the queue in order after a restart [17fd0b6]
}

// A generator such as changie keeps one fragment for each change, with fields that each project chooses.
func ExampleValues_fragments() {
	type fragment struct {
		Component, Kind, Body string
		Custom                map[string]string
	}
	noteOf := func(f fragment) notes.Note {
		note := notes.Note{Text: f.Body, Kind: notes.KindOf(f.Kind), Component: f.Component}
		if number, err := strconv.Atoi(f.Custom["Issue"]); err == nil {
			note.Refs = []notes.Ref{{Number: number}}
		}
		return note
	}

	fragments := []fragment{
		{"billing", "Added", "Payment in fuel vouchers at the north quay", map[string]string{"Issue": "40"}},
		{"billing", "Removed", "Payment in fuel vouchers at the north quay", nil},
		{"billing", "Fixed", "Round the draught up before it is priced", map[string]string{"Issue": "41"}},
		{"billing", "Fixed", "Rounds the draught up before it is priced.", map[string]string{"Issue": "45"}},
	}
	for _, change := range dedupe.Values(fragments, noteOf, dedupe.Options{}).Changes {
		fmt.Println(change.Note.Kind, len(change.Values), change.Note.Refs)
	}
	// Output:
	// added 1 [#40]
	// removed 1 []
	// fixed 2 [#41 #45]
}

// A generator such as go-changelog reads typed entries, each under the number of its pull request.
// Here [notes.Format] writes the list that is left.
func ExampleValues_entries() {
	type entry struct{ Type, Body, Issue string }
	noteOf := func(e entry) notes.Note {
		note := notes.Note{Text: e.Body, Kind: notes.KindOf(e.Type)}
		if number, err := strconv.Atoi(e.Issue); err == nil {
			note.Refs = []notes.Ref{{Number: number}}
		}
		return note
	}

	entries := []entry{
		{"bug", "ledger: Fix a hang when the volume is mounted", "70"},
		{"breaking-change", "ledger: Store every weight in kilograms", "71"},
		{"bug", "ledger: Fixed the hang when a volume is mounted", "78"},
	}
	var list []notes.Note
	for _, change := range dedupe.Values(entries, noteOf, dedupe.Options{}).Changes {
		list = append(list, change.Note)
	}
	fmt.Printf("%s", notes.Format(list))
	// Output:
	// ## Breaking Changes
	//
	// - ledger: Store every weight in kilograms (#71)
	//
	// ## Fixed
	//
	// - ledger: Fix a hang when the volume is mounted (#70, #78)
}

func TestValuesAccountsForEachValueOnce(t *testing.T) {
	sample := notestest.Generate(3, 200)
	list := parse(t, sample.Source)
	result := dedupe.Values(list, func(n notes.Note) notes.Note { return n }, dedupe.Options{})

	var places, all []int
	var repeats [][]int
	for _, change := range result.Changes {
		var group []int
		for _, value := range change.Values {
			group = append(group, value.Line)
		}
		places = append(places, group[0])
		all = append(all, group...)
		if len(group) > 1 {
			repeats = append(repeats, slices.Sorted(slices.Values(group)))
		}
		if (change.Reason == "") != (len(group) == 1) {
			t.Errorf("the lines %v have the reason %q", group, change.Reason)
		}
	}
	slices.SortFunc(repeats, slices.Compare)
	if diff := cmp.Diff(sample.Groups, repeats); diff != "" {
		t.Errorf("groups (-want +got):\n%s", diff)
	}
	if !slices.IsSorted(places) {
		t.Errorf("the changes stand at the lines %v, which is not the order of the input", places)
	}
	slices.Sort(all)
	if distinct := slices.Compact(slices.Clone(all)); len(all) != len(list) || len(distinct) != len(list) {
		t.Errorf("%d values gave %d, of which %d are distinct", len(list), len(all), len(distinct))
	}
}

func TestValuesTellsEqualNotesApart(t *testing.T) {
	sameNote := func(string) notes.Note { return notes.Note{Text: "Keep the crane lights on during fog"} }
	opts := dedupe.Options{Veto: func(_, _ notes.Note) bool { return true }}
	result := dedupe.Values([]string{"first", "second"}, sameNote, opts)

	if len(result.Changes) != 2 || len(result.Similar) != 1 {
		t.Fatalf("got %+v, want two changes and one pair", result)
	}
	pair := result.Similar[0]
	if pair.Values != [2]string{"first", "second"} || pair.Reason != dedupe.ReasonVetoed {
		t.Errorf("got %+v, want the two values, vetoed", pair)
	}
}

func TestValuesReadsASubjectAlikeWhetherItIsMergedOrNot(t *testing.T) {
	const subject = "fix(gate): open the barrier for bicycles (#12)"
	want := notes.Note{
		Text: "fix(gate): open the barrier for bicycles", Kind: notes.Fixed, Scope: "gate", Refs: []notes.Ref{{Number: 12}},
	}
	for _, subjects := range [][]string{{subject}, {subject, subject}} {
		result := dedupe.Values(subjects, func(s string) notes.Note { return notes.Note{Text: s} }, dedupe.Options{})
		if diff := cmp.Diff(want, result.Changes[0].Note); diff != "" {
			t.Errorf("%d copies (-want +got):\n%s", len(subjects), diff)
		}
	}
}

func TestValuesOfNothing(t *testing.T) {
	result := dedupe.Values(nil, func(string) notes.Note { panic("there is no value") }, dedupe.Options{})
	if diff := cmp.Diff(dedupe.ValueResult[string]{}, result); diff != "" {
		t.Error(diff)
	}
}

func TestALabelDoesNotHideABreakingChange(t *testing.T) {
	labelled := func(subject string) notes.Note { return notes.Note{Text: subject, Kind: notes.Fixed} }
	changes := dedupe.Values([]string{"feat!: drop the quay option", "feat: add maps"}, labelled, dedupe.Options{}).Changes
	if changes[0].Note.Kind != notes.Breaking || changes[1].Note.Kind != notes.Fixed {
		t.Errorf("got %q and %q", changes[0].Note.Kind, changes[1].Note.Kind)
	}
}
