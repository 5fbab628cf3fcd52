package netting

import (
	"cmp"
	"maps"
	"slices"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/version"
)

// This file decides which of the paired reverts go.

// A history is a revert that nothing undoes, and all that it leads back to.
type history struct {
	members []int
	// cancelled holds the sets that go. A member that is in none was brought back, and stays.
	cancelled [][]int
}

// cancel returns the sets of notes that undo each other, and marks them as gone.
func (s *search) cancel() [][]int {
	p := s.pair()
	if p == nil {
		return nil
	}
	var histories []history
	for _, last := range slices.Sorted(maps.Keys(p.undoes)) {
		if _, undone := p.undoneBy[last]; !undone {
			histories = append(histories, p.historyOf(last))
		}
	}
	standing := p.standingNotes(histories)
	var cancelled [][]int
	for _, h := range histories {
		if p.mayGo(h, standing) {
			cancelled = append(cancelled, h.cancelled...)
			continue
		}
		for _, note := range h.members {
			s.held[note] = true
		}
	}
	for _, set := range cancelled {
		for _, note := range set {
			s.gone[note] = true
		}
	}
	slices.SortFunc(cancelled, slices.Compare)
	return cancelled
}

// historyOf follows a revert back. It takes with it what it undoes, and what that had undone is in force again.
func (p *pairing) historyOf(last int) history {
	var h history
	for inForce := []int{last}; len(inForce) > 0; inForce = inForce[1:] {
		note := inForce[0]
		h.members = append(h.members, note)
		undone := p.undoes[note]
		if len(undone) == 0 {
			continue
		}
		h.members = append(h.members, undone...)
		h.cancelled = append(h.cancelled, append(slices.Clone(undone), note))
		for _, change := range undone {
			inForce = append(inForce, p.undoes[change]...)
		}
	}
	return h
}

// mayGo reports whether a history may be cancelled, and records the doubt if not.
func (p *pairing) mayGo(h history, standing standing) bool {
	inDoubt := slices.ContainsFunc(h.members, func(note int) bool { return p.held[note] })
	for _, set := range h.cancelled {
		at := set[len(set)-1]
		for _, change := range set[:len(set)-1] {
			reason := cmp.Or(p.objection(at, change), p.objection(change, at), p.objectionOfCopies(at, change, standing))
			if inDoubt {
				reason = cmp.Or(reason, group.Ambiguous)
			}
			if reason != "" {
				p.doubt(reason, change, at)
				return false
			}
		}
	}
	return true
}

// standing files the notes that no revert undoes, whatever their neighbourhood.
type standing map[standingKey][]int

// A standingKey has the words of a title or a reference.
type standingKey struct {
	words string
	ref   cite.ID
}

func (p *pairing) standingNotes(histories []history) standing {
	undone := map[int]bool{}
	for _, h := range histories {
		for _, note := range slices.Concat(h.cancelled...) {
			undone[note] = true
		}
	}
	found := standing{}
	for note := range p.list {
		if undone[note] {
			continue
		}
		// A merged note cites several pull requests, and stands for each of them.
		for _, key := range p.standingKeys(note, func(cite.Ref) bool { return true }) {
			if len(found[key]) < mostCandidates {
				found[key] = append(found[key], note)
			}
		}
	}
	return found
}

// standingKeys returns a note's title, and those of its references that count.
func (p *pairing) standingKeys(note int, counts func(cite.Ref) bool) []standingKey {
	var keys []standingKey
	if words := p.titles[note].words; words != "" {
		keys = append(keys, standingKey{words: words})
	}
	for _, ref := range p.list[note].Refs {
		if counts(ref) {
			keys = append(keys, standingKey{ref: ref.ID()})
		}
	}
	return keys
}

// objectionOfCopies looks for another note of the change that would stay: in an earlier release, among the
// highlights, or in other words under the same pull request. Without the revert, that note would read as true.
func (p *pairing) objectionOfCopies(at, change int, standing standing) match.Reason {
	reverted := p.moments[at]
	// The change is its commits and its own pull request. The issues that it closes are no part of it.
	own := latestNumber(p.list[change].Refs)
	isOwn := func(ref cite.Ref) bool { return ref.Commit != "" || ref.Number == own }
	for _, key := range p.standingKeys(change, isOwn) {
		for _, other := range standing[key] {
			isNear := p.neighbourhoods[other] == p.neighbourhoods[change]
			inSight := isNear || p.policy.Scope == group.Rollup || p.list[other].File == p.list[change].File
			switch {
			case !inSight, !p.mayPrecede(other, at):
			case key.words != "" && p.titles[other].scope != p.titles[change].scope:
			case isNear && p.standsBetweenCopies(at, []int{min(change, other), max(change, other)}):
			case version.Compare(p.moments[other].release, reverted.release) < 0:
				return Shipped
			default:
				return group.Ambiguous
			}
		}
	}
	return ""
}
