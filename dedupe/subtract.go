package dedupe

import (
	"slices"

	"github.com/notefold/notefold/notes"
)

// subtract returns the notes that are not the same as a shipped one, a pair for each that is,
// and the doubts.
// Notes do not merge here, so none has shipped merely by resembling one that has.
func subtract(list, shipped []notes.Note, opts Options) (rest []notes.Note, omitted, similar []Pair) {
	omitted = []Pair{}
	if len(shipped) == 0 {
		return list, omitted, nil
	}
	f := newFinder(slices.Concat(list, shipped), opts)
	f.Scope = ScopeAll
	for i := len(list); i < len(f.singles); i++ {
		f.singles[i].release = -1 // Apart from every other note, even one of the same file.
	}
	f.findClusters()
	twins := make([]*item, len(list))
	for c := range f.clusters {
		for _, s := range []stage{byReference, byWords} {
			p := f.newPass(&f.clusters[c], s)
			for _, it := range slices.Backward(p.living) {
				if int(it.index) >= len(list) {
					p.add(it)
				} else if twins[it.index] == nil {
					twins[it.index], _ = p.choose(it)
				}
			}
		}
	}
	for i, twin := range twins {
		if twin == nil || opts.Strict && !f.canonicallyEqual(twin, f.items[i]) {
			rest = append(rest, list[i])
		} else {
			v := f.explain(f.items[i], twin)
			omitted = append(omitted, Pair{Reason: v.Reason, Words: v.Words, Notes: [2]notes.Note{list[i], *twin.Note}})
		}
	}
	for _, c := range f.clusters {
		for _, d := range c.pairs {
			if twins[d.first] == nil {
				similar = append(similar, Pair{Reason: d.Reason, Words: d.Words, Notes: [2]notes.Note{f.list[d.second], list[d.first]}})
			}
		}
	}
	return rest, omitted, similar
}
