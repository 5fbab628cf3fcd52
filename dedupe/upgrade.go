package dedupe

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/run/upgrade"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/notes"
)

// A Passage is prose that someone who upgrades must read, with the code and the lists that belong to it.
type Passage struct {
	// File and Line say where it first stands.
	File string `json:"file,omitempty"`
	Line int    `json:"line"`
	// Releases are those that have it word for word, the earliest first.
	Releases []string `json:"releases"`
	// Package is set where the list is one of several packages or products.
	Package string `json:"package,omitempty"`
	// Title is the heading that it stands under, if that is not its release's.
	Title string `json:"title,omitempty"`
	// Text is Markdown. Its lines end in LF and its links are inline.
	Text string `json:"text"`
}

// An upgradePlan is what [Selection.Upgrade] adds to a range of version numbers.
type upgradePlan struct {
	Selection
	later       map[productRelease]bool
	finals      map[version.Version]string
	prose       []Passage
	inProse     map[position]bool // The notes that a passage holds.
	diagnostics []notes.Diagnostic
}

type productRelease struct{ product, version string }

type position struct {
	doc  *document
	line int
}

func (sel Selection) planUpgrade(docs documents) *upgradePlan {
	u := &upgradePlan{
		Selection: sel, later: map[productRelease]bool{}, finals: map[version.Version]string{}, inProse: map[position]bool{},
	}
	byProduct := map[string][]notes.Release{}
	add := func(product string, release notes.Release) {
		if sel.takes(release.Version) {
			byProduct[product] = append(byProduct[product], release)
		}
	}
	for _, doc := range docs {
		for _, r := range doc.outline.Releases {
			release := notes.Release{File: doc.Name, Line: r.Heading.Line, Version: r.Version, Date: r.Date}
			add(joinComponents(doc.pkg, r.Component), release)
		}
		if named := doc.namedRelease(); named != "" {
			add(doc.pkg, notes.Release{File: doc.Name, Line: 1, Version: named})
		}
	}
	for _, product := range slices.Sorted(maps.Keys(byProduct)) {
		u.followRoute(product, byProduct[product])
	}
	isEnd := func(r notes.Release) bool { return compareToBound(r.Version, sel.To) == 0 }
	hasEnd := slices.ContainsFunc(slices.Concat(slices.Collect(maps.Values(byProduct))...), isEnd)
	isMissing := sel.To != "" && !hasEnd && !sel.isPast(sel.To)
	if isMissing && len(docs) > 0 {
		message := fmt.Sprintf("no file has the release %s, so the list may be incomplete", sel.To)
		u.diagnostics = append(u.diagnostics, docs[0].diagnostic(1, notes.CodeNoVersion, message))
	}
	u.collectProse(docs)
	return u
}

// followRoute records which releases of a product the upgrade does not pass, and which it may not.
func (u *upgradePlan) followRoute(product string, releases []notes.Release) {
	for _, r := range releases {
		if v := parseVersion(r.Version); v.Released() && !v.IsPrerelease() {
			u.finals[v] = r.Version
		}
	}
	report := func(r notes.Release, code, message string) {
		u.diagnostics = append(u.diagnostics, notes.Diagnostic{File: r.File, Line: r.Line, Code: code, Message: message})
	}
	route := upgrade.Plan(releases, u.To)
	end := route.End
	for _, r := range route.Later {
		u.later[productRelease{product, r.Version}] = true
		report(r, notes.CodeRemoved, fmt.Sprintf("left out %s, which came after %s (%s)", r.Version, end.Version, end.Date))
	}
	if len(route.Undated) == 0 {
		return
	}
	var versions []string
	for _, r := range route.Undated {
		versions = append(versions, r.Version)
	}
	const message = "dates are missing, so the list has %s, which may have come after %s"
	report(route.Undated[0], notes.CodeLeft, fmt.Sprintf(message, nameReleases(slices.Compact(versions)), end.Version))
}

func (u *upgradePlan) passes(product, release string) bool {
	return u.takes(release) && !u.later[productRelease{product, release}]
}

func (u *upgradePlan) notes(docs documents) []notes.Note {
	var list []notes.Note
	for _, doc := range docs {
		list = append(list, u.notesOf(doc)...)
	}
	return list
}

// notesOf returns the notes of a document that the upgrade passes, and that no passage holds.
func (u *upgradePlan) notesOf(doc *document) []notes.Note {
	var list []notes.Note
	product, releases := doc.pkg, doc.outline.Releases
	listsFixes := map[string]bool{} // By release.
	for _, s := range doc.outline.Sections {
		if s.Release != nil && notes.Kind(s.Kind) == notes.Fixed {
			listsFixes[s.Release.Version] = true
		}
	}
	for _, note := range doc.Notes {
		if listsFixes[note.Release] && note.Kind == "" && strings.EqualFold(note.Section, "changes") {
			note.Kind = notes.Changed // Beside "BUG FIXES", the heading "CHANGES" means changed behaviour.
		}
		for ; len(releases) > 0 && releases[0].Heading.Line <= note.Line; releases = releases[1:] {
			product = joinComponents(doc.pkg, releases[0].Component)
		}
		if u.passes(product, note.Release) && !u.inProse[position{doc, note.Line}] {
			list = append(list, note)
		}
	}
	return list
}

// collectProse gathers the passages of the releases that the upgrade passes, each once.
func (u *upgradePlan) collectProse(docs documents) {
	var all []Passage
	for _, doc := range docs {
		for _, p := range upgrade.Prose(doc.outline) {
			product, release := joinComponents(doc.pkg, p.Product), cmp.Or(p.Release, doc.namedRelease())
			// Whatever its heading, a passage is there because its reader may have to act.
			if !u.passes(product, release) || !u.takesKind(notes.Kind(p.Kind), true) {
				continue
			}
			for _, b := range p.Blocks {
				u.inProse[position{doc, b.Line}] = true
			}
			all = append(all, Passage{doc.Name, p.Blocks[0].Line, []string{release}, product, p.Title, p.Text})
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
func (u *upgradePlan) backports(docs documents) []notes.Note {
	list := slices.DeleteFunc(docs.notes(), func(note notes.Note) bool { return !upgrade.Has(u.From, note.Release) })
	found := netting.Find(modelsOf(list), group.Policy{Pool: func(int) string { return u.From }})
	lost := setOf(slices.Concat(append(found.Cancelled, found.Held)...))
	var kept []notes.Note
	for i, note := range list {
		if !lost[i] {
			kept = append(kept, note)
		}
	}
	return kept
}

// changesBehaviour holds the kinds that come before features and fixes.
var changesBehaviour = []notes.Kind{
	notes.Breaking, notes.Security, notes.Removed, notes.Deprecated, notes.Changed, notes.Reverted,
}

// format writes the prose, and then the changes with their releases.
func (u *upgradePlan) format(changes []Change) []byte {
	var first, rest []notes.Note
	for _, change := range changes {
		note := change.Note
		if len(change.Releases) > 0 {
			note.Text = markup.WithLabel(u.label(change.Releases), note.Text)
		}
		if note.ActionRequired || slices.Contains(changesBehaviour, note.Kind) {
			first = append(first, note)
		} else {
			rest = append(rest, note)
		}
	}
	parts := [][]byte{u.formatProse(), notes.Format(first), notes.Format(rest)}
	return bytes.Join(slices.DeleteFunc(parts, func(part []byte) bool { return len(part) == 0 }), []byte("\n"))
}

func (u *upgradePlan) formatProse() []byte {
	if len(u.prose) == 0 {
		return nil
	}
	out := bytes.NewBufferString("## Before You Upgrade\n")
	lastHeading, lastTitle := "", ""
	for _, p := range u.prose {
		heading := strings.TrimSpace(p.Package + " " + cmp.Or(u.label(p.Releases), version.Unreleased))
		if heading != lastHeading || p.Title == "" && lastTitle != "" {
			out.WriteString("\n### " + heading + "\n")
		}
		if p.Title != "" {
			out.WriteString("\n#### " + p.Title + "\n")
		}
		out.WriteString("\n" + p.Text + "\n")
		lastHeading, lastTitle = heading, p.Title
	}
	return out.Bytes()
}

func (u *upgradePlan) label(releases []string) string {
	return nameReleases(upgrade.Names(releases, u.finals))
}

// nameReleases names a few sorted releases, or the ends of a long row.
func nameReleases(releases []string) string {
	const mostNamed = 4
	if len(releases) > mostNamed {
		return fmt.Sprintf("%d releases from %s to %s", len(releases), releases[0], releases[len(releases)-1])
	}
	return strings.Join(releases, ", ")
}
