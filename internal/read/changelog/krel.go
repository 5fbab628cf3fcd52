package changelog

import (
	"fmt"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/read/krel"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

func readKrel(name, text string) (*Changelog, error) {
	entries, err := krel.Decode(text)
	if err != nil {
		return nil, positioned(name, err)
	}
	log := &Changelog{Name: name, Text: text, IsKrel: true}
	for i := range entries {
		entry := &entries[i]
		switch note := krelNote(entry); {
		case !entry.IsPublished():
		case note.Text == "":
			log.report(entry.Line, CodeLeft, fmt.Sprintf("the entry for #%d has no text, so it is no note", entry.Number))
		case dialect.IsNote(note.Text):
			note.File, note.Release = name, log.NamedRelease()
			log.Notes = append(log.Notes, note)
		}
	}
	log.diagnose()
	return log, nil
}

func krelNote(e *krel.Entry) Note {
	text := markup.WithoutLoneBullet(markup.Reindent(source.Trim(e.Text), 0, 0, "\n"))
	note := Note{Line: e.Line, EndLine: e.EndLine, Start: e.Start, End: e.End}
	note.ActionRequired = e.ActionRequired || dialect.NeedsAction(text)
	for _, label := range e.Kinds {
		note.FiledAs = dialect.MoreUrgent(note.FiledAs, dialect.ReadSection(label).Kind)
	}
	note.setText(text)
	if e.Number > 0 {
		_, target := cite.ParseURL(e.URL)
		note.Refs = []cite.Ref{{Number: e.Number, Repo: target.Repo, URL: e.URL, MergeRequest: target.MergeRequest}}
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
