package english

import (
	"strings"
	"sync"
)

// Base returns the base form of a lower-case word, and whether it is an
// ordinary word. Any other loses an ending only where names rarely do, so "https" is not "http".
func Base(word string) (string, bool) {
	if base := listedBase(word); base != "" {
		return withoutGerund(base), true
	}
	if isBase(word) || rare.Has(word) {
		return word, true
	}
	return guessBase(word), false
}

// isBase reports whether the lists hold a word that others can be inflected from.
func isBase(word string) bool {
	const lists = ordinary | Fillers | Negations | Padding | Permits | Sorts | Vague
	return lists.Has(word) || verbs()[word].Imperative == word
}

// An ending is a regular inflection, and what the base form has in its place.
type ending struct {
	inflected, base string
	// mayDouble is set if the last letter of the base can be doubled before the ending, as in "dropped".
	mayDouble bool
}

// endings are tried in order, so "noted" is "note" before it could be "not".
var endings = [...]ending{
	{inflected: "ies", base: "y"},
	{inflected: "ied", base: "y"},
	{inflected: "s"},
	{inflected: "es", mayDouble: true},
	{inflected: "ed", base: "e"},
	{inflected: "ed", mayDouble: true},
	{inflected: "ing", base: "e"},
	{inflected: "ing", mayDouble: true},
}

// shortestBase is the fewest letters that taking off an ending may leave, so that "bed" is no form of "be".
const shortestBase = 3

// listedBase returns the listed word that a word is a form of, or "" if there is none.
func listedBase(word string) string {
	if base := irregulars().base[word]; base != "" {
		return base
	}
	for _, e := range endings {
		if base := e.strip(word); base != "" {
			return base
		}
	}
	return ""
}

// strip returns the listed word that gives word when it takes this ending, or "" if there is none.
func (e ending) strip(word string) string {
	stem, ok := strings.CutSuffix(word, e.inflected)
	if !ok {
		return ""
	}
	if e.inflected == "s" && strings.HasSuffix(stem, "s") {
		return "" // A word such as "discuss" is no plural.
	}
	base := stem + e.base
	if len(base) >= shortestBase && isBase(base) {
		return base
	}
	if !e.mayDouble || len(stem) <= shortestBase {
		return ""
	}
	last := len(stem) - 1
	if stem[last] == stem[last-1] && isBase(stem[:last]) {
		return stem[:last]
	}
	return ""
}

// withoutGerund takes a second ending off a base such as "setting". Without
// this, "settings" would give "setting" while "setting" gives "set".
func withoutGerund(base string) string {
	if !strings.HasSuffix(base, "ing") {
		return base
	}
	if verb := listedBase(base); verb != "" {
		return verb
	}
	return base
}

// guessBase gives one stem to the forms of a word that is not listed: "moor", "moors", "moored".
func guessBase(word string) string {
	// After these letters an "s" is usually part of a name, as in "ldaps" and "nodejs".
	const beforeOwnS = "cijopsu"
	for _, suffix := range [...]string{"ing", "ed", "es", "s", "e"} {
		stem, ok := strings.CutSuffix(word, suffix)
		if !ok || !couldBeStem(stem) {
			continue
		}
		if suffix == "s" && strings.IndexByte(beforeOwnS, stem[len(stem)-1]) >= 0 {
			return word
		}
		return stem
	}
	return word
}

// couldBeStem reports whether letters can be spoken as a word: "moor" can, and "http" cannot.
func couldBeStem(letters string) bool {
	return len(letters) >= shortestBase && strings.ContainsAny(letters[1:], "aeiou")
}

// IsPluralOf reports whether a lower-case word is another with the ending of a plural. It may be a verb too.
func IsPluralOf(word, singular string) bool {
	if stem, ok := strings.CutSuffix(word, "ies"); ok && stem+"y" == singular {
		return true
	}
	if ending, ok := strings.CutPrefix(word, singular); ok && (ending == "s" || ending == "es") {
		return true
	}
	return word == "children" && singular == "child" || word == "people" && singular == "person" ||
		word == "indices" && singular == "index"
}

// irregularForms holds the forms that no ending explains.
type irregularForms struct {
	base map[string]string // The base of each form.
	past map[string]string // The past tense of each base.
}

var irregulars = sync.OnceValue(func() irregularForms {
	all := irregularForms{base: map[string]string{}, past: map[string]string{}}
	for line := range lines("irregular") {
		forms := strings.Fields(line)
		base := forms[0]
		for _, form := range forms {
			all.base[form] = base
		}
		if len(forms) > 1 {
			all.past[base] = forms[1]
		}
	}
	return all
})

// A Verb is the forms of one verb that opens release notes.
type Verb struct {
	Imperative, Present, Past, Gerund string
	// AlsoNoun is set if the word is often a noun, and MostlyNoun if it usually is.
	AlsoNoun, MostlyNoun bool
}

// FindVerb returns the verb that a lower-case word is a form of.
func FindVerb(word string) (Verb, bool) {
	v, ok := verbs()[word]
	return v, ok
}

// verbs holds each verb under all its forms. The marks "*" and "+" are explained at the top of verbs.txt.
var verbs = sync.OnceValue(func() map[string]Verb {
	byForm := map[string]Verb{}
	for line := range lines("verbs") {
		for entry := range strings.FieldsSeq(line) {
			v := conjugate(strings.TrimRight(entry, "*+"), strings.Contains(entry, "+"))
			v.AlsoNoun = strings.HasSuffix(entry, "*")
			v.MostlyNoun = strings.HasSuffix(entry, "**")
			for _, form := range [...]string{v.Imperative, v.Present, v.Past, v.Gerund} {
				byForm[form] = v
			}
		}
	}
	return byForm
})

func conjugate(base string, doublesLastLetter bool) Verb {
	last := len(base) - 1
	stem := strings.TrimSuffix(base, "e")
	if doublesLastLetter {
		stem += base[last:]
	}
	v := Verb{Imperative: base, Present: base + "s", Past: stem + "ed", Gerund: stem + "ing"}
	switch {
	case base[last] == 'y' && !isVowel(base[last-1]):
		v.Present = base[:last] + "ies"
		v.Past = base[:last] + "ied"
	case takesEs(base):
		v.Present = base + "es"
	}
	if past := irregulars().past[base]; past != "" {
		v.Past = past
	}
	return v
}

// takesEs reports whether the present tense of a verb ends in "es", as that of "fix" and "patch" does.
func takesEs(verb string) bool {
	for _, suffix := range [...]string{"s", "x", "z", "o", "ch", "sh"} {
		if strings.HasSuffix(verb, suffix) {
			return true
		}
	}
	return false
}
