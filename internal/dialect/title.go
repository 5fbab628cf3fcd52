package dialect

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/markup"
)

// A Title is a heading as a reader would say it.
type Title struct {
	text  string
	emoji Kind // The kind that an emoji in the heading gives.
}

// ReadTitle takes the markup, emoji and closing colon off a heading.
func ReadTitle(heading string) Title {
	t := Title{text: strings.ReplaceAll(markup.Plain(heading), "`", "")}
	if strings.Count(t.text, ":") > 1 && !strings.Contains(t.text, "://") {
		t.text, t.emoji = cutEmojiCodes(t.text)
	}
	if !isPlainASCII(t.text) {
		t.text = strings.Join(strings.Fields(strings.Map(t.takeEmoji, t.text)), " ")
	}
	t.text = strings.TrimRightFunc(strings.TrimSpace(t.text), func(r rune) bool { return r == ':' || r == '：' })
	return t
}

// isPlainASCII reports whether s is ASCII, with nothing but single spaces between its words.
func isPlainASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] >= utf8.RuneSelf || i > 0 && s[i-1:i+1] == "  " {
			return false
		}
	}
	return true
}

// takeEmoji drops an emoji, and keeps the first kind that one gives.
func (t *Title) takeEmoji(r rune) rune {
	const joiner, emojiStyle = '\u200D', '\uFE0F'
	if r < joiner || r == unicode.ReplacementChar || r != joiner && r != emojiStyle && !unicode.In(r, unicode.So, unicode.Sk) {
		return r
	}
	if t.emoji == "" {
		t.emoji = kindOfEmoji[string(r)]
	}
	return -1
}

// cutEmojiCodes returns a title without the codes such as ":bug:" that open its words, and the kind of the first.
func cutEmojiCodes(title string) (string, Kind) {
	var kind Kind
	words, first := strings.Fields(title), true
	for i, word := range words {
		name, rest, closed := strings.Cut(word[1:], ":")
		if word[0] != ':' || !closed || name == "" || name[0] < 'a' || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_+-") != "" {
			continue
		}
		if words[i] = rest; first {
			kind, first = kindOfEmoji[word[:len(word)-len(rest)]], false
		}
	}
	return strings.Join(words, " "), kind
}
