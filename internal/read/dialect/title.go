package dialect

import (
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

// A Title is a heading as a reader would say it.
type Title struct {
	text  string
	emoji Kind // The kind that an emoji in the heading gives.
}

var (
	// framing matches the comments and tags around a title, such as git-cliff's "<!-- 0 -->".
	framing = lazy.Pattern(
		`(?i)<!--.*?-->|</?(?:details|summary|h[1-6]|p|div|span|sub|sup|img|center)(?: [^<>]*)?/?>`)
	// attributes matches the "{#fixes}" and "{: .note }" with which site generators close a heading.
	attributes = lazy.Pattern(`\s*\{:? *[#.][^{}]*\}$`)
	// emojiCode matches the ":bug:" that opens a word.
	emojiCode   = lazy.Pattern(`^:[a-z][a-z0-9_+-]*:`)
	htmlHeading = lazy.Pattern(`<[hH]([1-6])[ >]`)
)

// HTMLHeadingLevel returns the level of the first tag such as "<h3>" in a text that opens with a tag, or 0.
func HTMLHeadingLevel(text string) int {
	if !strings.HasPrefix(text, "<") {
		return 0
	}
	match := htmlHeading().FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	return int(match[1][0] - '0')
}

// ReadTitle takes the markup, emoji and closing colon off a heading.
func ReadTitle(heading string) Title {
	if strings.HasSuffix(heading, "}") {
		heading = attributes().ReplaceAllString(heading, "")
	}
	if strings.Contains(heading, "<") {
		heading = singleSpaced(heading) // A summary may run over several lines.
		heading = framing().ReplaceAllString(heading, "")
	}
	if at := strings.IndexByte(heading, '['); at > 0 && isDigit(heading[at-1]) {
		heading = heading[:at] + " " + heading[at:] // "1.4.2[77](url)" is not "1.4.277".
	}
	t := Title{text: strings.ReplaceAll(markup.Plain(heading), "`", "")}
	if strings.Count(t.text, ":") > 1 && !strings.Contains(t.text, "://") {
		t.text, t.emoji = cutEmojiCodes(t.text)
	}
	if !markup.IsASCII(t.text) {
		t.text = strings.Map(t.takeEmoji, t.text)
	}
	t.text = strings.TrimRight(singleSpaced(t.text), ":：")
	return t
}

// takeEmoji drops an emoji, and keeps the first kind that one gives.
func (t *Title) takeEmoji(r rune) rune {
	if !isEmoji(r) {
		return r
	}
	if t.emoji == "" {
		t.emoji = kindOfEmoji[string(r)]
	}
	return -1
}

// isEmoji reports whether r is an emoji or a part of one. The symbols below the joiner, such as "©", are text.
func isEmoji(r rune) bool {
	const joiner, emojiStyle = '\u200D', '\uFE0F'
	if r < joiner || r == unicode.ReplacementChar {
		return false
	}
	return r == joiner || r == emojiStyle || unicode.In(r, unicode.So, unicode.Sk)
}

// cutEmojiCodes returns a title without the codes such as ":bug:" that open its words, and the first kind they give.
func cutEmojiCodes(title string) (string, Kind) {
	var kind Kind
	words := strings.Fields(title)
	for i, word := range words {
		code := emojiCode().FindString(word)
		words[i] = word[len(code):]
		if kind == "" {
			kind = kindOfEmoji[code]
		}
	}
	return strings.Join(words, " "), kind
}
