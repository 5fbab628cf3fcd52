package dedupe_test

import (
	"testing"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/match"
)

// The engine's relations and reasons become the public ones by conversion, so their values must be equal.
func TestConstantsAgreeWithTheEngine(t *testing.T) {
	for public, internal := range map[dedupe.Relation]match.Relation{
		dedupe.Different: match.Different,
		dedupe.Similar:   match.Similar,
		dedupe.Same:      match.Same,
	} {
		if string(public) != string(internal) {
			t.Errorf("the relation %q is %q in the engine", public, internal)
		}
	}
	for public, internal := range map[dedupe.Reason]match.Reason{
		dedupe.ReasonExact:     group.Exact,
		dedupe.ReasonCanonical: group.Canonical,
		dedupe.ReasonConfirmed: group.Confirmed,
		dedupe.ReasonComponent: group.Component,
		dedupe.ReasonWall:      group.Wall,
		dedupe.ReasonAmbiguous: group.Ambiguous,
		dedupe.ReasonLossy:     group.Lossy,
		dedupe.ReasonVetoed:    group.Vetoed,
		dedupe.ReasonStrict:    group.Strict,
		dedupe.ReasonFuzzy:     match.Fuzzy,
		dedupe.ReasonTruncated: match.Truncated,
		dedupe.ReasonReworded:  match.Reworded,
		dedupe.ReasonWording:   match.Wording,
		dedupe.ReasonDetail:    match.Detail,
		dedupe.ReasonOpposite:  match.Opposite,
		dedupe.ReasonOrder:     match.Order,
		dedupe.ReasonKind:      match.Kind,
		dedupe.ReasonGeneric:   match.Generic,
	} {
		if string(public) != string(internal) {
			t.Errorf("the reason %q is %q in the engine", public, internal)
		}
	}
}
