package group

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/version"
)

// This file finds the note that undoes a change of which there are two copies. Merged into
// the first, the second copy would vanish, and a change that shipped would read as withdrawn.

// undoers files the notes that may undo others.
type undoers struct {
	items      []item
	bySubject  map[uint64][]int    // The indexes of the notes that share their subject with another.
	byWord     map[uint32][]masked // The reverts, under each of their words.
	byMention  map[refName][]*item // The reverts, under each number and short hash that they name.
	masks      []uint64            // For each item, its wordMask.
	inOwnWords ownWordReverts
	// reverted holds the notes that each revert undoes. It is built when first needed.
	reverted map[*item][]*item
}

func newUndoers(items []item, masks []uint64) *undoers {
	u := &undoers{bySubject: map[uint64][]int{}, byWord: map[uint32][]masked{}, byMention: map[refName][]*item{}}
	u.items, u.masks, u.inOwnWords = items, masks, newOwnWordReverts(items)
	subjects := newRepeats(len(items))
	for i := range items {
		subjects.add(items[i].subjectKey())
	}
	for i := range items {
		it := &items[i]
		if key := it.subjectKey(); subjects.has(key) {
			u.bySubject[key] = append(u.bySubject[key], i)
		}
		if !it.Reverts {
			continue
		}
		for _, word := range it.Words {
			u.byWord[word] = append(u.byWord[word], masked{i, masks[i]})
		}
		for _, name := range mentions(it) {
			u.byMention[name] = append(u.byMention[name], it)
		}
	}
	return u
}

func (it *item) subjectKey() uint64 { return match.Mix(it.Subject + uint64(it.reach)) }

// mentions returns the names of the references in a note's trailer and in its text.
func mentions(it *item) []refName {
	var names []refName
	for _, ref := range it.Refs {
		names = append(names, nameOf(ref))
	}
	for mention := range cite.Mentions(it.Text) {
		if mention.IsRef() {
			names = append(names, nameOf(mention.Ref))
		}
	}
	return names
}

// A refName is as much of a reference as a mention gives: its number or its short hash.
type refName struct {
	number int
	hash   string
}

func nameOf(ref cite.Ref) refName {
	const shortHash = 7
	return refName{ref.Number, ref.Commit[:min(len(ref.Commit), shortHash)]}
}

// revertsOf returns the reverts that have all the words of an item, or name one of its references.
func (u *undoers) revertsOf(it *item) []*item {
	var found []*item
	mask := wordMask(it.Words)
	for _, revert := range lastOf(u.withRareWord(it)) {
		if mask&^revert.mask == 0 && hasAll(u.items[revert.index].Words, it.Words) {
			found = append(found, &u.items[revert.index])
		}
	}
	for _, ref := range it.Refs[:min(len(it.Refs), manyRefs)] {
		found = append(found, lastOf(u.byMention[nameOf(ref)])...)
	}
	return found
}

// hasAll reports whether a sorted set of words has all of some others.
func hasAll(set, words []uint32) bool {
	if len(set) < len(words) {
		return false
	}
	for _, word := range words {
		if _, found := slices.BinarySearch(set, word); !found {
			return false
		}
	}
	return true
}

// withRareWord returns the reverts that have one word of the item's, which few of them have.
func (u *undoers) withRareWord(it *item) []masked {
	const fewEnough = 4
	var fewest []masked
	for _, word := range it.Words {
		reverts := u.byWord[word]
		if len(reverts) <= fewEnough {
			return reverts
		}
		if fewest == nil || len(reverts) < len(fewest) {
			fewest = reverts
		}
	}
	return fewest
}

// revertedBy is the reverse of revertsOf. It gives the last crowd of items, and stores no others.
func (u *undoers) revertedBy(revert *item) []*item {
	items := u.items
	if u.reverted == nil {
		u.reverted = map[*item][]*item{}
		for i := len(items) - 1; i >= 0; i-- {
			for _, other := range u.revertsOf(&items[i]) {
				if later := u.reverted[other]; len(later) < crowd {
					u.reverted[other] = append(later, &items[i])
				}
			}
		}
	}
	return u.reverted[revert]
}

// lastOf returns a crowd of items at most, to keep the time linear.
func lastOf[E *item | masked](items []E) []E { return items[max(0, len(items)-crowd):] }

// around returns the crowd of indexes that are closest to one, from a sorted list.
func around(indexes []int, index int) []int {
	at, _ := slices.BinarySearch(indexes, index)
	return indexes[max(0, at-crowd/2):min(len(indexes), at+crowd/2)]
}

// mostMissing is how many words of a change a note may lack that takes it back: a verb and a value.
const mostMissing = 3

// onSubjectOf returns the notes that have most of an item's words, among those with its subject and those close to it.
// It passes over copies, of which there may be very many.
func (u *undoers) onSubjectOf(it *item, isCopy func(*item) bool) []*item {
	items := u.items
	var found []*item
	at, mask := it.position(), wordMask(it.Words)
	turnedRound := 1 // An opposite lacks the word that it turns round, and may have "to" for "from".
	if strings.Contains(it.Text, "from") {
		turnedRound++
	}
	add := func(i int) {
		if i == at || bits.OnesCount64(mask&^u.masks[i]) > mostMissing || isCopy(&items[i]) {
			return
		}
		common := countCommon(it.Words, items[i].Words)
		missing, more := len(it.Words)-common, len(items[i].Words)-common
		if missing > turnedRound && more > mostMissing && items[i].Subject != it.Subject {
			return // Only another value lacks that many words, and it has as few of its own.
		}
		if common > 0 && missing <= min(common+1, mostMissing) {
			found = append(found, &items[i])
		}
	}
	first, end := max(0, at-crowd/2), min(len(items), at+crowd/2)
	for i := first; i < end; i++ {
		add(i)
	}
	for _, i := range around(u.bySubject[it.subjectKey()], at) {
		if i < first || i >= end {
			add(i)
		}
	}
	return found
}

// undoneBetween reports whether a third note may have come between two copies of a change, and undone it.
func (j *judge) undoneBetween(a, b *item, sharedRef bool) bool {
	undoers := j.undoersBetween(a, b, sharedRef)
	if j.policy.Scope == Rollup && sharedRef && a.Yields != b.Yields {
		// A final release that lists a pull request and its revert only restates its pre-releases.
		return len(undoers) > 0 && !slices.ContainsFunc(undoers, func(other *item) bool { return !other.Yields })
	}
	return len(undoers) > 0
}

// undoersBetween returns the notes that may have undone a change between two copies of it. Such a note is a revert,
// its opposite, another value for what it sets or, between two reverts, the change that was brought back.
func (j *judge) undoersBetween(a, b *item, sharedRef bool) []*item {
	if j.undoers == nil {
		j.undoers = newUndoers(j.items, j.masks)
	}
	u := j.undoers
	var found []*item
	isCopy := func(other *item) bool {
		return other.Sequence == a.Sequence && other.Kind == a.Kind || other.Note == b.Note
	}
	collect := func(others []*item, undoes func(other *item) bool) {
		for _, other := range others {
			if !isCopy(other) && mayComeBetween(a, other, b) && undoes(other) {
				found = append(found, other)
			}
		}
	}
	reverts := func(other *item) bool { return match.DifferInReverts(j.words.form(a), j.words.form(other)) }
	takesBack := func(other *item) bool {
		mine, theirs := j.words.form(a), j.words.form(other)
		return match.Reverses(mine, theirs) || isListedBetween(a, other, b, sharedRef) && match.Resets(mine, theirs)
	}
	onSubject := append(u.onSubjectOf(a, isCopy), u.onSubjectOf(b, isCopy)...)
	slices.SortFunc(onSubject, inListOrder)
	collect(slices.Compact(onSubject), takesBack) // Most are found for both copies, and each takes an alignment.
	for _, it := range [...]*item{a, b} {
		collect(u.revertsOf(it), reverts)
		switch {
		case it.Reverts:
			collect(u.revertedBy(&j.items[it.position()]), reverts)
		case !it.Undoes:
			collect(u.inOwnWords.mayMean(it), func(*item) bool { return true })
		}
	}
	return found
}

// mayComeBetween reports whether a note may have come after one of two others and before the second.
// Lists are often sorted by kind or by name, so within a release its position does not tell.
func mayComeBetween(a, other, b *item) bool {
	if a.Release != b.Release {
		early, late := orderedReleases(a, b)
		release, _ := version.Parse(other.Release)
		return version.Compare(early, release) <= 0 && version.Compare(release, late) <= 0
	}
	return other.Release == a.Release && (other.File == a.File || other.File == b.File)
}

// isListedBetween reports whether a merge of two notes would make the list end on a third. A later
// release that cites the same pull request only restates the note, and does not make the change again.
func isListedBetween(a, other, b *item, sharedRef bool) bool {
	inList := min(a.position(), b.position()) < other.index && other.index < max(a.position(), b.position())
	return inList && (!sharedRef || a.Release == b.Release)
}
