package combine

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/run/job"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/list"
)

// A combiner is a Combination in the making.
type combiner struct {
	Combination
	files inputs
	sel   Selection
	opts  job.Options
	route *route
}

// merge makes the Changes of the selected notes, less those that have shipped.
func (c *combiner) merge(selected, shipped []origin) {
	c.Changes = make([]Change, len(selected))
	slices.SortStableFunc(selected, func(a, b origin) int {
		return compareVersions(a.in.versionOf(a.note.Release), b.in.versionOf(b.note.Release))
	})
	for i, o := range selected {
		note := o.listed()
		if len(o.in.Releases) == 0 && o.in.frameOfPart[note.Part] == 0 {
			note.Part = 0 // Only a log's release commits stand above it.
		}
		if c.sel.Upgrade && o.isChangedBehaviour() {
			note.Kind = dialect.Changed
		}
		change := Change{Note: note, Releases: distinctReleases([]string{note.Release}), origins: selected[i : i+1 : i+1]}
		if intro := o.introduction(); intro != nil { // Under other words, the same name is another change.
			change.Component, change.held = joinComponents(o.componentAbove(), intro.text), intro.numbered
		}
		c.Changes[i] = change
	}
	doubts := c.subtract(listed(shipped))
	if c.opts.Net {
		doubts = append(c.net(), doubts...)
	}
	c.mergeDuplicates()
	if c.scopeComponents() { // "gate: X" may now stand twice.
		c.mergeDuplicates()
	}
	c.Similar = append(c.Similar, doubts...)
}

// policy returns the caller's options for some notes, with a scope of ours.
func (c *combiner) policy(scope group.Scope, notes []changelog.Note) group.Policy {
	return group.Policy{Scope: scope, Strict: c.opts.Strict, Veto: c.opts.Policy(notes).Veto}
}

// subtract takes out the changes that are the same as a shipped note, and returns its doubts.
func (c *combiner) subtract(shipped []changelog.Note) []job.Pair {
	if len(shipped) == 0 {
		return nil
	}
	all := append(notesOf(c.Changes), shipped...)
	twins, doubts := group.Shipped(all, len(c.Changes), c.policy(group.All, all))
	var gone []int
	for _, twin := range twins {
		gone = append(gone, twin.Note)
		c.reportLeftExplanation(c.Changes[twin.Note].origins[0])
		c.Omitted = append(c.Omitted, job.PairOf(twin.Verdict, all[twin.Note], all[twin.Shipped]))
	}
	c.fold(nil, gone)
	var similar []job.Pair
	for _, doubt := range doubts {
		similar = append(similar, job.PairOf(doubt.Verdict, all[doubt.Shipped], all[doubt.Note]))
	}
	return similar
}

// net cancels reverts and folds bumps, and returns its doubts. The releases before the range show what has shipped.
func (c *combiner) net() []job.Pair {
	notes := append(notesOf(c.Changes), listed(c.files.notesIn(c.sel.isPast))...)
	placed := slices.Clone(notes)
	for i := range c.Changes {
		o := c.Changes[i].origins[0]
		placed[i].Family, placed[i].Frame = c.route.familyOf(o), o.in.frameOfPart[placed[i].Part]
	}
	found := netting.Find(placed, c.policy(group.Rollup, notes))
	for _, note := range found.Held {
		c.Changes[note].held = true
	}
	for i := range found.Chains {
		citeInOrder(&found.Chains[i], notes)
	}
	result := job.NetChanges(found, notes)
	c.Groups, c.Cancelled = result.Groups, result.Cancelled
	c.fold(found.Chains, slices.Concat(found.Cancelled...))
	return result.Similar
}

// citeInOrder puts a chain's references in the order of the list. A rewrite must keep
// the trailer that a note has, but a combined list writes every trailer anew.
func citeInOrder(chain *group.Group, notes []changelog.Note) {
	var steps []*changelog.Note
	for _, step := range slices.Sorted(slices.Values(job.Members(*chain))) {
		steps = append(steps, &notes[step])
	}
	chain.Merged.Refs = nil
	group.Gain(&chain.Merged, steps)
}

// mergeDuplicates merges the changes as if they stood in one release.
func (c *combiner) mergeDuplicates() {
	notes := notesOf(c.Changes)
	searched := slices.Clone(notes)
	for i := range c.Changes {
		searched[i].Keep = searched[i].Keep || c.Changes[i].held
	}
	found := group.Find(searched, c.policy(group.OneList, notes))
	result := job.Duplicates(found, notes)
	c.Groups, c.Similar, c.Capped = append(c.Groups, result.Groups...), result.Similar, result.Capped
	c.fold(found.Groups, nil)
}

// fold puts each group's merged note where its first member stands, and takes out the others and those that are gone.
func (c *combiner) fold(groups []group.Group, gone []int) {
	isGone := make([]bool, len(c.Changes))
	for _, i := range gone {
		isGone[i] = true
	}
	for _, g := range groups {
		merged := Change{Note: g.Merged, component: c.Changes[g.Wording].component}
		members := job.Members(g)
		for _, i := range members {
			merged.Releases = append(merged.Releases, c.Changes[i].Releases...)
			merged.origins = append(merged.origins, c.Changes[i].origins...)
			isGone[i] = true
		}
		merged.Releases = distinctReleases(merged.Releases)
		first := slices.Min(members)
		c.Changes[first], isGone[first] = merged, false
	}
	kept := c.Changes[:0]
	for i := range c.Changes {
		if !isGone[i] {
			kept = append(kept, c.Changes[i])
		}
	}
	c.Changes = kept
}

// scopeComponents moves each component into its note's text, and reports whether there was any.
// The items of an introduced list get theirs with the introduction, and merge no further.
func (c *combiner) scopeComponents() bool {
	moved := false
	for i := range c.Changes {
		change := &c.Changes[i]
		if change.Component == "" {
			continue
		}
		component := withoutScope(change.Component, change.Scope)
		switch o := change.origins[0]; {
		case o.introduction() != nil:
			change.component, change.held = o.componentAbove(), true
		case component != "":
			change.Text = markup.WithLabel(component, list.WithSignEscaped(change.Text))
			change.component, change.Scope = component, component
		}
		moved, change.Component = true, ""
	}
	return moved
}

// withoutScope returns a component without its last part, if the note's own scope says that already.
func withoutScope(component, scope string) string {
	parts := strings.Split(component, " / ")
	if strings.EqualFold(parts[len(parts)-1], scope) {
		parts = parts[:len(parts)-1]
	}
	return strings.Join(parts, " / ")
}
