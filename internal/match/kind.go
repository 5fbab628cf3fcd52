package match

import (
	"slices"

	"github.com/notefold/notefold/internal/dialect"
)

// kindConflict returns the kinds of two notes that have the same words but did
// different things. A shared reference excuses a different heading, unless one
// says that something was removed.
func kindConflict(a, b *Form, shared bool) []string {
	differ := func(x, y dialect.Kind) bool { return x != y && x != "" && y != "" }
	headingsDiffer := func(x, y dialect.Kind) bool {
		removes := (x == dialect.Removed || y == dialect.Removed) && x != dialect.Fixed && y != dialect.Fixed
		return differ(x, y) && (!shared || removes)
	}
	switch {
	case differ(a.written(), b.written()):
		return kindNames(a.written(), b.written())
	case !shared && differ(a.prefix, b.prefix):
		return kindNames(a.prefix, b.prefix)
	case (a.label == dialect.KnownIssue) != (b.label == dialect.KnownIssue),
		headingsDiffer(a.label, b.label) && (!shared || a.verb == "" || b.verb == ""),
		!shared && (a.retiresSilently() && b.action() == "" || b.retiresSilently() && a.action() == ""):
		return kindNames(a.label, b.label)
	case headingsDiffer(a.action(), b.action()):
		return kindNames(a.action(), b.action())
	}
	return nil
}

// written returns the action that the note's own verb or prefix names.
func (f *Form) written() dialect.Kind {
	if f.verb == "" && f.prefix.IsAction() {
		return f.prefix
	}
	return f.verb
}

// action returns what was done, by the verb or else the label.
func (f *Form) action() dialect.Kind {
	if f.verb == "" && f.label.IsAction() {
		return f.label
	}
	return f.verb
}

// retiresSilently reports whether only the label says that the subject is removed or deprecated.
func (f *Form) retiresSilently() bool {
	return (f.label == dialect.Removed || f.label == dialect.Deprecated) &&
		!slices.ContainsFunc(f.tokens, func(t token) bool { return t.class == action })
}

func kindNames(kinds ...dialect.Kind) []string {
	var names []string
	for _, k := range kinds {
		if k != "" {
			names = append(names, string(k))
		}
	}
	return names
}
