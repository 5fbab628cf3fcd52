package dedupe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/run/upgrade"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/notes"
)

// A Selection says which notes to combine. The zero value takes them all.
type Selection struct {
	// From is the last version to leave out, and To the last to take. "1.4" is
	// 1.4.0, not all of 1.4.x, and a version without a "+build" covers all its
	// builds. Notes without a version come after every release.
	From, To string
	// Without holds what has already shipped. A note that is the same as one
	// of these is left out, but not a recurring chore under a new pull request.
	Without []notes.File
	// Upgrade lists what To has and From lacks, instead of a range of version numbers.
	// It leaves out what From's own line got as a backport, and the releases of older
	// lines that are dated after To. Each line names its releases, changed behaviour
	// comes before features and fixes, and [Combination.Prose] opens the list.
	// Either bound may be empty, as in a range.
	Upgrade bool
	// Kinds, if there are any, are the only kinds to list. A note without a kind
	// counts as [notes.Other], and one that needs action also as [notes.Breaking].
	Kinds []notes.Kind
}

func (sel Selection) check() error {
	for _, v := range []string{sel.From, sel.To} {
		if _, ok := version.Parse(v); !ok && v != "" && !strings.EqualFold(v, version.Unreleased) {
			return fmt.Errorf("%q is not a version such as 1.4.2 or v1.5.0-rc.1", v)
		}
	}
	if sel.From != "" && compareToBound(sel.From, sel.To) > 0 {
		return fmt.Errorf("the range is backwards: %s comes after %s", sel.From, sel.To)
	}
	var known []string
	for _, k := range dialect.Kinds {
		known = append(known, string(k.Kind))
	}
	for _, kind := range sel.Kinds {
		if !slices.Contains(known, string(kind)) {
			return fmt.Errorf("%q is not a kind: the kinds are %s", kind, strings.Join(known, ", "))
		}
	}
	return nil
}

// isPast reports whether a release comes before the range.
func (sel Selection) isPast(release string) bool {
	return sel.From != "" && compareToBound(release, sel.From) <= 0
}

func (sel Selection) takes(release string) bool {
	return !sel.isPast(release) && (sel.To == "" || compareToBound(release, sel.To) <= 0)
}

func (sel Selection) takesKind(kind notes.Kind, actionRequired bool) bool {
	if actionRequired && slices.Contains(sel.Kinds, notes.Breaking) {
		return true
	}
	return len(sel.Kinds) == 0 || slices.Contains(sel.Kinds, cmp.Or(kind, notes.Other))
}

func (sel Selection) lists(note notes.Note) bool {
	return sel.takesKind(note.Kind, note.ActionRequired)
}

// warnings tells of what a reader of the list would miss: a file that the range
// cannot place, and urgent news that was written as prose.
func (sel Selection) warnings(docs documents) []notes.Diagnostic {
	var found []notes.Diagnostic
	for _, doc := range docs {
		if cmp.Or(sel.From, sel.To) != "" && len(doc.Releases) == 0 && doc.namedRelease() == "" {
			const message = "no release heading, and no version in the file's name: its notes count as unreleased"
			found = append(found, doc.diagnostic(1, notes.CodeNoVersion, message))
		}
		if sel.Upgrade {
			continue // The prose is in the list.
		}
		for _, p := range upgrade.Prose(doc.outline) {
			isUrgent := p.Kind.Urgency() >= dialect.Deprecated.Urgency()
			isSelected := sel.takes(cmp.Or(p.Release, doc.namedRelease())) && sel.takesKind(notes.Kind(p.Kind), p.Urgent)
			line := p.FirstParagraph()
			if isUrgent && isSelected && line > 0 {
				message := fmt.Sprintf("prose under %q is not a note, so only an upgrade list has it", p.Section)
				found = append(found, doc.diagnostic(line, notes.CodeProse, message))
			}
		}
	}
	return found
}

func parseVersion(release string) version.Version {
	v, _ := version.Parse(release)
	return v
}

func compareVersions(a, b string) int { return version.Compare(parseVersion(a), parseVersion(b)) }

func compareToBound(release, bound string) int {
	return version.CompareToBound(parseVersion(release), parseVersion(bound))
}
