package restyle

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

// "Added a berth and remove a quay" is worse than either tense. A later verb is harder to be sure
// of than the first, so none is changed, and a note that seems to have one stays as it is.

// aside matches what holds no verb of the note's own: code, a quotation, and a numbered step for the reader.
var aside = lazy.Pattern("(?s:```.*?```)|`[^`]*`|\"[^\"\n]*\"|(?m:^ *\\d+[.)] .*$)")

// A joint is what stands between a word and the clause before it.
type joint uint8

const (
	noJoint     joint = iota
	conjunction       // "and", "then"
	punctuation
	subBullet
)

func jointAfter(written string) joint {
	switch {
	case conjunctions.Has(bareWord(written)):
		return conjunction
	case written == "-", written == "*", written == "+":
		return subBullet
	case strings.ContainsAny(written[len(written)-1:], ",;.:"), written == "–", written == "—", written == "/":
		return punctuation
	}
	return noJoint
}

// clashesWithSecondVerb reports whether the rest of a note has a verb that would be left in another tense than t.
func (t Tense) clashesWithSecondVerb(verb english.Verb, word, rest string) bool {
	prose := strings.ReplaceAll(aside().ReplaceAllString(rest, "`code`"), "\n\n", " ; ")
	written := strings.Fields(markup.Plain(prose))
	words := bareWords(written)
	for i := 1; i < len(words); i++ {
		joint := jointAfter(written[i-1])
		if joint == noJoint {
			continue
		}
		for i+1 < len(words) && (isAdverb(words[i]) || conjunctions.Has(words[i])) {
			i++
		}
		later := laterWord{word: words[i], joint: joint}
		if i+1 < len(words) && jointAfter(written[i]) != punctuation {
			later.next = words[i+1]
		}
		isAdvice := joint == punctuation && later.word == "use" && slices.Contains(words[i:], "instead")
		if !isAdvice && !isSecondInfinitive(words[:i]) && later.clashes(verb, word, t) {
			return true
		}
	}
	return false
}

// isSecondInfinitive reports whether words end as "Allow tugs to load and" does.
func isSecondInfinitive(words []string) bool {
	n := len(words)
	if n < 3 || words[n-3] != "to" {
		return false
	}
	verb, isVerb := english.FindVerb(words[n-2])
	return isVerb && !verb.AlsoNoun
}

// A laterWord is one that may open a further clause of a note.
type laterWord struct {
	word, next string // The next is empty at the end of the clause.
	joint      joint
}

// clashes reports whether the word is a verb that goes with the opening one, and is not in the wanted tense.
func (w laterWord) clashes(opener english.Verb, openerWord string, wanted Tense) bool {
	verb, isKnown := english.FindVerb(w.word)
	if !isKnown {
		tense := w.guessTense()
		return tense != "" && tense != wanted && (w.joint != punctuation || tense.of(opener, openerWord) == openerWord)
	}
	isNoun := verb.AlsoNoun && (w.next == "" || w.next == "for" || w.next == "of")
	switch {
	case wanted.of(verb, w.word) == w.word, isNoun && w.word != verb.Past:
		return false
	case w.word == verb.Gerund:
		return openerWord == opener.Gerund
	case w.joint == subBullet, w.joint == conjunction && beforeObject.Has(w.next):
		return true
	}
	return slices.ContainsFunc([]Tense{Past, Present, Imperative}, func(t Tense) bool {
		return t.of(opener, openerWord) == openerWord && t.of(verb, w.word) == w.word
	})
}

// guessTense returns the tense of a word that is in no list of verbs, or "" if it does not seem to be one.
func (w laterWord) guessTense() Tense {
	switch {
	case pointers.Has(w.word):
		return ""
	case auxiliaries[w.word] != "":
		return auxiliaries[w.word]
	case w.joint == conjunction && strings.HasSuffix(w.word, "ed") && w.next != "" && !strings.HasPrefix(w.word, "un"):
		return Past
	case beforeObject.Has(w.next):
		return tenseOfUnknown(w.word, "the")
	}
	return ""
}

// pointers send the reader elsewhere, in a note of any tense.
var pointers = lazy.Words("see note")
