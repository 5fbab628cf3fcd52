package notes

import "github.com/notefold/notefold/internal/read/changelog"

// A Diagnostic reports odd content, or what a rewrite did or left undone.
type Diagnostic struct {
	File string `json:"file,omitempty"`
	// Line counts from 1, in the input.
	Line int `json:"line"`
	// Code is for programs. It is one of the constants such as [CodeRemoved], and later versions may add more.
	Code string `json:"code"`
	// Message is for people, and its wording may change.
	Message string `json:"message"`
}

// The codes of a [Diagnostic] about what a file holds.
const (
	// CodeConflict marks a git conflict marker. Nothing is merged across one.
	CodeConflict = "conflict"
	// CodeEncoding marks the first line with bytes that are not UTF-8 text. They pass through unchanged.
	CodeEncoding = "encoding"
	// CodeLate marks a new note under a release that the earlier state of the file had already closed,
	// or under an Unreleased that stands among the old releases.
	CodeLate = "late"
	// CodeLostRelease marks where a release stood that the earlier state of the file had, and whose heading is gone.
	CodeLostRelease = "lost-release"
	// CodeNoNotes marks a file that has text, but no note.
	CodeNoNotes = "no-notes"
	// CodeNoVersion marks a file that a range of versions cannot place, since
	// neither a heading nor its name gives a version.
	CodeNoVersion = "no-version"
	// CodeProse marks a paragraph that a person should read, because a list of notes
	// leaves it out, or because a rewrite has put it where it may no longer hold.
	CodeProse = "prose"
	// CodeReleasedTwice marks a version that stands twice, and did not in the earlier state of the file.
	CodeReleasedTwice = "released-twice"
	// CodeRepeated marks a heading that stands twice and was left, or an Unreleased that stands among old releases.
	CodeRepeated = "repeated"
	// CodeStrayBullet marks a deeply indented bullet that is read as a note of its own, not as a sub-bullet.
	CodeStrayBullet = "stray-bullet"
	// CodeUnclosed marks a code fence, comment or HTML region that is never closed. It hides nothing below it.
	CodeUnclosed = "unclosed"
	// CodeUnsupported marks a file in another markup than Markdown, which is left as it is.
	CodeUnsupported = "unsupported"
)

// The codes of a [Diagnostic] about what a rewrite did.
const (
	// CodeChanged marks a line that a rewrite changed or wrote, such as a restyled note, a heading or a link.
	CodeChanged = "changed"
	// CodeLeft marks something that a rewrite was asked to change, and left. The message gives the cause.
	CodeLeft = "left"
	// CodeMoved marks the first line of a list or a link that a rewrite moved. Prose that moves has [CodeProse].
	CodeMoved = "moved"
	// CodeRemoved marks the first line of something that a rewrite removed, such as a
	// heading, a paragraph or a sub-bullet.
	CodeRemoved = "removed"
)

// String returns "file:line: message".
func (d Diagnostic) String() string { return changelog.Diagnostic(d).String() }
