package dialect

import (
	"regexp"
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

var (
	// framing matches the comments and tags around a title, such as git-cliff's "<!-- 0 -->".
	framing     = regexp.MustCompile(`(?i)<!--.*?-->|</?(?:details|summary|h[1-6]|p|div|span|sub|sup|img|center)(?: [^<>]*)?/?>`)
	htmlHeading = regexp.MustCompile(`<[hH]([1-6])[ >]`)
)

// HTMLHeadingLevel returns the level of the first tag such as "<h3>" in a text that opens with a tag, or 0.
func HTMLHeadingLevel(text string) int {
	if !strings.HasPrefix(text, "<") {
		return 0
	}
	match := htmlHeading.FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	return int(match[1][0] - '0')
}

// ReadTitle takes the markup, emoji and closing colon off a heading.
func ReadTitle(heading string) Title {
	if strings.Contains(heading, "<") {
		heading = framing.ReplaceAllString(heading, "")
	}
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
