package group

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/notefold/notefold/internal/match"
	"github.com/notefold/notefold/internal/version"
	"github.com/notefold/notefold/notes"
)

// This file finds the note that undoes a change between two of its copies. Merged into
// the first, the second copy would vanish, and a change that shipped would read as withdrawn.

// undoers files the notes that may undo others.
type undoers struct {
	bySubject map[uint64][]*item // The notes that differ from another in their opening verb at most.
	byWord    map[uint32][]*item // The reverts, under each of their words.
	byMention map[string][]*item // The reverts, under each number and short hash that they name.
}

func newUndoers(items []item) *undoers {
	u := &undoers{map[uint64][]*item{}, map[uint32][]*item{}, map[string][]*item{}}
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

// mention matches a number or a commit in a text, bare or at the end of an address.
var mention = regexp.MustCompile(`(?:[#!/]|GH-|PR )(\d+)\b|\b([0-9a-f]{7})[0-9a-f]*\b`)

// mentions returns the names of the references in a note's trailer and in its text.
func mentions(it *item) []string {
	var names []string
	for _, ref := range it.Refs {
		names = append(names, nameOf(ref))
	}
	for _, found := range mention.FindAllStringSubmatch(it.Text, -1) {
		names = append(names, found[1]+found[2])
	}
	return names
}

// nameOf returns a reference's number or short hash.
func nameOf(ref notes.Ref) string {
	const shortHash = 7
	if ref.Commit == "" {
		return strconv.Itoa(ref.Number)
	}
	return ref.Commit[:min(len(ref.Commit), shortHash)]
}

// withRarestWord returns the reverts that have the word of the item's that the fewest have.
func (u *undoers) withRarestWord(it *item) []*item {
	var fewest []*item
	for i, word := range it.Words {
		if i == 0 || len(u.byWord[word]) < len(fewest) {
			fewest = u.byWord[word]
		}
	}
	return fewest
}

// undoneBetween reports whether a third note stands between two copies of a change and undoes
// it. That is a note with the opposite verb, or a revert that has all its words or names its number.
func (j *judge) undoneBetween(a, b *item, sharedRef bool) bool {
	if j.undoers == nil {
		j.undoers = newUndoers(j.items)
	}
	undoes := func(other *item) bool {
		isCopy := other.Text == a.Text && other.Kind == a.Kind
		return !isCopy && standsBetween(a, other, b, sharedRef) && match.Reverses(j.words.form(a), j.words.form(other))
	}
	for _, it := range [...]*item{a, b} {
		revertsTitle := func(other *item) bool { return countCommon(it.Words, other.Words) == len(it.Words) && undoes(other) }
		if anyOfLast(j.undoers.withRarestWord(it), revertsTitle) || anyOfLast(j.undoers.bySubject[it.Subject], undoes) {
			return true
		}
		for _, ref := range it.Refs[:min(len(it.Refs), manyRefs)] {
			if anyOfLast(j.undoers.byMention[nameOf(ref)], undoes) {
				return true
			}
		}
	}
	return false
}

// anyOfLast is [slices.ContainsFunc] for a crowd of items at most.
func anyOfLast(items []*item, holds func(*item) bool) bool {
	return slices.ContainsFunc(items[max(0, len(items)-crowd):], holds)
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
