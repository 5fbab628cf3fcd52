package english

import (
	"strings"
	"sync"
)

// irregular maps each irregular form to its base, and each base to its past tense.
var irregular = sync.OnceValues(func() (base, past map[string]string) {
	base, past = map[string]string{}, map[string]string{}
	for line := range lines("irregular") {
		forms := strings.Fields(line)
		for _, form := range forms {
			base[form] = forms[0]
		}
		if len(forms) > 1 {
			past[forms[0]] = forms[1]
		}
	}
	return base, past
})

// endings are tried in order, so "noted" is "note" before it could be "not".
var endings = [...]struct{ inflected, base string }{
	{"ies", "y"}, {"ied", "y"}, {"s", ""}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""},
}

// Base returns the base form of a lower-case word, and whether it is an
// ordinary word. Any other loses an ending only where names rarely do, so "https" is not "http".
func Base(word string) (string, bool) {
	if base := baseOf(word); base != "" {
		if further := baseOf(base); strings.HasSuffix(base, "ing") && further != "" { // "settings", "setting", "set".
			return further, true
		}
		return base, true
	}
	if american := strings.Replace(word, "is", "iz", 1); len(word) > 6 && american != word && !ordinary.Has(word) {
		if base := baseOf(american); base != "" {
			return base, true
		}
		if ordinary.Has(american) {
			return american, true
		}
	}
	if isBase(word) || rare.Has(word) {
		return word, true
	}
	return guessBase(word), false
}

// guessBase gives one stem to the forms of a word that is not listed: "moor", "moors", "moored".
func guessBase(word string) string {
	for _, ending := range [...]string{"ing", "ed", "es", "s", "e"} {
		stem, ok := strings.CutSuffix(word, ending)
		if !ok || len(stem) < 3 || !strings.ContainsAny(stem[1:], "aeiou") {
			continue
		}
		// "ldaps" and "nodejs" are other names than "ldap" and "nodej".
		if ending == "s" && strings.IndexByte("cijopsu", stem[len(stem)-1]) >= 0 {
			break
		}
		return stem
	}
	return word
}

func baseOf(word string) string {
	if bases, _ := irregular(); bases[word] != "" {
		return bases[word]
	}
	for _, ending := range endings {
		stem, ok := strings.CutSuffix(word, ending.inflected)
		if !ok || len(stem) < 2 || ending.inflected == "s" && strings.HasSuffix(stem, "s") {
			continue
		}
		if base := stem + ending.base; len(base) > 2 && isBase(base) {
			return base
		}
		if n := len(stem) - 1; ending.base == "" && len(ending.inflected) > 1 && n > 2 && stem[n] == stem[n-1] && isBase(stem[:n]) {
			return stem[:n] // "dropped".
		}
	}
	return ""
}

func isBase(word string) bool {
	return (ordinary | Fillers | Negations | Padding | Permits | Sorts | Vague).Has(word) || verbs()[word].Imperative == word
}
