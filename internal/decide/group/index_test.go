package group

import (
	"testing"

	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/testing/realdata"
)

// foundByKeys reports whether the index brings two notes together.
func foundByKeys(a, b changelog.Note) bool {
	j := newJudge([]changelog.Note{a, b}, Policy{})
	return len(j.keys.connect(j.items)) == 1
}

// The matcher looks at no key, so it can say which pairs the keys must find.
func TestKeysFindWhatTheMatcherAccepts(t *testing.T) {
	for _, pair := range [][2]string{
		{"Add a sub command for night berths", "Add a subcommand for night berths"},
		{"Fix the log in page for pilots", "Fixed the login page for pilots"},
		{"Speed up the set up of tide tables", "Speed up the setup of tide tables"},
		{"Lock the tide feature gate for tugs", "Lock the tide featuregate for tugs"},
		{"Sort server-side logs by size", "Sort server side logs by size"},
		{"Add support for nested log groups", "Support nested log groups"},
		{"Remove the old log format", "The old log format has been removed"},
		{"Log mail that workers receive", "Log the mail that workers recieve"},
		{"Bump the tide library to v1.2", "Upgraded tide library to 1.2"},
		{leak, "Stop mooring leases leaking when a tug disc..."},
	} {
		a, b := changelog.Note{Text: pair[0]}, changelog.Note{Text: pair[1]}
		if v := Compare(a, b); v.Relation != match.Same || !foundByKeys(a, b) {
			t.Errorf("%q: %+v, found by the keys: %v", pair, v, foundByKeys(a, b))
		}
	}
}

// Padding changes one key and this join the other.
func TestWhatTheKeysMissIsReported(t *testing.T) {
	a := changelog.Note{Text: "Add a sub command for the night berths of northern harbour pilots"}
	b := changelog.Note{Text: "Add support for a subcommand for the night berths of northern harbour pilots"}
	if Compare(a, b).Relation != match.Same || foundByKeys(a, b) {
		t.Fatal("the pair is no example of a miss")
	}
	if got, want := outcome(Find([]changelog.Note{a, b}, Policy{})), "wording"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestKeysFindNearlyAllRealPairs(t *testing.T) {
	const pairsPerMiss = 200
	same, missed := 0, 0
	for _, pair := range realdata.Pairs(t) {
		a, b := changelog.Note{Text: pair.A}, changelog.Note{Text: pair.B}
		if Compare(a, b).Relation != match.Same {
			continue
		}
		same++
		if !foundByKeys(a, b) {
			missed++
			t.Logf("missed %q and %q", pair.A, pair.B)
		}
	}
	if same == 0 || missed*pairsPerMiss > same {
		t.Errorf("the keys miss %d of %d pairs", missed, same)
	}
}
