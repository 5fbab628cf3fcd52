package notes

import (
	"fmt"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/read/krel"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

func (log *Changelog) readKrel(text string) error {
	log.checkEncoding(text)
	entries, err := krel.Decode(text)
	for i := range entries {
		if note := krelNote(&entries[i]); entries[i].IsPublished() && dialect.IsNote(note.Text) {
			log.Notes = append(log.Notes, note)
		}
	}
	return err
}

func krelNote(e *krel.Entry) Note {
	text := withoutLoneBullet(markup.Reindent(source.Trim(e.Text), 0, 0, "\n"))
	note := Note{Line: e.Line, EndLine: e.EndLine, Start: e.Start, End: e.End}
	note.ActionRequired = e.ActionRequired || dialect.NeedsAction(text)
	for _, label := range e.Kinds {
		note.Kind = Kind(dialect.MoreUrgent(dialect.Kind(note.Kind), dialect.ReadSection(label).Kind))
	}
	note.setText(text)
	if e.Number > 0 {
		_, target := cite.ParseURL(e.URL)
		note.Refs = []Ref{{Number: e.Number, Repo: target.Repo, URL: e.URL, MergeRequest: target.MergeRequest}}
	}
	if e.Author != "" {
		note.Authors = []string{e.Author}
	}
	for _, label := range e.SIGs {
		note.SIGs = append(note.SIGs, krel.SIGName(label))
	}
	return note
}

// positioned puts a file's name before an error that opens with a line and column.
func positioned(name string, err error) error {
	if name == "" {
		return err
	}
	return fmt.Errorf("%s:%w", name, err)
}
