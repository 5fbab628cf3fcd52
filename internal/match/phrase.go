package match

import (
	"strings"

	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/english"
)

// readPhrases gives each phrase, such as "no longer", its meaning.
func (r *Reader) readPhrases(from int) {
	f := &r.scratch
	for i := from; i < len(f.tokens); i++ {
		if t := &f.tokens[i]; t.class == padding && t.key == "will" && f.announces(i) {
			t.class = measure
		}
		for _, phrase := range f.tokens[i].phrases {
			end := f.phraseEnd(i, phrase)
			if end <= i+1 || phrase.Meaning == "fix" && !f.endsNoun(end-1) {
				continue
			}
			first := f.tokens[i]
			for j := i; j < end; j++ {
				f.tokens[j].word, f.tokens[j].class = r.word("the"), filler
			}
			if phrase.Meaning != "" {
				first.word = r.word(phrase.Meaning)
				first.class = first.word.class
				f.tokens[i] = first
			}
			break
		}
	}
}

// endsNoun tells "Fix issue where" from "Fix issue comments".
func (f *Form) endsNoun(i int) bool {
	if i+1 == len(f.tokens) || f.tokens[i].endsClause || f.tokens[i-1].isArticle() {
		return true
	}
	next := &f.tokens[i+1]
	return !next.isCommonNoun() || next.key == "when" || strings.HasSuffix(next.folded, "ing")
}

// markNames finds the small or ordinary words that their place shows to be
// names: the "with" of "formatting of with statements", the "colors" of "Bump colors to v4".
func (f *Form) markNames(from int) {
	for i := from + 1; i+1 < len(f.tokens); i++ {
		switch t := &f.tokens[i]; {
		case t.class == filler && isKeyword(&f.tokens[i-1], t, &f.tokens[i+1]):
			t.class = name
		case i+2 < len(f.tokens) && f.tokens[i+2].class == measure && isPackage(t, &f.tokens[i+1], &f.tokens[i+2]):
			t.exact = true
		}
	}
}

// isKeyword reports whether a filler stands where only a noun can.
func isKeyword(before, t, after *token) bool {
	if before.class > action || before.endsClause {
		return false
	}
	isLocale := len(t.text) == 2 && (t.key == "it" || t.key == "be") && after.class > padding
	if before.key == "of" || before.isArticle() {
		return isLocale || links[t.key] != "" || t.key == "with" || t.key == "this" && links[after.key] != ""
	}
	return isLocale && before.action == dialect.Added && before.opens
}

// isPackage reports whether three words read like "colors to v4".
func isPackage(t, link, version *token) bool {
	return t.isCommonNoun() && (link.key == "to" || link.key == "from") && !isLetters(version.key)
}

// announces reports whether the "will" at token i puts off an action: "will be removed" is not "is removed".
func (f *Form) announces(i int) bool {
	next := f.nextContent(i)
	return next >= 0 && f.tokens[i+1].key != "now" && (f.tokens[next].class == action || f.tokens[i+1].key == "be" && f.tokens[next].key == "enable")
}

// phraseEnd returns the index after the phrase that starts at token i, or 0.
func (f *Form) phraseEnd(i int, phrase english.Phrase) int {
	for _, want := range phrase.Words {
		if i < len(f.tokens) && f.tokens[i].isArticle() {
			i++
		}
		if i == len(f.tokens) || f.tokens[i].code != nil || f.tokens[i].key != want && f.tokens[i].folded != want {
			return 0
		}
		i++
	}
	return i
}
