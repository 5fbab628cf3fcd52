package supersede

import (
	"slices"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/english"
)

// This file finds two notes that tell of one change, in words that differ too much for a merge.

// findSameReferences also heeds the references within a text, as in "Mend the gate, and revert #12".
func (f *family) findSameReferences() {
	latest := map[cite.ID]*entry{}
	for _, e := range slices.Backward(f.entries) {
		refs := slices.Clone(e.Refs)
		for m := range cite.Mentions(e.Text) {
			refs = append(refs, m.Ref)
		}
		for _, ref := range refs {
			if later := latest[ref.ID()]; later != nil {
				f.record(e, later, SameReference)
			} else if ref.Number != 0 {
				latest[ref.ID()] = e
			}
		}
	}
}

// The least shares of a topic that two notes must have in common. One loose pair proves nothing.
const (
	closeShare = 0.8
	looseShare = 0.5
)

// A partner is the later note that is most like an earlier one.
type partner struct {
	*entry
	share float64
}

func (f *family) findRepeats() {
	isRestated := f.isRestated()
	for _, e := range f.entries {
		closest := f.partnerOf(e, e.release+1)
		switch inFinal := f.partnerOf(e, f.final); {
		case closest.share >= looseShare && e.opensWithNegation() != closest.opensWithNegation():
			f.record(e, closest.entry, Contradicted)
		case isRestated && inFinal.share >= looseShare:
			f.record(e, inFinal.entry, Restated)
		case closest.share >= closeShare && !f.areSeparate(e, closest.entry):
			f.record(e, closest.entry, Repeated)
		}
	}
}

// areSeparate finds two pieces of work on one topic, whose notes are both true and needed:
// each has a name of its own, or they are of two pre-releases and each cites its own work.
func (f *family) areSeparate(earlier, later *entry) bool {
	citeOwnWork := later.release != f.final && len(earlier.Refs) > 0 && len(later.Refs) > 0
	return citeOwnWork || earlier.hasNameOutside(later) && later.hasNameOutside(earlier)
}

func (e *entry) hasNameOutside(other *entry) bool {
	return slices.ContainsFunc(e.terms, func(term string) bool { return isName(term) && !other.hasTerm(term) })
}

// isRestated reports whether several of the final's notes are close to those of its pre-releases.
func (f *family) isRestated() bool {
	const fewestPairs = 3
	partners := map[*entry]bool{}
	for _, e := range f.entries {
		if p := f.partnerOf(e, f.final); e.release < f.final && p.share >= closeShare {
			partners[p.entry] = true
		}
	}
	return len(partners) >= fewestPairs
}

// partnerOf looks in the given release and those after it, among the notes that share a rare term with e.
func (f *family) partnerOf(e *entry, release int) partner {
	const mostWithTerm = 4
	var best partner
	for _, term := range e.terms {
		if len(f.having[term]) > mostWithTerm || english.Generic.Has(term) {
			continue
		}
		for _, other := range f.having[term] {
			if other.release < release {
				continue
			}
			if share := e.shareWith(other); share > best.share {
				best = partner{other, share}
			}
		}
	}
	return best
}

// shareWith returns how much of the shorter topic the other note has. A much longer one lowers that a little.
func (e *entry) shareWith(other *entry) float64 {
	const fewestTerms, weightOfLonger = 2, 0.2
	shared := 0
	for _, term := range e.topic {
		if other.hasTerm(term) {
			shared++
		}
	}
	if shared < fewestTerms {
		return 0
	}
	shorter, longer := min(len(e.topic), len(other.topic)), max(len(e.topic), len(other.topic))
	return float64(shared) / (float64(shorter) + weightOfLonger*float64(longer-shorter))
}

// opensWithNegation finds "Do not…", "Don't…", "No longer…" and "Stop…".
func (e *entry) opensWithNegation() bool {
	return slices.ContainsFunc(e.words[:min(len(e.words), 2)], word.isNegation)
}
