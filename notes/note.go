package notes

import (
	"fmt"
	"strconv"
)

// A Changelog is what one file holds. Each list is in the order of the file.
type Changelog struct {
	Releases    []Release    `json:"releases"`
	Notes       []Note       `json:"notes"`
	Diagnostics []Diagnostic `json:"diagnostics"`
}

// A Release is a heading that names a version.
type Release struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line"`
	// Version has no leading "v" and no product name. Any heading for
	// unreleased work gives "Unreleased".
	Version string `json:"version"`
	// Date has the form "2006-01-02". It is empty where the file gives none, or an ambiguous one.
	Date string `json:"date,omitempty"`
}

// A Note is one list item, with its further lines, code and sub-bullets, or one
// row of a table of commits. A Note that holds only Text works wherever a Note is taken.
type Note struct {
	// File is the name given to [ParseFile].
	File string `json:"file,omitempty"`
	// Line and EndLine are the note's first and last lines, counted from 1.
	Line    int `json:"line"`
	EndLine int `json:"end_line"`
	// Start and End are byte offsets from 0, End excluded: from the start of the
	// first line to the end of the last, without its line break. For UTF-16
	// input they count in the same text as UTF-8.
	Start int `json:"start"`
	End   int `json:"end"`

	// Text is Markdown: the note as written, prefix included, without bullet,
	// trailer and indentation. Its lines end in LF and its links are inline.
	Text string `json:"text"`

	// Release is the version that the note stands under, or "" above every release.
	Release string `json:"release"`
	// Section is the title of the closest heading below the release's.
	Section string `json:"section,omitempty"`
	// Component is the title of a heading above the note that names no kind,
	// such as "etcd server". Nested ones are joined by " / ".
	Component string `json:"component,omitempty"`
	// Kind comes from a heading, a prefix or an emoji, never from the note's verb.
	Kind Kind `json:"kind,omitempty"`
	// Scope comes from a prefix such as "store:" or "fix(store):".
	Scope string `json:"scope,omitempty"`

	// Refs are the note's own references. One cited in mid-sentence is only a mention.
	Refs []Ref `json:"refs,omitempty"`
	// Authors are user names, without "@".
	Authors []string `json:"authors,omitempty"`
	// SIGs are Kubernetes' special interest groups, such as "API Machinery".
	SIGs []string `json:"sigs,omitempty"`

	// Truncated is set where the text or the trailer is cut off. If it is the
	// text, Text ends in the ellipsis.
	Truncated bool `json:"truncated"`
	// ActionRequired is set where the note or its heading says that users must act.
	ActionRequired bool `json:"action_required,omitempty"`
	// Keep excludes the note from every merge. The comment <!-- notefold:keep --> sets it.
	Keep bool `json:"keep,omitempty"`
}

// A Ref is a pull request, an issue or a commit. Either Number or Commit is set.
type Ref struct {
	Number int    `json:"number,omitempty"`
	Commit string `json:"commit,omitempty"`
	// Repo, such as "org/name", and URL are set where the note gives them.
	Repo string `json:"repo,omitempty"`
	URL  string `json:"url,omitempty"`
}

// String returns "#12", "org/name#12" or the commit.
func (r Ref) String() string {
	if r.Commit != "" {
		return r.Commit
	}
	return r.Repo + "#" + strconv.Itoa(r.Number)
}

// Kind is the sort of change that a note tells of. The zero value means that nothing says.
type Kind string

// The kinds, from the most urgent to the least. Later versions may add more.
const (
	Breaking     Kind = "breaking"
	Security     Kind = "security"
	Removed      Kind = "removed"
	Deprecated   Kind = "deprecated"
	Added        Kind = "added"
	Fixed        Kind = "fixed"
	Changed      Kind = "changed"
	Reverted     Kind = "reverted"
	Performance  Kind = "performance"
	Docs         Kind = "docs"
	Dependencies Kind = "dependencies"
	Other        Kind = "other"
	KnownIssue   Kind = "known-issue"
)

// A Diagnostic reports odd content, or something that a rewrite removed.
type Diagnostic struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line"`
	// Code is for programs: "conflict", "encoding", "no-notes", "no-version",
	// "prose", "removed", "stray-bullet", "unclosed" or "unsupported". Later versions may add more.
	Code string `json:"code"`
	// Message is for people, and its wording may change.
	Message string `json:"message"`
}

// String returns "file:line: message".
func (d Diagnostic) String() string {
	if d.File == "" {
		return fmt.Sprintf("%d: %s", d.Line, d.Message)
	}
	return fmt.Sprintf("%s:%d: %s", d.File, d.Line, d.Message)
}
