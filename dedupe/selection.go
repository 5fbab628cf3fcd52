package dedupe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/source"
	"github.com/notefold/notefold/internal/version"
	"github.com/notefold/notefold/notes"
)

// A Selection says which notes to combine. The zero value takes them all.
type Selection struct {
	// From is the last version to leave out, and To the last to take. "1.4" is
	// 1.4.0, not all of 1.4.x. Notes without a version come after every release.
	From, To string
	// Without holds what has already shipped. A note that is the same as one
	// of these is left out, but not a recurring chore under a new pull request.
	Without []notes.File
	// Upgrade lists what To has and From lacks, instead of a range of version numbers.
	Upgrade bool
	// Kinds, if there are any, are the only kinds to list.
	Kinds []notes.Kind
}

func (sel Selection) takes(release string) bool {
	return (sel.From == "" || compareVersions(release, sel.From) > 0) && (sel.To == "" || compareVersions(release, sel.To) <= 0)
}

// inRange returns the selected notes in version order.
func (sel Selection) inRange(list []notes.Note) ([]notes.Note, error) {
	for _, v := range []string{sel.From, sel.To} {
		if _, ok := version.Parse(v); !ok && v != "" && !strings.EqualFold(v, version.Unreleased) {
			return nil, fmt.Errorf("%q is not a version such as 1.4.2 or v1.5.0-rc.1", v)
		}
	}
	if sel.From != "" && compareVersions(sel.From, sel.To) > 0 {
		return nil, fmt.Errorf("the range is backwards: %s comes after %s", sel.From, sel.To)
	}
	list = slices.DeleteFunc(slices.Clone(list), func(n notes.Note) bool { return !sel.takes(n.Release) })
	slices.SortStableFunc(list, func(a, b notes.Note) int { return compareVersions(a.Release, b.Release) })
	return list, nil
}

// warnings tells of what a reader of the list would miss: a file that the range
// cannot place, and urgent news that was written as prose.
func (sel Selection) warnings(docs documents) []notes.Diagnostic {
	var found []notes.Diagnostic
	for _, doc := range docs {
		warn := func(line int, code, message string) {
			found = append(found, notes.Diagnostic{File: doc.Name, Line: line, Code: code, Message: message})
		}
		named := version.FromFileName(doc.Name)
		if cmp.Or(sel.From, sel.To) != "" && len(doc.Releases) == 0 && named == "" {
			warn(1, "no-version", "no release heading, and no version in the file's name: its notes count as unreleased")
		}
		o := outline.Read(source.Decode(doc.Data))
		for _, s := range o.Sections {
			context := s.Context()
			if context.Kind.Urgency() < dialect.Deprecated.Urgency() || !sel.takes(cmp.Or(context.Release, named)) {
				continue
			}
			isProse := func(b block.Block) bool {
				return b.Kind == block.Paragraph && !dialect.SaysNothing(o.Title(b))
			}
			if i := slices.IndexFunc(s.Blocks[1:], isProse); i >= 0 {
				warn(s.Blocks[i+1].Line, "prose", fmt.Sprintf("prose under %q is not a note, so it is not in the list", context.Section))
			}
		}
	}
	return found
}

func compareVersions(a, b string) int {
	x, _ := version.Parse(a)
	y, _ := version.Parse(b)
	return version.Compare(x, y)
}
