package restyle

import (
	"fmt"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/source"
)

const lowerCase, upperCase = "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// An opening is a note's text with its first word in the house style.
type opening struct {
	text string
	did  string // What was changed, or "".
	left string // Why the note stays in another tense, or "".
}

// styleOpening styles the first word after the prefix. The text is as the file has it.
func (opts Options) styleOpening(text string, d *draft) opening {
	start := dialect.ReadPrefix(text).End
	prefix, sentence := text[:start], text[start:]
	word, rest := firstWord(sentence)
	parsedSentence := d.entry.Text[dialect.ReadPrefix(d.entry.Text).End:] // Its links are inline.
	if parsedWord, _ := firstWord(parsedSentence); parsedWord != word {
		word, rest = "", sentence // What looks like a scope is a link, and the subject: "[Tugs] support it".
	}

	var did []string
	if label, verb, ok := verbLabel(prefix); ok {
		styledLabel := label
		if opts.Tense != Present { // "Fixes:" reads as a trailer that closes an issue.
			styledLabel = opts.Tense.of(verb, label)
		}
		prefix, opts.Tense = styledLabel+prefix[len(label):], ""
		did = appendChange(did, label, styledLabel)
	}
	_, parsedRest := firstWord(parsedSentence) // It goes on below the trailer.
	styledWord := opts.styleWord(word, parsedRest, d)
	did = appendChange(did, word, styledWord)

	o := opening{text: prefix + styledWord + rest, did: strings.Join(did, ", ")}
	if opts.Tense != "" && strings.EqualFold(styledWord, word) {
		o.left = opts.Tense.whyLeft(parsedSentence, d)
	}
	return o
}

func appendChange(changes []string, before, after string) []string {
	if before == after {
		return changes
	}
	return append(changes, fmt.Sprintf("%q to %q", before, after))
}

// verbLabel returns the label that serves as the note's verb, as in "Fix: Tugs should wait".
// In lower case or in capitals, it is only a commit's type.
func verbLabel(prefix string) (string, english.Verb, bool) {
	label, _, found := strings.Cut(prefix, ":")
	verb, isVerb := english.FindVerb(strings.ToLower(label))
	isTitleCase := label == capitalised(strings.ToLower(label))
	namesAction := isVerb && dialect.KindOfLabel(verb.Imperative).IsAction()
	return label, verb, found && isTitleCase && namesAction
}

// firstWord splits off the ordinary word that opens a sentence. The word
// is empty for a name such as "iSCSI", "Fixed-size" or "log.Print".
func firstWord(sentence string) (word, rest string) {
	if sentence == "" || strings.IndexByte(lowerCase+upperCase, sentence[0]) < 0 {
		return "", sentence
	}
	rest = strings.TrimLeft(sentence[1:], lowerCase)
	for _, contraction := range [...]string{"'t", "’t"} {
		rest = strings.TrimPrefix(rest, contraction)
	}
	afterMarks := strings.TrimLeft(rest, ",.")
	if afterMarks != "" && source.SkipSpace(afterMarks, 0) == 0 {
		return "", sentence
	}
	return sentence[:len(sentence)-len(rest)], rest
}

// styleWord returns an opening word in the tense and the case that are asked for.
func (opts Options) styleWord(word, rest string, d *draft) string {
	lower := strings.ToLower(word)
	verb, isVerb := english.FindVerb(lower)
	if isVerb && opts.Tense != "" && opts.Tense.useOf(verb, lower, rest, d) == onlyVerb {
		word = opts.Tense.of(verb, word)
	}
	_, isOrdinary := english.Base(lower)
	isEnglish := isVerb || isOrdinary || auxiliaries[lower] != ""
	if opts.KeepCase || !isEnglish || isName(word, rest) {
		return word
	}
	return capitalised(word)
}

// isName reports whether an ordinary word is the name of a program here, as in "git hooks" and "requests is optional".
func isName(word, rest string) bool {
	word = strings.ToLower(word)
	next, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
	isPluralAsSingular := strings.HasSuffix(word, "s") && word != "this" && next == "is"
	return isPluralAsSingular || english.Commands.Has(word) || english.Commands.Has(word+"_"+next)
}

// of returns a verb in this tense, in the case of the word that it replaces.
func (t Tense) of(verb english.Verb, word string) string {
	var form string
	switch t {
	case Past:
		form = verb.Past
	case Present:
		form = verb.Present
	case Imperative:
		form = verb.Imperative
	default:
		return word
	}
	if word == capitalised(word) {
		return capitalised(form)
	}
	return form
}

func capitalised(word string) string {
	if word == "" || word[0] < 'a' || word[0] > 'z' {
		return word
	}
	return strings.ToUpper(word[:1]) + word[1:]
}
