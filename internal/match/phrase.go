package match

import "github.com/notefold/notefold/internal/english"

// readPhrases gives each phrase, such as "no longer", its meaning.
func (r *Reader) readPhrases(from int) {
	f := &r.scratch
	for i := from; i < len(f.tokens); i++ {
		if t := &f.tokens[i]; t.class == padding && t.key == "will" && f.announces(i) {
			t.class = measure
		}
		for _, phrase := range f.tokens[i].phrases {
			end := f.phraseEnd(i, phrase)
			if end <= i+1 {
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
