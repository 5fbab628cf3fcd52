package changelog

import (
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
)

// A PieceKind says what a piece is.
type PieceKind uint8

// The kinds of piece.
const (
	Prose          PieceKind = iota // A paragraph with the code that it announces, or any other single block.
	List                            // A list that stands by itself, so that others may join it.
	Table                           // A head and its rows, after any paragraph that announces them.
	IntroducedList                  // A paragraph and the list that needs it to be understood.
	Steps                           // A numbered list of things to do, after any paragraph that introduces it.
)

// A Piece is neighbouring blocks of a section that only make sense together, and so move as one.
//
// A paragraph that ends in a colon right above a list is not part of a piece. It opens a section of its own.
type Piece struct {
	Kind PieceKind
	// The blocks from Start up to Entries are the prose, the introduction or the head of the table. Those from
	// Entries up to End are the items or rows, and the comments and unindented explanations among them.
	Start, Entries, End int
}

// Pieces cuts the blocks of a section, without the one that opens it, into pieces. Its subsections have their own.
func (log *Changelog) Pieces(s *Section) []Piece {
	var pieces []Piece
	from, to := log.content(s)
	for i := from; i < to; i = pieces[len(pieces)-1].End {
		piece := log.pieceAt(i, to)
		if last := len(pieces) - 1; last >= 0 && log.goesOn(pieces[last], piece) {
			piece.Start, pieces = pieces[last].Start, pieces[:last]
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// content returns the range of a section's blocks, without the one that opens it.
func (log *Changelog) content(s *Section) (from, to int) {
	if s.Opener == NoOpener {
		return s.first, s.first + len(s.Blocks)
	}
	return s.first + 1, s.first + len(s.Blocks)
}

// pieceAt returns the list, table or single block that starts at block i. The section ends before block to.
func (log *Changelog) pieceAt(i, to int) Piece {
	switch {
	case log.opensList(i, to):
		kind, end := log.readList(i, to)
		return Piece{Kind: kind, Start: i, Entries: i, End: end}
	case log.Blocks[i].Kind == block.TableHead:
		end := i + 1
		for end < to && log.Blocks[end].Kind == block.Row {
			end++
		}
		return Piece{Kind: Table, Start: i, Entries: i + 1, End: end}
	}
	return Piece{Kind: Prose, Start: i, Entries: i + 1, End: i + 1}
}

// goesOn reports whether a piece belongs to the prose right above it.
func (log *Changelog) goesOn(above, piece Piece) bool {
	last := above.End - 1
	switch {
	case above.Kind != Prose, piece.Kind == List:
		return false
	case piece.Kind == Table:
		return log.EndsInColon(last)
	case piece.Kind != Prose:
		return log.Blocks[last].Kind == block.Paragraph
	case log.IsLayout(last), log.IsLayout(piece.Start):
		return false
	}
	return log.Blocks[piece.Start].Kind == block.Verbatim || log.EndsInColon(last)
}

// IsProse reports whether a block is a plain paragraph, and none that speaks of a release as a whole.
func (log *Changelog) IsProse(i int) bool {
	if log.Blocks[i].Kind != block.Paragraph || log.Opens(i) {
		return false
	}
	return !log.IsLayout(i) && !log.IsCompareLink(i) && dialect.ReadDateLine(log.Body(i)) == ""
}

// EndsInColon reports whether a block is a paragraph that announces what follows it.
func (log *Changelog) EndsInColon(i int) bool {
	return log.Blocks[i].Kind == block.Paragraph && markup.EndsInColon(log.Body(i))
}

// Words returns what two runs of blocks must share to say the same. Bullets and wrapping do not matter,
// nor do case and emphasis in a paragraph. Whatever has code or a link in it is taken as it is.
func (log *Changelog) Words(blocks ...int) string {
	texts := make([]string, len(blocks))
	for n, i := range blocks {
		text, kind := log.Body(i), log.Blocks[i].Kind
		if kind == block.Verbatim || strings.Contains(text, "`") {
			texts[n] = text
			continue
		}
		words := strings.Fields(text)
		if kind == block.Paragraph && !strings.ContainsAny(text, "/[<") {
			words = strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == '*' || unicode.IsSpace(r) })
		}
		texts[n] = strings.Join(words, " ")
	}
	return strings.Join(texts, "\n")
}
