package group

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/match"
)

// A cluster is the notes that a chain of common keys connects, while they are being merged.
type cluster struct {
	*judge
	singles []*item // Each note by itself, in order.
	items   []*item // What the notes have become so far, in the order of their leaders.
	doubts  doubts

	// holds has an entry for the index of each note that proved unsafe to merge.
	holds map[int]hold
	// defaultGroups is set in a strict search. It holds the item that each note became in the default search.
	defaultGroups map[int]*item
}

// A hold keeps a note out of merges. Notes that were taken out of one group
// may still merge with each other, since a second run would merge them.
type hold struct {
	reason   match.Reason
	takenOut *item // The group, or nil if the note merges with nothing.
}

// holdBetween returns the reason for which a hold keeps two items apart, or "".
func (c *cluster) holdBetween(a, b *item) match.Reason {
	x, y := c.holds[a.index], c.holds[b.index]
	if x.takenOut != nil && x.takenOut == y.takenOut {
		return ""
	}
	return cmp.Or(x.reason, y.reason)
}

func (c *cluster) holdBack(it *item, h hold) {
	if c.holds == nil {
		c.holds = map[int]hold{}
	}
	c.holds[it.index] = h
}

func (c *cluster) groups() []*item {
	return slices.DeleteFunc(slices.Clone(c.items), func(it *item) bool { return it.merger == nil })
}

// settle merges one cluster's notes. If a second run would merge what is left, it merges none.
func (j *judge) settle(singles []*item) *cluster {
	c := &cluster{judge: j, singles: singles}
	if slices.ContainsFunc(singles, func(it *item) bool { return j.policy.Unsafe[it.index] }) {
		c.leaveUnmerged(Lossy)
		return c
	}
	c.search(func() {
		if c.secondRunWouldMerge() {
			c.leaveUnmerged(Ambiguous)
		}
	})
	return c
}

// search merges the notes, and calls review on the outcome. A strict merge must
// also be a default one, so a strict policy takes a second search.
func (c *cluster) search(review func()) {
	c.mergeUntilSound()
	review()
	if !c.policy.Strict {
		return
	}
	c.defaultGroups = map[int]*item{}
	for _, it := range c.items {
		for _, single := range it.singles() {
			c.defaultGroups[single.index] = it
		}
	}
	c.mergeUntilSound()
	review()
}

// mergeUntilSound merges the notes from the start, and again each time that the check holds some back.
func (c *cluster) mergeUntilSound() {
	const mostAttempts = 12 // Only a text made to be awkward needs more.
	for range mostAttempts {
		c.items = c.singles
		for merged := true; merged; {
			merged = c.round()
		}
		if c.checkMembers() {
			return
		}
	}
	c.leaveUnmerged(Ambiguous)
}

// leaveUnmerged undoes all the cluster's merges, and reports them as doubts.
func (c *cluster) leaveUnmerged(reason match.Reason) {
	c.items = c.singles
	for _, it := range c.singles {
		c.holdBack(it, hold{reason: reason})
	}
	c.round()
}

// checkMembers judges each member against the note that its group became, and
// records the rule that joins them. It holds back those that fail, and reports whether none did.
func (c *cluster) checkMembers() bool {
	sound := true
	for _, merged := range c.groups() {
		merged.reasons = make([]match.Reason, len(merged.members))
		hasKeptWords := map[fileRelease]bool{}
		for _, member := range merged.members {
			if haveOneSpelling(member, merged) {
				hasKeptWords[member.fileRelease()] = true
			}
		}
		for _, member := range c.underSecondHeading(merged) {
			c.holdBack(member, hold{Heading, merged})
			sound = false
		}
		for i, member := range merged.members {
			besideKeptWords := hasKeptWords[member.fileRelease()] && !haveOneSpelling(member, merged)
			v := c.explainMember(merged, member, besideKeptWords)
			merged.reasons[i] = c.joiningRule(v, member, merged.place)
			if objection := c.objectionToMember(merged, member, v); objection != "" {
				c.holdBack(member, hold{objection, merged})
				sound = false
			}
		}
	}
	return sound
}

// underSecondHeading returns the members that a roll-up must take out of a group, because their own release has the
// note under another heading too. Of each release the copy stays in that stands as the group does, or else the first.
func (c *cluster) underSecondHeading(merged *item) []*item {
	if c.policy.Scope != Rollup {
		return nil
	}
	chosen := map[fileRelease]*item{}
	for _, member := range merged.members {
		first := chosen[member.fileRelease()]
		fitsBetter := first != nil && first.Heading != merged.Heading && (member.Heading == merged.Heading || first.CatchAll)
		if first == nil || fitsBetter || member == merged.place {
			chosen[member.fileRelease()] = member
		}
	}
	return slices.DeleteFunc(slices.Clone(merged.members), func(member *item) bool {
		return areUnderOneHeading(&member.Place, &chosen[member.fileRelease()].Place)
	})
}

// joiningRule returns the rule to report for a member, given its judgement against the merged
// note. That note may have the member's own wording, and shares a reference with every
// member. So "exact" and "reworded" say little, and the note that keeps its place is asked.
func (j *judge) joiningRule(v judgement, member, place *item) match.Reason {
	if member == place || v.Reason != Exact && v.Reason != match.Reworded {
		return v.Reason
	}
	if direct := j.explain(member, place); direct.Relation == match.Same {
		return direct.Reason
	}
	return v.Reason
}

// secondRunWouldMerge reports whether a run on the output would merge what is left of the
// cluster. That run would not see the dropped notes, for whose sake some were held back.
func (c *cluster) secondRunWouldMerge() bool {
	heldBack := len(c.holds) > 0 || c.defaultGroups != nil
	if !heldBack || len(c.items) == len(c.singles) {
		return false
	}
	rules := *c.judge
	rules.policy.Strict = c.defaultGroups != nil
	rules.sideBySide = c.policy.Scope.joinsReleases()
	second := &cluster{judge: &rules}
	for _, it := range c.items {
		single := *it
		single.merger, single.index = nil, it.position()
		second.singles = append(second.singles, &single)
	}
	slices.SortFunc(second.singles, inListOrder)
	second.search(func() {})
	return len(second.items) < len(second.singles)
}

// A stage is one pass of a round. The stages run from the best evidence to the weakest.
type stage uint8

const (
	withinRelease stage = iota
	byReference         // Across releases, with a shared reference.
	byWords             // Across releases, without one.
)

// takes reports whether the stage judges a pair that shares a reference, or one that does not.
func (s stage) takes(sharedRef bool) bool {
	return s == withinRelease || sharedRef == (s == byReference)
}

// round runs the stages once, and reports whether it merged anything. Only the last round's doubts are kept.
func (c *cluster) round() bool {
	before := len(c.items)
	c.doubts = doubts{}
	c.runPass(withinRelease)
	if c.crossesReleases() {
		c.runPass(byReference)
		c.runPass(byWords)
	}
	return len(c.items) < before
}

// crossesReleases reports whether the cluster has notes in several releases that may meet.
func (c *cluster) crossesReleases() bool {
	inOtherRelease := func(it *item) bool { return it.release != c.singles[0].release }
	isUnplaced := func(it *item) bool { return it.unplaced }
	return slices.ContainsFunc(c.singles, inOtherRelease) &&
		(c.policy.Scope == All || slices.ContainsFunc(c.singles, isUnplaced))
}

// A pass is one stage of one round.
type pass struct {
	*cluster
	stage     stage
	leaders   *index
	recurring map[uint64]bool // By fingerprint.
}

func (c *cluster) newPass(s stage) *pass {
	p := &pass{cluster: c, stage: s, leaders: newIndex(c.keys, s)}
	if s == byWords {
		p.recurring = recurringTexts(c.items)
	}
	return p
}

// runPass lets each item, the fullest first, join one earlier item or else become a leader.
func (c *cluster) runPass(s stage) {
	if len(c.items) < 2 {
		return
	}
	p := c.newPass(s)
	var leaders []*item
	followers := map[*item][]candidate{}
	for _, it := range slices.SortedFunc(slices.Values(c.items), p.leadersFirst) {
		var chosen candidate
		if s == withinRelease || c.policy.Scope == All || it.unplaced {
			chosen = p.chooseLeader(it)
		}
		if chosen.item == nil {
			p.leaders.add(it)
			leaders = append(leaders, it)
			continue
		}
		followers[chosen.item] = append(followers[chosen.item], candidate{it, chosen.judgement})
	}
	for i, leader := range leaders {
		if joined := followers[leader]; joined != nil {
			leaders[i] = c.merge(leader, joined)
		}
	}
	slices.SortFunc(leaders, inListOrder)
	c.items = leaders
}

// leadersFirst orders the items of a pass. An item that could match several
// others must come after them all, or it would join the first and never see the
// rest. That is so for a cut or shorter text, and across releases for an unplaced note.
func (p *pass) leadersFirst(a, b *item) int {
	if p.stage != withinRelease && a.unplaced != b.unplaced {
		return falseFirst(a.unplaced, b.unplaced)
	}
	return cmp.Or(fullestFirst(a, b), a.position()-b.position())
}

func inListOrder(a, b *item) int { return a.index - b.index }

// A candidate is an item, and how another stands to it.
type candidate struct {
	*item
	judgement
}

// evidence ranks matches: a shared reference counts most, then equal words.
func (v judgement) evidence() int {
	const forSharedRef, forEqualWords = 2, 1
	rank := 0
	if v.sharedRef {
		rank += forSharedRef
	}
	if v.hasEqualWords() {
		rank += forEqualWords
	}
	return rank
}

// chooseLeader returns the leader that an item joins. If there is none, it records the item's doubts.
func (p *pass) chooseLeader(it *item) candidate {
	var best, similar []candidate
	leaders, complete := p.leaders.candidates(it)
	p.doubts.capped = p.doubts.capped || !complete
	for _, leader := range leaders {
		c := candidate{leader, p.mayJoin(leader, it)}
		switch {
		case c.Relation == match.Similar && !p.isDeliberate(leader, it):
			similar = append(similar, c)
		case c.Relation != match.Same:
		case len(best) == 0 || c.evidence() > best[0].evidence():
			best = append(best[:0], c)
		case c.evidence() == best[0].evidence():
			best = append(best, c)
		}
	}
	if len(best) > 0 {
		first := slices.MinFunc(best, func(a, b candidate) int {
			return cmp.Or(betterPlaceFirst(a.item, b.item), a.position()-b.position())
		})
		isRival := func(c candidate) bool { return c.item != first.item && !p.sayTheSame(c.item, first.item) }
		// A cut text without a shared reference must fit only one leader, so all must have been seen.
		mayHaveUnseenRival := !complete && first.evidence() == 0
		if !mayHaveUnseenRival && !slices.ContainsFunc(best, isRival) {
			return first
		}
	}
	for _, c := range best {
		similar = append(similar, candidate{c.item, doubted(Ambiguous)})
	}
	p.doubts.add(it, similar)
	return candidate{}
}

// sayTheSame reports whether two leaders have the same words, so that it does not matter which an item joins.
func (j *judge) sayTheSame(a, b *item) bool {
	return haveOneSpelling(a, b) && strings.EqualFold(a.Component, b.Component) &&
		match.Judge(j.words.form(a), j.words.form(b), match.Unlinked).Relation == match.Same
}
