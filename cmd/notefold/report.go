package main

import (
	"bufio"
	"cmp"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// A reporter turns the library's results into messages and a closing count. Its zero value
// prints as text, on standard error, what a person should read, and only counts the rest.
type reporter struct {
	format         format
	quiet, verbose bool
	check          bool
	// listsMerges is set where the merges are what was asked for. In a roll-up or a combined list, most are routine.
	listsMerges bool
	review      *review // The questions of -i, if they were asked.

	out *bufio.Writer // Nil until the first message.
	// editCount counts the routine diagnostics, and diagnosticCount the others.
	editCount, diagnosticCount int
	hasUnlisted                bool
}

// addQuiet adds the flags that say how much to report.
func (r *reporter) addQuiet(cmd *cobra.Command) {
	cmd.Flags().BoolVarP(&r.quiet, "quiet", "q", false, "report only what fails")
	cmd.Flags().BoolVarP(&r.verbose, "verbose", "v", false, "also list the routine changes, which are only counted")
}

// printRoutine prints a message that needs no decision, if those are asked for. What fails a check always is.
func (r *reporter) printRoutine(m message) {
	if r.verbose || m.level == levelError {
		r.print(m)
	} else {
		r.hasUnlisted = true
	}
}

// print ignores errors, as there is nowhere left to report them.
func (r *reporter) print(m message) {
	if r.quiet && m.level != levelError {
		return
	}
	stream, text := os.Stderr, m.plain
	if r.format == formatGitHub {
		stream, text = os.Stdout, m.workflowCommand
	}
	if r.out == nil {
		r.out = bufio.NewWriter(stream)
	}
	_, _ = r.out.WriteString(text())
}

func (r *reporter) flush() {
	if r.out != nil {
		_ = r.out.Flush()
	}
}

// finish ends the report with its counts. A check that has found nothing stays silent.
func (r *reporter) finish(counts ...string) {
	r.flush()
	passedCleanly := r.check && r.out == nil
	if r.quiet || passedCleanly {
		return
	}
	if r.editCount > 0 {
		counts = append(counts, count(r.editCount, "routine change"))
	}
	if r.diagnosticCount > 0 {
		counts = append(counts, count(r.diagnosticCount, "diagnostic"))
	}
	line := strings.Join(counts, ", ")
	if r.hasUnlisted {
		line += " (--verbose lists all)"
	}
	_, _ = os.Stderr.WriteString(line + "\n")
}

// changeLevel is the level of a message about a change to the file.
func (r *reporter) changeLevel() level {
	if r.check {
		return levelError
	}
	return levelNotice
}

// isRoutine reports whether a diagnostic tells of a change that needs no second look.
func isRoutine(d notes.Diagnostic) bool {
	return d.Code == notes.CodeChanged || d.Code == notes.CodeMoved || d.Code == notes.CodeRemoved
}

func (r *reporter) diagnostics(list []notes.Diagnostic) {
	for _, d := range list {
		m := message{level: levelWarning, file: d.File, line: d.Line, text: d.Message}
		if isRoutine(d) {
			m.level = r.changeLevel()
			r.printRoutine(m)
			r.editCount++
			continue
		}
		if d.Code == notes.CodeLate {
			m.text += ": --move-late moves it up, and <!-- notefold:keep --> keeps it here"
		}
		if r.check && failsCheck(d) {
			m.level = levelError
		}
		r.print(m)
		r.diagnosticCount++
	}
}

// restyled reports what normalize did, and finishes.
func (r *reporter) restyled(list []notes.Diagnostic) {
	r.diagnostics(list)
	byCode := map[string]int{}
	for _, d := range list {
		byCode[d.Code]++
	}
	changed, left := byCode[notes.CodeChanged], byCode[notes.CodeLeft]
	r.editCount, r.diagnosticCount = r.editCount-changed, r.diagnosticCount-left
	counts := []string{count(changed, "note") + " restyled"}
	if left > 0 {
		counts = append(counts, strconv.Itoa(left)+" left in doubt")
	}
	r.finish(counts...)
}

// result reports what was merged and doubted, and finishes, with the given counts before its own.
func (r *reporter) result(result dedupe.Result, counts ...string) {
	r.diagnostics(result.Diagnostics)
	cancelled := r.cancellations(result.Cancelled)
	if cancelled > 0 {
		counts = append(counts, count(cancelled, "note")+" cancelled")
	}
	duplicates, bumps := r.groups(result.Groups)
	if bumps > 0 {
		counts = append(counts, count(bumps, "bump")+" folded")
	}
	r.doubts(result.Similar)
	similar := count(len(result.Similar), "similar pair")
	if result.Capped {
		similar += " (capped)"
	}
	r.finish(append(counts, count(duplicates, "duplicate"), similar)...)
}

// cancellations returns the number of notes that it has reported.
func (r *reporter) cancellations(list []dedupe.Cancellation) (cancelled int) {
	for _, c := range list {
		change, last := &c.Notes[0], &c.Notes[len(c.Notes)-1]
		m := message{level: r.changeLevel(), file: change.File, line: change.Line}
		m.text = "cancelled by " + placeOf(last, change)
		// These notes leave the file, so this is where their references can still be read.
		for i := range c.Notes {
			note := &c.Notes[i]
			m.quotes = append(m.quotes, quote(note, shorten(note.Text), allRefs))
		}
		r.print(m)
		cancelled += len(c.Notes)
	}
	return cancelled
}

// groups returns the number of duplicates that were dropped, and of the steps in all chains of bumps.
func (r *reporter) groups(list []dedupe.Group) (duplicates, bumps int) {
	for i := range list {
		g := &list[i]
		if g.Reason == dedupe.ReasonBump {
			r.chain(g)
			bumps += len(g.Notes)
			continue
		}
		for n, reason := range g.Reasons {
			m := relate(r.changeLevel(), &g.Notes[n+1], "merged into", &g.Notes[0], reason, nil)
			if r.listsMerges || reason == dedupe.ReasonReworded { // Other words are gone.
				r.print(m)
			} else {
				r.printRoutine(m)
			}
		}
		duplicates += len(g.Reasons)
	}
	return duplicates, bumps
}

func (r *reporter) chain(g *dedupe.Group) {
	m := message{level: r.changeLevel(), file: g.Notes[0].File, line: g.Notes[0].Line}
	m.text = "folded " + count(len(g.Notes), "bump") + " into: " + shorten(g.Merged.Text)
	steps := slices.Clone(g.Notes)
	slices.SortFunc(steps, func(a, b notes.Note) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	for i := range steps {
		m.quotes = append(m.quotes, quote(&steps[i], shorten(steps[i].Text), mostQuotedRefs))
	}
	r.print(m)
}

// obstacles says what keeps two notes apart, for the reasons where their quotes do not show it.
var obstacles = map[dedupe.Reason]string{
	dedupe.ReasonKind:      ": they are different kinds of change",
	dedupe.ReasonComponent: ": they stand under the headings of different components",
	dedupe.ReasonHeading:   ": they stand under two headings, which --scope release merges across",
	dedupe.ReasonWall:      ": a line between them may open another release or component",
	dedupe.ReasonGeneric:   ": such words may tell of two changes",
	dedupe.ReasonAmbiguous: ": one of them fits several changes",
	dedupe.ReasonLossy:     ": a merge would lose something, or disturb other notes",
	dedupe.ReasonVetoed:    ": a conflict marker forbids the merge",
	dedupe.ReasonStrict:    ": only --strict forbids the merge",
	dedupe.ReasonPartial:   ": the revert undoes only a part, or says more",
	dedupe.ReasonShipped:   ": what is reverted may have shipped before",
	dedupe.ReasonDowngrade: ": it is not clear which version is the last",
}

// A divide is the headings or the conflict marker between two lists. It may explain many pairs.
type divide struct {
	reason dedupe.Reason
	sides  [2]side
}

type side struct{ file, release, component, section string }

// divideOf returns false for a pair that something else keeps apart, such as its own words.
func divideOf(pair *dedupe.Pair) (divide, bool) {
	d := divide{reason: pair.Reason}
	for n := range pair.Notes {
		note := &pair.Notes[n]
		d.sides[n] = side{note.File, note.Release, note.Component, note.Section}
	}
	return d, d.reason == dedupe.ReasonHeading || d.reason == dedupe.ReasonComponent || d.reason == dedupe.ReasonVetoed
}

// doubts lists the first of the pairs that one divide explains, and counts the others.
func (r *reporter) doubts(list []dedupe.Pair) {
	// After -i, the only news is a pair that was accepted and still could not be merged.
	if r.review != nil {
		list = slices.DeleteFunc(slices.Clone(list), func(p dedupe.Pair) bool { return !r.review.accepted[p.Indexes] })
	}
	pairsOf := map[divide]int{}
	for i := range list {
		if d, ok := divideOf(&list[i]); ok && !r.verbose {
			pairsOf[d]++
		}
	}
	isListed := map[divide]bool{}
	for i := range list {
		pair := &list[i]
		d, _ := divideOf(pair)
		if pairsOf[d] > 1 && isListed[d] {
			r.hasUnlisted = true
			continue
		}
		m := relate(levelWarning, &pair.Notes[1], "similar to", &pair.Notes[0], pair.Reason, pair.Words)
		m.text += obstacles[pair.Reason]
		if pair.Reason == dedupe.ReasonOpposite && pair.Notes[0].Text == pair.Notes[1].Text {
			m.text += ": another note may undo the change between them"
		}
		if pairsOf[d] > 1 {
			m.text += ", as with " + count(pairsOf[d]-1, "more pair")
			isListed[d] = true
		}
		r.print(m)
	}
}

// relate returns the message that says how a note stands to another, and quotes both.
func relate(at level, note *notes.Note, verb string, other *notes.Note, reason dedupe.Reason, words []string) message {
	otherText, noteText := markWords(other.Text, note.Text, words)
	return message{
		level: at, file: note.File, line: note.Line,
		text: verb + " " + placeOf(other, note) + " (" + explain(reason, words) + ")",
		quotes: []string{
			quote(other, shorten(otherText), mostQuotedRefs),
			quote(note, shorten(noteText), mostQuotedRefs),
		},
	}
}

// placeOf says where a note is, in a message about another.
func placeOf(note, subject *notes.Note) string {
	if note.File == subject.File {
		return "line " + strconv.Itoa(note.Line)
	}
	return note.File + ":" + strconv.Itoa(note.Line)
}

// explain returns a reason with its deciding words, as in "wording: disk, file".
func explain(reason dedupe.Reason, words []string) string {
	if len(words) == 0 {
		return string(reason)
	}
	return string(reason) + ": " + listAtMost(mostWords, slices.Compact(slices.Clone(words)))
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
