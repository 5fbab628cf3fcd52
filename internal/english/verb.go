package english

import (
	"strings"
	"sync"
)

// A Verb is the forms of one verb that opens release notes.
type Verb struct {
	Imperative, Present, Past, Gerund string
	// AlsoNoun is set if the word is often a noun, and MostlyNoun if it usually is.
	AlsoNoun, MostlyNoun bool
}

var verbs = sync.OnceValue(func() map[string]Verb {
	byForm := map[string]Verb{}
	for line := range lines("verbs") {
		for entry := range strings.FieldsSeq(line) {
			v := conjugate(strings.TrimRight(entry, "*+"), strings.Contains(entry, "+"))
			v.AlsoNoun, v.MostlyNoun = strings.HasSuffix(entry, "*"), strings.HasSuffix(entry, "**")
			for _, form := range [...]string{v.Imperative, v.Present, v.Past, v.Gerund} {
				byForm[form] = v
			}
		}
	}
	return byForm
})

// FindVerb returns the verb that a lower-case word is a form of.
func FindVerb(word string) (Verb, bool) {
	v, ok := verbs()[word]
	return v, ok
}

func conjugate(base string, doubles bool) Verb {
	last := len(base) - 1
	stem := strings.TrimSuffix(base, "e")
	if doubles {
		stem += base[last:]
	}
	v := Verb{Imperative: base, Present: base + "s", Past: stem + "ed", Gerund: stem + "ing"}
	switch {
	case base[last] == 'y' && !isVowel(base[last-1]):
		v.Present, v.Past = base[:last]+"ies", base[:last]+"ied"
	case strings.IndexByte("sxzo", base[last]) >= 0 || strings.HasSuffix(base, "ch") || strings.HasSuffix(base, "sh"):
		v.Present = base + "es"
	}
	if _, past := irregular(); past[base] != "" {
		v.Past = past[base]
	}
	return v
}
