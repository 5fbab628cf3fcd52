package job

import (
	"slices"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
)

// Find nets the changes of a list if that is asked for, and groups the duplicates among the rest.
func Find(list []changelog.Note, opts Options) Result {
	if !opts.Net {
		return Duplicates(group.Find(list, opts.Policy(list)), list)
	}
	net := netting.Find(list, opts.Policy(list))
	settled := slices.Concat(net.Held, slices.Concat(net.Cancelled...))
	for _, chain := range net.Chains {
		settled = append(settled, Members(chain)...)
	}
	slices.Sort(settled)
	var rest []changelog.Note
	var indexes []int
	for i := range list {
		if _, isSettled := slices.BinarySearch(settled, i); !isSettled {
			rest, indexes = append(rest, list[i]), append(indexes, i)
		}
	}
	duplicates := Duplicates(group.Find(rest, opts.Policy(rest)), rest)
	duplicates.renumber(func(i int) int { return indexes[i] })
	result := NetChanges(net, list)
	result.add(duplicates)
	result.sort()
	return result
}
