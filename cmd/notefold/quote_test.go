package main

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/notes"
)

func TestMarkWords(t *testing.T) {
	for _, test := range []struct{ name, a, b, words, wantA, wantB string }{
		{"one word each", "Copy to disk", "Copy to file", "disk file", "Copy to «disk»", "Copy to «file»"},
		{"inside markup", "Add `oar`, at last", "Add (sail).", "oar sail", "Add `«oar»`, at last", "Add («sail»)."},
		{"not in a longer word", "Fix diskette", "Fix disk", "disk", "Fix diskette", "Fix «disk»"},
		{"not where both have it", "Log to log", "Log to file", "Log log", "Log to «log»", "Log to file"},
		{"not in the shared ending", "Add a tug to a tug", "Add a bay to a tug", "tug", "Add a «tug» to a tug",
			"Add a bay to a tug"},
		{"over line breaks", "Copy to\ndisk", "Copy to file", "to disk", "Copy to\n«disk»", "Copy to file"},
		{"words that are headings", "Fix tugs", "Fix tugs", "Fix Desktop", "Fix tugs", "Fix tugs"},
	} {
		t.Run(test.name, func(t *testing.T) {
			a, b := markWords(test.a, test.b, strings.Fields(test.words))
			if a != test.wantA || b != test.wantB {
				t.Errorf("got %q and %q, want %q and %q", a, b, test.wantA, test.wantB)
			}
		})
	}
}

func TestShorten(t *testing.T) {
	tugs := func(n int) string { return strings.Repeat("tugs ", n) }
	for _, test := range []struct{ name, text, want string }{
		{"fits", tugs(20), tugs(20)},
		{"cut between words", tugs(19) + "barges", tugs(19) + "[...]"},
		{"a link that fits", "[oars](/a)", "[oars](/a)"},
		{"targets go first", "[«oars»](/" + strings.Repeat("a", 100) + ") too", "[«oars»] too"},
		{"a target that decides", tugs(30) + "[oars](/«a»)", "[...] " + tugs(4) + "[oars](/«a»)"},
		{"no spaces", strings.Repeat("港", 101), strings.Repeat("港", 100) + " [...]"},
		{"early mark", "«oars» " + tugs(30), "«oars» " + tugs(18) + "[...]"},
		{"late mark", tugs(30) + "«oars» too", "[...] " + tugs(5) + "«oars» too"},
		{"mark across the edge", tugs(19) + "«barges»", "[...] " + tugs(5) + "«barges»"},
		{"mark in the middle", tugs(30) + "«oars» " + tugs(30), "[...] " + tugs(5) + "«oars» " + tugs(12) + "[...]"},
	} {
		if got := shorten(test.text); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestCitation(t *testing.T) {
	note := &notes.Note{
		Refs:    []notes.Ref{{Number: 1}, {Number: 2}, {Commit: "abc1234"}},
		Tickets: []notes.Ticket{{Key: "HARB-4"}},
	}
	for most, want := range map[int]string{
		2:       " (#1, #2, ...)",
		3:       " (#1, #2, abc1234, ...)",
		allRefs: " (#1, #2, abc1234, HARB-4)",
	} {
		if got := citation(note, most); got != want {
			t.Errorf("at most %d: got %q, want %q", most, got, want)
		}
	}
}
