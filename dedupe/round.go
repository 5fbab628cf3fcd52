package dedupe

import (
	"cmp"
	"slices"
	"strings"
)

// A round passes over the items in up to three stages, from the best evidence
// to the weakest. In each, the fullest notes come first, and every other joins
// the one earlier note that it is the same as. Rounds repeat until nothing
// merges, which is why a second run changes nothing.
type stage uint8

const (
	withinRelease stage = iota
	byReference         // Across releases.
	byWords             // Across releases, without a shared reference.
)

// round reports whether it merged anything. Only the last round's doubts are kept.
func (f *finder) round(c *cluster) bool {
	c.doubts = doubts{}
	merged := f.pass(c, withinRelease)
	several := slices.ContainsFunc(c.notes, func(i int32) bool { return f.singles[i].release != f.singles[c.notes[0]].release })
	if several && (f.Scope == ScopeAll || slices.ContainsFunc(c.notes, func(i int32) bool { return f.singles[i].floats() })) {
		merged = f.pass(c, byReference) || merged
		merged = f.pass(c, byWords) || merged
	}
	return merged
}

// A pass is one stage of one round.
type pass struct {
	*finder
	index
	cluster   *cluster
	living    []*item
	recurring map[uint64]bool // By print.
}

func (f *finder) newPass(c *cluster, s stage) *pass {
	p := &pass{finder: f, cluster: c, index: index{keys: f.keys, stage: s, allPairs: f.allPairs}}
	for _, i := range c.notes {
		if it := f.items[i]; it != nil {
			p.living = append(p.living, it)
		}
	}
	if s == byWords {
		p.recurring = recurringPrints(p.living)
	}
	return p
}

func (f *finder) pass(c *cluster, s stage) bool {
	p := f.newPass(c, s)
	if len(p.living) < 2 {
		return false
	}
	slices.SortFunc(p.living, func(a, b *item) int {
		return cmp.Or(compareBools(s != withinRelease && a.floats(), s != withinRelease && b.floats()), fullestFirst(a, b), int(a.position()-b.position()))
	})
	var grown []*item
	for _, it := range p.living {
		var leader *item
		var j judgement
		if s == withinRelease || f.Scope == ScopeAll || it.floats() {
			leader, j = p.choose(it)
		}
		if leader == nil {
			p.add(it)
			continue
		}
		if leader = f.asGroup(leader); !leader.stale {
			grown = append(grown, leader)
		}
		f.absorb(leader, it, j.only == it)
	}
	for _, it := range grown {
		f.refresh(it)
	}
	return len(grown) > 0
}

// fullestFirst orders items by how much they say. One that could match several comes after those.
func fullestFirst(a, b *item) int {
	switch {
	case a.Cut != b.Cut:
		return compareBools(a.Cut, b.Cut)
	case a.Size != b.Size:
		return int(b.Size) - int(a.Size)
	}
	return cmp.Or(compareBools(a.Component == "", b.Component == ""), compareBools(!isAction(a.Kind), !isAction(b.Kind)))
}

// compareBools puts false first.
func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

type candidate struct {
	*item
	judgement
}

func (j judgement) equalWords() bool {
	return j.Reason != ReasonTruncated && j.Reason != ReasonReworded
}

// evidence ranks matches: a shared reference counts most, then equal words.
func (j judgement) evidence() int {
	n := 0
	if j.shared {
		n += 2
	}
	if j.equalWords() {
		n++
	}
	return n
}

// choose returns the leader that an item joins, or nil. It notes the doubts on the way.
func (p *pass) choose(it *item) (*item, judgement) {
	var best, doubted []candidate
	leaders, complete := p.candidates(it)
	p.cluster.capped = p.cluster.capped || !complete
	for _, leader := range leaders {
		c := candidate{leader, p.judge(leader, it)}
		switch {
		case c.Relation == Similar:
			doubted = append(doubted, c)
		case c.Relation != Same:
		case len(best) == 0 || c.evidence() > best[0].evidence():
			best = append(best[:0], c)
		case c.evidence() == best[0].evidence():
			best = append(best, c)
		}
	}
	if len(best) > 0 {
		first := slices.MinFunc(best, func(a, b candidate) int { return cmp.Or(p.betterPlace(a.item, b.item), int(a.position()-b.position())) })
		rival := slices.ContainsFunc(best, func(c candidate) bool { return c.item != first.item && !p.oneChange(c.item, first.item) })
		if !rival && (complete || first.evidence() > 0) {
			return first.item, first.judgement
		}
		for _, c := range best {
			doubted = append(doubted, candidate{c.item, c.demoted(ReasonAmbiguous)})
		}
	}
	p.cluster.record(it, doubted)
	return nil, judgement{}
}

// oneChange reports whether two leaders say the same, so that it does not matter which a note joins.
func (p *pass) oneChange(a, b *item) bool {
	return a.Fingerprint == b.Fingerprint && strings.EqualFold(a.Component, b.Component) && p.sayTheSame(a, b)
}

// judge is compare, and then the rules that need to see all the notes.
func (p *pass) judge(leader, it *item) judgement {
	if !p.reaches(leader, it) {
		return judgement{}
	}
	j := p.compare(leader, it)
	switch a, b := p.pinned[leader.index], p.pinned[it.index]; {
	case p.stage == byReference && !j.shared, p.stage == byWords && j.shared:
		return judgement{}
	case j.Relation != Same:
		return j
	case (leader.Fingerprint != it.Fingerprint || !j.equalWords()) && !p.related(leader, it):
		return j.demoted(ReasonAmbiguous, j.Words...) // The reference that they share stands on very many notes.
	case p.recurring[it.Fingerprint]:
		return j.demoted(ReasonGeneric)
	case a.reason+b.reason != "" && (a.check != b.check || a.check == 0):
		return j.demoted(cmp.Or(a.reason, b.reason), j.Words...)
	case p.allows != nil && !p.allows(leader.index, it.index), p.vetoes(leader, it):
		return j.demoted(ReasonVetoed, j.Words...)
	case !j.shared && p.reversedBetween(leader, it):
		return j.demoted(ReasonOpposite)
	case p.strictGroups != nil && (p.strictGroups[leader.index] != p.strictGroups[it.index] || !p.canonicallyEqual(leader, it)):
		return j.demoted(ReasonStrict, j.Words...)
	}
	return j
}

// reaches reports whether the stage and the scope let two items meet.
func (p *pass) reaches(a, b *item) bool {
	if p.stage == withinRelease || a.release == b.release {
		return p.stage == withinRelease && a.release == b.release
	}
	return p.Scope == ScopeAll || a.File == b.File && a.floats() != b.floats()
}

func (f *finder) vetoes(a, b *item) bool {
	if f.Veto == nil {
		return false
	}
	if cmp.Or(f.betterPlace(a, b), fullestFirst(a, b), int(a.position()-b.position())) > 0 {
		a, b = b, a
	}
	return f.Veto(f.list[a.position()], f.list[b.position()])
}
