package add

import (
	"errors"
	"slices"

	"github.com/notefold/notefold/internal/decide/pairing"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/draft"
	"github.com/notefold/notefold/internal/write/list"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// NoteOf returns the note to add for one that a caller has built.
func NoteOf(n *changelog.Note) Note {
	tidy := list.Tidied(*n)
	note := Note{Text: tidy.Text, Kind: tidy.Kind}
	if pairing.Cites(&tidy) || len(n.Authors)+len(n.SIGs) > 0 || n.Scope != "" || n.Keep {
		note.Text = list.Item(&tidy)
	}
	if tidy.Kind.Urgency() == 0 && n.Kind != "" { // It is a kind of the caller's own.
		note.Kind, note.Sections = "", []string{string(n.Kind)}
	}
	if n.Section != "" {
		note.Sections = []string{n.Section}
	}
	return note
}

// List is [Notes] for the notes of a file.
func List(doc *rewrite.Document, file changelog.File) (*rewrite.Document, []changelog.Diagnostic, error) {
	log, err := changelog.Parse(file)
	if err != nil {
		return nil, nil, err
	}
	if err := draft.Editable(log); err != nil {
		return nil, nil, err
	}
	notes, leftOut := notesOf(log)
	if len(notes) == 0 && len(leftOut) > 0 { // An empty list is no fault, since a bot may have nothing to add.
		return nil, nil, source.InFile(file.Name, errors.New("no notes found: expected Markdown list items"))
	}
	doc, reports, err := Notes(doc, notes)
	return doc, append(leftOut, reports...), err
}

// notesOf returns the notes of a list, each as it is written and with its headings. It reports its prose.
func notesOf(log *changelog.Changelog) ([]Note, []changelog.Diagnostic) {
	var notes []Note
	var reports []changelog.Diagnostic
	if log.IsKrel {
		for i := range log.Notes {
			notes = append(notes, Note{Text: list.Item(&log.Notes[i]), Kind: log.Notes[i].Kind, NeedsKind: true})
		}
	}
	for n := range draft.Of(log).Root.All() {
		isLeftOut := n.Role == draft.Prose && n.Is(changelog.ProseRole) || n.Role == draft.Section && !n.IsTitled()
		if isLeftOut {
			reports = append(reports, n.Diagnostic(changelog.CodeProse, "not added: this is no note"))
		}
		read := n.Note()
		if read == nil {
			continue
		}
		note := Note{Text: list.Item(read), Sections: titlesAbove(n), NeedsKind: true}
		if n.IsBullet() {
			note.Text = markup.Inline(n.Body(), log.Definitions)
		}
		// A title such as "Changelog" or "What's Changed" says nothing of the notes.
		note.Sections = slices.DeleteFunc(note.Sections, func(title string) bool {
			s := dialect.ReadSection(title)
			return s.Kind == "" && (!s.Component || title == log.Package)
		})
		if last := len(note.Sections) - 1; last >= 0 && dialect.ReadSection(note.Sections[last]).NamesKind() {
			note.Kind = read.FiledAs
		}
		notes = append(notes, note)
	}
	return notes, reports
}
