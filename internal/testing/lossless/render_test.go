package lossless

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	extast "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"

	"github.com/notefold/notefold/internal/text/source"
)

// A block is a piece of a rendered page that holds no other: a heading, a
// paragraph, a code block, a table's row, a link definition or one line of HTML.
type block struct {
	line int
	// containers holds the first line of each list item, quotation, table and footnote around it.
	containers []int
	collapsed  int // How many <details> are open around it.

	sort  blockSort
	text  string
	links []string
	// footnotes holds the words of each footnote that it has a mark for.
	footnotes []string
}

type blockSort string

const (
	heading    blockSort = "heading"
	paragraph  blockSort = "paragraph"
	code       blockSort = "code block"
	row        blockSort = "row"
	definition blockSort = "definition"
	footnote   blockSort = "footnote"
	html       blockSort = "HTML"
)

var markdown = parser.New(parser.WithExtensions(extension.NewGFMParser(), extension.NewFootnoteParser()))

// render returns the blocks of a file, as GitHub would show them, in order.
func render(data []byte) []block {
	text := strings.TrimPrefix(source.Decode(data), source.BOM)
	r := renderer{src: []byte(strings.ReplaceAll(text, "\r\n", "\n") + "\n")}
	for offset, c := range r.src {
		if c == '\n' {
			r.lineEnds = append(r.lineEnds, offset)
		}
	}
	document := markdown.Parse(r.src)
	r.readFootnotes(document)
	r.addBlocks(document, block{sort: paragraph})
	slices.SortStableFunc(r.blocks, func(a, b block) int { return a.line - b.line })
	return r.blocks
}

type renderer struct {
	src       []byte
	lineEnds  []int
	blocks    []block
	collapsed int
	footnotes map[string][]string // The words of each, by its label.
}

func (r *renderer) readFootnotes(document ast.Node) {
	r.footnotes = map[string][]string{}
	for node := range document.Children() {
		if definition, ok := node.(*extast.FootnoteDefinition); ok {
			var text strings.Builder
			r.readInline(definition, &text, &block{})
			r.footnotes[definition.Label.Value(r.src)] = words(text.String())
		}
	}
}

func (r *renderer) lineAt(offset int) int {
	linesBefore, _ := slices.BinarySearch(r.lineEnds, offset)
	return linesBefore + 1
}

// addBlocks adds the blocks in a node. They inherit their containers, and a paragraph its sort, from b.
func (r *renderer) addBlocks(node ast.Node, b block) {
	b.line, b.collapsed = r.lineAt(node.Pos()), r.collapsed
	switch node := node.(type) {
	case *ast.Paragraph:
		r.addText(node, b)
	case *ast.Heading:
		b.sort = heading
		r.addText(node, b)
	case *extast.TableHeader, *extast.TableRow:
		b.sort = row
		r.addText(node, b)
	case *ast.CodeBlock:
		b.sort, b.text = code, strings.TrimRight(node.Value.Str(r.src), "\n")
		r.blocks = append(r.blocks, b)
	case *ast.LinkReferenceDefinition:
		b.sort, b.text, b.links = definition, node.Label.Value(r.src), []string{node.Destination.Value(r.src)}
		r.blocks = append(r.blocks, b)
	case *ast.HTMLBlock:
		r.addHTML(node, b)
	case *extast.FootnoteDefinition:
		b.sort = footnote
		r.addContainer(node, b)
	case *ast.ListItem, *ast.Blockquote, *extast.Table:
		r.addContainer(node, b)
	default:
		r.addChildren(node, b)
	}
}

func (r *renderer) addContainer(node ast.Node, b block) {
	b.containers = append(slices.Clip(b.containers), b.line)
	r.addChildren(node, b)
}

func (r *renderer) addChildren(node ast.Node, b block) {
	for child := range node.Children() {
		r.addBlocks(child, b)
	}
}

// addHTML takes each line for a block, because a list that follows a tag with no blank line is part of the HTML.
func (r *renderer) addHTML(node *ast.HTMLBlock, b block) {
	b.sort = html
	for line := range strings.Lines(node.Value.Str(r.src)) {
		b.text, b.collapsed = strings.TrimSpace(line), r.collapsed
		if b.text != "" {
			r.blocks = append(r.blocks, b)
		}
		r.countDetails(line)
		b.line++
	}
}

func (r *renderer) countDetails(tags string) {
	r.collapsed = max(0, r.collapsed+strings.Count(tags, "<details")-strings.Count(tags, "</details"))
}

func (r *renderer) addText(node ast.Node, b block) {
	var text strings.Builder
	r.readInline(node, &text, &b)
	b.text = strings.Join(strings.Fields(text.String()), " ")
	if b.text != "" || b.links != nil {
		r.blocks = append(r.blocks, b)
	}
}

func (r *renderer) readInline(node ast.Node, text *strings.Builder, b *block) {
	switch node := node.(type) {
	case *ast.Text:
		text.WriteString(node.Value.Value(r.src))
		if node.SoftLineBreak() || node.HardLineBreak() {
			text.WriteString(" ")
		}
	case *ast.CodeSpan:
		text.WriteString(" " + node.Value.Value(r.src) + " ")
	case *ast.RawHTML:
		text.WriteString(node.Value.Str(r.src))
		r.countDetails(node.Value.Str(r.src))
	case *ast.Link:
		b.links = append(b.links, node.Destination.Value(r.src))
	case *ast.Image:
		b.links = append(b.links, node.Destination.Value(r.src))
	case *ast.AutoLink:
		target := node.Destination.Value(r.src)
		if address, isMail := strings.CutPrefix(target, "mailto:"); isMail {
			text.WriteString(address) // goldmark takes "ropeline@2.4.1" for one.
		} else {
			b.links = append(b.links, target)
		}
	case *extast.FootnoteReference:
		b.footnotes = append(b.footnotes, r.footnotes[node.Label.Value(r.src)]...)
	case *extast.TableCell:
		text.WriteString(" | ")
	}
	for child := range node.Children() {
		r.readInline(child, text, b)
	}
}

// word matches a word, with the sign that makes it a reference or an author.
// Within a word, as in "ropeline@2.4.1", it makes neither.
var word = regexp.MustCompile(`(\B[#@!])?[\pL\pN]+`)

// words returns the words of a text, in lower case.
func words(text string) []string { return word.FindAllString(strings.ToLower(text), -1) }
