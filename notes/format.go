package notes

import (
	"strings"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/list"
)

// Format writes notes as one Markdown list for each kind, under level-2
// headings: notes that need action first, then the kinds by urgency. Notes
// without a kind come under "Other". Within a list the order stays. A title
// above them, such as the release's, therefore needs level 1.
//
// Each note is its Text, after its Scope if that is not in it, and a trailer
// with its references, tickets, authors and SIGs. Code and links stay as they are.
// Release, Section and Component are not written, nor is a note without text.
//
// A note that was built by hand is read as dedupe.Find reads it: a prefix gives the Kind that it lacks,
// and a Kind such as "Bug Fixes" is read as a heading would be. A Ref needs only its URL.
//
// No field spills into the next note. A heading of level 1 or 2 is escaped, and so are a
// script and HTML that is never closed. An open code fence is closed. Apart from that,
// [Parse] reads each note of the output as it was given.
func Format(notes []Note) []byte {
	models := make([]changelog.Note, len(notes))
	for i := range notes {
		models[i] = modelToWrite(notes[i])
	}
	return list.Format(models)
}

// Markdown returns the note as [Format] writes it, without a heading: one list item,
// from its bullet to the end of its last line. It returns "" for a note without text.
func (n Note) Markdown() string {
	note := list.Tidied(modelToWrite(n))
	if strings.TrimSpace(n.Text) == "" {
		return ""
	}
	return list.Bulleted("- ", list.Item(&note))
}

// modelToWrite converts a note, and gives it the kind and the urgency that dedupe.Find reads in it.
func modelToWrite(n Note) changelog.Note {
	model := publicNote(n).Model()
	read := group.Completed(model)
	model.Kind, model.ActionRequired = read.Kind, read.ActionRequired
	return model
}
