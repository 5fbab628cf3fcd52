package combine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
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

	isWarning bool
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

// collectProse sets the Prose of the releases that the upgrade passes, each passage once. It returns the notes in it.
func (c *combiner) collectProse() map[*changelog.Note]bool {
	var all []Passage
	inProse := map[*changelog.Note]bool{}
	for _, in := range c.files {
		carried := map[int]bool{}
		var provisional []int // The lines of the passages that were written for a pre-release.
		for _, p := range in.passagesOf(c.sel.takes) {
			for _, i := range p.blocks {
				carried[i] = true
			}
			if !c.route.passes(in, p.heading) {
				continue
			}
			// Whatever its heading, a passage is there because its reader may have to act.
			if !c.sel.takesKind(p.heading.Context().Kind, true) {
				c.LeftOut.OtherKinds++
				continue
			}
			for _, i := range p.blocks {
				if n, ok := in.NoteAt(i); ok {
					inProse[&in.Notes[n]] = true
				}
			}
			at := in.releaseOf(p.heading)
			line := in.Blocks[p.blocks[0]].Line
			if parseVersion(at.version).IsPrerelease() && compareToBound(at.version, c.sel.To) != 0 {
				provisional = append(provisional, line)
			}
			all = append(all, Passage{
				File: in.Name, Line: line, Releases: []string{at.version}, Package: at.product,
				Title: in.titleOf(p.heading), Text: list.Blocks(in.Changelog, p.blocks), isWarning: p.isWarning,
			})
		}
		const message = "this prose was written for a pre-release, so check that it still holds"
		c.Diagnostics = append(c.Diagnostics, in.reportLines(provisional, message)...)
		c.reportLeftProse(in, carried)
	}
	c.Prose = distinctPassages(all)
	return inProse
}

// distinctPassages puts passages in version order, and joins those that several releases have word for word.
func distinctPassages(all []Passage) []Passage {
	var prose []Passage
	slices.SortStableFunc(all, func(a, b Passage) int { return compareVersions(a.Releases[0], b.Releases[0]) })
	type wording struct{ pkg, title, text string }
	first := map[wording]int{}
	for _, p := range all {
		key := wording{p.Package, p.Title, p.Text}
		if at, ok := first[key]; ok {
			prose[at].Releases = append(prose[at].Releases, p.Releases...)
			continue
		}
		first[key], prose = len(prose), append(prose, p)
	}
	for i := range prose {
		prose[i].Releases = distinctReleases(prose[i].Releases)
	}
	return prose
}

var revertedRelease = lazy.Pattern(`Revert\w* (?:(?:all|the|changes|from|in|of|release|version) )*v?(\d+(?:\.\d+)+)`)

// backports returns the notes that From has. A fix that its line was given and lost again is not
// among them, nor are the notes of a release that one of the selected notes reverts as a whole.
func (c *combiner) backports(selected []origin) []origin {
	reverted := map[string]bool{}
	for _, o := range selected {
		if strings.HasPrefix(o.note.Text[dialect.ReadPrefix(o.note.Text).End:], "Revert") {
			if found := revertedRelease().FindStringSubmatch(o.note.Text); found != nil {
				reverted[found[1]] = true
			}
		}
	}
	origins := c.files.notesIn(func(release string) bool {
		return c.sel.isInFrom(release) && !reverted[strings.TrimPrefix(release, "v")]
	})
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

func (c *combiner) proseToWrite() []list.Passage {
	prose := make([]list.Passage, len(c.Prose))
	for i, p := range c.Prose {
		release := strings.TrimSpace(p.Package + " " + cmp.Or(releaseLabel(p.Releases), version.Unreleased))
		prose[i] = list.Passage{Release: release, Title: p.Title, Text: p.Text, IsWarning: p.isWarning}
	}
	return prose
}
