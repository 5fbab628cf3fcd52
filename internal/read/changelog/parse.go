package changelog

import (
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
func Parse(file File) (*Changelog, error) {
	if len(file.Data) > source.MaxSize {
		return nil, source.InFile(file.Name, source.ErrTooLarge)
	}
	text := source.Decode(file.Data)
	if krel.Is(text) {
		return readKrel(file.Name, text)
	}
	return Read(file.Name, text), nil
}

// Read is [Parse] for a text that is taken for Markdown. If the name or the text shows another markup, it has no blocks.
func Read(name, text string) *Changelog {
	log := &Changelog{Document: block.Scan(text), Name: name, Text: text, hasKeepMark: cite.HasKeepMark(text)}
	if line := log.restructuredLine(name); line > 0 {
		const message = "this is reStructuredText, which is left as it is"
		log.Blocks, log.Problems = nil, []block.Problem{{Line: line, Cause: block.Unsupported, Message: message}}
	}
	newBuilder(log).build()
	log.indexBlocks()
	log.readNotes()
	log.diagnose()
	return log
}

// NamedRelease returns the version in the name of a file that has no release heading, or "".
func (log *Changelog) NamedRelease() string {
	if len(log.Releases) > 0 {
		return ""
	}
	return version.FromFileName(log.Name)
}
