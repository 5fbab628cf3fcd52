package combine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/version"
)

// A Selection says which notes to combine. Package dedupe documents its fields.
type Selection struct {
	From, To   string
	Without    []changelog.File
	Upgrade    bool
	Kinds      []dialect.Kind
	NoInternal bool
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

// isInFrom reports whether From surely has what a release brought. Only those of its own
// line count, since a patch of an older line may have come later, and from a later line.
func (sel Selection) isInFrom(release string) bool {
	v, bound := parseVersion(release), parseVersion(sel.From)
	return v.Released() && v.Line() == bound.Line() && version.CompareToBound(v, bound) <= 0
}

func (sel Selection) takesKind(kind dialect.Kind, actionRequired bool) bool {
	if actionRequired && slices.Contains(sel.Kinds, dialect.Breaking) {
		return true
	}
	return len(sel.Kinds) == 0 || slices.Contains(sel.Kinds, cmp.Or(kind, dialect.Other))
}

// warnings tells of what a reader of the list would miss: a file that the range
// cannot place, and urgent news or a whole release that was written as prose.
func (sel Selection) warnings(files inputs) []changelog.Diagnostic {
	var found []changelog.Diagnostic
	for _, in := range files {
		if cmp.Or(sel.From, sel.To) != "" && len(in.Releases) == 0 && in.NamedRelease() == "" {
			const message = "no release heading, and no version in the file's name: its notes count as unreleased"
			found = append(found, in.diagnostic(1, changelog.CodeNoVersion, message))
		}
		found = append(found, in.reportListings()...)
		if sel.Upgrade {
			continue // The prose is in the list.
		}
		for _, p := range in.passagesOf(sel.takes) {
			under, line := p.heading.Context(), in.firstParagraph(p)
			isUrgent := under.Kind.Urgency() >= dialect.Deprecated.Urgency()
			switch hidden := slices.IndexFunc(p.blocks, in.hidesBullets); {
			case hidden >= 0:
				const message = "these bullets are indented too far to be notes, so only an upgrade list has them"
				found = append(found, in.diagnostic(in.Blocks[p.blocks[hidden]].Line, changelog.CodeProse, message))
			case line == 0 || !sel.takesKind(under.Kind, under.Urgent):
			case isUrgent:
				message := fmt.Sprintf("prose under %q is not a note, so only an upgrade list has it", under.Section)
				found = append(found, in.diagnostic(line, changelog.CodeProse, message))
			case in.isToldInProse(p.heading):
				message := under.Release + " has prose and no notes, so only an upgrade list tells of it"
				found = append(found, in.diagnostic(line, changelog.CodeProse, message))
			}
		}
	}
	return found
}

func parseVersion(release string) version.Version {
	v, _ := version.Parse(release)
	return v
}

func compareVersions(a, b string) int {
	if a == b {
		return 0
	}
	return version.Compare(parseVersion(a), parseVersion(b))
}

func compareToBound(release, bound string) int {
	return version.CompareToBound(parseVersion(release), parseVersion(bound))
}

// distinctReleases sorts releases, and removes the repeats and the empty name. The result is never nil.
func distinctReleases(releases []string) []string {
	releases = slices.DeleteFunc(append([]string{}, releases...), func(release string) bool { return release == "" })
	slices.SortStableFunc(releases, compareVersions)
	return slices.Compact(releases)
}
