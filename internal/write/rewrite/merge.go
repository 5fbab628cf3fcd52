package rewrite

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A Place is a block in its document.
type Place struct {
	Doc   *Document
	Block int
}

func (p Place) read(e *cite.Entry) block.Block {
	b := p.Doc.Blocks[p.Block]
	p.Doc.ReadEntry(e, b)
	return b
}

// Merge makes note i read as merged. It takes the source of wording, and adds the citations of the
// others in its style. Verification refuses what cannot stand there, such as a list item in a table.
func (d *Decision) Merge(i int, wording Place, others []Place, merged *changelog.Note) {
	entry, other := &d.plan.kept, &d.plan.dropped
	from, to := wording.read(entry), d.doc.Blocks[i]
	newline := source.Newline(d.doc.Text, to.Start)
	if entry.Text != merged.Text && from.Kind == block.Item {
		body := withText(wording.Doc.Text[from.Body:from.End], entry, merged.Text, int(from.Column), newline)
		entry.Read(body, int(from.Column), wording.Doc.Definitions)
	}
	gains := entry.Gains(len(merged.Refs))
	for _, place := range others {
		place.read(other)
		gains.Add(other.Citations...)
	}
	body := gains.String()
	if wording.Doc != d.doc { // The definitions of its links stay behind in the other file.
		body = markup.Inline(body, wording.Doc.Definitions)
	}
	if wording != (Place{d.doc, i}) {
		body = markup.Reindent(body, int(from.Column), int(to.Column), newline)
	}
	d.Reword(i, body, merged)
}

// withText returns the body of an entry with another text. Lines that only go on after
// the old text are added at the end, so that the trailer stays on the line that it closes.
func withText(body string, entry *cite.Entry, text string, column int, newline string) string {
	if more, ok := strings.CutPrefix(text, entry.Text+"\n"); ok {
		return source.TrimEnd(body) + markup.Reindent("\n"+more, 0, column, newline)
	}
	return body[:entry.TextStart] + markup.Reindent(text, 0, column, newline) + body[entry.TextEnd:]
}
