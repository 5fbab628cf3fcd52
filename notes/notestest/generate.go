package notestest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/notefold/notefold/notes"
)

// A Sample is an invented changelog and the right answer for it.
type Sample struct {
	Source []byte
	// Notes is the number of notes in Source, duplicates included.
	Notes int
	// Groups holds, for each change that stands more than once in a release,
	// the first lines of its notes. Both levels are in ascending order.
	Groups [][]int
}

// Generate invents a changelog with the given number of distinct changes, in
// one of several dialects. Some are planted again in other spellings. Some are
// look-alikes of others, with another version or the opposite verb, and must
// stay apart. The same arguments give the same sample within one version of this package.
func Generate(seed uint64, changes int) Sample {
	const changesPerRelease = 40
	g := generator{random: rand.New(rand.NewPCG(seed, 0)), lastPull: 1000}
	g.dialect = pick(g.random, dialects)
	g.write("# Changelog\n")
	for left := changes; left > 0; left -= changesPerRelease {
		minor := (left-1)/changesPerRelease + 1
		g.write("\n" + fmt.Sprintf(g.dialect.release, minor) + "\n")
		g.writeRelease(g.invent(min(left, changesPerRelease)))
	}
	slices.SortFunc(g.sample.Groups, slices.Compare)
	g.sample.Source = g.out.Bytes()
	return g.sample
}

type generator struct {
	random   *rand.Rand
	dialect  dialect
	sample   Sample
	out      bytes.Buffer
	lines    int // How many have been written.
	lastPull int
}

// A dialect is how one family of changelogs writes its headings and notes.
type dialect struct {
	release      string // A format that takes the minor version.
	added, fixed string
	bullet       string
	trailer      string // A format that takes a pull request and an author.
}

const pulls = "https://example.com/harbour/tidewharf/pull/"

var dialects = []dialect{
	{ // Kubernetes.
		release: "# v1.%d.0", added: "### Feature", fixed: "### Bug or Regression", bullet: "-",
		trailer: " ([#%[1]d](" + pulls + "%[1]d), [@%[2]s](https://example.com/%[2]s)) [SIG Docks]",
	},
	{ // Keep a Changelog.
		release: "## [1.%d.0] - 2031-04-09", added: "### Added", fixed: "### Fixed", bullet: "-",
		trailer: " (#%d, @%s)",
	},
	{ // GitHub's generated notes.
		release: "## v1.%d.0", added: "### New Features", fixed: "### Bug Fixes", bullet: "*",
		trailer: " by @%[2]s in " + pulls + "%[1]d",
	},
	{ // HashiCorp's labels, under underlined headings.
		release: "1.%d.0\n======", added: "FEATURES:", fixed: "BUG FIXES:", bullet: "*",
		trailer: " [[GH-%[1]d](" + pulls + "%[1]d)] (@%[2]s)",
	},
}

// The words that notes are made of. A note's subject is a part and a thing, such as "crane queue".
var (
	authors = strings.Fields("user-a user-b user-c user-d")
	scopes  = []string{"", "", "gate: ", "ledger: ", "`wharfctl`: "}
	faults  = []string{"a crash", "a memory leak", "a deadlock", "a wrong total", "a timeout", "a lost update"}
	extras  = []string{"a retry", "a health check", "an audit log", "a rate limit", "a dry run", "a cache"}
	parts   = strings.Fields("berth crane customs ferry fuel invoice lock pilot quay roster tide tug")
	things  = strings.Fields("scheduler exporter importer planner monitor queue report service")
	moments = []string{
		"during a restart", "after an upgrade", "when the disk is full",
		"on Windows", "under heavy load", "before a backup",
	}
)

// The spellings of each verb.
var (
	fix     = []string{"Fix", "Fixed", "Fixes", "fix"}
	add     = []string{"Add", "Added", "Adds", "add"}
	remove  = []string{"Remove", "Removed", "Removes"}
	upgrade = []string{"Update", "Updated", "Updates"}
)

// copyCounts is drawn from to say how often a change is written. Most stand once.
var copyCounts = []int{1, 1, 1, 1, 2, 2, 3}

// A change is what the copies of one note have in common.
type change struct {
	scope     string
	verbs     []string
	words     string // Those after the verb.
	subBullet string
	// once is set beside a look-alike that undoes the change or its version, since a copy after that is news.
	once bool
}

func (c change) isFix() bool { return slices.Equal(c.verbs, fix) }

func pick[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

func (g *generator) oneIn(n int) bool { return g.random.IntN(n) == 0 }

// invent returns n distinct changes. No two have the same subject, unless one is a look-alike of the other.
func (g *generator) invent(n int) []change {
	var changes []change
	for _, i := range g.random.Perm(len(parts) * len(things))[:n] {
		subject := parts[i%len(parts)] + " " + things[i/len(parts)]
		c, lookAlike := g.inventPair(subject)
		if g.oneIn(8) {
			c.subBullet = "\n  - the " + subject + " must be restarted once"
		}
		if !g.oneIn(5) {
			changes = append(changes, c)
			continue
		}
		c.once = !c.isFix()
		lookAlike.once = c.once
		changes = append(changes, c, lookAlike)
	}
	return changes[:n]
}

// inventPair returns a change to a subject, and another change that differs from it in one word.
func (g *generator) inventPair(subject string) (c, lookAlike change) {
	const minorVersions = 30
	c.scope = pick(g.random, scopes)
	minor := g.random.IntN(minorVersions)
	switch pick(g.random, []notes.Kind{notes.Dependencies, notes.Added, notes.Added, notes.Fixed, notes.Fixed}) {
	case notes.Dependencies:
		series := fmt.Sprintf("the library of the %s to v2.%d", subject, minor)
		c.verbs, c.words = upgrade, series+".4"
		lookAlike = c
		lookAlike.words = series + ".5"
	case notes.Added:
		c.verbs, c.words = add, pick(g.random, extras)+" for the "+subject+" "+pick(g.random, moments)
		lookAlike = c
		lookAlike.verbs = remove
	default:
		c.verbs, c.words = fix, pick(g.random, faults)+" in the "+subject+" "+pick(g.random, moments)
		lookAlike = c
		lookAlike.words = strings.Replace(c.words, " in ", " outside ", 1)
	}
	return c, lookAlike
}

func (g *generator) writeRelease(changes []change) {
	g.writeSection(g.dialect.added, slices.DeleteFunc(slices.Clone(changes), change.isFix))
	g.writeSection(g.dialect.fixed, slices.DeleteFunc(changes, func(c change) bool { return !c.isFix() }))
}

// writeSection writes each change once or more, in a random order, and records the groups.
func (g *generator) writeSection(heading string, changes []change) {
	if len(changes) == 0 {
		return
	}
	var order []int
	for i := range changes {
		for range pick(g.random, copyCounts) {
			order = append(order, i)
			if changes[i].once {
				break
			}
		}
	}
	g.random.Shuffle(len(order), func(a, b int) { order[a], order[b] = order[b], order[a] })

	g.write("\n" + heading + "\n\n")
	linesOf := make([][]int, len(changes))
	for _, i := range order {
		linesOf[i] = append(linesOf[i], g.lines+1)
		g.writeNote(changes[i])
	}
	for _, lines := range linesOf {
		if len(lines) > 1 {
			g.sample.Groups = append(g.sample.Groups, lines)
		}
	}
}

// respellings change a note's words and keep their meaning. Half of them change nothing.
var respellings = []func(words string) string{
	func(words string) string { return strings.Replace(words, " the ", " ", 1) },
	func(words string) string { return strings.Replace(words, " the ", "\n  the ", 1) },
	func(words string) string { return words + "." },
	strings.Clone, strings.Clone, strings.Clone,
}

// writeNote writes a change in one of its spellings, under a new pull request.
func (g *generator) writeNote(c change) {
	const widestGap = 5 // Between the numbers of two pull requests.
	words := pick(g.random, respellings)(c.words)
	g.lastPull += 1 + g.random.IntN(widestGap)
	verb := pick(g.random, c.verbs)
	trailer := fmt.Sprintf(g.dialect.trailer, g.lastPull, pick(g.random, authors))
	g.write(g.dialect.bullet + " " + c.scope + verb + " " + words + trailer + c.subBullet + "\n")
	g.sample.Notes++
}

func (g *generator) write(s string) {
	g.out.WriteString(s)
	g.lines += strings.Count(s, "\n")
}
