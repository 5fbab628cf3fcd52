package dialect

import (
	"strings"
	"unicode"
)

const (
	digits    = "0123456789"
	hexDigits = digits + "abcdef"
)

// lowerWords returns the words of a title in lower case, with one space between them.
func lowerWords(title string) string {
	var words strings.Builder
	words.Grow(len(title))
	inWord := false
	for _, r := range title {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			inWord = false
			continue
		}
		if !inWord && words.Len() > 0 {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
		inWord = true
	}
	return words.String()
}

// opensWith is strings.HasPrefix in any case, for a prefix of ASCII in lower case that opens with a letter.
func opensWith(s, prefix string) bool {
	const lowerCaseBit = 'a' - 'A'
	return len(s) >= len(prefix) && s[0]|lowerCaseBit == prefix[0] && strings.EqualFold(s[:len(prefix)], prefix)
}

// singleSpaced returns s with one space between its words, and none around them.
func singleSpaced(s string) string {
	isOddSpace := func(r rune) bool { return r != ' ' && unicode.IsSpace(r) }
	if !strings.Contains(s, "  ") && !strings.ContainsFunc(s, isOddSpace) {
		return strings.TrimSpace(s)
	}
	return strings.Join(strings.Fields(s), " ")
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLowerLetter(c byte) bool { return 'a' <= c && c <= 'z' }
