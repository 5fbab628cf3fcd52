package group

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/list"
)

const retry = "Retry failed uploads"

func TestCompleted(t *testing.T) {
	got := Completed(changelog.Note{Text: "- fix(gate): retry uploads (#12, @bosun)", Refs: numbers(7), Line: 3})
	want := changelog.Note{
		Text: "fix(gate): retry uploads", Kind: dialect.Fixed, Scope: "gate",
		Refs: numbers(7, 12), Authors: []string{"bosun"}, Line: 3,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	parsed := changelog.Note{Text: "Rework the gate\n- retry uploads (#12)", Refs: numbers(7), End: 40}
	if diff := cmp.Diff(parsed, Completed(parsed)); diff != "" {
		t.Errorf("a parsed note has changed:\n%s", diff)
	}
}

func TestCompletedKeepsAnAuthorsLink(t *testing.T) {
	const credit = "[@ann](https://example.org/~ann)"
	if got := Completed(changelog.Note{Text: retry + " (#12, " + credit + ")"}); got.Credits["ann"] != credit {
		t.Errorf("got the credits %v", got.Credits)
	}
}

func TestAPositionChangesNoVerdict(t *testing.T) {
	a, b := changelog.Note{Text: retry + " (#1)"}, changelog.Note{Text: "- " + retry + " (#2)"}
	want := Compare(a, b)
	b.Line, b.EndLine, b.Start, b.End = 4, 4, 30, 60
	if diff := cmp.Diff(want, Compare(a, b)); diff != "" || want.Relation != match.Same {
		t.Errorf("%+v\n%s", want, diff)
	}
}

func TestFieldsSetByHand(t *testing.T) {
	scoped := func(scope, text string) changelog.Note { return changelog.Note{Text: text, Scope: scope} }
	ofKind := func(kind dialect.Kind) changelog.Note {
		return changelog.Note{Text: "Night tariffs for yachts", Kind: kind}
	}
	for name, c := range map[string]struct {
		a, b changelog.Note
		same bool
	}{
		"one scope":                {scoped("gate", retry), scoped("Gate", retry), true},
		"two scopes":               {scoped("gate", retry), scoped("ledger", retry), false},
		"a scope in the text":      {scoped("gate", retry), scoped("", "gate: "+retry), true},
		"another in the text":      {scoped("gate", retry), scoped("", "ledger: "+retry), false},
		"one scope over a prefix":  {scoped("gate", "api: "+retry), scoped("gate", "api: "+retry), true},
		"two scopes over a prefix": {scoped("gate", "api: "+retry), scoped("ledger", "api: "+retry), false},
		"a kind as a heading":      {ofKind("Features"), ofKind(dialect.Added), true},
		"two kinds as headings":    {ofKind("Added"), ofKind("Removed"), false},
		"one unknown kind":         {ofKind("launched"), ofKind("Launched"), true},
		"two unknown kinds":        {ofKind("launched"), ofKind("retired"), false},
		"an unknown kind and ours": {ofKind("retired"), ofKind(dialect.Added), false},
		"no text":                  {changelog.Note{}, changelog.Note{}, false},
		"only a trailer":           {changelog.Note{Text: " \n", Refs: numbers(1)}, changelog.Note{Refs: numbers(1)}, false},
	} {
		v := Compare(c.a, c.b)
		merged := len(Find([]changelog.Note{c.a, c.b}, Policy{}).Groups) > 0
		if (v.Relation == match.Same) != c.same || merged != c.same {
			t.Errorf("%s: %+v, merged: %v", name, v, merged)
		}
	}
}

func TestANoteIsTheSameAsItsFormattedCopy(t *testing.T) {
	for _, note := range []changelog.Note{
		{Text: retry},
		{Text: retry, Scope: "gate"},
		{Text: "fix: " + retry, Scope: "gate"},
		{Text: retry, Scope: "crane gateway", Kind: dialect.Fixed, Refs: numbers(1), Authors: []string{"bosun"}},
		{Text: "- " + retry + " (#1)", Kind: "launched"},
		{Text: "The night tariff", Kind: dialect.Removed},
		{Text: "Remove the night tariff", Kind: dialect.Removed, ActionRequired: true},
		{Text: retry + "\n- at night\n- on holidays", Refs: numbers(1)},
	} {
		formatted := list.Format([]changelog.Note{note})
		log, err := changelog.Parse(changelog.File{Data: formatted})
		if err != nil || len(log.Notes) != 1 {
			t.Fatalf("%s: %v", formatted, err)
		}
		if v := Compare(note, log.Notes[0]); v.Relation != match.Same {
			t.Errorf("%s: %+v", formatted, v)
		}
	}
}
