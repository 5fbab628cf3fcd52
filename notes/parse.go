// Package notes reads release notes into a model with positions, and writes
// notes as Markdown.
//
// [Parse] reads a changelog, [Extract] gives one release as it is written, [Format]
// writes notes, and [KindOf] gives the kind of a label.
//
// One parser reads every dialect: Kubernetes, Keep a Changelog,
// conventional-changelog, GitHub's generated notes and more, as well as the JSON
// of Kubernetes' krel. Any text is Markdown, so odd content is never an error:
// it is kept, and a [Diagnostic] gives its line.
//
// Every function leaves its input unchanged and is safe for concurrent use.
package notes

import (
	"github.com/notefold/notefold/internal/public"
	"github.com/notefold/notefold/internal/read/changelog"
)

// Parse reads a changelog in UTF-8, or in UTF-16 with a byte order mark. The
// result shares no memory with src. The only errors are [ErrTooLarge] and
// broken JSON, for input that opens like krel's. A file in another markup, such as
// reStructuredText, gives no notes and a diagnostic with [CodeUnsupported].
func Parse(src []byte) (*Changelog, error) { return ParseFile(File{Data: src}) }

// ParseFile is [Parse] for a named file. Positions and errors carry the name.
// Where the file has no release heading, a version in its name, as in
// "v1.4.2.md", becomes the Release of its notes.
func ParseFile(file File) (*Changelog, error) {
	model, err := changelog.Parse(changelog.File(file))
	if err != nil {
		return nil, err
	}
	log := &Changelog{
		Releases:    make([]Release, len(model.Releases)),
		Notes:       make([]Note, len(model.Notes)),
		Diagnostics: public.Diagnostics[Diagnostic](model.Diagnostics),
	}
	for i, r := range model.Releases {
		log.Releases[i] = releaseOf(model, r)
	}
	for i := range model.Notes {
		log.Notes[i] = Note(public.NoteOf[Kind, Ref, Ticket](&model.Notes[i]))
	}
	return log, nil
}

type publicNote = public.Note[Kind, Ref, Ticket]

func releaseOf(log *changelog.Changelog, r *changelog.Release) Release {
	return Release{
		File: log.Name, Line: r.Heading.Line, Version: r.Version, Product: r.Product,
		Date: r.Date, Link: log.LinkOf(r), Yanked: log.IsYanked(r),
	}
}
