package group

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/notes"
)

const retry = "Retry failed uploads"

func TestCompleted(t *testing.T) {
	got := Completed(notes.Note{Text: "- fix(gate): retry uploads (#12, @bosun)", Refs: numbers(7), Line: 3})
	want := notes.Note{
		Text: "fix(gate): retry uploads", Kind: notes.Fixed, Scope: "gate",
		Refs: numbers(7, 12), Authors: []string{"bosun"}, Line: 3,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	parsed := notes.Note{Text: "Rework the gate\n- retry uploads (#12)", Refs: numbers(7), End: 40}
	if diff := cmp.Diff(parsed, Completed(parsed)); diff != "" {
		t.Errorf("a parsed note has changed:\n%s", diff)
	}
}

func TestAPositionChangesNoVerdict(t *testing.T) {
	a, b := notes.Note{Text: retry + " (#1)"}, notes.Note{Text: "- " + retry + " (#2)"}
	want := Compare(a, b)
	b.Line, b.EndLine, b.Start, b.End = 4, 4, 30, 60
	if diff := cmp.Diff(want, Compare(a, b)); diff != "" || want.Relation != match.Same {
		t.Errorf("%+v\n%s", want, diff)
	}
}

func TestFieldsSetByHand(t *testing.T) {
	scoped := func(scope, text string) notes.Note { return notes.Note{Text: text, Scope: scope} }
	ofKind := func(kind notes.Kind) notes.Note { return notes.Note{Text: "Night tariffs for yachts", Kind: kind} }
	for name, c := range map[string]struct {
		a, b notes.Note
		same bool
	}{
		"one scope":                {scoped("gate", retry), scoped("Gate", retry), true},
		"two scopes":               {scoped("gate", retry), scoped("ledger", retry), false},
		"a scope in the text":      {scoped("gate", retry), scoped("", "gate: "+retry), true},
		"another in the text":      {scoped("gate", retry), scoped("", "ledger: "+retry), false},
		"one scope over a prefix":  {scoped("gate", "api: "+retry), scoped("gate", "api: "+retry), true},
		"two scopes over a prefix": {scoped("gate", "api: "+retry), scoped("ledger", "api: "+retry), false},
		"a kind as a heading":      {ofKind("Features"), ofKind(notes.Added), true},
		"two kinds as headings":    {ofKind("Added"), ofKind("Removed"), false},
		"one unknown kind":         {ofKind("launched"), ofKind("Launched"), true},
		"two unknown kinds":        {ofKind("launched"), ofKind("retired"), false},
		"an unknown kind and ours": {ofKind("retired"), ofKind(notes.Added), false},
		"no text":                  {notes.Note{}, notes.Note{}, false},
		"only a trailer":           {notes.Note{Text: " \n", Refs: numbers(1)}, notes.Note{Refs: numbers(1)}, false},
	} {
		v := Compare(c.a, c.b)
		merged := len(Find([]notes.Note{c.a, c.b}, Policy{}).Groups) > 0
		if (v.Relation == match.Same) != c.same || merged != c.same {
			t.Errorf("%s: %+v, merged: %v", name, v, merged)
		}
	}
}

func TestANoteIsTheSameAsItsFormattedCopy(t *testing.T) {
	for _, note := range []notes.Note{
		{Text: retry},
		{Text: retry, Scope: "gate"},
		{Text: "fix: " + retry, Scope: "gate"},
		{Text: retry, Scope: "crane gateway", Kind: notes.Fixed, Refs: numbers(1), Authors: []string{"bosun"}},
		{Text: "- " + retry + " (#1)", Kind: "launched"},
		{Text: "The night tariff", Kind: notes.Removed},
		{Text: "Remove the night tariff", Kind: notes.Removed, ActionRequired: true},
		{Text: retry + "\n- at night\n- on holidays", Refs: numbers(1)},
	} {
		formatted := notes.Format([]notes.Note{note})
		log, err := notes.Parse(formatted)
		if err != nil || len(log.Notes) != 1 {
			t.Fatalf("%s: %v", formatted, err)
		}
		if v := Compare(note, log.Notes[0]); v.Relation != match.Same {
			t.Errorf("%s: %+v", formatted, v)
		}
	}
}
