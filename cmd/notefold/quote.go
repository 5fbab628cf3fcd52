package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/notes"
)

// A message shows no more than this of a note, so that it fits a line however long the note is.
const (
	quoteWidth     = 100 // In characters.
	leadIn         = 30  // The characters before the first marked word, where the opening has to go.
	mostQuotedRefs = 3
	mostWords      = 12
)

// allRefs is more references than a note can hold.
const allRefs = math.MaxInt - 1

// longestMarked bounds the work on a huge note that stands in many pairs, in characters.
const longestMarked = 2000

// These stand around a deciding word. Notes are full of brackets and asterisks, but rarely have these.
const (
	openMark  = "«"
	closeMark = "»"
)

// omission stands for what a quote leaves out. A bare "..." would make the note look truncated.
const omission = "[...]"

// quote returns a note's line number, the given text and the note's first references: "   12 | Fix x (#3)".
func quote(note *notes.Note, text string, mostRefs int) string {
	return fmt.Sprintf("%5d | %s%s", note.Line, text, citation(note, mostRefs))
}

// citation returns a note's first references and tickets as " (#3, #4)", or "" if it has none.
func citation(note *notes.Note, most int) string {
	var refs []string
	// One more than fits is enough to show that the list goes on.
	for _, ref := range note.Refs[:min(len(note.Refs), most+1)] {
		refs = append(refs, ref.String())
	}
	for _, ticket := range note.Tickets[:min(len(note.Tickets), most+1)] {
		refs = append(refs, ticket.Key)
	}
	if len(refs) == 0 {
		return ""
	}
	return " (" + listAtMost(most, refs) + ")"
}

func listAtMost(most int, items []string) string {
	if len(items) > most {
		return strings.Join(items[:most], ", ") + ", ..."
	}
	return strings.Join(items, ", ")
}

// inlineLink matches "[label](URL)", unless a word of the URL is marked.
var inlineLink = lazy.Pattern(`\[([^][]+)\]\([^()\s` + openMark + `]+\)`)

// shorten cuts a text to quoteWidth. The targets of its links go first. Then
// it keeps the opening, unless that would hide the first marked word.
func shorten(text string) string {
	if fits(text) {
		return text
	}
	text = firstRunes(text, longestMarked)
	if strings.Contains(text, "](") {
		text = inlineLink().ReplaceAllString(text, "[$1]")
	}
	before, marked, found := strings.Cut(text, openMark)
	word, _, _ := strings.Cut(marked, closeMark)
	if found && !fits(before+openMark+word+closeMark+" ") {
		text = closingWords(before) + text[len(before):]
	}
	return openingWords(text)
}

func fits(text string) bool { return len(firstRunes(text, quoteWidth)) == len(text) }

// openingWords returns as many words as fit. It cuts a word only where spaces are scarce, as in Chinese or a URL.
func openingWords(text string) string {
	if fits(text) {
		return text
	}
	opening := firstRunes(text, quoteWidth)
	space := strings.LastIndexAny(opening, " \n")
	if space > len(opening)/2 {
		opening = opening[:space]
	}
	return opening + " " + omission
}

// closingWords returns the words that lie within the last leadIn characters.
func closingWords(text string) string {
	runes := []rune(text)
	if len(runes) <= leadIn {
		return text
	}
	closing := string(runes[len(runes)-leadIn:])
	return omission + " " + closing[strings.IndexByte(closing, ' ')+1:]
}

func firstRunes(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for offset := range text {
		if n == 0 {
			return text[:offset]
		}
		n--
	}
	return text
}

// markWords marks the deciding words in two texts. It leaves out the opening and
// the ending that they share, where the same word can only be a bystander.
func markWords(a, b string, words []string) (markedA, markedB string) {
	if len(words) == 0 {
		return a, b
	}
	words = words[:min(len(words), mostWords)]
	fieldsA, restA := leadingFields(a)
	fieldsB, restB := leadingFields(b)
	differentA, differentB := trimShared(fieldsA, fieldsB)
	for _, fields := range [][]string{differentA, differentB} {
		for i, field := range fields {
			fields[i] = markField(field, words)
		}
	}
	return strings.Join(fieldsA, "") + restA, strings.Join(fieldsB, "") + restB
}

// leadingFields cuts the opening of a text after each space, and returns the rest too.
func leadingFields(text string) (fields []string, rest string) {
	opening := firstRunes(text, longestMarked)
	for line := range strings.Lines(opening) {
		fields = append(fields, strings.SplitAfter(line, " ")...)
	}
	return slices.DeleteFunc(fields, func(field string) bool { return field == "" }), text[len(opening):]
}

// trimShared returns the parts of two lists that lie between their common opening and their common ending.
func trimShared(a, b []string) (restOfA, restOfB []string) {
	same := func(x, y string) bool { return strings.TrimSpace(x) == strings.TrimSpace(y) }
	for min(len(a), len(b)) > 0 && same(a[0], b[0]) {
		a, b = a[1:], b[1:]
	}
	for min(len(a), len(b)) > 0 && same(a[len(a)-1], b[len(b)-1]) {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}

// markField marks the first of the words that stands whole in a field: "disk" in "(disk),", but not in "diskette".
func markField(field string, words []string) string {
	for _, word := range words {
		before, after, found := strings.Cut(field, word)
		last, _ := utf8.DecodeLastRuneInString(before)
		next, _ := utf8.DecodeRuneInString(after)
		if found && !inWord(last) && !inWord(next) {
			return before + openMark + word + closeMark + after
		}
	}
	return field
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
