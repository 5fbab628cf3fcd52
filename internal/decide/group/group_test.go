package group

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
)

const leak = "Stop mooring leases leaking when a tug disconnects during the handover"

// outcome lists each group's notes, its place first, and then each doubt's reason.
func outcome(result Result) string {
	var parts []string
	for _, g := range result.Groups {
		parts = append(parts, fmt.Sprint(append([]int{g.Place}, g.Dropped...)))
	}
	for _, d := range result.Doubts {
		parts = append(parts, string(d.Reason))
	}
	return strings.Join(parts, " ")
}

func numbers(list ...int) []cite.Ref {
	var refs []cite.Ref
	for _, number := range list {
		refs = append(refs, cite.Ref{Number: number})
	}
	return refs
}

func TestWalls(t *testing.T) {
	note := func(release string, part, number int) changelog.Note {
		return changelog.Note{Text: leak, Place: changelog.Place{Release: release, Part: part, Family: 1}, Refs: numbers(number)}
	}
	all, oneList := Policy{Scope: All}, Policy{Scope: OneList}
	rollup := Policy{Scope: Rollup}
	for name, c := range map[string]struct {
		a, b   changelog.Note
		policy Policy
		want   string
	}{
		"under one wall":              {note("1.0.0", 1, 1), note("1.0.0", 1, 2), Policy{}, "[0 1]"},
		"across a wall":               {note("1.0.0", 0, 1), note("1.0.0", 1, 2), Policy{}, "wall"},
		"with a shared reference":     {note("1.0.0", 1, 1), note("1.0.0", 2, 1), Policy{}, "wall"},
		"scope all":                   {note("1.0.0", 1, 1), note("1.0.0", 2, 2), all, "wall"},
		"scope all, shared":           {note("1.0.0", 1, 1), note("1.0.0", 2, 1), all, "[0 1]"},
		"a backport":                  {note("1.0.1", 0, 1), note("1.1.0", 0, 2), all, "[0 1]"},
		"a backport under a wall":     {note("1.0.1", 0, 1), note("1.1.0", 1, 2), all, "wall"},
		"one list":                    {note("1.0.0", 1, 1), note("2.0.0", 2, 2), oneList, "wall"},
		"one list, shared":            {note("1.0.0", 1, 1), note("2.0.0", 2, 1), oneList, "[0 1]"},
		"a roll-up goes by frames":    {note("1.0.0", 1, 1), note("1.0.0-rc.1", 2, 2), rollup, "[0 1]"},
		"above every release":         {note("", 0, 1), note("1.0.0", 0, 1), Policy{}, "[1 0]"},
		"above them, under a wall":    {note("", 1, 1), note("1.0.0", 0, 1), Policy{}, ""},
		"above them, and into a wall": {note("", 0, 1), note("1.0.0", 1, 1), Policy{}, "wall"},
	} {
		if got := outcome(Find([]changelog.Note{c.a, c.b}, c.policy)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestACommitListRestatesOnPurpose(t *testing.T) {
	inCommits := changelog.Place{CommitList: true}
	list := []changelog.Note{
		{Text: leak, Refs: numbers(1)},
		{Text: leak, Refs: numbers(1), Place: inCommits},
		{Text: leak, Refs: numbers(2), Place: inCommits},
		{Text: leak + " at night", Refs: numbers(3), Place: inCommits},
	}
	if got, want := outcome(Find(list[:3], Policy{Scope: All})), "[1 2]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := outcome(Find([]changelog.Note{list[0], list[3]}, Policy{})); got != "" {
		t.Errorf("notes that are alike: got %q, want no report", got)
	}
	if got, want := outcome(Find(list[:3], Policy{Scope: OneList})), "[0 1 2]"; got != want {
		t.Errorf("one list: got %q, want %q", got, want)
	}
	if same, _ := Shipped(list[:2], 1, Policy{}); len(same) != 1 {
		t.Error("a note that a commit list holds has not shipped")
	}
}

func TestAStandingListIsLeftAlone(t *testing.T) {
	standing := changelog.Place{Standing: true}
	list := []changelog.Note{{Text: leak, Place: standing}, {Text: leak, Place: standing}, {Text: leak + " at night"}}
	if got := outcome(Find(list, Policy{Scope: All})); got != "" {
		t.Errorf("got %q, want no merge and no report", got)
	}
}

func TestTicketsAreReferences(t *testing.T) {
	first := changelog.Ticket{Key: "HARB-12", URL: "https://tracker.example/HARB-12"}
	second := changelog.Ticket{Key: "HARB-13", URL: "https://tracker.example/HARB-13"}
	note := func(text string, tickets ...changelog.Ticket) changelog.Note {
		return changelog.Note{Text: text, Tickets: tickets}
	}

	found := Find([]changelog.Note{note(leak, changelog.Ticket{Key: first.Key}), note(leak, second, first)}, Policy{})
	if len(found.Groups) != 1 {
		t.Fatalf("got %q, want one group", outcome(found))
	}
	if diff := cmp.Diff([]changelog.Ticket{second, first}, found.Groups[0].Merged.Tickets); diff != "" {
		t.Error(diff)
	}
	for ticket, want := range map[changelog.Ticket]string{first: "[0 1]", second: ""} {
		list := []changelog.Note{note(leak, first), note("Stop mooring...", ticket)}
		if got := outcome(Find(list, Policy{})); got != want {
			t.Errorf("a cut text under %s: got %q, want %q", ticket.Key, got, want)
		}
	}
}

func TestJoin(t *testing.T) {
	list := []changelog.Note{
		{Text: "Count the tugs"},
		{Text: "Tugs are counted", Kind: dialect.Changed, Refs: numbers(1), Authors: []string{"bosun"}},
		{Text: "Keep a tally of tugs", Kind: dialect.Breaking, Refs: numbers(2)},
		{Text: "Tally tugs", Keep: true},
		{Text: "Tally the tugs", Place: changelog.Place{Stretch: 1}},
	}
	got, ok := Join(list, 1, 2, Policy{})
	want := Group{Place: 2, Wording: 1, Dropped: []int{1}, Reasons: got.Reasons, Merged: changelog.Note{
		Text: "Tugs are counted", Kind: dialect.Breaking, Refs: numbers(1, 2), Authors: []string{"bosun"},
	}}
	if diff := cmp.Diff(want, got); !ok || diff != "" || fmt.Sprint(got.Reasons) != "[confirmed]" {
		t.Errorf("joined: %v, reasons %v\n%s", ok, got.Reasons, diff)
	}
	for name, c := range map[string]struct {
		other  int
		policy Policy
	}{
		"itself":    {other: 1},
		"keep mark": {other: 3},
		"veto":      {2, Policy{Veto: func(kept, dropped int) bool { return kept == 2 && dropped == 1 }}},
		"conflict":  {other: 4},
	} {
		if _, ok := Join(list, 1, c.other, c.policy); ok {
			t.Errorf("%s: joined", name)
		}
	}
}
