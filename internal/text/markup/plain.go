package markup

import (
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// Plain returns the text that a reader sees: without link targets, emphasis,
// escapes and entities. Code keeps its backticks and its exact content.
func Plain(text string) string {
	hasMark := func(mark byte) bool { return strings.IndexByte(text, mark) >= 0 }
	if !slices.ContainsFunc([]byte(`]*_\&<`), hasMark) { // One search for each is faster than one for all.
		return text
	}
	var edits []source.Edit
	for link := range Links(text, nil) {
		edits = append(edits,
			source.Edit{Start: link.Start, End: link.Start + len("[")},
			source.Edit{Start: link.labelEnd() - len("]"), End: link.End})
	}
	text = source.Apply(text, edits)
	return source.Apply(text, styleEdits(text))
}

// SubBullet matches the line break and marker that open a bullet within a note.
var SubBullet = lazy.Pattern(`\n *[-*+] `)

// styleEdits returns the edits that remove emphasis, escapes, entities and styling tags outside code.
func styleEdits(text string) []source.Edit {
	var edits []source.Edit
	emphasis := openEmphasis{}
	code := codeCursor(CodeSpans(text))
	for i := 0; i < len(text); {
		rest := text[i:]
		if rest[0] >= 'a' || rest[0] == ' ' { // No mark and no code opens so, and most bytes are such.
			i++
			continue
		}
		if end := code.skip(i); end > i {
			i = end
			continue
		}
		if rest[0] == '*' || rest[0] == '_' {
			run := Span{i, len(text) - len(strings.TrimLeft(rest, rest[:1]))}
			edits = append(edits, emphasis.read(text, run)...)
			i = run.End
			continue
		}
		seen, length := readInlineMark(rest)
		if length > 0 {
			edits = append(edits, source.Edit{Start: i, End: i + length, Text: seen})
		}
		i += max(length, 1)
	}
	return edits
}

// readInlineMark reads the escape, entity or styling tag that opens s. It returns what a
// reader sees in its place, and its length, which is 0 if there is none.
func readInlineMark(s string) (seen string, length int) {
	const longestEntity, longestElement = 12, 1000
	switch s[0] {
	case '\\':
		if len(s) > 1 && strings.IndexByte("\\`*_{}[]()#+-.!|<>~&@", s[1]) >= 0 {
			return s[1:2], len(`\*`)
		}
	case '&':
		end := strings.IndexByte(s[:min(len(s), longestEntity)], ';') + 1
		if end > 0 && !strings.ContainsAny(s[1:end], " &`") {
			return html.UnescapeString(s[:end]), end
		}
	case '<':
		if strings.HasPrefix(s, "<br") {
			seen = " "
		}
		return seen, styleTagLength(s[:min(len(s), longestElement)])
	}
	return "", 0
}

// styleTag matches the HTML that only styles text. Other tags, such as
// "<name>", are usually placeholders and carry meaning.
var styleTag = lazy.Pattern(`^</?(?:b|i|em|strong|small|code|kbd|br ?/?|a|a (?:name|id)="[^"<>]*" ?/?)>`)

// styleTagLength returns the length of the tag that opens s, or 0. One that is
// never closed is the subject of the note, as in "Preserve <em> when pasting".
func styleTagLength(s string) int {
	tag := styleTag().FindString(s)
	if tag == "" {
		return 0
	}
	needsNoEnd := strings.HasPrefix(tag, "</") || strings.HasPrefix(tag, "<br") || strings.HasPrefix(tag, "<a ")
	if needsNoEnd || strings.Contains(s, "</"+tag[1:]) {
		return len(tag)
	}
	return 0
}

// openEmphasis holds, for each of the marks *, **, ***, _, __ and ___, where it last opened an emphasis.
type openEmphasis map[string]Span

// read takes a run of asterisks or underscores. If that closes an emphasis, it returns the deletion
// of both ends. Marks count only at the edges of words, so "Insert*" and "max_size" stay.
func (open openEmphasis) read(text string, run Span) []source.Edit {
	mark := text[run.Start:run.End]
	if len(mark) > len("***") {
		return nil
	}
	before, _ := utf8.DecodeLastRuneInString(text[:run.Start])
	after, _ := utf8.DecodeRuneInString(text[run.End:])
	opener, isOpen := open[mark]
	// "**Title ** text" is no emphasis to a renderer, but it is what the writer meant.
	endsTitle := mark == "**" && opener.Start == 0
	endsWord := !unicode.IsSpace(before) && !isWordRune(after)
	if isOpen && (endsTitle || endsWord) {
		delete(open, mark)
		if mark == "__" && !strings.ContainsAny(text[opener.End:run.Start], " :") {
			return nil // "__init__" is a name.
		}
		return []source.Edit{{Start: opener.Start, End: opener.End}, {Start: run.Start, End: run.End}}
	}
	inWordOrPath := isWordRune(before) || before == '/' || before == '.'
	if run.End < len(text) && !unicode.IsSpace(after) && !inWordOrPath {
		open[mark] = run
	}
	return nil
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// EndsInColon reports whether a text announces what follows it, as "Before:" and "**Before:**" do.
func EndsInColon(text string) bool {
	return strings.HasSuffix(strings.TrimRight(source.TrimEnd(text), "*_"), ":")
}
