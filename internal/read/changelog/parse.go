package changelog

import (
	"maps"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/krel"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
)

// A File is a changelog's bytes and the name that positions in it carry.
type File struct {
	Name string
	Data []byte
}

// Parse reads a file of Markdown or of krel's JSON. The result shares no memory with it.
// The only errors are [source.ErrTooLarge] and broken JSON.
func Parse(file File) (*Changelog, error) { return parse(file, Read) }

// ParseOutline is [Parse] for a caller that needs few of the notes, which are most of the work.
// Markdown gets no Notes and no Diagnostics, and [Changelog.ReadNote] gives one note.
func ParseOutline(file File) (*Changelog, error) { return parse(file, readOutline) }

func parse(file File, readMarkdown func(name, text string) *Changelog) (*Changelog, error) {
	if err := source.CheckSize(int64(len(file.Data))); err != nil {
		return nil, source.InFile(file.Name, err)
	}
	text := source.Decode(file.Data)
	if err := source.CheckLines(text); err != nil {
		return nil, source.InFile(file.Name, err)
	}
	if krel.Is(text) {
		return readKrel(file.Name, text)
	}
	return readMarkdown(file.Name, text), nil
}

// Read is [Parse] for a text that is taken for Markdown. If it or its name shows another markup, it has no blocks.
func Read(name, text string) *Changelog {
	log := readOutline(name, text)
	log.readNotes(nil)
	log.diagnose()
	return log
}

// ReadEdited is [Read] for a text that was made from this one. For each of its blocks, was gives the one that it
// is meant to be here, or None. The result is that of Read whatever was gives, but it comes sooner if it is right.
func (log *Changelog) ReadEdited(text string, was func(block int) int) *Changelog {
	edited := readOutline(log.Name, text)
	keepsDefinitions := maps.Equal(log.Definitions, edited.Definitions)
	edited.readNotes(func(i int, context *Context) *Note {
		if j := was(i); j != None && keepsDefinitions {
			return log.noteReadAlike(j, edited, i, context)
		}
		return nil
	})
	edited.diagnose()
	return edited
}

// noteReadAlike returns the note of block j if block i of another text has all that its words and citations depend on.
func (log *Changelog) noteReadAlike(j int, other *Changelog, i int, context *Context) *Note {
	n, isNote := log.NoteAt(j)
	mine, theirs := &log.Blocks[j], &other.Blocks[i]
	if !isNote || mine.Kind != theirs.Kind || mine.Column != theirs.Column ||
		log.Text[mine.Body:mine.End] != other.Text[theirs.Body:theirs.End] {
		return nil
	}
	if before := log.sectionOf[j].Context(); before.Kind != context.Kind || before.Urgent != context.Urgent {
		return nil
	}
	return &log.Notes[n]
}

func readOutline(name, text string) *Changelog {
	log := &Changelog{Document: block.Scan(text), Name: name, Text: text, hasKeepMark: cite.HasKeepMark(text)}
	if markup, line := log.otherMarkup(); markup != "" {
		message := "this is " + markup + ", which is left as it is"
		log.Blocks, log.Problems = nil, []block.Problem{{Line: line, Cause: block.Unsupported, Message: message}}
	}
	for _, problem := range log.Problems {
		if problem.Cause == block.Unclosed {
			log.lastUnclosed = problem.Line
		}
	}
	newBuilder(log).build()
	log.indexBlocks()
	return log
}

// NamedRelease returns the version in the name of a file that has no release heading, or "".
func (log *Changelog) NamedRelease() string {
	if len(log.Releases) > 0 {
		return ""
	}
	return version.FromFileName(log.Name)
}
