package changelog

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A body is the text of one release, which is to stand without the rest of its file.
type body struct {
	text   string
	blocks []block.Block // Up to the last one that says something.
	// definitions has the release's own first, and then the rest of the file's. A writer
	// who numbers the links of each release from [1] means the ones that are close by.
	definitions []block.Block
}

func newBody(log *Changelog, blocks []block.Block) body {
	b := body{text: log.Text, blocks: joinFootnotes(log.Text, blocks)}
	b.definitions = slices.DeleteFunc(slices.Concat(b.blocks, joinFootnotes(log.Text, log.Blocks)),
		func(candidate block.Block) bool { return candidate.Kind != block.Definition })
	b.trimEnd()
	return b
}

// joinFootnotes returns the blocks with each footnote's further lines and indented paragraphs as part of it.
func joinFootnotes(text string, blocks []block.Block) []block.Block {
	var joined []block.Block
	for _, b := range blocks {
		if len(joined) == 0 || !continuesFootnote(text, joined[len(joined)-1], b) {
			joined = append(joined, b)
			continue
		}
		footnote := &joined[len(joined)-1]
		footnote.End, footnote.EndLine = b.End, b.EndLine
	}
	return joined
}

func continuesFootnote(text string, above, b block.Block) bool {
	const footnoteIndent = 4
	if above.Kind != block.Definition || !strings.HasPrefix(text[above.Body:], "[^") {
		return false
	}
	indent, _ := source.Indent(text[:b.End], b.Start, 0)
	wrapped := b.Kind == block.Paragraph && b.Line == above.EndLine+1
	return wrapped || indent >= footnoteIndent
}

var htmlBreaks = lazy.Pattern(`(?i)^(?:<[bh]r\s*/?>\s*)+$`)

// isSpacer reports whether a line only marks a place: it is an anchor, or a rule or break in HTML.
func isSpacer(line string) bool {
	line = source.Trim(line)
	return dialect.AnchorName(line) != "" || htmlBreaks().MatchString(line)
}

// trimEnd takes off what stands between the release's text and the next heading.
func (b *body) trimEnd() {
	for len(b.blocks) > 0 {
		last := &b.blocks[len(b.blocks)-1]
		lineStart := source.LineStart(b.text, last.End)
		endsInSpacer := isSpacer(b.text[lineStart:last.End])
		switch {
		case last.Kind == block.Definition, last.Kind == block.Rule, isComment(source.Trim(b.text[last.Start:last.End])):
			b.blocks = b.blocks[:len(b.blocks)-1]
		case endsInSpacer && last.Line == last.EndLine:
			b.blocks = b.blocks[:len(b.blocks)-1]
		case endsInSpacer: // With no blank line above it, it was read as a line of the last note.
			last.End = source.BreakBefore(b.text, lineStart)
			last.EndLine--
		default:
			return
		}
	}
}

// String returns the text, and below it the definitions that it uses and lacks.
func (b body) String() string {
	if len(b.blocks) == 0 {
		return ""
	}
	start, end := b.blocks[0].Start, b.blocks[len(b.blocks)-1].End
	newline := source.Newline(b.text, start)
	var out strings.Builder
	out.WriteString(b.text[start:end] + newline)
	// A blank line ends the last note, and ends a footnote that would take the next line for its own.
	needsBlank := true
	for _, definition := range b.usedDefinitions() {
		if start <= definition.Start && definition.Start < end {
			continue
		}
		if needsBlank {
			out.WriteString(newline)
		}
		out.WriteString(b.text[definition.Body:definition.End] + newline)
		needsBlank = strings.HasPrefix(b.text[definition.Body:], "[^")
	}
	return out.String()
}

// usedDefinitions returns those that the text uses, and those that its footnotes use, in the order of the file.
func (b body) usedDefinitions() []block.Block {
	// Each label is its own target, so that a link's URL says which definition it has used.
	labels := markup.Definitions{}
	unused := map[string]block.Block{}
	for _, definition := range b.definitions {
		label, _, _ := strings.Cut(b.text[definition.Body+1:definition.End], "]:")
		if labels.URL(label) == "" {
			labels.Define(label, label)
			unused[label] = definition
		}
	}
	var used []block.Block
	unread := slices.DeleteFunc(slices.Clone(b.blocks), func(candidate block.Block) bool {
		return candidate.Kind == block.Definition || candidate.Kind == block.Verbatim
	})
	for i := 0; i < len(unread); i++ {
		for _, label := range labelsIn(b.text[unread[i].Body:unread[i].End], labels) {
			if definition, ok := unused[label]; ok {
				delete(unused, label)
				used = append(used, definition)
				unread = append(unread, definition)
			}
		}
	}
	slices.SortFunc(used, func(x, y block.Block) int { return x.Start - y.Start })
	return used
}

func labelsIn(text string, labels markup.Definitions) []string {
	var found []string
	for link := range markup.Links(text, labels) {
		if link.Defined {
			found = append(found, link.URL)
		}
		if strings.HasPrefix(link.Label, "^") { // "[^1][^2]" is two footnotes, though it reads as one link.
			found = append(found, labels.URL(link.Label))
		}
	}
	return found
}
