package edit

import (
	"github.com/notefold/notefold/internal/public"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/add"
	"github.com/notefold/notefold/internal/write/rewrite"
	"github.com/notefold/notefold/notes"
)

// Add puts notes into Unreleased, and makes that release and their sections where they are missing.
//
// A note's Kind finds the file's own title for that kind. Its Section is a title to stand under, which yields to a
// Kind unless the file uses it. Without either, the prefix or opening verb of its Text gives the kind. A kind makes no
// section where the file has none, or where the unreleased notes stand under none. The Text stays one note, whatever
// it holds, and is followed by any references and authors, as [notes.Format] writes them.
//
// A note goes last in its list, or first where the file's numbers show that habit. A placeholder
// such as "None" gives way to it. A note that Unreleased has already only gains the new references, and one that has
// shipped under the same reference is skipped, with a diagnostic. So a second call changes nothing.
//
// Add fails for a note without text. It gives [notes.ErrConflict] for a file with conflict markers,
// and [notes.ErrUnsupported] for one that is not Markdown or would not read as it should afterwards.
// A file with headings of which none names a release gives [notes.ErrNoRelease].
// Where each of several products has its own Unreleased, the Section must name one, or it gives [notes.ErrAmbiguous].
func Add(file notes.File, added ...notes.Note) (notes.File, []notes.Diagnostic, error) {
	list := make([]add.Note, len(added))
	for i, note := range added {
		model := public.Note[notes.Kind, notes.Ref, notes.Ticket](note).Model()
		list[i] = add.NoteOf(&model)
	}
	return apply(file, func(doc *rewrite.Document) (*rewrite.Document, []changelog.Diagnostic, error) {
		return add.Notes(doc, list)
	})
}

// AddList is [Add] for all the notes of another file, such as a list that [notes.Format] or a forge wrote.
// Each keeps its wording and goes under its own heading, or under the file's title for its kind.
// The list's paragraphs are not added. Each gets a diagnostic, with its line in the list.
func AddList(file, list notes.File) (notes.File, []notes.Diagnostic, error) {
	return apply(file, func(doc *rewrite.Document) (*rewrite.Document, []changelog.Diagnostic, error) {
		return add.List(doc, changelog.File(list))
	})
}
