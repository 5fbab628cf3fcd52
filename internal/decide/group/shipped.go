package group

import (
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
)

// A Twin is a note, and one that it was judged against. Both are indexes.
type Twin struct {
	Verdict
	Note, Shipped int
}

// Shipped looks for each of the first count notes of the list among the rest. It returns those
// that are the same as one of the rest, and then those that are only similar to one.
// Notes do not merge here, so none has shipped merely by resembling one that has.
func Shipped(list []changelog.Note, count int, policy Policy) (same, similar []Twin) {
	policy.Scope = All
	list = slices.Clone(list)
	for i := range list {
		list[i].Binding = changelog.Binding{} // No list loses an item here.
	}
	j := newJudge(list, policy)
	j.dropsSections = true
	for i := count; i < len(list); i++ {
		j.items[i].release += int32(len(list)) // The two sides meet across releases, even where a file is on both.
	}
	twins := make([]*item, count)
	var all doubts
	for _, set := range j.keys.connect(j.items) {
		c := &cluster{judge: j, singles: set, items: set}
		for _, s := range []stage{byReference, byWords} {
			p := c.newPass(s)
			for _, it := range slices.Backward(set) {
				if it.index >= count {
					p.leaders.add(it)
				} else if twins[it.index] == nil {
					twins[it.index] = p.chooseLeader(it).item
				}
			}
		}
		all.addAll(c.doubts)
	}
	for i, twin := range twins {
		if twin != nil && (!policy.Strict || j.words.canonicallyEqual(twin, &j.items[i])) {
			same = append(same, Twin{j.explain(&j.items[i], twin).Verdict, i, twin.index})
		}
	}
	for _, d := range all.list {
		if twins[d.First] == nil {
			similar = append(similar, Twin{d.Verdict, d.First, d.Second})
		}
	}
	return same, similar
}
