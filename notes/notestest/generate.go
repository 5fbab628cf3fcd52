package notestest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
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
	g := generator{Rand: rand.New(rand.NewPCG(seed, 0)), number: 1000}
	g.dialect = dialects[g.IntN(len(dialects))]
	g.write("# Changelog\n")
	for left := changes; left > 0; left -= changesPerRelease {
		g.write("\n" + fmt.Sprintf(g.dialect.release, (left-1)/changesPerRelease+1) + "\n")
		g.writeRelease(g.invent(min(left, changesPerRelease)))
	}
	slices.SortFunc(g.Groups, slices.Compare)
	g.Source = g.out.Bytes()
	return g.Sample
}

type generator struct {
	*rand.Rand
	Sample
	dialect dialect
	out     bytes.Buffer
	lines   int
	number  int // The last pull request.
}

// A dialect's trailer takes a pull request and an author.
type dialect struct{ release, added, fixed, bullet, trailer string }

const pulls = "https://example.com/harbour/tidewharf/pull/"

var dialects = []dialect{
	{"# v1.%d.0", "### Feature", "### Bug or Regression", "-", " ([#%[1]d](" + pulls + "%[1]d), [@%[2]s](https://example.com/%[2]s)) [SIG Docks]"},
	{"## [1.%d.0] - 2031-04-09", "### Added", "### Fixed", "-", " (#%d, @%s)"},
	{"## v1.%d.0", "### New Features", "### Bug Fixes", "*", " by @%[2]s in " + pulls + "%[1]d"},
	{"1.%d.0\n======", "FEATURES:", "BUG FIXES:", "*", " [[GH-%[1]d](" + pulls + "%[1]d)] (@%[2]s)"},
}

var (
	authors = strings.Fields("user-a user-b user-c user-d")
	scopes  = []string{"", "", "gate: ", "ledger: ", "`wharfctl`: "}
	faults  = []string{"a crash", "a memory leak", "a deadlock", "a wrong total", "a timeout", "a lost update"}
	extras  = []string{"a retry", "a health check", "an audit log", "a rate limit", "a dry run", "a cache"}
	parts   = strings.Fields("berth crane customs ferry fuel invoice lock pilot quay roster tide tug")
	things  = strings.Fields("scheduler exporter importer planner monitor queue report service")
	moments = []string{"during a restart", "after an upgrade", "when the disk is full", "on Windows", "under heavy load", "before a backup"}
)

// A change is a note's verb in several tenses, and the rest of its words.
type change struct {
	scope, words, detail string
	verbs                []string
}

var (
	fix     = []string{"Fix", "Fixed", "Fixes", "fix"}
	add     = []string{"Add", "Added", "Adds", "add"}
	remove  = []string{"Remove", "Removed", "Removes"}
	upgrade = []string{"Update", "Updated", "Updates"}
)

func (g *generator) pick(list []string) string { return list[g.IntN(len(list))] }

// invent returns distinct changes. No two name the same part, unless one is a look-alike of the other.
func (g *generator) invent(n int) []change {
	var changes []change
	for _, i := range g.Perm(len(parts) * len(things))[:n] {
		c, subject := change{scope: g.pick(scopes)}, parts[i%len(parts)]+" "+things[i/len(parts)]
		twin := c
		switch minor := g.IntN(30); g.IntN(5) {
		case 0:
			c.verbs, c.words = upgrade, fmt.Sprintf("the library of the %s to v2.%d.4", subject, minor)
			twin.verbs, twin.words = upgrade, fmt.Sprintf("the library of the %s to v2.%d.5", subject, minor)
		case 1, 2:
			extra := g.pick(extras)
			c.verbs, c.words = add, extra+" for the "+subject+" "+g.pick(moments)
			twin.verbs, twin.words = remove, c.words
		default:
			c.verbs, c.words = fix, g.pick(faults)+" in the "+subject+" "+g.pick(moments)
			twin.verbs, twin.words = fix, strings.Replace(c.words, " in ", " outside ", 1)
		}
		if g.IntN(8) == 0 {
			c.detail = "\n  - the " + subject + " must be restarted once"
		}
		if changes = append(changes, c); g.IntN(5) == 0 {
			changes = append(changes, twin)
		}
	}
	return changes[:n]
}

func (g *generator) writeRelease(changes []change) {
	lines := make([][]int, len(changes))
	for _, fixes := range []bool{false, true} {
		var order []int
		for i, c := range changes {
			if (c.verbs[0] == fix[0]) == fixes {
				order = append(order, slices.Repeat([]int{i}, []int{1, 1, 1, 1, 2, 2, 3}[g.IntN(7)])...)
			}
		}
		if len(order) == 0 {
			continue
		}
		g.Shuffle(len(order), func(a, b int) { order[a], order[b] = order[b], order[a] })
		g.write("\n" + map[bool]string{false: g.dialect.added, true: g.dialect.fixed}[fixes] + "\n\n")
		for _, i := range order {
			lines[i] = append(lines[i], g.lines+1)
			g.writeNote(changes[i])
		}
	}
	g.Groups = append(g.Groups, slices.DeleteFunc(lines, func(group []int) bool { return len(group) < 2 })...)
}

// writeNote writes a change in one of its spellings.
func (g *generator) writeNote(c change) {
	words := c.words
	switch g.IntN(6) {
	case 0:
		words = strings.Replace(words, " the ", " ", 1)
	case 1:
		words = strings.Replace(words, " the ", "\n  the ", 1)
	case 2:
		words += "."
	}
	g.Notes, g.number = g.Notes+1, g.number+1+g.IntN(5)
	g.write(g.dialect.bullet + " " + c.scope + g.pick(c.verbs) + " " + words + fmt.Sprintf(g.dialect.trailer, g.number, g.pick(authors)) + c.detail + "\n")
}

func (g *generator) write(s string) {
	g.out.WriteString(s)
	g.lines += strings.Count(s, "\n")
}
