package netting

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
)

// This file finds the note that each revert undoes.

// mostCandidates bounds the notes that one revert looks at. With more, it is ambiguous.
const mostCandidates = 32

// A pairing holds the reverts of a list, and what each was found to undo.
type pairing struct {
	*search
	reverts map[int]revert
	titles  []title
	moments []moment
	byTitle []int // The notes, sorted by neighbourhood and then by the words of their titles.
	byRef   map[refKey][]int

	undoes   map[int][]int
	undoneBy map[int]int
}

type refKey struct {
	neighbourhood int
	id            cite.ID
}

// pair returns nil if the list has no revert.
func (s *search) pair() *pairing {
	p := &pairing{
		search: s, reverts: map[int]revert{}, byRef: map[refKey][]int{},
		undoes: map[int][]int{}, undoneBy: map[int]int{},
	}
	var inOrder []int
	for i := range s.list {
		if r, ok := readNote(&s.list[i]); ok {
			p.reverts[i] = r
			inOrder = append(inOrder, i)
		}
	}
	if len(inOrder) == 0 {
		return nil
	}
	p.index()
	// The earliest revert chooses first, so that a change which was made and undone twice pairs off.
	slices.SortStableFunc(inOrder, func(a, b int) int { return p.moments[a].sortOrder(p.moments[b]) })
	for _, i := range inOrder {
		if s.neighbourhoods[i] != alone {
			p.resolve(i)
		}
	}
	return p
}

func (p *pairing) index() {
	p.titles, p.moments = make([]title, len(p.list)), make([]moment, len(p.list))
	for i := range p.list {
		note := &p.list[i]
		p.moments[i] = momentOf(note)
		r, isRevert := p.reverts[i]
		p.moments[i].number = cmp.Or(p.moments[i].number, latestNumber(r.own))
		if isRevert && !r.saysMore && r.title.words != "" {
			p.titles[i] = r.title
			p.titles[i].words = undoMark + r.title.words
		} else if len(note.Text) <= longestTitle {
			p.titles[i], _ = readTitle(flatten(note.Text), 0)
		}
		p.byTitle = append(p.byTitle, i)
		for _, ref := range note.Refs {
			key := refKey{p.neighbourhoods[i], ref.ID()}
			p.byRef[key] = append(p.byRef[key], i)
		}
	}
	slices.SortStableFunc(p.byTitle, func(a, b int) int {
		return p.compareTitle(a, p.neighbourhoods[b], p.titles[b].words)
	})
}

func (p *pairing) compareTitle(note, neighbourhood int, words string) int {
	if p.neighbourhoods[note] != neighbourhood {
		return p.neighbourhoods[note] - neighbourhood
	}
	return strings.Compare(p.titles[note].words, words)
}

// hasWords reports whether a note's title has the words that a revert gives.
func (p *pairing) hasWords(note int, t title) bool {
	const shortestCut = 20 // Fewer bytes may open the title of any change.
	words := p.titles[note].words
	if t.cut && len(t.words) >= shortestCut {
		return strings.HasPrefix(words, t.words)
	}
	return t.words != "" && words == t.words
}

// candidates returns the notes of a revert's neighbourhood that have its title or one of its
// references, and were not made after it. The answer is false if there are too many to list.
func (p *pairing) candidates(at int) (found []int, complete bool) {
	r, neighbourhood := p.reverts[at], p.neighbourhoods[at]
	first := sort.Search(len(p.byTitle), func(i int) bool {
		return p.compareTitle(p.byTitle[i], neighbourhood, r.title.words) >= 0
	})
	for _, note := range p.byTitle[first:] {
		if p.neighbourhoods[note] != neighbourhood || !p.hasWords(note, r.title) || len(found) > mostCandidates {
			break
		}
		found = append(found, note)
	}
	complete = len(found) <= mostCandidates
	found = slices.DeleteFunc(found, func(note int) bool { return areTwoScopes(r.title.scope, p.titles[note].scope) })
	for _, ref := range r.refs {
		citing := p.byRef[refKey{neighbourhood, ref.ID()}]
		for _, note := range citing[:min(len(citing), mostCandidates+1)] {
			if p.citesTooMuch(note) || p.cites(note, ref) {
				found = append(found, note)
			}
		}
	}
	slices.Sort(found)
	found = slices.Compact(found)
	complete = complete && len(found) <= mostCandidates && !slices.ContainsFunc(found, p.citesTooMuch)
	return slices.DeleteFunc(found, func(note int) bool { return !p.mayPrecede(note, at) }), complete
}

// citesTooMuch reports whether a note has so many references that it tells of more than any one revert undoes.
func (p *pairing) citesTooMuch(note int) bool { return len(p.list[note].Refs) > mostCandidates }

func areTwoScopes(a, b string) bool { return a != "" && b != "" && a != b }

// mayPrecede reports whether a note may be older than a revert.
func (p *pairing) mayPrecede(note, at int) bool {
	if note == at {
		return false
	}
	reverted := p.moments[at]
	if slices.ContainsFunc(p.reverts[at].refs, func(ref cite.Ref) bool { return ref.Number == reverted.number }) {
		reverted.number = 0 // It is the change's number, which a generator has repeated.
	}
	return p.moments[note].compare(reverted) <= 0
}

// cites reports whether a note has a reference that a revert names.
func (p *pairing) cites(note int, named cite.Ref) bool {
	return slices.ContainsFunc(p.list[note].Refs, func(own cite.Ref) bool { return isNamedBy(own, named) })
}

// isNamedBy tells "#12" from "!12" and "other/repo#12". A repository that only a link gives may be the project's own.
func isNamedBy(own, named cite.Ref) bool {
	if named.Commit != "" {
		return own.Matches(named)
	}
	inOneRepo := strings.EqualFold(own.Repo, named.Repo) || named.Repo == "" && own.URL != ""
	return inOneRepo && own.Number == named.Number && own.MergeRequest == named.MergeRequest
}

// resolve records what a revert undoes, or else its doubts.
func (p *pairing) resolve(at int) {
	all, complete := p.candidates(at)
	free := slices.DeleteFunc(slices.Clone(all), func(note int) bool {
		_, taken := p.undoneBy[note]
		return taken
	})
	var changes []int
	reason := group.Ambiguous
	if complete && len(free) > 0 {
		changes, reason = p.choose(at, free)
	}
	if reason != "" {
		const mostReported = 3
		distance := func(note int) int { return max(note-at, at-note) }
		slices.SortStableFunc(all, func(a, b int) int { return distance(a) - distance(b) })
		for n, note := range all {
			p.held[note] = true
			if n < mostReported {
				p.doubt(reason, note, at)
			}
		}
		return
	}
	p.undoes[at] = changes
	for _, change := range changes {
		p.undoneBy[change] = at
	}
}

// choose returns those of the candidates that a revert undoes in full, or the reason for doubt.
func (p *pairing) choose(at int, candidates []int) ([]int, match.Reason) {
	r := p.reverts[at]
	if r.saysMore {
		return nil, Partial
	}
	if r.title.words == "" {
		return candidates, p.objectionToRefs(at, candidates)
	}
	if p.standsBetweenCopies(at, candidates) {
		candidates = []int{slices.MinFunc(candidates, func(a, b int) int {
			return p.moments[a].compare(p.moments[b])
		})}
	}
	if len(candidates) != 1 {
		return nil, group.Ambiguous
	}
	return candidates, p.objectionToTitle(at, candidates[0])
}

// standsBetweenCopies reports whether a list reads change, revert, change. From
// either end, the change was brought back, so one copy goes and the other stays.
func (p *pairing) standsBetweenCopies(at int, candidates []int) bool {
	if len(candidates) != 2 || at < candidates[0] || at > candidates[1] {
		return false
	}
	first, undo, second := &p.list[candidates[0]], &p.list[at], &p.list[candidates[1]]
	inOneList := first.Section == undo.Section && second.Section == undo.Section && first.Release == second.Release
	bothOlder := latestNumber(undo.Refs) > 0 && latestNumber(first.Refs) != latestNumber(second.Refs)
	return inOneList && !bothOlder && first.Text == second.Text
}

// objectionToRefs judges a revert that gives references alone, as "Revert #40 and #41" does.
// Each must be cited by one note, and that note must tell of nothing else.
func (p *pairing) objectionToRefs(at int, changes []int) match.Reason {
	r := p.reverts[at]
	for _, ref := range r.refs {
		citing := slices.DeleteFunc(slices.Clone(changes), func(note int) bool { return !p.cites(note, ref) })
		switch {
		case len(citing) == 0:
			return Partial
		case len(citing) > 1:
			return group.Ambiguous
		}
	}
	for _, change := range changes {
		if !p.isCovered(change, r.refs) || p.addsUrgency(at, change) {
			return Partial
		}
	}
	return ""
}

// isCovered reports whether the named references account for all of a note. Its one
// pull request stands for its commits, and its one commit for its numbers.
func (p *pairing) isCovered(note int, named []cite.Ref) bool {
	if markup.SubBullet().MatchString(p.list[note].Text) {
		return false
	}
	allNamed := func(commits bool) bool {
		found := false
		for _, own := range p.list[note].Refs {
			if (own.Commit != "") != commits {
				continue
			}
			if !slices.ContainsFunc(named, func(ref cite.Ref) bool { return isNamedBy(own, ref) }) {
				return false
			}
			found = true
		}
		return found
	}
	return allNamed(true) || allNamed(false)
}

// objectionToTitle judges a revert that gives a title against the one note that may be its change.
func (p *pairing) objectionToTitle(at, change int) match.Reason {
	r := p.reverts[at]
	confirmed := slices.ContainsFunc(r.refs, func(ref cite.Ref) bool { return p.cites(change, ref) })
	switch {
	case !p.hasWords(change, r.title) && r.quoted:
		return match.Wording // The number may be an issue's, which other changes cite too.
	case !p.hasWords(change, r.title), p.addsUrgency(at, change):
		return Partial
	case p.namesAnother(r, change):
		return Shipped
	case !confirmed && !p.labelsAgree(r, change):
		return match.Detail
	}
	return ""
}

// namesAnother reports whether a revert names a number or commit that a note with its title should cite, and does not.
func (p *pairing) namesAnother(r revert, change int) bool {
	hasCommit := slices.ContainsFunc(p.list[change].Refs, func(ref cite.Ref) bool { return ref.Commit != "" })
	inText := readRefs(flatten(p.list[change].Text))
	return slices.ContainsFunc(r.refs, func(ref cite.Ref) bool {
		mentioned := slices.ContainsFunc(inText, func(own cite.Ref) bool { return isNamedBy(own, ref) })
		shouldCite := ref.Commit == "" || hasCommit
		return shouldCite && !p.cites(change, ref) && !mentioned
	})
}

// labelsAgree compares the prefix of a quoted title with the note's. A generator
// may have made a heading of the kind or the scope, but does not change them.
func (p *pairing) labelsAgree(r revert, change int) bool {
	named, own := r.title, p.titles[change]
	bothHaveKinds := named.kind != "" && own.kind != ""
	if bothHaveKinds && named.kind != own.kind && own.kind != dialect.Breaking {
		return false
	}
	if named.scope == "" {
		return own.scope == "" || own.scope == r.scope
	}
	return named.scope == own.scope || own.scope == "" && strings.EqualFold(named.scope, p.list[change].Component)
}

// addsUrgency reports whether a revert warns its readers, where the change did not.
// It then undoes something that they have.
func (p *pairing) addsUrgency(at, change int) bool {
	return isUrgent(&p.list[at]) && !isUrgent(&p.list[change])
}
