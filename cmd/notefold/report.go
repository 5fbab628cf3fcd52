package main

import (
	"bufio"
	"os"
	"strconv"
	"strings"
	"unicode"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// A reporter writes "file:line: message" lines, and a closing count, on standard error.
type reporter struct {
	out      *bufio.Writer
	reported int // Diagnostics.
}

func newReporter() *reporter { return &reporter{out: bufio.NewWriterSize(os.Stderr, 64<<10)} }

// flush ignores errors, as there is nowhere left to report them.
func (r *reporter) flush() { _ = r.out.Flush() }

func (r *reporter) print(text string) { _, _ = r.out.WriteString(printable(text) + "\n") }

func (r *reporter) line(file string, line int, message string) {
	r.print(file + ":" + strconv.Itoa(line) + ": " + message)
}

// relate reports how a note stands to another.
func (r *reporter) relate(note, other *notes.Note, verb string, reason dedupe.Reason, words []string) {
	const mostWords = 12
	place, why := "line "+strconv.Itoa(other.Line), string(reason)
	if other.File != note.File {
		place = other.File + ":" + strconv.Itoa(other.Line)
	}
	if len(words) > 0 {
		why += ": " + strings.Join(words[:min(len(words), mostWords)], ", ")
	}
	if len(words) > mostWords {
		why += ", ..."
	}
	r.line(note.File, note.Line, verb+" "+place+" ("+why+")")
}

func (r *reporter) diagnostics(list []notes.Diagnostic) {
	for _, d := range list {
		r.print(d.String())
	}
	r.reported += len(list)
}

func (r *reporter) result(result dedupe.Result, moreCounts ...string) {
	r.diagnostics(result.Diagnostics)
	merged := 0
	for _, g := range result.Groups {
		for i, reason := range g.Reasons {
			r.relate(&g.Notes[i+1], &g.Notes[0], "merged into", reason, nil)
		}
		merged += len(g.Reasons)
	}
	for i := range result.Similar {
		pair := &result.Similar[i]
		r.relate(&pair.Notes[1], &pair.Notes[0], "similar to", pair.Reason, pair.Words)
	}
	similar := count(len(result.Similar), "similar pair")
	if result.Capped {
		similar += " (capped)"
	}
	r.counts(append(moreCounts, count(merged, "duplicate"), similar)...)
}

func (r *reporter) combination(c dedupe.Combination) {
	for i := range c.Omitted {
		pair := &c.Omitted[i]
		r.relate(&pair.Notes[0], &pair.Notes[1], "left out, shipped at", pair.Reason, nil)
	}
	r.result(c.Result, count(len(c.Changes), "change"), strconv.Itoa(len(c.Omitted))+" left out")
}

// restyled reports each note that differs, and returns how many do.
func (r *reporter) restyled(before, after []notes.Note) (changed int) {
	for i := range min(len(before), len(after)) {
		if note := &before[i]; note.Text != after[i].Text {
			r.line(note.File, note.Line, "restyled")
			changed++
		}
	}
	return changed
}

func (r *reporter) counts(counts ...string) {
	if r.reported > 0 {
		counts = append(counts, count(r.reported, "diagnostic"))
	}
	r.print(strings.Join(counts, ", "))
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// printable keeps a note's words and a file's name from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case unicode.IsControl(r) || r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
