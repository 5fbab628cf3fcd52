package changelog

import "github.com/notefold/notefold/internal/read/cite"

// ReadText reads a text without bullet and indentation as a note of this file, whose link definitions it may use.
func (log *Changelog) ReadText(text string) Note {
	var entry cite.Entry
	entry.Read(text, 0, log.Definitions)
	var n Note
	n.setText(entry.Text)
	n.SetCitations(entry.Citations)
	n.Keep = entry.Keep()
	return n
}
