package markup

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// This file makes any text safe to write as one list item.

var escaper = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "[", `\[`, "]", `\]`, "<", `\<`, "&", `\&`, "\r\n", " ", "\n", " ", "\r", " ")

// Escape returns plain text as Markdown on one line.
func Escape(text string) string { return escaper.Replace(text) }

// WithLabel returns a note's text after a bold label, which is given as plain text.
func WithLabel(label, text string) string {
	label = "**" + Escape(label) + ":**"
	if Bullet(text) != "" || opensWithFence(text) {
		return label + "\n" + text
	}
	return label + " " + text
}

func opensWithFence(text string) bool {
	end, _ := source.LineEnd(text, 0)
	return Fence(text[:end]) != ""
}

// leadIn opens a note that has no words before its code, where a trailer could not stand.
const leadIn = "This change:"

// blockOpener matches a line that would be a heading as high as a release's, a rule or
// a heading's underline, or would open an instruction or declaration of HTML.
var blockOpener = lazy.Pattern(`^(?:##?(?:\s|$)|=+$|-+$|<\?|<![A-Za-z\[])`)

// Contain returns text so changed that nothing in it reaches beyond one list item. It escapes headings of
// the levels 1 and 2 and HTML that is never closed, and closes an open fence. Code stays as it is. Lines end in LF.
func Contain(text string) string {
	text = source.Trim(text)
	if opensWithFence(text) {
		text = leadIn + "\n" + text
	}
	lines := slices.Collect(linesOf(text, 0))
	dashStrayBullets(lines)
	var out strings.Builder
	var prose []Span // The paragraphs and lists, between code blocks and blank lines.
	inProse := false
	for i, l := range lines {
		if i > 0 {
			out.WriteByte('\n')
		}
		if l.text == "" {
			inProse = false
			continue
		}
		if !l.isCode && !inProse {
			prose = append(prose, Span{Start: out.Len()})
		}
		out.WriteString(strings.Repeat(" ", l.column))
		if !l.isCode && blockOpener().MatchString(l.text) {
			out.WriteByte('\\')
		}
		out.WriteString(l.text)
		inProse = !l.isCode
		if inProse {
			prose[len(prose)-1].End = out.Len()
		}
	}
	if fence := lines[len(lines)-1].fence; fence != "" {
		out.WriteString("\n" + fence)
	}
	return escapeOpenHTML(out.String(), prose)
}

// dashStrayBullets gives the first list within a note the note's own marker, where the parser would take it for
// notes that lost their place: it stands deep, after a blank line, and no colon introduces it.
func dashStrayBullets(lines []line) {
	isBullet := func(l line) bool { return !l.isCode && len(Bullet(l.text)) == 1 }
	first := slices.IndexFunc(lines, isBullet)
	if first <= 1 || lines[first-1].text != "" || lines[first].column+len("- ") < codeIndent {
		return
	}
	if above := lines[first-2]; strings.HasSuffix(above.text, ":") {
		return
	}
	for i, l := range lines {
		if isBullet(l) && l.column == lines[first].column {
			lines[i].text = "-" + l.text[1:]
		}
	}
}

// blockElements take in the notes below them if they are left open, or end the list if they are only closed.
const blockElements = "blockquote|details|dialog|div|dl|h[1-6]|li|ol|pre|select|summary|svg|table|td|template|tr|ul"

// rawElements run or hide their content, even if they are closed.
const rawElements = "iframe|noembed|noframes|noscript|plaintext|script|style|textarea|title|xmp"

var (
	// htmlMark matches either end of a comment, or the start of a tag of the elements above.
	htmlMark   = lazy.Pattern(`(?i)<!--|-->|</?(?:` + blockElements + `|` + rawElements + `)(?:[\s/>]|$)`)
	rawElement = lazy.Pattern(`^(?:` + rawElements + `)$`)
)

// escapeOpenHTML escapes the comments and tags in the prose of a text that could affect what follows the text.
func escapeOpenHTML(text string, prose []Span) string {
	if !strings.Contains(text, "<") {
		return text
	}
	unclosed := map[string][]int{} // The offsets of the marks that open each element, or a comment.
	var edits []source.Edit
	escape := func(at int) { edits = append(edits, source.Edit{Start: at, End: at, Text: `\`}) }
	for _, span := range prose {
		part := text[span.Start:span.End]
		code := codeCursor(CodeSpans(part))
		for _, found := range htmlMark().FindAllStringIndex(part, -1) {
			start, mark := found[0], strings.ToLower(part[found[0]:found[1]])
			if code.skip(start) > start || isEscaped(part, start) {
				continue
			}
			name := strings.Trim(mark, "</> \t\n\f\r")
			switch open := unclosed[name]; {
			case mark == "-->":
				delete(unclosed, "!--")
			case rawElement().MatchString(name), mark[1] == '/' && len(open) == 0:
				escape(span.Start + start)
			case mark[1] == '/':
				unclosed[name] = open[:len(open)-1]
			default:
				unclosed[name] = append(open, span.Start+start)
			}
		}
	}
	for _, offsets := range unclosed {
		for _, at := range offsets {
			escape(at)
		}
	}
	return source.Apply(text, edits)
}

// isEscaped reports whether an odd number of backslashes stands before an offset.
func isEscaped(text string, at int) bool {
	backslashes := at - len(strings.TrimRight(text[:at], `\`))
	return backslashes%2 == 1
}
