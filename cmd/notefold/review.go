package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

const (
	reviewPrompt = "Merge them [1,2,s,k,q,?]? "
	reviewHelp   = `1 - merge them, in the first wording
2 - merge them, in the second wording
s - skip this pair, and ask again next time
k - keep both for good: the second gets <!-- notefold:keep -->, and is never merged
q - quit: skip this pair and the rest, and write what was merged so far
A merged note keeps the references, authors and sub-bullets of both. Ctrl-C writes nothing.
`
)

// A review asks a person about each similar pair, as "git add -p" asks about each hunk.
type review struct {
	answers  *bufio.Scanner
	out      io.Writer
	quit     bool
	accepted map[[2]int]bool // By the Indexes of the pair.
}

func newReview(answers io.Reader, out io.Writer) *review {
	return &review{answers: bufio.NewScanner(answers), out: out, accepted: map[[2]int]bool{}}
}

// ask serves as [dedupe.Options.Confirm].
func (r *review) ask(pair dedupe.Pair) dedupe.Choice {
	if r.quit {
		return dedupe.KeepBoth
	}
	firstText, secondText := markWords(pair.Notes[0].Text, pair.Notes[1].Text, pair.Words)
	title := fmt.Sprintf("Similar notes, pair %d of %d (%s)", pair.Number, pair.Total, explain(pair.Reason, pair.Words))
	r.say(printable(title) + "\n")
	r.show("1", &pair.Notes[0], firstText)
	r.show("2", &pair.Notes[1], secondText)
	choice := r.readChoice()
	r.say("\n")
	r.accepted[pair.Indexes] = choice != dedupe.KeepBoth
	return choice
}

// show prints a note whole and with its headings, because the answer may discard its wording.
func (r *review) show(answer string, note *notes.Note, text string) {
	place := fmt.Sprintf("%s) %s:%d", answer, note.File, note.Line)
	title := strings.Join(append([]string{place}, headingsOf(note)...), ", ")
	r.say(printable(title) + "\n")
	text += citation(note, allRefs)
	for line := range strings.SplitSeq(text, "\n") {
		r.say("   | " + printable(line) + "\n")
	}
}

func headingsOf(note *notes.Note) []string {
	var headings []string
	if note.Release != "" {
		headings = append(headings, note.Release)
	}
	if note.Component != "" {
		headings = append(headings, note.Component)
	}
	// The closest heading may be the component's own.
	if !strings.HasSuffix(note.Component, note.Section) {
		headings = append(headings, note.Section)
	}
	return headings
}

// readChoice asks until it understands the answer. The end of the input counts as "quit".
func (r *review) readChoice() dedupe.Choice {
	for {
		r.say(reviewPrompt)
		if !r.answers.Scan() {
			r.quit = true
			return dedupe.KeepBoth
		}
		switch strings.ToLower(strings.TrimSpace(r.answers.Text())) {
		case "1":
			return dedupe.KeepFirst
		case "2":
			return dedupe.KeepSecond
		case "s", "skip", "n": // "n" is the habit from git.
			return dedupe.KeepBoth
		case "k", "keep":
			return dedupe.KeepBothForGood
		case "q", "quit":
			r.quit = true
			return dedupe.KeepBoth
		}
		r.say(reviewHelp)
	}
}

// say ignores errors, as there is nowhere left to report them.
func (r *review) say(text string) { _, _ = io.WriteString(r.out, text) }
