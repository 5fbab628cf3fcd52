package normalize

import (
	"github.com/notefold/notefold/internal/public"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/restyle"
	"github.com/notefold/notefold/notes"
)

// Source returns a changelog with its notes in one style.
//
// It changes only a note's first word after any scope, and the period before
// its trailer. It never touches code, links or names such as "kubectl", and puts no
// period before a credit that continues the sentence, as "by @ann" does. The tense stays
// where the first word may be a noun ("Support for X ends"), a symptom ("Failed when the
// gate was shut") or an order to the reader, and where a second verb goes with it. [File]
// reports such notes. Every other byte stays, and a second run changes nothing.
//
// The errors are an unknown option value, [notes.ErrNoRelease], [notes.ErrTooLarge],
// and input that cannot be rewritten, such as krel's JSON and damaged UTF-16.
func Source(src []byte, opts Options) ([]byte, error) {
	out, _, err := File(notes.File{Data: src}, opts)
	return out, err
}

// File is [Source] for a named file, and also says what it did. The diagnostics are in the
// order of their lines. Beside those of [notes.ParseFile], there is a [notes.CodeChanged]
// for each note that was changed, and a [notes.CodeLeft] for each that seems to open
// with a verb and was left in another tense.
func File(file notes.File, opts Options) ([]byte, []notes.Diagnostic, error) {
	out, diagnostics, err := restyle.File(changelog.File(file), opts.internal())
	if err != nil {
		return nil, nil, err
	}
	return out, public.Diagnostics[notes.Diagnostic](diagnostics), nil
}

// Text returns one note in the house style, by the rules of [Source]. The text may have
// a bullet, a prefix and a trailer, which all stay. The only error is an unknown option value.
func Text(text string, opts Options) (string, error) { return restyle.Text(text, opts.internal()) }
