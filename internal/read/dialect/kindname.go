package dialect

import (
	"slices"
	"strings"
	"unicode"
)

// KindOfName returns the kind that a title, a commit's type, a tracker's label or an emoji names.
// notes.KindOf documents it.
func KindOfName(label string) Kind {
	label = strings.ToLower(strings.TrimSpace(label))
	if kind := kindOfCommitType(label); kind != "" {
		return kind
	}
	if cut := strings.IndexAny(label, "/:"); cut > 0 {
		family, name := label[:cut], label[cut+1:]
		switch {
		case slices.Contains(kindFamilies, strings.Join(letterRuns(family), " ")):
			label = name
		case len(letterRuns(name)) > 0 && kindOfTitleOrLabel(family) == "": // "Features/Improvements" is a title, not a family.
			return ""
		}
	}
	return kindOfTitleOrLabel(label)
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
	if labels := Labels("", label+": "); len(labels) == 0 || labels[0].Kind == "" { // "gate!" is a scope.
		return ""
	}
	return ReadPrefix(label + ": ").Kind
}

// kindOfTitleOrLabel reads a label as the title of a heading.
func kindOfTitleOrLabel(label string) Kind {
	words := letterRuns(label)
	section := ReadSection(strings.TrimSpace(label))
	switch {
	case slices.Equal(words, []string{"urgent"}): // On its own it is a priority.
		return ""
	case section.Urgent: // "Urgent Upgrade Notes (No, really)" holds a "no".
		return Breaking
	case slices.ContainsFunc(words, func(word string) bool { return slices.Contains(stateWords, word) }):
		return ""
	case section.Kind == "" && section.Role == Changes && isNewThing(words):
		return Added
	}
	return section.Kind
}

// isNewThing reports whether a label is like "new-resource", and not like "new contributor".
func isNewThing(words []string) bool {
	return len(words) > 1 && words[0] == "new" && !strings.HasPrefix(words[1], "contributor")
}

func letterRuns(label string) []string {
	return strings.FieldsFunc(label, func(r rune) bool { return !unicode.IsLetter(r) })
}
