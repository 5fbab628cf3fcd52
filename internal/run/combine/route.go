package combine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/version"
)

// A release is a release of one product in one of the inputs.
type release struct {
	file          string
	line          int
	product       string
	version, date string
	// turn counts from 1 at the old end of its file, whose order tells of time where dates do not.
	turn int
}

// standsBefore reports whether its file has the release on the older side of another.
func (rel release) standsBefore(other release) bool {
	return rel.file == other.file && rel.turn > 0 && rel.turn < other.turn
}

// A route says how the releases in a range stand to its end. Version numbers
// alone do not: 1.1.5 may have come out after 1.2.0, which then lacks its changes.
type route struct {
	// later holds the releases that the end lacks: those of older lines that came out after it.
	later map[productVersion]bool
	// forerunners holds the headings of the releases that came before the numbering started again.
	forerunners map[heading]bool
	// undated holds those that may have, where a missing date leaves it open.
	undated map[productVersion]bool
	// lines numbers the older lines that have such releases.
	lines map[version.Version]int
	// diagnostics tell of the later releases, and of those for which a missing date leaves it open.
	diagnostics []changelog.Diagnostic
}

type productVersion struct{ product, version string }

type heading struct {
	file string
	line int
}

// passes reports whether the upgrade brings what a section tells of. The section is nil in krel's JSON.
func (r *route) passes(in *input, s *changelog.Section) bool {
	isForerunner := s != nil && s.Release != nil && r.forerunners[heading{in.Name, s.Release.Heading.Line}]
	return !isForerunner && !r.later[in.releaseOf(s)]
}

// routeOf sorts out the releases that a selection takes. Each product goes by its own dates.
func routeOf(files inputs, sel Selection) *route {
	r := &route{
		later: map[productVersion]bool{}, undated: map[productVersion]bool{},
		forerunners: map[heading]bool{}, lines: map[version.Version]int{},
	}
	byProduct := map[string][]release{}
	hasEnd := false
	for _, in := range files {
		start := in.startOfNumbering(sel)
		for _, rel := range in.releases() {
			switch {
			case !sel.takes(rel.version):
			case rel.isForerunnerOf(start):
				r.forerunners[heading{rel.file, rel.line}] = true
				name := strings.TrimSpace(rel.product + " " + rel.version)
				message := fmt.Sprintf("left out %s, which came before %s", name, sel.From)
				r.report(rel, changelog.CodeLeft, message)
			default:
				byProduct[rel.product] = append(byProduct[rel.product], rel)
				hasEnd = hasEnd || compareToBound(rel.version, sel.To) == 0
			}
		}
	}
	for _, product := range slices.Sorted(maps.Keys(byProduct)) {
		r.follow(byProduct[product], sel.To)
	}
	if sel.To != "" && !hasEnd && !sel.isPast(sel.To) && len(files) > 0 {
		message := fmt.Sprintf("no file has the release %s, so the list may be incomplete", sel.To)
		r.diagnostics = append(r.diagnostics, files[0].diagnostic(1, changelog.CodeNoVersion, message))
	}
	return r
}

// startOfNumbering returns the lowest dated release that names no product, if an upgrade starts from such a release.
func (in *input) startOfNumbering(sel Selection) (first release) {
	releases, hasStart := in.releases(), false
	for n, r := range in.Releases {
		if r.Product != "" || r.Date == "" || !sel.isPast(r.Version) {
			continue
		}
		if first.date == "" || compareVersions(r.Version, first.version) < 0 {
			first = releases[n]
		}
		hasStart = hasStart || compareToBound(r.Version, sel.From) == 0
	}
	if !sel.Upgrade || !hasStart {
		return release{}
	}
	return first
}

// isForerunnerOf reports whether a release came before the start of a numbering, although its number is higher. A file
// may keep the history of the project that it grew from. Under one name the date may be a slip, or the lowest
// release a late backport, so the order must agree, and a numbering must be able to start there.
func (rel release) isForerunnerOf(start release) bool {
	v := parseVersion(start.version).Final()
	mayStartAgain := v == v.Line() && (v.Major() == 0 || v.Minor() == 0) && rel.standsBefore(start)
	return rel.date != "" && rel.date < start.date && (rel.product != start.product || mayStartAgain)
}

// follow records the releases of one product. If to is empty, the range ends at the last of them.
func (r *route) follow(releases []release, to string) {
	end := endOf(releases, to)
	later, undated := afterEnd(releases, end)
	for _, rel := range later {
		r.later[productVersion{rel.product, rel.version}] = true
		message := fmt.Sprintf("left out %s, which came after %s (%s)", rel.version, end.version, end.date)
		r.report(rel, changelog.CodeRemoved, message)
	}
	for _, rel := range undated {
		r.undated[productVersion{rel.product, rel.version}] = true
	}
	// The file's order is enough to spare a message, but not to let a revert cancel a note.
	undated = slices.DeleteFunc(undated, func(rel release) bool { return rel.standsBefore(end) })
	if len(undated) == 0 {
		return
	}
	var versions []string
	for _, rel := range undated {
		versions = append(versions, rel.version)
	}
	const message = "the list has %s, which may have come after %s: their dates could not be compared"
	r.report(undated[0], changelog.CodeLeft, fmt.Sprintf(message, nameReleases(slices.Compact(versions)), end.version))
}

func (r *route) report(about release, code, message string) {
	d := changelog.Diagnostic{File: about.file, Line: about.line, Code: code, Message: message}
	r.diagnostics = append(r.diagnostics, d)
}

// endOf returns the release that a range ends in. Of two headings for it, one with a date is better.
// It has only a version if no heading names it.
func endOf(releases []release, to string) release {
	last := slices.MaxFunc(releases, func(a, b release) int {
		if order := compareVersions(a.version, b.version); order != 0 {
			return order
		}
		return len(a.date) - len(b.date)
	})
	if to != "" && compareToBound(last.version, to) != 0 {
		return release{version: to}
	}
	return last
}

// afterEnd returns the releases of older lines that came out after the end, and those that may have, each
// in version order. One without a date is later if it follows one that is.
func afterEnd(releases []release, end release) (later, undated []release) {
	last := parseVersion(end.version)
	if !last.Released() {
		return nil, nil
	}
	sorted := slices.SortedStableFunc(slices.Values(releases), func(a, b release) int {
		return compareVersions(a.version, b.version)
	})
	ended := map[version.Version]bool{} // The lines of which a release is known to be later.
	for _, rel := range sorted {
		v := parseVersion(rel.version)
		isDated := rel.date != "" && end.date != ""
		switch {
		case v.Line() == last.Line(), !mayFollow(v, last):
		case isDated && rel.date > end.date, !isDated && ended[v.Line()]:
			later, ended[v.Line()] = append(later, rel), true
		case !isDated:
			undated = append(undated, rel)
		}
	}
	return later, undated
}

// mayFollow reports whether a release of an older line can have come out after the end: 1.1.5 after
// 1.2.0, or 1.9.0 after 2.0.0. If 1.1.0 seems to have come after 1.2.0, a date is wrong.
func mayFollow(v, end version.Version) bool {
	isPatch := version.CompareToBound(v.Final(), v.Line()) > 0
	return isPatch || v.Major() != end.Major() && v.Minor() > 0
}

// familyOf returns a number that is equal for the notes that may cancel or fold. A release that came out after
// the end never reached it, so it stays within its own line. So does a revert in a release that may have.
func (r *route) familyOf(o origin) int {
	const reachesEnd = 1
	at := o.release()
	isRevert := func() bool {
		return o.note.Kind == dialect.Reverted || dialect.KindOfText(o.note.Text) == dialect.Reverted
	}
	if !r.later[at] && (!r.undated[at] || !isRevert()) {
		return reachesEnd
	}
	line := parseVersion(at.version).Line()
	if r.lines[line] == 0 {
		r.lines[line] = reachesEnd + 1 + len(r.lines)
	}
	return r.lines[line]
}

// releaseLabel names sorted releases for a reader. A pre-release is named unless its final release
// says the same, because a later pre-release may have replaced or undone what it brought.
func releaseLabel(releases []string) string {
	named := map[version.Version]bool{}
	for _, name := range releases {
		named[parseVersion(name)] = true
	}
	return nameReleases(slices.DeleteFunc(slices.Clone(releases), func(name string) bool {
		v := parseVersion(name)
		return v.IsPrerelease() && named[v.Final()]
	}))
}

// nameReleases names a few sorted releases, or the ends of a long row.
func nameReleases(releases []string) string {
	const mostNamed = 4
	if len(releases) > mostNamed {
		return fmt.Sprintf("%d releases from %s to %s", len(releases), releases[0], releases[len(releases)-1])
	}
	return strings.Join(releases, ", ")
}
