package combine

import (
	"cmp"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
)

// An input is one of the files, and the names that its parts go by in the list.
type input struct {
	*changelog.Changelog
	surroundings
	// pkg is the name of its package, where the files are those of several packages.
	pkg string
	// shippedIn maps each heading that is only a date to the numbered release that it counts as.
	shippedIn map[string]string
	// listsFixes holds the releases that have a section of fixes.
	listsFixes map[string]bool
	// hasNotes holds the releases that have a note.
	hasNotes map[string]bool
	// frameOfPart has the frame that the notes below each wall get.
	frameOfPart map[int]int32
	// repositories tells the project's own repository from others.
	repositories repositories
}

type inputs []*input

func parseAll(files []changelog.File) (inputs, error) {
	var all inputs
	for _, file := range files {
		log, err := changelog.Parse(file)
		if err != nil {
			return nil, err
		}
		in := &input{Changelog: log, shippedIn: releasesOfDays(log.Releases), listsFixes: releasesWithFixes(log)}
		in.hasNotes = map[string]bool{}
		for i := range log.Notes {
			in.hasNotes[log.Notes[i].Release] = true
		}
		all = append(all, in)
	}
	return all, nil
}

// releasesOfDays gives the work under a heading that is only a date to the first numbered
// release after that day. As a version, the date would come after every number.
func releasesOfDays(releases []*changelog.Release) map[string]string {
	isDay := func(r *changelog.Release) bool { return r.Version == r.Date }
	isNoGuide := func(r *changelog.Release) bool { return isDay(r) || r.Date == "" }
	numbered := slices.DeleteFunc(slices.Clone(releases), isNoGuide)
	slices.SortStableFunc(numbered, func(a, b *changelog.Release) int { return cmp.Compare(a.Date, b.Date) })
	shippedIn := map[string]string{}
	for _, r := range releases {
		next := sort.Search(len(numbered), func(n int) bool { return numbered[n].Date >= r.Date })
		if isDay(r) && next < len(numbered) {
			shippedIn[r.Version] = numbered[next].Version
		}
	}
	return shippedIn
}

// versionOf returns the version that a heading's version counts as. Without one, the file's name may give it.
func (in *input) versionOf(heading string) string {
	if heading == "" {
		return in.NamedRelease()
	}
	return cmp.Or(in.shippedIn[heading], heading)
}

// releaseOf returns the release that a section stands in. The section is nil in krel's JSON.
func (in *input) releaseOf(s *changelog.Section) productVersion {
	if s == nil || s.Release == nil {
		return productVersion{in.pkg, in.NamedRelease()}
	}
	return productVersion{joinComponents(in.pkg, s.Release.Component), in.versionOf(s.Release.Version)}
}

func (in *input) releases() []release {
	var all []release
	oldestFirst := in.OldestFirst()
	for n, r := range in.Releases {
		product, number := joinComponents(in.pkg, r.Component), in.versionOf(r.Version)
		turn := len(in.Releases) - n
		if oldestFirst {
			turn = n + 1
		}
		all = append(all, release{in.Name, r.Heading.Line, product, number, r.Date, turn})
	}
	if named := in.NamedRelease(); named != "" {
		all = append(all, release{file: in.Name, line: 1, product: in.pkg, version: named})
	}
	return all
}

func (in *input) diagnostic(line int, code, message string) changelog.Diagnostic {
	return changelog.Diagnostic{File: in.Name, Line: line, Code: code, Message: message}
}

// An origin is a note as its file has it.
type origin struct {
	in   *input
	note *changelog.Note
}

// section returns the section that the note stands in, or nil in krel's JSON.
func (o origin) section() *changelog.Section {
	if o.in.IsKrel {
		return nil
	}
	return o.in.SectionOf(o.note.Block)
}

func (o origin) release() productVersion { return o.in.releaseOf(o.section()) }

// listed returns a copy of the note, under the names that it goes by in the list.
func (o origin) listed() changelog.Note {
	note := *o.note
	note.Release = cmp.Or(o.in.shippedIn[note.Release], note.Release)
	note.Text, note.Component = o.rowText(), joinComponents(o.in.pkg, withoutTitles(o.component()))
	// Each release states its requirements anew, but one list needs them once. Nor does
	// a note stay in the list that it stood in, so nothing there binds it.
	note.Standing, note.Binding = false, changelog.Binding{}
	return note
}

// component returns the note's component, without the sentences and topics that would be no label.
func (o origin) component() string {
	component := o.note.Component
	for s := o.section(); s != nil && component != ""; s = s.Parent {
		if s.Component && o.isOnlyBelow(s) {
			component = strings.Trim(strings.Replace(" / "+component+" / ", " / "+s.Title+" / ", " / ", 1), " /")
		}
	}
	return component
}

// isOnlyBelow reports whether a section above the note names no part of the product that the note is about. It opens
// with a sentence or a compare link, or is an article, which the release's own list of typed notes may follow unheaded.
func (o origin) isOnlyBelow(s *changelog.Section) bool {
	const longestName, longestLabel = 2, 4
	first := o.in.FirstBlock(s)
	if s.Opener == changelog.IntroOpener {
		return !o.in.isLabel(first)
	}
	if dialect.IsCompareLine(o.in.Body(first)) {
		return true
	}
	words, isTyped := len(strings.Fields(s.Title)), o.note.Kind != o.note.FiledAs
	return (words > longestLabel || words > longestName && isTyped) && len(s.Blocks) > 1 && o.in.IsProse(first+1)
}

// withoutTitles takes out of a component the titles that name no part of the product: a release's
// date, which reads as a title in italics above a list, "6 minor features", "Non-breaking", "Fixes and polish".
func withoutTitles(component string) string {
	if component == "" {
		return ""
	}
	isTitle := func(part string) bool {
		uncounted := strings.TrimLeft(part, "0123456789")
		first, _, isPair := strings.Cut(strings.Replace(part, " & ", " and ", 1), " and ")
		half := dialect.ReadSection(first)
		return dialect.ReadDateLine(part) != "" || nonBreaking().MatchString(part) ||
			misspellsKind(part) || isPair && half.NamesKind() && half.Kind != dialect.Other ||
			uncounted != part && strings.HasPrefix(uncounted, " ") && dialect.ReadSection(uncounted[1:]).NamesKind()
	}
	return strings.Join(slices.DeleteFunc(strings.Split(component, " / "), isTitle), " / ")
}

// misspellsKind finds a title such as "Deprecatted".
func misspellsKind(title string) bool {
	word := strings.ToLower(title)
	_, isWord := english.Base(word)
	return !isWord && dialect.KindOfLabel(english.Correction(word)) != ""
}

var nonBreaking = lazy.Pattern(`^(?i)non[ -]breaking(?: changes?)?$`)

// componentAbove returns the note's package and component, without the sentence that introduces its list.
func (o origin) componentAbove() string {
	s := o.section()
	if s.Opener == changelog.IntroOpener && s.Parent != nil {
		return joinComponents(o.in.pkg, s.Parent.Context().Component)
	}
	if s.Opener == changelog.IntroOpener {
		return o.in.pkg
	}
	return joinComponents(o.in.pkg, o.note.Component)
}

// numberWalls gives a frame to each part that a wall sets apart, which no part of another file has. A wall that is a
// bullet, as "- release: v1.2.1" is in a log, can only open a release. It does not count, since the list spans those.
func (files inputs) numberWalls() {
	var frames int32
	for _, in := range files {
		in.frameOfPart = map[int]int32{0: 0}
		for n, s := range in.Sections {
			_, isKnown := in.frameOfPart[s.Part]
			switch {
			case isKnown:
			case n > 0 && in.followsOneLineItem(s):
				in.frameOfPart[s.Part] = in.frameOfPart[in.Sections[n-1].Part]
			default:
				frames++
				in.frameOfPart[s.Part] = frames
			}
		}
	}
}

// followsOneLineItem reports whether a section goes on with a list whose last item has only one line.
func (in *input) followsOneLineItem(s *changelog.Section) bool {
	first := in.FirstBlock(s)
	if s.Opener != changelog.NoOpener || first == 0 {
		return false
	}
	above := in.Blocks[first-1]
	return above.Kind == block.Item && above.Line == above.EndLine
}

// notesIn returns the notes of the releases that takes accepts, in the order of the files.
// "Your contribution here" is none.
func (files inputs) notesIn(takes func(release string) bool) []origin {
	var found []origin
	for _, in := range files {
		last, isTaken := "", takes("")
		for i := range in.Notes {
			note := &in.Notes[i]
			if note.Release != last {
				last, isTaken = note.Release, takes(in.versionOf(note.Release))
			}
			if isTaken && !dialect.Invites(note.Text) {
				found = append(found, origin{in, note})
			}
		}
	}
	return found
}

func listed(origins []origin) []changelog.Note {
	notes := make([]changelog.Note, len(origins))
	for i, o := range origins {
		notes[i] = o.listed()
	}
	return notes
}

// namePackages tells the files of a monorepo apart, by their titles or else by their
// folders. The others, which hold what has shipped, are named in the same way.
func (files inputs) namePackages(others inputs) {
	sameBase := map[string]int{}
	for _, in := range files {
		sameBase[filepath.Base(in.Name)]++
	}
	nameOf := func(in *input) string {
		if in.Package == "" && sameBase[filepath.Base(in.Name)] > 1 {
			return packageFolder(in.Name)
		}
		return in.Package
	}
	if !slices.ContainsFunc(files, func(in *input) bool { return nameOf(in) != nameOf(files[0]) }) {
		return
	}
	for _, in := range slices.Concat(files, others) {
		in.pkg = nameOf(in)
	}
}

// packageFolder returns the name of a file's folder, unless that is a version or a branch such as "release-1.4".
func packageFolder(name string) string {
	folder := filepath.Base(filepath.Dir(name))
	_, isVersion := version.Parse(folder)
	found, _ := version.Find(folder)
	isNameless := strings.Trim(folder, `./\`) == ""
	if isVersion || found != "" || isNameless {
		return ""
	}
	return folder
}

func joinComponents(outer, inner string) string {
	if outer == "" || inner == "" || outer == inner {
		return cmp.Or(outer, inner)
	}
	return outer + " / " + inner
}

// appendDefinitions closes a list with the link definitions and footnotes that were too long to copy into its notes.
func (files inputs) appendDefinitions(list []byte) ([]byte, error) {
	var definitions []markup.Definitions
	for _, in := range files {
		definitions = append(definitions, in.Definitions)
	}
	left, err := markup.LeftDefinitions(string(list), definitions...)
	if left != "" {
		list = append(list, "\n"+left...)
	}
	return list, err
}

func (files inputs) checkNoConflict() error {
	for _, d := range files.diagnostics() {
		if d.Code == changelog.CodeConflict {
			return changelog.UnresolvedConflict(d)
		}
	}
	return nil
}

func (files inputs) diagnostics() []changelog.Diagnostic {
	var all []changelog.Diagnostic
	for _, in := range files {
		all = append(all, in.Diagnostics...)
	}
	return all
}
