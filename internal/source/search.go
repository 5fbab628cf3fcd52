package source

import "strings"

// A Phrase is a string that most notes are searched for and few hold.
type Phrase struct {
	text string
	rare int
}

// NewPhrase returns a Phrase that is found by the given one of its bytes. Where
// that byte is rare, this is several times faster than strings.Contains.
func NewPhrase(text string, rare byte) Phrase { return Phrase{text, strings.IndexByte(text, rare)} }

// In reports whether s contains the phrase.
func (p Phrase) In(s string) bool {
	for at := p.rare; at < len(s); at++ {
		n := strings.IndexByte(s[at:], p.text[p.rare])
		if n < 0 {
			break
		}
		if at += n; strings.HasPrefix(s[at-p.rare:], p.text) {
			return true
		}
	}
	return false
}
