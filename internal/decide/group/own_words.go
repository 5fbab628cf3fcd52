package group

import "slices"

// ownWordReverts are the reverts that quote no title, in the order of the list. Only their words tell what they undo.
type ownWordReverts []ownWordRevert

type ownWordRevert struct {
	*item
	// telling holds its words but for those that a crowd of notes in its release have, which point to none of them.
	telling []uint32
	mask    uint64
}

func newOwnWordReverts(items []item) ownWordReverts {
	var reverts ownWordReverts
	uses := map[int32]map[uint32]int{} // By release, how many notes have each word of its reverts.
	for i := range items {
		if it := &items[i]; it.Undoes {
			reverts = append(reverts, ownWordRevert{item: it})
			if uses[it.release] == nil {
				uses[it.release] = map[uint32]int{}
			}
			for _, word := range it.Words {
				uses[it.release][word] = 0
			}
		}
	}
	for i := range items {
		counts := uses[items[i].release]
		for _, word := range items[i].Words {
			if count, isCounted := counts[word]; isCounted && count <= crowd {
				counts[word]++
			}
		}
	}
	for n := range reverts {
		r := &reverts[n]
		r.telling = slices.DeleteFunc(slices.Clone(r.Words), func(word uint32) bool { return uses[r.release][word] > crowd })
		r.mask = wordMask(r.telling)
	}
	return reverts
}

// mayMean returns those of the closest crowd of reverts that may mean an item.
func (reverts ownWordReverts) mayMean(it *item) []*item {
	var found []*item
	at, _ := slices.BinarySearchFunc(reverts, it.position(), func(r ownWordRevert, index int) int { return r.index - index })
	mask := wordMask(it.Words)
	for _, r := range reverts[max(0, at-crowd/2):min(len(reverts), at+crowd/2)] {
		if r.mask&mask != 0 && isEnoughToMean(countCommon(it.Words, r.telling), len(r.Words), len(it.Words)) {
			found = append(found, r.item)
		}
	}
	return found
}

// isEnoughToMean reports whether a revert in its own words has enough in common with a change to mean it, given the
// numbers of their words: two, if those are a third of the shorter note, or one, if the revert has only two.
func isEnoughToMean(common, inRevert, inChange int) bool {
	const fewest, wordsPerCommon = 2, 3
	if inRevert <= fewest {
		return common > 0
	}
	return common >= fewest && common*wordsPerCommon >= min(inRevert, inChange)
}
