package rewrite

import "iter"

// mostAttempts bounds how often a step is tried. Only a text made to be awkward needs more, and is then left as it is.
const mostAttempts = 12

// Retry runs a step until its output holds. The step decides, applies and verifies, without what is
// refused so far, and returns the ids that verification blames. Retry adds those to refused. If the
// attempts run out, it refuses all the ids, so the last run of the step changes nothing.
func Retry(refused map[int]bool, all iter.Seq[int], step func() (blamed []int)) {
	for range mostAttempts {
		blamed := step()
		if len(blamed) == 0 {
			return
		}
		for _, id := range blamed {
			refused[id] = true
		}
	}
	for id := range all {
		refused[id] = true
	}
	step()
}

// Below returns the ids from 0 up to count, for a step that knows its decisions by their indexes.
func Below(count int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for id := range count {
			if !yield(id) {
				return
			}
		}
	}
}
