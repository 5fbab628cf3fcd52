package notes

import "github.com/notefold/notefold/internal/read/dialect"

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

// KindOf returns the kind that a label names, in any case, or "" if it names none. A label is
//
//   - a heading's title, such as "Bug Fixes" or "Breaking changes",
//   - a conventional commit's type, such as "feat", "fix(gate)" or "refactor!",
//   - an issue tracker's label, such as "enhancement", "kind/bug" or "type: feature", or
//   - an emoji, such as "🐛" or ":sparkles:".
//
// A label of another family, such as "sig/security", names no kind, and neither
// does one that denies or asks, such as "not a bug" or "needs-docs". Later
// versions may know more labels. An "enhancement" is [Changed], as under that heading. A whole
// subject is no label: put it in a Note's Text, where its prefix is read.
func KindOf(label string) Kind { return Kind(dialect.KindOfName(label)) }

// Title returns the heading that [Format] writes for the kind, such as "Breaking Changes". A Kind such
// as "Bug Fixes" is read as a heading would be, and one that is empty or unknown gives "Other".
func (k Kind) Title() string { return dialect.Kind(k).Known().Title() }
