package notes

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/krel"
	"github.com/notefold/notefold/internal/source"
)

func (log *Changelog) readKrel(text string) error {
	log.checkEncoding(text)
	entries, err := krel.Decode(text)
	for _, e := range entries {
		body := source.Reindent(source.Trim(e.Text), 0, 0, "\n")
		if !strings.Contains(body, "\n") { // One bullet is not a list.
			body = strings.TrimPrefix(strings.TrimPrefix(body, "- "), "* ")
		}
		if e.DoNotPublish || !dialect.IsNote(body) {
			continue
		}
		note := Note{Line: e.Line, EndLine: e.EndLine, Start: e.Start, End: e.End, ActionRequired: e.ActionRequired || dialect.NeedsAction(body)}
		for _, label := range e.Kinds {
			note.Kind = Kind(dialect.MoreUrgent(dialect.Kind(note.Kind), dialect.ReadSection(label).Kind))
		}
		note.setText(body)
		if e.Number == 0 {
			e.Number, _ = strconv.Atoi(e.Key) // A key that is no number gives no reference.
		}
		if _, target := cite.ParseURL(e.URL); e.Number > 0 {
			note.Refs = []Ref{{Number: e.Number, Repo: target.Repo, URL: e.URL}}
		}
		if e.Author != "" {
			note.Authors = []string{e.Author}
		}
		for _, label := range e.SIGs {
			note.SIGs = append(note.SIGs, krel.SIGName(label))
		}
		log.Notes = append(log.Notes, note)
	}
	return err
}

// positioned puts a file's name before an error that opens with a line and column.
func positioned(name string, err error) error {
	if name == "" {
		return err
	}
	return fmt.Errorf("%s:%w", name, err)
}
