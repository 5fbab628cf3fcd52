package dedupe

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/job"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/notes"
)

// A Combination is the distinct changes of many releases, and how they were found.
type Combination struct {
	// Changes are in version order, the earliest first.
	Changes []Change `json:"notes"`
	// Omitted pairs each note that was left out with the one that had shipped.
	Omitted []Pair `json:"omitted"`
	// Prose is set by [Selection.Upgrade], in version order. A list that
	// a passage introduces is a part of its text, and is not among the Changes.
	Prose []Passage `json:"prose,omitempty"`
	Result
}

// A Change is a merged note, and the selected releases that shipped it, the earliest first.
type Change struct {
	notes.Note
	Releases []string `json:"releases"`
}

// Combine returns one Markdown list of the distinct changes in files, as
// [notes.Format] writes it. A component heading becomes the scope of its notes,
// and so does the package where the files are those of several packages.
// The list is like one release, so equal chores fold into one line, and
// opts.Scope is not used. With opts.Net, every bump stands under "Dependencies".
//
// Links and footnotes are written into their notes, or below the list if they are very
// long. Prose is left out, and reported where it is urgent, unless sel.Upgrade is set.
//
// The errors are those of [notes.ParseFile], a From or To that is no version, an
// unknown kind, one label for two very long links or footnotes, and a git
// conflict marker, since one list cannot show a conflict's two sides.
func Combine(files []notes.File, sel Selection, opts Options) ([]byte, Combination, error) {
	if err := sel.check(); err != nil {
		return nil, Combination{}, err
	}
	docs, err := parseAll(files)
	if err != nil {
		return nil, Combination{}, err
	}
	without, err := parseAll(sel.Without)
	if err != nil {
		return nil, Combination{}, err
	}
	if err := docs.checkNoConflict(); err != nil {
		return nil, Combination{}, err
	}
	docs.namePackages(without)
	diagnostics := slices.Concat(docs.diagnostics(), without.diagnostics(), sel.warnings(docs))

	var c Combination
	var list []byte
	if sel.Upgrade {
		plan := sel.planUpgrade(docs)
		c = combine(plan.notes(docs), append(without.notes(), plan.backports(docs)...), docs, sel, opts)
		c.Prose, c.Diagnostics = plan.prose, slices.Concat(diagnostics, plan.diagnostics)
		list = plan.format(c.Changes)
	} else {
		inRange := slices.DeleteFunc(docs.notes(), func(note notes.Note) bool { return !sel.takes(note.Release) })
		c = combine(inRange, without.notes(), docs, sel, opts)
		c.Diagnostics = diagnostics
		list = notes.Format(notesOf(c.Changes))
	}
	list, err = docs.appendDefinitions(list)
	if err != nil {
		return nil, Combination{}, err
	}
	return list, c, nil
}

// A combiner is a Combination in the making.
type combiner struct {
	Combination
	opts Options
	// held has an entry for each of the Changes. It is set for those that a doubt about net changes keeps out of merges.
	held []bool
}

// combine makes one list of the selected notes, less those that have shipped.
func combine(list, shipped []notes.Note, docs documents, sel Selection, opts Options) Combination {
	slices.SortStableFunc(list, func(a, b notes.Note) int { return compareVersions(a.Release, b.Release) })
	for _, side := range [][]notes.Note{list, shipped} {
		for i := range side {
			side[i].Standing = false // Each release states its requirements anew, but one list needs them once.
		}
	}
	opts.Scope = ScopeRelease
	c := combiner{opts: opts}
	c.Changes, c.Groups, c.Similar = []Change{}, []Group{}, []Pair{}
	list, omitted, doubts := subtract(list, shipped, opts)
	for _, note := range list {
		c.Changes = append(c.Changes, Change{note, distinctReleases([]string{note.Release})})
	}
	c.held = make([]bool, len(list))
	if opts.Net {
		past := slices.DeleteFunc(docs.notes(), func(note notes.Note) bool { return !sel.isPast(note.Release) })
		doubts = append(c.net(past), doubts...)
	}
	c.mergeDuplicates()
	if c.scopeComponents() { // "gate: X" may now stand twice.
		c.mergeDuplicates()
	}
	for i := range c.Changes {
		if opts.Net && netting.IsBump(modelOf(c.Changes[i].Note)) {
			c.Changes[i].Kind = notes.Dependencies
		}
	}
	c.Omitted, c.Similar = omitted, append(c.Similar, doubts...)
	c.keepKinds(sel)
	return c.Combination
}

func notesOf(changes []Change) []notes.Note {
	list := make([]notes.Note, len(changes))
	for i := range changes {
		list[i] = changes[i].Note
	}
	return list
}

// net cancels reverts and folds bumps, and returns its doubts. The past shows what has shipped before the range.
func (c *combiner) net(past []notes.Note) []Pair {
	count := len(c.Changes)
	list := modelsOf(append(notesOf(c.Changes), past...))
	walls := wallsOf(list[:count])
	policy := c.opts.internal().Policy(list)
	policy.Pool = func(note int) string {
		if note >= count {
			return ""
		}
		return "all"
	}
	policy.Zone = func(note int) int { return walls[note] }
	found := netting.Find(list, policy)
	for _, note := range found.Held {
		c.held[note] = true
	}
	for i := range found.Chains {
		citeInOrder(&found.Chains[i], list)
	}
	result := resultOf(job.NetChanges(found, list))
	c.Groups, c.Cancelled = result.Groups, result.Cancelled
	c.fold(found.Chains, slices.Concat(found.Cancelled...))
	return result.Similar
}

// citeInOrder puts a chain's references in the order of the list. A rewrite must keep
// the trailer that a note has, but a combined list writes every trailer anew.
func citeInOrder(chain *group.Group, list []changelog.Note) {
	var steps []*changelog.Note
	for _, step := range slices.Sorted(slices.Values(job.Members(*chain))) {
		steps = append(steps, &list[step])
	}
	chain.Merged.Refs = nil
	group.Gain(&chain.Merged, steps)
}

// wallsOf numbers the stretches that walls set apart. A wall that is a bullet, as "- release: v1.2.1"
// is in a log, can only open a release. It does not count, since the list spans releases anyway.
func wallsOf(list []changelog.Note) map[int]int {
	walls := map[int]int{}
	for i, note := range list {
		if note.Part == 0 {
			continue
		}
		walls[i] = i + 1
		if i == 0 || list[i-1].File != note.File {
			continue
		}
		above := &list[i-1]
		isBullet := above.Line == above.EndLine && note.Line == above.EndLine+1
		if above.Part == note.Part || isBullet {
			walls[i] = walls[i-1]
		}
	}
	return walls
}

// mergeDuplicates merges the changes as if they stood in one release.
func (c *combiner) mergeDuplicates() {
	list := modelsOf(notesOf(c.Changes))
	searched := slices.Clone(list)
	for i, held := range c.held {
		searched[i].Keep = searched[i].Keep || held
	}
	policy := c.opts.internal().Policy(list)
	policy.OneList = true
	found := group.Find(searched, policy)
	result := resultOf(job.Duplicates(found, list))
	c.Groups, c.Similar, c.Capped = append(c.Groups, result.Groups...), result.Similar, result.Capped
	c.fold(found.Groups, nil)
}

// fold puts each group's merged note in the place of its first member, and takes out the others and the cancelled.
func (c *combiner) fold(groups []group.Group, cancelled []int) {
	gone := setOf(cancelled)
	for _, g := range groups {
		var releases []string
		indexes := job.Members(g)
		for _, member := range indexes {
			releases, gone[member] = append(releases, c.Changes[member].Releases...), true
		}
		first := slices.Min(indexes)
		c.Changes[first], gone[first] = Change{noteOf(&g.Merged), distinctReleases(releases)}, false
	}
	kept := 0
	for i := range c.Changes {
		if !gone[i] {
			c.Changes[kept], c.held[kept] = c.Changes[i], c.held[i]
			kept++
		}
	}
	c.Changes, c.held = c.Changes[:kept], c.held[:kept]
}

func setOf(indexes []int) map[int]bool {
	set := map[int]bool{}
	for _, index := range indexes {
		set[index] = true
	}
	return set
}

// distinctReleases sorts releases, and removes the repeats and the empty name. The result is never nil.
func distinctReleases(releases []string) []string {
	releases = slices.DeleteFunc(append([]string{}, releases...), func(release string) bool { return release == "" })
	slices.SortStableFunc(releases, compareVersions)
	return slices.Compact(releases)
}

// scopeComponents moves each component into its note's text, and reports whether there was any.
func (c *combiner) scopeComponents() bool {
	moved := false
	for i := range c.Changes {
		note := &c.Changes[i].Note
		if note.Component != "" && !strings.EqualFold(note.Component, note.Scope) {
			note.Text, note.Scope = markup.WithLabel(note.Component, note.Text), note.Component
		}
		moved, note.Component = moved || note.Component != "", ""
	}
	return moved
}

// keepKinds leaves the changes of the selected kinds, and what was reported about them.
// It comes last, because a merged note has the most urgent kind of its members.
func (c *combiner) keepKinds(sel Selection) {
	anyListed := func(list ...notes.Note) bool { return slices.ContainsFunc(list, sel.lists) }
	unlistedPair := func(p Pair) bool { return !anyListed(p.Notes[:]...) }
	c.Changes = slices.DeleteFunc(c.Changes, func(change Change) bool { return !sel.lists(change.Note) })
	c.Groups = slices.DeleteFunc(c.Groups, func(g Group) bool { return !anyListed(g.Notes...) && !sel.lists(g.Merged) })
	c.Cancelled = slices.DeleteFunc(c.Cancelled, func(gone Cancellation) bool { return !anyListed(gone.Notes...) })
	c.Omitted, c.Similar = slices.DeleteFunc(c.Omitted, unlistedPair), slices.DeleteFunc(c.Similar, unlistedPair)
}

// subtract returns the notes that are not the same as a shipped one, a pair for each that is, and the doubts.
func subtract(list, shipped []notes.Note, opts Options) (rest []notes.Note, omitted, similar []Pair) {
	omitted = []Pair{}
	if len(shipped) == 0 {
		return list, omitted, nil
	}
	all := modelsOf(slices.Concat(list, shipped))
	twins, doubts := group.Shipped(all, len(list), opts.internal().Policy(all))
	gone := map[int]bool{}
	for _, twin := range twins {
		gone[twin.Note] = true
		omitted = append(omitted, pairsOf([]job.Pair{job.PairOf(twin.Verdict, all[twin.Note], all[twin.Shipped])})...)
	}
	for _, doubt := range doubts {
		similar = append(similar, pairsOf([]job.Pair{job.PairOf(doubt.Verdict, all[doubt.Shipped], all[doubt.Note])})...)
	}
	for i, note := range list {
		if !gone[i] {
			rest = append(rest, note)
		}
	}
	return rest, omitted, similar
}
