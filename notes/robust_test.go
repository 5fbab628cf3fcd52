package notes_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/testing/hostile"
	"github.com/notefold/notefold/internal/testing/realdata"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/notes"
)

func FuzzParse(f *testing.F) {
	for _, seed := range hostile.Seeds() {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		log, err := notes.Parse(src)
		if err != nil {
			return // Broken JSON.
		}
		size, end, line := len(source.Decode(src)), 0, 0
		for _, n := range log.Notes {
			if n.Start < end || n.End <= n.Start || n.End > size || n.Line < line || n.EndLine < n.Line || n.Text == "" {
				t.Fatalf("after offset %d and line %d of %d bytes: %+v", end, line, size, n)
			}
			end, line = n.End, n.EndLine
		}
		if _, err := notes.Parse(notes.Format(log.Notes)); err != nil {
			t.Fatal(err)
		}
	})
}

// TestItemsStartWhereGoldmarkSaysSo allows only the differences that docs/formats.md lists.
func TestItemsStartWhereGoldmarkSaysSo(t *testing.T) {
	agreed := 0
	for _, file := range realdata.Corpus(t) {
		theirs := map[int]bool{}
		for list := range parser.New().Parse(file.Data).Children() {
			for item := range list.Children() {
				if item.Kind() == ast.KindListItem {
					theirs[bytes.LastIndexByte(file.Data[:item.Pos()], '\n')+1] = true
				}
			}
		}
		doc := block.Scan(string(file.Data))
		for i, b := range doc.Blocks {
			switch {
			case b.Kind == block.Item && theirs[b.Start]:
				agreed++
			case b.Kind == block.Item && !afterHTML(doc.Blocks[:i], file.Data):
				t.Errorf("%s:%d: only we see an item: %.60q", file.Name, b.Line, file.Data[b.Start:b.End])
			}
			// What they see inside front matter, or below a bullet that is shifted by one space, is no note.
			for at := b.Start; at < b.End && (at == b.Start || b.Line == 1 || bytes.HasPrefix(file.Data[b.Start:], []byte(" - "))); at++ {
				delete(theirs, at)
			}
		}
		for start := range theirs {
			t.Errorf("%s:%d: only goldmark sees an item: %.60q", file.Name, bytes.Count(file.Data[:start], []byte("\n"))+1, file.Data[start:])
		}
	}
	t.Logf("%d items agree", agreed)
}

// afterHTML reports whether the list that ends the blocks follows an HTML tag, which hides it from CommonMark.
func afterHTML(blocks []block.Block, src []byte) bool {
	for _, b := range slices.Backward(blocks) {
		if b.Kind != block.Item {
			return bytes.Contains(src[b.Start:b.End], []byte("<"))
		}
	}
	return false
}
