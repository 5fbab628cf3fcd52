package group

import (
	"slices"

	"github.com/notefold/notefold/internal/decide/match"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/version"
)

// This file finds the note that undoes a change between two of its copies. Merged into
// the first, the second copy would vanish, and a change that shipped would read as withdrawn.

// undoers files the notes that may undo others.
type undoers struct {
	bySubject map[uint64][]*item  // The notes that differ from another in their opening verb at most.
	byWord    map[uint32][]*item  // The reverts, under each of their words.
	byMention map[refName][]*item // The reverts, under each number and short hash that they name.
	// reverted holds the notes that each revert undoes. It is built when first needed.
	reverted map[*item][]*item
}

func newUndoers(items []item) *undoers {
	u := &undoers{bySubject: map[uint64][]*item{}, byWord: map[uint32][]*item{}, byMention: map[refName][]*item{}}
	subjects := newRepeats(len(items))
	for i := range items {
		subjects.add(match.Mix(items[i].Subject))
	}
	for i := range items {
		it := &items[i]
		if subjects.has(match.Mix(it.Subject)) {
			u.bySubject[it.Subject] = append(u.bySubject[it.Subject], it)
		}
		if !it.Reverts {
			continue
		}
		for _, word := range it.Words {
			u.byWord[word] = append(u.byWord[word], it)
		}
		for _, name := range mentions(it) {
			u.byMention[name] = append(u.byMention[name], it)
		}
	}
	return u
}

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
	for _, revert := range lastOf(u.withRareWord(it)) {
		if hasAll(revert.Words, it.Words) {
			found = append(found, revert)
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
func (u *undoers) withRareWord(it *item) []*item {
	const fewEnough = 4
	var fewest []*item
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
func (u *undoers) revertedBy(revert *item, items []item) []*item {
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
func lastOf(items []*item) []*item { return items[max(0, len(items)-crowd):] }

// undoneBetween reports whether a third note stands between two copies of a change and undoes it. That
// is a revert, a note with the opposite verb or, between two reverts, the change that was brought back.
func (j *judge) undoneBetween(a, b *item, sharedRef bool) bool {
	if j.undoers == nil {
		j.undoers = newUndoers(j.items)
	}
	undoes := func(other *item) bool {
		isCopy := other.Text == a.Text && other.Kind == a.Kind || areCopies(a, other)
		return !isCopy && standsBetween(a, other, b, sharedRef) && match.Reverses(j.words.form(a), j.words.form(other))
	}
	for _, it := range [...]*item{a, b} {
		others := append(j.undoers.revertsOf(it), lastOf(j.undoers.bySubject[it.Subject])...)
		if it.Reverts {
			others = append(others, j.undoers.revertedBy(&j.items[it.position()], j.items)...)
		}
		if slices.ContainsFunc(others, undoes) {
			return true
		}
	}
	return false
}

// standsBetween reports whether a note may have come after one of two others and before the second.
func standsBetween(a, other, b *item, sharedRef bool) bool {
	if a.Release != b.Release {
		early, late := orderedReleases(a, b)
		release, _ := version.Parse(other.Release)
		return version.Compare(early, release) <= 0 && version.Compare(release, late) <= 0
	}
	if other.Release != a.Release || other.File != a.File && other.File != b.File {
		return false
	}
	// Lists are often sorted by kind, so a revert anywhere in the release may have come between
	// two pull requests. One pull request that is listed twice is apart only if the list says so.
	inList := min(a.position(), b.position()) < other.index && other.index < max(a.position(), b.position())
	return inList || !sharedRef || eachHasOwnCommit(a, b)
}
