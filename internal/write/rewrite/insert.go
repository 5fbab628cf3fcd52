package rewrite

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
)

// An Insertion is whole lines that are to stand right below a block, or at the top for [changelog.None].
// They end in LF, and include the blank lines that are wanted. Those that followed the block follow them.
type Insertion struct {
	After int
	Text  string
}

// Insert returns the document with new blocks, in the file's own line ends. Their [Document.Origin] is
// [changelog.None]. It returns false if an old block would read differently. Such a block may only
// come to stand under a new heading, which is for the caller to intend and to check.
func (d *Document) Insert(insertions ...Insertion) (*Document, bool) {
	edits := make([]source.Edit, len(insertions))
	for n, insertion := range insertions {
		edits[n] = d.editFor(insertion)
	}
	source.Sort(edits)
	out := &Document{Changelog: changelog.Read(d.Name, source.Apply(d.Text, edits))}
	was, ok := d.findBlocks(out, edits)
	if !ok || !d.readsAsBefore(out, was) {
		return nil, false
	}
	out.descendFrom(d, was)
	return out, true
}

func (d *Document) editFor(insertion Insertion) source.Edit {
	if insertion.After == changelog.None {
		at := len(d.Text)
		if len(d.Blocks) > 0 {
			at = d.Blocks[0].Start
		}
		return source.Edit{Start: at, End: at, Text: strings.ReplaceAll(insertion.Text, "\n", source.Newline(d.Text, at))}
	}
	// The lines go in before the block's own line break, which the last line of a file may lack.
	at, text := d.Blocks[insertion.After].End, "\n"+strings.TrimSuffix(insertion.Text, "\n")
	return source.Edit{Start: at, End: at, Text: strings.ReplaceAll(text, "\n", d.breakAfter(insertion.After))}
}

// findBlocks returns for each block of the output the one that it was, or [changelog.None].
// It fails unless every old block is there, whole and of the same kind.
func (d *Document) findBlocks(out *Document, edits []source.Edit) (was []int, ok bool) {
	shift := 0
	for i, b := range d.Blocks {
		for ; len(edits) > 0 && edits[0].Start <= b.Start; edits = edits[1:] {
			shift += len(edits[0].Text)
		}
		for len(was) < len(out.Blocks) && out.Blocks[len(was)].Start < b.Start+shift {
			was = append(was, changelog.None)
		}
		if len(was) == len(out.Blocks) {
			return nil, false
		}
		if got := out.Blocks[len(was)]; got.Start != b.Start+shift || got.End != b.End+shift || got.Kind != b.Kind {
			return nil, false
		}
		was = append(was, i)
	}
	return append(was, slices.Repeat([]int{changelog.None}, len(out.Blocks)-len(was))...), true
}

// readsAsBefore reports whether the old releases are still releases, and the
// old notes still notes with the same text, under their old headings or new ones.
func (d *Document) readsAsBefore(out *Document, was []int) bool {
	for n, i := range was {
		if i == changelog.None {
			continue
		}
		before, wasNote := d.NoteAt(i)
		after, isNote := out.NoteAt(n)
		if wasNote != isNote || d.opensRelease(i) != out.opensRelease(n) || d.MarksKeep(i) != out.MarksKeep(n) {
			return false
		}
		if !isNote {
			continue
		}
		home := out.Home(n)
		hasOtherOldHome := home != changelog.None && was[home] != changelog.None && was[home] != d.Home(i)
		if hasOtherOldHome || d.Notes[before].Text != out.Notes[after].Text {
			return false
		}
	}
	return true
}
