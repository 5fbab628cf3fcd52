package dedupe

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/group"
	"github.com/notefold/notefold/notes"
)

// A Combination is the distinct changes of many releases, and how they were found.
type Combination struct {
	// Changes are in version order, the earliest first.
	Changes []Change `json:"notes"`
	// Omitted pairs each note that was left out with the one that had shipped.
	Omitted []Pair `json:"omitted"`
	Result
}

// A Change is a merged note, and the selected releases that shipped it, the earliest first.
type Change struct {
	notes.Note
	Releases []string `json:"releases"`
}

// Combine returns one Markdown list of the distinct changes in files, as
// [notes.Format] writes it. A component heading becomes the scope of its notes.
// The list is like one release, so equal chores fold into one line, and
// opts.Scope is not used.
//
// The errors are those of [notes.ParseFile], a From or To that is no version,
// and a git conflict marker, since one list cannot show a conflict's two sides.
func Combine(files []notes.File, sel Selection, opts Options) ([]byte, Combination, error) {
	docs, list, err := parseAll(files)
	if err != nil {
		return nil, Combination{}, err
	}
	shippedDocs, shipped, err := parseAll(sel.Without)
	if err != nil {
		return nil, Combination{}, err
	}
	if err := docs.checkNoConflict(); err != nil {
		return nil, Combination{}, err
	}
	if list, err = sel.inRange(list); err != nil {
		return nil, Combination{}, err
	}
	c := Combination{Changes: []Change{}}
	var doubts []Pair
	list, c.Omitted, doubts = subtract(list, shipped, opts)
	for _, note := range list {
		change := Change{Note: note, Releases: []string{}}
		if note.Release != "" {
			change.Releases = []string{note.Release}
		}
		c.Changes = append(c.Changes, change)
	}
	c.fold(opts)
	if c.scopeComponents() { // "gate: X" may now stand twice.
		c.fold(opts)
	}
	c.Similar = append(c.Similar, doubts...)
	c.Diagnostics = slices.Concat(docs.diagnostics(), shippedDocs.diagnostics(), sel.warnings(docs))
	return notes.Format(c.notes()), c, nil
}

func (c *Combination) notes() []notes.Note {
	list := make([]notes.Note, len(c.Changes))
	for i := range c.Changes {
		list[i] = c.Changes[i].Note
	}
	return list
}

// fold merges the changes as if they stood in one release.
func (c *Combination) fold(opts Options) {
	list := c.notes()
	opts.Scope = ScopeRelease
	policy := opts.policy(list)
	policy.Pool = func(int) string { return "all" }
	found := group.Find(list, policy)
	result := resultOf(found, list)
	result.Groups = append(c.Groups, result.Groups...)
	if result.Groups == nil {
		result.Groups = []Group{}
	}
	dropped := make([]bool, len(list))
	for _, g := range found.Groups {
		var releases []string
		members := slices.Sorted(slices.Values(append([]int{g.Place}, g.Dropped...)))
		for _, m := range members {
			releases, dropped[m] = append(releases, c.Changes[m].Releases...), true
		}
		slices.SortStableFunc(releases, compareVersions)
		first := members[0]
		c.Changes[first], dropped[first] = Change{g.Merged, append([]string{}, slices.Compact(releases)...)}, false
	}
	kept := c.Changes[:0]
	for i, change := range c.Changes {
		if !dropped[i] {
			kept = append(kept, change)
		}
	}
	c.Changes, c.Result = kept, result
}

var markupEscaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "[", `\[`, "]", `\]`, "<", `\<`, "&", `\&`)

// scopeComponents moves each component into its note's text, and reports whether there was any.
func (c *Combination) scopeComponents() bool {
	moved := false
	for i := range c.Changes {
		note := &c.Changes[i].Note
		if note.Component != "" && !strings.EqualFold(note.Component, note.Scope) {
			note.Text, note.Scope = "**"+markupEscaper.Replace(note.Component)+":** "+note.Text, note.Component
		}
		moved, note.Component = moved || note.Component != "", ""
	}
	return moved
}

// subtract returns the notes that are not the same as a shipped one, a pair for each that is, and the doubts.
func subtract(list, shipped []notes.Note, opts Options) (rest []notes.Note, omitted, similar []Pair) {
	omitted = []Pair{}
	if len(shipped) == 0 {
		return list, omitted, nil
	}
	all := slices.Concat(list, shipped)
	twins, doubts := group.Shipped(all, len(list), opts.policy(all))
	gone := map[int]bool{}
	for _, twin := range twins {
		gone[twin.Note] = true
		omitted = append(omitted, pairOf(twin.Verdict, all[twin.Note], all[twin.Shipped]))
	}
	for _, doubt := range doubts {
		similar = append(similar, pairOf(doubt.Verdict, all[doubt.Shipped], all[doubt.Note]))
	}
	for i, note := range list {
		if !gone[i] {
			rest = append(rest, note)
		}
	}
	return rest, omitted, similar
}
