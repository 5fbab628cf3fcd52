package hostile

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Changelog returns well-formed Markdown that gives every rewrite work to do:
// repeated notes, sections, releases and preambles, pre-releases with and without
// a final, reverts and bumps. Between them stands what a rewrite could damage:
// prose, code, tables, collapsed blocks, a contents list and link definitions.
func Changelog(seed uint64) []byte {
	w := writer{random: rand.New(rand.NewPCG(seed, 2))}
	w.style = pick(w.random, styles)
	w.bullet = pick(w.random, []string{"- ", "- ", "* "})
	w.loose = w.oneIn(6)

	versions := w.versions()
	previous := map[string]string{}
	for i, older := range append(slices.Clone(versions), "0.9.0")[1:] {
		previous[versions[i]] = older
	}
	if w.oneIn(8) {
		slices.Reverse(versions)
	}
	w.write(preamble)
	if w.oneIn(4) {
		w.writeContents(versions)
	}
	for _, version := range versions {
		w.writeRelease(version, previous[version])
	}
	if len(w.definitions) > 0 {
		w.write(strings.Join(w.definitions, "\n"))
	}
	return []byte(w.save())
}

const (
	preamble   = "# Changelog\n\nEvery change to the harbour software is listed here."
	repository = "https://example.com/port/harbour"
	unreleased = "Unreleased"
)

// A style is how one family of changelogs writes its headings and trailers. Its
// fields are templates, in which writer.fill replaces the words in braces.
type style struct {
	release    string
	definition string // The link definition that a release's heading needs, if any.
	section    string
	titles     []string
	trailers   []string
}

var styles = []style{
	{ // Keep a Changelog.
		release: "## [{version}] - {date}", definition: "[{version}]: {compare}", section: "### {title}",
		titles:   []string{"Added", "Fixed", "Changed", "Removed", "Security"},
		trailers: []string{" (#{pull})", " ([#{pull}])", " (#{pull}, @{author})", ""},
	},
	{ // conventional-changelog.
		release: "## [{version}]({compare}) ({date})", section: "### {title}",
		titles:   []string{"Features", "Bug Fixes", "BREAKING CHANGES", "Reverts"},
		trailers: []string{" ([#{pull}]({repo}/issues/{pull})) ([{commit}]({repo}/commit/{commit}))"},
	},
	{ // Kubernetes.
		release: "# v{version}", section: "## {title}",
		titles:   []string{"Feature", "Bug or Regression", "Urgent Upgrade Notes", "Other (Cleanup or Flake)"},
		trailers: []string{" ([#{pull}]({repo}/pull/{pull}), [@{author}](https://example.com/{author})) [SIG Docks]"},
	},
	{ // GitHub's generated notes.
		release: "## v{version}", section: "### {title}",
		titles:   []string{"What's Changed", "Bug Fixes", "gate", "crane"},
		trailers: []string{" by @{author} in {repo}/pull/{pull}"},
	},
	{ // changesets.
		release: "## {version}", section: "### {title}",
		titles:   []string{"Major Changes", "Minor Changes", "Patch Changes"},
		trailers: []string{"", " ({commit})"},
	},
	{ // HashiCorp's labels, under underlined headings.
		release: "{version} ({date})\n======", section: "{title}:",
		titles:   []string{"FEATURES", "BUG FIXES", "IMPROVEMENTS"},
		trailers: []string{" [[GH-{pull}]({repo}/pull/{pull})]", " (#{pull})"},
	},
}

// The words that notes and prose are made of.
var (
	authors  = strings.Fields("ann bob cyd")
	parts    = strings.Fields("berth crane customs ferry fuel invoice lock pilot quay roster tide tug")
	things   = strings.Fields("scheduler exporter importer planner monitor queue report service")
	verbs    = [][]string{{"Fix", "Fixed", "fix"}, {"Add", "Added", "Adds"}, {"Remove", "Removed"}}
	subjects = []string{
		"a retry in the {subject}", "the `--dry-run` flag of the {subject}", "gaps &amp; *stalls* in the {subject}",
		"a limit in the [{subject}]({repo}/wiki/{pull})", "a cache for the {subject}\n  under heavy load",
		"a check of the {subject}, as [the guide][guide] asks", "a timer in the {subject}[^{pull}]",
	}
)

// noteEndings are what may follow a note's first paragraph. Most notes have nothing there.
var noteEndings = []string{
	"", "", "", "", "", "", "", "", "",
	"\n  - the {subject} must be restarted\n  - its log moves",
	"\n  - the {subject} must be restarted\n  - the {subject} must be restarted",
	"\n  ```make\n  {word}:\n  \techo {pull}\n  ```",
	"\n\n      # run it once\n      wharfctl {word} {pull}",
	" <!-- notefold:keep -->",
	"\n\n  The {subject} keeps its old name until then.",
}

// asides are the pieces of a release that are no notes.
var asides = []string{
	"This build of the {subject} is for trials only.",
	"Read [about the {subject}]({repo}/wiki/{word}) and [the guide][guide] first.",
	"To move the {subject}, run:\n\n```sh\nwharfctl move {word}\n\n## 1.0.0\n- not a note\n```",
	"To upgrade the {subject}:\n\n1. Stop the server\n2. Run `wharfctl {word}`\n3. Start the server",
	"These options of the {subject} no longer work.\n\n- `--{word}`\n- `--tide`",
	"<details>\n<summary>Inside the {subject}</summary>\n\n- Tidy the {subject} (#{pull})\n\n</details>",
	"| Option | Default |\n|---|---|\n| {word} | {pull} |\n| tide | low |",
	"> [!WARNING]\n> Back up the {subject} first.",
	"The {subject} now prints:\n\n    {word}: ready",
	"**Full Changelog**: {compare}",
	"No significant changes.",
	"- Updated dependencies [{commit}]\n- Updated dependencies [b0c2224]\n  - @harbour/{word}@{version}",
	"#### New Contributors\n\n* @{author} made their first contribution in {repo}/pull/{pull}",
	"#### In the {subject}\n\n- Speed up the {word} list (#{pull})",
	"**Desktop**",
	"<!-- written for the {subject} -->",
	"---",
}

type writer struct {
	random *rand.Rand
	style  style
	bullet string
	loose  bool // Whether blank lines stand between the notes.

	pieces      []string // Blank lines will stand between them.
	definitions []string

	version, previous string
	lastPull          int
	changes           []change // Those written so far, to repeat and revert.
	bumps             int
}

// A change is what the copies of a note have in common.
type change struct {
	verbs         []string
	words, ending string
	pull          int
}

func (w *writer) oneIn(n int) bool { return oneIn(w.random, n) }

func (w *writer) write(piece string) { w.pieces = append(w.pieces, piece) }

func (w *writer) define(definition string) {
	if !slices.Contains(w.definitions, definition) {
		w.definitions = append(w.definitions, definition)
	}
}

func (w *writer) nextPull() int {
	w.lastPull++
	return w.lastPull
}

// fill replaces the words in braces, and defines the links and footnotes that the result uses.
func (w *writer) fill(template string, pull int) string {
	part := pick(w.random, parts)
	text := strings.NewReplacer(
		"{version}", w.version,
		"{date}", "2031-04-09",
		"{compare}", repository+"/compare/v"+w.previous+"...v"+w.version,
		"{repo}", repository,
		"{pull}", fmt.Sprint(pull),
		"{commit}", fmt.Sprintf("a%05df", pull),
		"{author}", pick(w.random, authors),
		"{subject}", part+" "+pick(w.random, things),
		"{word}", part,
	).Replace(template)

	if strings.Contains(template, "[guide]") {
		w.define("[guide]: https://example.com/guide")
	}
	if strings.Contains(template, "([#{pull}])") {
		w.define(fmt.Sprintf("[#%d]: %s/pull/%[1]d", pull, repository))
	}
	if strings.Contains(template, "[^{pull}]") {
		w.define(fmt.Sprintf("\n[^%d]: Only for the %s\n    at night.\n", pull, part))
	}
	return text
}

// versions returns the releases of the file, the newest first.
func (w *writer) versions() []string {
	var versions []string
	for _, version := range []string{
		unreleased, "2.0.0", "2.0.0-rc.2", "1.0.1", "2.0.0-rc.1", "2.0.0-beta.1", "1.0.0", "1.0.0-rc.1",
	} {
		if w.oneIn(2) {
			versions = append(versions, version)
		}
	}
	return versions
}

func (w *writer) writeContents(versions []string) {
	var lines []string
	for _, version := range versions {
		anchor := strings.ToLower(strings.ReplaceAll(version, ".", ""))
		lines = append(lines, fmt.Sprintf("- [v%s](#v%s)", version, anchor))
	}
	w.write(strings.Join(lines, "\n"))
}

func (w *writer) writeRelease(version, previous string) {
	w.version, w.previous = version, previous
	start := len(w.pieces)
	heading := w.fill(w.style.release, 0)
	if version == unreleased {
		heading = strings.NewReplacer(" - 2031-04-09", "", " (2031-04-09)", "", "v"+unreleased, unreleased).Replace(heading)
	}
	if w.style.definition != "" {
		w.define(w.fill(w.style.definition, 0))
	}
	w.write(heading)
	w.writeSections()

	switch w.random.IntN(12) { // One release in four shows a generator's slip or a bad merge.
	case 0:
		w.pieces = append(w.pieces, w.pieces[start:]...)
	case 1:
		w.write(heading)
		w.writeSections()
	case 2:
		w.write(preamble)
	}
}

// writeSections draws each title anew, so that some stand twice.
func (w *writer) writeSections() {
	const mostSections = 3
	w.maybeWriteAside()
	if w.oneIn(5) {
		w.writeNotes()
	}
	for range between(w.random, 0, mostSections) {
		w.write(strings.Replace(w.style.section, "{title}", pick(w.random, w.style.titles), 1))
		w.maybeWriteAside()
		w.writeNotes()
		w.maybeWriteAside()
	}
}

func (w *writer) maybeWriteAside() {
	if w.oneIn(5) {
		w.write(w.fill(pick(w.random, asides), w.nextPull()))
	}
}

func (w *writer) writeNotes() {
	const mostNotes = 4
	var items []string
	for range between(w.random, 1, mostNotes) {
		items = append(items, w.bullet+w.note())
	}
	if w.loose {
		w.pieces = append(w.pieces, items...)
		return
	}
	w.write(strings.Join(items, "\n"))
}

// note returns a new change, or a copy or a revert of a recent one, or the next step of a dependency.
func (w *writer) note() string {
	const recent = 4
	pull := w.nextPull()
	if w.oneIn(8) {
		w.bumps++
		return fmt.Sprintf("Bump ropeline from 2.%d.0 to 2.%d.0", w.bumps, w.bumps+1) + w.trailer(pull)
	}
	if len(w.changes) == 0 || w.oneIn(2) {
		c := change{verbs: pick(w.random, verbs), pull: pull}
		c.words = w.fill(pick(w.random, subjects), pull)
		c.ending = w.fill(pick(w.random, noteEndings), pull)
		w.changes = append(w.changes, c)
		return c.verbs[0] + " " + c.words + w.trailer(pull) + c.ending
	}

	c := pick(w.random, w.changes[max(0, len(w.changes)-recent):])
	if w.oneIn(4) {
		return fmt.Sprintf(`Revert "%s %s (#%d)"`, c.verbs[0], c.words, c.pull) + w.trailer(pull)
	}
	if w.oneIn(2) {
		pull = c.pull
	}
	if w.oneIn(4) {
		c.ending = ""
	}
	return pick(w.random, c.verbs) + " " + c.words + w.trailer(pull) + c.ending
}

func (w *writer) trailer(pull int) string { return w.fill(pick(w.random, w.style.trailers), pull) }

// save joins the pieces, in one of the ways that editors save a file.
func (w *writer) save() string {
	text := strings.Join(w.pieces, "\n\n")
	if !w.oneIn(5) {
		text += "\n"
	}
	if w.oneIn(5) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if w.oneIn(10) {
		text = "\ufeff" + text
	}
	return text
}
