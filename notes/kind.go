package notes

import (
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/dialect"
)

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
func KindOf(label string) Kind {
	label = strings.ToLower(strings.TrimSpace(label))
	if kind := kindOfCommitType(label); kind != "" {
		return kind
	}
	if cut := strings.IndexAny(label, "/:"); cut > 0 {
		family, name := label[:cut], label[cut+1:]
		switch {
		case slices.Contains(kindFamilies, strings.Join(wordsOf(family), " ")):
			label = name
		case len(wordsOf(name)) > 0 && kindOfTitle(family) == "": // "Features/Improvements" is a title, not a family.
			return ""
		}
	}
	return kindOfTitle(label)
}

// kindFamilies are what stands before the "/" or ":" of the labels that sort changes by kind.
var kindFamilies = []string{
	"c", "category", "change", "changelog", "kind", "pr", "release note", "release notes", "t", "tag", "type",
}

// stateWords make a label tell of the state of the work instead of its kind.
var stateWords = []string{
	"awaiting", "missing", "need", "needed", "needs", "no", "not", "pending", "skip", "won", "wont",
}

// kindOfCommitType reads a label as the prefix of a commit's subject.
func kindOfCommitType(label string) Kind {
	label = strings.TrimSuffix(label, ":")
	if strings.ContainsAny(label, " :") {
		return ""
	}
	return Kind(dialect.ReadPrefix(label + ": ").Kind)
}

// kindOfTitle reads a label as the title of a heading.
func kindOfTitle(label string) Kind {
	words := wordsOf(label)
	section := dialect.ReadSection(strings.TrimSpace(label))
	switch {
	case slices.Equal(words, []string{"urgent"}): // On its own it is a priority.
		return ""
	case section.Urgent: // "Urgent Upgrade Notes (No, really)" holds a "no".
		return Breaking
	case slices.ContainsFunc(words, func(word string) bool { return slices.Contains(stateWords, word) }):
		return ""
	case section.Kind == "" && section.Role == dialect.Changes && isNewThing(words):
		return Added
	}
	return Kind(section.Kind)
}

// isNewThing reports whether a label is like "new-resource", and not like "new contributor".
func isNewThing(words []string) bool {
	return len(words) > 1 && words[0] == "new" && !strings.HasPrefix(words[1], "contributor")
}

func wordsOf(label string) []string {
	return strings.FieldsFunc(label, func(r rune) bool { return !unicode.IsLetter(r) })
}
