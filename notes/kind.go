package notes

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
