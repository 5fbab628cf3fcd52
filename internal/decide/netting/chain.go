package netting

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/version"
)

// This file folds the steps of each dependency.

// A dependency is what the steps of one chain have in common.
type dependency struct {
	neighbourhood     int
	name, place, form string
}

// foldBumps returns the chains among the notes that were not cancelled.
func (s *search) foldBumps() []group.Group {
	var inOrder []dependency
	stepsOf := map[dependency][]step{}
	rollbacks := rollbacks{}
	for i := range s.list {
		if s.neighbourhoods[i] == alone || s.gone[i] {
			continue
		}
		st, ok := readStep(&s.list[i])
		if !ok || st.goesDown() {
			rollbacks.add(s.neighbourhoods[i], i, &s.list[i], ok)
		}
		if !ok {
			s.addNumber(i)
		}
		if !ok || s.list[i].Keep {
			continue
		}
		st.note = i
		d := dependency{s.neighbourhoods[i], st.name, st.place, st.to.form}
		if stepsOf[d] == nil {
			inOrder = append(inOrder, d)
		}
		stepsOf[d] = append(stepsOf[d], st)
	}
	for _, d := range inOrder {
		s.addTrend(stepsOf[d])
	}
	var chains []group.Group
	for _, d := range inOrder {
		chains = append(chains, s.foldDependency(stepsOf[d], rollbacks.of(d))...)
	}
	slices.SortFunc(chains, func(a, b group.Group) int { return a.Place - b.Place })
	return chains
}

func (st step) goesDown() bool {
	falls := st.from.version.Released() && version.Compare(st.from.version, st.to.version) > 0
	return falls || strings.HasPrefix(st.verb, "downgrad")
}

// foldDependency returns the chains that the steps of one dependency make.
func (s *search) foldDependency(steps []step, rollback int) []group.Group {
	if len(steps) < 2 || !slices.ContainsFunc(steps, func(st step) bool { return st.sure }) {
		return nil
	}
	dateRepeats(steps)
	slices.SortStableFunc(steps, func(a, b step) int {
		return cmp.Or(version.Compare(a.to.version, b.to.version), a.moment.sortOrder(b.moment))
	})
	if s.doubtsEnd(steps, rollback) {
		for _, st := range steps {
			s.held[st.note] = true
		}
		return nil
	}
	var chains []group.Group
	for _, run := range runsOf(steps) {
		if chain, ok := s.fold(run); ok {
			chains = append(chains, chain)
		}
	}
	return chains
}

// dateRepeats gives each copy of a step the release that first had it. A final release that
// repeats its pre-releases does not take a dependency back to where the first of them left it.
func dateRepeats(steps []step) {
	type copyOf struct {
		number int
		to     string
	}
	first := map[copyOf]moment{}
	for _, st := range steps {
		key := copyOf{st.moment.number, st.to.text}
		if earliest, ok := first[key]; !ok || st.moment.compare(earliest) < 0 {
			first[key] = st.moment
		}
	}
	for i, st := range steps {
		if st.moment.number != 0 {
			steps[i].moment = first[copyOf{st.moment.number, st.to.text}]
		}
	}
}

// doubtsEnd reports whether the last of the sorted steps may not be where the dependency ended, and records why.
func (s *search) doubtsEnd(steps []step, rollback int) bool {
	last := steps[len(steps)-1]
	if slices.ContainsFunc(steps, func(st step) bool { return s.held[st.note] }) {
		return true // A revert may undo that step, and has been reported.
	}
	if down := slices.IndexFunc(steps, step.goesDown); down >= 0 {
		rollback = steps[down].note
	}
	if rollback != none {
		other := last.note
		if other == rollback {
			other = steps[0].note
		}
		s.doubt(Downgrade, other, rollback)
		return true
	}
	hasVersions := last.to.version.Released()
	if hasVersions && !slices.ContainsFunc(steps, func(st step) bool { return st.from.text == "" }) {
		return false // Steps that meet give their own order.
	}
	if !hasVersions {
		return !isInKnownOrder(steps)
	}
	at := s.firstOutOfOrder(steps)
	if at != none {
		s.doubt(Downgrade, steps[at-1].note, steps[at].note)
	}
	return at != none
}

// isInKnownOrder reports whether releases or pull requests order every step, as digests and ranges cannot.
func isInKnownOrder(steps []step) bool {
	for i := 1; i < len(steps); i++ {
		if steps[i-1].moment.compare(steps[i].moment) == 0 {
			return false
		}
	}
	return true
}

// firstOutOfOrder returns a step that may have been made before the lower one that precedes it, or none.
func (s *search) firstOutOfOrder(steps []step) int {
	for i := 1; i < len(steps); i++ {
		if !steps[i-1].to.equals(steps[i].to) && !s.follows(steps, i) {
			return i
		}
	}
	return none
}

// follows reports whether steps[i] is known to have been made after the lower step before it.
func (s *search) follows(steps []step, i int) bool {
	lower, higher := steps[i-1], steps[i]
	if order := lower.moment.compare(higher.moment); order != 0 {
		return order < 0
	}
	way := cmp.Compare(lower.note, higher.note)
	if !isOutside(steps, i, way) {
		return false
	}
	if lower.from.text != "" || higher.from.text != "" {
		return true // A first version shows where its step began.
	}
	return way == s.directionOf(lower.note, higher.note)
}

// isOutside reports whether the repeats of the version before steps[i] all stand on one side of it.
// In "to 1.2", "to 1.3", "to 1.2" they do not, and from either end the list comes back to 1.2.
func isOutside(steps []step, i, way int) bool {
	for j := i - 1; j >= 0 && steps[j].to.equals(steps[i-1].to); j-- {
		if cmp.Compare(steps[j].note, steps[i].note) != way {
			return false
		}
	}
	return true
}

func (a stop) equals(b stop) bool {
	return a.version == b.version && (a.version.Released() || a.text == b.text)
}

// floatsTo reports whether a stop is a bare major version that covers another, as an action's "5" does "5.0.1".
func (a stop) floatsTo(b stop) bool {
	isBareMajor := a.version.Released() && !strings.ContainsAny(a.text, ".-")
	return isBareMajor && a.version.Major() == b.version.Major()
}

// A run is steps that follow on from each other.
type run struct {
	steps []step
	from  stop
}

// runsOf parts sorted steps wherever one starts from another version than the one before it reached.
func runsOf(steps []step) []run {
	var runs []run
	open := false // The last run may go on.
	for len(steps) > 0 {
		count := 1
		for count < len(steps) && steps[count].to.equals(steps[0].to) {
			count++
		}
		repeats := steps[:count:count]
		steps = steps[count:]
		from, agreed := commonStart(repeats)
		switch {
		case !agreed:
		case open && runs[len(runs)-1].leadsTo(from, repeats[0].to):
			runs[len(runs)-1].steps = append(runs[len(runs)-1].steps, repeats...)
		default:
			runs = append(runs, run{repeats, from})
		}
		open = agreed
	}
	return runs
}

func (r run) end() stop { return r.steps[len(r.steps)-1].to }

// leadsTo reports whether a step follows on from a run. Without a first version it does, unless it leaps
// out of 0.x to beyond 1.0: "nginx to 0.29" and "nginx to 1.13.7" are an image and the program in it.
func (r run) leadsTo(from, to stop) bool {
	if from.text != "" {
		return from.equals(r.end()) || r.end().floatsTo(from)
	}
	leavesZero := r.end().version.Major() == 0 && to.version.Major() > 0
	return !leavesZero || to.version.Major() == 1 && to.version.Minor() == 0
}

// commonStart returns the first version of steps that reach one version, and whether they agree on it.
func commonStart(steps []step) (from stop, agreed bool) {
	for _, st := range steps {
		switch {
		case from.text == "":
			from = st.from
		case st.from.text != "" && !st.from.equals(from):
			return from, false
		}
	}
	return from, true
}

// fold returns the one note that a run becomes. Mere repeats of a step are left to the search for duplicates.
func (s *search) fold(r run) (group.Group, bool) {
	if r.steps[0].to.equals(r.end()) || r.from.equals(r.end()) {
		return group.Group{}, false
	}
	wording := r.wording()
	chain := group.Group{Place: wording.note, Wording: wording.note, Merged: s.list[wording.note]}
	var cited []*changelog.Note
	for _, st := range r.steps {
		if st.note != wording.note {
			chain.Dropped = append(chain.Dropped, st.note)
		}
	}
	slices.Sort(chain.Dropped)
	for _, note := range chain.Dropped {
		if reason := s.objection(wording.note, note); reason != "" {
			s.doubt(reason, wording.note, note)
			for _, st := range r.steps {
				s.held[st.note] = true
			}
			return group.Group{}, false
		}
		cited = append(cited, &s.list[note])
	}
	chain.Reasons = slices.Repeat([]match.Reason{Bump}, len(chain.Dropped))
	text := wording.to.replace(chain.Merged.Text, r.end()) // The later span first, so that the earlier stays in place.
	if r.from.text != "" {
		text = wording.from.replace(text, r.from)
	}
	chain.Merged.Text = text
	group.Gain(&chain.Merged, cited)
	return chain, true
}

// wording returns the step whose note the run keeps: the last that has a first version
// if and only if the run has one, and if possible one that names no group.
func (r run) wording() step {
	var best step
	found := false
	for _, st := range r.steps {
		fits := (st.from.text == "") == (r.from.text == "")
		isNoWorse := !found || best.inGroup || !st.inGroup
		if fits && isNoWorse {
			best, found = st, true
		}
	}
	return best
}

// replace writes another version in the place of a stop, with the stop's own operator and "v".
func (a stop) replace(text string, with stop) string {
	written := with.text
	if a.version.Released() {
		const marks = "<>=~^! vV"
		written = strings.TrimSuffix(a.text, strings.TrimLeft(a.text, marks)) + strings.TrimLeft(with.text, marks)
	}
	return text[:a.Start] + written + text[a.End:]
}
