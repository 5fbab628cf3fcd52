package group

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
)

// This file lists every rule for whether two notes are merged, in four layers.
// A later layer can take a "same" back, and never the reverse.
//
//	takesPart          looks at one note.
//	compare            looks at two notes: their words, and then where they stand.
//	mayJoin            also looks at the other notes, and at the policy.
//	objectionToMember  looks at a note and what its group became.
//
// The rules that take some working out do it in scope.go, references.go, releases.go, undone.go and covers.go.

// A judge holds what the rules need to know.
type judge struct {
	policy Policy
	items  []item   // One for each note of the list.
	masks  []uint64 // For each item, its wordMask. They stand apart, since they are searched far more than the items.
	keys   *keys
	words  *words
	// nearReader serves the search for near pairs, which runs beside the merging.
	nearReader *match.Reader
	// dropsSections is set where the outcome has none of the input's headings.
	dropsSections bool
	// sideBySide is set to judge notes as they will stand once their releases have become one.
	sideBySide bool
	undoers    *undoers // It is built when first needed.
}

func newJudge(list []changelog.Note, policy Policy) *judge {
	j := &judge{policy: policy, dropsSections: policy.Scope == OneList}
	readers := append(j.sketch(list), match.NewReader(0)) // One core leaves only one.
	numberReleases(j.items, policy.Scope)
	j.keys, j.words, j.nearReader = newKeys(j.items), newWords(readers[0]), readers[1]
	return j
}

// A judgement is a verdict, and what merging needs to know beside it.
type judgement struct {
	Verdict
	sharedRef bool
	// needsSecond is set where only the second note's wording may be kept, because that of the first says less.
	needsSecond bool
}

// doubted returns the judgement for two notes that a rule keeps apart, though their words are the same.
func doubted(reason match.Reason, words ...string) judgement {
	return judgement{Verdict: Verdict{match.Similar, reason, words}}
}

// hasEqualWords reports whether neither of two notes that are the same says more than the other.
func (v judgement) hasEqualWords() bool {
	return v.Reason != match.Truncated && v.Reason != match.Reworded
}

// isLeftAlone reports whether a note is neither merged nor reported.
func isLeftAlone(it *item) bool {
	isExcluded := it.Keep || it.Standing || it.Leans || it.Text == ""
	return isExcluded || it.release == leftAlone
}

// takesPart reports whether a note may be merged with any other. One that ends
// in a colon may not, because what it says stands somewhere below it.
func takesPart(it *item) bool {
	return !isLeftAlone(it) && !strings.HasSuffix(it.Text, ":")
}

// compare judges two items by themselves.
func (j *judge) compare(a, b *item) judgement {
	sharedRef := sharesRef(a, b)
	link := linkBetween(a, b, sharedRef)
	if j.sideBySide {
		link = min(link, match.Siblings)
	}
	return j.compareLinked(a, b, sharedRef, link)
}

// compareLinked is compare for a caller that knows what the references show.
func (j *judge) compareLinked(a, b *item, sharedRef bool, link match.Link) judgement {
	if a.Text == "" || b.Text == "" {
		return judgement{Verdict: Verdict{Relation: match.Different, Reason: match.Generic}}
	}
	v := j.compareWords(a, b, link)
	v.sharedRef = sharedRef
	if v.Relation == match.Similar && !sharedRef && !strings.EqualFold(a.Component, b.Component) {
		v.Relation = match.Different // Under two components, even the same words are two changes.
	}
	if v.Relation != match.Same {
		return v
	}
	switch {
	case a.Keep || b.Keep:
		// The author has asked that the note be left alone.
		return doubted(Vetoed)
	case a.Leans || b.Leans:
		// "Likewise for macOS" means what the note above it does.
		return judgement{Verdict: Verdict{Relation: match.Different, Reason: match.Generic}}
	case ownKindsDiffer(a.Note, b.Note):
		// The caller has kinds of its own, and the matcher cannot know which of them conflict.
		return doubted(match.Kind, sortedNames(string(a.Kind), string(b.Kind))...)
	case j.headingsSayWhatHappened(a, b, sharedRef):
		// "`moor`" under "Added" and under "Changed" are two pieces of news.
		return doubted(match.Kind, sortedNames(string(a.Kind), string(b.Kind))...)
	case !sharedRef && (j.saysOnlyWhatItCites(a) || j.saysOnlyWhatItCites(b)):
		// A number is all that tells "Backport #600" from "Backport #645".
		return judgement{Verdict: Verdict{Relation: match.Different, Reason: match.Detail}}
	case componentsDiffer(a, b, sharedRef):
		// One sentence under two components is two changes.
		return underTwoComponents(a, b, sharedRef)
	case j.keepsHeadingsApart(a, b):
		// Someone chose each of the two headings.
		return doubted(Heading, sortedNames(a.Section, b.Section)...)
	case !sharedRef && j.policy.Scope.wallBetween(&a.Place, &b.Place):
		// The line above one of them may name another release or another component.
		return doubted(Wall)
	case !j.inOneRelease(a, b) && !isOneChangeInTwoReleases(a, b, sharedRef):
		// The same words in another release may be more work of the same sort.
		return doubted(match.Generic)
	case v.Reason == match.Reworded && !sharedRef && highestNumber(a)+highestNumber(b) > 0:
		// The list below a chore may be that of its own pull request only.
		return doubted(match.Wording)
	case v.Reason == match.Reworded && !j.inOneRelease(a, b) && mayBeFollowUp(a, b):
		// An issue can be fixed in one release, and fixed again in the next.
		return doubted(match.Wording, v.Words...)
	}
	return v
}

// compareWords judges the texts of two items, and finds whose wording may be kept.
func (j *judge) compareWords(a, b *item, link match.Link) judgement {
	if areCopies(a, b) {
		return judgement{Verdict: Verdict{Relation: match.Same, Reason: match.Fuzzy}}
	}
	formA, formB := j.words.form(a), j.words.form(b)
	words := match.Judge(formA, formB, link)
	v := judgement{Verdict: Verdict{words.Relation, words.Reason, words.Words}}
	if v.Relation != match.Same {
		return v
	}
	mayKeepA := words.Fuller != formB && j.covers(a, b)
	mayKeepB := words.Fuller != formA && j.covers(b, a)
	switch {
	case (formA.Opaque || formB.Opaque) && !j.words.canonicallyEqual(a, b):
		// The matcher cannot tell the words of such a text apart, so it may have forgiven too much.
		return doubted(match.Wording, v.Words...)
	case !mayKeepA && !mayKeepB:
		// Whichever wording were kept, something that the other has would be lost.
		return doubted(Lossy, v.Words...)
	}
	v.needsSecond = !mayKeepA
	return v
}

// linkBetween says what the references of two notes show about them.
func linkBetween(a, b *item, sharedRef bool) match.Link {
	switch {
	case !sharedRef, eachHasOwnCommit(a, b):
		// Nobody edits the subject of a commit, so two that differ are two commits of one pull request.
		return match.Unlinked
	case haveOnePlace(a, b):
		// These are a note and what it was merged into.
		return match.Edited
	case a.fileRelease() == b.fileRelease():
		return match.Siblings
	case !citeOneChange(a, b):
		// A note that cites a pull request and one more may tell of a follow-up.
		return match.Siblings
	}
	return match.Edited
}

func haveOnePlace(a, b *item) bool {
	sameSpan := a.End > a.Start && a.Start == b.Start && a.End == b.End
	return sameSpan && a.File == b.File
}

// headingsSayWhatHappened reports whether two texts without a verb stand under an action and under
// "Changed". The matcher sets only actions against each other. A shared reference excuses all but a bare name.
func (j *judge) headingsSayWhatHappened(a, b *item, sharedRef bool) bool {
	const longestName = 2 // In words.
	if sharedRef && min(a.Size, b.Size) > longestName {
		return false
	}
	contrast := func(x, y *item) bool {
		kind := y.Kind.Known()
		return x.Kind.Known().IsAction() && (kind == dialect.Changed || kind == dialect.Performance)
	}
	if !contrast(a, b) && !contrast(b, a) {
		return false
	}
	return j.words.form(a).IsVerbless() && j.words.form(b).IsVerbless()
}

// saysOnlyWhatItCites reports whether a note is only a verb, as "Fixed by @ann in #12" is, or only a tag such
// as "[2.x]". So is one that opens like "Backport #600", which the matcher takes for a reference and leaves out.
func (j *judge) saysOnlyWhatItCites(it *item) bool {
	if it.Size == 1 && j.words.form(it).IsLoneVerb() {
		return true
	}
	if strings.HasPrefix(it.Text, "[") && strings.Index(it.Text, "]") == len(it.Text)-1 {
		return true
	}
	text := it.Text[dialect.ReadPrefix(it.Text).End:]
	verb, _, _ := strings.Cut(text, " ")
	return !strings.HasPrefix(cite.WithoutBackports(text), verb)
}

// underTwoComponents returns the judgement for one sentence under two components.
// It is worth a look only if a heading may be no component at all.
func underTwoComponents(a, b *item, sharedRef bool) judgement {
	v := doubted(Component, sortedNames(a.Component, b.Component)...)
	if !sharedRef && a.Component != "" && b.Component != "" {
		v.Relation = match.Different
	}
	return v
}

// mayJoin judges an item against a leader, in the sight of all the notes.
func (p *pass) mayJoin(leader, it *item) judgement {
	if !p.lets(leader, it) || areUnlikeSiblings(leader, it) {
		return judgement{}
	}
	v := p.compare(leader, it)
	switch {
	case !p.stage.takes(v.sharedRef):
		// Another stage judges this pair.
		return judgement{}
	case v.Relation != match.Same && v.Reason != Wall && p.isWalledOff(leader, it):
		// Notes that are merely alike are no more worth a look across a wall than across releases.
		return judgement{}
	case v.Relation != match.Same:
		return v
	case p.isWalledOff(leader, it):
		// The wall may be a release, and a change belongs in every release that shipped it.
		return doubted(Wall)
	case p.recurring[it.Fingerprint]:
		// A text that returns in release after release is a chore.
		return doubted(match.Generic)
	case p.holdBetween(leader, it) != "":
		// An earlier try at this merge failed its check.
		return doubted(p.holdBetween(leader, it), v.Words...)
	case p.policy.Scope.framesDiffer(&leader.Place, &it.Place):
		// One of the lists moves with the words above it, and must not lose an item to another place.
		return doubted(Lossy, v.Words...)
	case markerBetween(&leader.Place, &it.Place), p.isVetoed(leader, it):
		// A person must settle a conflict, and the caller may have reasons of its own.
		return doubted(Vetoed, v.Words...)
	case p.undoneBetween(leader, it, v.sharedRef):
		// In "Enable X", "Disable X", "Enable X", the last is news. So it is after a revert.
		return doubted(match.Opposite)
	case p.defaultGroups != nil && !p.isStrictMerge(leader, it):
		return doubted(Strict, v.Words...)
	}
	return v
}

// areUnlikeSiblings reports whether two whole notes of one release have under half of the shorter's words in common.
// Most notes that share a pull request are such, and are neither the same nor similar, so they need no alignment.
func areUnlikeSiblings(a, b *item) bool {
	if a.Cut || b.Cut || haveOneSpelling(a, b) || a.fileRelease() != b.fileRelease() {
		return false
	}
	return 2*countCommon(a.Words, b.Words) < min(len(a.Words), len(b.Words))
}

// objectionToMember returns why a note cannot be in the group that it came into, or "".
// The judgement is that of the member against the merged note.
func (j *judge) objectionToMember(merged, member *item, v judgement) match.Reason {
	switch {
	case v.Relation != match.Same:
		// It was the same as another member, and so came in by a chain.
		return v.Reason
	case v.needsSecond, member.ActionRequired && !merged.ActionRequired:
		// It says something that the merged note does not.
		return Lossy
	case member != merged.place && j.isLeanedOn(member):
		// Without it, the note below it would lean on another.
		return Lossy
	case member != merged.place && j.policy.Veto != nil && j.policy.Veto(merged.place.index, member.index):
		// The caller was asked about the leader, but the group has since found a better place.
		return Vetoed
	}
	return ""
}

// explain is compare with the strictest reason that holds, which merging does not need to know.
func (j *judge) explain(a, b *item) judgement {
	v := j.compare(a, b)
	switch {
	case v.Relation != match.Same:
	case a.Text == b.Text:
		v.Reason = Exact
	case differInPeriodAtMost(a.Text, b.Text), j.words.canonicallyEqual(a, b):
		v.Reason, v.Words = Canonical, nil
	}
	return v
}

// explainMember judges a note against the one that its group became. If the kept words also stand
// beside the member, in its own release, then it is their sibling and no earlier copy of them.
func (j *judge) explainMember(merged, member *item, besideKeptWords bool) judgement {
	v := j.explain(merged, member)
	if v.Reason == match.Reworded && besideKeptWords {
		return j.compareLinked(merged, member, v.sharedRef, match.Siblings)
	}
	return v
}

// lets reports whether the stage and the policy let two items meet.
func (p *pass) lets(a, b *item) bool {
	switch {
	case p.restatesOnPurpose(a, b):
		return false
	case p.stage == withinRelease:
		return a.release == b.release
	case a.release == b.release:
		return false
	}
	return p.policy.Scope == All || a.File == b.File && a.unplaced != b.unplaced
}

// restatesOnPurpose reports whether one note tells again, on purpose, what the other does. That takes headings.
func (j *judge) restatesOnPurpose(a, b *item) bool {
	return !j.dropsSections && restatesOnPurpose(&a.Place, &b.Place)
}

func (j *judge) isWalledOff(a, b *item) bool { return j.policy.Scope.isWalledOff(&a.Place, &b.Place) }

// isLeanedOn reports whether the note below a single one says nothing without it.
func (j *judge) isLeanedOn(it *item) bool {
	next := it.index + 1
	return next < len(j.items) && j.items[next].Leans && j.items[next].Place == it.Place
}

// keepsHeadingsApart reports whether two notes stand under two headings of one release, and the scope minds.
// A roll-up minds too, but only once it knows each group, since a note of another release may join either.
func (j *judge) keepsHeadingsApart(a, b *item) bool {
	minds := j.policy.Scope == Section && a.release == b.release || j.policy.Scope == Rollup && j.sideBySide
	if !minds || j.policy.Scope.wallBetween(&a.Place, &b.Place) {
		return false
	}
	staysInCatchAll := a.Heading != b.Heading && !a.leavesCatchAll(b) && !b.leavesCatchAll(a)
	return !areUnderOneHeading(&a.Place, &b.Place) || staysInCatchAll && a.fileRelease() == b.fileRelease()
}

// componentsDiffer reports whether two notes belong to different components. One copy may stand
// under none, if a shared reference shows it to be a copy and the merge loses no heading that matters.
func componentsDiffer(a, b *item, sharedRef bool) bool {
	if strings.EqualFold(a.Component, b.Component) {
		return false
	}
	filed, loose := a, b
	if a.Component == "" {
		filed, loose = b, a
	}
	if !sharedRef || loose.Component != "" {
		return true
	}
	return namesOtherComponent(loose, filed) || displacesComponent(loose, filed)
}

// namesOtherComponent reports whether the loose note's prefix names something that the filed note is not about.
func namesOtherComponent(loose, filed *item) bool {
	return loose.Scope != "" && !strings.EqualFold(loose.Scope, filed.Scope) &&
		!strings.Contains(strings.ToLower(filed.Component), strings.ToLower(loose.Scope))
}

// displacesComponent reports whether the merged note would leave its component for a section that is not
// plainly more urgent. A heading that we take for a component, such as "Compatibility", may be a warning.
func displacesComponent(loose, filed *item) bool {
	return !loose.warns() && loose.Kind.Known().Urgency() > filed.Kind.Known().Urgency()
}

func sortedNames(a, b string) []string {
	return slices.DeleteFunc([]string{min(a, b), max(a, b)}, func(name string) bool { return name == "" })
}

// isVetoed reports whether the policy's Veto forbids dropping the item that a merge of the two would drop.
func (j *judge) isVetoed(a, b *item) bool {
	if j.policy.Veto == nil {
		return false
	}
	kept, dropped := a, b
	if cmp.Or(betterPlaceFirst(a, b), fullestFirst(a, b), a.position()-b.position()) > 0 {
		kept, dropped = b, a
	}
	return j.policy.Veto(kept.position(), dropped.position())
}

// isStrictMerge reports whether two items are canonically equal, and were merged by the default search too.
func (c *cluster) isStrictMerge(a, b *item) bool {
	return c.defaultGroups[a.index] == c.defaultGroups[b.index] && c.words.canonicallyEqual(a, b)
}
