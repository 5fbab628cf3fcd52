package notestest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/notes"
)

// This file writes the report of Diff. One mistake should give one finding, so
// the releases are paired first, and a note counts as under the right release if
// its heading is paired with the right one. The notes are then paired across the
// whole file, which tells a note under the wrong heading from a missing one.

// An order says whether the order of releases and notes counts.
type order bool

const (
	inOrder    order = true
	inAnyOrder order = false
)

// A report collects the differences of two changelogs.
type report struct {
	order    order
	findings []finding
}

type finding struct {
	line int
	text string
}

func diff(wantSrc, gotSrc []byte, order order) string {
	want, err := read(wantSrc)
	if err != nil {
		return fmt.Sprintf("want cannot be read: %v\n", err)
	}
	got, err := read(gotSrc)
	if err != nil {
		return fmt.Sprintf("got cannot be read: %v\n", err)
	}
	own := cmp.Or(mostLinked(want, wantSrc), mostLinked(got, gotSrc))

	r := report{order: order}
	releases := r.compareReleases(want.Releases, got.Releases)
	useWantedVersions(want, got, releases)
	r.compareNotes(gists(want, own), gists(got, own))

	slices.SortStableFunc(r.findings, func(a, b finding) int { return cmp.Compare(a.line, b.line) })
	var out strings.Builder
	for _, f := range r.findings {
		out.WriteString(f.text + "\n")
	}
	return out.String()
}

// mostLinked returns the repository that a changelog's references link to most.
// One that is written out as "org/name#7" is another project's, and does not count.
func mostLinked(log *notes.Changelog, src []byte) repository {
	text := source.Decode(src)
	var most repository
	links := map[repository]int{}
	for _, note := range log.Notes {
		for _, ref := range note.Refs {
			repo := repositoryOf(ref)
			if !repo.isLinked() || repo.name == "" || isWrittenOut(ref.Repo, text[note.Start:note.End]) {
				continue
			}
			links[repo]++
			if links[repo] > links[most] {
				most = repo
			}
		}
	}
	return most
}

// isWrittenOut reports whether a note names a repository before an issue, a merge request or a commit.
func isWrittenOut(repo, note string) bool {
	return strings.Contains(note, repo+"#") || strings.Contains(note, repo+"!") || strings.Contains(note, repo+"@")
}

func gists(log *notes.Changelog, own repository) []gist {
	list := make([]gist, len(log.Notes))
	for i, note := range log.Notes {
		list[i] = gistOf(note, own.is)
	}
	return list
}

// add records a finding at a line of got.
func (r *report) add(release string, line int, text string) {
	where := joinFilled(", ", release, "line "+strconv.Itoa(line))
	r.findings = append(r.findings, finding{line, where + ": " + text})
}

// addMissing records a finding at a line of want.
func (r *report) addMissing(release string, line int, text string) {
	where := joinFilled(", ", release, "line "+strconv.Itoa(line)+" of want")
	r.findings = append(r.findings, finding{line, where + ": " + text})
}

// A heading is a release and its position among the releases of its file.
type heading struct {
	notes.Release
	position string
}

func headings(releases []notes.Release) []heading {
	list := make([]heading, len(releases))
	for i, release := range releases {
		list[i] = heading{release, strconv.Itoa(i)}
	}
	return list
}

func (h heading) title() string { return joinFilled(" of ", h.Version, h.Date) }

func (r *report) compareReleases(wantReleases, gotReleases []notes.Release) pairing {
	want, got := headings(wantReleases), headings(gotReleases)
	p := pair(want, got,
		func(h heading) string { return h.title() + "\n" + h.position },
		heading.title,
		func(h heading) string { return h.Version },
		func(h heading) string { return h.position },
	)
	for w, h := range want {
		if p.gotOf[w] == unpaired {
			r.addMissing(h.Version, h.Line, "the release is missing")
		}
	}
	var paired []int
	for g, h := range got {
		if p.wantOf[g] == unpaired {
			r.add(h.Version, h.Line, "the release is not wanted")
			continue
		}
		paired = append(paired, g)
		wanted := want[p.wantOf[g]]
		if h.title() != wanted.title() {
			r.add(wanted.Version, h.Line, fmt.Sprintf("got release %s, want %s", h.title(), wanted.title()))
		}
	}
	if r.order == inOrder {
		for _, g := range p.outOfOrder(paired) {
			r.add(got[g].Version, got[g].Line, "the release is out of order")
		}
	}
	return p
}

// useWantedVersions gives each note of got the version that its heading should
// have had, so that a wrong version is not reported again for every note below it.
func useWantedVersions(want, got *notes.Changelog, releases pairing) {
	above := -1 // The last release above the note.
	for i := range got.Notes {
		note := &got.Notes[i]
		for above+1 < len(got.Releases) && got.Releases[above+1].Line <= note.Line {
			above++
		}
		if above < 0 || releases.wantOf[above] == unpaired {
			continue
		}
		if note.Release == got.Releases[above].Version {
			note.Release = want.Releases[releases.wantOf[above]].Version
		}
	}
}

// place returns the release and section of a note, as the report words them.
func (g gist) place() string {
	return cmp.Or(joinFilled(", ", g.release, g.section), "no heading")
}

func (r *report) compareNotes(want, got []gist) {
	p := pair(want, got,
		func(g gist) string { return g.place() + "\n" + g.says() },
		func(g gist) string { return g.release + "\n" + g.says() },
		func(g gist) string { return g.release + "\n" + g.text },
		gist.says,
		func(g gist) string { // A note in other words is known by what it cites.
			if g.cited == "" {
				return ""
			}
			return g.release + "\n" + g.cited
		},
	)
	for w, note := range want {
		if p.gotOf[w] == unpaired {
			r.addMissing(note.release, note.line, "the note is missing\n- "+note.says())
		}
	}
	for g, note := range got {
		if p.wantOf[g] == unpaired {
			r.add(note.release, note.line, "the note is not wanted\n+ "+note.says())
			continue
		}
		wanted := want[p.wantOf[g]].says()
		if note.says() != wanted {
			r.add(note.release, note.line, differingWords(wanted, note.says())+"\n- "+wanted+"\n+ "+note.says())
		}
	}
	r.comparePlaces(want, got, p)
	if r.order == inOrder {
		r.compareOrder(want, got, p)
	}
}

// differingWords names what is left of two texts without the words that they open and close with.
func differingWords(wantText, gotText string) string {
	want, got := strings.Fields(wantText), strings.Fields(gotText)
	for min(len(want), len(got)) > 0 && bare(want[0]) == bare(got[0]) {
		want, got = want[1:], got[1:]
	}
	for min(len(want), len(got)) > 0 && bare(want[len(want)-1]) == bare(got[len(got)-1]) {
		want, got = want[:len(want)-1], got[:len(got)-1]
	}
	if len(want) == 0 && len(got) == 0 {
		return "the punctuation differs"
	}
	return fmt.Sprintf("got %q, want %q", bare(strings.Join(got, " ")), bare(strings.Join(want, " ")))
}

// bare takes a trailer's punctuation off both ends of a text.
func bare(text string) string { return strings.Trim(text, "(),") }

// comparePlaces reports the notes under a wrong heading. A run that went the same way is one finding.
func (r *report) comparePlaces(want, got []gist, p pairing) {
	mistake := func(g int) string {
		if p.wantOf[g] == unpaired || want[p.wantOf[g]].place() == got[g].place() {
			return ""
		}
		return fmt.Sprintf("under %q, want %q", got[g].place(), want[p.wantOf[g]].place())
	}
	for first, end := 0, 0; first < len(got); first = end {
		for end < len(got) && mistake(end) == mistake(first) {
			end++
		}
		if mistake(first) == "" {
			continue
		}
		subject := "the note is"
		if end-first > 1 {
			subject = fmt.Sprintf("%d notes from here on are", end-first)
		}
		note := got[first]
		r.add(note.release, note.line, subject+" "+mistake(first)+"\n  "+note.says())
	}
}

// compareOrder reports the notes that are out of order within their release.
func (r *report) compareOrder(want, got []gist, p pairing) {
	inRelease := map[string][]int{}
	var releases []string
	for g, note := range got {
		if p.wantOf[g] == unpaired || want[p.wantOf[g]].place() != note.place() {
			continue // It has been reported.
		}
		if inRelease[note.release] == nil {
			releases = append(releases, note.release)
		}
		inRelease[note.release] = append(inRelease[note.release], g)
	}
	for _, release := range releases {
		for _, g := range p.outOfOrder(inRelease[release]) {
			text := fmt.Sprintf("the note is out of order: want has it at line %d", want[p.wantOf[g]].line)
			r.add(release, got[g].line, text+"\n  "+got[g].says())
		}
	}
}
