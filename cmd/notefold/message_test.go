package main

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// steering would clear the screen, return the cursor, reverse the text, and give GitHub's runner two commands.
const steering = "a\x1b[2Jb\rc\u202ed\u009be##[error]f\n::error::g"

func TestUsersTextSteersNothing(t *testing.T) {
	note := notes.Note{
		File: steering, Line: 3, Text: steering, Release: steering, Section: steering,
		Refs: []notes.Ref{{Repo: steering, Number: 1}},
	}
	other := note
	other.File += ".md"
	pair := dedupe.Pair{Reason: dedupe.ReasonWording, Words: []string{steering}, Notes: [2]notes.Note{note, other}}
	m := relate(levelWarning, &note, "similar to", &other, pair.Reason, pair.Words)
	var question strings.Builder
	newReview(strings.NewReader("s\n"), &question).ask(pair)

	for name, printed := range map[string]string{
		"text": m.plain(), "github": m.workflowCommand(), "question": question.String(),
	} {
		for _, bad := range []string{"\x1b", "\r", "\u202e", "\u009b", "##[", "\n::"} {
			if strings.Contains(printed, bad) {
				t.Errorf("%s: %q is printed in %q", name, bad, printed)
			}
		}
		if !strings.Contains(printed, "a\ufffd[2Jb") {
			t.Errorf("%s: the text is missing from %q", name, printed)
		}
	}
}

func TestWorkflowCommand(t *testing.T) {
	m := message{level: levelError, file: "a,b: 5%.md", line: 4, text: "100%0A, so: full", quotes: []string{"one"}}
	want := "::error file=a%2Cb%3A 5%25.md,line=4::100%250A, so: full%0Aone\n"
	if got := m.workflowCommand(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
