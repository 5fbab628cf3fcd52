package combine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/list"
)

// A Passage is prose that someone who upgrades must read. Package dedupe documents its fields.
type Passage struct {
	File     string
	Line     int
	Releases []string
	Package  string
	Title    string
	Text     string
}

// An upgrade is what [Selection.Upgrade] adds to a range of version numbers.
type upgrade struct {
	*route
	files inputs
	sel   Selection
	prose []Passage
	// inProse holds the blocks of the passages.
	inProse map[position]bool
}

type position struct {
	in   *input
	line int
}

func planUpgrade(files inputs, sel Selection) *upgrade {
	u := &upgrade{route: routeOf(files, sel), files: files, sel: sel, inProse: map[position]bool{}}
	u.collectProse()
	return u
}

// leavesOut reports whether a note of the range is in a release that the upgrade does not pass, or in a passage.
func (u *upgrade) leavesOut(o origin) bool {
	return u.later[o.release()] || u.inProse[position{o.in, o.note.Line}]
}

// isChangedBehaviour reports whether a note stands under "CHANGES" beside "BUG FIXES", where that is its meaning.
func (o origin) isChangedBehaviour() bool {
	if o.note.Kind != "" || !strings.EqualFold(o.note.Section, "changes") {
		return false
	}
	return o.in.listsFixes[o.note.Release]
}

// releasesWithFixes returns the versions that have a section of fixes.
func releasesWithFixes(log *changelog.Changelog) map[string]bool {
	found := map[string]bool{}
	for _, s := range log.Sections {
		if s.Release != nil && s.Kind == dialect.Fixed {
			found[s.Release.Version] = true
		}
	}
	return found
}

// collectProse gathers the passages of the releases that the upgrade passes, each once.
func (u *upgrade) collectProse() {
	var all []Passage
	for _, in := range u.files {
		for _, p := range in.passagesOf(u.sel.takes) {
			at := in.releaseOf(p.heading)
			// Whatever its heading, a passage is there because its reader may have to act.
			if u.later[at] || !u.sel.takesKind(p.heading.Context().Kind, true) {
				continue
			}
			for _, i := range p.blocks {
				u.inProse[position{in, in.Blocks[i].Line}] = true
			}
			all = append(all, Passage{
				File: in.Name, Line: in.Blocks[p.blocks[0]].Line, Releases: []string{at.version}, Package: at.product,
				Title: in.titleOf(p.heading), Text: list.Blocks(in.Changelog, p.blocks),
			})
		}
	}
	slices.SortStableFunc(all, func(a, b Passage) int { return compareVersions(a.Releases[0], b.Releases[0]) })
	type wording struct{ pkg, title, text string }
	first := map[wording]int{}
	for _, p := range all {
		key := wording{p.Package, p.Title, p.Text}
		if at, ok := first[key]; ok {
			u.prose[at].Releases = append(u.prose[at].Releases, p.Releases...)
			continue
		}
		first[key], u.prose = len(u.prose), append(u.prose, p)
	}
	for i := range u.prose {
		u.prose[i].Releases = distinctReleases(u.prose[i].Releases)
	}
}

// backports returns the notes that From has. A fix that its line was given and lost again is not among them.
func (u *upgrade) backports() []origin {
	origins := u.files.notesIn(u.sel.isInFrom)
	notes := listed(origins)
	for i := range notes {
		notes[i].Family, notes[i].Frame = 1, 0
	}
	found := netting.Find(notes, group.Policy{Scope: group.Rollup})
	for _, lost := range slices.Concat(append(found.Cancelled, found.Held)...) {
		origins[lost] = origin{}
	}
	return slices.DeleteFunc(origins, func(o origin) bool { return o == origin{} })
}

// write returns the prose, and then the changes with their releases.
func (u *upgrade) write(changes []Change) []byte {
	notes := notesOf(changes)
	for i, change := range changes {
		if len(change.Releases) > 0 {
			notes[i].Text = markup.WithLabel(u.label(change.Releases), change.Text)
		}
	}
	prose := make([]list.Passage, len(u.prose))
	for i, p := range u.prose {
		release := strings.TrimSpace(p.Package + " " + cmp.Or(u.label(p.Releases), version.Unreleased))
		prose[i] = list.Passage{Release: release, Title: p.Title, Text: p.Text}
	}
	return list.Upgrade(prose, notes)
}
