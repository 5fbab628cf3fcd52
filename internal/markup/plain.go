package markup

import (
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/source"
)

// styleTag matches the HTML that only styles text. Other tags, such as
// "<name>", are usually placeholders and carry meaning.
var styleTag = regexp.MustCompile(`^</?(?:b|i|em|strong|small|code|kbd|br ?/?|a|a (?:name|id)="[^"<>]*" ?/?)>`)

// Plain returns the text that a reader sees: without link targets, emphasis,
// escapes and entities. Code keeps its backticks and its exact content.
func Plain(text string) string {
	if !hasMarkup(text) {
		return text
	}
	var edits []source.Edit
	for link := range Links(text, nil) {
		edits = append(edits,
			source.Edit{Start: link.Start, End: link.Start + 1},
			source.Edit{Start: link.Start + 1 + len(link.Label), End: link.End})
	}
	if edits != nil {
		text = source.Apply(text, edits)
	}
	if edits = styleEdits(text); edits != nil {
		text = source.Apply(text, edits)
	}
	return text
}

// styleTagLength returns the length of the tag that opens s, or 0. One that is
// never closed is the subject of the note, as in "Preserve <em> when pasting".
func styleTagLength(s string) int {
	if len(s) < 3 || s[1] != '/' && (s[1] < 'a' || s[1] > 's') {
		return 0
	}
	tag := styleTag.FindString(s)
	if tag == "" || tag[1] == '/' || strings.HasPrefix(tag, "<br") || strings.HasPrefix(tag, "<a ") || strings.Contains(s, "</"+tag[1:]) {
		return len(tag)
	}
	return 0
}

// SubBullet matches the line break and marker that open a bullet within a note.
var SubBullet = regexp.MustCompile(`\n *[-*+] `)

var opensMarkup = [256]bool{']': true, '*': true, '\\': true, '&': true, '<': true, '_': true}

func hasMarkup(text string) bool {
	for i := range len(text) {
		if c := text[i]; opensMarkup[c] && (c != '_' || i == 0 || !isWordByte(text[i-1])) {
			return true
		}
	}
	return false
}

func styleEdits(text string) []source.Edit {
	var edits []source.Edit
	var emphasis emphasisMarks
	code := CodeSpans(text)
	for i := 0; i < len(text); {
		if len(code) > 0 && code[0].Start <= i {
			i, code = max(i, code[0].End), code[1:]
			continue
		}
		edit := source.Edit{Start: i, End: i}
		switch rest := text[i:]; rest[0] {
		case '\\':
			if len(rest) > 1 && strings.IndexByte("\\`*_{}[]()#+-.!|<>~&@", rest[1]) >= 0 {
				edit.End, edit.Text = i+2, rest[1:2]
			}
		case '&':
			if n := strings.IndexByte(rest[:min(len(rest), 12)], ';'); n > 0 && !strings.ContainsAny(rest[1:n], " &`") {
				edit.End, edit.Text = i+n+1, html.UnescapeString(rest[:n+1])
			}
		case '<':
			edit.End += styleTagLength(rest[:min(len(rest), 1000)])
			if strings.HasPrefix(rest, "<br") {
				edit.Text = " "
			}
		case '*', '_':
			run := Span{i, len(text) - len(strings.TrimLeft(rest, rest[:1]))}
			edits, i = emphasis.add(edits, text, run), run.End
			continue
		}
		if edit.End > i {
			edits = append(edits, edit)
		}
		i = max(i+1, edit.End)
	}
	return edits
}

// emphasisMarks holds the unclosed mark of each sort: *, **, ***, _, __ and ___.
type emphasisMarks [6]Span

// add appends the deletion of both marks if run closes an emphasis. Marks
// count only at the edges of words, so "Insert*" and "max_size" stay.
func (open *emphasisMarks) add(edits []source.Edit, text string, run Span) []source.Edit {
	sort := run.End - run.Start - 1
	if sort > 2 {
		return edits
	}
	if text[run.Start] == '_' {
		sort += 3
	}
	before, _ := utf8.DecodeLastRuneInString(text[:run.Start])
	after, _ := utf8.DecodeRuneInString(text[run.End:])
	switch first := open[sort]; {
	case first.End > 0 && !unicode.IsSpace(before) && !isWordRune(after):
		open[sort] = Span{}
		if text[run.Start:run.End] == "__" && !strings.ContainsAny(text[first.End:run.Start], " :") {
			return edits // "__init__" is a name.
		}
		return append(edits, source.Edit{Start: first.Start, End: first.End}, source.Edit{Start: run.Start, End: run.End})
	case run.End < len(text) && !unicode.IsSpace(after) && !isWordRune(before) && before != '/' && before != '.':
		open[sort] = run
	}
	return edits
}

func isWordByte(c byte) bool { return c < utf8.RuneSelf && isWordRune(rune(c)) }

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
